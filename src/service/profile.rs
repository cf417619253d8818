//! A member's own statement and collection of grades.

use super::{Entry, Receipt, Refusal, Result, Session, library};
use crate::domain::{Grade, StandardGrade, Text};
use crate::repository::{grades, ledger};

/// A grade that can still be earned.
pub(crate) enum Goal {
    Standard(StandardGrade),
    InRoom { grade: Grade, room: Text, how: Text },
}

/// Ledger rows, newest first.
pub(crate) fn statement(session: &Session, skip: usize, most: usize) -> Result<Vec<Entry>> {
    session.read(|action| Ok(ledger::page(action.tx, action.member.id, skip, most)?))
}

/// Every grade that the member has ever held, in the order earned.
pub(crate) fn collection(session: &Session) -> Result<Vec<Grade>> {
    session.read(|action| Ok(grades::collection(action.tx, action.member.id)?))
}

pub(crate) fn wear_again(session: &Session, keyword: &str) -> Result<Option<Receipt>> {
    session.write(|action| {
        let held = grades::collection(action.tx, action.member.id)?;
        action.wear(held.into_iter().find(|grade| grade.keyword() == keyword).ok_or(Refusal::GradeNotHeld)?)
    })
}

/// The game's own grades and then the story's, less those in `held`. A grade whose room gives no `how` stays secret.
pub(crate) fn goals(session: &Session, held: &[Grade]) -> Result<Vec<Goal>> {
    let is_wanted = |keyword: &str| held.iter().all(|grade| grade.keyword() != keyword);
    let standard = StandardGrade::ALL.iter().filter(|grade| is_wanted(grade.keyword()));
    let mut goals: Vec<Goal> = standard.copied().map(Goal::Standard).collect();
    for room in library::campaign(session.backend())? {
        for offered in room.grades.iter().filter(|offered| is_wanted(offered.grade.keyword())) {
            let goal = |how| Goal::InRoom { grade: offered.grade.clone(), room: room.title.clone(), how };
            goals.extend(offered.how.clone().map(goal));
        }
    }
    Ok(goals)
}
