//! Card match: the table with a cursor, and cards that turn over.

use super::{Display, Flow, deck, flash, news};
use crate::games::cards::{Effect, Event, Player, ROWS, Spot, View};
use crate::platform::Key;
use crate::screen::arcade::cards;
use crate::screen::{Block, Tone};
use crate::terminal::page::{self, Item, paint};

/// How long cards lie face up, unless a key is pressed.
const MISS_MILLIS: u64 = 2_500;
const GLANCE_MILLIS: u64 = 900;
const LONGEST_TYPED: usize = 12;
/// The rows of a page that are not the table: the counts, the prompt and the news.
const OTHER_ROWS: usize = 5;

/// Arrow keys move the cursor, and so do typed coordinates. None for Esc.
pub(super) fn pick(display: &mut Display, view: &View, first_key: Option<Key>) -> Flow<Option<String>> {
    let room = display.height().saturating_sub(page(display, view, None, String::new()).len());
    let news = news(display, room)?;
    let (mut cursor, mut typed) = (view.tally.last, String::new());
    // Any other key was pressed only to skip.
    let mut first_key = first_key.filter(|key| match key {
        Key::Char(digit) => digit.to_digit(10).is_some_and(|row| (1..=ROWS).contains(&(row as usize))),
        other => matches!(other, Key::Up | Key::Down | Key::Left | Key::Right),
    });
    loop {
        let card = if typed.is_empty() { format!("{},{}", cursor.row(), cursor.column()) } else { typed.clone() };
        let prompt = if view.turned().is_some() {
            t!(display.language, "cards-pick-second", card = card)
        } else {
            t!(display.language, "cards-pick-first", card = card)
        };
        display.draw(
            &[page(display, view, Some(cursor), prompt), news.clone()].concat(),
            &t!(display.language, "cards-help"),
        )?;
        let (down, right) = match first_key.take().map_or_else(|| display.key(), Ok)? {
            Key::Escape => return Ok(None),
            Key::Enter => return Ok(Some(card)),
            Key::Char(' ') if typed.is_empty() => return Ok(Some(card)),
            Key::Up => (-1, 0),
            Key::Down => (1, 0),
            Key::Left => (0, -1),
            Key::Right => (0, 1),
            key => {
                edit(&mut typed, key);
                cursor = Spot::parse(&typed).unwrap_or(cursor);
                continue;
            }
        };
        typed.clear();
        cursor = cursor.moved(down, right);
    }
}

/// The last two digits name the card, so one that was pressed only to skip an animation falls away.
fn edit(typed: &mut String, key: Key) {
    match key {
        Key::Backspace => drop(typed.pop()),
        Key::Char(digit) if digit.is_numeric() => {
            let row = typed.chars().rfind(|character| character.is_numeric());
            *typed = row.map_or_else(|| digit.to_string(), |row| format!("{row},{digit}"));
        }
        Key::Char(letter) if letter.is_alphabetic() && typed.chars().count() < LONGEST_TYPED => {
            typed.retain(char::is_alphabetic);
            typed.push(letter);
        }
        _ => {}
    }
}

pub(super) fn animate(display: &mut Display, events: &[&Event], view: &View) -> Flow<()> {
    for event in events {
        let millis = match event.effect {
            Effect::First if !event.before.tally.is_computers_turn() => continue,
            Effect::First | Effect::Match { .. } => GLANCE_MILLIS,
            Effect::Miss => MISS_MILLIS,
        };
        let (tone, words) = cards::verdict(display.language, event);
        flash(display, &page(display, &event.shown(), Some(event.spot), paint(tone, &words)), millis)?;
    }
    let rows = display.height().saturating_sub(2 * OTHER_ROWS);
    if view.is_over && rows > ROWS {
        display.news.push(Item::Drawn(deck::drawn(view, None, display.width(), rows)));
    } else if let Some(last_try) = events.last().filter(|event| event.effect != Effect::First && !view.is_over)
        && display.height() > OTHER_ROWS + ROWS
    {
        // A reminder for whoever skipped the cards.
        display.news.push(Item::Block(Block::Text(Tone::Quiet, cards::verdict(display.language, last_try).1)));
    }
    Ok(())
}

fn page(display: &Display, view: &View, cursor: Option<Spot>, prompt: String) -> Vec<String> {
    let (language, width, tally) = (display.language, display.width(), &view.tally);
    let mut counts = cards::counts(language, view);
    while console::measure_text_width(&counts.join("   ")) > width && counts.len() > 2 {
        counts.pop();
    }
    let mut lines = vec![counts.join("   ")];
    if tally.players.len() > 1 {
        let score = |(index, player): (usize, &Player)| {
            let text = format!("{} {}", page::cut(&cards::name(language, player), width / 2 - 6), player.score);
            if index == tally.current { paint(Tone::Heading, &format!("> {text}")) } else { format!("  {text}") }
        };
        lines.insert(0, tally.players.iter().enumerate().map(score).collect::<Vec<_>>().join(" "));
    }
    let mut table = deck::drawn(view, cursor, width, display.height().saturating_sub(OTHER_ROWS));
    // On the lowest terminals the columns' numbers give way to the prompt.
    table.drain(..(lines.len() + table.len() + 1).saturating_sub(display.height()).min(1));
    [lines, table, vec![prompt]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_that_only_skipped_an_animation_falls_away_and_one_that_began_the_answer_stays() {
        for (keys, line) in [("23", "2,3"), ("2,3", "2,3"), ("12,3", "2,3"), ("1 2 3", "2,3"), ("1leave", "leave")] {
            let mut typed = String::new();
            keys.chars().for_each(|key| edit(&mut typed, Key::Char(key)));
            assert_eq!(typed, line, "{keys}");
        }
    }
}
