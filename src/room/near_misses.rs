//! Recognising a near miss in another version of its room. It has no id, and its place in the list
//! moves when the author adds or removes one. Its answers are compared as they were written, since
//! the draws in them are numbered anew in each version too.

use std::collections::BTreeSet;

use toml::de::{DeTable, DeValue};

use super::state::State;
use crate::domain::typed;

/// The answers of each near miss of one lock, in the file's order.
pub(crate) struct NearMisses(Vec<BTreeSet<String>>);

impl NearMisses {
    pub(crate) fn of(source: &str, thing: &str) -> Self {
        let document = DeValue::Table(DeTable::parse_recoverable(source).0.into_inner());
        let is_wanted =
            |found: &&DeValue| under(found, "id").filter_map(DeValue::as_str).any(|id| typed::fold(id) == thing);
        let things = under(&document, "stage").flat_map(|stage| under(stage, "thing")).filter(is_wanted);
        let misses = things.flat_map(|thing| under(thing, "lock")).flat_map(|lock| under(lock, "near"));
        Self(misses.map(|miss| under(miss, "answer").flat_map(spellings).collect()).collect())
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// Whether this version's near miss at `place` is the one at `earlier_place` of `earlier`. They
    /// share an answer, or the answer was corrected: the old one is gone, and a new one is in its stead.
    pub(crate) fn is_same(&self, place: usize, earlier: &Self, earlier_place: usize) -> bool {
        let (Some(answers), Some(earlier_answers)) = (self.0.get(place), earlier.0.get(earlier_place)) else {
            return false;
        };
        !answers.is_disjoint(earlier_answers) || (self.lacks(earlier_answers) && earlier.lacks(answers))
    }

    fn lacks(&self, answers: &BTreeSet<String>) -> bool {
        self.0.iter().all(|own| own.is_disjoint(answers))
    }
}

impl State {
    /// Whether the gain or loss with this key has happened in this run.
    pub(crate) fn has_settled(&self, key: &str) -> bool {
        self.settled.contains(key)
    }
}

/// The value of a key, or each of them if it is a list.
fn under<'a>(table: &'a DeValue<'a>, key: &str) -> impl Iterator<Item = &'a DeValue<'a>> + use<'a> {
    let value = table.get(key).map(toml::Spanned::get_ref);
    let items = value.and_then(DeValue::as_array).into_iter().flatten().map(toml::Spanned::get_ref);
    value.filter(|value| !value.is_array()).into_iter().chain(items)
}

fn spellings(answer: &DeValue) -> Vec<String> {
    match answer {
        DeValue::String(text) => vec![typed::squeeze(text)],
        DeValue::Integer(number) => vec![number.as_str().to_owned()],
        DeValue::Table(languages) => languages.values().flat_map(|text| spellings(text.get_ref())).collect(),
        DeValue::Float(_) | DeValue::Boolean(_) | DeValue::Datetime(_) | DeValue::Array(_) => Vec::new(),
    }
}
