//! Everyone's runs, for the operator. Unlike the public lists, these include the suspended.

use rusqlite::params;

use super::runs::{self, RunKind, RunRow};
use super::{Failure, Result, Tx};
use crate::domain::{MemberId, RoomId, Timestamp};

/// In order of joining.
pub(crate) fn each_member_id<E: From<Failure>>(
    tx: &Tx,
    visit: impl FnMut(MemberId) -> std::result::Result<(), E>,
) -> std::result::Result<(), E> {
    tx.each("SELECT id FROM members ORDER BY id", [], |row| row.get(0), visit)
}

/// A member's runs of one room or of all, daily ones included: room by room, oldest first.
pub(crate) fn room_runs(tx: &Tx, member: MemberId, room: Option<&RoomId>) -> Result<Vec<RunRow>> {
    let ids = tx.all(
        "SELECT id FROM runs WHERE member_id = ?1 AND kind IN ('room', 'daily') AND subject = coalesce(?2, subject)
         ORDER BY subject, id",
        params![member, room],
        |row| row.get(0),
    )?;
    ids.into_iter().filter_map(|id| runs::by_id(tx, member, id).transpose()).collect()
}

pub(crate) fn was_entered(tx: &Tx, room: &RoomId) -> Result<bool> {
    tx.one("SELECT EXISTS (SELECT 1 FROM runs WHERE kind IN ('room', 'daily') AND subject = ?)", [room], |row| {
        row.get(0)
    })
}

/// One at a time, since a member may have played any number.
pub(crate) fn each_finished<E: From<Failure>>(
    tx: &Tx,
    member: MemberId,
    kind: RunKind,
    mut visit: impl FnMut(RunRow) -> std::result::Result<(), E>,
) -> std::result::Result<(), E> {
    tx.each(
        "SELECT id FROM runs WHERE member_id = ? AND kind = ? AND status = 'finished'",
        params![member, kind],
        |row| row.get(0),
        |id| runs::by_id(tx, member, id)?.map_or(Ok(()), &mut visit),
    )
}

/// Whether anyone has lately played what is counted by the day: the daily room, the arcade or the bonus stage.
pub(crate) fn was_played_by_day(tx: &Tx, since: Timestamp) -> Result<bool> {
    tx.one(
        "SELECT EXISTS (SELECT 1 FROM runs WHERE kind IN ('daily', 'arcade', 'bonus') AND moved_at >= ?)",
        [since],
        |row| row.get(0),
    )
}
