//! What every service works with: the database, the clock and the parsed rooms.

use std::path::Path;
use std::sync::Arc;

use super::Failure;
use super::cache::RoomCache;
use super::gathering::Gate;
use crate::domain::Timestamp;
use crate::repository::Database;

/// A clock that is put right by less than this was not set back.
const CLOCK_SLACK_MILLIS: i64 = 5 * 60_000;

const READERS: usize = 4;

/// Cheap to clone; clones share everything, between threads too.
#[derive(Clone)]
pub(crate) struct Backend {
    pub(super) database: Arc<Database>,
    pub(super) clock: Arc<dyn Fn() -> Timestamp + Send + Sync>,
    pub(super) rooms: Arc<RoomCache>,
    pub(super) gate: Arc<Gate>,
}

impl Backend {
    pub(crate) fn open(path: &Path) -> Result<Self, Failure> {
        Database::open(path).map(Self::on_system_clock)
    }

    /// Gives a backend that has not been cloned yet connections of its own for reading.
    pub(crate) fn for_many_threads(self) -> Result<Self, Failure> {
        match Arc::try_unwrap(self.database) {
            Ok(database) => Ok(Self { database: Arc::new(database.with_readers(READERS)?), ..self }),
            Err(database) => Ok(Self { database, ..self }),
        }
    }

    pub(super) fn in_memory() -> Result<Self, Failure> {
        Database::in_memory().map(Self::on_system_clock)
    }

    /// Lets the looks that `work` takes share one snapshot. It must not wait for anything meanwhile.
    pub(crate) fn glance<T>(&self, work: impl FnOnce() -> T) -> T {
        self.database.glance(work)
    }

    pub(crate) fn now(&self) -> Timestamp {
        (self.clock)()
    }

    /// A stored time later than this shows that the clock has been set back.
    pub(super) fn latest_plausible_time(&self) -> Timestamp {
        Timestamp(self.now().0.saturating_add(CLOCK_SLACK_MILLIS))
    }

    pub(super) fn on_system_clock(database: Database) -> Self {
        Self {
            database: Arc::new(database),
            rooms: Arc::default(),
            gate: Arc::default(),
            clock: Arc::new(Timestamp::now),
        }
    }
}
