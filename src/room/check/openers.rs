//! What opens a puzzle in each of several runs, and how runs that disagree are shown to an author.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;
use std::ops::RangeInclusive;

use crate::domain::{Language, typed};
use crate::room::challenge::{Instance, Rules};
use crate::room::draw::Drawn;
use crate::room::number::Number;
use crate::room::parts::ThingId;

/// Draws named in a finding.
const MOST_NAMED: usize = 6;

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Openers {
    Texts(BTreeSet<String>),
    Numbers(RangeInclusive<Number>),
}

/// For each way that a run can look, what opens all such runs so far, and the case that last narrowed that.
pub(super) struct Agreement<Look>(HashMap<Look, (Openers, usize)>);

impl Openers {
    /// None if the draws decide nothing, or if the answer has no result.
    pub(super) fn of(rules: &dyn Rules, drawn: Drawn) -> Option<Self> {
        match rules.accepted_numbers(drawn) {
            Some(numbers) => numbers.ok().map(Self::Numbers),
            None => {
                Some(rules.accepted(drawn)).filter(|texts| !texts.is_empty()).map(BTreeSet::from_iter).map(Self::Texts)
            }
        }
    }

    /// None if nothing opens both.
    pub(super) fn shared_with(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Texts(own), Self::Texts(others)) => {
                Some(own & others).filter(|both| !both.is_empty()).map(Self::Texts)
            }
            (Self::Numbers(own), Self::Numbers(others)) => {
                let both = *own.start().max(others.start())..=*own.end().min(others.end());
                (!both.is_empty()).then_some(Self::Numbers(both))
            }
            (Self::Texts(_), Self::Numbers(_)) | (Self::Numbers(_), Self::Texts(_)) => None,
        }
    }

    /// In bytes, roughly.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Texts(texts) => texts.iter().map(|text| size_of::<String>() + text.len()).sum(),
            Self::Numbers(_) => size_of::<Number>(),
        }
    }
}

impl<Look: Hash + Eq> Agreement<Look> {
    pub(super) fn new() -> Self {
        Self(HashMap::new())
    }

    /// Returns an earlier case that looks the same, if no answer opens every such one any more.
    pub(super) fn conflict(&mut self, look: Look, case: usize, openers: &Openers) -> Option<usize> {
        let (so_far, earlier) = self.0.entry(look).or_insert_with(|| (openers.clone(), case));
        let Some(shared) = so_far.shared_with(openers) else { return Some(*earlier) };
        if shared != *so_far {
            (*so_far, *earlier) = (shared, case);
        }
        None
    }
}

/// As `a = 1, b = 23`.
pub(super) fn values<'a>(drawn: Drawn, draws: impl IntoIterator<Item = &'a usize>, language: Language) -> String {
    let value = |draw: &usize| {
        let clue = drawn.entry(*draw).and_then(|entry| entry.clue.as_ref());
        let clue = clue.map(|clue| format!(" ({})", typed::excerpt(clue.get(language)))).unwrap_or_default();
        format!("{} = {}{clue}", drawn.draws[*draw].name, typed::excerpt(&drawn.value(*draw, language)))
    };
    draws.into_iter().take(MOST_NAMED).map(value).collect::<Vec<_>>().join(", ")
}

pub(super) fn answer(rules: &dyn Rules, id: ThingId, drawn: Drawn, language: Language) -> String {
    rules.solution(Instance { id, drawn, puzzle: None }).unwrap_or_default().get(language).to_owned()
}
