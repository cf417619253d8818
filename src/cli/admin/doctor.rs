//! `admin doctor`: a line per check, with the rows at fault under it.

use crate::cli::context::{CommandError, Context};
use crate::cli::export::print_line;
use crate::domain::Language;
use crate::screen::{errors, format};
use crate::service::Failure;
use crate::service::admin::doctor::{self, Check, Finding};

pub(super) fn run(context: &Context) -> Result<(), CommandError> {
    let path = context.require_database_path()?;
    let verdicts = doctor::examine(&path);
    let count: usize = verdicts.iter().map(|(_, findings)| findings.len()).sum();
    let printed = verdicts.iter().try_for_each(|(check, findings)| {
        let check = title(context.language(), *check);
        print_line(&if findings.is_empty() {
            t!(context.language(), "admin-check-passed", check = check)
        } else {
            t!(context.language(), "admin-check-failed", check = check, count = findings.len())
        })?;
        findings.iter().try_for_each(|finding| print_line(&format!("  {}", words(context.language(), finding))))
    });
    // Before any failure to print, so that a closed pipe cannot pass for a clean bill of health.
    let file = path.display().to_string();
    if count > 0 {
        return Err(CommandError::Refused(t!(context.language(), "admin-doctor-faults", file = file, count = count)));
    }
    printed?;
    Ok(print_line(&t!(context.language(), "admin-doctor-clean", file = file))?)
}

fn title(language: Language, check: Check) -> String {
    match check {
        Check::File => t!(language, "admin-check-file"),
        Check::Integrity => t!(language, "admin-check-integrity"),
        Check::Rows => t!(language, "admin-check-rows"),
        Check::Balances => t!(language, "admin-check-balances"),
        Check::Runs => t!(language, "admin-check-runs"),
        Check::Hall => t!(language, "admin-check-hall"),
        Check::Clock => t!(language, "admin-check-clock"),
    }
}

pub(super) fn words(language: Language, finding: &Finding) -> String {
    match finding {
        Finding::NoFile => t!(language, "admin-found-no-file"),
        Finding::Empty => t!(language, "admin-found-empty"),
        Finding::CutShort { length, expected } => {
            t!(language, "admin-found-cut-short", length = length, expected = expected)
        }
        Finding::Unusable(Failure::Busy) => t!(language, "admin-found-locked"),
        Finding::BrokenPage(cause) | Finding::Unusable(Failure::Damaged(cause)) => {
            t!(language, "admin-found-damage", cause = cause)
        }
        Finding::Unusable(failure) => errors::failure_in_detail(language, failure),
        Finding::DiskFull { free } => t!(language, "admin-found-disk-full", free = free),
        Finding::SchemaDiffers(name) => t!(language, "admin-found-schema", name = name),
        Finding::SchemaAdded(name) => t!(language, "admin-found-schema-added", name = name),
        Finding::Orphan { table, row, parent } => {
            let place = row.map_or_else(|| table.clone(), |row| row_name(language, table, row));
            t!(language, "admin-found-orphan", place = place, parent = parent)
        }
        Finding::Unreadable { table, row, cause } => {
            t!(language, "admin-found-unreadable", place = row_name(language, table, *row), cause = cause)
        }
        Finding::UnreadableRun { run, login, cause } => {
            t!(
                language,
                "admin-found-unreadable",
                place = format!("{} ({login})", row_name(language, "runs", run.0)),
                cause = cause
            )
        }
        Finding::Balance { login, balance, ledger } => {
            t!(language, "admin-found-balance", id = login, balance = balance, ledger = ledger)
        }
        Finding::HonouredWithoutEscape(login) => t!(language, "admin-found-no-escape", id = login),
        Finding::EscapedWithoutHonour(login) => t!(language, "admin-found-no-honour", id = login),
        Finding::BoardDiffers { login, board } => t!(language, "admin-found-board", id = login, board = board),
        Finding::InTheFuture { table, rows, latest } => {
            t!(language, "admin-found-future", table = table, rows = rows, latest = format::date_and_time(*latest))
        }
    }
}

fn row_name(language: Language, table: &str, row: i64) -> String {
    t!(language, "admin-row", table = table, row = row.to_string())
}
