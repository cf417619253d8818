//! A player's hold on their seat, and the passes that move it.

use super::venue::{Audience, Venue, team_of};
use super::{Obstacle, code};
use crate::domain::{MemberId, Phase, Revision, SeatId, Secret, TeamId, Timestamp};
use crate::repository::seats::{self, SeatRow};
use crate::repository::{Tx, gatherings, members, teams};
use crate::service::{Backend, Result};

/// Says who is acting, and nothing about them: every action reads the seat afresh.
#[derive(Clone)]
pub(crate) struct Seat {
    backend: Backend,
    pub(super) id: SeatId,
    secret: Secret,
}

/// Typed in place of an event's code, it gives the seat to that device. It works once, and a new one ends it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Pass {
    pub(crate) code: String,
    pub(crate) minutes: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PassKind {
    /// For a device that is at hand.
    Move,
    /// For a terminal, which has nowhere to keep a secret: long enough for a double lesson.
    Return,
}

impl Seat {
    /// Refused with [`Obstacle::SeatEnded`] if the secret opens no seat.
    pub(crate) fn resume(backend: &Backend, secret: Secret) -> Result<Self> {
        let id = backend.database.read(|tx| opened_by(tx, secret))?.id;
        Ok(Self { backend: backend.clone(), id, secret })
    }

    /// To be kept by the player's device. Only its hash is stored.
    pub(crate) fn secret(&self) -> Secret {
        self.secret
    }

    pub(crate) fn phase(&self) -> Result<Phase> {
        self.read(|venue, _| Ok(venue.phase()))
    }

    /// The team of the seat that the secret opens, and its latest change.
    pub(crate) fn standing(backend: &Backend, secret: Secret) -> Result<(TeamId, Revision)> {
        backend.database.read(|tx| {
            let team = team_of(&opened_by(tx, secret)?)?;
            Ok((team, teams::revision(tx, team)?))
        })
    }

    pub(crate) fn pass(&self, kind: PassKind) -> Result<Pass> {
        self.write(|venue, seat| venue.issue_pass(seat.id, kind))
    }

    pub(super) fn row(&self, tx: &Tx) -> Result<SeatRow> {
        opened_by(tx, self.secret)
    }

    pub(super) fn read<T>(&self, work: impl FnOnce(&Venue, &SeatRow) -> Result<T>) -> Result<T> {
        self.backend.database.read(|tx| {
            let seat = self.row(tx)?;
            work(&Venue::new(&self.backend, tx, gatherings::by_id(tx, seat.gathering)?), &seat)
        })
    }

    /// Runs `work` only if the clock is running at that moment of the transaction.
    pub(super) fn write_in_time<T>(&self, work: impl FnOnce(&mut Venue, &SeatRow) -> Result<T>) -> Result<T> {
        let outcome = self.write(|venue, seat| match venue.phase() {
            Phase::Running => work(venue, seat).map(Ok),
            phase => {
                // Committed, so that setting the machine's clock back cannot open the room again.
                if phase == Phase::TimeUp && gatherings::by_id(venue.tx, seat.gathering)?.clock.phase != phase {
                    venue.publish(Audience::Everyone)?;
                }
                Ok(Err(Obstacle::Clock(phase)))
            }
        });
        Ok(outcome??)
    }

    pub(super) fn write<T>(&self, work: impl FnOnce(&mut Venue, &SeatRow) -> Result<T>) -> Result<T> {
        self.backend.database.write(|tx| {
            let seat = self.row(tx)?;
            work(&mut Venue::new(&self.backend, tx, gatherings::by_id(tx, seat.gathering)?), &seat)
        })
    }
}

/// A suspended member is kept out of their seat too.
fn opened_by(tx: &Tx, secret: Secret) -> Result<SeatRow> {
    let seat = seats::by_secret(tx, secret.hashed())?.ok_or(Obstacle::SeatEnded)?;
    let member = seat.member.map(|member| members::by_id(tx, member)).transpose()?.flatten();
    if member.is_some_and(|member| member.suspended) { Err(Obstacle::SeatEnded.into()) } else { Ok(seat) }
}

impl Venue<'_> {
    /// Whichever device had the seat loses it.
    pub(super) fn hand_over(&mut self, seat: &SeatRow, member: Option<MemberId>) -> Result<Seat> {
        let secret = Secret::fresh();
        seats::take(self.tx, seat.id, secret.hashed(), member, self.now())?;
        self.publish(Audience::Team(team_of(seat)?))?;
        Ok(Seat { backend: self.backend.clone(), id: seat.id, secret })
    }

    pub(super) fn issue_pass(&self, seat: SeatId, kind: PassKind) -> Result<Pass> {
        let minutes = match kind {
            PassKind::Move => 10,
            PassKind::Return => 180,
        };
        let (code, until) = (code::fresh_pass(), Timestamp(self.now().0.saturating_add(i64::from(minutes) * 60_000)));
        seats::set_pass(self.tx, seat, code::hashed(&code), until)?;
        Ok(Pass { code, minutes })
    }
}
