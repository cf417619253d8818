//! A real database and a clock that the test moves, for the services' own tests.

use std::cell::Cell;
use std::rc::Rc;

use super::{Backend, Error, Refusal, Result, Session, account};
use crate::domain::{LoginId, Timestamp};

pub(super) struct World {
    pub(super) backend: Backend,
    millis: Rc<Cell<i64>>,
}

impl World {
    /// Starts at 2027-01-15 08:00 UTC.
    pub(super) fn new() -> Self {
        let millis = Rc::new(Cell::new(1_800_000_000_000));
        let shared = Rc::clone(&millis);
        let backend = Backend { clock: Rc::new(move || Timestamp(shared.get())), ..Backend::in_memory().unwrap() };
        Self { backend, millis }
    }

    pub(super) fn pass_seconds(&self, seconds: i64) {
        self.millis.set(self.millis.get() + seconds * 1_000);
    }

    /// A new member who has no password, and so costs no hashing.
    pub(super) fn member(&self, id: &str) -> Session {
        account::enrol(&self.backend, &LoginId::parse(id).unwrap(), "", None).unwrap()
    }
}

pub(super) fn refusal<T>(outcome: Result<T>) -> Refusal {
    match outcome {
        Err(Error::Refused(refusal)) => refusal,
        Err(failure) => panic!("failed instead of being refused: {failure}"),
        Ok(_) => panic!("was not refused"),
    }
}
