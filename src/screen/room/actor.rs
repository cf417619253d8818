//! Whose run a room's screen shows: a player's own, or their team's.

use crate::domain::RunId;
use crate::room::{self, Move, ThingId};
use crate::screen::{Context, Place, Screen};
use crate::service::gathering::Hindsight;
use crate::service::gathering::{Obstacle, Seat};
use crate::service::stage::{self, Change};
use crate::service::{Position, Result, Session, Snapshot, battle, jottings};

#[derive(Clone, Copy)]
pub(super) enum Actor<'a> {
    Alone(&'a Session),
    InTeam(&'a Seat),
}

impl<'a> Actor<'a> {
    pub(super) fn of(cx: &'a Context, screen: &Screen) -> Result<Self> {
        if screen.team.is_some() { cx.require_seat().map(Self::InTeam) } else { cx.player().map(Self::Alone) }
    }

    pub(super) fn look(self, run: RunId) -> Result<Snapshot> {
        match self {
            Self::Alone(session) => stage::look(session, run),
            Self::InTeam(seat) => Ok(seat.look(Hindsight::None)?.run),
        }
    }

    pub(super) fn play(self, seen: Position, chosen: Move) -> Result<Change> {
        match self {
            Self::Alone(session) => stage::play(session, seen, chosen),
            Self::InTeam(seat) => seat.play(seen, chosen),
        }
    }

    pub(super) fn fight(self, seen: Position, thing: ThingId) -> Result<Change> {
        match self {
            Self::Alone(session) => battle::begin(session, seen, thing),
            Self::InTeam(seat) => seat.play(seen, Move::Fight(thing)),
        }
    }

    pub(super) fn strike(self, seen: Position, blow: room::battle::Move) -> Result<Change> {
        match self {
            Self::Alone(session) => battle::strike(session, seen, blow),
            Self::InTeam(seat) => seat.play(seen, Move::Battle(blow)),
        }
    }

    pub(super) fn jot(self, run: RunId, line: &str) -> Result<()> {
        match self {
            Self::Alone(session) => jottings::add(session, run, line),
            Self::InTeam(seat) => seat.jot(line),
        }
    }

    pub(super) fn strike_out(self, run: RunId, line: &str) -> Result<()> {
        match self {
            Self::Alone(session) => jottings::strike_out(session, run, line),
            Self::InTeam(seat) => seat.strike_out(line),
        }
    }

    pub(super) fn give_up(self, seen: Position) -> Result<()> {
        match self {
            Self::Alone(session) => stage::give_up(session, seen),
            Self::InTeam(_) => Err(Obstacle::NoGivingUp.into()),
        }
    }

    /// Where an escape leads.
    pub(super) fn way_out(self, cx: &Context) -> Place {
        match self {
            Self::Alone(_) => cx.home(),
            Self::InTeam(_) => Place::Team,
        }
    }
}
