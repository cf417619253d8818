//! Card match's screen.

mod table;

use console::Key;

use super::controls::{self, Choice};
use crate::domain::typed;
use crate::games::cards::{Effect, Event, Move, Player, ROWS, Seat, Spot, View};
use crate::games::{self, Refusal};
use crate::ui::errors;
use crate::ui::prompt::{Block, Flow, Terminal, Tone, Ui};

/// How long cards lie face up, unless a key is pressed.
const MISS_MILLIS: u64 = 2_500;
const GLANCE_MILLIS: u64 = 900;
const LONGEST_TYPED: usize = 12;
/// The rows of a page that are not the table: the tally, the prompt and the news.
const OTHER_ROWS: usize = 5;

pub(super) fn ask(ui: &mut Ui, view: &View) -> Flow<Choice> {
    let question = if view.turned().is_some() { t!("cards-ask-second") } else { t!("cards-ask-first") };
    while let Some(terminal) = ui.terminal() {
        match pick(terminal, view)? {
            Some(Ok(choice)) => return Ok(choice),
            Some(Err(refusal)) => ui.error(errors::games::refusal(&refusal)),
            None => {
                if let Some(choice) = controls::pause_menu(ui)? {
                    return Ok(choice);
                }
            }
        }
    }
    controls::typed_move(ui, &question, parse)
}

pub(super) fn tell(ui: &mut Ui, events: &[&Event], view: &View) -> Flow<()> {
    if events.is_empty() && !view.is_over {
        ui.show(Block::Figure { drawn: Vec::new(), plain: vec![t!("cards-how")] });
        begin_try(ui, view);
    }
    for event in events {
        if event.effect == Effect::First && event.before.tally.is_computers_turn() {
            begin_try(ui, &event.before);
        }
        show_card(ui, event)?;
    }
    let last_try = events.last().filter(|event| event.effect != Effect::First);
    if view.is_over {
        finish(ui, view);
    } else if let Some(event) = last_try {
        // A reminder for whoever skipped the cards, where it fits under the table.
        if ui.terminal().is_some_and(|terminal| terminal.height() > OTHER_ROWS + ROWS) {
            ui.note(Tone::Quiet, verdict(event).1);
        }
        begin_try(ui, view);
    }
    Ok(())
}

fn parse(line: &str) -> Result<games::Move, Refusal> {
    Ok(games::Move::Cards(Move(Spot::parse(line)?)))
}

/// Arrow keys move the cursor, and so do typed coordinates. None for Esc.
fn pick(terminal: &mut Terminal, view: &View) -> Flow<Option<Result<Choice, Refusal>>> {
    let room = terminal.height().saturating_sub(page(terminal, view, None, String::new()).len());
    let news = controls::news(terminal, room)?;
    let (mut cursor, mut typed) = (view.tally.last, String::new());
    loop {
        let card = if typed.is_empty() { format!("{},{}", cursor.row(), cursor.column()) } else { typed.clone() };
        let prompt = if view.turned().is_some() {
            t!("cards-pick-second", card = card)
        } else {
            t!("cards-pick-first", card = card)
        };
        terminal.draw(&[page(terminal, view, Some(cursor), prompt), news.clone()].concat(), &t!("cards-help"))?;
        let (down, right) = match terminal.key()? {
            Key::Escape => return Ok(None),
            Key::Enter | Key::Char(' ') if typed.is_empty() => {
                return Ok(Some(Ok(Choice::Move(games::Move::Cards(Move(cursor))))));
            }
            Key::Enter => {
                return Ok(Some(controls::way_out(&typed).map_or_else(|| parse(&typed).map(Choice::Move), Ok)));
            }
            Key::ArrowUp => (-1, 0),
            Key::ArrowDown => (1, 0),
            Key::ArrowLeft => (0, -1),
            Key::ArrowRight => (0, 1),
            key => {
                edit(&mut typed, &key);
                cursor = Spot::parse(&typed).unwrap_or(cursor);
                continue;
            }
        };
        typed.clear();
        cursor = cursor.moved(down, right);
    }
}

/// Two digits in a row get their comma.
fn edit(typed: &mut String, key: &Key) {
    match *key {
        Key::Backspace => drop(typed.pop()),
        Key::Char(character) if typed.chars().count() < LONGEST_TYPED && !typed::is_control(character) => {
            if character.is_numeric() && typed.chars().count() == 1 && typed.ends_with(char::is_numeric) {
                typed.push(',');
            }
            typed.push(character);
        }
        _ => {}
    }
}

fn page(terminal: &Terminal, view: &View, cursor: Option<Spot>, prompt: String) -> Vec<String> {
    let tally = &view.tally;
    let standing = if tally.players.len() > 1 {
        let score = |(index, player): (usize, &Player)| -> String {
            let text = format!("{} {}", console::truncate_str(&name(player), terminal.width() / 5, "…"), player.score);
            if index == tally.current { Tone::Heading.paint(&format!("> {text}")) } else { format!("  {text}") }
        };
        let scores: Vec<String> = tally.players.iter().enumerate().map(score).collect();
        format!("{}   {}", scores.join(" "), t!("cards-combo", combo = tally.combo))
    } else {
        t!("cards-tally", tries = tally.tries, misses = tally.misses, combo = tally.combo)
    };
    let rows = terminal.height().saturating_sub(OTHER_ROWS);
    let mut table = table::drawn(view, cursor, terminal.width(), rows);
    // On the lowest terminals the columns' numbers give way to the prompt.
    table.drain(..(table.len() + 2).saturating_sub(terminal.height()));
    [vec![standing], table, vec![prompt]].concat()
}

/// Line mode only: a terminal draws all this with the question.
fn begin_try(ui: &mut Ui, view: &View) {
    let mut plain = table::plain(view);
    if let Some(player) = view.tally.player().filter(|_| view.tally.players.len() > 1) {
        plain.push(t!("cards-turn", name = name(player), score = player.score, combo = view.tally.combo));
    }
    plain.push(t!("cards-status", tries = view.tally.tries, left = view.cards_left()));
    plain.extend(view.turned().map(|(spot, face)| card(spot, face)));
    ui.show(Block::Figure { drawn: Vec::new(), plain });
}

fn show_card(ui: &mut Ui, event: &Event) -> Flow<()> {
    let (tone, words) = verdict(event);
    let Some(terminal) = ui.terminal() else {
        let mut plain = if event.effect == Effect::First { Vec::new() } else { table::plain(&event.shown()) };
        plain.push(words);
        ui.show(Block::Figure { drawn: Vec::new(), plain });
        return Ok(());
    };
    let millis = match event.effect {
        Effect::First if !event.before.tally.is_computers_turn() => return Ok(()),
        Effect::First | Effect::Match { .. } => GLANCE_MILLIS,
        Effect::Miss => MISS_MILLIS,
    };
    controls::flash(terminal, &page(terminal, &event.shown(), Some(event.spot), tone.paint(&words)), millis).map(drop)
}

fn verdict(event: &Event) -> (Tone, String) {
    let this = card(event.spot, event.face);
    let first = event.before.turned().map(|(spot, face)| card(spot, face)).unwrap_or_default();
    match event.effect {
        Effect::First => (Tone::Plain, this),
        Effect::Miss => (Tone::Bad, t!("cards-miss", first = first, second = this)),
        Effect::Match { points } if event.before.tally.players.len() > 1 => {
            (Tone::Good, t!("cards-match-points", face = event.face, points = points))
        }
        Effect::Match { .. } => (Tone::Good, t!("cards-match", face = event.face)),
    }
}

fn card(spot: Spot, face: u8) -> String {
    t!("cards-card", row = spot.row(), column = spot.column(), face = face)
}

fn finish(ui: &mut Ui, view: &View) {
    let tally = &view.tally;
    let size = ui.terminal().map(|it| (it.width(), it.height().saturating_sub(2 * OTHER_ROWS)));
    let drawn = match size {
        Some((width, rows)) if rows > ROWS => table::drawn(view, None, width, rows),
        _ => Vec::new(),
    };
    ui.show(Block::Figure { drawn, plain: table::plain(view) });
    ui.say(t!("cards-over", tries = tally.tries, misses = tally.misses));
    if tally.players.len() > 1 {
        tally.players.iter().for_each(|player| ui.say(t!("cards-score", name = name(player), score = player.score)));
        ui.note(Tone::Good, tally.leader().map_or_else(|| t!("cards-draw"), |it| t!("cards-winner", name = name(it))));
    }
}

pub(crate) fn name(player: &Player) -> String {
    match &player.seat {
        Seat::You => t!("cards-you"),
        Seat::Named(name) => typed::printable(name),
        Seat::Computer(_) => t!("cards-computer"),
    }
}
