//! What is remembered while one file is read: its problems, its ids and its languages.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};

use crate::domain::{Language, Money};
use crate::room::limits;
use crate::room::problem::{Fault, Problem, Space, Span};

/// Each suggestion reads every id, so without a cap a file of typos would take quadratic time.
const MOST_SUGGESTIONS: usize = 50;
/// Of errors, and of warnings. A file can hold millions, which would fill the memory and help nobody.
const MOST_PROBLEMS: usize = 20_000;

pub(in crate::room) struct Reader<'a> {
    pub(super) source: &'a str,
    errors: RefCell<Vec<Problem>>,
    warnings: RefCell<Vec<Problem>>,
    values: Cell<usize>,
    names: RefCell<HashMap<Space, HashMap<String, Declared>>>,
    suggestions_made: Cell<usize>,
    draws_without_clue: RefCell<HashSet<usize>>,
    number_draws: RefCell<HashSet<usize>>,
    formula_steps: Cell<usize>,
    /// Texts in one language: faults only if the room turns out to have two.
    monolingual: RefCell<Vec<(Span, Option<Language>)>>,
    languages: RefCell<HashSet<Language>>,
    gains: Cell<i64>,
}

struct Declared {
    index: usize,
    span: Span,
    is_used: bool,
}

impl<'a> Reader<'a> {
    pub(in crate::room) fn new(source: &'a str) -> Self {
        Self {
            source,
            errors: RefCell::default(),
            warnings: RefCell::default(),
            values: Cell::default(),
            names: RefCell::default(),
            suggestions_made: Cell::default(),
            draws_without_clue: RefCell::default(),
            number_draws: RefCell::default(),
            formula_steps: Cell::default(),
            monolingual: RefCell::default(),
            languages: RefCell::default(),
            gains: Cell::default(),
        }
    }

    pub(in crate::room) fn report(&self, span: Span, fault: Fault) {
        let mut problems = if fault.is_warning() { &self.warnings } else { &self.errors }.borrow_mut();
        if problems.len() < MOST_PROBLEMS {
            problems.push(Problem { span, fault });
        }
    }

    pub(in crate::room) fn note_values(&self, count: usize) {
        self.values.set(self.values.get() + count);
    }

    /// Of two declarations of a name, the first is the one that references mean.
    pub(in crate::room) fn declare(&self, space: Space, name: &str, index: usize, span: Span) {
        let mut names = self.names.borrow_mut();
        names.entry(space).or_default().entry(name.to_owned()).or_insert(Declared { index, span, is_used: false });
    }

    pub(super) fn resolve(&self, space: Space, name: &str, span: Span) -> Option<usize> {
        let mut names = self.names.borrow_mut();
        let declared = names.entry(space).or_default();
        if let Some(found) = declared.get_mut(name) {
            found.is_used = true;
            return Some(found.index);
        }
        let may_suggest = self.suggestions_made.replace(self.suggestions_made.get() + 1) < MOST_SUGGESTIONS;
        let suggestion =
            may_suggest.then(|| nearest(name, declared.keys().map(String::as_str))).flatten().map(str::to_owned);
        // The name that was meant is not also reported as unused.
        if let Some(meant) = suggestion.as_ref().and_then(|meant| declared.get_mut(meant)) {
            meant.is_used = true;
        }
        self.report(span, Fault::UnknownName { space, name: name.to_owned(), suggestion });
        None
    }

    pub(in crate::room) fn note_no_clue(&self, draw: usize) {
        self.draws_without_clue.borrow_mut().insert(draw);
    }

    pub(super) fn has_clue(&self, draw: usize) -> bool {
        !self.draws_without_clue.borrow().contains(&draw)
    }

    pub(in crate::room) fn note_number(&self, draw: usize) {
        self.number_draws.borrow_mut().insert(draw);
    }

    pub(super) fn is_number(&self, draw: usize) -> bool {
        self.number_draws.borrow().contains(&draw)
    }

    /// Returns whether the room's formulas are still within the limit, and reports the one that passes it.
    pub(super) fn note_steps(&self, count: usize, span: Span) -> bool {
        let before = self.formula_steps.replace(self.formula_steps.get() + count);
        let is_within = before + count <= limits::FORMULA_STEPS;
        if before <= limits::FORMULA_STEPS && !is_within {
            self.report(span, Fault::TooMuchArithmetic);
        }
        is_within
    }

    pub(super) fn note_language(&self, language: Language) {
        self.languages.borrow_mut().insert(language);
    }

    /// `missing` is None for a plain string.
    pub(super) fn note_monolingual(&self, span: Span, missing: Option<Language>) {
        let mut monolingual = self.monolingual.borrow_mut();
        if monolingual.len() < MOST_PROBLEMS {
            monolingual.push((span, missing));
        }
    }

    /// Reports the gain that takes the room's total past the limit.
    pub(super) fn note_gain(&self, amount: i64, span: Span) {
        let before = self.gains.replace(self.gains.get().saturating_add(amount.max(0)));
        if before <= limits::GAINS && self.gains.get() > limits::GAINS {
            self.report(span, Fault::TooMuchMoney { most: Money::won(limits::GAINS) });
        }
    }

    pub(in crate::room) fn into_problems(self) -> Vec<Problem> {
        let mut problems = self.errors.into_inner();
        problems.append(&mut self.warnings.into_inner());
        if self.values.get() > limits::VALUES {
            problems.push(Problem { span: 0..0, fault: Fault::TooManyValues });
        }
        if self.languages.into_inner().len() > 1 {
            problems.extend(
                self.monolingual
                    .into_inner()
                    .into_iter()
                    .map(|(span, missing)| Problem { span, fault: Fault::Untranslated(missing) }),
            );
        }
        // In a file with errors, the use may be in a part that could not be read.
        if problems.iter().all(|problem| problem.fault.is_warning()) {
            for (space, names) in self.names.into_inner().into_iter().filter(|(space, _)| *space != Space::Thing) {
                let unused = names.into_iter().filter(|(_, declared)| !declared.is_used);
                problems.extend(
                    unused
                        .map(|(name, declared)| Problem { span: declared.span, fault: Fault::Unused { space, name } }),
                );
            }
        }
        problems
    }
}

/// The candidate that is a slip of the fingers away, if one is.
pub(in crate::room) fn nearest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let length = word.chars().count();
    if length > limits::ID_CHARACTERS {
        return None;
    }
    // One letter makes another word of a very short one, and two of most.
    let slips = match length {
        ..3 => 0,
        3..8 => 1,
        8.. => 2,
    };
    let word = word.to_lowercase();
    let distances = candidates.map(|candidate| (strsim::osa_distance(&word, candidate), candidate));
    distances.filter(|(distance, _)| *distance <= slips).min().map(|(_, candidate)| candidate)
}
