//! Entering a room, moving in it, and what an escape earns.

use std::time::Duration;

use super::run::Run;
use super::session::Action;
use super::snapshot::Saved;
use super::{Position, Receipt, Refusal, Result, Session, Snapshot, gains, library, streak};
use crate::domain::{Board, Day, Money, Reason, RoomId, RunId, Seed, StandardGrade, tariff};
use crate::repository::runs::{self, Origin, RunKind, RunRow, RunStatus};
use crate::repository::{boards, hall, rooms};
use crate::room::{self, Event, Move};

/// What an action did, in the order in which to tell it, and where it left the run.
pub(crate) struct Change {
    pub(crate) told: Vec<Told>,
    pub(crate) after: Snapshot,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "nearly all that is told is the large one")]
pub(crate) enum Told {
    Story(Event),
    Receipt(Receipt),
    Resumed,
    Escaped(Summary),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) board: Board,
    pub(crate) time: Duration,
    pub(crate) slips: u32,
    pub(crate) wrong_answers: u32,
    pub(crate) hints: u32,
    pub(crate) money: Money,
    pub(crate) is_best: bool,
    pub(crate) is_first_escape: bool,
    /// Days in a row, for the daily room.
    pub(crate) streak: Option<u32>,
}

/// The move that an event came of.
pub(super) struct Cause<'a> {
    pub(super) origin: &'a Origin,
    is_wrong_answer: bool,
}

/// Carries out what an event does to the member. None if there is nothing to tell.
pub(super) type Settle = fn(&mut Action, &Cause, Event) -> Result<Option<Told>>;

/// Resumes the member's open run of this room for free, or takes the fee and starts one.
pub(crate) fn enter(session: &Session, id: &RoomId, seed: Seed) -> Result<Change> {
    match session.read(|action| Ok(runs::open_of(action.tx, action.member.id, RunKind::Room, id.as_str())?))? {
        Some(row) => resume(session, &row),
        None => start(session, &library::source(session.backend(), id)?, None, seed),
    }
}

/// Starts a run of any text, such as a file that its author is trying out. `day` makes it that
/// day's one try at the daily room.
pub(crate) fn start(session: &Session, source: &str, day: Option<Day>, seed: Seed) -> Result<Change> {
    let (hash, room) = session.backend().rooms.parse(source)?;
    let kind = if day.is_some() { RunKind::Daily } else { RunKind::Room };
    let origin = Origin { kind, subject: room.id.to_string(), day, room_hash: Some(hash), seed };
    let fee = tariff::ROOM_FEE.negated();
    session.write(|action| {
        // Another terminal may have got in since the caller looked.
        if let Some(row) = runs::in_the_way(action.tx, action.member.id, &origin)? {
            return come_back(session, action, row.id);
        }
        rooms::keep_text(action.tx, hash, source)?;
        let receipt = action.pay(fee, Reason::RoomFee, room.id.as_str())?;
        let set_up = |dice: &mut _| Saved { money: fee, room: room::State::begin(&room, dice), jottings: Vec::new() };
        let run = Run::start(action, &origin, set_up)?;
        Ok(Change { told: vec![Told::Receipt(receipt)], after: Snapshot { room, run } })
    })
}

pub(super) fn resume(session: &Session, row: &RunRow) -> Result<Change> {
    // Looking first parses the room, which is too slow to do under the write lock.
    look(session, row.id)?;
    session.write(|action| come_back(session, action, row.id))
}

/// Marks the run as the one that its member is in now. It stays on the same turn.
fn come_back(session: &Session, action: &Action, run: RunId) -> Result<Change> {
    let mut after = load(session, action, run)?;
    if after.run.is_open() {
        after.run.pass_time(action.now);
        after.run.save(action.tx)?;
    }
    Ok(Change { told: vec![Told::Resumed], after })
}

/// One of the member's own runs, open or not.
pub(crate) fn look(session: &Session, run: RunId) -> Result<Snapshot> {
    session.read(|action| load(session, action, run))
}

/// Makes a move and pays for what comes of it. It is refused if the run has moved on since `seen`.
pub(crate) fn play(session: &Session, seen: Position, chosen: Move) -> Result<Change> {
    make(session, seen, chosen, settle)
}

/// The fee stays paid, and so does every gain and loss.
pub(crate) fn give_up(session: &Session, seen: Position) -> Result<()> {
    session.write(|action| load(session, action, seen.run)?.run.give_up(action, seen))
}

pub(super) fn load(session: &Session, action: &Action, run: RunId) -> Result<Snapshot> {
    let row = runs::by_id(action.tx, action.member.id, run)?.filter(|row| row.origin.room_hash.is_some());
    Ok(Snapshot::load(session.backend(), action.tx, row.ok_or(Refusal::NoSuchRun)?)?)
}

pub(super) fn make(session: &Session, seen: Position, chosen: Move, settle: Settle) -> Result<Change> {
    session.write(|action| {
        let mut after = load(session, action, seen.run)?;
        let mut dice = after.run.next_turn(seen, action.now)?;
        let (room, state) = (&*after.room, &mut after.run.state.room);
        let wrong_before = state.wrong_answers();
        let events = state.apply(room, chosen, action.member.money, &mut dice).map_err(Refusal::from)?;
        let cause = Cause { origin: &after.run.row.origin, is_wrong_answer: state.wrong_answers() > wrong_before };
        let mut told = Vec::new();
        for event in events {
            told.extend(settle(action, &cause, event)?);
        }
        after.run.state.money = after.run.state.money.saturating_add(money_moved(&told));
        if after.state().is_escaped(&after.room) {
            told.extend(escape(action, &mut after)?);
        }
        after.run.save(action.tx)?;
        Ok(Change { told, after })
    })
}

pub(super) fn settle(action: &mut Action, cause: &Cause, event: Event) -> Result<Option<Told>> {
    let subject = &cause.origin.subject;
    let receipt = match event {
        Event::Money { amount, reason, once_key: Some(key) } => {
            Some(gains::pay(action, cause.origin, amount, reason, &key)?)
        }
        Event::Money { amount, reason, once_key: None } => Some(action.pay(amount, reason, subject)?),
        Event::Grade(grade) if cause.is_wrong_answer => action.brand(grade)?,
        Event::Grade(grade) => action.wear(grade)?,
        _ => return Ok(Some(Told::Story(event))),
    };
    Ok(receipt.map(Told::Receipt))
}

/// The hall of fame, the board and any daily prize commit together with the last move.
fn escape(action: &mut Action, after: &mut Snapshot) -> Result<Vec<Told>> {
    after.run.row.status = RunStatus::Finished;
    let (streak, receipts) = after.row().origin.day.map(|day| streak::reward(action, day)).transpose()?.unzip();
    let mut told: Vec<Told> = receipts.into_iter().flatten().map(Told::Receipt).collect();
    let is_first_escape = hall::admit(action.tx, action.member.id, action.now)?;
    if is_first_escape {
        told.extend(action.confer(StandardGrade::Honorary.into())?.map(Told::Receipt));
    }
    after.run.state.money = after.run.state.money.saturating_add(money_moved(&told));
    let (board, mark) = after.result();
    told.push(Told::Escaped(Summary {
        is_best: boards::record(action.tx, &board, action.member.id, mark, action.now)?,
        board,
        time: after.row().elapsed,
        slips: after.state().slips(),
        wrong_answers: after.state().wrong_answers(),
        hints: after.state().hints_taken(),
        money: after.run.state.money,
        is_first_escape,
        streak,
    }));
    Ok(told)
}

fn money_moved(told: &[Told]) -> Money {
    told.iter().fold(Money::ZERO, |total, told| match told {
        Told::Receipt(Receipt::Moved { amount, .. }) => total.saturating_add(*amount),
        _ => total,
    })
}

#[cfg(test)]
mod tests;
