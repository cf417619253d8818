//! Opening the file, and the two kinds of transaction.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use rusqlite::{Connection, OpenFlags};

use super::{Failure, Result, Tx, schema};
use crate::platform;

/// Naps in one round of waiting for a lock: about five seconds.
const NAPS_PER_ROUND: i32 = 480;
/// SQLite's smallest page. It would take a file shorter than this for an empty one.
const SMALLEST_DATABASE: u64 = 512;

pub(crate) struct Database {
    pub(super) connection: Connection,
}

impl Database {
    /// Creates the file on first use and brings its schema up to date. A file that cannot be
    /// used is left as it was found.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        prepare_file(path)?;
        // Absolute, so that SQLite never reads the name as `:memory:` or a `file:` address.
        let flags: OpenFlags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let database: Self = Self::configure(Connection::open_with_flags(std::path::absolute(path)?, flags)?)?;
        let is_current: bool = database.read(schema::is_current)?;
        database.switch_to_wal()?;
        if !is_current {
            database.transaction(Self::begin_writing, schema::migrate)?;
        }
        Ok(database)
    }

    /// For guests, who play through the same services as members and leave nothing behind.
    pub(crate) fn in_memory() -> Result<Self> {
        let database: Self = Self::configure(Connection::open_in_memory()?)?;
        database.transaction(Self::begin_writing, schema::migrate)?;
        Ok(database)
    }

    /// Runs `work` on one consistent snapshot, without blocking anyone.
    pub(crate) fn read<T, E: From<Failure>>(
        &self,
        work: impl FnOnce(&Tx) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.transaction(|database| database.command("BEGIN"), work)
    }

    /// Commits all of `work` durably, or none of it. Everyone else waits meanwhile, so `work`
    /// must not prompt, animate or hash.
    pub(crate) fn write<T, E: From<Failure>>(
        &self,
        work: impl FnOnce(&Tx) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.transaction(Self::begin_writing, |tx| {
            schema::require_known(tx)?;
            work(tx)
        })
    }

    fn transaction<T, E: From<Failure>>(
        &self,
        begin: impl FnOnce(&Self) -> Result<()>,
        work: impl FnOnce(&Tx) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        begin(self)?;
        let outcome = work(&Tx(&self.connection)).and_then(|value| {
            self.command("COMMIT")?;
            Ok(value)
        });
        if !self.connection.is_autocommit() {
            // The first error is the cause; one from the rollback would only hide it.
            let _ = self.command("ROLLBACK");
        }
        outcome
    }

    /// Takes the write lock at once: a read that later upgrades fails instead of waiting. Waits
    /// for as long as others are committing, and gives up on a lock that is merely held.
    fn begin_writing(&self) -> Result<()> {
        let mut last_seen: Option<i64> = None;
        loop {
            match self.command("BEGIN IMMEDIATE") {
                Err(Failure::Busy) => {
                    let version: i64 = self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?;
                    if last_seen.replace(version) == Some(version) {
                        return Err(Failure::Busy);
                    }
                }
                outcome => return outcome,
            }
        }
    }

    fn command(&self, sql: &str) -> Result<()> {
        Tx(&self.connection).execute(sql, []).map(drop)
    }

    fn configure(mut connection: Connection) -> Result<Self> {
        connection.busy_handler(Some(nap))?;
        connection.set_prepared_statement_cache_capacity(64);
        connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = FAST; PRAGMA cell_size_check = ON;",
        )?;
        Ok(Self { connection })
    }

    /// This pragma can report "busy" without calling the busy handler, so it is retried here.
    fn switch_to_wal(&self) -> Result<()> {
        let mut naps: i32 = 0;
        let started: Instant = Instant::now();
        loop {
            match self.connection.pragma_update(None, "journal_mode", "WAL").map_err(Failure::from) {
                Err(Failure::Busy) if started.elapsed() < Duration::from_secs(10) && nap(naps) => naps += 1,
                outcome => return outcome,
            }
        }
    }
}

/// Random naps, because with SQLite's own growing ones those who have waited longest starve.
fn nap(naps_so_far: i32) -> bool {
    thread::sleep(Duration::from_millis(rand::random_range(1..=20)));
    naps_so_far < NAPS_PER_ROUND
}

fn prepare_file(path: &Path) -> Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() || (1..SMALLEST_DATABASE).contains(&found.len()) => Err(Failure::NotOurs),
        Ok(found) if found.permissions().readonly() => Err(Failure::ReadOnly),
        Ok(_) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => match platform::create_private_file(path) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error.into()),
            _ => Ok(()),
        },
        Err(error) => Err(error.into()),
    }
}
