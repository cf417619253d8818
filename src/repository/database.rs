//! A connection to the file, and the two kinds of transaction.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::files::{self, Draft};
use super::schema::{self, MIGRATIONS, Migrations};
use super::{Failure, Result, Tx};
use crate::platform::{self, FileId};

/// Naps in one round of waiting for a lock: about five seconds.
const NAPS_PER_ROUND: i32 = 40;
const FIRST_NAP: Duration = Duration::from_millis(1);
const LONGEST_NAP: Duration = Duration::from_millis(320);

pub(crate) struct Database {
    pub(super) connection: Connection,
    pub(super) migrations: Migrations,
    /// The name that was opened, and the file that it stood for. None in memory.
    pub(super) file: Option<(PathBuf, Option<FileId>)>,
}

impl Database {
    /// Opens a database as it is: never creates, converts or upgrades one.
    pub(super) fn examine(path: &Path) -> Result<Self> {
        files::require_plausible(path)?;
        Self::on_file(path, MIGRATIONS)
    }

    /// A copy needs no backup before it is upgraded.
    pub(crate) fn open_draft(draft: &Draft) -> Result<Self> {
        Self::examine(&draft.path)?.migrated()
    }

    /// For guests, who play through the same services as members and leave nothing behind.
    pub(crate) fn in_memory() -> Result<Self> {
        Self { connection: configure(Connection::open_in_memory()?)?, migrations: MIGRATIONS, file: None }.migrated()
    }

    /// The number of migrations applied.
    pub(super) fn version(&self) -> Result<usize> {
        self.transaction(Self::begin_reading, |tx| schema::version(tx, self.migrations))
    }

    /// Runs `work` on one consistent snapshot, without blocking anyone.
    pub(crate) fn read<T, E: From<Failure>>(
        &self,
        work: impl FnOnce(&Tx) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.transaction(Self::begin_reading, |tx| {
            schema::require_known(tx, self.migrations)?;
            work(tx)
        })
    }

    /// Commits all of `work` durably, or none of it. Everyone else waits meanwhile, so `work`
    /// must not prompt, animate or hash.
    pub(crate) fn write<T, E: From<Failure>>(
        &self,
        work: impl FnOnce(&Tx) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.transaction(Self::begin_writing, |tx| {
            self.require_unmoved()?;
            schema::require_known(tx, self.migrations)?;
            work(tx)
        })
    }

    /// Fails for a file that is not ours, or is newer than `migrations`.
    pub(super) fn on_file(path: &Path, migrations: Migrations) -> Result<Self> {
        let file = Some((path.to_owned(), platform::file_id(path)));
        let database = Self { connection: connect(path)?, migrations, file };
        database.version()?;
        // That read may have waited for a restore to finish.
        database.require_unmoved()?;
        Ok(database)
    }

    fn migrated(self) -> Result<Self> {
        self.write(|tx| schema::migrate(tx, self.migrations))?;
        Ok(self)
    }

    /// SQLite would go on writing to a file that has lost its name, where nobody will look again.
    fn require_unmoved(&self) -> Result<()> {
        let is_moved = self.file.as_ref().is_some_and(|(path, id)| platform::file_id(path) != *id);
        if is_moved { Err(Failure::Moved) } else { Ok(()) }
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

    fn begin_reading(&self) -> Result<()> {
        self.command("BEGIN")
    }

    /// Takes the write lock at once: a read that later upgrades fails instead of waiting. Waits
    /// for as long as others are committing, and gives up on a lock that is merely held.
    fn begin_writing(&self) -> Result<()> {
        let mut last_seen: Option<i64> = None;
        loop {
            match self.command("BEGIN IMMEDIATE") {
                Err(Failure::Busy) => {
                    let version = self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?;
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

    /// This pragma can report "busy" without calling the busy handler, so it is retried here.
    pub(super) fn switch_to_wal(&self) -> Result<()> {
        let mut naps: i32 = 0;
        let started = Instant::now();
        loop {
            match self.connection.pragma_update(None, "journal_mode", "WAL").map_err(Failure::from) {
                Err(Failure::Busy) if started.elapsed() < Duration::from_secs(10) && nap(naps) => naps += 1,
                outcome => return outcome,
            }
        }
    }
}

pub(super) fn connect(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    // Absolute, so that SQLite never reads the name as `:memory:` or a `file:` address.
    configure(Connection::open_with_flags(std::path::absolute(path)?, flags)?)
}

fn configure(mut connection: Connection) -> Result<Connection> {
    connection.busy_handler(Some(nap))?;
    connection.set_prepared_statement_cache_capacity(64);
    // Otherwise a statement is planned again for each new value of its LIMIT.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    // The cache is small because each player has one, and anyone else's move empties it.
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = FAST; PRAGMA cell_size_check = ON; PRAGMA cache_size = 50;",
    )?;
    Ok(connection)
}

/// Random naps, because with SQLite's own growing ones those who have waited longest starve.
/// Their limit grows all the same: a crowd that asks too often leaves the lock's holder no processor.
fn nap(naps_so_far: i32) -> bool {
    let longest = FIRST_NAP.saturating_mul(2_u32.saturating_pow(naps_so_far.unsigned_abs())).min(LONGEST_NAP);
    thread::sleep(longest.mul_f64(rand::random()));
    naps_so_far < NAPS_PER_ROUND
}
