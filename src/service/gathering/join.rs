//! Coming into an event by its code, or back to a seat by a pass.

use super::venue::Venue;
use super::{Obstacle, Seat, code};
use crate::domain::Text;
use crate::repository::seats::{self, SeatRow};
use crate::repository::{Tx, gatherings};
use crate::service::{Backend, Member, Result, Session};

/// Who is at the door.
#[derive(Clone, Copy)]
pub(crate) struct Visitor<'a> {
    pub(crate) backend: &'a Backend,
    pub(crate) member: Option<&'a Session>,
    /// One that they hold already, perhaps in another event.
    pub(crate) seat: Option<&'a Seat>,
}

/// What there is still to ask of a visitor whose code is right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Door {
    pub(crate) code: String,
    pub(crate) title: Text,
    /// None if no name is needed. Otherwise those on the roster that are free, if there is a roster.
    pub(crate) names: Option<Vec<String>>,
    /// None if no team is needed. Otherwise those that have room.
    pub(crate) teams: Option<Vec<String>>,
}

/// A visitor's standing at one event.
struct Arrival<'a> {
    venue: Venue<'a>,
    member: Option<Member>,
    own_seat: Option<SeatRow>,
}

impl Visitor<'_> {
    pub(crate) fn knock(&self, typed: &str) -> Result<Door> {
        let code = code::canonical(typed);
        let look_up = || self.backend.database.read(|tx| self.arrive(tx, &code)?.door(&code));
        self.backend.gate.admit(self.backend.now(), look_up)
    }

    /// A name or a team that the door does not ask for is ignored.
    pub(crate) fn join(&self, typed: &str, name: Option<&str>, team: Option<&str>) -> Result<Seat> {
        // A wrong code never takes the write lock.
        let code = self.knock(typed)?.code;
        self.backend.database.write(|tx| {
            let mut arrival = self.arrive(tx, &code)?;
            if let Some(own) = &arrival.own_seat {
                return match self.seat.filter(|held| held.id == own.id && held.row(tx).is_ok()) {
                    Some(held) => Ok(held.clone()),
                    None => arrival.venue.hand_over(own, None),
                };
            }
            let seat = arrival.venue.place(arrival.claim(name.unwrap_or_default())?, team)?;
            arrival.venue.hand_over(&seat, arrival.member.map(|member| member.id))
        })
    }

    fn arrive<'a>(&'a self, tx: &'a Tx<'a>, code: &str) -> Result<Arrival<'a>> {
        let member = self.member.map(|session| session.action(tx)).transpose()?.map(|action| action.member);
        if let Some(seat) = seats::by_pass(tx, code::hashed(code), self.backend.now())? {
            let venue = Venue::new(self.backend, tx, gatherings::by_id(tx, seat.gathering)?);
            return Ok(Arrival { venue, member, own_seat: Some(seat) });
        }
        let gathering = gatherings::by_code(tx, code)?.ok_or(Obstacle::WrongCode)?;
        let of_member = member.as_ref().map(|member| seats::of_member(tx, gathering.id, member.id)).transpose()?;
        let held = || self.seat.and_then(|seat| seat.row(tx).ok()).filter(|seat| seat.gathering == gathering.id);
        let own_seat = of_member.flatten().or_else(held);
        Ok(Arrival { venue: Venue::new(self.backend, tx, gathering), member, own_seat })
    }
}

impl Arrival<'_> {
    fn door(&self, code: &str) -> Result<Door> {
        let venue = &self.venue;
        let mut door = Door { code: code.to_owned(), title: venue.room()?.title.clone(), names: None, teams: None };
        if self.own_seat.is_some() {
            return Ok(door);
        }
        let mut free = seats::of(venue.tx, venue.gathering.id)?;
        free.retain(|seat| !seat.is_taken && self.bar_to(Some(seat)).is_none());
        if let Some(obstacle) = self.bar_to(None).filter(|_| free.is_empty()) {
            return Err(obstacle.into());
        }
        if self.own_name()?.is_none() {
            let listed = free.into_iter().filter(|_| venue.gathering.terms.has_roster);
            door.names = Some(listed.map(|seat| seat.label).collect());
        }
        if venue.gathering.lets_players_choose() {
            door.teams = Some(venue.open_teams()?.into_iter().map(|team| team.name).collect());
        }
        Ok(door)
    }

    /// A member goes by their ID, unless a roster knows them by another name.
    fn own_name(&self) -> Result<Option<String>> {
        let (Some(member), venue) = (&self.member, &self.venue) else { return Ok(None) };
        let login = member.login.as_str();
        Ok(match seats::labelled(venue.tx, venue.gathering.id, login)? {
            Some(seat) if !seat.is_taken => Some(seat.label),
            _ if venue.gathering.terms.has_roster => None,
            _ => Some(venue.free_label(login)?),
        })
    }

    fn claim(&self, typed: &str) -> Result<SeatRow> {
        let venue = &self.venue;
        let name = self.own_name()?.unwrap_or_else(|| typed.to_owned());
        let known = seats::labelled(venue.tx, venue.gathering.id, &name)?;
        if let Some(obstacle) = self.bar_to(known.as_ref()) {
            return Err(obstacle.into());
        }
        match known {
            Some(seat) if seat.is_taken => Err(Obstacle::NameTaken.into()),
            Some(seat) => Ok(seat),
            None if venue.gathering.terms.has_roster => Err(Obstacle::NotOnRoster.into()),
            None => venue.add_seat(&code::name(&name)?),
        }
    }

    /// Only newcomers are kept out.
    fn bar_to(&self, seat: Option<&SeatRow>) -> Option<Obstacle> {
        match self.venue.phase() {
            _ if seat.is_some_and(|seat| seat.joined_at.is_some()) => None,
            phase if phase.is_over() => Some(Obstacle::Clock(phase)),
            _ => (!self.venue.gathering.is_door_open).then_some(Obstacle::DoorClosed),
        }
    }
}
