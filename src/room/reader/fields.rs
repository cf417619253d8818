//! One table of the file. When it is dropped, every key that nobody asked for is reported.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;

use super::memory::nearest;
use super::node::{self, Node, Unique};
use crate::domain::{Text, typed};
use crate::room::file::tree::Table;
use crate::room::limits;
use crate::room::parts::{Effects, ThingId};
use crate::room::problem::{Expected, Fault, Space};
use crate::room::template::Template;

pub(in crate::room) struct Fields<'a> {
    pub(in crate::room) node: Node<'a>,
    table: &'a Table<'a>,
    asked: RefCell<Vec<&'static str>>,
    missing: RefCell<Vec<&'static str>>,
    /// Keys that have been reported as belonging elsewhere.
    misplaced: RefCell<Vec<&'static str>>,
    is_abandoned: Cell<bool>,
}

impl<'a> Node<'a> {
    /// `{ from = 1, to = 9 }`, or one number for both ends.
    pub(in crate::room) fn range(self, within: RangeInclusive<i64>) -> Option<RangeInclusive<i64>> {
        if self.value.as_table().is_none() {
            return self.number(within).map(|number| number..=number);
        }
        self.fields()?.range(within)
    }

    pub(in crate::room) fn fields(self) -> Option<Fields<'a>> {
        self.expect(self.value.as_table(), Expected::Table).map(|table| Fields::new(self, table))
    }
}

impl<'a> Fields<'a> {
    fn new(node: Node<'a>, table: &'a Table<'a>) -> Self {
        Self {
            node,
            table,
            asked: RefCell::default(),
            missing: RefCell::default(),
            misplaced: RefCell::default(),
            is_abandoned: Cell::new(false),
        }
    }

    /// For a table that will not be read to its end, whose other keys are then no fault.
    pub(in crate::room) fn abandon(&self) {
        self.is_abandoned.set(true);
    }

    pub(in crate::room) fn optional(&self, key: &'static str) -> Option<Node<'a>> {
        let mut asked = self.asked.borrow_mut();
        if !asked.contains(&key) {
            asked.push(key);
        }
        self.table.get(key).map(|value| Node { key, value, ..self.node })
    }

    pub(in crate::room) fn required(&self, key: &'static str) -> Option<Node<'a>> {
        let found = self.optional(key);
        if found.is_none() {
            self.missing.borrow_mut().push(key);
        }
        found
    }

    /// Reports those of `keys` that are here though they belong elsewhere, and returns whether any is.
    pub(in crate::room) fn misplaced(&self, keys: &[&'static str], fault: fn(&'static str) -> Fault) -> bool {
        let mut misplaced = self.misplaced.borrow_mut();
        for (key, value) in keys.iter().filter_map(|key| Some((*key, self.table.get(key)?))) {
            Node { key, value, ..self.node }.report(fault(key));
            misplaced.push(key);
        }
        !misplaced.is_empty()
    }

    /// The one of `keys` that is there. More than one is reported.
    pub(in crate::room) fn one_of(&self, keys: &'static [&'static str]) -> Option<(&'static str, Node<'a>)> {
        let found: Vec<(&str, Node)> = keys.iter().filter_map(|key| Some((*key, self.optional(key)?))).collect();
        if let Some((_, second)) = found.get(1) {
            second.report(Fault::OneOf(keys));
        }
        found.into_iter().next()
    }

    pub(in crate::room) fn list(&self, key: &'static str, most: usize) -> Vec<Node<'a>> {
        self.optional(key).map(|list| list.one_or_more(0..=most)).unwrap_or_default()
    }

    pub(in crate::room) fn is_set(&self, key: &'static str) -> bool {
        self.optional(key).and_then(Node::flag).unwrap_or(false)
    }

    /// The table's `id`, folded, and different from the others in `ids`.
    pub(in crate::room) fn id(&self, ids: &mut Unique) -> String {
        let Some(node) = self.required("id") else { return String::new() };
        let Some(id) = node.string(limits::NAME_CHARACTERS).map(typed::fold) else { return String::new() };
        match node::id_fault(&id).or_else(|| node::reserved(&id)) {
            Some(fault) => node.report(fault),
            None => drop(ids.claim(&id, node)),
        }
        id
    }

    pub(in crate::room) fn required_name(&self, key: &'static str) -> Text {
        self.required(key).and_then(Node::name).unwrap_or_default()
    }

    pub(in crate::room) fn prose(&self, key: &'static str) -> Option<Template> {
        self.optional(key).and_then(Node::prose)
    }

    pub(in crate::room) fn required_prose(&self, key: &'static str) -> Template {
        self.required(key).and_then(Node::prose).unwrap_or_default()
    }

    /// Each with the place in the file that names it.
    pub(in crate::room) fn needs(&self) -> Vec<(ThingId, Node<'a>)> {
        let nodes = self.list("needs", limits::THINGS);
        nodes.into_iter().filter_map(|need| Some((ThingId(need.reference(Space::Thing)?), need))).collect()
    }

    /// `from` and `to`.
    pub(in crate::room) fn range(&self, within: RangeInclusive<i64>) -> Option<RangeInclusive<i64>> {
        let (from, to) = (self.required("from"), self.required("to"));
        let from = from.and_then(|from| from.number(within.clone()));
        let to = to?.number(from.unwrap_or(*within.start())..=*within.end())?;
        Some(from?..=to)
    }

    /// `money` and `grade`.
    pub(in crate::room) fn effects(&self) -> Effects {
        let read_money = |node: Node| -> Option<RangeInclusive<i64>> {
            let range = node.range(-limits::MONEY..=limits::MONEY)?;
            node.reader.note_gain(*range.end(), node.span());
            node.or_report((*range.start() >= 0 || *range.end() <= 0).then_some(range), || Fault::MixedRange)
        };
        Effects { money: self.optional("money").and_then(read_money), grade: self.grade() }
    }

    pub(in crate::room) fn grade(&self) -> Option<usize> {
        self.optional("grade").and_then(|grade| grade.reference(Space::Grade))
    }
}

impl Drop for Fields<'_> {
    fn drop(&mut self) {
        let (known, missing) = (self.asked.get_mut(), self.missing.get_mut());
        let is_known = |key: &str| known.contains(&key) || self.misplaced.borrow().contains(&key);
        let unknown = self
            .table
            .entries()
            .into_iter()
            .map(|(key, _)| key)
            .filter(|key| !self.is_abandoned.get() && !is_known(key.name()));
        for key in unknown.take(limits::LIST) {
            let absent = known.iter().copied().filter(|known| self.table.get(known).is_none());
            let suggestion = nearest(key.name(), absent);
            // A misspelt key is one problem, not also a missing one.
            missing.retain(|wanted| Some(*wanted) != suggestion);
            let fault = Fault::UnknownKey {
                key: key.name().to_owned(),
                suggestion: suggestion.map(str::to_owned),
                known: known.clone(),
            };
            self.node.reader.report(key.span(), fault);
        }
        for key in missing {
            self.node.report(Fault::MissingKey(key));
        }
    }
}
