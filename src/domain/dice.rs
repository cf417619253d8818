//! Repeatable randomness. A run's dice depend on its seed and the turn and on nothing else, so
//! killing the game re-rolls nothing.

use std::ops::RangeInclusive;

use blake2::{Blake2s256, Digest};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::Turn;

/// Wide enough that a player cannot work it out from the rolls they have seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Seed(pub(crate) [u8; 32]);

impl Seed {
    /// From the operating system. Called at the edge and passed in, so rules stay repeatable.
    pub(crate) fn fresh() -> Self {
        Self(rand::random())
    }

    /// What `--seed N` means.
    pub(crate) fn from_number(number: u64) -> Self {
        Self([0; 32]).derive(&number.to_le_bytes())
    }

    /// A seed that tells nothing about this one, or about those derived for other purposes.
    pub(crate) fn derive(self, purpose: &[u8]) -> Self {
        Self(Blake2s256::new().chain_update(self.0).chain_update(purpose).finalize().into())
    }
}

/// ChaCha8, with ranges and shuffles written here because `rand` may change its own between
/// versions, which would change every saved run's future.
#[derive(Debug)]
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: Seed, turn: Turn) -> Self {
        let mut generator = ChaCha8Rng::from_seed(seed.0);
        generator.set_stream(u64::from(turn.0));
        Self(generator)
    }

    /// Uniform in `0..count`; 0 if `count` is 0.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.below_u64(count as u64) as usize
    }

    pub(crate) fn between(&mut self, range: RangeInclusive<i64>) -> i64 {
        let span = range.end().abs_diff(*range.start()).saturating_add(1);
        range.start().wrapping_add_unsigned(self.below_u64(span))
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    fn below_u64(&mut self, count: u64) -> u64 {
        let count = count.max(1);
        // Rolls past the last whole multiple would favour small results.
        let fair_limit = u64::MAX - u64::MAX % count;
        loop {
            let roll = self.0.next_u64();
            if roll < fair_limit {
                return roll % count;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Saved runs rely on these rolls. If this fails, restore the generator; do not edit the test.
    #[test]
    fn rolls_are_the_same_in_every_release() {
        let mut dice = Dice::new(Seed::from_number(7), Turn(3));
        let mut cards = [1, 2, 3, 4, 5, 6];
        dice.shuffle(&mut cards);
        assert_eq!((cards, dice.below(1000), dice.between(-50..=50)), ([4, 3, 1, 6, 5, 2], 130, -31));
    }

    #[test]
    fn ranges_reach_both_ends_and_nothing_else() {
        let mut dice = Dice::new(Seed::from_number(1), Turn(0));
        let rolls: std::collections::BTreeSet<_> = (0..200).map(|_| dice.between(-2..=2)).collect();
        assert_eq!(Vec::from_iter(rolls), [-2, -1, 0, 1, 2]);
    }
}
