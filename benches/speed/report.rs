//! Sums samples up, and prints each figure with its baseline, ratio and verdict.

use std::fmt;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(crate) enum Figure {
    Time(Duration),
    KiB(u64),
}

impl Figure {
    fn amount(self) -> f64 {
        match self {
            Self::Time(time) => time.as_secs_f64() * 1_000.0,
            Self::KiB(size) => size as f64 / 1_024.0,
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&match self {
            Self::Time(_) => format!("{:.*} ms", if self.amount() < 1.0 { 3 } else { 2 }, self.amount()),
            Self::KiB(_) => format!("{:.1} MiB", self.amount()),
        })
    }
}

#[derive(Default)]
pub(crate) struct Report {
    missed: Vec<String>,
}

impl Report {
    pub(crate) fn heading(&self, title: &str) {
        println!("\n{title}\n{:<44}{:>12}{:>12}{:>8}{:>8}", "", "measured", "baseline", "ratio", "target");
    }

    pub(crate) fn row(&mut self, what: &str, [measured, baseline]: [Figure; 2], most: f64) {
        let ratio = measured.amount() / baseline.amount();
        let verdict = self.verdict(what, ratio <= most);
        println!("  {what:<42}{measured:>12}{baseline:>12}{ratio:>7.2}x{most:>7}x  {verdict}");
    }

    pub(crate) fn verdict(&mut self, what: &str, is_met: bool) -> &'static str {
        self.missed.extend((!is_met).then(|| what.to_owned()));
        if is_met { "met" } else { "MISSED" }
    }

    /// A busy machine can miss any target, so a miss is told but is no failure.
    pub(crate) fn finish(self) {
        if self.missed.is_empty() {
            println!("\nEvery target that was measured is met.");
        } else {
            println!("\nMissed: {}.", self.missed.join("; "));
        }
    }
}

pub(crate) fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

pub(crate) fn percentile<T: Ord + Copy>(samples: &mut [T], percent: usize) -> T {
    samples.sort();
    samples[(samples.len() * percent).div_ceil(100) - 1]
}

/// The median of each column. A row's samples are taken back to back, so noise hits them alike.
pub(crate) fn medians<T: Ord + Copy, const N: usize>(rows: impl IntoIterator<Item = [T; N]>) -> [T; N] {
    let rows: Vec<[T; N]> = rows.into_iter().collect();
    std::array::from_fn(|column| percentile(&mut rows.iter().map(|row| row[column]).collect::<Vec<T>>(), 50))
}
