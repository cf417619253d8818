//! A run of a room as it stood at one moment.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::run::Run;
use super::{Backend, Failure, Position, library};
use crate::domain::{Board, Mark, Money};
use crate::repository::Tx;
use crate::repository::runs::{RunRow, RunStatus};
use crate::room::{self, Lead, Notebook, OpenPuzzle, Passage, Room, ThingId, View, battle};

/// What is saved for a run of a room.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Saved {
    /// What this run has won and lost so far, the fee included.
    pub(super) money: Money,
    pub(super) room: room::State,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) jottings: Vec<String>,
}

/// Screens can ask it what a player sees, and nothing else: the answers stay inside.
pub(crate) struct Snapshot {
    pub(super) room: Arc<Room>,
    pub(super) run: Run<Saved>,
}

impl Snapshot {
    /// Fails if the state or its room cannot be read, or if they do not belong together.
    pub(super) fn load(backend: &Backend, tx: &Tx, row: RunRow) -> Result<Self, Failure> {
        let room = library::pinned(backend, tx, row.origin.room_hash)?;
        let run: Run<Saved> = Run::decode(row)?;
        if !run.state.room.fits(&room) {
            return Err(Failure::Damaged(format!("runs, id {}: the state does not fit its room", run.row.id.0)));
        }
        Ok(Self { room, run })
    }

    pub(crate) fn room(&self) -> &Room {
        &self.room
    }

    pub(crate) fn position(&self) -> Position {
        self.run.position()
    }

    pub(crate) fn is_escaped(&self) -> bool {
        self.row().status == RunStatus::Finished
    }

    /// Until the room has been escaped or given up.
    pub(crate) fn is_open(&self) -> bool {
        self.run.is_open()
    }

    pub(crate) fn view(&self) -> Option<View> {
        self.state().view(&self.room).filter(|_| self.is_open())
    }

    pub(crate) fn battle(&self) -> Option<battle::View> {
        self.state().battle(&self.room)
    }

    pub(crate) fn is_unsolved(&self, thing: ThingId) -> bool {
        self.state().is_unsolved(&self.room, thing)
    }

    /// None unless the thing is a puzzle that has been opened and not solved.
    pub(crate) fn puzzle(&self, thing: ThingId) -> Option<OpenPuzzle> {
        self.state().unsolved_puzzle(&self.room, thing)
    }

    /// Whether this line is the puzzle's answer. Only for telling an answer from a shortcut that is spelt alike.
    pub(crate) fn is_opened_by(&self, thing: ThingId, line: &str) -> bool {
        self.state().is_opened_by(&self.room, thing, line)
    }

    pub(crate) fn is_done(&self, thing: ThingId) -> bool {
        self.state().is_done(thing)
    }

    pub(crate) fn leads(&self, puzzle: ThingId) -> Vec<Lead> {
        self.state().leads(&self.room, puzzle)
    }

    pub(crate) fn arrival(&self) -> Option<Passage> {
        self.state().arrival(&self.room)
    }

    pub(crate) fn ending(&self) -> Option<crate::domain::Text> {
        self.state().ending(&self.room)
    }

    pub(crate) fn notebook(&self) -> Notebook {
        self.state().notebook(&self.room)
    }

    /// Everything read so far, oldest first.
    pub(crate) fn transcript(&self) -> Vec<Passage> {
        self.state().notes(&self.room)
    }

    pub(crate) fn jottings(&self) -> &[String] {
        &self.run.state.jottings
    }

    /// Where an escape from this run is ranked, and by what.
    pub(super) fn result(&self) -> (Board, Mark) {
        let board = self.row().origin.day.map_or_else(|| Board::Room(self.room.id.clone()), Board::Daily);
        (board, Mark::Escape { slips: self.state().slips(), time: self.row().elapsed })
    }

    pub(super) fn state(&self) -> &room::State {
        &self.run.state.room
    }

    pub(super) fn row(&self) -> &RunRow {
        &self.run.row
    }
}
