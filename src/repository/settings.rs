//! What is set once for the whole database.

use super::{Result, Tx};
use crate::domain::Seed;

/// Who may sign up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Signup {
    Open,
    Closed,
    /// Whoever knows this code.
    Invite(String),
}

/// Drawn when the database was created. Each day's room and draws are derived from it.
pub(crate) fn daily_secret(tx: &Tx) -> Result<Seed> {
    tx.one("SELECT value FROM settings WHERE name = 'daily-secret'", [], |row| row.get(0))
}

/// Stored as the code that sign-up asks for: no row if it is open, an empty one if it is closed.
pub(crate) fn signup(tx: &Tx) -> Result<Signup> {
    let code: Option<String> =
        tx.optional("SELECT value FROM settings WHERE name = 'invite-code'", [], |row| row.get(0))?;
    Ok(code.map_or(Signup::Open, |code| if code.is_empty() { Signup::Closed } else { Signup::Invite(code) }))
}

pub(crate) fn set_signup(tx: &Tx, signup: &Signup) -> Result<()> {
    let code = match signup {
        Signup::Open => return tx.execute("DELETE FROM settings WHERE name = 'invite-code'", []).map(drop),
        Signup::Closed => "",
        Signup::Invite(code) => code,
    };
    tx.execute("INSERT OR REPLACE INTO settings VALUES ('invite-code', ?)", [code]).map(drop)
}
