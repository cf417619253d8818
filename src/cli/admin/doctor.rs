//! `admin doctor`: a line per check, with the rows at fault under it.

use crate::cli::context::{CommandError, Context};
use crate::cli::export::print_line;
use crate::service::Failure;
use crate::service::admin::doctor::{self, Check, Finding};
use crate::ui::{errors, format};

pub(super) fn run(context: &Context) -> Result<(), CommandError> {
    let path = context.require_database_path()?;
    let verdicts = doctor::examine(&path);
    let count: usize = verdicts.iter().map(|(_, findings)| findings.len()).sum();
    let printed = verdicts.iter().try_for_each(|(check, findings)| {
        let check = title(*check);
        print_line(&if findings.is_empty() {
            t!("admin-check-passed", check = check)
        } else {
            t!("admin-check-failed", check = check, count = findings.len())
        })?;
        findings.iter().try_for_each(|finding| print_line(&format!("  {}", words(finding))))
    });
    // Before any failure to print, so that a closed pipe cannot pass for a clean bill of health.
    let file = path.display().to_string();
    if count > 0 {
        return Err(CommandError::Refused(t!("admin-doctor-faults", file = file, count = count)));
    }
    printed?;
    Ok(print_line(&t!("admin-doctor-clean", file = file))?)
}

fn title(check: Check) -> String {
    match check {
        Check::File => t!("admin-check-file"),
        Check::Integrity => t!("admin-check-integrity"),
        Check::Rows => t!("admin-check-rows"),
        Check::Balances => t!("admin-check-balances"),
        Check::Runs => t!("admin-check-runs"),
        Check::Hall => t!("admin-check-hall"),
        Check::Clock => t!("admin-check-clock"),
    }
}

pub(super) fn words(finding: &Finding) -> String {
    match finding {
        Finding::NoFile => t!("admin-found-no-file"),
        Finding::Empty => t!("admin-found-empty"),
        Finding::CutShort { length, expected } => t!("admin-found-cut-short", length = length, expected = expected),
        Finding::Unusable(Failure::Busy) => t!("admin-found-locked"),
        Finding::BrokenPage(cause) | Finding::Unusable(Failure::Damaged(cause)) => {
            t!("admin-found-damage", cause = cause)
        }
        Finding::Unusable(failure) => errors::failure_in_detail(failure),
        Finding::DiskFull { free } => t!("admin-found-disk-full", free = free),
        Finding::SchemaDiffers(name) => t!("admin-found-schema", name = name),
        Finding::SchemaAdded(name) => t!("admin-found-schema-added", name = name),
        Finding::Orphan { table, row, parent } => {
            let place = row.map_or_else(|| table.clone(), |row| row_name(table, row));
            t!("admin-found-orphan", place = place, parent = parent)
        }
        Finding::Unreadable { table, row, cause } => {
            t!("admin-found-unreadable", place = row_name(table, *row), cause = cause)
        }
        Finding::UnreadableRun { run, login, cause } => {
            t!("admin-found-unreadable", place = format!("{} ({login})", row_name("runs", run.0)), cause = cause)
        }
        Finding::Balance { login, balance, ledger } => {
            t!("admin-found-balance", id = login, balance = balance, ledger = ledger)
        }
        Finding::HonouredWithoutEscape(login) => t!("admin-found-no-escape", id = login),
        Finding::EscapedWithoutHonour(login) => t!("admin-found-no-honour", id = login),
        Finding::BoardDiffers { login, board } => t!("admin-found-board", id = login, board = board),
        Finding::InTheFuture { table, rows, latest } => {
            t!("admin-found-future", table = table, rows = rows, latest = format::date_and_time(*latest))
        }
    }
}

fn row_name(table: &str, row: i64) -> String {
    t!("admin-row", table = table, row = row.to_string())
}
