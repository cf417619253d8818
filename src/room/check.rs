//! Everything that `room check` looks for, and in which order.

mod arithmetic;
mod blame;
mod cases;
pub(super) mod deduce;
mod openers;
mod puzzles;
pub(super) mod reach;
mod twins;

use self::deduce::Deducer;
use super::draw::Survey;
use super::file;
use super::model::Room;
use super::problem::Problem;

pub(crate) struct Report {
    /// None if there is any error.
    pub(crate) room: Option<Room>,
    /// In the order of the file.
    pub(crate) problems: Vec<Problem>,
}

/// Problems point into the text as [`file::tidy`] leaves it.
pub(crate) fn check(source: &str) -> Report {
    let (room, mut problems) = file::read(&file::tidy(source));
    if let Some(room) = &room {
        let survey = Survey::new(&room.draws);
        problems.extend(puzzles::check(room, &survey));
        if problems.iter().all(|problem| problem.fault.is_warning()) {
            problems.extend(arithmetic::check(room));
        }
        let mut deducer = Deducer::new(room);
        problems.extend(blame::prove(room, &mut deducer));
        // What stands in for a faulty part would only mislead it.
        if problems.iter().all(|problem| problem.fault.is_warning()) {
            problems.extend(twins::find(room, &survey, &deducer));
        }
    }
    problems.sort_by_key(|problem| problem.span.start);
    problems.dedup();
    Report { room: room.filter(|_| problems.iter().all(|problem| problem.fault.is_warning())), problems }
}

#[cfg(test)]
mod tests;
