//! One value of the file. Each method reads it as one type, or reports why it is not.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::damage;
use super::memory::Reader;
use crate::domain::{Money, typed};
use crate::room::file::tree::Value;
use crate::room::problem::{Expected, Fault, Space, Span};
use crate::room::{keyword, limits};

#[derive(Clone, Copy)]
pub(in crate::room) struct Node<'a> {
    pub(in crate::room) reader: &'a Reader<'a>,
    /// The key that it stands under, for messages.
    pub(in crate::room) key: &'a str,
    pub(in crate::room) value: &'a Value<'a>,
}

/// Ids or names that must differ from each other.
#[derive(Default)]
pub(in crate::room) struct Unique(HashSet<String>);

impl Unique {
    /// Reports a repeat, and returns whether the name was new.
    pub(in crate::room) fn claim(&mut self, name: &str, node: Node) -> bool {
        node.or_report(self.0.insert(name.to_owned()).then_some(()), || Fault::Duplicate(name.to_owned())).is_some()
    }
}

impl<'a> Node<'a> {
    pub(in crate::room) fn root(reader: &'a Reader<'a>, value: &'a Value<'a>) -> Self {
        Self { reader, key: "", value }
    }

    pub(in crate::room) fn span(self) -> Span {
        self.value.span()
    }

    pub(in crate::room) fn report(self, fault: Fault) {
        self.reader.report(self.span(), fault);
    }

    pub(in crate::room) fn too_long(self, most: usize) -> Fault {
        Fault::TooLong { key: self.key.to_owned(), most }
    }

    pub(in crate::room) fn is_string(self) -> bool {
        self.value.as_str().is_some()
    }

    pub(in crate::room) fn flag(self) -> Option<bool> {
        self.expect(self.value.as_bool(), Expected::Flag)
    }

    pub(in crate::room) fn number<T>(self, range: RangeInclusive<T>) -> Option<T>
    where
        T: Copy + PartialOrd + TryFrom<i64> + TryInto<i64>,
    {
        let integer = self.expect(self.value.as_integer(), Expected::Number)?;
        let number = integer.and_then(|number| T::try_from(number).ok());
        let [least, most] = [*range.start(), *range.end()].map(|end| end.try_into().unwrap_or(i64::MAX));
        self.or_report(number.filter(|number| range.contains(number)), || Fault::OutOfRange {
            key: self.key.to_owned(),
            least,
            most,
        })
    }

    /// A prize or a bounty.
    pub(in crate::room) fn reward(self) -> Option<Money> {
        let amount = self.number(0..=limits::MONEY)?;
        self.reader.note_gain(amount, self.span());
        Some(Money::won(amount))
    }

    /// Not empty, within `most` characters, and safe to print.
    pub(in crate::room) fn string(self, most: usize) -> Option<&'a str> {
        let text = self.expect(self.value.as_str(), Expected::Text)?;
        let control = text.chars().find(|character| typed::is_control(*character) && !matches!(character, '\n' | '\t'));
        let fault = match control {
            Some(character) => Fault::ControlCharacter(character),
            None if text.trim().is_empty() => Fault::Empty { key: self.key.to_owned() },
            None if text.chars().count() > most => self.too_long(most),
            None => {
                self.warn_of_damage();
                return Some(text);
            }
        };
        self.or_report(None, || fault)
    }

    /// As it stands in the file.
    pub(super) fn written(self) -> &'a str {
        self.reader.source.get(self.span()).unwrap_or_default()
    }

    fn warn_of_damage(self) {
        if let Some((offset, fault)) = damage::find(self.written()) {
            let at = self.span().start + offset;
            self.reader.report(at..self.reader.source.ceil_char_boundary(at + 1), fault);
        }
    }

    /// One of a fixed set of words.
    pub(in crate::room) fn word<T>(
        self,
        parse: fn(&str) -> Option<T>,
        known: impl Iterator<Item = &'static str>,
    ) -> Option<T> {
        let word = typed::fold(self.string(limits::ID_CHARACTERS)?);
        self.or_report(parse(&word), || Fault::UnknownWord { word, known: known.collect() })
    }

    /// The index of what this id refers to.
    pub(in crate::room) fn reference(self, space: Space) -> Option<usize> {
        self.reader.resolve(space, &typed::fold(self.string(limits::NAME_CHARACTERS)?), self.span())
    }

    /// A list that is too long gives nothing, so that none of it is worked on.
    pub(in crate::room) fn list(self, count: RangeInclusive<usize>) -> Vec<Self> {
        let Some(items) = self.expect(self.value.as_list(), Expected::List) else { return Vec::new() };
        if !self.has_count(items.len(), &count) && items.len() > *count.end() {
            return Vec::new();
        }
        items.iter().map(|value| Self { value, ..self }).collect()
    }

    /// A list, or a single value without its brackets.
    pub(in crate::room) fn one_or_more(self, count: RangeInclusive<usize>) -> Vec<Self> {
        if self.value.as_list().is_some() { self.list(count) } else { vec![self] }
    }

    /// A table whose keys are ids, which other parts of the file can then refer to.
    pub(in crate::room) fn declarations(self, space: Space) -> Vec<(String, Self)> {
        let table = self.expect(self.value.as_table(), Expected::Table).map(|table| table.entries());
        let Some(table) = table.filter(|table| self.has_count(table.len(), &(0..=limits::THINGS))) else {
            return Vec::new();
        };
        let mut ids = Unique::default();
        let mut entries = Vec::new();
        for (index, (key, value)) in table.into_iter().enumerate() {
            let (id, node) = (typed::fold(key.name()), Self { key: key.name(), value, ..self });
            match id_fault(&id) {
                Some(fault) => self.reader.report(key.span(), fault),
                None if space == Space::Draw && id == "answer" => {
                    self.reader.report(key.span(), Fault::Reserved(id.clone()))
                }
                None => drop(ids.claim(&id, node)),
            }
            self.reader.declare(space, &id, index, key.span());
            entries.push((id, node));
        }
        entries
    }

    pub(in crate::room) fn has_count(self, found: usize, count: &RangeInclusive<usize>) -> bool {
        let fault = || Fault::Count { key: self.key.to_owned(), least: *count.start(), most: *count.end() };
        self.or_report(count.contains(&found).then_some(()), fault).is_some()
    }

    pub(in crate::room) fn or_report<T>(self, value: Option<T>, fault: impl FnOnce() -> Fault) -> Option<T> {
        if value.is_none() {
            self.report(fault());
        }
        value
    }

    pub(super) fn expect<T>(self, value: Option<T>, expected: Expected) -> Option<T> {
        self.or_report(value, || Fault::WrongType { key: self.key.to_owned(), expected })
    }
}

pub(super) fn id_fault(id: &str) -> Option<Fault> {
    let is_allowed = |character: char| {
        (character.is_alphanumeric() || matches!(character, '-' | '_')) && !typed::is_invisible(character)
    };
    let is_valid = id.starts_with(char::is_alphabetic)
        && id.chars().all(is_allowed)
        && id.chars().count() <= limits::ID_CHARACTERS;
    (!is_valid).then_some(Fault::BadId { most: limits::ID_CHARACTERS })
}

/// The fault, if a player could not type this word without the game taking it for its own.
pub(in crate::room) fn reserved(word: &str) -> Option<Fault> {
    keyword::RESERVED.contains(&word).then(|| Fault::Reserved(word.to_owned()))
}
