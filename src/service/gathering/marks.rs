//! What a host takes away from an event: a mark for each pupil, and where people were held up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

use super::board::TeamStanding;
use super::host::Overview;
use super::venue::Venue;
use super::{Deed, Host, Score};
use crate::domain::typed;
use crate::repository::seats::{self, SeatRow};
use crate::room::PuzzleName;
use crate::service::Result;

const COMMONEST: usize = 5;
/// Of one team at one puzzle. Anything before these was guessing.
const ANSWERS_COUNTED: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attendance {
    Absent,
    Inside,
    Escaped,
    OutOfTime,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Marks {
    pub(crate) overview: Overview,
    pub(crate) puzzles: Vec<PuzzleName>,
    /// In the roster's order, or that of joining.
    pub(crate) pupils: Vec<PupilMark>,
    /// The puzzles that anyone reached, the one that took most time first.
    pub(crate) holdups: Vec<Holdup>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PupilMark {
    pub(crate) name: String,
    pub(crate) pupil_id: Option<String>,
    pub(crate) team: Option<String>,
    pub(crate) status: Attendance,
    /// The team's. None for someone absent, whatever their team did.
    pub(crate) score: Option<Score>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Holdup {
    pub(crate) puzzle: PuzzleName,
    /// Counted in teams, as `solved` is.
    pub(crate) reached: u32,
    pub(crate) solved: u32,
    pub(crate) wrong_answers: u32,
    pub(crate) hints: u32,
    /// From a team's first look to its solving or stopping.
    pub(crate) mean_time: Duration,
    /// Each with the number of teams that gave it.
    pub(crate) commonest: Vec<(String, usize)>,
}

pub(crate) fn of(host: &Host, code: &str) -> Result<Marks> {
    host.read(code, |venue| {
        let (seats, puzzles) = (seats::of(venue.tx, venue.gathering.id)?, venue.room()?.puzzle_names());
        let teams: Vec<TeamStanding> = venue.ranked(&seats)?.into_iter().map(|(standing, _)| standing).collect();
        let scores: HashMap<_, _> = teams.iter().map(|standing| (standing.team, &standing.score)).collect();
        let names = venue.team_names()?;
        let mark = |seat: SeatRow| {
            let score = seat.joined_at.and(seat.team).and_then(|team| scores.get(&team).copied());
            let status = match score {
                None => Attendance::Absent,
                Some(score) if score.is_escaped => Attendance::Escaped,
                Some(_) if venue.phase().is_over() => Attendance::OutOfTime,
                Some(_) => Attendance::Inside,
            };
            let team = seat.team.and_then(|team| names.get(&team).cloned());
            PupilMark { name: seat.name, pupil_id: seat.pupil_id, team, status, score: score.cloned() }
        };
        let mut holdups = Vec::new();
        for (index, puzzle) in puzzles.iter().enumerate() {
            holdups.extend(holdup(venue, &teams, index, puzzle)?);
        }
        holdups.sort_by_key(|holdup| Reverse((holdup.mean_time.saturating_mul(holdup.reached), holdup.wrong_answers)));
        Ok(Marks { overview: venue.overview()?, pupils: seats.into_iter().map(mark).collect(), puzzles, holdups })
    })
}

fn holdup(venue: &Venue, teams: &[TeamStanding], index: usize, puzzle: &PuzzleName) -> Result<Option<Holdup>> {
    let (mut reached, mut solved, mut wrong_answers, mut hints) = (0, 0, 0_u32, 0_u32);
    let (mut time, mut answers) = (Duration::ZERO, BTreeMap::<String, (String, usize)>::new());
    for TeamStanding { team, score, .. } in teams {
        let Some(tally) = score.tallies.get(index).filter(|tally| tally.is_seen) else { continue };
        reached += 1;
        solved += u32::from(tally.is_solved);
        wrong_answers = wrong_answers.saturating_add(tally.wrong);
        hints = hints.saturating_add(tally.hints);
        let from = venue.time_of(*team, puzzle.id, Deed::Opened)?.unwrap_or_default();
        let to = venue.time_of(*team, puzzle.id, Deed::Solved)?.unwrap_or(score.time);
        time = time.saturating_add(to.saturating_sub(from));
        let mut counted = HashSet::new();
        for answer in venue.wrong_answers(*team, puzzle.id, ANSWERS_COUNTED)? {
            if counted.insert(typed::squeeze(&answer)) {
                answers.entry(typed::squeeze(&answer)).or_insert((answer, 0)).1 += 1;
            }
        }
    }
    let mut commonest: Vec<(String, usize)> = answers.into_values().collect();
    commonest.sort_by_key(|(_, teams)| Reverse(*teams));
    commonest.truncate(COMMONEST);
    let with_time =
        |mean_time| Holdup { puzzle: puzzle.clone(), reached, solved, wrong_answers, hints, mean_time, commonest };
    Ok(time.checked_div(reached).map(with_time))
}
