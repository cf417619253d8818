//! Everything that `room check` looks for, and in which order.

mod blame;
mod puzzles;
pub(super) mod reach;
mod twins;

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

/// Takes a text from [`file::decode`] or [`file::tidy`].
pub(crate) fn check(source: &str) -> Report {
    let (room, mut problems) = file::read(source);
    if let Some(room) = &room {
        let survey = Survey::new(&room.draws);
        problems.extend(puzzles::check(room, &survey));
        problems.extend(blame::prove(room));
        // What stands in for a faulty part would only mislead it.
        if problems.iter().all(|problem| problem.fault.is_warning()) {
            problems.extend(twins::find(room, &survey));
        }
    }
    problems.sort_by_key(|problem| problem.span.start);
    problems.dedup();
    Report { room: room.filter(|_| problems.iter().all(|problem| problem.fault.is_warning())), problems }
}

#[cfg(test)]
mod tests;
