//! What a seat can see of its event. It holds no answer.

use super::venue::{Venue, team_of, thing_at};
use super::{Deed, Gathering, Score, Seat};
use crate::domain::{Money, Revision, TeamId, Text};
use crate::repository::seats::{self, SeatRow};
use crate::repository::{moves, teams};
use crate::room::{Room, ThingId};
use crate::service::{Result, Snapshot};

const SHORT_HINDSIGHT: usize = 5;
const LONG_HINDSIGHT: usize = 20;

/// How far back a look goes in what teammates have done and the host has said.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hindsight {
    /// Not even who is there.
    None,
    Short,
    Long,
}

pub(crate) struct Sight {
    pub(crate) run: Snapshot,
    pub(crate) team: TeamView,
}

pub(crate) struct TeamView {
    pub(crate) gathering: Gathering,
    pub(crate) id: TeamId,
    pub(crate) name: String,
    pub(crate) revision: Revision,
    pub(crate) own_name: String,
    pub(crate) is_member: bool,
    /// The others who have come, each with the unsolved puzzle that they last moved on.
    pub(crate) mates: Vec<(String, Option<Text>)>,
    pub(crate) feed: Feed,
    pub(crate) purse: Money,
    pub(crate) score: Score,
}

/// Oldest first.
type Feed = Vec<(Revision, Happening)>;

pub(crate) enum Happening {
    Said(String),
    Done {
        /// None if the seat has left the team.
        who: Option<String>,
        is_own: bool,
        deed: Deed,
        thing: Option<Text>,
        /// The items that it took, or that went into it.
        used: Vec<Text>,
        item: Option<Text>,
        words: Option<String>,
    },
}

impl Seat {
    pub(crate) fn look(&self, hindsight: Hindsight) -> Result<Sight> {
        self.read(|venue, seat| {
            let (run, team) = (venue.run_as_seen_from(seat)?, teams::by_id(venue.tx, team_of(seat)?)?);
            let (seats, feed) = match hindsight {
                Hindsight::None => Default::default(),
                Hindsight::Short => happenings(venue, seat, run.room(), SHORT_HINDSIGHT)?,
                Hindsight::Long => happenings(venue, seat, run.room(), LONG_HINDSIGHT)?,
            };
            let at_hand = |thing: &ThingId| !run.is_escaped() && run.is_unsolved(*thing);
            let whereabouts = |mate: SeatRow| {
                (mate.label, mate.thing.map(thing_at).filter(at_hand).and_then(|thing| run.room().name_of(thing)))
            };
            let mates = seats.into_iter().filter(|mate| mate.id != seat.id && mate.joined_at.is_some());
            let team = TeamView {
                gathering: venue.gathering.clone(),
                id: team.id,
                name: team.name,
                revision: team.revision,
                own_name: seat.label.clone(),
                is_member: seat.member.is_some(),
                mates: mates.map(whereabouts).collect(),
                feed,
                purse: run.run.state.money,
                score: Score::of(&run, &run.room().puzzle_names(), &venue.gathering.clock),
            };
            Ok(Sight { run, team })
        })
    }

    /// The team's place, and among how many.
    pub(crate) fn place(&self) -> Result<Option<(usize, usize)>> {
        self.read(|venue, seat| {
            let ranked = venue.ranked(&seats::of(venue.tx, seat.gathering)?)?;
            let own = ranked.iter().find(|(standing, _)| Some(standing.team) == seat.team);
            Ok(own.map(|(standing, _)| (standing.place, ranked.len())))
        })
    }
}

/// The team's seats, and the `most` latest deeds and messages.
fn happenings(venue: &Venue, seat: &SeatRow, room: &Room, most: usize) -> Result<(Vec<SeatRow>, Feed)> {
    let team = team_of(seat)?;
    let (seats, mut feed) = (seats::of_team(venue.tx, team)?, Vec::new());
    for made in moves::feed(venue.tx, team, most)?.into_iter().rev() {
        let thing = made.thing.map(thing_at);
        let happening = Happening::Done {
            who: seats.iter().find(|mate| mate.id == made.seat).map(|mate| mate.label.clone()),
            is_own: made.seat == seat.id,
            deed: made.deed,
            thing: thing.and_then(|thing| room.name_of(thing)),
            used: thing.map(|thing| room.items_taken_by(thing)).unwrap_or_default(),
            item: thing.and_then(|thing| room.item_of(thing)),
            words: made.words,
        };
        feed.push((made.revision, happening));
    }
    let messages = moves::messages(venue.tx, seat.gathering, Some(team), most)?;
    feed.extend(messages.into_iter().map(|message| (message.revision, Happening::Said(message.words))));
    feed.sort_by_key(|(revision, _)| *revision);
    Ok((seats, feed))
}
