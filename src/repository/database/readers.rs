//! A server's connections for reading, lent to one thread at a time.

use std::cell::RefCell;
use std::ptr;
use std::time::Instant;

use parking_lot::{Condvar, Mutex};
use rusqlite::Connection;

use super::connection;
use crate::repository::{Failure, Result};

thread_local! {
    static GLANCE: RefCell<Option<Glance>> = const { RefCell::new(None) };
}

/// Reads on one thread that share a snapshot.
struct Glance {
    /// Only compared: a guest's database may be read meanwhile.
    readers: *const Readers,
    /// Between two reads, with its transaction open.
    kept: Option<Connection>,
}

#[derive(Default)]
pub(super) struct Readers {
    pool: Mutex<Pool>,
    returned: Condvar,
}

#[derive(Default)]
struct Pool {
    idle: Vec<Connection>,
    size: usize,
    is_closing: bool,
}

/// Ends its transaction and gives its connection back when dropped, as it is by a panic too.
pub(super) struct Lease<'a> {
    readers: &'a Readers,
    connection: Option<Connection>,
}

impl Readers {
    pub(super) fn add(&self, connection: Connection) {
        let mut pool = self.pool.lock();
        pool.idle.push(connection);
        pool.size += 1;
    }

    /// Waits for a free connection. None if there are none to wait for.
    pub(super) fn lease(&self) -> Option<Lease<'_>> {
        if let kept @ Some(_) = self.swap_kept(None) {
            return Some(Lease { readers: self, connection: kept });
        }
        let mut pool = self.pool.lock();
        self.returned.wait_while(&mut pool, |pool| pool.idle.is_empty() && pool.size > 0 && !pool.is_closing);
        if pool.is_closing {
            return None;
        }
        pool.idle.pop().map(|connection| Lease { readers: self, connection: Some(connection) })
    }

    /// Until `work` returns, this thread is lent the same connection each time, as it left it.
    pub(super) fn glance<T>(&self, work: impl FnOnce() -> T) -> T {
        struct End<'a>(&'a Readers, Option<Glance>);
        impl Drop for End<'_> {
            fn drop(&mut self) {
                self.0.let_go();
                GLANCE.set(self.1.take());
            }
        }
        self.let_go();
        let _end = End(self, GLANCE.replace(Some(Glance { readers: self, kept: None })));
        work()
    }

    /// The next read of this thread's glance, if it has one, sees what is committed by then.
    pub(super) fn let_go(&self) {
        self.give_back(self.swap_kept(None));
    }

    /// Closes the connections that are back by `deadline`, and lends no more.
    pub(super) fn close(&self, deadline: Instant) {
        let mut pool = self.pool.lock();
        pool.is_closing = true;
        self.returned.notify_all();
        self.returned.wait_while_until(&mut pool, |pool| pool.idle.len() < pool.size, deadline);
        pool.size -= pool.idle.len();
        pool.idle.clear();
    }

    /// Outside a glance nothing is kept, and `connection` itself comes back.
    fn swap_kept(&self, connection: Option<Connection>) -> Option<Connection> {
        GLANCE.with_borrow_mut(|glance| match glance {
            Some(glance) if ptr::eq(glance.readers, self) => std::mem::replace(&mut glance.kept, connection),
            _ => connection,
        })
    }

    fn give_back(&self, connection: Option<Connection>) {
        let Some(connection) = connection else { return };
        connection::roll_back(&connection);
        self.pool.lock().idle.push(connection);
        self.returned.notify_one();
    }
}

impl Lease<'_> {
    pub(super) fn run<T>(self, work: impl FnOnce(&Connection) -> T) -> Result<T> {
        self.connection.as_ref().map(work).ok_or_else(Failure::closed)
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.readers.give_back(self.readers.swap_kept(self.connection.take()));
    }
}
