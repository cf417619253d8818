//! One room a day, with the same draws for every member of a database, and one try each.

use super::stage::{self, Entered};
use super::{Backend, Refusal, Result, Session, streak};
use crate::domain::Day;
use crate::repository::runs::{self, RunKind, RunStatus};
use crate::repository::settings;
use crate::room::builtin;

/// Where a member stands with today's room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Today {
    pub(crate) day: Day,
    /// Whether there is a run to start or to resume.
    pub(crate) can_enter: bool,
    /// Still alive if yesterday's room was escaped and today's has not been lost.
    pub(crate) streak: u32,
}

/// The date in the database's time zone.
pub(crate) fn current_day(backend: &Backend) -> Result<Day> {
    Ok(backend.database.read(settings::calendar)?.today(backend.now()).day)
}

pub(crate) fn today(session: &Session) -> Result<Today> {
    session.read(|action| {
        let day = settings::calendar(action.tx)?.today(action.now).day;
        let status = runs::daily(action.tx, action.member.id, day)?.map(|row| row.status);
        let has_open_run = !runs::open(action.tx, action.member.id, RunKind::Daily)?.is_empty();
        let last = if matches!(status, None | Some(RunStatus::Open)) { day.previous() } else { day };
        Ok(Today { day, can_enter: status.is_none() || has_open_run, streak: streak::ending_on(action, last)? })
    })
}

/// An earlier day's unfinished room comes first, and counts for its own day.
pub(crate) fn enter(session: &Session) -> Result<Entered> {
    let (day, open, secret) = session.read(|action| {
        let calendar = settings::calendar(action.tx)?;
        let day = calendar.today(action.now).day;
        let open = runs::open(action.tx, action.member.id, RunKind::Daily)?.into_iter().next();
        if open.is_none() && runs::daily(action.tx, action.member.id, day)?.is_some() {
            return Err(Refusal::DailyTried(calendar.turnover(action.now)).into());
        }
        Ok((day, open, settings::daily_secret(action.tx)?))
    })?;
    if let Some(row) = open {
        return stage::resume(session, row);
    }
    // The rooms take turns, so that no two days in a row share one. Only the draws are secret.
    let room = &builtin::DAILY[day.0.rem_euclid(builtin::DAILY.len() as i64) as usize];
    stage::start(session, room.source, Some(day), secret.derive(&day.0.to_le_bytes()))
}
