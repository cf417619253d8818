//! `escape-room serve` under load, from browsers on loopback. They share the server's cores, so all of them run on
//! one thread, and read no more of a page than they need.

mod browser;
mod connection;
pub(crate) mod members;
mod server;
pub(crate) mod teams;

use std::time::{Duration, Instant};

use crate::report::percentile;

/// What came of some players' moves.
#[derive(Default)]
struct Tally {
    /// One for each move that was answered with its page.
    waits: Vec<Duration>,
    errors: Vec<String>,
}

impl Tally {
    fn sum(tallies: impl IntoIterator<Item = Self>) -> Self {
        tallies.into_iter().fold(Self::default(), |mut all, tally| {
            all.waits.extend(tally.waits);
            all.errors.extend(tally.errors);
            all
        })
    }

    /// Returns whether the move was answered.
    fn note(&mut self, due: Instant, outcome: Result<(), String>) -> bool {
        let is_answered = outcome.is_ok();
        match outcome {
            Ok(()) => self.waits.push(due.elapsed()),
            Err(error) => self.errors.push(error),
        }
        is_answered
    }

    fn wait(&mut self, percent: usize) -> Duration {
        percentile(&mut self.waits, percent)
    }

    fn print_errors(&self) {
        self.errors.iter().take(3).for_each(|error| println!("  {error}"));
    }
}

/// Runs `work` for each of `crowd` at once, and gives the outcomes in the same order.
async fn together<T, U: 'static, F: Future<Output = U> + 'static>(
    crowd: impl IntoIterator<Item = T>,
    mut work: impl FnMut(T) -> F,
) -> Vec<U> {
    let tasks: Vec<_> = crowd.into_iter().map(|one| tokio::task::spawn_local(work(one))).collect();
    let mut outcomes = Vec::new();
    for task in tasks {
        outcomes.push(task.await.unwrap());
    }
    outcomes
}

fn on_one_thread<T>(work: impl Future<Output = T>) -> T {
    let files = rustix::process::getrlimit(rustix::process::Resource::Nofile);
    let raised = rustix::process::Rlimit { current: files.maximum, ..files };
    rustix::process::setrlimit(rustix::process::Resource::Nofile, raised).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    tokio::task::LocalSet::new().block_on(&runtime, work)
}

/// When one player's moves are due: each at a random moment in its own gap.
fn schedule(start: Instant, gap: Duration, length: Duration) -> impl Iterator<Item = Instant> {
    (0..length.div_duration_f64(gap).round() as u32).map(move |turn| start + gap * turn + gap.mul_f64(rand::random()))
}
