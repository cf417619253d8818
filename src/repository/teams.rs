//! The teams of an event. Each owns one run.

use rusqlite::{Row, params};

use super::{Result, Tx, gatherings};
use crate::domain::{GatheringId, Revision, TeamId, typed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Team {
    pub(crate) id: TeamId,
    pub(crate) name: String,
    pub(crate) revision: Revision,
    /// Those of absent pupils too.
    pub(crate) seats: u32,
}

macro_rules! select_teams {
    ($rest:literal) => {
        concat!("SELECT id, name, revision, (SELECT count(*) FROM seats WHERE team_id = teams.id) FROM teams ", $rest)
    };
}

fn read(row: &Row) -> rusqlite::Result<Team> {
    Ok(Team { id: row.get(0)?, name: row.get(1)?, revision: row.get(2)?, seats: row.get(3)? })
}

pub(crate) fn insert(tx: &Tx, gathering: GatheringId, name: &str) -> Result<TeamId> {
    tx.one(
        "INSERT INTO teams (gathering_id, name, folded, revision) VALUES (?, ?, ?, 0) RETURNING id",
        params![gathering, name, typed::squeeze(name)],
        |row| row.get(0),
    )
}

pub(crate) fn by_id(tx: &Tx, id: TeamId) -> Result<Team> {
    tx.one(select_teams!("WHERE id = ?"), [id], read)
}

pub(crate) fn revision(tx: &Tx, id: TeamId) -> Result<Revision> {
    tx.one("SELECT revision FROM teams WHERE id = ?", [id], |row| row.get(0))
}

pub(crate) fn named(tx: &Tx, gathering: GatheringId, name: &str) -> Result<Option<Team>> {
    tx.optional(select_teams!("WHERE gathering_id = ? AND folded = ?"), params![gathering, typed::squeeze(name)], read)
}

/// Oldest first.
pub(crate) fn of(tx: &Tx, gathering: GatheringId) -> Result<Vec<Team>> {
    tx.all(select_teams!("WHERE gathering_id = ? ORDER BY id"), [gathering], read)
}

pub(crate) fn rename(tx: &Tx, id: TeamId, name: &str) -> Result<()> {
    tx.execute("UPDATE teams SET name = ?, folded = ? WHERE id = ?", params![name, typed::squeeze(name), id]).map(drop)
}

pub(crate) fn revise(tx: &Tx, id: TeamId, revision: Revision) -> Result<()> {
    tx.execute("UPDATE teams SET revision = ? WHERE id = ?", params![revision, id]).map(drop)
}

pub(crate) fn revise_all(tx: &Tx, gathering: GatheringId, revision: Revision) -> Result<()> {
    tx.execute("UPDATE teams SET revision = ? WHERE gathering_id = ?", params![revision, gathering]).map(drop)
}

pub(crate) fn delete(tx: &Tx, id: TeamId) -> Result<()> {
    tx.execute("DELETE FROM teams WHERE id = ?", [id])?;
    gatherings::note_deletion(tx)
}
