//! Every movement of money. A member's balance is the sum of their rows.

use rusqlite::params;

use super::tx::limit;
use super::{Result, Tx};
use crate::domain::{MemberId, Money, Reason, Timestamp};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) amount: Money,
    pub(crate) reason: Reason,
    /// The keyword of the room, game or grade that the row is about.
    pub(crate) subject: String,
    pub(crate) at: Timestamp,
}

/// Writes the row and the balance that follows from it. Returns false, having written neither,
/// if the member already has a row with this `once_key`.
pub(crate) fn append(tx: &Tx, member: MemberId, entry: &Entry, once_key: Option<&str>, balance: Money) -> Result<bool> {
    let written = tx.execute(
        "INSERT INTO ledger (member_id, amount, reason, subject, once_key, at) VALUES (?, ?, ?, ?, ?, ?)
         ON CONFLICT DO NOTHING",
        params![member, entry.amount, entry.reason, entry.subject, once_key, entry.at],
    )?;
    if written > 0 {
        tx.execute("UPDATE members SET money = ? WHERE id = ?", params![balance, member])?;
    }
    Ok(written > 0)
}

/// Newest first.
pub(crate) fn page(tx: &Tx, member: MemberId, skip: usize, most: usize) -> Result<Vec<Entry>> {
    tx.all(
        "SELECT amount, reason, subject, at FROM ledger WHERE member_id = ? ORDER BY id DESC LIMIT ? OFFSET ?",
        params![member, limit(Some(most)), limit(Some(skip))],
        |row| Ok(Entry { amount: row.get(0)?, reason: row.get(1)?, subject: row.get(2)?, at: row.get(3)? }),
    )
}

/// Has no upper end, so that setting the clock back does not lift a daily cap.
pub(crate) fn total_since(tx: &Tx, member: MemberId, reason: Reason, since: Timestamp) -> Result<Money> {
    tx.one(
        "SELECT coalesce(sum(amount), 0) FROM ledger WHERE member_id = ? AND reason = ? AND at >= ?",
        params![member, reason, since],
        |row| row.get(0),
    )
}

/// The once-only rewards that a member has been paid.
pub(crate) fn once_keys(tx: &Tx, member: MemberId) -> Result<Vec<String>> {
    tx.all("SELECT once_key FROM ledger WHERE member_id = ? AND once_key IS NOT NULL", [member], |row| row.get(0))
}
