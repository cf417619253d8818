//! Backing up and restoring. Both take paths, since the database may be beyond opening.

use std::path::{Path, PathBuf};

use super::doctor::{self, Finding};
use crate::repository::backup::{self, OnCopied, Swap};
use crate::repository::files::{self};
use crate::repository::{Database, Failure, audit};
use crate::service::Backend;

#[derive(Debug)]
pub(crate) enum CopyFault {
    /// What is wrong with the database that was to be copied.
    Source(Vec<Finding>),
    /// Why the copy could not be written, or put in its place.
    Target(Failure),
    TargetExists,
    /// Some process has the database open.
    InUse,
}

/// Never overwrites, and never upgrades the database that it copies.
pub(crate) fn back_up(database: &Path, target: &Path, progress: OnCopied) -> Result<(), CopyFault> {
    if files::is_taken(target) {
        return Err(CopyFault::TargetExists);
    }
    Ok(backup::write(&audit::open(database)?, target, progress)?)
}

/// Checks a copy of `source`, so that what was checked is what gets used. Returns the name under
/// which the replaced database is kept, if there was one.
pub(crate) fn restore(database: &Path, source: &Path, progress: OnCopied) -> Result<Option<PathBuf>, CopyFault> {
    let draft = backup::copy_beside(&audit::open(source)?, database, progress)?;
    let findings = doctor::faults_in_rows(&Backend::on_system_clock(Database::open_draft(&draft)?));
    if !findings.is_empty() {
        return Err(CopyFault::Source(findings));
    }
    match backup::swap_in(draft, database)? {
        Swap::Done(kept) => Ok(kept),
        Swap::InUse => Err(CopyFault::InUse),
    }
}

impl From<Finding> for CopyFault {
    fn from(finding: Finding) -> Self {
        Self::Source(vec![finding])
    }
}

impl From<Failure> for CopyFault {
    fn from(failure: Failure) -> Self {
        match failure {
            // Damage found in a copy came from its source.
            Failure::Damaged(cause) => Finding::BrokenPage(cause).into(),
            failure => Self::Target(failure),
        }
    }
}
