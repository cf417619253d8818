//! Playing in the arcade. Members and guests go through the same functions; only a member's
//! games have stakes.

mod mode;
#[cfg(test)]
mod simulation;
mod stakes;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use self::mode::Mode;
pub(super) use self::stakes::Finished;
pub(crate) use self::stakes::{Settlement, versus_prize};
use super::run::Run;
use super::session::Action;
use super::{Position, Receipt, Refusal, Result, Session};
use crate::domain::{Money, Reason, RunId, Seed, Turnover};
use crate::games::{Event, Move, Setup, State, View};
use crate::repository::runs::{self, Origin, RunKind, RunStatus};
use crate::repository::settings;

/// A game as it stands after an action, and what that action did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) position: Position,
    pub(crate) mode: Mode,
    pub(crate) view: View,
    pub(crate) events: Vec<Event>,
    pub(crate) receipts: Vec<Receipt>,
    /// Set by the move that ends a member's ranked game.
    pub(crate) settlement: Option<Settlement>,
    /// Whether a fee was paid, so that a prize can be won.
    pub(crate) is_paid: bool,
    /// False once the game has been finished or given up.
    pub(crate) is_open: bool,
}

/// What a member finds on walking in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Lobby {
    pub(crate) saved: Vec<Mode>,
    /// What can still be won today.
    pub(crate) prizes_left: Money,
    pub(crate) turnover: Turnover,
}

/// What choosing a game would cost a member now.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Terms {
    Resume,
    Fee(Money),
    Free,
}

impl Lobby {
    pub(crate) fn terms(&self, mode: Mode) -> Terms {
        if self.saved.contains(&mode) {
            return Terms::Resume;
        }
        mode.fee(self.prizes_left).map_or(Terms::Free, |(_, fee)| Terms::Fee(fee))
    }
}

/// What is saved.
#[derive(Serialize, Deserialize)]
pub(super) struct Ticket {
    is_paid: bool,
    game: State,
}

pub(crate) fn lobby(session: &Session) -> Result<Lobby> {
    session.read(|action| {
        let open = runs::open(action.tx, action.member.id, RunKind::Arcade)?;
        let saved: Vec<Mode> = open.iter().filter_map(|row| Mode::from_keyword(&row.origin.subject)).collect();
        let turnover = settings::calendar(action.tx)?.turnover(action.now);
        Ok(Lobby { saved, prizes_left: stakes::prizes_left(action)?, turnover })
    })
}

/// The unfinished game of this mode, if there is one.
pub(crate) fn resume(session: &Session, mode: Mode) -> Result<Option<Step>> {
    session.read(|action| Ok(saved(action, mode)?.as_ref().map(step)))
}

/// Takes the fee and sets the game up. If one of this mode is unfinished, resumes that instead.
pub(crate) fn start(session: &Session, setup: Setup, seed: Seed) -> Result<Step> {
    let mode = Mode::of(&setup);
    session.write(|action| {
        if let Some(run) = saved(action, mode)? {
            return Ok(step(&run));
        }
        let mut receipts = Vec::new();
        if !session.is_guest()
            && let Some((board, fee)) = mode.fee(stakes::prizes_left(action)?)
        {
            receipts.push(action.pay(fee.negated(), Reason::ArcadeFee, board.keyword())?);
        }
        let subject = mode.keyword().to_owned();
        let origin = Origin { kind: RunKind::Arcade, subject, day: None, room_hash: None, seed };
        let is_paid = !receipts.is_empty();
        let run = Run::start(action, &origin, |dice| Ticket { is_paid, game: State::new(setup, dice) })?;
        Ok(Step { receipts, ..step(&run) })
    })
}

/// The move that ends a game also pays its prize, and enters its board and feat.
pub(crate) fn play(session: &Session, seen: Position, chosen: Move) -> Result<Step> {
    session.write(|action| {
        let mut run = load(action, seen.run)?;
        let mut dice = run.next_turn(seen, action.now)?;
        let events = run.state.game.apply(chosen, &mut dice).map_err(Refusal::from)?;
        let mut receipts = Vec::new();
        if run.state.game.view().outcome().is_some() {
            run.row.status = RunStatus::Finished;
        }
        let finished = Finished::of(&run).filter(|_| !session.is_guest());
        let settlement = finished.map(|game| stakes::settle(action, &game, &mut receipts)).transpose()?;
        run.save(action.tx)?;
        Ok(Step { events, receipts, settlement, ..step(&run) })
    })
}

/// Counts as lost: the fee stays paid, and nothing is won or ranked.
pub(crate) fn give_up(session: &Session, seen: Position) -> Result<()> {
    session.write(|action| load(action, seen.run)?.give_up(action, seen))
}

/// One of the member's own games, open or not.
pub(crate) fn look(session: &Session, run: RunId) -> Result<Step> {
    session.read(|action| Ok(step(&load(action, run)?)))
}

fn load(action: &Action, run: RunId) -> Result<Run<Ticket>> {
    let row = runs::by_id(action.tx, action.member.id, run)?.filter(|row| row.origin.kind == RunKind::Arcade);
    Ok(Run::decode(row.ok_or(Refusal::NoSuchRun)?)?)
}

fn saved(action: &Action, mode: Mode) -> Result<Option<Run<Ticket>>> {
    let open = runs::open_of(action.tx, action.member.id, RunKind::Arcade, mode.keyword())?;
    Ok(open.map(Run::decode).transpose()?)
}

fn step(run: &Run<Ticket>) -> Step {
    Step {
        position: run.position(),
        mode: Mode::from_keyword(&run.row.origin.subject).unwrap_or(Mode::Derby),
        view: run.state.game.view(),
        events: Vec::new(),
        receipts: Vec::new(),
        settlement: None,
        is_paid: run.state.is_paid,
        is_open: run.is_open(),
    }
}
