//! What is set once for the whole database.

use rusqlite::params;

use super::{Result, Tx};
use crate::domain::{Calendar, DaySpan, Seed, Zone};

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

/// A database that was never given a zone keeps UTC.
pub(crate) fn calendar(tx: &Tx) -> Result<Calendar> {
    let zone = tx.optional("SELECT value FROM settings WHERE name = 'time-zone'", [], |row| row.get(0))?;
    let carried = tx.optional(
        "SELECT value ->> 'day', value ->> 'from', value ->> 'until' FROM settings WHERE name = 'carried-day'",
        [],
        |row| Ok(DaySpan { day: row.get(0)?, time: row.get(1)?..row.get(2)? }),
    )?;
    Ok(Calendar { zone: zone.unwrap_or(Zone::UTC), carried })
}

pub(crate) fn set_calendar(tx: &Tx, calendar: &Calendar) -> Result<()> {
    tx.execute("INSERT OR REPLACE INTO settings VALUES ('time-zone', ?)", [&calendar.zone])?;
    let Some(DaySpan { day, time }) = &calendar.carried else {
        return tx.execute("DELETE FROM settings WHERE name = 'carried-day'", []).map(drop);
    };
    tx.execute(
        "INSERT OR REPLACE INTO settings VALUES ('carried-day', json_object('day', ?, 'from', ?, 'until', ?))",
        params![day, time.start, time.end],
    )
    .map(drop)
}
