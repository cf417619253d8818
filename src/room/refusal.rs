//! Why a move in a room was not made.

use thiserror::Error;

use crate::games;

/// A move that changes nothing and costs nothing.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Refusal {
    #[error("that move is not open now")]
    NotNow,
    #[error("the answer should be {0:?}")]
    Malformed(Form),
    #[error(transparent)]
    Game(#[from] games::Refusal),
}

/// The shape that an answer must have. Any other is a typo, not a slip.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Digits(usize),
    DistinctDigits(usize),
    Word,
    Anything,
    /// Each of this many numbers, once.
    Ordering(usize),
    /// Some of this many numbers.
    Switches(usize),
}
