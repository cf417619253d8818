//! What each member has for the bonus stage, and which of it is packed.

use rusqlite::params;

use super::{Result, Tx};
use crate::domain::{Gear, MemberId};

/// Each with whether it is packed.
pub(crate) fn of(tx: &Tx, member: MemberId) -> Result<Vec<(Gear, bool)>> {
    tx.all("SELECT item, is_packed FROM gear WHERE member_id = ?", [member], |row| Ok((row.get(0)?, row.get(1)?)))
}

pub(crate) fn put(tx: &Tx, member: MemberId, gear: Gear, is_packed: bool) -> Result<()> {
    tx.execute(
        "INSERT INTO gear VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET is_packed = ?3",
        params![member, gear, is_packed],
    )
    .map(drop)
}
