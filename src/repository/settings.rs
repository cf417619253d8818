//! What is set once for the whole database.

use super::{Result, Tx};
use crate::domain::Seed;

/// Drawn when the database was created. Each day's room and draws are derived from it.
pub(crate) fn daily_secret(tx: &Tx) -> Result<Seed> {
    tx.one("SELECT value FROM settings WHERE name = 'daily-secret'", [], |row| row.get(0))
}
