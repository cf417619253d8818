//! One room a day, with the same draws for every member of a database, and one try each.

use super::stage::{self, Change};
use super::{Backend, Refusal, Result, Session, streak};
use crate::domain::{Day, Money, Turnover, tariff};
use crate::repository::runs::{self, RunKind, RunStatus};
use crate::repository::settings;
use crate::room::builtin;

/// Where a member stands with today's room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Today {
    pub(crate) day: Day,
    /// Whether there is a run to start or to resume.
    pub(crate) can_enter: bool,
    /// Still alive if yesterday's room was escaped and today's has not been lost.
    pub(crate) streak: u32,
    /// Whether entering would resume a run, for free.
    pub(crate) is_inside: bool,
    /// What the next escape pays.
    pub(crate) prize: Money,
    pub(crate) turnover: Turnover,
}

/// The date in the database's time zone.
pub(crate) fn current_day(backend: &Backend) -> Result<Day> {
    Ok(backend.database.read(settings::calendar)?.today(backend.now()).day)
}

pub(crate) fn today(session: &Session) -> Result<Today> {
    session.read(|action| {
        let calendar = settings::calendar(action.tx)?;
        let day = calendar.today(action.now).day;
        let status = runs::daily(action.tx, action.member.id, day)?.map(|row| row.status);
        let has_open_run = !runs::open(action.tx, action.member.id, RunKind::Daily)?.is_empty();
        let last = if matches!(status, None | Some(RunStatus::Open)) { day.previous() } else { day };
        let streak = streak::ending_on(action, last)?;
        let (can_enter, prize) = (status.is_none() || has_open_run, tariff::daily_prize(streak + 1));
        Ok(Today { day, can_enter, streak, is_inside: has_open_run, prize, turnover: calendar.turnover(action.now) })
    })
}

/// An earlier day's unfinished room comes first, and counts for its own day.
pub(crate) fn enter(session: &Session) -> Result<Change> {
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
        return stage::resume(session, &row);
    }
    // The rooms take turns, so that no two days in a row share one. Only the draws are secret.
    let room = &builtin::DAILY[day.0.rem_euclid(builtin::DAILY.len() as i64) as usize];
    stage::start(session, room.source, Some(day), secret.derive(&day.0.to_le_bytes()))
}
