use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::repository::audit;
use crate::repository::database::connection;

const FIRST: &str = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept');";
const OLD: &[&str] = &[FIRST];
const NEW: &[&str] = &[FIRST, "UPDATE notes SET text = text || ' and upgraded';"];
/// Spills megabytes into the log, then counts for minutes.
const SLOW: &[&str] = &[
    FIRST,
    "UPDATE notes SET text = hex(randomblob(4000000));
     CREATE TABLE slow AS WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 1e9)
     SELECT max(n) FROM up;",
];

fn open(path: &Path, migrations: Migrations) -> Result<Database> {
    Database::open_with(path, migrations, |_| Ok(()))
}

fn old_database() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.db");
    open(&path, OLD).unwrap();
    (folder, path)
}

fn note(path: &Path) -> String {
    connection::open(path).unwrap().query_row("SELECT text FROM notes", [], |row| row.get(0)).unwrap()
}

fn backup_number(path: &Path, number: u32) -> PathBuf {
    files::with_suffix(path, &format!(".before-upgrade-{number}"))
}

#[test]
fn of_many_that_start_at_once_one_backs_up_and_upgrades() {
    let (_folder, path) = old_database();
    assert!(!backup_number(&path, 1).exists(), "a new database has nothing to back up");
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| drop(open(&path, NEW).unwrap()));
        }
    });
    assert_eq!(note(&path), "kept and upgraded");
    assert_eq!(note(&backup_number(&path, 1)), "kept");
    assert!(!backup_number(&path, 2).exists());
}

#[test]
fn a_process_older_than_the_schema_stops() {
    let (_folder, path) = old_database();
    let older = open(&path, OLD).unwrap();
    open(&path, NEW).unwrap();
    assert!(matches!(older.write(|tx| tx.execute("DELETE FROM notes", [])), Err(Failure::Newer)));
    assert!(matches!(older.read(|_| Ok(())), Err(Failure::Newer)));
    assert!(matches!(open(&path, OLD), Err(Failure::Newer)));
    assert_eq!(note(&path), "kept and upgraded");
}

#[test]
fn a_migration_that_fails_changes_nothing() {
    let (_folder, path) = old_database();
    assert!(open(&path, &[FIRST, "DELETE FROM notes;", "not sql"]).is_err());
    assert_eq!(open(&path, OLD).unwrap().version().unwrap(), 1);
    assert_eq!(note(&path), "kept");
}

/// Starts itself again as the process to be killed.
#[test]
fn a_kill_during_a_migration_leaves_the_old_version_whole() {
    const VICTIM: &str = "ESCAPE_ROOM_TEST_MIGRATE";
    if let Some(path) = std::env::var_os(VICTIM) {
        return drop(open(Path::new(&path), SLOW));
    }
    let (_folder, path) = old_database();
    let mut command = Command::new(std::env::current_exe().unwrap());
    let mut victim = command.arg("a_kill_during_a_migration").env(VICTIM, &path).stdout(Stdio::null()).spawn().unwrap();
    while !fs::metadata(files::with_suffix(&path, "-wal")).is_ok_and(|log| log.len() > 1_000_000) {
        assert!(victim.try_wait().unwrap().is_none(), "it ended before it had migrated anything");
        thread::sleep(Duration::from_millis(5));
    }
    victim.kill().unwrap();
    victim.wait().unwrap();
    assert!(open(&path, OLD).unwrap().read(audit::broken_pages).unwrap().is_empty());
    assert_eq!([note(&path), note(&backup_number(&path, 1))], ["kept", "kept"]);
    open(&path, NEW).unwrap();
    assert_eq!(note(&path), "kept and upgraded");
}

#[test]
fn running_out_of_room_undoes_the_whole_transaction() {
    let (_folder, path) = old_database();
    let database = open(&path, OLD).unwrap();
    database.read(|tx| tx.one("PRAGMA max_page_count = 4", [], |_| Ok(()))).unwrap();
    let outcome = database.write(|tx| {
        tx.execute("DELETE FROM notes", [])?;
        tx.execute("INSERT INTO notes VALUES (hex(randomblob(100000)))", [])
    });
    assert!(matches!(outcome, Err(Failure::Full)));
    assert_eq!(note(&path), "kept");
}
