//! What must still be done when the process is ended from another thread, where nothing is dropped.

use std::sync::{Mutex, PoisonError};

type Duty = Box<dyn FnOnce() + Send>;

static DUTIES: Mutex<Vec<Duty>> = Mutex::new(Vec::new());

/// The end waits for `duty`, which must therefore wait for nothing without a limit.
pub(crate) fn before_leaving(duty: impl FnOnce() + Send + 'static) {
    DUTIES.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(duty));
}

/// A second caller waits until the first has done them all.
pub(super) fn do_duties() {
    let mut duties = DUTIES.lock().unwrap_or_else(PoisonError::into_inner);
    duties.drain(..).for_each(|duty| duty());
}
