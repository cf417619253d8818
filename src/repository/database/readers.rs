//! A server's connections for reading, lent to one thread at a time.

use std::time::Instant;

use parking_lot::{Condvar, Mutex};
use rusqlite::Connection;

use crate::repository::{Failure, Result};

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

/// Gives its connection back when dropped, as it is by a panic too.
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
        let mut pool = self.pool.lock();
        self.returned.wait_while(&mut pool, |pool| pool.idle.is_empty() && pool.size > 0 && !pool.is_closing);
        if pool.is_closing {
            return None;
        }
        pool.idle.pop().map(|connection| Lease { readers: self, connection: Some(connection) })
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
}

impl Lease<'_> {
    pub(super) fn run<T>(self, work: impl FnOnce(&Connection) -> T) -> Result<T> {
        self.connection.as_ref().map(work).ok_or_else(Failure::closed)
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.readers.pool.lock().idle.extend(self.connection.take());
        self.readers.returned.notify_one();
    }
}
