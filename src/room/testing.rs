//! Helpers for the tests of the room rules.

use crate::domain::{Dice, Seed, Turn};

pub(crate) fn dice(seed: u64) -> Dice {
    Dice::new(Seed::from_number(seed), Turn(0))
}
