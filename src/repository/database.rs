//! A database that threads can share, and its two kinds of transaction.

pub(super) mod connection;
mod readers;
mod site;
#[cfg(test)]
mod tests;
mod writer;

use std::mem;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rusqlite::Connection;

use self::readers::Readers;
use self::site::Site;
use self::writer::{Limits, Writer};
use super::files::{self, Draft};
use super::schema::{self, MIGRATIONS, Migrations};
use super::{Failure, Result, Tx};
use crate::platform;

/// How long a signal waits for the transactions under way, before it leaves the log as it is.
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);

pub(crate) struct Database {
    connections: Arc<Connections>,
    pub(super) migrations: Migrations,
    /// The copy that is open in place of the real file, removed once it is closed.
    stand_in: Option<Draft>,
}

/// Shared with whichever thread ends the process.
struct Connections {
    writer: Writer,
    readers: Readers,
    /// Opened on first use. It never writes, so to it every commit is someone else's.
    watcher: Mutex<Option<Connection>>,
    /// None in memory.
    site: Option<Site>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Play,
    /// Changes nothing about how the file is kept.
    Examine,
}

/// Differs from an earlier one of the same [`Database`] if anything was committed in between.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct DataVersion(i64);

impl Database {
    /// Opens a database as it is: never creates, converts or upgrades one.
    pub(super) fn examine(path: &Path) -> Result<Self> {
        files::require_plausible(path)?;
        if !files::reading_would_litter(path) {
            return Self::on_file(path, MIGRATIONS, Purpose::Examine);
        }
        let copy = Draft::copy_of(path)?;
        Ok(Self::on_file(&copy.path, MIGRATIONS, Purpose::Examine)?.standing_on(copy))
    }

    /// A copy needs no backup before it is upgraded.
    pub(crate) fn open_draft(draft: &Draft) -> Result<Self> {
        Self::examine(&draft.path)?.migrated()
    }

    /// For guests, who play through the same services as members and leave nothing behind.
    pub(crate) fn in_memory() -> Result<Self> {
        Self::new(connection::in_memory()?, None, MIGRATIONS).migrated()
    }

    /// For a server: `count` reads can then run beside each other, and beside the writer. A
    /// database in memory has only its one connection.
    pub(crate) fn with_readers(self, count: usize) -> Result<Self> {
        if let Some(site) = &self.connections.site {
            for _ in 0..count {
                self.connections.readers.add(site.reader()?);
            }
            self.connections.writer.between_batches(connection::enlarge_cache)??;
        }
        Ok(self)
    }

    /// Cheap enough to poll, and waits for no writer. Sees this process's commits and any other's.
    pub(crate) fn data_version(&self) -> Result<DataVersion> {
        let Some(site) = &self.connections.site else {
            return self.connections.writer.between_batches(|only| DataVersion(only.total_changes().cast_signed()));
        };
        site.require_unmoved()?;
        let mut watcher = self.connections.watcher.lock();
        let watcher = match &mut *watcher {
            Some(watcher) => watcher,
            unopened => unopened.insert(site.reader()?),
        };
        connection::data_version(watcher).map(DataVersion)
    }

    /// Runs `work` on one consistent snapshot of what is committed. The log cannot be emptied
    /// meanwhile, so `work` must not wait for a person or a pipe.
    pub(crate) fn read<T, E: From<Failure>>(
        &self,
        work: impl FnOnce(&Tx) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let read = |connection: &Connection| {
            if connection.is_autocommit() {
                self.begin_reading(connection)?;
            }
            work(&Tx::new(connection))
        };
        match self.connections.readers.lease() {
            Some(reader) => reader.run(read)?,
            None => self.connections.writer.between_batches(|writer| {
                let _end = connection::Ending(writer);
                read(writer)
            })?,
        }
    }

    /// On a server, the reads that `work` makes share one snapshot until it writes: beginning one costs more than
    /// most reads. A reader is held meanwhile, so `work` must not wait for anything else.
    pub(crate) fn glance<T>(&self, work: impl FnOnce() -> T) -> T {
        self.connections.readers.glance(work)
    }

    /// Commits all of `work` durably, or none of it. Everyone else waits meanwhile, so `work`
    /// must not prompt, animate or hash.
    pub(crate) fn write<T, E: From<Failure>>(
        &self,
        work: impl FnOnce(&Tx) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.connections.readers.let_go();
        self.connections.writer.write(|tx| self.require_usable(tx), work)
    }

    /// Takes what was deleted out of the file and its log. Fails while a long read holds the log.
    pub(crate) fn scrub(&self) -> Result<()> {
        self.require_unmoved()?;
        self.connections.writer.between_batches(connection::scrub)?
    }

    /// The number of migrations applied.
    pub(super) fn version(&self) -> Result<usize> {
        self.read(|tx| schema::version(tx, self.migrations))
    }

    /// Fails for a file that is not ours, or is newer than `migrations`.
    pub(super) fn on_file(path: &Path, migrations: Migrations, purpose: Purpose) -> Result<Self> {
        let file = platform::file_id(path);
        let connection = connection::open(path)?;
        let recognise = || connection::snapshot(&connection, |tx| schema::version(tx, migrations));
        recognise()?;
        if purpose == Purpose::Play {
            connection::switch_to_wal(&connection)?;
            // The side files appear with the first read after the switch.
            recognise()?;
        }
        let database = Self::new(connection, Some(Site::new(path, file, purpose)), migrations);
        // Those reads may have waited for a restore to finish.
        database.require_unmoved()?;
        Ok(database)
    }

    /// Keeps the copy that this database was opened on for as long as it is open.
    pub(super) fn standing_on(mut self, copy: Draft) -> Self {
        self.stand_in = Some(copy);
        self
    }

    /// A signal or the idle limit ends the process without dropping anything.
    pub(super) fn close_on_leaving(&self) {
        let connections = Arc::downgrade(&self.connections);
        platform::before_leaving(move || {
            let Some(connections) = connections.upgrade() else { return };
            let deadline = Instant::now() + TIME_TO_CLOSE;
            // The locks are never given back: other threads must wait for the end, not report a failure.
            if let Some(mut watcher) = connections.watcher.try_lock_until(deadline) {
                *watcher = None;
                mem::forget(watcher);
            }
            connections.readers.close(deadline);
            connections.writer.close_for_good(deadline, |writer| connections.prepare_to_close(writer));
        });
    }

    fn new(connection: Connection, site: Option<Site>, migrations: Migrations) -> Self {
        let writer = Writer::new(connection, Limits::USUAL);
        let connections = Connections { writer, readers: Readers::default(), watcher: Mutex::new(None), site };
        Self { connections: Arc::new(connections), migrations, stand_in: None }
    }

    fn migrated(self) -> Result<Self> {
        self.write(|tx| schema::migrate(tx, self.migrations))?;
        Ok(self)
    }

    fn begin_reading(&self, connection: &Connection) -> Result<()> {
        connection::command(connection, "BEGIN")?;
        self.require_usable(&Tx::new(connection)).inspect_err(|_| connection::roll_back(connection))
    }

    fn require_usable(&self, tx: &Tx) -> Result<()> {
        self.require_unmoved()?;
        schema::require_known(tx, self.migrations)
    }

    fn require_unmoved(&self) -> Result<()> {
        self.connections.site.as_ref().map_or(Ok(()), Site::require_unmoved)
    }
}

impl Connections {
    fn prepare_to_close(&self, writer: &Connection) {
        if let Some(site) = &self.site {
            site.prepare_to_close(writer);
        }
    }
}

/// The writer closes last, since only the last connection to a file removes its log.
impl Drop for Database {
    fn drop(&mut self) {
        *self.connections.watcher.lock() = None;
        self.connections.readers.close(Instant::now());
        self.connections.writer.close(|writer| self.connections.prepare_to_close(writer));
    }
}
