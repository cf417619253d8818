//! What a seat can see of its event. It holds no answer.

use super::venue::{team_of, thing_at};
use super::{Deed, Gathering, Score, Seat};
use crate::domain::{Money, Revision, TeamId, Text};
use crate::repository::{moves, seats, teams};
use crate::service::{Result, Snapshot};

const LATEST_MOVES: usize = 20;
const LATEST_MESSAGES: usize = 10;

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
    /// Oldest first.
    pub(crate) feed: Vec<(Revision, Happening)>,
    pub(crate) purse: Money,
    pub(crate) score: Score,
}

pub(crate) enum Happening {
    Said(String),
    Done {
        /// None if the seat has left the team.
        who: Option<String>,
        is_own: bool,
        deed: Deed,
        thing: Option<Text>,
        item: Option<Text>,
        words: Option<String>,
    },
}

impl Seat {
    pub(crate) fn look(&self) -> Result<Sight> {
        self.read(|venue, seat| {
            let (run, team) = (venue.run_as_seen_from(seat)?, teams::by_id(venue.tx, team_of(seat)?)?);
            let (room, seats) = (run.room(), seats::of_team(venue.tx, team.id)?);
            let name_of = |thing: Option<u32>| room.name_of(thing_at(thing?));
            let is_at_hand = |thing| !run.is_escaped() && run.puzzle(thing).is_some();
            let mut feed = Vec::new();
            for made in moves::feed(venue.tx, team.id, LATEST_MOVES)?.into_iter().rev() {
                let who = seats.iter().find(|mate| mate.id == made.seat).map(|mate| mate.label.clone());
                let (is_own, thing) = (made.seat == seat.id, name_of(made.thing));
                let item = made.thing.and_then(|thing| room.item_of(thing_at(thing)));
                feed.push((
                    made.revision,
                    Happening::Done { who, is_own, deed: made.deed, thing, item, words: made.words },
                ));
            }
            let messages = moves::messages(venue.tx, seat.gathering, Some(team.id), LATEST_MESSAGES)?;
            feed.extend(messages.into_iter().map(|message| (message.revision, Happening::Said(message.words))));
            feed.sort_by_key(|(revision, _)| *revision);
            let mates = seats.iter().filter(|mate| mate.id != seat.id && mate.joined_at.is_some());
            let team = TeamView {
                gathering: venue.gathering.clone(),
                id: team.id,
                name: team.name,
                revision: team.revision,
                own_name: seat.label.clone(),
                is_member: seat.member.is_some(),
                mates: mates
                    .map(|mate| (mate.label.clone(), name_of(mate.thing.filter(|thing| is_at_hand(thing_at(*thing))))))
                    .collect(),
                feed,
                purse: run.run.state.money,
                score: Score::of(&run, &room.puzzle_names(), &venue.gathering.clock),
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
