//! Where each member stands in each room, and which puzzles hold people up.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::domain::{RoomId, Text, Timestamp};
pub(crate) use crate::repository::runs::RunStatus;
use crate::repository::{members, report, rooms};
use crate::room::{Tally, builtin};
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
    /// In all their runs of this room.
    pub(crate) escapes: usize,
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
    let mut puzzles = Puzzles::new();
    backend.database.read(|tx| {
        report::each_member_id(tx, |id| {
            let Some(member) = members::by_id(tx, id)? else { return Ok(()) };
            let visits = report::room_runs(tx, id, room)?.into_iter().map(|row| Snapshot::load(backend, tx, row));
            let visits: Vec<Snapshot> = visits.collect::<std::result::Result<_, Failure>>()?;
            if visits.is_empty() {
                return tell(Line { member, run: None });
            }
            visits.chunk_by(|one, next| one.room().id == next.room().id).try_for_each(|of_room| {
                count_in(&mut puzzles, of_room);
                tell(Line { member: member.clone(), run: latest(of_room) })
            })
        })
    })?;
    Ok(puzzles)
}

fn latest(of_room: &[Snapshot]) -> Option<LatestRun> {
    let visit = of_room.last()?;
    let (room, state, row) = (visit.room(), visit.state(), visit.row());
    let unsolved = state
        .tallies(room)
        .into_iter()
        .filter(|it| (it.is_seen || it.hints > 0) && !it.is_solved && !state.is_escaped(room));
    Some(LatestRun {
        room: room.id.clone(),
        status: row.status,
        stage: state.stage_number(room),
        stages: room.stage_count(),
        stuck_at: unsolved.max_by_key(|it| it.wrong.saturating_add(it.hints)),
        slips: state.slips(),
        hints: state.hints_taken(),
        time: row.elapsed,
        moved_at: row.moved_at,
        escapes: of_room.iter().filter(|it| it.row().status == RunStatus::Finished).count(),
    })
}

/// Adds one member's runs of one room. Puzzles are matched by id, since the room may have been edited.
fn count_in(puzzles: &mut Puzzles, of_room: &[Snapshot]) {
    let Some(first) = of_room.first() else { return };
    let totals = puzzles.entry(first.room().id.clone()).or_default();
    let tallies: Vec<Tally> = of_room.iter().flat_map(|visit| visit.state().tallies(visit.room())).collect();
    for tally in &tallies {
        if totals.iter().all(|total| total.thing != tally.thing) {
            totals.push(Puzzle { thing: tally.thing.clone(), name: tally.name.clone(), ..Puzzle::default() });
        }
    }
    for total in totals {
        let own: Vec<&Tally> = tallies.iter().filter(|tally| tally.thing == total.thing).collect();
        total.reached += usize::from(own.iter().any(|it| it.is_seen || it.is_solved));
        total.solved += usize::from(own.iter().any(|it| it.is_solved));
        total.wrong_answers += own.iter().map(|it| it.wrong as usize).sum::<usize>();
        total.hints += own.iter().map(|it| it.hints as usize).sum::<usize>();
    }
}
