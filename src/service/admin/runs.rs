//! Reading everyone's saved runs: for the report, and for the doctor's checks of them.

use crate::repository::audit::{self, Finding};
use crate::repository::runs::RunKind;
use crate::repository::{Failure, Tx};
use crate::service::arcade::Ticket;
use crate::service::battle::ladder::Climb;
use crate::service::run::Run;
use crate::service::{Backend, Snapshot, gathering};

pub(super) fn unreadable(backend: &Backend, tx: &Tx) -> Result<Vec<Finding>, Failure> {
    audit::unreadable_runs(tx, |row| match row.origin.kind {
        RunKind::Room | RunKind::Daily | RunKind::Team => Snapshot::load(backend, tx, row).map(drop),
        RunKind::Arcade => Run::<Ticket>::decode(row).map(drop),
        RunKind::Bonus => Run::<Climb>::decode(row).map(drop),
    })
}

pub(super) fn unreadable_in_events(backend: &Backend, tx: &Tx) -> Result<Vec<Finding>, Failure> {
    audit::unreadable_gatherings(tx, |event| gathering::require_readable(backend, tx, event))
}
