//! A TOML document as a tree of values with their places.
//!
//! The `toml` crate's own tree, with the tokens and events that it keeps beside it, takes some
//! thirty times a room's size: more than a hosted player's process may have. This one is built from
//! the same parser as the events come, and gives up on a file that is all errors.

mod builder;

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;

use toml_parser::lexer::TokenKind;
use toml_parser::parser::{self, Event, RecursionGuard, ValidateWhitespace};
use toml_parser::{ParseError, Source};

use self::builder::Builder;
use crate::room::limits;
use crate::room::problem::Span;

pub(super) const MOST_ERRORS: usize = 10_000;
const DEEPEST: u32 = 80;
/// The parser is handed whole lines, about this many tokens at a time.
const BATCH: usize = 1 << 12;
/// A bracket that is still open after this many tokens is taken to be unclosed.
const LONGEST_BATCH: usize = 1 << 21;
/// A key and its value take at least six bytes, as in `{en=1,ko=1},`.
const MOST_KEYS: usize = limits::FILE_BYTES / 6;
/// Up to this many keys are quicker to search than to index.
const SMALL_TABLE: usize = 16;

pub(in crate::room) struct Document<'a> {
    pub(in crate::room) root: Value<'a>,
    pub(super) values: usize,
    pub(super) errors: Vec<ParseError>,
    /// False if it has so many errors or keys that it cannot be a room.
    pub(super) is_whole: bool,
}

pub(in crate::room) struct Value<'a> {
    place: Place,
    data: Data<'a>,
}

pub(in crate::room) struct Key<'a> {
    place: Place,
    name: Cow<'a, str>,
}

#[derive(Default)]
pub(in crate::room) struct Table<'a> {
    entries: Vec<(Key<'a>, Value<'a>)>,
    #[expect(clippy::box_collection, reason = "most tables have none, and should not pay for one")]
    index: Option<Box<HashMap<Cow<'a, str>, usize>>>,
    origin: Origin,
}

/// Half the size of a [`Span`].
#[derive(Clone, Copy, Default)]
struct Place(u32, u32);

enum Data<'a> {
    Text(Cow<'a, str>),
    /// None if it is too large to hold.
    Integer(Option<i64>),
    Flag(bool),
    /// A decimal or a date, which only its place in the source tells.
    Figure,
    List(Vec<Value<'a>>),
    /// Written as `[[headings]]`, so that more can follow.
    Tables(Vec<Value<'a>>),
    Table(Box<Table<'a>>),
}

/// How a table came to be, which decides what may still add to it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Origin {
    #[default]
    Heading,
    /// Named on the way to another heading.
    Implied,
    Dotted,
    Inline,
}

pub(in crate::room) fn parse(text: &str) -> Document<'_> {
    let source = Source::new(text);
    let errors = RefCell::new(Vec::new());
    let report = |error: ParseError| {
        if errors.borrow().len() <= MOST_ERRORS {
            errors.borrow_mut().push(error);
        }
    };
    let mut builder = Builder::new(source, &report);
    let (mut batch, mut depth, mut is_whole) = (Vec::new(), 0_usize, true);
    for token in source.lex() {
        let kind = token.kind();
        if matches!(kind, TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket) {
            depth += 1;
        } else if matches!(kind, TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket) {
            depth = depth.saturating_sub(1);
        }
        batch.push(token);
        let is_between_lines = kind == TokenKind::Newline && depth == 0;
        if kind == TokenKind::Eof || batch.len() >= if is_between_lines { BATCH } else { LONGEST_BATCH } {
            let mut receive = |event: Event| builder.receive(event);
            let mut validated = ValidateWhitespace::new(&mut receive, source);
            parser::parse_document(&batch, &mut RecursionGuard::new(&mut validated, DEEPEST), &mut &report);
            is_whole = batch.len() < LONGEST_BATCH && builder.keys <= MOST_KEYS && errors.borrow().len() <= MOST_ERRORS;
            batch.clear();
            if !is_whole {
                break;
            }
        }
    }
    let (values, root) = (builder.values, builder.finish());
    Document { root, values, errors: errors.take(), is_whole }
}

impl Place {
    fn span(self) -> Span {
        self.0 as usize..self.1 as usize
    }
}

impl Key<'_> {
    pub(in crate::room) fn name(&self) -> &str {
        &self.name
    }

    pub(in crate::room) fn span(&self) -> Span {
        self.place.span()
    }
}

impl<'a> Value<'a> {
    pub(in crate::room) fn span(&self) -> Span {
        self.place.span()
    }

    pub(in crate::room) fn as_str(&self) -> Option<&str> {
        if let Data::Text(text) = &self.data { Some(text) } else { None }
    }

    /// The inner None is a number too large to hold.
    pub(in crate::room) fn as_integer(&self) -> Option<Option<i64>> {
        if let Data::Integer(number) = self.data { Some(number) } else { None }
    }

    pub(in crate::room) fn as_bool(&self) -> Option<bool> {
        if let Data::Flag(flag) = self.data { Some(flag) } else { None }
    }

    /// A number of any kind, or a date.
    pub(in crate::room) fn is_figure(&self) -> bool {
        matches!(self.data, Data::Integer(_) | Data::Figure)
    }

    pub(in crate::room) fn as_list(&self) -> Option<&[Self]> {
        if let Data::List(items) | Data::Tables(items) = &self.data { Some(items) } else { None }
    }

    pub(in crate::room) fn as_table(&self) -> Option<&Table<'a>> {
        if let Data::Table(table) = &self.data { Some(table) } else { None }
    }

    pub(in crate::room) fn get(&self, key: &str) -> Option<&Self> {
        self.as_table()?.get(key)
    }
}

impl<'a> Table<'a> {
    pub(in crate::room) fn get(&self, key: &str) -> Option<&Value<'a>> {
        Some(&self.entries[self.position(key)?].1)
    }

    /// In the order of the file, which is the order in which draws are rolled.
    pub(in crate::room) fn entries(&self) -> Vec<&(Key<'a>, Value<'a>)> {
        let mut entries: Vec<_> = self.entries.iter().collect();
        entries.sort_by_key(|(key, _)| key.place.0);
        entries
    }

    fn position(&self, key: &str) -> Option<usize> {
        match &self.index {
            Some(index) => index.get(key).copied(),
            None => self.entries.iter().position(|(own, _)| own.name == key),
        }
    }

    /// Returns its position.
    fn push(&mut self, key: Key<'a>, value: Value<'a>) -> usize {
        let position = self.entries.len();
        if position < SMALL_TABLE {
            self.entries.reserve_exact(1);
        } else {
            let names = || Box::new(self.entries.iter().map(|(key, _)| key.name.clone()).zip(0..).collect());
            self.index.get_or_insert_with(names).insert(key.name.clone(), position);
        }
        self.entries.push((key, value));
        position
    }
}

#[cfg(test)]
mod tests;
