//! One connection: its settings, and how it waits for other processes.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use crate::repository::{Failure, Result, Tx};

/// Naps in one round of waiting for a lock: about five seconds.
const NAPS_PER_ROUND: i32 = 45;
const FIRST_NAP: Duration = Duration::from_millis(1);
/// Slow enough that a terminal soon meets one of the rests of a busy server.
const NAP_GROWTH: f64 = 1.5;
const LONGEST_NAP: Duration = Duration::from_millis(320);
/// About a quarter of a second.
const NAPS_FOR_A_CHECKPOINT: i32 = 14;

pub(in crate::repository) fn open(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    // Absolute, so that SQLite never reads the name as `:memory:` or a `file:` address.
    configure(Connection::open_with_flags(std::path::absolute(path)?, flags)?)
}

pub(super) fn open_for_reading(path: &Path) -> Result<Connection> {
    let connection = open(path)?;
    connection.pragma_update(None, "query_only", true)?;
    leave_log_alone(&connection)?;
    Ok(connection)
}

pub(super) fn in_memory() -> Result<Connection> {
    configure(Connection::open_in_memory()?)
}

fn configure(mut connection: Connection) -> Result<Connection> {
    connection.busy_handler(Some(nap))?;
    connection.set_prepared_statement_cache_capacity(64);
    // Otherwise a statement is planned again for each new value of its LIMIT.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    // The cache is small because each player has one, and anyone else's move empties it. A log that
    // a long read made grow is cut back to twice its usual size.
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON; PRAGMA cell_size_check = ON; PRAGMA cache_size = 50;
         PRAGMA journal_size_limit = 8388608;",
    )?;
    Ok(connection)
}

/// Room for all the pages that a batch of actions changes.
pub(super) fn enlarge_cache(connection: &Connection) -> Result<()> {
    Ok(connection.pragma_update(None, "cache_size", 2_000)?)
}

/// Ends a read transaction when dropped, as it is by a panic too.
pub(super) struct Ending<'a>(pub(super) &'a Connection);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        roll_back(self.0);
    }
}

/// Runs `work` in a read transaction.
pub(super) fn snapshot<T, E: From<Failure>>(
    connection: &Connection,
    work: impl FnOnce(&Tx) -> std::result::Result<T, E>,
) -> std::result::Result<T, E> {
    command(connection, "BEGIN")?;
    let _end = Ending(connection);
    work(&Tx::new(connection))
}

/// Takes the write lock at once: a read that later upgrades fails instead of waiting. Waits
/// for as long as others are committing, and gives up on a lock that is merely held.
pub(super) fn begin_writing(connection: &Connection) -> Result<()> {
    let mut last_seen = None;
    loop {
        match command(connection, "BEGIN IMMEDIATE") {
            Err(Failure::Busy) => {
                let version = data_version(connection)?;
                if last_seen.replace(version) == Some(version) {
                    return Err(Failure::Busy);
                }
            }
            outcome => return outcome,
        }
    }
}

/// Ends the transaction, if one is open. An error from here would only hide the first.
pub(super) fn roll_back(connection: &Connection) {
    if !connection.is_autocommit() {
        let _ = command(connection, "ROLLBACK");
    }
}

pub(super) fn command(connection: &Connection, sql: &str) -> Result<()> {
    Tx::new(connection).execute(sql, []).map(drop)
}

/// Changes when another connection commits.
pub(super) fn data_version(connection: &Connection) -> Result<i64> {
    Tx::new(connection).one("PRAGMA data_version", [], |row| row.get(0))
}

/// This pragma can report "busy" without calling the busy handler, so it is retried here.
pub(super) fn switch_to_wal(connection: &Connection) -> Result<()> {
    let mut naps = 0;
    let started = Instant::now();
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL").map_err(Failure::from) {
            Err(Failure::Busy) if started.elapsed() < Duration::from_secs(10) && nap(naps) => naps += 1,
            outcome => return outcome,
        }
    }
}

/// Copies the log into the file, holding up no player. Waits a little for another process that is
/// doing the same, since that one may have started before this one's last commit.
pub(super) fn fold_log(connection: &Connection) -> Result<()> {
    for naps in 0..NAPS_FOR_A_CHECKPOINT {
        let is_busy: bool = Tx::new(connection).one("PRAGMA wal_checkpoint(PASSIVE)", [], |row| row.get(0))?;
        if !is_busy {
            return Ok(());
        }
        nap(naps);
    }
    Err(Failure::Busy)
}

/// Deleted rows are zeroed, but a page that was split or merged may keep an old copy in its unused part.
/// Only rewriting the file removes those, and a large file would keep players waiting too long.
pub(super) fn scrub(connection: &Connection) -> Result<()> {
    const MOST_PAGES_TO_REWRITE: i64 = 25_000;
    let tx = Tx::new(connection);
    if tx.one("PRAGMA page_count", [], |row| row.get::<_, i64>(0))? <= MOST_PAGES_TO_REWRITE {
        connection.execute_batch("VACUUM")?;
    }
    if tx.one("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? { Err(Failure::Busy) } else { Ok(()) }
}

/// Closing this connection will neither copy the log into the file nor remove it.
pub(super) fn leave_log_alone(connection: &Connection) -> Result<()> {
    Ok(connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map(drop)?)
}

/// Random naps, because with SQLite's own growing ones those who have waited longest starve.
/// Their limit grows all the same: a crowd that asks too often leaves the lock's holder no processor.
fn nap(naps_so_far: i32) -> bool {
    let longest = FIRST_NAP.mul_f64(NAP_GROWTH.powi(naps_so_far.min(NAPS_PER_ROUND))).min(LONGEST_NAP);
    thread::sleep(longest.mul_f64(rand::random()));
    naps_so_far < NAPS_PER_ROUND
}
