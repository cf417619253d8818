//! Bowling's screen.

mod lane;
pub(super) mod scoreboard;

use console::{Key, measure_text_width};

use self::lane::Picture;
use super::controls::{self, Choice};
use crate::domain::typed;
use crate::games::bowling::{Event, GUTTER, Mark, Move, Next, Path, Power, Rack, Throw, View, WIDEST_AIM, written};
use crate::games::{self, Refusal};
use crate::ui::prompt::{Block, Flow, Terminal, Tone, Ui};

const ROLL_MILLIS: u64 = 70;
const RESULT_MILLIS: u64 = 900;
/// Left free under the last scoreboard, for the result.
const RESULT_ROWS: usize = 5;

pub(super) fn ask(ui: &mut Ui, view: &View) -> Flow<Choice> {
    let Some((player, next)) = view.up else { return Ok(Choice::Leave) };
    let name = name(view, player);
    let Some(rack) = view.rack else { return ask_pins(ui, view, &name, next) };
    while let Some(terminal) = ui.terminal() {
        let choice = match aim(terminal, view, rack)? {
            Some(throw) => Some(Choice::Move(games::Move::Bowling(Move::Roll(throw)))),
            None => controls::pause_menu(ui)?,
        };
        if let Some(choice) = choice {
            return Ok(choice);
        }
    }
    let question = t!("bowling-ask-roll", name = name, frame = next.frame, ball = next.ball);
    controls::typed_move(ui, &question, |line| {
        Ok(games::Move::Bowling(Move::Roll(Throw::parse(line, rack.plain_throw())?)))
    })
}

pub(super) fn tell(ui: &mut Ui, events: &[&Event], view: &View) -> Flow<()> {
    if events.is_empty() && view.up.is_some() {
        match (view.rack, ui.terminal().is_some()) {
            (None, _) => ui.note(Tone::Quiet, t!("bowling-how-manual")),
            (Some(_), true) => ui.note(Tone::Quiet, t!("bowling-tip")),
            (Some(_), false) => ui.say(t!("bowling-how", widest = WIDEST_AIM.unsigned_abs())),
        }
    }
    for &event in events {
        match event {
            Event::Undone { player } => ui.say(t!("bowling-undone", name = name(view, *player))),
            Event::Bowled { before, player, mark, path } => {
                let (tone, words) = verdict(*mark, path.as_ref());
                if let (Some(terminal), Some(path)) = (ui.terminal(), path) {
                    animate(terminal, [before, view], path, &tone.paint(&words))?;
                }
                let is_shared = view.players.len() > 1;
                ui.note(tone, if is_shared { format!("{}: {words}", name(view, *player)) } else { words });
            }
        }
    }
    let mut plain = scoreboard::plain(&view.players);
    plain.extend(view.rack.filter(|_| view.up.is_some_and(|(_, next)| !next.is_fresh)).map(standing));
    ui.show(Block::Figure { drawn: Vec::new(), plain });
    if view.up.is_none() {
        finish(ui, view);
    }
    Ok(())
}

/// When the score of a real game is kept.
fn ask_pins(ui: &mut Ui, view: &View, name: &str, next: Next) -> Flow<Choice> {
    show_scoreboard(ui, view);
    let question = t!("bowling-ask-pins", name = name, frame = next.frame, ball = next.ball, standing = next.standing);
    let parse = |line: &str| -> Result<Move, Refusal> {
        Ok(if typed::fold(line) == "undo" { Move::Undo } else { Move::Record(written::ball(line, next.frame)?) })
    };
    controls::typed_move(ui, &question, |line| parse(line).map(games::Move::Bowling))
}

/// None for Esc.
fn aim(terminal: &mut Terminal, view: &View, rack: Rack) -> Flow<Option<Throw>> {
    let news = controls::news(terminal, news_rows(terminal))?;
    let mut throw = rack.plain_throw();
    loop {
        let picture = Picture { rack, fallen_from: rack, throw, ball: None };
        terminal.draw(&page(terminal, view, view, &picture, &news), &t!("bowling-help"))?;
        match terminal.key()? {
            Key::Escape => return Ok(None),
            Key::Enter | Key::Char(' ') => return Ok(Some(throw)),
            Key::ArrowLeft => throw.aim = (throw.aim - 1).max(-WIDEST_AIM),
            Key::ArrowRight => throw.aim = (throw.aim + 1).min(WIDEST_AIM),
            Key::ArrowUp => throw.power = if throw.power == Power::Soft { Power::Normal } else { Power::Hard },
            Key::ArrowDown => throw.power = if throw.power == Power::Hard { Power::Normal } else { Power::Soft },
            _ => {}
        }
    }
}

fn animate(terminal: &mut Terminal, [before, after]: [&View; 2], path: &Path, words: &str) -> Flow<()> {
    let mut picture = Picture { rack: path.before, fallen_from: path.before, throw: path.throw, ball: None };
    for step in 0..lane::STEPS {
        picture.ball = Some((step, path.arrived));
        if controls::flash(terminal, &page(terminal, before, before, &picture, &[]), ROLL_MILLIS)? {
            return Ok(());
        }
    }
    picture = Picture { rack: path.after, ball: Some((lane::STEPS, path.arrived)), ..picture };
    controls::flash(terminal, &page(terminal, after, before, &picture, &[words.to_owned()]), RESULT_MILLIS).map(drop)
}

fn news_rows(terminal: &Terminal) -> usize {
    (terminal.height() / 7).clamp(1, 3)
}

/// The `scores`, over the lane of the player who is up in `turn`.
fn page(terminal: &Terminal, scores: &View, turn: &View, picture: &Picture, news: &[String]) -> Vec<String> {
    let rows = terminal.height() - news_rows(terminal);
    let up = turn.up.map(|(player, _)| player);
    let mut lines = scoreboard::drawn(&scores.players, up, terminal.width(), rows.saturating_sub(lane::FEWEST_ROWS));
    let lane = picture.drawn(terminal.width(), rows.saturating_sub(lines.len()));
    let mut panel = panel(turn, picture.throw).into_iter();
    let margin = lane.first().map_or(0, |line| measure_text_width(line) / 10);
    lines.extend(lane.into_iter().map(|line| line + &" ".repeat(margin) + &panel.next().unwrap_or_default()));
    lines.extend_from_slice(news);
    lines
}

fn panel(view: &View, throw: Throw) -> Vec<String> {
    let Some((player, next)) = view.up else { return Vec::new() };
    let power = match throw.power {
        Power::Soft => t!("bowling-soft"),
        Power::Normal => t!("bowling-normal"),
        Power::Hard => t!("bowling-hard"),
    };
    vec![
        Tone::Heading.paint(&name(view, player)),
        t!("bowling-panel-ball", frame = next.frame, ball = next.ball),
        String::new(),
        t!("bowling-panel-aim", aim = board(throw.aim)),
        t!("bowling-panel-power", power = power),
    ]
}

fn verdict(mark: Mark, path: Option<&Path>) -> (Tone, String) {
    let (tone, result) = match mark {
        Mark::Strike => (Tone::Good, t!("bowling-strike")),
        Mark::Spare => (Tone::Good, t!("bowling-spare")),
        Mark::Pins(_) if path.is_some_and(|path| path.arrived.abs() >= GUTTER) => (Tone::Bad, t!("bowling-gutter")),
        Mark::Pins(pins) => (Tone::Plain, t!("bowling-pins", pins = pins)),
    };
    let Some(path) = path else { return (tone, result) };
    (tone, t!("bowling-path", result = result, aim = board(path.throw.aim), arrived = board(path.arrived)))
}

fn board(place: i8) -> String {
    if place > 0 { format!("+{place}") } else { place.to_string() }
}

/// Line mode's picture of the pins.
fn standing(rack: Rack) -> String {
    let pins: Vec<String> = (1..).zip(rack.0).filter(|(_, stands)| *stands).map(|(pin, _)| format!("{pin}")).collect();
    t!("bowling-standing", pins = pins.join(", "), aim = board(rack.plain_throw().aim))
}

fn show_scoreboard(ui: &mut Ui, view: &View) {
    let Some(terminal) = ui.terminal() else { return };
    let up = view.up.map(|(player, _)| player);
    // At the end everyone's frames are shown, on more pages if need be.
    let fewest = if up.is_none() { 1 + 3 * view.players.len() } else { 0 };
    let rows = (terminal.height() - RESULT_ROWS).max(fewest);
    let drawn = scoreboard::drawn(&view.players, up, terminal.width(), rows);
    ui.show(Block::Figure { drawn, plain: Vec::new() });
}

fn finish(ui: &mut Ui, view: &View) {
    show_scoreboard(ui, view);
    let totals: Vec<String> = view.players.iter().map(|(name, sheet)| format!("{name} {}", sheet.total())).collect();
    ui.say(t!("bowling-final", totals = totals.join(", ")));
    if view.players.len() > 1 {
        match view.leaders().as_slice() {
            [name] => ui.note(Tone::Good, t!("bowling-winner", name = name)),
            names => ui.note(Tone::Good, t!("bowling-tie", names = names.join(", "))),
        }
    }
}

fn name(view: &View, player: usize) -> String {
    view.players.get(player).map(|(name, _)| typed::printable(name)).unwrap_or_default()
}
