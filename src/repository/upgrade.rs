//! Opening a database for play: created if it is missing, backed up and migrated if it is old.

#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

use super::schema::{self, MIGRATIONS, Migrations};
use super::{Database, Failure, Result, backup, files};

impl Database {
    /// Creates the file on first use and brings its schema up to date. A file that cannot be
    /// used is left as it was found.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        Self::open_with(path, MIGRATIONS)
    }

    /// Backs an older database up, then migrates it. Both happen under the write lock, so the
    /// backup misses no move, and only one of many starting processes makes it.
    pub(crate) fn upgraded(self) -> Result<Self> {
        if self.version()? < self.migrations.len() {
            self.write(|tx| {
                let is_due = (1..self.migrations.len()).contains(&schema::version(tx, self.migrations)?);
                if let Some((path, _)) = self.file.as_ref().filter(|_| is_due) {
                    // SQLite copies nothing through a connection that is writing.
                    let reader = Self::on_file(path, self.migrations)?;
                    backup::write(&reader, &files::numbered(path, "before-upgrade"), &mut |_, _| {})?;
                }
                schema::migrate(tx, self.migrations)
            })?;
        }
        Ok(self)
    }

    fn open_with(path: &Path, migrations: Migrations) -> Result<Self> {
        if files::is_taken(path) {
            files::require_plausible(path)?;
        } else {
            files::create_if_missing(path)?;
        }
        if fs::metadata(path)?.permissions().readonly() {
            return Err(Failure::ReadOnly);
        }
        let database = Self::on_file(path, migrations)?;
        database.switch_to_wal()?;
        database.upgraded()
    }
}
