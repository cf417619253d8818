//! Entering a room, moving in it, and what an escape earns.

use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::run::Run;
use super::session::Action;
use super::{Failure, Position, Receipt, Refusal, Result, Session, gains, library, streak};
use crate::domain::{Board, Day, Mark, Money, Reason, RoomId, Seed, StandardGrade, tariff};
use crate::repository::rooms::{self, RoomHash};
use crate::repository::runs::{self, Origin, RunKind, RunRow, RunStatus};
use crate::repository::{Tx, boards, hall};
use crate::room::{self, Event, Move, Passage, Room, View};

/// What is saved for a run of a room.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Saved {
    /// What this run has won and lost so far, the fee included.
    money: Money,
    pub(super) room: room::State,
}

/// A member's run as of their last action, with the room that it is pinned to.
pub(crate) struct Visit {
    room: Rc<Room>,
    run: Run<Saved>,
}

/// What an action did, in the order in which to tell it.
#[derive(Debug, Clone, PartialEq, Eq)]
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
    pub(crate) wrong_answers: u32,
    pub(crate) hints: u32,
    pub(crate) money: Money,
    pub(crate) is_best: bool,
    pub(crate) is_first_escape: bool,
    /// Days in a row, for the daily room.
    pub(crate) streak: Option<u32>,
}

pub(crate) type Entered = (Visit, Vec<Told>);

/// Resumes the member's open run of this room for free, or takes the fee and starts one.
pub(crate) fn enter(session: &Session, id: &RoomId, seed: Seed) -> Result<Entered> {
    match session.read(|action| Ok(runs::open_of(action.tx, action.member.id, RunKind::Room, id.as_str())?))? {
        Some(row) => resume(session, row),
        None => start(session, &library::source(session.backend(), id)?, None, seed),
    }
}

/// Starts a run of any text, such as a file that its author is trying out. `day` makes it that
/// day's one try at the daily room.
pub(crate) fn start(session: &Session, source: &str, day: Option<Day>, seed: Seed) -> Result<Entered> {
    let (room, hash) = (library::load(source)?, RoomHash::of(source));
    let kind = if day.is_some() { RunKind::Daily } else { RunKind::Room };
    let origin = Origin { kind, subject: room.id.to_string(), day, room_hash: Some(hash), seed };
    let fee = tariff::ROOM_FEE.negated();
    let started = session.write(|action| {
        // Another terminal may have got in since the caller looked.
        if let Some(row) = runs::in_the_way(action.tx, action.member.id, &origin)? {
            return Ok(Err(row));
        }
        rooms::keep_text(action.tx, hash, source)?;
        let receipt = action.pay(fee, Reason::RoomFee, room.id.as_str())?;
        Ok(Ok((
            Run::start(action, &origin, |dice| Saved { money: fee, room: room::State::begin(&room, dice) })?,
            receipt,
        )))
    })?;
    match started {
        Ok((run, receipt)) => Ok((Visit { room: Rc::new(room), run }, vec![Told::Receipt(receipt)])),
        Err(row) => resume(session, row),
    }
}

pub(super) fn resume(session: &Session, row: RunRow) -> Result<Entered> {
    let mut visit = session.read(|action| Ok(Visit::load(action.tx, row)?))?;
    visit.run = session.write(|action| Run::touch(action, visit.position()))?;
    Ok((visit, vec![Told::Resumed]))
}

/// Makes a move and pays for what comes of it. If another terminal has moved first, the move is
/// refused and `visit` catches up.
pub(crate) fn play(session: &Session, visit: &mut Visit, chosen: Move) -> Result<Vec<Told>> {
    let room = Rc::clone(&visit.room);
    visit.advance(session, |action, run, dice| {
        let events = run.state.room.apply(&room, chosen, action.member.money, dice).map_err(Refusal::from)?;
        let mut told = events.into_iter().map(|event| settle(action, &run.row.origin, event)).collect::<Result<_>>()?;
        if run.state.room.is_escaped(&room) {
            escape(action, &room, run, &mut told)?;
        } else {
            run.state.money = run.state.money.saturating_add(money_moved(&told));
        }
        Ok(told)
    })
}

/// The fee stays paid, and so does every gain and loss.
pub(crate) fn give_up(session: &Session, visit: &mut Visit) -> Result<()> {
    visit.advance(session, |_, run, _| {
        run.row.status = RunStatus::GivenUp;
        Ok(())
    })
}

fn settle(action: &mut Action, origin: &Origin, event: Event) -> Result<Told> {
    Ok(Told::Receipt(match event {
        Event::Money { amount, reason, once_key: Some(key) } => gains::pay(action, origin, amount, reason, &key)?,
        Event::Money { amount, reason, once_key: None } => action.pay(amount, reason, &origin.subject)?,
        Event::Grade(grade) => action.wear(grade)?,
        _ => return Ok(Told::Story(event)),
    }))
}

/// The hall of fame, the board and any daily prize commit together with the last move.
fn escape(action: &mut Action, room: &Room, run: &mut Run<Saved>, told: &mut Vec<Told>) -> Result<()> {
    run.row.status = RunStatus::Finished;
    let day = run.row.origin.day;
    let (streak, receipts): (Option<u32>, Option<Vec<Receipt>>) =
        day.map(|day| streak::reward(action, day)).transpose()?.unzip();
    told.extend(receipts.into_iter().flatten().map(Told::Receipt));
    let is_first_escape = hall::admit(action.tx, action.member.id, action.now)?;
    if is_first_escape {
        told.push(Told::Receipt(action.wear(StandardGrade::Honorary.into())?));
    }
    run.state.money = run.state.money.saturating_add(money_moved(told));
    let (state, time) = (&run.state.room, run.row.elapsed);
    let board = day.map_or_else(|| Board::Room(room.id.clone()), Board::Daily);
    let is_best =
        boards::record(action.tx, &board, action.member.id, Mark::Escape { slips: state.slips(), time }, action.now)?;
    let (wrong_answers, hints) = (state.wrong_answers(), state.hints_taken());
    told.push(Told::Escaped(Summary {
        board,
        time,
        wrong_answers,
        hints,
        money: run.state.money,
        is_best,
        is_first_escape,
        streak,
    }));
    Ok(())
}

fn money_moved(told: &[Told]) -> Money {
    told.iter().fold(Money::ZERO, |total, told| match told {
        Told::Receipt(Receipt::Moved { amount, .. }) => total.saturating_add(*amount),
        _ => total,
    })
}

impl Visit {
    /// Fails if the state or its room cannot be read, or if they do not belong together.
    pub(super) fn load(tx: &Tx, row: RunRow) -> std::result::Result<Self, Failure> {
        Self::decode(Rc::new(library::pinned(tx, row.origin.room_hash)?), row)
    }

    /// For a caller that reads many runs of one room, and parses it once.
    pub(super) fn decode(room: Rc<Room>, row: RunRow) -> std::result::Result<Self, Failure> {
        let run: Run<Saved> = Run::decode(row)?;
        if !run.state.room.fits(&room) {
            return Err(Failure::Damaged(format!("runs, id {}: the state does not fit its room", run.row.id.0)));
        }
        Ok(Self { room, run })
    }

    pub(crate) fn room(&self) -> &Room {
        &self.room
    }

    /// None once the room has been escaped or given up.
    pub(crate) fn view(&self) -> Option<View> {
        self.state().view(&self.room).filter(|_| self.run.is_open())
    }

    pub(crate) fn arrival(&self) -> Option<Passage> {
        self.state().arrival(&self.room)
    }

    pub(crate) fn notes(&self) -> Vec<Passage> {
        self.state().notes(&self.room)
    }

    /// Holds the answers, so it stays below the screens.
    pub(super) fn state(&self) -> &room::State {
        &self.run.state.room
    }

    pub(super) fn row(&self) -> &RunRow {
        &self.run.row
    }

    fn position(&self) -> Position {
        self.run.position()
    }

    fn advance<T>(
        &mut self,
        session: &Session,
        step: impl FnOnce(&mut Action, &mut Run<Saved>, &mut crate::domain::Dice) -> Result<T>,
    ) -> Result<T> {
        let at = self.position();
        let outcome = session.write(|action| Run::advance(action, at, step));
        if let Err(super::Error::Refused(Refusal::Stale)) = outcome {
            self.run = session.read(|action| Run::latest(action, at))?;
        }
        let value: T;
        (self.run, value) = outcome?;
        Ok(value)
    }
}

#[cfg(test)]
mod tests;
