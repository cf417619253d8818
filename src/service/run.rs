//! Load, apply, save: written once for every kind of game. Each move starts from the stored
//! snapshot, so ordinary play exercises resuming.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::session::Action;
use super::{Failure, Refusal, Result};
use crate::domain::{Dice, RunId, Timestamp, Turn};
use crate::repository::Tx;
use crate::repository::runs::{self, Origin, Owner, RunRow, RunStatus};

/// The version of the JSON that states are saved as.
const STATE_FORMAT: u32 = 1;

/// The run and turn that a player was looking at when they chose a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) run: RunId,
    pub(crate) turn: Turn,
}

/// A saved run with its state decoded.
pub(super) struct Run<S> {
    pub(super) row: RunRow,
    pub(super) state: S,
}

impl<S: Serialize + DeserializeOwned> Run<S> {
    /// Saves a new run, which `set_up` builds with the dice of turn 0.
    pub(super) fn start(action: &Action, origin: &Origin, set_up: impl FnOnce(&mut Dice) -> S) -> Result<Self> {
        Self::start_for(action.tx, Owner::Member(action.member.id), origin, action.now, set_up)
    }

    pub(super) fn start_for(
        tx: &Tx,
        owner: Owner,
        origin: &Origin,
        now: Timestamp,
        set_up: impl FnOnce(&mut Dice) -> S,
    ) -> Result<Self> {
        let state = set_up(&mut Dice::new(origin.seed, Turn::default()));
        let row = runs::insert(tx, owner, origin, STATE_FORMAT, &encode(&state)?, now)?;
        Ok(Self { row, state })
    }

    pub(super) fn decode(row: RunRow) -> std::result::Result<Self, Failure> {
        if row.format > STATE_FORMAT {
            return Err(Failure::Newer);
        }
        match serde_json::from_str(&row.state) {
            Ok(state) => Ok(Self { row, state }),
            Err(error) => Err(Failure::Damaged(format!("runs, id {}: {error}", row.id.0))),
        }
    }

    /// Begins a move, and returns its dice. One chosen on an earlier turn, as from a second terminal, is refused.
    pub(super) fn next_turn(&mut self, seen: Position, now: Timestamp) -> Result<Dice> {
        if self.row.turn != seen.turn || !self.is_open() {
            return Err(Refusal::Stale.into());
        }
        self.row.turn = seen.turn.next();
        self.pass_time(now);
        Ok(Dice::new(self.row.origin.seed, self.row.turn))
    }

    pub(super) fn give_up(&mut self, action: &Action, seen: Position) -> Result<()> {
        self.next_turn(seen, action.now)?;
        self.row.status = RunStatus::GivenUp;
        self.save(action.tx)
    }

    pub(super) fn save(&mut self, tx: &Tx) -> Result<()> {
        self.row.format = STATE_FORMAT;
        self.row.state = encode(&self.state)?;
        Ok(runs::update(tx, &self.row)?)
    }

    pub(super) fn pass_time(&mut self, now: Timestamp) {
        self.row.elapsed = self.row.elapsed.saturating_add(now.since(self.row.moved_at));
        self.row.moved_at = now;
    }

    pub(super) fn position(&self) -> Position {
        Position { run: self.row.id, turn: self.row.turn }
    }

    pub(super) fn is_open(&self) -> bool {
        self.row.status == RunStatus::Open
    }
}

fn encode(state: &impl Serialize) -> std::result::Result<String, Failure> {
    serde_json::to_string(state).map_err(|error| Failure::Io(error.to_string()))
}
