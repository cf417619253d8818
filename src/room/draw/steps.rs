//! A range of numbers in even steps, less a few.

use crate::room::formula::Extent;
use crate::room::limits;
use crate::room::number::Number;

#[derive(Debug)]
pub(in crate::room) struct Steps {
    from: Number,
    step: Number,
    /// The places in the whole range of those left out, in order.
    skipped: Vec<i64>,
    count: i64,
    has_zero: bool,
}

impl Steps {
    /// None if it holds no number or too many, or if one of them could not be worked out.
    pub(in crate::room) fn new(from: Number, to: Number, step: Number, except: &[Number]) -> Option<Self> {
        let steps_to = |number: Number| number.minus(from).and_then(|distance| distance.over(step)).ok();
        let last = steps_to(to)?.floor().whole().filter(|last| step > Number::ZERO && *last <= 2 * limits::NUMBER)?;
        let place = |number: &Number| steps_to(*number)?.whole().filter(|place| (0..=last).contains(place));
        let mut skipped: Vec<i64> = except.iter().filter_map(place).collect();
        skipped.sort_unstable();
        skipped.dedup();
        let has_zero = place(&Number::ZERO).is_some_and(|place| !skipped.contains(&place));
        let steps = Self { from, step, count: (last + 1).checked_sub(skipped.len() as i64)?, skipped, has_zero };
        (steps.count > 0 && Extent::of_range(from, to, step, has_zero).can_be_added()).then_some(steps)
    }

    pub(in crate::room) fn count(&self) -> i64 {
        self.count
    }

    /// Of [`Steps::nth`], roughly in sums.
    pub(super) fn cost(&self) -> usize {
        1 + self.skipped.len() / 16
    }

    pub(in crate::room) fn nth(&self, index: i64) -> Number {
        let place = self.skipped.iter().fold(index, |place, skipped| place + i64::from(*skipped <= place));
        self.step.times(place.into()).and_then(|distance| self.from.plus(distance)).unwrap_or(self.from)
    }

    pub(in crate::room) fn extent(&self) -> Extent {
        Extent::of_range(self.nth(0), self.nth(self.count - 1), self.step, self.has_zero)
    }

    /// The least and the most, if all are whole and none is negative.
    pub(in crate::room) fn counting_numbers(&self) -> Option<(i64, i64)> {
        self.step.whole()?;
        self.nth(0).whole().filter(|least| *least >= 0).zip(self.nth(self.count - 1).whole())
    }
}
