//! What every service works with: the database and the clock.

use std::path::Path;
use std::rc::Rc;

use super::Failure;
use crate::domain::Timestamp;
use crate::repository::Database;

/// Cheap to clone; clones share one connection.
#[derive(Clone)]
pub(crate) struct Backend {
    pub(super) database: Rc<Database>,
    pub(super) clock: Rc<dyn Fn() -> Timestamp>,
}

impl Backend {
    pub(crate) fn open(path: &Path) -> Result<Self, Failure> {
        Database::open(path).map(Self::on_system_clock)
    }

    pub(super) fn in_memory() -> Result<Self, Failure> {
        Database::in_memory().map(Self::on_system_clock)
    }

    pub(crate) fn now(&self) -> Timestamp {
        (self.clock)()
    }

    fn on_system_clock(database: Database) -> Self {
        Self { database: Rc::new(database), clock: Rc::new(|| Timestamp(chrono::Utc::now().timestamp_millis())) }
    }
}
