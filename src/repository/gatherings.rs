//! Events, who may host them, and the counter of their changes.

use std::time::Duration;

use rusqlite::{Row, params};

use super::columns::{duration, millis};
use super::rooms::RoomHash;
use super::{Result, Tx, moves};
use crate::domain::{Clock, GatheringId, MemberId, Revision, RoomId, TeamId, Timestamp, keywords};

keywords! {
    /// How players come to be in teams.
    enum Teaming {
        /// Each names a team on joining, and a new name founds one.
        Chosen = "chosen",
        Dealt = "dealt",
        /// By the roster's column. Whoever has nothing in it is dealt.
        Listed = "roster",
        /// All in one team, with no host.
        Friends = "friends",
    }
}

/// What is fixed when an event is made.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) code: String,
    pub(crate) host: Option<MemberId>,
    pub(crate) room: RoomId,
    pub(crate) room_hash: RoomHash,
    pub(crate) teaming: Teaming,
    pub(crate) team_size: u32,
    pub(crate) hint_limit: Option<u32>,
    pub(crate) has_roster: bool,
    pub(crate) created_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Gathering {
    pub(crate) id: GatheringId,
    pub(crate) terms: Terms,
    pub(crate) is_door_open: bool,
    pub(crate) clock: Clock,
    pub(crate) revision: Revision,
}

/// What has changed after some revision.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Changes {
    /// To ask from next time.
    pub(crate) latest: Revision,
    pub(crate) gatherings: Vec<(GatheringId, Revision)>,
    /// Those with news, such as a find or anything from the host.
    pub(crate) teams: Vec<(TeamId, Revision)>,
    /// Those that have only made moves which their feed leaves out, such as a step in a puzzle.
    pub(crate) busy_teams: Vec<(TeamId, Revision)>,
    /// An event or a team is gone, and cannot be listed: every page should look again.
    pub(crate) has_deletion: bool,
}

macro_rules! select_gatherings {
    ($rest:literal) => {
        concat!(
            "SELECT id, code, host_id, room_id, room_hash, teaming, team_size, hint_limit, has_roster, created_at,
                    is_door_open, phase, limit_ms, used_ms, starts_at, read_at, revision
             FROM gatherings ",
            $rest
        )
    };
}

fn read(row: &Row) -> rusqlite::Result<Gathering> {
    Ok(Gathering {
        id: row.get(0)?,
        terms: Terms {
            code: row.get(1)?,
            host: row.get(2)?,
            room: row.get(3)?,
            room_hash: row.get(4)?,
            teaming: row.get(5)?,
            team_size: row.get(6)?,
            hint_limit: row.get(7)?,
            has_roster: row.get(8)?,
            created_at: row.get(9)?,
        },
        is_door_open: row.get(10)?,
        clock: Clock {
            phase: row.get(11)?,
            limit: row.get::<_, Option<i64>>(12)?.map(duration),
            used: duration(row.get(13)?),
            starts_at: row.get(14)?,
            read_at: row.get(15)?,
        },
        revision: row.get(16)?,
    })
}

pub(crate) fn insert(tx: &Tx, terms: &Terms, limit: Option<Duration>, start: Option<Timestamp>) -> Result<Gathering> {
    let Terms { code, host, room, room_hash, teaming, team_size, hint_limit, has_roster, created_at } = terms;
    let limit = limit.map(millis);
    let id: GatheringId = tx.one(
        "INSERT INTO gatherings (code, host_id, room_id, room_hash, teaming, team_size, hint_limit, has_roster,
                                 limit_ms, starts_at, created_at, read_at, is_door_open, phase, used_ms, revision)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?11, 1, 'waiting', 0, 0) RETURNING id",
        params![code, host, room, room_hash, teaming, team_size, hint_limit, has_roster, limit, start, created_at],
        |row| row.get(0),
    )?;
    by_id(tx, id)
}

pub(crate) fn update(tx: &Tx, gathering: &Gathering) -> Result<()> {
    let Gathering { id, is_door_open, clock, revision, .. } = gathering;
    tx.execute(
        "UPDATE gatherings SET is_door_open = ?, phase = ?, limit_ms = ?, used_ms = ?, read_at = ?, revision = ?
         WHERE id = ?",
        params![is_door_open, clock.phase, clock.limit.map(millis), millis(clock.used), clock.read_at, revision, id],
    )
    .map(drop)
}

pub(crate) fn by_id(tx: &Tx, id: GatheringId) -> Result<Gathering> {
    tx.one(select_gatherings!("WHERE id = ?"), [id], read)
}

pub(crate) fn by_code(tx: &Tx, code: &str) -> Result<Option<Gathering>> {
    tx.optional(select_gatherings!("WHERE code = ?"), [code], read)
}

/// Newest first.
pub(crate) fn all(tx: &Tx) -> Result<Vec<Gathering>> {
    tx.all(select_gatherings!("ORDER BY id DESC"), [], read)
}

/// Newest first.
pub(crate) fn of_host(tx: &Tx, host: MemberId) -> Result<Vec<Gathering>> {
    tx.all(select_gatherings!("WHERE host_id = ? ORDER BY id DESC"), [host], read)
}

/// Takes its teams, their runs and moves, its seats and its messages with it.
pub(crate) fn delete(tx: &Tx, id: GatheringId) -> Result<()> {
    tx.execute("DELETE FROM gatherings WHERE id = ?", [id])?;
    note_deletion(tx)
}

pub(super) fn note_deletion(tx: &Tx) -> Result<()> {
    tx.execute("UPDATE settings SET value = ? WHERE name = 'event-deletion'", [next_revision(tx)?]).map(drop)
}

/// For a change that is no player's move.
pub(crate) fn note_announcement(tx: &Tx, revision: Revision) -> Result<()> {
    tx.execute("INSERT OR REPLACE INTO settings VALUES ('event-announcement', ?)", [revision]).map(drop)
}

pub(crate) fn next_revision(tx: &Tx) -> Result<Revision> {
    // RETURNING would set up a temporary table, at every move.
    tx.execute("UPDATE settings SET value = value + 1 WHERE name = 'event-revision'", [])?;
    tx.one("SELECT value FROM settings WHERE name = 'event-revision'", [], |row| row.get(0))
}

pub(crate) fn changes_since(tx: &Tx, since: Revision) -> Result<Changes> {
    let counter = |name: &str| {
        let value = tx.optional("SELECT value FROM settings WHERE name = ?", [name], |row| row.get(0));
        value.map(|value| value.unwrap_or(Revision(0)))
    };
    let has_announcement = counter("event-announcement")? > since;
    let (mut teams, mut busy_teams) = (Vec::new(), Vec::new());
    let changed = tx.all(
        "SELECT teams.id, teams.revision FROM gatherings CROSS JOIN teams ON gathering_id = gatherings.id
         WHERE gatherings.revision > ?1 AND teams.revision > ?1",
        [since],
        |row| Ok((row.get(0)?, row.get(1)?)),
    )?;
    for (team, revision) in changed {
        if has_announcement || moves::feed(tx, team, 1)?.iter().any(|latest| latest.revision > since) {
            teams.push((team, revision));
        } else {
            busy_teams.push((team, revision));
        }
    }
    Ok(Changes {
        latest: counter("event-revision")?,
        has_deletion: counter("event-deletion")? > since,
        gatherings: tx.all("SELECT id, revision FROM gatherings WHERE revision > ?", [since], |row| {
            Ok((row.get(0)?, row.get(1)?))
        })?,
        teams,
        busy_teams,
    })
}

pub(crate) fn may_host(tx: &Tx, member: MemberId) -> Result<bool> {
    tx.one("SELECT may_host FROM members WHERE id = ?", [member], |row| row.get(0))
}

pub(crate) fn set_may_host(tx: &Tx, member: MemberId, may_host: bool) -> Result<()> {
    tx.execute("UPDATE members SET may_host = ? WHERE id = ?", params![may_host, member]).map(drop)
}
