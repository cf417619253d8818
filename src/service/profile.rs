//! A member's own statement and collection of grades.

use super::{Entry, Receipt, Refusal, Result, Session};
use crate::domain::Grade;
use crate::repository::{grades, ledger};

/// Ledger rows, newest first.
pub(crate) fn statement(session: &Session, skip: usize, most: usize) -> Result<Vec<Entry>> {
    session.read(|action| Ok(ledger::page(action.tx, action.member.id, skip, most)?))
}

/// Every grade that the member has ever held, in the order earned.
pub(crate) fn collection(session: &Session) -> Result<Vec<Grade>> {
    session.read(|action| Ok(grades::collection(action.tx, action.member.id)?))
}

pub(crate) fn wear_again(session: &Session, keyword: &str) -> Result<Receipt> {
    session.write(|action| {
        let held = grades::collection(action.tx, action.member.id)?;
        action.wear(held.into_iter().find(|grade| grade.keyword() == keyword).ok_or(Refusal::GradeNotHeld)?)
    })
}
