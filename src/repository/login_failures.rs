//! Failed logins in a row, per ID as typed.

use blake2::{Blake2s256, Digest};
use rusqlite::params;

use super::{Result, Tx};
use crate::domain::Timestamp;

const LONGEST_KEY: usize = 300;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Failures {
    pub(crate) in_a_row: u32,
    pub(crate) last_at: Timestamp,
}

/// A long ID is kept as its hash, so that made-up ones cannot fill the disk. No folded ID holds a capital.
fn key(folded: &str) -> String {
    if folded.chars().nth(LONGEST_KEY).is_none() {
        return folded.to_owned();
    }
    format!("HASH {:02x?}", Blake2s256::digest(folded).as_slice())
}

pub(crate) fn get(tx: &Tx, folded: &str) -> Result<Option<Failures>> {
    tx.optional("SELECT in_a_row, failed_at FROM login_failures WHERE folded = ?", [key(folded)], |row| {
        Ok(Failures { in_a_row: row.get(0)?, last_at: row.get(1)? })
    })
}

pub(crate) fn add(tx: &Tx, folded: &str, now: Timestamp) -> Result<()> {
    tx.execute(
        "INSERT INTO login_failures VALUES (?1, 1, ?2) ON CONFLICT DO UPDATE SET in_a_row = in_a_row + 1, failed_at = ?2",
        params![key(folded), now],
    )
    .map(drop)
}

/// Brings a failure that lies in the future back to `now`.
pub(crate) fn cap_time(tx: &Tx, folded: &str, now: Timestamp) -> Result<()> {
    tx.execute(
        "UPDATE login_failures SET failed_at = ?2 WHERE folded = ?1 AND failed_at > ?2",
        params![key(folded), now],
    )
    .map(drop)
}

pub(crate) fn clear(tx: &Tx, folded: &str) -> Result<()> {
    tx.execute("DELETE FROM login_failures WHERE folded = ?", [key(folded)]).map(drop)
}

pub(crate) fn forget_before(tx: &Tx, moment: Timestamp) -> Result<()> {
    tx.execute("DELETE FROM login_failures WHERE failed_at < ?", [moment]).map(drop)
}
