//! Ends the process of a remote player who has gone quiet.

use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{io, thread};

/// Runs on a thread of its own, so it fires even while the game is stuck writing to a client
/// that has stopped reading.
pub(crate) struct IdleTimer {
    restarts: Sender<String>,
}

impl IdleTimer {
    pub(crate) fn start(limit: Duration) -> io::Result<Self> {
        let (restarts, restarted) = mpsc::channel::<String>();
        let kept_open = restarts.clone();
        thread::Builder::new().spawn(move || {
            // The timer outlives its handle: the very last write can block too.
            let _kept_open = kept_open;
            let mut farewell = String::new();
            while let Ok(latest) = restarted.recv_timeout(limit) {
                farewell = latest;
            }
            super::leave(0, farewell)
        })?;
        Ok(Self { restarts })
    }

    /// Starts the wait anew. `farewell` is printed if it runs out.
    pub(crate) fn restart(&self, farewell: String) {
        // The other end closes only as the process ends.
        let _ = self.restarts.send(farewell);
    }
}
