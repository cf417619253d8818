//! Recognising this game's database, and migrating it.

use super::{Failure, Result, Tx};

/// "ESCR", in the file's header.
const APPLICATION_ID: i32 = 0x4553_4352;

/// A schema's version is the number of these applied.
pub(super) type Migrations = &'static [&'static str];

/// A released one is never edited.
pub(super) const MIGRATIONS: Migrations = &[
    include_str!("../../migrations/0001_initial.sql"),
    include_str!("../../migrations/0002_last_room.sql"),
    include_str!("../../migrations/0003_chosen_grades.sql"),
    include_str!("../../migrations/0004_browsers.sql"),
    include_str!("../../migrations/0005_events.sql"),
    include_str!("../../migrations/0006_pictures.sql"),
    include_str!("../../migrations/0007_drafts.sql"),
    include_str!("../../migrations/0008_bonus.sql"),
    include_str!("../../migrations/0009_daily_rooms.sql"),
];

/// Reads the version again under the write lock: another process may have just migrated.
pub(super) fn migrate(tx: &Tx, migrations: Migrations) -> Result<()> {
    for (done, migration) in migrations.iter().enumerate().skip(version(tx, migrations)?) {
        tx.connection.execute_batch(migration)?;
        tx.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        tx.connection.pragma_update(None, "user_version", done as i64 + 1)?;
    }
    Ok(())
}

/// Stops a process that was started before an upgrade from using a schema it does not know.
pub(super) fn require_known(tx: &Tx, migrations: Migrations) -> Result<()> {
    known_version(tx, migrations).map(drop)
}

/// Fails for a file that is not ours, or is newer than we know.
pub(super) fn version(tx: &Tx, migrations: Migrations) -> Result<usize> {
    let application: i32 = tx.one("PRAGMA application_id", [], |row| row.get(0))?;
    if application == APPLICATION_ID {
        return known_version(tx, migrations);
    }
    let is_blank: bool = tx.one("SELECT NOT EXISTS (SELECT 1 FROM sqlite_schema)", [], |row| row.get(0))?;
    if application == 0 && is_blank && matches!(known_version(tx, migrations), Ok(0)) {
        Ok(0)
    } else {
        Err(Failure::NotOurs)
    }
}

fn known_version(tx: &Tx, migrations: Migrations) -> Result<usize> {
    let version: i64 = tx.one("PRAGMA user_version", [], |row| row.get(0))?;
    usize::try_from(version).ok().filter(|version| *version <= migrations.len()).ok_or(Failure::Newer)
}
