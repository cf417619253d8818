//! One event inside one transaction, with its clock read at that moment.

use std::sync::Arc;

use super::Obstacle;
use crate::domain::{Money, Phase, Revision, Seed, TeamId, Timestamp};
use crate::repository::gatherings::{self, Gathering};
use crate::repository::runs::{self, Origin, Owner, RunKind};
use crate::repository::seats::{self, SeatRow};
use crate::repository::teams::{self, Team};
use crate::repository::{Failure, Tx};
use crate::room::{self, Room, Stance, ThingId};
use crate::service::run::Run;
use crate::service::snapshot::Saved;
use crate::service::{Backend, Result, Snapshot, library};

pub(super) struct Venue<'a> {
    pub(super) backend: &'a Backend,
    pub(super) tx: &'a Tx<'a>,
    pub(super) gathering: Gathering,
}

/// Whose pages a change shows on, besides the host's.
#[derive(Clone, Copy)]
pub(super) enum Audience {
    Everyone,
    Team(TeamId),
    /// Nobody's, as with one more wrong answer at the same lock.
    Host,
}

impl<'a> Venue<'a> {
    pub(super) fn new(backend: &'a Backend, tx: &'a Tx<'a>, mut gathering: Gathering) -> Self {
        gathering.clock = gathering.clock.at(backend.now());
        Self { backend, tx, gathering }
    }

    pub(super) fn now(&self) -> Timestamp {
        self.gathering.clock.read_at
    }

    pub(super) fn phase(&self) -> Phase {
        self.gathering.clock.phase
    }

    pub(super) fn room(&self) -> Result<Arc<Room>> {
        Ok(library::pinned(self.backend, self.tx, Some(self.gathering.terms.room_hash))?)
    }

    /// Saves the event's row under a new revision. Every change but a move ends with this.
    pub(super) fn publish(&mut self, audience: Audience) -> Result<Revision> {
        let revision = self.publish_move(audience)?;
        gatherings::note_announcement(self.tx, revision)?;
        Ok(revision)
    }

    /// The same for a move, which is news only if it shows in the team's feed.
    pub(super) fn publish_move(&mut self, audience: Audience) -> Result<Revision> {
        let revision = gatherings::next_revision(self.tx)?;
        self.gathering.revision = revision;
        gatherings::update(self.tx, &self.gathering)?;
        match audience {
            Audience::Everyone => teams::revise_all(self.tx, self.gathering.id, revision)?,
            Audience::Team(team) => teams::revise(self.tx, team, revision)?,
            Audience::Host => {}
        }
        Ok(revision)
    }

    /// Each team has draws of its own.
    pub(super) fn found_team(&self, name: &str) -> Result<TeamId> {
        let (terms, room) = (&self.gathering.terms, self.room()?);
        let team = teams::insert(self.tx, self.gathering.id, name)?;
        let (subject, room_hash) = (terms.room.to_string(), Some(terms.room_hash));
        let origin = Origin { kind: RunKind::Team, subject, day: None, room_hash, seed: Seed::fresh() };
        Run::start_for(self.tx, Owner::Team(team), &origin, self.now(), |dice| Saved {
            money: Money::ZERO,
            room: room::State::begin(&room, dice),
            jottings: Vec::new(),
        })?;
        Ok(team)
    }

    pub(super) fn team_named(&self, name: &str) -> Result<Team> {
        Ok(teams::named(self.tx, self.gathering.id, name)?.ok_or_else(|| Obstacle::NoSuchTeam(name.to_owned()))?)
    }

    pub(super) fn seat_named(&self, name: &str) -> Result<SeatRow> {
        Ok(seats::labelled(self.tx, self.gathering.id, name)?.ok_or_else(|| Obstacle::NoSuchSeat(name.to_owned()))?)
    }

    /// What the whole team shares.
    pub(super) fn run_of(&self, team: TeamId) -> std::result::Result<Snapshot, Failure> {
        Snapshot::load(self.backend, self.tx, runs::of_team(self.tx, team)?)
    }

    /// The same, with what this seat has open.
    pub(super) fn run_as_seen_from(&self, seat: &SeatRow) -> std::result::Result<Snapshot, Failure> {
        let mut snapshot = self.run_of(team_of(seat)?)?;
        let stance = seat.stance.as_deref().map(serde_json::from_str::<Stance>).transpose();
        let stance = stance.map_err(|error| damaged(seat, &error.to_string()))?;
        snapshot.run.state.room.take_up(stance.unwrap_or_default());
        if snapshot.state().fits(snapshot.room()) {
            Ok(snapshot)
        } else {
            Err(damaged(seat, "its battle has no monster"))
        }
    }
}

/// A seat that has been taken has a team.
pub(super) fn team_of(seat: &SeatRow) -> std::result::Result<TeamId, Failure> {
    seat.team.ok_or_else(|| damaged(seat, "it has no team"))
}

fn damaged(seat: &SeatRow, cause: &str) -> Failure {
    Failure::Damaged(format!("seats, id {}: {cause}", seat.id.0))
}

pub(super) fn stored(thing: ThingId) -> u32 {
    u32::try_from(thing.0).unwrap_or(u32::MAX)
}

pub(super) fn thing_at(index: u32) -> ThingId {
    ThingId(index as usize)
}

/// For the doctor: loads every run and seat of an event as play would.
pub(in crate::service) fn require_readable(
    backend: &Backend,
    tx: &Tx,
    gathering: Gathering,
) -> std::result::Result<(), Failure> {
    let venue = Venue::new(backend, tx, gathering);
    let teams = teams::of(tx, venue.gathering.id)?;
    for team in &teams {
        venue.run_of(team.id)?;
    }
    for seat in seats::of(tx, venue.gathering.id)?.iter().filter(|seat| seat.is_taken || seat.team.is_some()) {
        if teams.iter().all(|team| Some(team.id) != seat.team) {
            return Err(damaged(seat, "its team is not in its event"));
        }
        venue.run_as_seen_from(seat)?;
    }
    Ok(())
}
