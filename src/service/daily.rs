//! One room a day, with the same draws for every member of a database, and one try each.

use std::time::Duration;

use super::stage::{self, Change};
use super::{Backend, Refusal, Result, Session, Snapshot, cache, streak};
use crate::domain::{Day, Money, Text, Turnover, tariff};
use crate::repository::runs::{self, RunKind, RunStatus};
use crate::repository::{Tx, rooms, settings};
use crate::room::builtin::{self, Builtin};
use crate::room::{self, Tally};

/// Monday 2026-12-28, since when each weekday has a room of its own.
const FIRST_WEEK: Day = Day(20_815);

/// Where a member stands with today's room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Today {
    pub(crate) day: Day,
    /// Whether there is a run to start or to resume.
    pub(crate) can_enter: bool,
    /// Still alive if the day before `room`'s was escaped, and `room` has not been lost.
    pub(crate) streak: u32,
    /// Whether entering would resume a run, for free.
    pub(crate) is_inside: bool,
    /// What the next escape pays.
    pub(crate) prize: Money,
    pub(crate) turnover: Turnover,
    /// The room that entering leads to, which is an earlier day's while that one is unfinished.
    pub(crate) room: Cover,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Cover {
    pub(crate) day: Day,
    pub(crate) title: Text,
    pub(crate) difficulty: u8,
}

/// An escape, with nothing in it that would help someone who has yet to play.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub(crate) day: Day,
    pub(crate) difficulty: u8,
    /// In the order of the menu, which is the same for everyone.
    pub(crate) puzzles: Vec<Solved>,
    pub(crate) time: Duration,
    pub(crate) streak: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Solved {
    Clean,
    Slipped,
    /// With or without a wrong answer.
    Hinted,
}

impl Solved {
    fn of(tally: &Tally) -> Self {
        match (tally.hints, tally.wrong) {
            (0, 0) => Self::Clean,
            (0, _) => Self::Slipped,
            _ => Self::Hinted,
        }
    }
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
        let open = runs::open(action.tx, action.member.id, RunKind::Daily)?.into_iter().next();
        let is_inside = open.is_some();
        let room_day = open.and_then(|row| row.origin.day).unwrap_or(day);
        let last = if is_inside || status.is_none() { room_day.previous() } else { day };
        let streak = streak::ending_on(action, last)?;
        Ok(Today {
            day,
            can_enter: status.is_none() || is_inside,
            streak,
            is_inside,
            prize: tariff::daily_prize(streak + 1),
            turnover: calendar.turnover(action.now),
            room: cover(action.tx, room_day)?,
        })
    })
}

/// An earlier day's unfinished room comes first, and counts for its own day.
pub(crate) fn enter(session: &Session) -> Result<Change> {
    let open = session.read(|action| Ok(runs::open(action.tx, action.member.id, RunKind::Daily)?))?;
    if let Some(row) = open.first() {
        return stage::resume(session, row);
    }
    let (day, source, secret) = session.read(|action| {
        let calendar = settings::calendar(action.tx)?;
        let day = calendar.today(action.now).day;
        // One that another terminal has begun meanwhile is resumed by the start.
        if runs::daily(action.tx, action.member.id, day)?.is_some_and(|row| row.status != RunStatus::Open) {
            return Err(Refusal::DailyTried(calendar.turnover(action.now)).into());
        }
        Ok((day, source(action.tx, day)?, settings::daily_secret(action.tx)?))
    })?;
    // Only the draws are secret.
    stage::start(session, &source, Some(day), secret.derive(&day.0.to_le_bytes()))
}

/// None unless the member has escaped that day's room.
pub(crate) fn outcome(session: &Session, day: Day) -> Result<Option<Outcome>> {
    session.read(|action| {
        let row = runs::daily(action.tx, action.member.id, day)?.filter(|row| row.status == RunStatus::Finished);
        let Some(row) = row else { return Ok(None) };
        let run = Snapshot::load(session.backend(), action.tx, row)?;
        let room = run.room();
        Ok(Some(Outcome {
            day,
            difficulty: room.difficulty,
            puzzles: run.state().tallies(room).iter().filter(|tally| tally.is_solved).map(Solved::of).collect(),
            time: run.row().elapsed,
            streak: streak::ending_on(action, day)?,
        }))
    })
}

fn cover(tx: &Tx, day: Day) -> Result<Cover> {
    let (title, difficulty) = room::cover(&source(tx, day)?).ok_or_else(cache::not_a_room)?;
    Ok(Cover { day, title, difficulty })
}

/// Whoever starts first settles it, so that an upgrade in the middle of a day does not split that day's board.
fn source(tx: &Tx, day: Day) -> Result<String> {
    Ok(match runs::room_of_day(tx, day)? {
        Some(hash) => rooms::text(tx, hash)?,
        None => planned(day).source.to_owned(),
    })
}

fn planned(day: Day) -> &'static Builtin {
    if day < FIRST_WEEK {
        &builtin::EARLY_DAILY[day.0.rem_euclid(builtin::EARLY_DAILY.len() as i64) as usize]
    } else {
        &builtin::WEEK[day.weekday().num_days_from_monday() as usize]
    }
}

#[cfg(test)]
mod tests;
