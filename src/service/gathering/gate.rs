//! The limit on guessing codes. It slows and never refuses: a limit that turned the right code away
//! would let a prankster lock a class out, and one that let only the right code through would be none.

use std::thread;
use std::time::Duration;

use parking_lot::{FairMutex, Mutex};

use super::Obstacle;
use crate::domain::Timestamp;
use crate::service::{Error, Refusal, Result};

/// Three slips of the finger each for a thousand pupils.
const FREE_MISSES_A_MINUTE: u32 = 3_000;
/// Past those, 500 codes a second are looked up, in order of arrival.
const TURN: Duration = Duration::from_millis(2);

#[derive(Default)]
pub(in crate::service) struct Gate {
    misses: Mutex<Misses>,
    queue: FairMutex<()>,
}

#[derive(Default)]
struct Misses {
    minute: i64,
    count: u32,
}

impl Gate {
    pub(super) fn admit<T>(&self, now: Timestamp, look_up: impl FnOnce() -> Result<T>) -> Result<T> {
        if self.count(now, 0) >= FREE_MISSES_A_MINUTE {
            let _turn = self.queue.lock();
            thread::sleep(TURN);
        }
        let outcome = look_up();
        if matches!(outcome, Err(Error::Refused(Refusal::Gathering(Obstacle::WrongCode)))) {
            self.count(now, 1);
        }
        outcome
    }

    fn count(&self, now: Timestamp, more: u32) -> u32 {
        let (mut misses, minute) = (self.misses.lock(), now.0 / 60_000);
        if misses.minute != minute {
            *misses = Misses { minute, count: 0 };
        }
        misses.count = misses.count.saturating_add(more);
        misses.count
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn after_a_flood_of_wrong_codes_the_right_one_queues_and_gets_in() {
        let (gate, now) = (Gate::default(), Timestamp(0));
        let queue = gate.queue.lock();
        // With the queue held, none of these would return if it had to wait there.
        for _ in 0..FREE_MISSES_A_MINUTE {
            gate.admit(now, || Ok(())).unwrap();
            assert!(gate.admit::<()>(now, || Err(Obstacle::WrongCode.into())).is_err());
        }
        let (sender, admitted) = mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(|| gate.admit(now, || Ok(sender.send(()))));
            assert!(admitted.recv_timeout(TURN * 25).is_err());
            drop(queue);
            admitted.recv().unwrap();
        });
        assert_eq!(gate.count(Timestamp(60_000), 0), 0);
    }
}
