//! Checks a database from its bytes up to its hall of fame, and mends nothing.

use std::path::Path;

use super::{places, runs};
pub(crate) use crate::repository::audit::Finding;
use crate::repository::{Database, Failure, Tx, audit, backup};
use crate::service::{Backend, password, pictures};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Check {
    File,
    Integrity,
    Rows,
    Balances,
    Runs,
    Hall,
    Clock,
}

/// A check that was made, and what it found.
pub(crate) type Verdict = (Check, Vec<Finding>);

type Question = fn(&Backend, &Tx) -> Result<Vec<Finding>, Failure>;

const ROW_CHECKS: [(Check, &[Question]); 4] = [
    (
        Check::Rows,
        &[
            |_, tx| audit::schema(tx),
            |_, tx| audit::orphans(tx),
            |_, tx| audit::unreadable_rows(tx, password::require_verifiable),
            pictures::lost,
        ],
    ),
    (Check::Balances, &[|_, tx| audit::balances(tx)]),
    (Check::Runs, &[runs::unreadable, runs::unreadable_in_events]),
    (Check::Hall, &[|_, tx| audit::hall(tx), |_, tx| audit::places_without_runs(tx), places::unlike_their_games]),
];

/// Stops after a check whose faults would make the later ones meaningless. Safe while people play.
pub(crate) fn examine(path: &Path) -> Vec<Verdict> {
    let mut of_file: Vec<Finding> = audit::full_disk(path).into_iter().collect();
    let database = match audit::open(path) {
        Ok(database) => database,
        Err(finding) => {
            of_file.push(finding);
            return vec![(Check::File, of_file)];
        }
    };
    of_file.extend(audit::require_writable(&database, path).err().map(Finding::Unusable));
    let broken = ask(&database, |tx| Ok(audit::broken_pages(tx)?.into_iter().map(Finding::BrokenPage).collect()));
    let is_whole = broken.is_empty();
    let mut verdicts = vec![(Check::File, of_file), (Check::Integrity, broken)];
    if is_whole {
        match backup::as_if_upgraded(database) {
            Ok(database) => verdicts.extend(examine_rows(&Backend::on_system_clock(database))),
            Err(failure) => verdicts.push((Check::Rows, vec![Finding::Unusable(failure)])),
        }
    }
    verdicts
}

/// Everything that is wrong whatever the time and the disk.
pub(super) fn faults_in_rows(backend: &Backend) -> Vec<Finding> {
    row_verdicts(backend).flat_map(|(_, findings)| findings).collect()
}

fn examine_rows(backend: &Backend) -> Vec<Verdict> {
    let future = ask(&backend.database, |tx| audit::later_than(tx, backend.latest_plausible_time()));
    row_verdicts(backend).chain([(Check::Clock, future)]).collect()
}

fn row_verdicts(backend: &Backend) -> impl Iterator<Item = Verdict> {
    let answers = |questions: &[Question]| {
        questions.iter().flat_map(|question| ask(&backend.database, |tx| question(backend, tx))).collect()
    };
    ROW_CHECKS.into_iter().map(move |(check, questions)| (check, answers(questions)))
}

/// A question that cannot be answered is a finding too.
fn ask(database: &Database, question: impl FnOnce(&Tx) -> Result<Vec<Finding>, Failure>) -> Vec<Finding> {
    database.read(question).unwrap_or_else(|failure| vec![Finding::Unusable(failure)])
}
