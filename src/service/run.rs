//! Load, apply, save: written once for every kind of game. Each move starts from the stored
//! snapshot, so ordinary play exercises resuming.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::session::Action;
use super::{Failure, Refusal, Result};
use crate::domain::{Dice, RunId, Timestamp, Turn};
use crate::repository::runs::{self, Origin, RunRow, RunStatus};

/// The version of the JSON that states are saved as.
const STATE_FORMAT: u32 = 1;

/// The run and turn that a player was looking at when they chose a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    run: RunId,
    turn: Turn,
}

/// A saved run with its state decoded.
pub(super) struct Run<S> {
    pub(super) row: RunRow,
    pub(super) state: S,
}

impl<S: Serialize + DeserializeOwned> Run<S> {
    /// Saves a new run, which `set_up` builds with the dice of turn 0.
    pub(super) fn start(action: &Action, origin: &Origin, set_up: impl FnOnce(&mut Dice) -> S) -> Result<Self> {
        let state = set_up(&mut Dice::new(origin.seed, Turn::default()));
        let row = runs::insert(action.tx, action.member.id, origin, STATE_FORMAT, &encode(&state)?, action.now)?;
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

    /// The run as it stands now, open or not, for a screen that has fallen behind.
    pub(super) fn latest(action: &Action, at: Position) -> Result<Self> {
        Ok(Self::decode(runs::by_id(action.tx, action.member.id, at.run)?.ok_or(Refusal::Stale)?)?)
    }

    /// Makes one move. `step` changes the state, moves any money and may end the run by setting
    /// its status. A move chosen on an earlier turn, as from a second terminal, is refused.
    pub(super) fn advance<T>(
        action: &mut Action,
        at: Position,
        step: impl FnOnce(&mut Action, &mut Self, &mut Dice) -> Result<T>,
    ) -> Result<(Self, T)> {
        let mut run = Self::latest(action, at)?;
        if run.row.turn != at.turn || !run.is_open() {
            return Err(Refusal::Stale.into());
        }
        run.row.turn = at.turn.next();
        run.pass_time(action.now);
        let mut dice = Dice::new(run.row.origin.seed, run.row.turn);
        let outcome = step(action, &mut run, &mut dice)?;
        run.row.format = STATE_FORMAT;
        run.row.state = encode(&run.state)?;
        runs::update(action.tx, &run.row)?;
        Ok((run, outcome))
    }

    /// Marks the run as the one that its member is in now. It stays on the same turn.
    pub(super) fn touch(action: &Action, at: Position) -> Result<Self> {
        let mut run = Self::latest(action, at)?;
        if run.is_open() {
            run.pass_time(action.now);
            runs::update(action.tx, &run.row)?;
        }
        Ok(run)
    }

    fn pass_time(&mut self, now: Timestamp) {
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
