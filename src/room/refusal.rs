//! Why a move in a room was not made.

use thiserror::Error;

use super::pad::Pad;
use crate::games;

/// A move that changes nothing and costs nothing.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Refusal {
    #[error("that move is not open now")]
    NotNow,
    #[error("the answer should be {0:?}")]
    Malformed(Form),
    #[error("right but for its {0:?}")]
    Nearly(Mend),
    #[error("that wrong answer was given before")]
    Repeated,
    #[error(transparent)]
    Game(#[from] games::Refusal),
}

/// The shape that an answer must have. Any other is a typo, not a slip.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Digits(usize),
    DistinctDigits(usize),
    Word,
    Anything,
    /// Each of this many numbers, once.
    Ordering(usize),
    /// Each of this many letters from A on, once.
    Lettering(usize),
    /// Some of this many numbers.
    Switches(usize),
    Number,
    /// A partner for each of this many prompts.
    Matching(usize),
    Selection,
    Keys(Pad),
}

/// What to change in an answer that is neither right nor wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mend {
    Accents,
    /// Typed with the keyboard in the other language.
    Keyboard,
    Unit,
    /// The number is at the wrong end.
    Order,
    /// A route stops just inside its door.
    LastStep,
}
