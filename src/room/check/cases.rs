//! The runs that a walk tries: all of them if they are few, or else a sample.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::domain::{Dice, Seed, Turn};
use crate::room::draw::{Draw, Drawn};
use crate::room::limits;
use crate::room::number::{Number, Undefined};

const MOST_CASES: usize = 10_000;
/// A sample takes in one more of each draw's likely rolls after this many cases.
const WIDENING: usize = 50;
/// Cases in one block of neighbouring rolls.
const BLOCK: usize = 1_600;
/// Sums that one walk may do, and all of one kind in a room together.
const WALK_STEPS: usize = 1_000_000;
pub(super) const ROOM_STEPS: usize = 30 * WALK_STEPS;

pub(super) struct Cases<'a> {
    all: &'a [Draw],
    /// The draws that a case sets, in the room's order.
    draws: &'a [usize],
    varied: Vec<Varied>,
    /// None if there are too many to try.
    total: Option<usize>,
    /// How many neighbouring throws of each doubtful draw a block goes through.
    window: usize,
    seed: Seed,
}

struct Varied {
    draw: usize,
    range: RangeInclusive<i64>,
    /// Runs only look alike if what is told clearly is the same, so a sample changes that seldom.
    is_doubtful: bool,
    /// 11 and 111 are likelier to be run together than any two numbers at random.
    likely: Vec<i64>,
}

impl<'a> Cases<'a> {
    pub(super) fn new(all: &'a [Draw], draws: &'a [usize], doubtful: &BTreeSet<usize>) -> Self {
        let mut beneath = doubtful.clone();
        for draw in draws.iter().rev() {
            if beneath.contains(draw) {
                beneath.extend(all[*draw].operands());
            }
        }
        let vary = |draw: &usize| Some(Varied::new(*draw, all[*draw].throws()?, beneath.contains(draw)));
        let varied: Vec<Varied> = draws.iter().filter_map(vary).collect();
        let total = product(varied.iter().map(Varied::count), MOST_CASES);
        let fits = |window: &usize| product(sides(&varied, *window), BLOCK).is_some();
        let window = if total.is_some() { 0 } else { (2..=BLOCK).take_while(fits).last().unwrap_or(2) };
        Self { all, draws, varied, total, window, seed: Seed::from_number(0) }
    }

    pub(super) fn count(&self) -> usize {
        self.total.unwrap_or(MOST_CASES)
    }

    pub(super) fn are_all(&self) -> bool {
        self.total.is_some()
    }

    /// The cases that one walk can pay for, each paid as it is taken. `extra` is the walk's own work on one.
    pub(super) fn within<'b>(&self, budget: &'b mut usize, extra: usize) -> impl Iterator<Item = usize> + use<'b> {
        let cost = 1 + extra + self.draws.iter().map(|draw| self.all[*draw].cost()).sum::<usize>();
        (0..self.count().min(WALK_STEPS / cost)).take_while(move |_| {
            *budget = budget.saturating_sub(cost);
            *budget > 0
        })
    }

    /// Changes a run's rolls to those of this case. Fails at the first formula that has no result in it.
    pub(super) fn set(&self, case: usize, rolls: &mut [Number]) -> Result<(), (usize, Undefined)> {
        let mut put = |varied: &Varied, throw: i64| rolls[varied.draw] = self.all[varied.draw].roll_for(throw);
        if self.are_all() {
            let mut rest = case;
            for varied in &self.varied {
                put(varied, varied.range.start() + (rest % varied.count()) as i64);
                rest /= varied.count();
            }
        } else if case.is_multiple_of(2) {
            self.scatter(case / 2, put);
        } else {
            self.sweep(case / 2, put);
        }
        for draw in self.draws.iter().filter(|draw| self.all[**draw].throws().is_none()) {
            rolls[*draw] =
                Drawn { draws: self.all, rolls }.work_out(&self.all[*draw]).map_err(|cause| (*draw, cause))?;
        }
        Ok(())
    }

    fn scatter(&self, case: usize, mut put: impl FnMut(&Varied, i64)) {
        let [mut steady, mut dice] = [u32::MAX, case as u32].map(|turn| Dice::new(self.seed, Turn(turn)));
        for varied in &self.varied {
            let likely = &varied.likely[..varied.likely.len().min(2 + case / WIDENING)];
            let throw = match dice.pick(likely).filter(|_| case.is_multiple_of(2)) {
                _ if !varied.is_doubtful => steady.between(varied.range.clone()),
                Some(throw) => *throw,
                None => dice.between(varied.range.clone()),
            };
            put(varied, throw);
        }
    }

    /// Throws at random would hardly ever give one sum twice. Neighbours do, and the middle of a range has x beside -x.
    fn sweep(&self, case: usize, mut put: impl FnMut(&Varied, i64)) {
        let size = product(sides(&self.varied, self.window), BLOCK).unwrap_or(BLOCK);
        let (block, mut rest) = (case / size, case % size);
        let mut dice = Dice::new(self.seed, Turn(block as u32));
        for varied in &self.varied {
            if varied.is_doubtful {
                let side = self.window.min(varied.count());
                let spare = varied.count() - side;
                put(varied, varied.range.start() + ([spare / 2, 0, spare][block % 3] + rest % side) as i64);
                rest /= side;
            } else {
                put(varied, dice.between(varied.range.clone()));
            }
        }
    }
}

fn sides(varied: &[Varied], window: usize) -> impl Iterator<Item = usize> {
    varied.iter().filter(|varied| varied.is_doubtful).map(move |varied| varied.count().min(window))
}

fn product(mut factors: impl Iterator<Item = usize>, most: usize) -> Option<usize> {
    factors.try_fold(1_usize, |product, factor| product.checked_mul(factor).filter(|product| *product <= most))
}

impl Varied {
    fn new(draw: usize, range: RangeInclusive<i64>, is_doubtful: bool) -> Self {
        let repeats = |digit: i64| {
            std::iter::successors(Some(digit), move |number| {
                Some(number * 10 + digit).filter(|next| *next <= limits::NUMBER)
            })
        };
        let likely = (1..=9).flat_map(repeats).filter(|number| range.contains(number)).collect();
        Self { draw, range, is_doubtful, likely }
    }

    fn count(&self) -> usize {
        (self.range.end() - self.range.start()).max(0) as usize + 1
    }
}
