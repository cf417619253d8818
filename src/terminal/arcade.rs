//! The arcade on a terminal: animations, and moves picked with the arrow keys. Each picker gives the line that
//! line mode would take.

mod bowling;
mod cards;
mod deck;
mod lane;
pub(super) mod scoreboard;
mod track;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use self::track::Track;
use super::display::Display;
use super::page::{Item, Page};
use super::{Flow, Typed, menu};
use crate::games::bowling::Throw;
use crate::games::{Event, View};
use crate::platform::Key;
use crate::screen::arcade::race;
use crate::screen::{Block, Figure, Screen};

/// What carries over from one move to the next.
#[derive(Default)]
pub(super) struct Hands {
    /// The key that cut an animation short, which may be the start of the next answer.
    skipped_by: Option<Key>,
    /// Each bowler's last throw.
    throws: HashMap<usize, Throw>,
}

/// None if the screen is no game's, or is one whose move is typed or chosen like any other answer.
pub(super) fn pick(display: &mut Display, screen: &Screen) -> Flow<Option<Typed>> {
    let first_key = display.arcade.skipped_by.take();
    let line = match screen.body.first() {
        Some(Block::Figure(Figure::Game(View::Cards(view)), _)) => cards::pick(display, view, first_key)?,
        Some(Block::Figure(Figure::Game(View::Bowling(view)), _)) => match view.rack {
            Some(rack) => bowling::aim(display, view, rack, first_key)?,
            None => {
                bowling::show_scoreboard(display, view);
                return Ok(None);
            }
        },
        _ => return Ok(None),
    };
    Ok(Some(match line {
        Some(line) => Typed::Line(line),
        None => Typed::Choice(menu::choose(display, screen, &Page::new(screen, Vec::new(), &mut Vec::new()))?),
    }))
}

/// Plays one move, and leaves the picture of a finished game among the news.
pub(super) fn animate(display: &mut Display, events: &[Event], view: &View) -> Flow<()> {
    match view {
        View::Race(view) => {
            let names: Vec<String> = view.cars.iter().map(|car| race::name(display.language, car)).collect();
            let finish = Track::new(view, &names, display.language).animate(display, &Event::of_race(events))?;
            display.news.push(Item::Drawn(finish));
            Ok(())
        }
        View::Cards(view) => cards::animate(display, &Event::of_cards(events), view),
        View::Bowling(view) => bowling::animate(display, &Event::of_bowling(events), view),
    }
}

/// The pending news in at most `room` lines. More than that gets pages of its own first.
fn news(display: &mut Display, room: usize) -> Flow<Vec<String>> {
    let all = display.take_news();
    let lines: Vec<String> = all.iter().filter(|line| !line.is_empty()).cloned().collect();
    if lines.len() <= room {
        return Ok(lines);
    }
    display.leaf_through(&|_| all.clone(), true).map(|()| Vec::new())
}

/// Shows one frame of an animation. Returns whether a key cut it short.
fn flash(display: &mut Display, lines: &[String], millis: u64) -> Flow<bool> {
    let end = Instant::now() + Duration::from_millis(millis);
    loop {
        display.draw(lines, &t!(display.language, "arcade-help-skip"))?;
        match display.key_within(Some(end.saturating_duration_since(Instant::now())))? {
            Some(Key::Redraw) => {}
            key => {
                display.arcade.skipped_by = key;
                return Ok(key.is_some());
            }
        }
    }
}
