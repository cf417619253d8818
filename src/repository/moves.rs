//! What each team has done, and what its host has said.

use std::time::Duration;

use rusqlite::{Row, params};

use super::columns::{duration, millis};
use super::tx::limit;
use super::{Result, Tx};
use crate::domain::{GatheringId, Revision, SeatId, TeamId, Turn, keywords};

keywords! {
    enum Deed {
        /// The first look at a puzzle.
        Opened = "opened",
        /// A move in a puzzle that neither solved it nor was wrong.
        Step = "step",
        Wrong = "wrong",
        Hint = "hint",
        Solved = "solved",
        /// The first look at a thing that is no puzzle.
        Found = "found",
        /// The next stage was reached.
        Arrived = "arrived",
        Jotted = "jotted",
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct MoveRow {
    pub(crate) seat: SeatId,
    pub(crate) turn: Turn,
    pub(crate) deed: Deed,
    /// An index into the room's things.
    pub(crate) thing: Option<u32>,
    pub(crate) words: Option<String>,
    /// On the event's clock.
    pub(crate) at: Duration,
    pub(crate) revision: Revision,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Message {
    /// None if it is for everyone.
    pub(crate) team: Option<TeamId>,
    pub(crate) words: String,
    pub(crate) revision: Revision,
}

macro_rules! select_moves {
    ($rest:literal) => {
        concat!("SELECT seat_id, turn, deed, thing, words, at_ms, revision FROM moves ", $rest)
    };
}

fn read(row: &Row) -> rusqlite::Result<MoveRow> {
    Ok(MoveRow {
        seat: row.get(0)?,
        turn: row.get(1)?,
        deed: row.get(2)?,
        thing: row.get(3)?,
        words: row.get(4)?,
        at: duration(row.get(5)?),
        revision: row.get(6)?,
    })
}

pub(crate) fn insert(tx: &Tx, team: TeamId, made: &MoveRow) -> Result<()> {
    tx.execute(
        "INSERT INTO moves (team_id, seat_id, turn, deed, thing, words, at_ms, revision) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        params![team, made.seat, made.turn, made.deed, made.thing, made.words, millis(made.at), made.revision],
    )
    .map(drop)
}

/// Newest first.
pub(crate) fn latest(tx: &Tx, team: TeamId, thing: u32, deed: Deed, most: usize) -> Result<Vec<MoveRow>> {
    let values = params![team, thing, deed, limit(Some(most))];
    tx.all(select_moves!("WHERE team_id = ? AND thing = ? AND deed = ? ORDER BY id DESC LIMIT ?"), values, read)
}

/// What teammates should hear of, newest first.
pub(crate) fn feed(tx: &Tx, team: TeamId, most: usize) -> Result<Vec<MoveRow>> {
    tx.all(
        select_moves!("WHERE team_id = ? AND deed NOT IN ('opened', 'step', 'wrong') ORDER BY id DESC LIMIT ?"),
        params![team, limit(Some(most))],
        read,
    )
}

pub(crate) fn say(tx: &Tx, gathering: GatheringId, message: &Message) -> Result<()> {
    tx.execute(
        "INSERT INTO messages (gathering_id, team_id, words, revision) VALUES (?, ?, ?, ?)",
        params![gathering, message.team, message.words, message.revision],
    )
    .map(drop)
}

/// Newest first: those that one team may read, or else all.
pub(crate) fn messages(tx: &Tx, gathering: GatheringId, team: Option<TeamId>, most: usize) -> Result<Vec<Message>> {
    tx.all(
        "SELECT team_id, words, revision FROM messages
         WHERE gathering_id = ?1 AND coalesce(team_id = ?2, 1) ORDER BY id DESC LIMIT ?3",
        params![gathering, team, limit(Some(most))],
        |row| Ok(Message { team: row.get(0)?, words: row.get(1)?, revision: row.get(2)? }),
    )
}
