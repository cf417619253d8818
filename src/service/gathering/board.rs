//! An event at a glance: the host's board, which has the answers, and the projector's, which cannot.

use std::collections::HashMap;
use std::time::Duration;

use super::host::Overview;
use super::venue::{Venue, stored, thing_at};
use super::{Deed, Host, Message, Score};
use crate::domain::{Clock, GatheringId, Revision, SeatId, TeamId, Text};
use crate::repository::seats::{self, SeatRow};
use crate::repository::{moves, teams};
use crate::room::{PuzzleName, ThingId};
use crate::service::{Result, Snapshot};

const LATEST_WRONG_ANSWERS: usize = 5;
const LATEST_MESSAGES: usize = 20;
const PODIUM_PLACES: usize = 3;

/// A team that someone has come to, as anyone may see it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct TeamStanding {
    /// From 1. Teams that are level share one.
    pub(crate) place: usize,
    pub(crate) team: TeamId,
    pub(crate) name: String,
    /// Those who have come.
    pub(crate) players: Vec<String>,
    pub(crate) score: Score,
}

/// Nothing that a player typed at a puzzle, and nothing drawn for one, has a place in this.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Projection {
    pub(crate) gathering: GatheringId,
    pub(crate) revision: Revision,
    pub(crate) code: String,
    pub(crate) title: Text,
    pub(crate) clock: Clock,
    pub(crate) is_door_open: bool,
    /// Best first.
    pub(crate) teams: Vec<TeamStanding>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LiveBoard {
    pub(crate) overview: Overview,
    pub(crate) puzzles: Vec<PuzzleName>,
    /// Best first.
    pub(crate) teams: Vec<TeamLine>,
    /// Those of absent pupils too.
    pub(crate) seats: Vec<SeatLine>,
    /// Newest first.
    pub(crate) messages: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct TeamLine {
    pub(crate) standing: TeamStanding,
    pub(crate) stage: usize,
    /// On the event's clock, since the team's last move.
    pub(crate) idle_for: Duration,
    /// The puzzles that are open and unsolved, the longest first.
    pub(crate) stuck: Vec<Stuck>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Stuck {
    pub(crate) puzzle: PuzzleName,
    pub(crate) time: Duration,
    /// Those whose last move was on it.
    pub(crate) players: Vec<String>,
    /// The latest few, newest first.
    pub(crate) wrong_answers: Vec<String>,
    pub(crate) right_answer: Option<Text>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SeatLine {
    pub(crate) id: SeatId,
    /// Unique in the event, and what the host's functions take.
    pub(crate) name: String,
    pub(crate) pupil_id: Option<String>,
    pub(crate) team: Option<String>,
    pub(crate) has_come: bool,
    pub(crate) is_taken: bool,
}

impl Projection {
    /// Empty until the event is over or every team is out.
    pub(crate) fn podium(&self) -> &[TeamStanding] {
        let is_settled = self.clock.phase.is_over() || self.teams.iter().all(|team| team.score.is_escaped);
        let has_earned = |team: &&TeamStanding| team.score.is_escaped || team.score.solved > 0;
        let placed = self.teams.iter().take_while(|team| is_settled && team.place <= PODIUM_PLACES && has_earned(team));
        &self.teams[..placed.count()]
    }
}

pub(crate) fn projection(host: &Host, code: &str) -> Result<Projection> {
    host.read(code, |venue| {
        let gathering = &venue.gathering;
        let ranked = venue.ranked(&seats::of(venue.tx, gathering.id)?)?;
        Ok(Projection {
            gathering: gathering.id,
            revision: gathering.revision,
            code: gathering.terms.code.clone(),
            title: venue.room()?.title.clone(),
            clock: gathering.clock,
            is_door_open: gathering.is_door_open,
            teams: ranked.into_iter().map(|(standing, _)| standing).collect(),
        })
    })
}

/// Its cost follows the number of teams and open puzzles, however many moves have been made.
pub(crate) fn live(host: &Host, code: &str) -> Result<LiveBoard> {
    host.read(code, |venue| {
        let (id, puzzles) = (venue.gathering.id, venue.room()?.puzzle_names());
        let (seats, names) = (seats::of(venue.tx, id)?, venue.team_names()?);
        let lines =
            venue.ranked(&seats)?.into_iter().map(|(standing, run)| venue.line(standing, &run, &puzzles, &seats));
        let teams = lines.collect::<Result<_>>()?;
        let seat_line = |seat: SeatRow| SeatLine {
            id: seat.id,
            name: seat.label,
            pupil_id: seat.pupil_id,
            team: seat.team.and_then(|team| names.get(&team).cloned()),
            has_come: seat.joined_at.is_some(),
            is_taken: seat.is_taken,
        };
        let (seats, messages) =
            (seats.into_iter().map(seat_line).collect(), moves::messages(venue.tx, id, None, LATEST_MESSAGES)?);
        Ok(LiveBoard { overview: venue.overview()?, puzzles, teams, seats, messages })
    })
}

impl Venue<'_> {
    pub(super) fn team_names(&self) -> Result<HashMap<TeamId, String>> {
        Ok(teams::of(self.tx, self.gathering.id)?.into_iter().map(|team| (team.id, team.name)).collect())
    }

    /// The teams that someone has come to, best first, each with its run.
    pub(super) fn ranked(&self, seats: &[SeatRow]) -> Result<Vec<(TeamStanding, Snapshot)>> {
        let mut players = HashMap::<Option<TeamId>, Vec<String>>::new();
        for seat in seats.iter().filter(|seat| seat.joined_at.is_some()) {
            players.entry(seat.team).or_default().push(seat.label.clone());
        }
        let (puzzles, mut ranked) = (self.room()?.puzzle_names(), Vec::new());
        for team in teams::of(self.tx, self.gathering.id)? {
            let Some(players) = players.remove(&Some(team.id)) else { continue };
            let run = self.run_of(team.id)?;
            let score = Score::of(&run, &puzzles, &self.gathering.clock);
            ranked.push((TeamStanding { place: 0, team: team.id, name: team.name, players, score }, run));
        }
        ranked.sort_by_key(|(standing, _)| standing.score.order());
        let orders: Vec<_> = ranked.iter().map(|(standing, _)| standing.score.order()).collect();
        for ((standing, _), own) in ranked.iter_mut().zip(&orders) {
            standing.place = orders.partition_point(|other| other < own) + 1;
        }
        Ok(ranked)
    }

    /// When on the event's clock the team did this there.
    pub(super) fn time_of(&self, team: TeamId, thing: ThingId, deed: Deed) -> Result<Option<Duration>> {
        Ok(moves::latest(self.tx, team, stored(thing), deed, 1)?.first().map(|made| made.at))
    }

    /// Newest first.
    pub(super) fn wrong_answers(&self, team: TeamId, thing: ThingId, most: usize) -> Result<Vec<String>> {
        let made = moves::latest(self.tx, team, stored(thing), Deed::Wrong, most)?;
        Ok(made.into_iter().filter_map(|made| made.words).collect())
    }

    fn line(
        &self,
        standing: TeamStanding,
        run: &Snapshot,
        puzzles: &[PuzzleName],
        seats: &[SeatRow],
    ) -> Result<TeamLine> {
        let (team, score, mut stuck) = (standing.team, &standing.score, Vec::new());
        for (puzzle, tally) in puzzles.iter().zip(&score.tallies) {
            if !tally.is_seen || tally.is_solved || score.is_escaped {
                continue;
            }
            let there =
                seats.iter().filter(|seat| seat.team == Some(team) && seat.thing.map(thing_at) == Some(puzzle.id));
            stuck.push(Stuck {
                puzzle: puzzle.clone(),
                time: score.time.saturating_sub(self.time_of(team, puzzle.id, Deed::Opened)?.unwrap_or_default()),
                players: there.map(|seat| seat.label.clone()).collect(),
                wrong_answers: self.wrong_answers(team, puzzle.id, LATEST_WRONG_ANSWERS)?,
                right_answer: run.state().right_answer(run.room(), puzzle.id),
            });
        }
        stuck.sort_by_key(|stuck| std::cmp::Reverse(stuck.time));
        let idle_for = score.time.saturating_sub(run.row().elapsed);
        Ok(TeamLine { stage: run.state().stage_number(run.room()), idle_for, stuck, standing })
    }
}
