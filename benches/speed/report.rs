//! Sums samples up, and prints each figure with its baseline, ratio and verdict.

use std::fmt;
use std::process::ExitCode;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(crate) enum Figure {
    Time(Duration),
    KiB(u64),
    /// Moves a second.
    Rate(f64),
}

impl Figure {
    fn amount(self) -> f64 {
        match self {
            Self::Time(time) => time.as_secs_f64() * 1_000.0,
            Self::KiB(size) => size as f64 / 1_024.0,
            Self::Rate(rate) => rate,
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&match self {
            Self::Time(Duration::MAX) => "never".to_owned(),
            Self::Time(_) => format!("{:.*} ms", if self.amount() < 1.0 { 3 } else { 2 }, self.amount()),
            Self::KiB(size @ ..1_024) => format!("{size} KiB"),
            Self::KiB(_) => format!("{:.1} MiB", self.amount()),
            Self::Rate(rate) => format!("{rate:.0}/s"),
        })
    }
}

#[derive(Default)]
pub(crate) struct Report {
    missed: Vec<String>,
    /// The most moves a second that terminal processes have had saved in this run.
    pub(crate) terminal_ceiling: f64,
}

impl Report {
    pub(crate) fn heading(&self, title: &str) {
        println!("\n{title}\n{:<44}{:>12}{:>12}{:>8}{:>8}", "", "measured", "baseline", "ratio", "target");
    }

    pub(crate) fn row(&mut self, what: &str, figures: [Figure; 2], most: f64) {
        self.ratio(what, figures, most, f64::le);
    }

    pub(crate) fn row_at_least(&mut self, what: &str, figures: [Figure; 2], least: f64) {
        self.ratio(what, figures, least, f64::ge);
    }

    /// For a target that has no baseline.
    pub(crate) fn limit(&mut self, what: &str, measured: Figure, limit: Figure) {
        let verdict = self.verdict(what, measured.amount() < limit.amount());
        println!("  {what:<42}{measured:>12}{:>28}  {verdict}", format!("under {limit}"));
    }

    pub(crate) fn no_errors(&mut self, what: &str, errors: usize) {
        let verdict = self.verdict(what, errors == 0);
        println!("  {what:<42}{errors:>12}{:>28}  {verdict}", "none");
    }

    fn ratio(&mut self, what: &str, [measured, baseline]: [Figure; 2], target: f64, meets: fn(&f64, &f64) -> bool) {
        let ratio = measured.amount() / baseline.amount();
        let verdict = self.verdict(what, meets(&ratio, &target));
        println!("  {what:<42}{measured:>12}{baseline:>12}{ratio:>7.2}x{target:>7}x  {verdict}");
    }

    pub(crate) fn verdict(&mut self, what: &str, is_met: bool) -> &'static str {
        self.missed.extend((!is_met).then(|| what.to_owned()));
        if is_met { "met" } else { "MISSED" }
    }

    pub(crate) fn finish(self) -> ExitCode {
        if self.missed.is_empty() {
            println!("\nEvery target that was measured is met.");
            ExitCode::SUCCESS
        } else {
            println!("\nMissed: {}.", self.missed.join("; "));
            ExitCode::FAILURE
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
