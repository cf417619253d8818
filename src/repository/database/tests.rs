use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Barrier;
use std::thread;

use tempfile::TempDir;

use super::*;

fn served(readers: usize) -> (TempDir, PathBuf, Database) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.db");
    let database = Database::open(&path).unwrap().with_readers(readers).unwrap();
    (folder, path, database)
}

fn count(tx: &Tx) -> Result<i64> {
    Ok(tx.optional("SELECT value FROM settings WHERE name = 'count'", [], |row| row.get(0))?.unwrap_or(0))
}

/// Reads and then writes, so that two at once would lose one.
fn count_up(tx: &Tx) -> Result<i64> {
    let next = count(tx)? + 1;
    tx.execute("INSERT OR REPLACE INTO settings VALUES ('count', ?)", [next]).map(|_| next)
}

#[test]
fn threads_lose_no_write_and_read_their_own() {
    for readers in [0, 3] {
        let (folder, _, database) = served(readers);
        thread::scope(|scope| {
            for _ in 0..40 {
                scope.spawn(|| {
                    for _ in 0..10 {
                        let written = database.write(count_up).unwrap();
                        assert!(database.read(count).unwrap() >= written);
                    }
                });
            }
        });
        assert_eq!(database.read(count).unwrap(), 400);
        database.data_version().unwrap();
        drop(database);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1, "the log was left behind");
    }
}

#[test]
fn readers_run_beside_each_other_and_the_writer_and_cannot_write() {
    let (_folder, _, database) = served(2);
    let all_inside = Barrier::new(3);
    let meet = |value: Result<i64>| {
        all_inside.wait();
        value
    };
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert_eq!(database.read(|tx| meet(count(tx))).unwrap(), 0));
        }
        database.write(|tx| meet(count_up(tx))).unwrap();
    });
    assert!(matches!(database.read(count_up), Err(Failure::ReadOnly)));
}

#[test]
fn a_glance_keeps_to_one_snapshot_until_it_writes_or_ends() {
    let ((_folder, path, database), (_other_folder, _, unrelated)) = (served(1), served(1));
    let other_process = Database::open(&path).unwrap();
    unrelated.write(count_up).unwrap();
    database.glance(|| {
        assert_eq!(database.read(count).unwrap(), 0);
        other_process.write(count_up).unwrap();
        assert_eq!([&database, &unrelated].map(|database| database.read(count).unwrap()), [0, 1]);
        database.write(count_up).unwrap();
        assert_eq!(database.read(count).unwrap(), 2);
    });
    let panics = || database.glance(|| database.read(|_| -> Result<()> { panic!("on purpose") }));
    assert!(panic::catch_unwind(AssertUnwindSafe(panics)).is_err());
    other_process.write(count_up).unwrap();
    // The one reader is back, for any thread.
    thread::scope(|scope| assert_eq!(scope.spawn(|| database.read(count)).join().unwrap().unwrap(), 3));
}

#[test]
fn a_panic_in_a_read_costs_no_connection() {
    for readers in [0, 1] {
        let (_folder, _, database) = served(readers);
        let read = || database.read(|_| -> Result<()> { panic!("on purpose") });
        assert!(panic::catch_unwind(AssertUnwindSafe(read)).is_err());
        assert_eq!((database.write(count_up).unwrap(), database.read(count).unwrap()), (1, 1));
    }
}

#[test]
fn a_transaction_inside_another_fails_instead_of_hanging() {
    let (_folder, _, database) = served(0);
    assert!(database.write(|_| database.read(count)).is_err());
    assert!(database.read(|_| database.write(count_up)).is_err());
    assert_eq!(database.write(count_up).unwrap(), 1);
}

#[test]
fn the_data_version_changes_with_every_commit_and_nothing_else() {
    let (_folder, path, database) = served(1);
    let other = Database::open(&path).unwrap();
    let in_memory = Database::in_memory().unwrap();
    for (watched, writer) in [(&database, &database), (&database, &other), (&in_memory, &in_memory)] {
        let before = watched.data_version().unwrap();
        writer.read(count).unwrap();
        assert_eq!(watched.data_version().unwrap(), before);
        writer.write(count_up).unwrap();
        assert_ne!(watched.data_version().unwrap(), before);
    }
}

/// Starts itself again as the other process.
#[test]
fn another_process_gets_its_turns_while_a_crowd_writes() {
    const OUTSIDER: &str = "ESCAPE_ROOM_TEST_OUTSIDER";
    if let Some(path) = std::env::var_os(OUTSIDER) {
        let database = Database::open(Path::new(&path)).unwrap();
        let mut last = 0;
        for _ in 0..20 {
            while database.read(count).unwrap() == last {
                thread::yield_now();
            }
            last = database.write(count_up).unwrap();
        }
        return;
    }
    let (_folder, path, database) = served(1);
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("another_process_gets_its_turns").env(OUTSIDER, &path).stdout(Stdio::null());
    let ended = std::sync::OnceLock::new();
    let write_on = || std::iter::from_fn(|| ended.get().is_none().then(|| database.write(count_up).unwrap())).count();
    let written: usize = thread::scope(|scope| {
        let crowd: Vec<_> = (0..48).map(|_| scope.spawn(write_on)).collect();
        ended.get_or_init(|| command.status());
        crowd.into_iter().map(|thread| thread.join().unwrap()).sum()
    });
    assert!(ended.into_inner().unwrap().unwrap().success());
    assert_eq!(database.read(count).unwrap(), written as i64 + 20);
}
