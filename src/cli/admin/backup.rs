//! `admin backup` and `admin restore`.

use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};

use super::doctor;
use crate::cli::context::{CommandError, Context};
use crate::cli::export::print_line;
use crate::domain::Language;
use crate::screen::errors;
use crate::service::Failure;
use crate::service::admin::backup::{self, CopyFault};

/// A smaller file is copied before anyone could read a bar.
const LARGE_FILE_BYTES: u64 = 16 << 20;
/// More faults than this in a refused file are left to `admin doctor`.
const FAULTS_QUOTED: usize = 5;

pub(super) fn back_up(context: &Context, target: &Path) -> Result<(), CommandError> {
    let database = context.require_database_path()?;
    with_progress(context, |progress| backup::back_up(&database, target, progress)).map_err(|fault| {
        refusal(context.language(), &t!(context.language(), "admin-backup-failed"), fault, &database, target)
    })?;
    Ok(print_line(&t!(context.language(), "admin-backup-done", file = name(target)))?)
}

pub(super) fn restore(context: &Context, source: &Path) -> Result<(), CommandError> {
    let database = context.require_database_path()?;
    let kept = with_progress(context, |progress| backup::restore(&database, source, progress)).map_err(|fault| {
        refusal(context.language(), &t!(context.language(), "admin-restore-failed"), fault, source, &database)
    })?;
    print_line(&t!(context.language(), "admin-restore-done", file = name(source)))?;
    Ok(kept.map_or(Ok(()), |kept| print_line(&t!(context.language(), "admin-restore-kept", file = name(&kept))))?)
}

/// The bar goes to standard error, and only on a terminal.
fn with_progress<T>(context: &Context, copy: impl FnOnce(&mut dyn FnMut(u64, u64)) -> T) -> T {
    let template = "{msg} {wide_bar} {bytes}/{total_bytes}";
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let mut bar: Option<ProgressBar> = None;
    let outcome = copy(&mut |done, total| {
        if total >= LARGE_FILE_BYTES && context.is_fancy() {
            let bar = bar.get_or_insert_with(|| ProgressBar::new(total).with_style(style.clone()));
            bar.set_position(done);
            bar.set_message(if done < total {
                t!(context.language(), "admin-copying")
            } else {
                t!(context.language(), "admin-checking")
            });
            bar.force_draw();
        }
    });
    bar.inspect(ProgressBar::finish_and_clear);
    outcome
}

fn refusal(language: Language, outcome: &str, fault: CopyFault, source: &Path, target: &Path) -> CommandError {
    let file = name(target);
    let cause = match fault {
        CopyFault::Source(findings) => {
            let faults: Vec<String> =
                findings.iter().take(FAULTS_QUOTED).map(|finding| doctor::words(language, finding)).collect();
            format!("{}: {}", name(source), faults.join("\n"))
        }
        CopyFault::Target(Failure::Full) => t!(language, "admin-copy-full", file = file),
        CopyFault::Target(failure) => {
            let cause = errors::detail(&failure).map_or_else(|| errors::failure(language, &failure), str::to_owned);
            t!(language, "admin-copy-unwritable", file = file, cause = cause)
        }
        CopyFault::TargetExists => t!(language, "admin-backup-exists", file = file),
        CopyFault::TargetHasSideFile(side) => t!(language, "admin-backup-side-file", file = file, side = name(&side)),
        CopyFault::TargetIsSideFile(owner) => t!(language, "admin-copy-side-name", file = file, owner = name(&owner)),
        CopyFault::InUse => t!(language, "admin-restore-in-use"),
    };
    CommandError::Refused(format!("{outcome} {cause}"))
}

fn name(path: &Path) -> String {
    path.display().to_string()
}
