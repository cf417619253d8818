//! Where each member stands in each room, and which puzzles hold people up.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

use crate::domain::{Dice, RoomId, RunId, Seed, Text, Timestamp, Turn};
pub(crate) use crate::repository::runs::RunStatus;
use crate::repository::{Tx, members, report, rooms};
use crate::room::{self, State, Tally, builtin};
use crate::service::Snapshot;
use crate::service::{Backend, Failure, Member, Refusal, Result, hall};

/// One member in one room.
pub(crate) struct Line {
    pub(crate) member: Member,
    /// None if they have entered no room that the report covers.
    pub(crate) run: Option<LatestRun>,
}

pub(crate) struct LatestRun {
    pub(crate) room: RoomId,
    pub(crate) status: RunStatus,
    pub(crate) stage: usize,
    pub(crate) stages: usize,
    /// The unsolved puzzle that has cost the most slips, among those seen.
    pub(crate) stuck_at: Option<Tally>,
    pub(crate) slips: u32,
    pub(crate) hints: u32,
    pub(crate) time: Duration,
    pub(crate) moved_at: Timestamp,
    pub(crate) solved: usize,
    pub(crate) puzzles: usize,
    /// This and the next two are over all their runs of this room.
    pub(crate) attempts: usize,
    pub(crate) escapes: usize,
    pub(crate) total_slips: u32,
}

/// One puzzle over all runs. A member counts once, however often they have played.
#[derive(Default)]
pub(crate) struct Puzzle {
    pub(crate) thing: String,
    pub(crate) name: Text,
    pub(crate) reached: usize,
    pub(crate) solved: usize,
    pub(crate) wrong_answers: usize,
    pub(crate) hints: usize,
}

/// Each room's puzzles, in the order of its file.
pub(crate) type Puzzles = BTreeMap<RoomId, Vec<Puzzle>>;

impl Puzzle {
    /// The members who have met it and never solved it.
    pub(crate) fn stuck(&self) -> usize {
        self.reached.saturating_sub(self.solved)
    }

    pub(crate) fn slips(&self) -> usize {
        self.wrong_answers.saturating_add(self.hints)
    }
}

/// A removed room is still found if anyone has entered it.
pub(crate) fn room_named(backend: &Backend, typed: &str) -> Result<RoomId> {
    let id = RoomId::new(typed);
    backend.database.read(|tx| {
        let exists =
            builtin::find(&id).is_some() || rooms::hash_of(tx, &id)?.is_some() || report::was_entered(tx, &id)?;
        if exists { Ok(id) } else { Err(Refusal::NoSuchRoom(id).into()) }
    })
}

/// Streams the members' lines from one snapshot, and returns the puzzles' totals.
pub(crate) fn survey<E: From<Failure>>(
    backend: &Backend,
    room: Option<&RoomId>,
    tell: hall::Sink<Line, E>,
) -> std::result::Result<Puzzles, E> {
    let mut totals: BTreeMap<RoomId, Totals> = BTreeMap::new();
    backend.database.read(|tx| {
        report::each_member_id(tx, |id| {
            let Some(member) = members::by_id(tx, id)? else { return Ok(()) };
            let visits = report::room_runs(tx, id, room)?.into_iter().map(|row| Snapshot::load(backend, tx, row));
            let visits: Vec<Snapshot> = visits.collect::<std::result::Result<_, Failure>>()?;
            if visits.is_empty() {
                return tell(Line { member, run: None });
            }
            for of_room in visits.chunk_by(|one, next| one.room().id == next.room().id) {
                let Some(last) = of_room.last() else { continue };
                let totals = match totals.entry(last.room().id.clone()) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(unmet) => unmet.insert(Totals::of_listed(tx, &last.room().id)?),
                };
                totals.count_in(of_room);
                tell(Line { member: member.clone(), run: Some(latest(last, of_room, totals)) })?;
            }
            Ok(())
        })
    })?;
    Ok(totals.into_iter().map(|(room, totals)| (room, totals.puzzles)).collect())
}

fn latest(visit: &Snapshot, of_room: &[Snapshot], totals: &Totals) -> LatestRun {
    let (room, state, row) = (visit.room(), visit.state(), visit.row());
    let tallies = state.tallies(room);
    let holds_up = |tally: &&Tally| (tally.is_seen || tally.hints > 0) && !tally.is_solved && !state.is_escaped(room);
    let stuck_at = tallies.iter().filter(holds_up).max_by_key(|tally| tally.wrong.saturating_add(tally.hints));
    LatestRun {
        room: room.id.clone(),
        status: row.status,
        stage: state.stage_number(room),
        stages: room.stage_count(),
        stuck_at: stuck_at.map(|tally| Tally { name: totals.name_of(tally).clone(), ..tally.clone() }),
        slips: state.slips(),
        hints: state.hints_taken(),
        time: row.elapsed,
        moved_at: row.moved_at,
        solved: tallies.iter().filter(|tally| tally.is_solved).count(),
        puzzles: tallies.len(),
        attempts: of_room.len(),
        escapes: of_room.iter().filter(|run| run.row().status == RunStatus::Finished).count(),
        total_slips: of_room.iter().fold(0, |sum, run| sum.saturating_add(run.state().slips())),
    }
}

/// One room's puzzles so far. They are matched by id, since the room may have been edited.
#[derive(Default)]
struct Totals {
    puzzles: Vec<Puzzle>,
    /// Each puzzle's index, and the run that its name was taken from.
    places: HashMap<String, (usize, RunId)>,
    /// As the room on the list has them. A puzzle that it lacks is named as in the newest run.
    listed_names: HashMap<String, Text>,
}

impl Totals {
    fn of_listed(tx: &Tx, id: &RoomId) -> std::result::Result<Self, Failure> {
        let listed = match builtin::find(id) {
            Some(builtin) => room::load(builtin.source),
            None => {
                rooms::hash_of(tx, id)?.map(|hash| rooms::text(tx, hash)).transpose()?.as_deref().and_then(room::load)
            }
        };
        let untouched =
            |room| State::begin(&room, &mut Dice::new(Seed::from_number(0), Turn::default())).tallies(&room);
        let listed_names = listed.into_iter().flat_map(untouched).map(|tally| (tally.thing, tally.name)).collect();
        Ok(Self { listed_names, ..Self::default() })
    }

    fn name_of<'a>(&'a self, tally: &'a Tally) -> &'a Text {
        self.listed_names.get(&tally.thing).unwrap_or(&tally.name)
    }

    /// Adds one member's runs.
    fn count_in(&mut self, of_room: &[Snapshot]) {
        let (mut reached, mut solved) = (HashSet::new(), HashSet::new());
        for visit in of_room {
            for tally in visit.state().tallies(visit.room()) {
                let index = self.place_of(&tally, visit.row().id);
                let Some(total) = self.puzzles.get_mut(index) else { continue };
                total.reached += usize::from((tally.is_seen || tally.is_solved) && reached.insert(index));
                total.solved += usize::from(tally.is_solved && solved.insert(index));
                total.wrong_answers += tally.wrong as usize;
                total.hints += tally.hints as usize;
            }
        }
    }

    fn place_of(&mut self, tally: &Tally, run: RunId) -> usize {
        let index = match self.places.get(&tally.thing) {
            Some(&(index, named_in)) if named_in > run => return index,
            Some(&(index, _)) => index,
            None => {
                self.puzzles.push(Puzzle { thing: tally.thing.clone(), ..Puzzle::default() });
                self.puzzles.len() - 1
            }
        };
        self.places.insert(tally.thing.clone(), (index, run));
        self.puzzles[index].name = self.name_of(tally).clone();
        index
    }
}
