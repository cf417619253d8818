//! Making an event: a host's, or a room for friends.

use std::collections::HashMap;

use super::host::{self, Overview};
use super::venue::{Audience, Venue};
use super::{Host, MOST_SEATS, Obstacle, Seat, TEAM_SIZE, Teaming, code};
use crate::domain::{MemberId, RoomId, Timestamp, typed};
use crate::repository::gatherings::{self, Terms};
use crate::repository::{Tx, rooms, seats, settings, teams};
use crate::service::{Backend, Result, Session, library};

const MOST_FRIENDS: u32 = 12;

#[derive(Debug, Clone)]
pub(crate) struct Plan {
    pub(crate) room: RoomId,
    /// None for no time limit.
    pub(crate) minutes: Option<u32>,
    pub(crate) team_size: u32,
    /// For each team.
    pub(crate) hint_limit: Option<u32>,
    /// Empty lets in anyone who has the code.
    pub(crate) roster: Vec<Expected>,
    /// None waits for the host. A time that has passed starts it at once.
    pub(crate) starts_at: Option<Timestamp>,
    pub(crate) teaming: Teaming,
}

/// A line of a roster.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Expected {
    pub(crate) name: String,
    pub(crate) pupil_id: Option<String>,
    pub(crate) team: Option<String>,
}

impl Plan {
    pub(crate) fn new(room: RoomId) -> Self {
        let (roster, teaming) = (Vec::new(), Teaming::Chosen);
        Self { room, minutes: None, team_size: 1, hint_limit: None, roster, starts_at: None, teaming }
    }
}

impl Teaming {
    /// A roster's own teams hold, unless the host asks for a deal.
    pub(crate) fn for_roster(roster: &[Expected], is_dealt: bool) -> Self {
        match is_dealt {
            true => Self::Dealt,
            false if roster.iter().any(|pupil| pupil.team.is_some()) => Self::Listed,
            false => Self::Chosen,
        }
    }
}

/// Reads `09:30`, `2027-03-02 09:30` or RFC 3339, in the database's time zone.
pub(crate) fn start_time(backend: &Backend, typed: &str) -> Result<Timestamp> {
    let zone = backend.database.read(settings::calendar)?.zone;
    Ok(zone.coming_moment(typed, backend.now()).ok_or(Obstacle::StartTime)?)
}

pub(crate) fn create(host: &Host, plan: &Plan) -> Result<Overview> {
    host.require_allowed()?;
    if !TEAM_SIZE.contains(&plan.team_size) {
        return Err(Obstacle::TeamSize.into());
    }
    if plan.roster.len() > MOST_SEATS as usize {
        return Err(Obstacle::Full.into());
    }
    let (backend, source) = (host.backend(), parsed_source(host.backend(), &plan.room)?);
    backend.database.write(|tx| {
        let mut venue = open(backend, tx, host.identify(tx)?, plan, &source)?;
        venue.seat_roster(&plan.roster)?;
        venue.publish(Audience::Everyone)?;
        venue.overview()
    })
}

/// Seats the member in a room for one team, which is under way at once. One that they have already
/// opened for this room and not yet escaped is taken up again.
pub(crate) fn with_friends(session: &Session, room: &RoomId) -> Result<Seat> {
    let (backend, source) = (session.backend(), parsed_source(session.backend(), room)?);
    session.write(|action| {
        let (tx, member) = (action.tx, &action.member);
        let mut earlier = gatherings::of_host(tx, member.id)?.into_iter();
        if let Some(last) = earlier.find(|last| last.terms.teaming == Teaming::Friends && last.terms.room == *room)
            && let Some(seat) = seats::of_member(tx, last.id, member.id)?
        {
            let mut venue = Venue::new(backend, tx, last);
            if !venue.phase().is_over() && !venue.run_as_seen_from(&seat)?.is_escaped() {
                return venue.hand_over(&seat, None);
            }
        }
        let (starts_at, teaming) = (Some(action.now), Teaming::Friends);
        let plan = Plan { team_size: MOST_FRIENDS, starts_at, teaming, ..Plan::new(room.clone()) };
        let mut venue = open(backend, tx, Some(member.id), &plan, &source)?;
        let seat = venue.add_seat(member.login.as_str())?;
        let seat = venue.place(seat, None)?;
        venue.hand_over(&seat, Some(member.id))
    })
}

/// Parsing is too slow to do under the write lock, so it is done here and found in the cache there.
fn parsed_source(backend: &Backend, room: &RoomId) -> Result<String> {
    let source = library::source(backend, room)?;
    backend.rooms.parse(&source)?;
    Ok(source)
}

fn open<'a>(
    backend: &'a Backend,
    tx: &'a Tx<'a>,
    host: Option<MemberId>,
    plan: &Plan,
    source: &str,
) -> Result<Venue<'a>> {
    let (room_hash, now) = (rooms::RoomHash::of(source), backend.now());
    rooms::keep_text(tx, room_hash, source)?;
    let mut code = code::fresh();
    while gatherings::by_code(tx, &code)?.is_some() {
        code = code::fresh();
    }
    let terms = Terms {
        code,
        host,
        room: plan.room.clone(),
        room_hash,
        teaming: plan.teaming,
        team_size: plan.team_size,
        hint_limit: plan.hint_limit,
        has_roster: !plan.roster.is_empty(),
        created_at: now,
    };
    let (limit, start) = (plan.minutes.map(host::length).transpose()?, plan.starts_at.map(|start| start.max(now)));
    Ok(Venue::new(backend, tx, gatherings::insert(tx, &terms, limit, start)?))
}

/// A label is shown to the whole class, which has no business with a pupil's full id.
fn tail(id: &str) -> &str {
    const SHOWN: usize = 4;
    id.char_indices().nth_back(SHOWN - 1).map_or(id, |(start, _)| &id[start..])
}

impl Venue<'_> {
    fn seat_roster(&self, roster: &[Expected]) -> Result<()> {
        let (terms, mut namesakes) = (&self.gathering.terms, HashMap::<String, usize>::new());
        for pupil in roster {
            *namesakes.entry(typed::squeeze(&pupil.name)).or_default() += 1;
        }
        let mut to_deal = Vec::new();
        for pupil in roster {
            let (name, pupil_id) = (code::name(&pupil.name)?, pupil.pupil_id.as_deref().map(code::name).transpose()?);
            let has_namesake = namesakes.get(&typed::squeeze(&pupil.name)).is_some_and(|count| *count > 1);
            let label =
                pupil_id.as_ref().filter(|_| has_namesake).map_or(name.clone(), |id| format!("{name} ({})", tail(id)));
            let seat =
                seats::insert(self.tx, self.gathering.id, &name, &self.free_label(&label)?, pupil_id.as_deref())?;
            match (terms.teaming, &pupil.team) {
                (Teaming::Listed, Some(team)) => {
                    let team = code::name(team)?;
                    let known = teams::named(self.tx, self.gathering.id, &team)?;
                    let team = known.map_or_else(|| self.found_team(&team), |known| Ok(known.id))?;
                    seats::set_team(self.tx, seat.id, team)?;
                }
                (Teaming::Listed | Teaming::Dealt, _) if terms.team_size > 1 => to_deal.push(seat),
                _ => {}
            }
        }
        let count = to_deal.len().div_ceil(terms.team_size.max(1) as usize);
        let teams = (0..count).map(|_| self.found_numbered_team()).collect::<Result<Vec<_>>>()?;
        self.deal(to_deal, &teams)
    }
}
