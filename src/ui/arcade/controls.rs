//! What the three games' screens share: the ways out, typed answers, and room for the news.

use std::time::Duration;

use console::{Alignment, pad_str};

use crate::domain::typed;
use crate::games::{Move, Refusal};
use crate::ui::errors;
use crate::ui::prompt::{Flow, Menu, Terminal, Ui};

/// What a player does when asked for a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Choice {
    Move(Move),
    Leave,
    GiveUp,
}

pub(super) fn way_out(line: &str) -> Option<Choice> {
    match typed::fold(line).as_str() {
        "leave" | "back" | "quit" => Some(Choice::Leave),
        "giveup" => Some(Choice::GiveUp),
        _ => None,
    }
}

/// Asks until `parse` accepts a line.
pub(super) fn until_valid<T>(ui: &mut Ui, question: &str, parse: impl Fn(&str) -> Result<T, Refusal>) -> Flow<T> {
    loop {
        match parse(&ui.line(question)?) {
            Ok(value) => return Ok(value),
            Err(refusal) => ui.error(errors::games::refusal(&refusal)),
        }
    }
}

pub(super) fn typed_move(ui: &mut Ui, question: &str, parse: impl Fn(&str) -> Result<Move, Refusal>) -> Flow<Choice> {
    until_valid(ui, question, |line| way_out(line).map_or_else(|| parse(line).map(Choice::Move), Ok))
}

/// What Esc opens. None to play on.
pub(super) fn pause_menu(ui: &mut Ui) -> Flow<Option<Choice>> {
    let menu = Menu::new(t!("arcade-paused"))
        .way_out("back", t!("arcade-play-on"), None)
        .item("leave", t!("arcade-leave"), Some(Choice::Leave))
        .item("giveup", t!("arcade-give-up"), Some(Choice::GiveUp));
    ui.choose(menu)
}

/// The pending news in at most `room` lines. More than that gets pages of its own first.
pub(super) fn news(terminal: &mut Terminal, room: usize) -> Flow<Vec<String>> {
    let mut lines = terminal.take_news();
    if lines.iter().filter(|line| !line.is_empty()).count() <= room {
        lines.retain(|line| !line.is_empty());
        return Ok(lines);
    }
    for page in lines.chunks(terminal.height()) {
        terminal.draw(page, &t!("menu-help-continue"))?;
        terminal.key()?;
    }
    Ok(Vec::new())
}

/// Shows one frame of an animation. Returns whether a key cut it short.
pub(super) fn flash(terminal: &mut Terminal, lines: &[String], millis: u64) -> Flow<bool> {
    terminal.draw(lines, &t!("arcade-help-skip"))?;
    Ok(terminal.key_within(Duration::from_millis(millis))?.is_some())
}

/// Exactly `width` columns, in any script.
pub(super) fn fit(text: &str, width: usize, alignment: Alignment) -> String {
    let text = console::truncate_str(text, width, "…").into_owned();
    pad_str(&text, width, alignment, None).into_owned()
}
