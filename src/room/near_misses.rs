//! Recognising a near miss in another version of its room. It has no id, and its place in the list
//! moves when the author adds or removes one. Its answers are compared as they were written, since
//! the draws in them are numbered anew in each version too.

use std::collections::BTreeSet;

use super::file::tree::{self, Value};
use super::state::State;
use crate::domain::typed;

/// The answers of each near miss of one lock, in the file's order.
pub(crate) struct NearMisses(Vec<BTreeSet<String>>);

impl NearMisses {
    pub(crate) fn of(source: &str, thing: &str) -> Self {
        let document = tree::parse(source).root;
        let is_wanted =
            |found: &&Value| under(found, "id").filter_map(Value::as_str).any(|id| typed::fold(id) == thing);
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
fn under<'a>(table: &'a Value<'a>, key: &str) -> impl Iterator<Item = &'a Value<'a>> + use<'a> {
    table.get(key).into_iter().flat_map(|value| value.as_list().unwrap_or(std::slice::from_ref(value)))
}

fn spellings(answer: &Value) -> Vec<String> {
    match answer.as_table() {
        Some(languages) => languages.entries().into_iter().flat_map(|(_, text)| spellings(text)).collect(),
        None => {
            let number = answer.as_integer().flatten().map(|number| number.to_string());
            answer.as_str().map(typed::squeeze).or(number).into_iter().collect()
        }
    }
}
