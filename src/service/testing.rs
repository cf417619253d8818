//! A real database and a clock that the test moves, for the tests of services and screens.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use super::{Backend, Error, Refusal, Result, Session, account};
use crate::domain::{LoginId, Timestamp};

pub(crate) struct World {
    pub(crate) backend: Backend,
    millis: Arc<AtomicI64>,
}

impl World {
    /// Starts at 2027-01-15 08:00 UTC.
    pub(crate) fn new() -> Self {
        let millis = Arc::new(AtomicI64::new(1_800_000_000_000));
        let shared = Arc::clone(&millis);
        let backend = Backend {
            clock: Arc::new(move || Timestamp(shared.load(Ordering::SeqCst))),
            ..Backend::in_memory().unwrap()
        };
        Self { backend, millis }
    }

    pub(crate) fn pass_seconds(&self, seconds: i64) {
        self.millis.fetch_add(seconds * 1_000, Ordering::SeqCst);
    }

    /// A new member who has no password, and so costs no hashing.
    pub(crate) fn member(&self, id: &str) -> Session {
        account::enrol(&self.backend, &LoginId::parse(id).unwrap(), "", None).unwrap()
    }
}

pub(crate) fn refusal<T>(outcome: Result<T>) -> Refusal {
    match outcome {
        Err(Error::Refused(refusal)) => refusal,
        Err(failure) => panic!("failed instead of being refused: {failure}"),
        Ok(_) => panic!("was not refused"),
    }
}
