//! Saved games: rooms and arcade games alike. The state is JSON that this layer never looks into.

use std::time::Duration;

use rusqlite::{Row, params};

use super::columns::{duration, millis};
use super::rooms::RoomHash;
use super::{Result, Tx};
use crate::domain::{Day, MemberId, RunId, Seed, TeamId, Timestamp, Turn, keywords};

keywords! {
    enum RunKind {
        Room = "room",
        Daily = "daily",
        Arcade = "arcade",
        /// A room, played by a team in an event.
        Team = "team",
        /// A climb of the bonus stage.
        Bonus = "bonus",
    }
}

keywords! {
    enum RunStatus {
        Open = "open",
        /// A room escaped, or a game played to its end.
        Finished = "finished",
        GivenUp = "given-up",
    }
}

/// What is fixed when a run starts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) kind: RunKind,
    /// The room's id, or the game's keyword.
    pub(crate) subject: String,
    pub(crate) day: Option<Day>,
    pub(crate) room_hash: Option<RoomHash>,
    pub(crate) seed: Seed,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct RunRow {
    pub(crate) id: RunId,
    /// None for a team's.
    pub(crate) member: Option<MemberId>,
    pub(crate) origin: Origin,
    pub(crate) turn: Turn,
    pub(crate) format: u32,
    pub(crate) state: String,
    pub(crate) status: RunStatus,
    pub(crate) moved_at: Timestamp,
    pub(crate) elapsed: Duration,
}

macro_rules! select_runs {
    ($rest:literal) => {
        concat!(
            "SELECT id, member_id, kind, subject, day, room_hash, seed, turn, format, state, status, moved_at, elapsed_ms
             FROM runs ",
            $rest
        )
    };
}

fn read(row: &Row) -> rusqlite::Result<RunRow> {
    Ok(RunRow {
        id: row.get(0)?,
        member: row.get(1)?,
        origin: Origin {
            kind: row.get(2)?,
            subject: row.get(3)?,
            day: row.get(4)?,
            room_hash: row.get(5)?,
            seed: row.get(6)?,
        },
        turn: row.get(7)?,
        format: row.get(8)?,
        state: row.get(9)?,
        status: row.get(10)?,
        moved_at: row.get(11)?,
        elapsed: duration(row.get(12)?),
    })
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Owner {
    Member(MemberId),
    Team(TeamId),
}

pub(crate) fn insert(
    tx: &Tx,
    owner: Owner,
    origin: &Origin,
    format: u32,
    state: &str,
    now: Timestamp,
) -> Result<RunRow> {
    let (member, team) = match owner {
        Owner::Member(member) => (Some(member), None),
        Owner::Team(team) => (None, Some(team)),
    };
    let id: RunId = tx.one(
        "INSERT INTO runs (member_id, kind, subject, day, room_hash, seed, turn, format, state, status,
                           started_at, moved_at, elapsed_ms, team_id)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0, ?7, ?8, 'open', ?9, ?9, 0, ?10) RETURNING id",
        params![
            member,
            origin.kind,
            origin.subject,
            origin.day,
            origin.room_hash,
            origin.seed,
            format,
            state,
            now,
            team
        ],
        |row| row.get(0),
    )?;
    let run = tx.one(select_runs!("WHERE id = ?"), [id], read)?;
    note_last_room(tx, &run)?;
    Ok(run)
}

/// The status is written only when the run ends: naming it would touch an index on every move.
pub(crate) fn update(tx: &Tx, run: &RunRow) -> Result<()> {
    let elapsed = millis(run.elapsed);
    tx.execute(
        "UPDATE runs SET turn = ?, format = ?, state = ?, moved_at = ?, elapsed_ms = ? WHERE id = ?",
        params![run.turn, run.format, run.state, run.moved_at, elapsed, run.id],
    )?;
    if run.status != RunStatus::Open {
        tx.execute("UPDATE runs SET status = ? WHERE id = ?", params![run.status, run.id])?;
    }
    note_last_room(tx, run)
}

/// Writes nothing while the member stays in one room.
fn note_last_room(tx: &Tx, run: &RunRow) -> Result<()> {
    if matches!(run.origin.kind, RunKind::Room | RunKind::Daily) {
        tx.execute(
            "UPDATE members SET last_room_run = ?1 WHERE id = ?2 AND last_room_run IS NOT ?1",
            params![run.id, run.member],
        )?;
    }
    Ok(())
}

pub(crate) fn by_id(tx: &Tx, member: MemberId, id: RunId) -> Result<Option<RunRow>> {
    tx.optional(select_runs!("WHERE id = ? AND member_id = ?"), params![id, member], read)
}

pub(crate) fn of_team(tx: &Tx, team: TeamId) -> Result<RunRow> {
    tx.one(select_runs!("WHERE team_id = ?"), [team], read)
}

/// A member's unfinished runs of one kind, oldest first.
pub(crate) fn open(tx: &Tx, member: MemberId, kind: RunKind) -> Result<Vec<RunRow>> {
    let mut runs =
        tx.all(select_runs!("WHERE member_id = ? AND kind = ? AND status = 'open'"), params![member, kind], read)?;
    runs.sort_by_key(|run| run.id);
    Ok(runs)
}

/// A member's unfinished run of one room, or of one mode of the arcade.
pub(crate) fn open_of(tx: &Tx, member: MemberId, kind: RunKind, subject: &str) -> Result<Option<RunRow>> {
    Ok(open(tx, member, kind)?.into_iter().find(|run| run.origin.subject == subject))
}

/// The run that bars a new one of this origin: that day's try, or else the open run of its subject.
pub(crate) fn in_the_way(tx: &Tx, member: MemberId, origin: &Origin) -> Result<Option<RunRow>> {
    if let Some(tried) = origin.day.map(|day| daily(tx, member, day)).transpose()?.flatten() {
        return Ok(Some(tried));
    }
    open_of(tx, member, origin.kind, &origin.subject)
}

pub(crate) fn daily(tx: &Tx, member: MemberId, day: Day) -> Result<Option<RunRow>> {
    tx.optional(select_runs!("WHERE member_id = ? AND day = ?"), params![member, day], read)
}

/// Has no upper end, so that setting the clock back does not lift a daily limit.
pub(crate) fn begun_since(tx: &Tx, member: MemberId, kind: RunKind, since: Timestamp) -> Result<u32> {
    tx.one(
        "SELECT count(*) FROM runs WHERE member_id = ? AND kind = ? AND started_at >= ?",
        params![member, kind, since],
        |row| row.get(0),
    )
}

/// The text that the day's first run was started in, whoever's it is.
pub(crate) fn room_of_day(tx: &Tx, day: Day) -> Result<Option<RoomHash>> {
    tx.optional("SELECT room_hash FROM runs WHERE day = ? ORDER BY id LIMIT 1", [day], |row| row.get(0))
}

/// The days up to `last` whose daily room the member escaped, latest first.
pub(crate) fn days_escaped(tx: &Tx, member: MemberId, last: Day) -> Result<Vec<Day>> {
    tx.all(
        "SELECT day FROM runs WHERE member_id = ? AND day <= ? AND status = 'finished' ORDER BY day DESC",
        params![member, last],
        |row| row.get(0),
    )
}

/// The room, daily or not, that the member last entered or moved in. Times decide for someone who has
/// not moved since that was first noted.
pub(crate) fn last_room(tx: &Tx, member: MemberId) -> Result<Option<RunRow>> {
    tx.optional(
        select_runs!(
            "WHERE member_id = ?1 AND kind IN ('room', 'daily')
             ORDER BY id IS (SELECT last_room_run FROM members WHERE id = ?1) DESC, moved_at DESC, id DESC LIMIT 1"
        ),
        [member],
        read,
    )
}
