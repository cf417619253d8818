//! The files that an open database stands on. SQLite would go on using one that has lost its name,
//! where nobody will look again.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parking_lot::Mutex;
use rusqlite::Connection;

use super::{Purpose, connection};
use crate::platform::{self, FileId};
use crate::repository::files::{self, LOG, SHARED_MEMORY};
use crate::repository::{Failure, Result};

pub(super) struct Site {
    path: PathBuf,
    /// Each name, with the file that it stood for on opening.
    names: Vec<(PathBuf, Option<FileId>)>,
    last_seen_in_place: Mutex<SystemTime>,
    purpose: Purpose,
}

impl Site {
    /// `file` is what `path` stood for before it was opened. The side files must be open by now.
    pub(super) fn new(path: &Path, file: Option<FileId>, purpose: Purpose) -> Self {
        let mut names = vec![(path.to_owned(), file)];
        let path = files::resolved(path);
        for side in [LOG, SHARED_MEMORY].map(|suffix| files::with_suffix(&path, suffix)) {
            if let Some(file) = platform::file_id(&side) {
                names.push((side, Some(file)));
            }
        }
        Self { path, names, last_seen_in_place: Mutex::new(SystemTime::now()), purpose }
    }

    pub(super) fn require_unmoved(&self) -> Result<()> {
        if self.names.iter().any(|(name, file)| platform::file_id(name) != *file) {
            return Err(Failure::Moved);
        }
        *self.last_seen_in_place.lock() = SystemTime::now();
        Ok(())
    }

    pub(super) fn reader(&self) -> Result<Connection> {
        let reader = connection::open_for_reading(&self.path)?;
        self.require_unmoved()?;
        Ok(reader)
    }

    /// SQLite folds the log into the file when the last connection closes. That is too little when
    /// several close at once, as each sees the others, and too much when the log is no longer the file's.
    pub(super) fn prepare_to_close(&self, writer: &Connection) {
        // Nobody is left to tell of a failure, and the next process to open the file reads the log.
        let _ = match self.require_unmoved() {
            Ok(()) if self.purpose == Purpose::Play => connection::fold_log(writer),
            Err(_) if self.has_gone_on_without_us() => connection::leave_log_alone(writer),
            _ => Ok(()),
        };
    }

    /// If it has not, closing saves the moves that were in a deleted log.
    fn has_gone_on_without_us(&self) -> bool {
        let modified = fs::metadata(&self.path).and_then(|file| file.modified());
        files::holds_data(&self.path, LOG) || !modified.is_ok_and(|moment| moment <= *self.last_seen_in_place.lock())
    }
}
