//! Who may steer an event, and the clock, the door and the messages.

use std::time::Duration;

use super::venue::{Audience, Venue};
use super::{Gathering, LONGEST_MESSAGE, MINUTES, Message, Obstacle, Teaming, code};
use crate::domain::{Clock, Language, MemberId, Phase, Text, typed};
use crate::repository::{Tx, gatherings, moves, seats};
use crate::room::{self, Purse};
use crate::service::{Backend, Refusal, Result, Session};

#[derive(Clone)]
pub(crate) enum Host {
    /// Reaches every event.
    Operator(Backend),
    /// Reaches their own events, for as long as they may host.
    Member(Session),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    Start,
    Pause,
    Resume,
    /// By so many minutes. After the time is up, it opens the room again.
    Extend(u32),
    End,
}

/// An event as it stands now.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Overview {
    pub(crate) gathering: Gathering,
    pub(crate) title: Text,
    pub(crate) seats: u32,
}

impl Host {
    pub(crate) fn backend(&self) -> &Backend {
        match self {
            Self::Operator(backend) => backend,
            Self::Member(session) => session.backend(),
        }
    }

    /// For deciding whether to offer a desk. Every other function checks for itself.
    pub(crate) fn require_allowed(&self) -> Result<()> {
        self.backend().database.read(|tx| self.identify(tx).map(drop))
    }

    /// None for the operator.
    pub(in crate::service) fn identify(&self, tx: &Tx) -> Result<Option<MemberId>> {
        let Self::Member(session) = self else { return Ok(None) };
        let member = session.action(tx)?.member.id;
        if gatherings::may_host(tx, member)? { Ok(Some(member)) } else { Err(Obstacle::NotAHost.into()) }
    }

    pub(super) fn read<T>(&self, code: &str, work: impl FnOnce(&Venue) -> Result<T>) -> Result<T> {
        self.backend().database.read(|tx| work(&self.venue(tx, code)?))
    }

    pub(super) fn write<T>(&self, code: &str, work: impl FnOnce(&mut Venue) -> Result<T>) -> Result<T> {
        self.backend().database.write(|tx| work(&mut self.venue(tx, code)?))
    }

    /// Someone else's event is refused just as one that does not exist.
    fn venue<'a>(&'a self, tx: &'a Tx<'a>, code: &str) -> Result<Venue<'a>> {
        let member = self.identify(tx)?;
        let found = gatherings::by_code(tx, &code::canonical(code))?.filter(|found| is_within_reach(member, found));
        Ok(Venue::new(self.backend(), tx, found.ok_or(Obstacle::WrongCode)?))
    }
}

fn is_within_reach(member: Option<MemberId>, gathering: &Gathering) -> bool {
    member.is_none() || (gathering.terms.host == member && gathering.terms.teaming != Teaming::Friends)
}

impl Venue<'_> {
    pub(super) fn overview(&self) -> Result<Overview> {
        let seats = seats::count(self.tx, self.gathering.id)?;
        Ok(Overview { gathering: self.gathering.clone(), title: self.room()?.title.clone(), seats })
    }
}

/// Newest first.
pub(crate) fn list(host: &Host) -> Result<Vec<Overview>> {
    host.backend().database.read(|tx| {
        let member = host.identify(tx)?;
        let all = member.map_or_else(|| gatherings::all(tx), |member| gatherings::of_host(tx, member))?;
        let reached = all.into_iter().filter(|gathering| is_within_reach(member, gathering));
        reached.map(|gathering| Venue::new(host.backend(), tx, gathering).overview()).collect()
    })
}

pub(crate) fn overview(host: &Host, code: &str) -> Result<Overview> {
    host.read(code, |venue| venue.overview())
}

/// Returns the clock as the order left it.
pub(crate) fn steer(host: &Host, code: &str, order: Order) -> Result<Clock> {
    host.write(code, |venue| {
        let clock = &mut venue.gathering.clock;
        clock.phase = match (order, clock.phase) {
            (Order::Start, Phase::Waiting) | (Order::Resume, Phase::Paused) => Phase::Running,
            (Order::Pause, Phase::Running) => Phase::Paused,
            (Order::End, phase) if phase != Phase::Ended => Phase::Ended,
            (Order::Extend(minutes), phase) if phase != Phase::Ended => {
                let limit = clock.limit.ok_or(Obstacle::NoLimit)?.saturating_add(length(minutes)?);
                if limit > length(*MINUTES.end())? {
                    return Err(Obstacle::Minutes.into());
                }
                clock.limit = Some(limit);
                if phase == Phase::TimeUp { Phase::Running } else { phase }
            }
            (_, phase) => return Err(Obstacle::Clock(phase).into()),
        };
        if order == Order::Start {
            venue.shuffle_arrivals()?;
        }
        venue.publish(Audience::Everyone)?;
        Ok(venue.gathering.clock)
    })
}

pub(super) fn length(minutes: u32) -> Result<Duration> {
    if MINUTES.contains(&minutes) { Ok(Duration::from_mins(minutes.into())) } else { Err(Obstacle::Minutes.into()) }
}

/// A closed door keeps newcomers out. Whoever has had a seat can still come back to it.
pub(crate) fn set_door(host: &Host, code: &str, is_open: bool) -> Result<()> {
    host.write(code, |venue| {
        venue.gathering.is_door_open = is_open;
        venue.publish(Audience::Everyone).map(drop)
    })
}

/// To the team of that name, or to everyone.
pub(crate) fn say(host: &Host, code: &str, team: Option<&str>, words: &str) -> Result<()> {
    if !(1..=LONGEST_MESSAGE).contains(&words.trim().chars().count()) {
        return Err(Obstacle::BadMessage.into());
    }
    let words = typed::printable(&words.split_whitespace().collect::<Vec<_>>().join(" "));
    host.write(code, |venue| {
        let team = team.map(|name| venue.team_named(name)).transpose()?.map(|team| team.id);
        let revision = venue.publish(team.map_or(Audience::Everyone, Audience::Team))?;
        Ok(moves::say(venue.tx, venue.gathering.id, &Message { team, words, revision })?)
    })
}

/// The lines that lead the team out from the stage's menu, if one player makes all the moves.
pub(crate) fn walkthrough(host: &Host, code: &str, team: &str, language: Language) -> Result<Vec<String>> {
    let snapshot = host.read(code, |venue| {
        let team = venue.team_named(team)?.id;
        Ok(match seats::of_team(venue.tx, team)?.as_slice() {
            [only] => venue.run_as_seen_from(only)?,
            _ => venue.run_of(team)?,
        })
    })?;
    if snapshot.is_escaped() {
        return Err(Obstacle::TeamOut.into());
    }
    let (row, purse) = (snapshot.row(), Purse { balance: snapshot.run.state.money, ..Purse::default() });
    room::solve(snapshot.room(), snapshot.state().clone(), row.origin.seed, row.turn, purse, language)
        .ok_or(Refusal::NoWayOut.into())
}

/// Returns whether its traces have left the files too. If not, someone was in the middle of a long read,
/// and they go when the log is next emptied.
pub(crate) fn delete(host: &Host, code: &str) -> Result<bool> {
    host.write(code, |venue| Ok(gatherings::delete(venue.tx, venue.gathering.id)?))?;
    Ok(host.backend().database.scrub().is_ok())
}
