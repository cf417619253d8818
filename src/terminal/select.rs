//! A dialoguer menu that stays whole with Korean, coloured or long labels, and that lets go of the keys it has no
//! use for.
//!
//! `Select` takes an item's bytes for its width, so its items are only indices and the theme draws each label. It
//! also swallows digits, Ctrl-D and `ESC O` arrows, and panics if the window shrinks under it. So the keys are
//! read here first: those that move and choose are passed on, and any other ends it and is handed to the caller.

use std::cell::Cell;
use std::{fmt, io, thread};

use console::{Alignment, pad_str};
use dialoguer::Select;
use dialoguer::theme::Theme;

use super::display::Display;
use super::{Flow, page};
use crate::platform::{self, Key, Relay};
use crate::screen::Tone;

pub(super) struct Rows {
    /// Each entry's lines.
    labels: Vec<Vec<String>>,
    /// A picture to the right of the labels, and the column at which it starts.
    art: Option<(usize, Vec<String>)>,
    /// Entries shown at a time.
    per_page: usize,
    /// The entry that was last drawn with the cursor.
    cursor: Cell<usize>,
}

pub(super) enum Outcome {
    Chosen(usize),
    /// A key for the caller, and where the cursor was by then.
    Key(Key, usize),
}

impl Rows {
    pub(super) fn new(mut labels: Vec<Vec<String>>, art: Option<(usize, Vec<String>)>, rows: usize) -> Self {
        labels.iter_mut().for_each(|lines| lines.truncate(rows));
        let fits = |count: &usize| labels.chunks(*count).all(|page| page.iter().map(Vec::len).sum::<usize>() <= rows);
        let per_page = (1..=labels.len().min(rows)).rev().find(fits).unwrap_or(1);
        Self { labels, art, per_page, cursor: Cell::new(0) }
    }

    pub(super) fn is_paged(&self) -> bool {
        self.per_page < self.labels.len()
    }

    /// The page that the cursor is on, and the rest of the picture.
    pub(super) fn drawn(&self, cursor: usize) -> Vec<String> {
        let first = cursor - cursor % self.per_page;
        let entries = first..self.labels.len().min(first + self.per_page);
        let mut lines: Vec<String> = entries.flat_map(|index| self.entry(index, index == cursor)).collect();
        let art_rows = self.art.as_ref().map_or(0, |(_, art)| art.len());
        lines.extend((lines.len()..art_rows).map(|row| self.beside_art(String::new(), row)));
        lines
    }

    /// Runs the menu from row `top`, until an entry is chosen or a key comes for which `is_ours` holds.
    pub(super) fn select(
        &self,
        display: &mut Display,
        top: usize,
        start: usize,
        is_ours: impl Fn(Key) -> bool + Sync,
    ) -> Flow<Outcome> {
        let first = display.key()?;
        if !Display::is_big_enough() {
            return Ok(Outcome::Key(first, start));
        }
        // Setting a relay up costs more than saving a move, so it waits for a key that moves the cursor.
        let stepped = self.step(first, start, &is_ours);
        let is_moving = matches!(stepped, Outcome::Key(_, cursor) if cursor != start);
        let Some(relay) = is_moving.then(Relay::install).flatten() else { return Ok(stepped) };
        display.move_to(top)?;
        self.cursor.set(start);
        let select = Select::with_theme(self).items(0..self.labels.len()).default(start).max_length(self.per_page);
        let (chosen, key) = thread::scope(|scope| {
            let term = relay.term()?;
            let keys = thread::Builder::new().spawn_scoped(scope, || pass_keys(&relay, first, &is_ours))?;
            let chosen = select.report(false).interact_on_opt(&term).map_err(|dialoguer::Error::IO(error)| error);
            Ok::<_, io::Error>((chosen?, keys.join().unwrap_or(Ok(Key::Redraw))?))
        })?;
        Ok(chosen.map_or(Outcome::Key(key, self.cursor.get()), Outcome::Chosen))
    }

    /// What `Select` would make of one key, without a relay to keep the others from it. The caller redraws.
    fn step(&self, key: Key, cursor: usize, is_ours: impl Fn(Key) -> bool) -> Outcome {
        let count = self.labels.len().max(1);
        let (page, pages) = (cursor / self.per_page, count.div_ceil(self.per_page));
        let moved = match key {
            Key::Enter | Key::Char(' ') if !is_ours(Key::Enter) => return Outcome::Chosen(cursor),
            _ if is_ours(key) => return Outcome::Key(key, cursor),
            Key::Up => (cursor + count - 1) % count,
            Key::Down | Key::Tab => (cursor + 1) % count,
            Key::Left if pages > 1 => (page + pages - 1) % pages * self.per_page,
            Key::Right if pages > 1 => (page + 1) % pages * self.per_page,
            _ => cursor,
        };
        Outcome::Key(Key::Redraw, moved)
    }

    fn entry(&self, index: usize, is_active: bool) -> Vec<String> {
        let first = index - index % self.per_page;
        let row: usize = self.labels[first..index].iter().map(Vec::len).sum();
        let more = match index + 1 - first {
            place if place == self.per_page && index + 1 < self.labels.len() => " ↓",
            1 if index > 0 => " ↑",
            _ => "",
        };
        let line = |(offset, words): (usize, &String)| {
            let line = format!("{} {words}", if is_active && offset == 0 { '>' } else { ' ' });
            let line = if is_active { page::paint(Tone::Heading, &line) } else { line };
            let is_marked = offset == 0 && !more.is_empty();
            self.beside_art(if is_marked { line + &page::paint(Tone::Quiet, more) } else { line }, row + offset)
        };
        self.labels[index].iter().enumerate().map(line).collect()
    }

    fn beside_art(&self, line: String, row: usize) -> String {
        match self.art.as_ref().and_then(|(column, art)| Some((*column, art.get(row)?))) {
            Some((column, art)) => format!("{}{art}", pad_str(&line, column, Alignment::Left, None)),
            None => line,
        }
    }
}

/// Returns the key that ended the menu.
fn pass_keys(relay: &Relay, first: Key, is_ours: &impl Fn(Key) -> bool) -> io::Result<Key> {
    let mut key = Ok(first);
    loop {
        match key {
            Ok(Key::Up) if !is_ours(Key::Up) => relay.press(b"k")?,
            Ok(key @ (Key::Down | Key::Tab)) if !is_ours(key) => relay.press(b"j")?,
            Ok(Key::Left) if !is_ours(Key::Left) => relay.press(b"h")?,
            Ok(Key::Right) if !is_ours(Key::Right) => relay.press(b"l")?,
            Ok(Key::Enter | Key::Char(' ')) if !is_ours(Key::Enter) => return relay.press(b"\r").and(key),
            _ => return relay.press(b"q").and(key),
        }
        key = platform::read_key(None).map(|key| key.unwrap_or(Key::Redraw));
    }
}

impl Theme for Rows {
    fn format_select_prompt_item(&self, out: &mut dyn fmt::Write, item: &str, is_active: bool) -> fmt::Result {
        let index = item.parse().map_err(|_| fmt::Error)?;
        if is_active {
            self.cursor.set(index);
        }
        out.write_str(&self.entry(index, is_active).join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_relay_arrows_move_and_a_digit_still_reaches_the_caller() {
        let rows = Rows::new(vec![vec![String::new()]; 7], None, 3);
        let step = |key, cursor| rows.step(key, cursor, |key| matches!(key, Key::Char(_)));
        for (key, from, to) in [(Key::Up, 0, 6), (Key::Down, 6, 0), (Key::Right, 1, 3), (Key::Left, 1, 6)] {
            assert!(matches!(step(key, from), Outcome::Key(Key::Redraw, at) if at == to), "{key:?}");
        }
        assert!(matches!(step(Key::Char('2'), 4), Outcome::Key(Key::Char('2'), 4)));
        assert!(matches!(step(Key::Enter, 4), Outcome::Chosen(4)));
    }
}
