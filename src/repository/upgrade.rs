//! Opening a database for play: created if it is missing, backed up and migrated if it is old.

#[cfg(test)]
mod tests;

use std::path::Path;

use super::database::Purpose;
use super::schema::{self, MIGRATIONS, Migrations};
use super::{Database, Failure, Result, Tx, backup, files, settings};
use crate::domain::{Calendar, Zone};
use crate::platform;

type Furnish = fn(&Tx) -> Result<()>;

impl Database {
    /// Creates the file on first use and brings its schema up to date. A file that cannot be
    /// used is left as it was found.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        Self::open_with(path, MIGRATIONS, take_the_machine_s_zone)
    }

    /// `furnish` runs on a new database only, in the transaction that creates it.
    fn open_with(path: &Path, migrations: Migrations, furnish: Furnish) -> Result<Self> {
        if files::is_taken(path) {
            files::require_plausible(path)?;
        } else {
            files::create_if_missing(path)?;
        }
        if !platform::may_write(path) {
            return Err(Failure::ReadOnly);
        }
        let database = Self::on_file(path, migrations, Purpose::Play)?;
        database.close_on_leaving();
        if database.version()? < migrations.len() {
            database.upgrade(path, furnish)?;
        }
        Ok(database)
    }

    /// Backs an older database up, then migrates it. Both happen under the write lock, so the
    /// backup misses no move, and only one of many starting processes makes it.
    fn upgrade(&self, path: &Path, furnish: Furnish) -> Result<()> {
        self.write(|tx| {
            let found = schema::version(tx, self.migrations)?;
            if (1..self.migrations.len()).contains(&found) {
                // SQLite copies nothing through a connection that is writing.
                let reader = Self::on_file(path, self.migrations, Purpose::Examine)?;
                backup::write(&reader, &files::numbered(path, "before-upgrade"), &mut |_, _| {})?;
            }
            schema::migrate(tx, self.migrations)?;
            if found == 0 { furnish(tx) } else { Ok(()) }
        })
    }
}

fn take_the_machine_s_zone(tx: &Tx) -> Result<()> {
    let zone = Zone::of_this_machine().with_a_name(crate::domain::Timestamp::now());
    settings::set_calendar(tx, &Calendar { zone, carried: None })
}
