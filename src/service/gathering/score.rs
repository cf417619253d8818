//! The marking rule, and the order of teams.

use std::cmp::Reverse;
use std::time::Duration;

use crate::domain::Clock;
use crate::room::{PuzzleName, Tally};
use crate::service::Snapshot;

const FULL_POINTS: u32 = 100;
pub(crate) const WRONG_COST: u32 = 10;
pub(crate) const HINT_COST: u32 = 20;
/// A solved puzzle is always worth more than one left alone.
pub(crate) const LEAST_POINTS: u32 = 40;

/// How a team has done. It holds no answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) is_escaped: bool,
    pub(crate) solved: usize,
    pub(crate) puzzles: usize,
    pub(crate) wrong_answers: u32,
    pub(crate) hints: u32,
    /// On the event's clock: at the escape, or else now.
    pub(crate) time: Duration,
    /// From 0 to 100: the mean of the points for the puzzles that the way out needs.
    pub(crate) mark: u32,
    /// One for each of the room's puzzles, in its order.
    pub(crate) tallies: Vec<Tally>,
}

impl Score {
    pub(super) fn of(run: &Snapshot, puzzles: &[PuzzleName], clock: &Clock) -> Self {
        let (state, is_escaped) = (run.state(), run.is_escaped());
        let tallies = state.tallies(run.room());
        let needed: Vec<u32> = tallies
            .iter()
            .zip(puzzles)
            .filter(|(_, puzzle)| puzzle.is_needed)
            .map(|(tally, _)| points(tally))
            .collect();
        let mark = match needed.len() as u32 {
            0 => FULL_POINTS * u32::from(is_escaped),
            count => (needed.iter().sum::<u32>() + count / 2) / count,
        };
        Self {
            is_escaped,
            solved: tallies.iter().filter(|tally| tally.is_solved).count(),
            puzzles: tallies.len(),
            wrong_answers: state.wrong_answers(),
            hints: state.hints_taken(),
            time: if is_escaped { run.row().elapsed } else { clock.used },
            mark,
            tallies,
        }
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = u32> {
        self.tallies.iter().map(points)
    }

    /// Lower is better: those who are out by their time, then the rest by puzzles solved, then by slips.
    pub(super) fn order(&self) -> impl Ord + use<> {
        let slips = self.wrong_answers.saturating_add(self.hints);
        (!self.is_escaped, self.is_escaped.then_some(self.time), Reverse(self.solved), slips)
    }
}

fn points(tally: &Tally) -> u32 {
    let lost = tally.wrong.saturating_mul(WRONG_COST).saturating_add(tally.hints.saturating_mul(HINT_COST));
    if tally.is_solved { FULL_POINTS.saturating_sub(lost).max(LEAST_POINTS) } else { 0 }
}
