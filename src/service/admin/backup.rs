//! Backing up and restoring. Both take paths, since the database may be beyond opening.

use std::path::{Path, PathBuf};

use super::doctor::{self, Finding};
use crate::repository::backup::{self, OnCopied, Swap};
pub(crate) use crate::repository::files::is_part_of_a_database;
use crate::repository::{Database, Failure, audit, files};
use crate::service::Backend;

#[derive(Debug)]
pub(crate) enum CopyFault {
    /// What is wrong with the database that was to be copied.
    Source(Vec<Finding>),
    /// Why the copy could not be written, or put in its place.
    Target(Failure),
    TargetExists,
    /// This side file of an earlier database of that name would be applied to the copy.
    TargetHasSideFile(PathBuf),
    /// The target's name is kept for a side file of this one.
    TargetIsSideFile(PathBuf),
    /// Some process has the database open.
    InUse,
}

/// Never overwrites, and never upgrades the database that it copies.
pub(crate) fn back_up(database: &Path, target: &Path, progress: OnCopied) -> Result<(), CopyFault> {
    refuse_side_name(target)?;
    if files::is_taken(target) {
        return Err(CopyFault::TargetExists);
    }
    if let Some(side_file) = files::side_file_of(target) {
        return Err(CopyFault::TargetHasSideFile(side_file));
    }
    Ok(backup::write(&audit::open(database)?, target, progress)?)
}

/// Checks a copy of `source`, so that what was checked is what gets used. Returns the name under
/// which the replaced database is kept, if there was one.
pub(crate) fn restore(database: &Path, source: &Path, progress: OnCopied) -> Result<Option<PathBuf>, CopyFault> {
    refuse_side_name(database)?;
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

fn refuse_side_name(target: &Path) -> Result<(), CopyFault> {
    files::claimant_of(target).map_or(Ok(()), |claimant| Err(CopyFault::TargetIsSideFile(claimant)))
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
