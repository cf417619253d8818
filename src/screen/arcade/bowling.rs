//! Bowling's question and result.

use crate::domain::{Language, typed};
use crate::games::bowling::{Event, GUTTER, Mark, Move, Path, Power, Rack, Refusal, Throw, View, WIDEST_AIM, written};
use crate::screen::{Block, Context, Figure, Medium, Tone};

/// The question, and what a button that answers it says.
pub(super) fn question(language: Language, view: &View) -> (String, String) {
    let Some((player, next)) = view.up else { return Default::default() };
    let (name, frame, ball) = (name(view, player), next.frame, next.ball);
    if view.rack.is_some() {
        return (
            t!(language, "bowling-ask-roll", name = name, frame = frame, ball = ball),
            t!(language, "bowling-roll"),
        );
    }
    let question = t!(language, "bowling-ask-pins", name = name, frame = frame, ball = ball, standing = next.standing);
    (question, t!(language, "bowling-record"))
}

pub(super) fn read_move(view: &View, line: &str) -> Result<Move, Refusal> {
    Ok(match view.rack {
        Some(rack) => Move::Roll(Throw::parse(line, rack.plain_throw())?),
        None if typed::fold(line) == "undo" => Move::Undo,
        None => Move::Record(written::ball(line, view.up.map_or(1, |(_, next)| next.frame))?),
    })
}

pub(super) fn tell(cx: &Context, events: &[&Event], view: &View) -> Vec<Block> {
    let (language, mut blocks) = (cx.language(), Vec::new());
    if events.is_empty() && view.up.is_some() {
        blocks.push(match (view.rack, cx.medium) {
            (None, Medium::Browser) => Block::Text(Tone::Quiet, t!(language, "bowling-tip-manual")),
            (None, _) => Block::Text(Tone::Quiet, t!(language, "bowling-how-manual")),
            (Some(_), Medium::Lines) => Block::plain(t!(language, "bowling-how", widest = WIDEST_AIM.unsigned_abs())),
            (Some(_), _) => Block::Text(Tone::Quiet, t!(language, "bowling-tip")),
        });
    }
    blocks.extend(events.iter().map(|event| match event {
        Event::Undone { player } => Block::plain(t!(language, "bowling-undone", name = name(view, *player))),
        Event::Bowled { player, mark, path, .. } => {
            let (tone, words) = verdict(language, *mark, path.as_ref());
            Block::Text(tone, if view.players.len() > 1 { format!("{}: {words}", name(view, *player)) } else { words })
        }
    }));
    blocks.push(Block::Figure(Figure::Scores(view.players.clone()), Vec::new()));
    let left_standing = view.rack.filter(|_| view.up.is_some_and(|(_, next)| !next.is_fresh));
    blocks.extend(left_standing.map(|rack| Block::Spoken(vec![standing(language, rack)])));
    if view.up.is_none() {
        blocks.extend(result(language, view));
    }
    blocks
}

pub(crate) fn verdict(language: Language, mark: Mark, path: Option<&Path>) -> (Tone, String) {
    let (tone, result) = match mark {
        Mark::Strike => (Tone::Good, t!(language, "bowling-strike")),
        Mark::Spare => (Tone::Good, t!(language, "bowling-spare")),
        Mark::Pins(_) if path.is_some_and(|path| path.arrived.abs() >= GUTTER) => {
            (Tone::Bad, t!(language, "bowling-gutter"))
        }
        Mark::Pins(pins) => (Tone::Plain, t!(language, "bowling-pins", pins = pins)),
    };
    let Some(path) = path else { return (tone, result) };
    (tone, t!(language, "bowling-path", result = result, aim = board(path.throw.aim), arrived = board(path.arrived)))
}

pub(crate) fn power(language: Language, power: Power) -> String {
    match power {
        Power::Soft => t!(language, "bowling-soft"),
        Power::Normal => t!(language, "bowling-normal"),
        Power::Hard => t!(language, "bowling-hard"),
    }
}

pub(crate) fn board(place: i8) -> String {
    if place > 0 { format!("+{place}") } else { place.to_string() }
}

pub(crate) fn standing(language: Language, rack: Rack) -> String {
    let pins: Vec<String> = (1..).zip(rack.0).filter(|(_, stands)| *stands).map(|(pin, _)| format!("{pin}")).collect();
    t!(language, "bowling-standing", pins = pins.join(", "), aim = board(rack.plain_throw().aim))
}

fn result(language: Language, view: &View) -> Vec<Block> {
    let totals: Vec<String> = view.players.iter().map(|(name, sheet)| format!("{name} {}", sheet.total())).collect();
    let mut blocks = vec![Block::plain(t!(language, "bowling-final", totals = totals.join(", ")))];
    if view.players.len() > 1 {
        blocks.push(Block::Text(
            Tone::Good,
            match view.leaders().as_slice() {
                [name] => t!(language, "bowling-winner", name = name),
                names => t!(language, "bowling-tie", names = names.join(", ")),
            },
        ));
    }
    blocks
}

pub(crate) fn name(view: &View, player: usize) -> String {
    view.players.get(player).map(|(name, _)| typed::printable(name)).unwrap_or_default()
}
