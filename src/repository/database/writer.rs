//! The one connection that writes. Threads that queue for it share a commit, which is most of an
//! action's cost: each runs its own action in a savepoint, and the last commits for them all.

#[cfg(test)]
mod tests;

use std::cell::{RefCell, RefMut};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{mem, thread};

use parking_lot::ReentrantMutex;
use rusqlite::Connection;

use super::connection::{self, command};
use crate::repository::{Failure, Result, Tx};

/// A rest is this many times shorter than the batch before it.
const REST_DIVISOR: u32 = 5;
const LONGEST_REST: Duration = Duration::from_millis(50);

/// When a batch is committed although more actions are waiting.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    actions: usize,
    time: Duration,
}

impl Limits {
    pub(super) const USUAL: Self = Self { actions: 32, time: Duration::from_millis(5) };
}

pub(super) struct Writer {
    /// Reentrant, so that a transaction begun inside another is an error and not a deadlock.
    desk: ReentrantMutex<Slot>,
    /// The threads that are waiting to write. A batch is left open only for one of them.
    queued: AtomicUsize,
    limits: Limits,
}

/// Empty once closed.
type Slot = RefCell<Option<Desk>>;

struct Desk {
    connection: Connection,
    batch: Option<Batch>,
    /// Other processes can only try the lock now and then, so a crowd must leave it free at times.
    rests_until: Instant,
    /// When a writer last gave up on a lock that another program holds.
    gave_up_at: Option<Instant>,
}

/// An open transaction.
struct Batch {
    begun_at: Instant,
    actions: usize,
    commit: Arc<OnceLock<Result<()>>>,
}

impl Writer {
    pub(super) fn new(connection: Connection, limits: Limits) -> Self {
        let desk = Desk { connection, batch: None, rests_until: Instant::now(), gave_up_at: None };
        Self { desk: ReentrantMutex::new(RefCell::new(Some(desk))), queued: AtomicUsize::new(0), limits }
    }

    /// Returns only after the commit, even with a refusal: that may rest on what an earlier action
    /// of the batch wrote. `admit` runs at the start of each batch.
    pub(super) fn write<T, E: From<Failure>>(
        &self,
        admit: impl FnOnce(&Tx) -> Result<()>,
        work: impl FnOnce(&Tx) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let mut turn = Some((admit, work));
        let mut outcome = Ok(Err(Failure::closed().into()));
        let commit = self.take_turn(&mut |tx, is_first| {
            let Some((admit, work)) = turn.take() else { return false };
            outcome = panic::catch_unwind(AssertUnwindSafe(|| {
                if is_first {
                    admit(tx)?;
                }
                work(tx)
            }));
            matches!(outcome, Ok(Ok(_)))
        });
        let outcome = outcome.unwrap_or_else(|panic| panic::resume_unwind(panic));
        commit?;
        outcome
    }

    /// Lends the connection with no transaction open, so that nothing uncommitted can be seen.
    pub(super) fn between_batches<T>(&self, work: impl FnOnce(&Connection) -> T) -> Result<T> {
        let slot = self.desk.lock();
        let mut desk = borrow(&slot)?;
        desk.commit_open_batch();
        Ok(work(&desk.connection))
    }

    pub(super) fn close(&self, prepare: impl FnOnce(&Connection)) {
        close(&self.desk.lock(), prepare);
    }

    /// As the process ends. Whoever wants the connection afterwards waits for that end.
    pub(super) fn close_for_good(&self, deadline: Instant, prepare: impl FnOnce(&Connection)) {
        if let Some(slot) = self.desk.try_lock_until(deadline) {
            close(&slot, prepare);
            mem::forget(slot);
        }
    }

    /// `act` is told whether it is the first of its batch, and returns whether to keep what it wrote.
    /// Not generic, so that the program holds one copy of this and not one for each action.
    fn take_turn(&self, act: &mut dyn FnMut(&Tx, bool) -> bool) -> Result<()> {
        let arrived_at = Instant::now();
        self.queued.fetch_add(1, Ordering::SeqCst);
        let slot = self.desk.lock();
        self.queued.fetch_sub(1, Ordering::SeqCst);
        let mut desk = borrow(&slot)?;
        let mut batch = match desk.batch.take() {
            Some(batch) => batch,
            None => desk.begin(arrived_at)?,
        };
        let commit = Arc::clone(&batch.commit);
        let acted = desk.act(&mut batch, act);
        let is_awaited = self.queued.load(Ordering::SeqCst) > 0;
        let has_room = batch.actions < self.limits.actions && batch.begun_at.elapsed() < self.limits.time;
        if acted.is_ok() && is_awaited && has_room && !desk.connection.is_autocommit() {
            desk.batch = Some(batch);
        } else {
            desk.end(batch, acted, is_awaited);
        }
        drop(desk);
        drop(slot);
        commit.wait().clone()
    }
}

fn borrow(slot: &Slot) -> Result<RefMut<'_, Desk>> {
    let desk = slot.try_borrow_mut().map_err(|_| Failure::Io("a transaction was begun inside another".to_owned()))?;
    RefMut::filter_map(desk, Option::as_mut).map_err(|_| Failure::closed())
}

fn close(slot: &Slot, prepare: impl FnOnce(&Connection)) {
    if let Some(mut desk) = slot.try_borrow_mut().ok().and_then(|mut desk| desk.take()) {
        desk.commit_open_batch();
        prepare(&desk.connection);
    }
}

impl Desk {
    fn begin(&mut self, arrived_at: Instant) -> Result<Batch> {
        // Or each thread of a queue would wait out the same lock in its turn.
        if self.gave_up_at.is_some_and(|moment| moment > arrived_at) {
            return Err(Failure::Busy);
        }
        thread::sleep(self.rests_until.saturating_duration_since(Instant::now()));
        let begun = connection::begin_writing(&self.connection);
        if matches!(begun, Err(Failure::Busy)) {
            self.gave_up_at = Some(Instant::now());
        }
        begun.map(|()| Batch { begun_at: Instant::now(), actions: 0, commit: Arc::default() })
    }

    /// Fails if the whole batch is lost. The first action needs no savepoint: it is all there is to undo.
    fn act(&self, batch: &mut Batch, act: &mut dyn FnMut(&Tx, bool) -> bool) -> Result<()> {
        let is_first = batch.actions == 0;
        if !is_first {
            command(&self.connection, "SAVEPOINT action")?;
        }
        let tx = Tx::new(&self.connection);
        let is_kept = act(&tx, is_first);
        tx.require_alive()?;
        if is_first {
            if is_kept {
                batch.actions = 1;
            } else {
                connection::roll_back(&self.connection);
            }
            return Ok(());
        }
        batch.actions += 1;
        if !is_kept {
            command(&self.connection, "ROLLBACK TO action")?;
        }
        command(&self.connection, "RELEASE action")
    }

    fn commit_open_batch(&mut self) {
        if let Some(batch) = self.batch.take() {
            self.end(batch, Ok(()), true);
        }
    }

    fn end(&mut self, batch: Batch, acted: Result<()>, is_awaited: bool) {
        let outcome = acted.and_then(|()| if batch.actions > 0 { command(&self.connection, "COMMIT") } else { Ok(()) });
        connection::roll_back(&self.connection);
        if is_awaited || batch.actions > 1 {
            self.rests_until = Instant::now() + (batch.begun_at.elapsed() / REST_DIVISOR).min(LONGEST_REST);
        }
        batch.commit.get_or_init(|| outcome);
    }
}
