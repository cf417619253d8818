//! The runs that a walk tries: all of them if they are few, or else a sample.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::domain::{Dice, Seed, Turn};
use crate::room::draw::{Draw, Drawn};
use crate::room::limits;

const MOST_CASES: usize = 10_000;
/// A sample takes in one more of each draw's likely rolls after this many cases.
const WIDENING: usize = 100;

pub(super) struct Cases<'a> {
    all: &'a [Draw],
    /// The draws that a case sets, in the room's order.
    draws: &'a [usize],
    varied: Vec<Varied>,
    /// None if there are too many to try.
    total: Option<usize>,
    seed: Seed,
}

struct Varied {
    draw: usize,
    range: RangeInclusive<i64>,
    /// 11 and 111 are likelier to be run together than any two numbers at random.
    likely: Vec<i64>,
}

impl<'a> Cases<'a> {
    pub(super) fn new(all: &'a [Draw], draws: &'a [usize], doubtful: &BTreeSet<usize>) -> Self {
        let mut varied: Vec<Varied> =
            draws.iter().filter_map(|draw| Some(Varied::new(*draw, all[*draw].rolls()?))).collect();
        let total = varied
            .iter()
            .try_fold(1_usize, |total, varied| total.checked_mul(varied.count()).filter(|total| *total <= MOST_CASES));
        if total.is_none() {
            // Runs only look alike if what is told clearly is the same, so a sample leaves that be.
            let mut beneath = doubtful.clone();
            for draw in draws.iter().rev() {
                if beneath.contains(draw) {
                    beneath.extend(all[*draw].operands());
                }
            }
            varied.retain(|varied| beneath.contains(&varied.draw));
        }
        Self { all, draws, varied, total, seed: Seed::from_number(0) }
    }

    pub(super) fn count(&self) -> usize {
        self.total.unwrap_or(MOST_CASES)
    }

    pub(super) fn are_all(&self) -> bool {
        self.total.is_some()
    }

    /// Changes a run's rolls to those of this case.
    pub(super) fn set(&self, case: usize, rolls: &mut [i64]) {
        let (mut rest, mut dice) = (case, Dice::new(self.seed, Turn(case as u32)));
        for varied in &self.varied {
            let likely = &varied.likely[..varied.likely.len().min(2 + case / WIDENING)];
            rolls[varied.draw] = if self.are_all() {
                varied.range.start() + (rest % varied.count()) as i64
            } else if let Some(roll) = dice.pick(likely).filter(|_| case.is_multiple_of(2)) {
                *roll
            } else {
                dice.between(varied.range.clone())
            };
            rest /= varied.count();
        }
        for draw in self.draws.iter().filter(|draw| self.all[**draw].rolls().is_none()) {
            rolls[*draw] = Drawn { draws: self.all, rolls }.work_out(&self.all[*draw]);
        }
    }
}

impl Varied {
    fn new(draw: usize, range: RangeInclusive<i64>) -> Self {
        let repeats = |digit: i64| {
            std::iter::successors(Some(digit), move |number| {
                Some(number * 10 + digit).filter(|next| *next <= limits::NUMBER)
            })
        };
        let likely = (1..=9).flat_map(repeats).filter(|number| range.contains(number)).collect();
        Self { draw, range, likely }
    }

    fn count(&self) -> usize {
        (self.range.end() - self.range.start()).max(0) as usize + 1
    }
}
