//! The honorary members, in order of first escape.

use rusqlite::params;

use super::tx::limit;
use super::{Failure, Result, Tx};
use crate::domain::{LoginId, MemberId, Timestamp};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Honoured {
    pub(crate) place: i64,
    pub(crate) login: LoginId,
    pub(crate) escaped_at: Timestamp,
}

/// Returns false if the member was there already.
pub(crate) fn admit(tx: &Tx, member: MemberId, now: Timestamp) -> Result<bool> {
    Ok(tx.execute(
        "INSERT INTO hall (member_id, escaped_at) VALUES (?, ?) ON CONFLICT DO NOTHING",
        params![member, now],
    )? > 0)
}

pub(crate) fn has(tx: &Tx, member: MemberId) -> Result<bool> {
    tx.one("SELECT EXISTS (SELECT 1 FROM hall WHERE member_id = ?)", [member], |row| row.get(0))
}

pub(crate) fn each<E: From<Failure>>(
    tx: &Tx,
    most: Option<usize>,
    visit: impl FnMut(Honoured) -> std::result::Result<(), E>,
) -> std::result::Result<(), E> {
    let mut place: i64 = 0;
    tx.each(
        "SELECT login, escaped_at FROM hall CROSS JOIN members ON members.id = member_id
         WHERE NOT suspended ORDER BY hall.id LIMIT ?",
        [limit(most)],
        |row| {
            place += 1;
            Ok(Honoured { place, login: row.get(0)?, escaped_at: row.get(1)? })
        },
        visit,
    )
}

/// Counts everyone ahead, then takes the few suspended away: far cheaper than joining each row.
pub(crate) fn entry_of(tx: &Tx, member: MemberId) -> Result<Option<Honoured>> {
    tx.optional(
        "SELECT (SELECT count(*) FROM hall WHERE id <= own.id)
              - (SELECT count(*) FROM members CROSS JOIN hall ON member_id = members.id
                 WHERE suspended AND hall.id < own.id),
                login, escaped_at
         FROM hall AS own JOIN members AS me ON me.id = own.member_id WHERE own.member_id = ?",
        [member],
        |row| Ok(Honoured { place: row.get(0)?, login: row.get(1)?, escaped_at: row.get(2)? }),
    )
}
