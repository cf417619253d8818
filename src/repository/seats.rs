//! The seats of an event: a name, and the secret of whoever sits there.

use rusqlite::{Row, params};

use super::{Result, Tx};
use crate::domain::{GatheringId, MemberId, SeatId, SecretHash, TeamId, Timestamp, Turn, typed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SeatRow {
    pub(crate) id: SeatId,
    pub(crate) gathering: GatheringId,
    pub(crate) team: Option<TeamId>,
    pub(crate) member: Option<MemberId>,
    pub(crate) name: String,
    /// The name, made unique in its event.
    pub(crate) label: String,
    pub(crate) pupil_id: Option<String>,
    pub(crate) joined_at: Option<Timestamp>,
    pub(crate) is_taken: bool,
    pub(crate) turn: Turn,
    /// The index of the thing last moved on.
    pub(crate) thing: Option<u32>,
    pub(crate) stance: Option<String>,
}

macro_rules! select_seats {
    ($rest:literal) => {
        concat!(
            "SELECT id, gathering_id, team_id, member_id, name, label, pupil_id, joined_at, secret_hash IS NOT NULL,
                    turn, thing, stance
             FROM seats ",
            $rest
        )
    };
}

fn read(row: &Row) -> rusqlite::Result<SeatRow> {
    Ok(SeatRow {
        id: row.get(0)?,
        gathering: row.get(1)?,
        team: row.get(2)?,
        member: row.get(3)?,
        name: row.get(4)?,
        label: row.get(5)?,
        pupil_id: row.get(6)?,
        joined_at: row.get(7)?,
        is_taken: row.get(8)?,
        turn: row.get(9)?,
        thing: row.get(10)?,
        stance: row.get(11)?,
    })
}

pub(crate) fn insert(tx: &Tx, gathering: GatheringId, name: &str, label: &str, pupil: Option<&str>) -> Result<SeatRow> {
    let id: SeatId = tx.one(
        "INSERT INTO seats (gathering_id, name, label, folded, pupil_id) VALUES (?, ?, ?, ?, ?) RETURNING id",
        params![gathering, name, label, typed::squeeze(label), pupil],
        |row| row.get(0),
    )?;
    tx.one(select_seats!("WHERE id = ?"), [id], read)
}

pub(crate) fn rename(tx: &Tx, id: SeatId, name: &str) -> Result<()> {
    let values = params![name, typed::squeeze(name), id];
    tx.execute("UPDATE seats SET name = ?1, label = ?1, folded = ?2 WHERE id = ?3", values).map(drop)
}

/// What the seat had open belonged to its last team's run, and is dropped.
pub(crate) fn set_team(tx: &Tx, id: SeatId, team: TeamId) -> Result<()> {
    tx.execute(
        "UPDATE seats SET team_id = ?1, turn = 0, thing = NULL, stance = NULL WHERE id = ?2 AND team_id IS NOT ?1",
        params![team, id],
    )
    .map(drop)
}

pub(crate) fn note_move(tx: &Tx, id: SeatId, turn: Turn, thing: Option<u32>, stance: &str) -> Result<()> {
    tx.execute("UPDATE seats SET turn = ?, thing = ?, stance = ? WHERE id = ?", params![turn, thing, stance, id])
        .map(drop)
}

/// Ends the last secret, and any pass.
pub(crate) fn take(tx: &Tx, id: SeatId, secret: SecretHash, member: Option<MemberId>, now: Timestamp) -> Result<()> {
    tx.execute(
        "UPDATE seats SET secret_hash = ?, pass_hash = NULL, member_id = coalesce(member_id, ?),
                          joined_at = coalesce(joined_at, ?)
         WHERE id = ?",
        params![secret, member, now, id],
    )
    .map(drop)
}

/// Whoever never moved, in any team, counts as absent again: they may have picked the wrong name.
pub(crate) fn free(tx: &Tx, id: SeatId) -> Result<()> {
    tx.execute(
        "UPDATE seats SET secret_hash = NULL, pass_hash = NULL, member_id = NULL,
                          joined_at = iif(turn = 0 AND (SELECT has_roster FROM gatherings WHERE id = gathering_id)
                                          AND NOT EXISTS (SELECT 1 FROM teams JOIN moves ON moves.team_id = teams.id
                                                          WHERE teams.gathering_id = seats.gathering_id
                                                            AND seat_id = seats.id),
                                          NULL, joined_at)
         WHERE id = ?",
        [id],
    )
    .map(drop)
}

pub(crate) fn set_pass(tx: &Tx, id: SeatId, pass: SecretHash, until: Timestamp) -> Result<()> {
    tx.execute("UPDATE seats SET pass_hash = ?, pass_until = ? WHERE id = ?", params![pass, until, id]).map(drop)
}

pub(crate) fn delete(tx: &Tx, id: SeatId) -> Result<()> {
    tx.execute("DELETE FROM seats WHERE id = ?", [id]).map(drop)
}

pub(crate) fn by_secret(tx: &Tx, secret: SecretHash) -> Result<Option<SeatRow>> {
    tx.optional(select_seats!("WHERE secret_hash = ?"), [secret], read)
}

pub(crate) fn by_pass(tx: &Tx, pass: SecretHash, now: Timestamp) -> Result<Option<SeatRow>> {
    tx.optional(select_seats!("WHERE pass_hash = ? AND pass_until > ?"), params![pass, now], read)
}

pub(crate) fn labelled(tx: &Tx, gathering: GatheringId, label: &str) -> Result<Option<SeatRow>> {
    tx.optional(select_seats!("WHERE gathering_id = ? AND folded = ?"), params![gathering, typed::squeeze(label)], read)
}

pub(crate) fn of_member(tx: &Tx, gathering: GatheringId, member: MemberId) -> Result<Option<SeatRow>> {
    tx.optional(select_seats!("WHERE member_id = ? AND gathering_id = ?"), params![member, gathering], read)
}

/// In the roster's order, or that of joining.
pub(crate) fn of(tx: &Tx, gathering: GatheringId) -> Result<Vec<SeatRow>> {
    tx.all(select_seats!("WHERE gathering_id = ? ORDER BY id"), [gathering], read)
}

pub(crate) fn of_team(tx: &Tx, team: TeamId) -> Result<Vec<SeatRow>> {
    tx.all(select_seats!("WHERE team_id = ? ORDER BY id"), [team], read)
}

pub(crate) fn count(tx: &Tx, gathering: GatheringId) -> Result<u32> {
    tx.one("SELECT count(*) FROM seats WHERE gathering_id = ?", [gathering], |row| row.get(0))
}
