//! Logins from browsers, and the browsers that each member is known to use.

use rusqlite::params;

use super::{Result, Tx};
use crate::domain::{LoginToken, MemberId, SecretHash, Timestamp};

/// Of each kind, per member. The oldest give way, so that logging in again and again cannot fill the disk.
const MOST_KEPT: i64 = 20;

pub(crate) fn insert(
    tx: &Tx,
    hash: SecretHash,
    member: MemberId,
    token: LoginToken,
    expires_at: Timestamp,
) -> Result<()> {
    tx.execute(
        "DELETE FROM logins WHERE hash IN
         (SELECT hash FROM logins WHERE member_id = ? ORDER BY expires_at DESC LIMIT -1 OFFSET ?)",
        params![member, MOST_KEPT - 1],
    )?;
    tx.execute("INSERT INTO logins VALUES (?, ?, ?, ?)", params![hash, member, token, expires_at]).map(drop)
}

pub(crate) fn find(tx: &Tx, hash: SecretHash, now: Timestamp) -> Result<Option<(MemberId, LoginToken)>> {
    tx.optional(
        "SELECT member_id, login_token FROM logins WHERE hash = ? AND expires_at > ?",
        params![hash, now],
        |row| Ok((row.get(0)?, row.get(1)?)),
    )
}

pub(crate) fn delete(tx: &Tx, hash: SecretHash) -> Result<()> {
    tx.execute("DELETE FROM logins WHERE hash = ?", [hash]).map(drop)
}

pub(crate) fn know_browser(tx: &Tx, member: MemberId, browser: SecretHash, now: Timestamp) -> Result<()> {
    tx.execute("INSERT OR REPLACE INTO known_browsers VALUES (?, ?, ?)", params![member, browser, now])?;
    tx.execute(
        "DELETE FROM known_browsers WHERE member_id = ?1 AND hash IN
         (SELECT hash FROM known_browsers WHERE member_id = ?1 ORDER BY seen_at DESC LIMIT -1 OFFSET ?2)",
        params![member, MOST_KEPT],
    )
    .map(drop)
}

pub(crate) fn is_known_browser(tx: &Tx, member: MemberId, browser: SecretHash) -> Result<bool> {
    tx.one(
        "SELECT EXISTS (SELECT 1 FROM known_browsers WHERE member_id = ? AND hash = ?)",
        params![member, browser],
        |row| row.get(0),
    )
}

pub(crate) fn insert_at_desk(tx: &Tx, hash: SecretHash, expires_at: Timestamp) -> Result<()> {
    tx.execute("INSERT INTO desk_logins VALUES (?, ?)", params![hash, expires_at]).map(drop)
}

pub(crate) fn is_at_desk(tx: &Tx, hash: SecretHash, now: Timestamp) -> Result<bool> {
    tx.one("SELECT EXISTS (SELECT 1 FROM desk_logins WHERE hash = ? AND expires_at > ?)", params![hash, now], |row| {
        row.get(0)
    })
}

pub(crate) fn delete_at_desk(tx: &Tx, expiring_by: Timestamp) -> Result<()> {
    tx.execute("DELETE FROM desk_logins WHERE expires_at <= ?", [expiring_by]).map(drop)
}
