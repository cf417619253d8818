use std::path::PathBuf;

use tempfile::TempDir;

use super::*;

type Action<'a> = &'a (dyn Fn(&Tx) -> Result<()> + Sync);

/// A writer on a real file, whose batches no clock ends.
struct Bench {
    writer: Writer,
    path: PathBuf,
    _folder: TempDir,
}

impl Bench {
    fn new() -> Self {
        Self::with(Limits { time: Duration::MAX, ..Limits::USUAL })
    }

    fn with(limits: Limits) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.db");
        std::fs::write(&path, "").unwrap();
        let connection = connection::open(&path).unwrap();
        connection::switch_to_wal(&connection).unwrap();
        let schema = "CREATE TABLE notes (text PRIMARY KEY, about REFERENCES notes DEFERRABLE INITIALLY DEFERRED)";
        connection.execute_batch(schema).unwrap();
        Self { writer: Writer::new(connection, limits), path, _folder: folder }
    }

    /// What another process would find.
    fn committed(&self) -> Vec<String> {
        let other = connection::open(&self.path).unwrap();
        Tx::new(&other).all("SELECT text FROM notes ORDER BY rowid", [], |row| row.get(0)).unwrap()
    }

    /// Runs each action on a thread of its own, in order, with the next always waiting. Gives each
    /// one's outcome, and how many notes were committed as it returned.
    fn queue(&self, actions: &[Action]) -> Vec<(String, usize)> {
        let started = AtomicUsize::new(0);
        let play = |index: usize| {
            wait_until(|| started.load(Ordering::SeqCst) == index);
            let work = |tx: &Tx| {
                started.fetch_add(1, Ordering::SeqCst);
                wait_until(|| index + 1 == actions.len() || self.writer.queued.load(Ordering::SeqCst) > 0);
                actions[index](tx)
            };
            let outcome = match panic::catch_unwind(AssertUnwindSafe(|| self.writer.write(|_| Ok(()), work))) {
                Ok(Ok(())) => "saved".to_owned(),
                Ok(Err(failure)) => failure.to_string(),
                Err(_) => "panicked".to_owned(),
            };
            (outcome, self.committed().len())
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (0..actions.len()).map(|index| scope.spawn(move || play(index))).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).collect()
        })
    }

    fn outcomes(&self, actions: &[Action]) -> Vec<String> {
        self.queue(actions).into_iter().map(|(outcome, _)| outcome).collect()
    }
}

fn wait_until(is_so: impl Fn() -> bool) {
    while !is_so() {
        thread::sleep(Duration::from_millis(1));
    }
}

fn note(tx: &Tx, text: &str) -> Result<()> {
    tx.execute("INSERT INTO notes (text) VALUES (?)", [text]).map(drop)
}

fn refuse(tx: &Tx) -> Result<()> {
    note(tx, "refused").and(Err(Failure::NotOurs))
}

fn panics(tx: &Tx) -> Result<()> {
    note(tx, "panicked")?;
    panic!("on purpose")
}

#[test]
fn those_waiting_share_one_commit_and_only_their_own_faults() {
    let bench = Bench::new();
    let last = |tx: &Tx| {
        assert!(bench.committed().is_empty());
        note(tx, "last")
    };
    let answers = bench.queue(&[&|tx| note(tx, "first"), &refuse, &panics, &last]);
    let wanted = ["saved", "not this game's database", "panicked", "saved"];
    assert_eq!(answers, wanted.map(|outcome| (outcome.to_owned(), 2)));
    assert_eq!(bench.committed(), ["first", "last"]);
}

#[test]
fn a_fault_at_either_end_of_the_queue_loses_nothing_else() {
    for fault in [refuse, panics] {
        let bench = Bench::new();
        assert_eq!(bench.outcomes(&[&fault, &|tx| note(tx, "kept"), &fault])[1], "saved");
        assert_eq!(bench.committed(), ["kept"]);
    }
}

#[test]
fn a_batch_ends_at_either_limit() {
    for (limits, wanted) in
        [(Limits { actions: 2, time: Duration::MAX }, "00224"), (Limits { actions: 32, time: Duration::ZERO }, "01234")]
    {
        let bench = Bench::with(limits);
        let seen = parking_lot::Mutex::new(String::new());
        let count = |tx: &Tx| {
            let mut seen = seen.lock();
            *seen += &bench.committed().len().to_string();
            note(tx, &seen)
        };
        bench.queue(&[&count as Action; 5]);
        assert_eq!(*seen.lock(), wanted);
    }
}

#[test]
fn a_failed_commit_fails_every_action_of_its_batch() {
    let bench = Bench::new();
    let dangling = |tx: &Tx| tx.execute("INSERT INTO notes VALUES ('dangling', 'nothing')", []).map(drop);
    let outcomes = bench.outcomes(&[&|tx| note(tx, "first"), &refuse, &dangling]);
    assert!(outcomes.iter().all(|outcome| outcome.contains("FOREIGN KEY")), "{outcomes:?}");
    assert_eq!(bench.outcomes(&[&|tx| note(tx, "later")]), ["saved"]);
    assert_eq!(bench.committed(), ["later"]);
}

#[test]
fn a_full_disk_fails_its_batch_even_if_the_action_carries_on() {
    let bench = Bench::new();
    bench.writer.between_batches(|only| only.pragma_update(None, "max_page_count", 6)).unwrap().unwrap();
    let careless = |tx: &Tx| note(tx, &"x".repeat(100_000)).or_else(|_| note(tx, "stray")).or(Ok(()));
    let outcomes = bench.outcomes(&[&|tx| note(tx, "first"), &careless, &|tx| note(tx, "next batch")]);
    assert_eq!(outcomes, ["the disk is full", "the disk is full", "saved"]);
    assert_eq!(bench.committed(), ["next batch"]);
}

#[test]
fn a_read_on_the_writer_sees_only_what_is_committed() {
    let bench = Bench::new();
    // As if a second writer were on its way.
    bench.writer.queued.store(1, Ordering::SeqCst);
    thread::scope(|scope| {
        scope.spawn(|| bench.writer.write(|_| Ok(()), |tx| note(tx, "first")).unwrap());
        wait_until(|| borrow(&bench.writer.desk.lock()).unwrap().batch.is_some());
        assert_eq!(bench.writer.between_batches(|_| bench.committed()).unwrap(), ["first"]);
    });
}

#[test]
fn only_a_crowd_rests_between_batches() {
    let bench = Bench::new();
    let rests_until = || borrow(&bench.writer.desk.lock()).unwrap().rests_until;
    let at_first = rests_until();
    bench.queue(&[&|tx| note(tx, "alone")]);
    assert_eq!(rests_until(), at_first);
    bench.queue(&[&|tx| note(tx, "one"), &|tx| note(tx, "two")]);
    assert!(rests_until() > at_first);
}

#[test]
fn a_queue_gives_up_on_a_held_lock_together() {
    static WAITS: AtomicUsize = AtomicUsize::new(0);
    let bench = Bench::new();
    let give_up_at_once = |_| {
        WAITS.fetch_add(1, Ordering::SeqCst);
        false
    };
    borrow(&bench.writer.desk.lock()).unwrap().connection.busy_handler(Some(give_up_at_once)).unwrap();
    let other_program = connection::open(&bench.path).unwrap();
    connection::begin_writing(&other_program).unwrap();
    thread::scope(|scope| {
        let gather = |_: &Connection| {
            for _ in 0..5 {
                scope.spawn(|| assert!(matches!(bench.writer.write(|_| Ok(()), refuse), Err(Failure::Busy))));
            }
            wait_until(|| bench.writer.queued.load(Ordering::SeqCst) == 5);
        };
        bench.writer.between_batches(gather).unwrap();
    });
    assert_eq!(WAITS.load(Ordering::SeqCst), 2, "the two rounds of one writer");
}
