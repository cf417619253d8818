//! Times the release binary from outside, each figure beside its baseline. Linux only.
//!
//! `cargo bench` runs every part, and `cargo bench -- start login` only those named. It exits 1 on a missed target.
//! `docs/performance.md` has the figures and their method.

mod checker;
mod databases;
mod export;
mod game;
mod load;
mod login;
mod moves;
mod places;
mod report;
mod scale;
mod serve;
mod terminal;

use std::env;
use std::process::ExitCode;

use report::Report;

type Part = fn(&mut Report);

const PARTS: &[(&str, Part)] = &[
    ("start", terminal::start),
    ("memory", terminal::memory),
    ("move", moves::run),
    ("login", login::run),
    ("scale", scale::run),
    ("place", places::run),
    ("export", export::run),
    ("checker", checker::run),
    ("load", load::run),
    ("serve", serve::members::flat_out),
    ("rush", serve::members::rush),
    ("teams", serve::teams::run),
    ("soak", serve::teams::soak),
];

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let names: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if names == [login::HASH_ONCE] {
        login::hash_once();
        return ExitCode::SUCCESS;
    }
    let known: Vec<&str> = PARTS.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("There is no part {unknown:?}. The parts are: {}.", known.join(", "));
        return ExitCode::from(2);
    }
    let mut report = Report::default();
    for (_, run) in PARTS.iter().filter(|(name, _)| names.is_empty() || names.iter().any(|asked| asked == name)) {
        run(&mut report);
    }
    report.finish()
}
