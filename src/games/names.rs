//! The names of cars and players, as typed.

use std::ops::RangeInclusive;

use thiserror::Error;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::domain::typed;

/// What a game asks of its names.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) count: RangeInclusive<usize>,
    /// In characters as a reader counts them.
    pub(crate) longest: usize,
    /// Whether a name may hold spaces. Those around it are then dropped.
    pub(crate) allows_spaces: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Refusal {
    #[error("a name is empty")]
    Empty,
    #[error("a name holds a space")]
    Space,
    #[error("a name holds a character that cannot be seen")]
    Invisible,
    #[error("{name} is longer than {longest}")]
    TooLong { name: String, longest: usize },
    #[error("{0} is there twice")]
    Twice(String),
    #[error("fewer than {0} names")]
    TooFew(usize),
    #[error("more than {0} names")]
    TooMany(usize),
}

impl Rules {
    /// The names on a line, split by commas.
    pub(crate) fn list(&self, line: &str) -> Result<Vec<String>, Refusal> {
        let mut names = Vec::new();
        for typed in line.split([',', '，']) {
            if names.len() == *self.count.end() && !typed.is_empty() {
                return Err(Refusal::TooMany(names.len()));
            }
            names.push(self.one(typed, &names)?);
        }
        if names.len() < *self.count.start() { Err(Refusal::TooFew(*self.count.start())) } else { Ok(names) }
    }

    /// One name, which must differ from those `taken`.
    pub(crate) fn one(&self, typed: &str, taken: &[String]) -> Result<String, Refusal> {
        let name: String = if self.allows_spaces { typed.trim() } else { typed }.nfc().collect();
        // A joiner inside an emoji is part of what is seen; one that stands alone is not.
        let is_unseen = |character: &str| character.chars().all(typed::is_invisible);
        if name.is_empty() {
            Err(Refusal::Empty)
        } else if !self.allows_spaces && name.contains(char::is_whitespace) {
            Err(Refusal::Space)
        } else if name.contains(typed::is_control) || name.graphemes(true).any(is_unseen) {
            Err(Refusal::Invisible)
        } else if name.graphemes(true).count() > self.longest {
            Err(Refusal::TooLong { name, longest: self.longest })
        } else if taken.iter().any(|other| visible(other).eq(visible(&name))) {
            Err(Refusal::Twice(name))
        } else {
            Ok(name)
        }
    }
}

fn visible(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|&character| !typed::is_invisible(character))
}
