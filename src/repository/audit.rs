//! The questions that `admin doctor` asks of the file and its rows. None of them writes.

use std::path::Path;

use rusqlite::Row;

use super::gatherings::Gathering;
use super::rooms::RoomHash;
use super::runs::{self, RunRow};
use super::{Database, Failure, Result, Tx, files, gatherings, members, settings};
use crate::domain::{GatheringId, Gear, LoginId, MemberId, Money, Reason, RunId, Timestamp};
use crate::platform;

/// With less than this free, the write-ahead log cannot reach its usual size.
const LEAST_FREE_BYTES: u64 = 4 << 20;

/// One thing that is wrong, with the row at fault.
#[derive(Debug)]
pub(crate) enum Finding {
    NoFile,
    Empty,
    CutShort {
        length: u64,
        expected: u64,
    },
    /// The game would stop with this.
    Unusable(Failure),
    DiskFull {
        free: u64,
    },
    /// A line of SQLite's own integrity check.
    BrokenPage(String),
    /// A table or index is missing, or is not as the migrations made it.
    SchemaDiffers(String),
    /// Something that the migrations did not make, and that can change or refuse what the game writes.
    SchemaAdded(String),
    Orphan {
        table: String,
        row: Option<i64>,
        parent: String,
    },
    Unreadable {
        table: &'static str,
        row: i64,
        cause: String,
    },
    UnreadableRun {
        run: RunId,
        login: LoginId,
        cause: String,
    },
    Balance {
        login: LoginId,
        balance: Money,
        ledger: Money,
    },
    HonouredWithoutEscape(LoginId),
    EscapedWithoutHonour(LoginId),
    /// A place on a board that is not the member's best finished run, or the lack of one.
    BoardDiffers {
        login: LoginId,
        board: String,
    },
    InTheFuture {
        table: &'static str,
        rows: i64,
        latest: Timestamp,
    },
}

/// Opens the database as it is, or says as exactly as possible why that cannot be done.
pub(crate) fn open(path: &Path) -> std::result::Result<Database, Finding> {
    if matches!(path.try_exists(), Ok(false)) {
        return Err(Finding::NoFile);
    }
    let database = Database::examine(path).map_err(|failure| match files::shortfall(path) {
        Some((length, expected)) if matches!(failure, Failure::Damaged(_) | Failure::NotOurs) => {
            Finding::CutShort { length, expected }
        }
        _ => Finding::Unusable(failure),
    })?;
    if database.version().map_err(Finding::Unusable)? == 0 { Err(Finding::Empty) } else { Ok(database) }
}

pub(crate) fn full_disk(path: &Path) -> Option<Finding> {
    platform::free_bytes(path).filter(|free| *free < LEAST_FREE_BYTES).map(|free| Finding::DiskFull { free })
}

/// Whether a move could be saved now.
pub(crate) fn require_writable(database: &Database, path: &Path) -> Result<()> {
    if platform::may_write(path) { database.write(|_| Ok(())) } else { Err(Failure::ReadOnly) }
}

/// SQLite's own check, which may find so much damage that it stops half way.
pub(crate) fn broken_pages(tx: &Tx) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    let note = |report: String| -> Result<()> {
        lines.extend(report.lines().filter(|line| *line != "ok" && !line.starts_with("***")).map(str::to_owned));
        Ok(())
    };
    match tx.each("PRAGMA integrity_check", [], |row| row.get(0), note) {
        Err(Failure::Damaged(cause)) => Err(Failure::Damaged(lines.into_iter().next().unwrap_or(cause))),
        outcome => outcome.map(|()| lines),
    }
}

pub(crate) fn schema(tx: &Tx) -> Result<Vec<Finding>> {
    let definitions = |tx: &Tx| -> Result<Vec<(String, String)>> {
        // A checkout on Windows embeds the migrations with other line ends.
        let sql = "SELECT name, replace(sql, char(13), '') FROM sqlite_schema WHERE sql IS NOT NULL";
        tx.all(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))
    };
    let found = definitions(tx)?;
    let wanted = Database::in_memory()?.read(definitions)?;
    let is_ours = |name: &String| wanted.iter().any(|(ours, _)| ours == name);
    let altered = wanted.iter().filter(|definition| !found.contains(definition));
    let mut findings: Vec<Finding> = altered.map(|(name, _)| Finding::SchemaDiffers(name.clone())).collect();
    // A plain index, a view or a table that stands apart does no harm, and backup tools add such tables.
    let meddlers: Vec<(String, String)> = tx.all(
        "SELECT name, lower(tbl_name) FROM sqlite_schema
         WHERE type = 'trigger' OR (type = 'index' AND sql LIKE 'CREATE UNIQUE %')
         UNION SELECT name, lower(keys.\"table\") FROM sqlite_schema, pragma_foreign_key_list(name) AS keys
         WHERE type = 'table'",
        [],
        |row| Ok((row.get(0)?, row.get(1)?)),
    )?;
    // A trigger may share its name with a table.
    let is_added = |name: &String| found.iter().any(|own| own.0 == *name && !wanted.contains(own));
    let was_altered = |name: &String| wanted.iter().any(|own| own.0 == *name && !found.contains(own));
    for (name, table) in meddlers {
        if is_ours(&table) && is_added(&name) && !was_altered(&name) {
            findings.push(Finding::SchemaAdded(name));
        }
    }
    Ok(findings)
}

pub(crate) fn orphans(tx: &Tx) -> Result<Vec<Finding>> {
    tx.all("PRAGMA foreign_key_check", [], |row| {
        Ok(Finding::Orphan { table: row.get(0)?, row: row.get(1)?, parent: row.get(2)? })
    })
}

/// Each room text that may name stored pictures, with its row.
pub(crate) fn each_illustrated_text(tx: &Tx, visit: impl FnMut((i64, String)) -> Result<()>) -> Result<()> {
    let sql = "SELECT rowid, source FROM room_texts WHERE instr(source, 'stored_picture')";
    tx.each(sql, [], |row| Ok((row.get(0)?, row.get(1)?)), visit)
}

/// Rows other than runs that the game could not read. `check_hash` judges a password hash.
pub(crate) fn unreadable_rows(tx: &Tx, check_hash: impl Fn(&str) -> Result<()>) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    let mut check = |table: &'static str, columns: &str, read: &dyn Fn(&Row) -> Result<()>| {
        let sql = format!("SELECT rowid, {columns} FROM {table}");
        tx.each(
            &sql,
            [],
            |row| Ok((row.get(0)?, read(row))),
            |(row, outcome)| -> Result<()> {
                findings.extend(damage(outcome)?.map(|cause| Finding::Unreadable { table, row, cause }));
                Ok(())
            },
        )
    };
    check("members", "password_hash", &|row| {
        members::by_id(tx, row.get(0)?)?;
        check_hash(&row.get::<_, String>(1)?)
    })?;
    check("ledger", "reason", &|row| Ok(row.get::<_, Reason>(1).map(drop)?))?;
    check("gear", "item", &|row| Ok(row.get::<_, Gear>(1).map(drop)?))?;
    check("room_texts", "hash, source", &|row| {
        let is_whole = row.get::<_, RoomHash>(1)? == RoomHash::of(&row.get::<_, String>(2)?);
        if is_whole { Ok(()) } else { Err(Failure::Damaged("hash".to_owned())) }
    })?;
    settings::daily_secret(tx)?;
    settings::signup(tx)?;
    settings::calendar(tx)?;
    Ok(findings)
}

pub(crate) fn balances(tx: &Tx) -> Result<Vec<Finding>> {
    tx.all(
        "SELECT login, money, (SELECT coalesce(sum(amount), 0) FROM ledger WHERE member_id = members.id) AS total
         FROM members WHERE money != total ORDER BY id",
        [],
        |row| Ok(Finding::Balance { login: row.get(0)?, balance: row.get(1)?, ledger: row.get(2)? }),
    )
}

/// The runs, open or not, whose row cannot be read or which `load` finds damaged.
pub(crate) fn unreadable_runs(tx: &Tx, mut load: impl FnMut(RunRow) -> Result<()>) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    tx.each(
        "SELECT runs.id, member_id, login FROM runs CROSS JOIN members ON members.id = member_id ORDER BY runs.id",
        [],
        |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)),
        |(run, member, login): (RunId, MemberId, LoginId)| -> Result<()> {
            let outcome = runs::by_id(tx, member, run).and_then(|row| row.map_or(Ok(()), &mut load));
            findings.extend(damage(outcome)?.map(|cause| Finding::UnreadableRun { run, login, cause }));
            Ok(())
        },
    )?;
    Ok(findings)
}

/// The events whose row cannot be read or which `load` finds damaged, and the runs without exactly one owner.
pub(crate) fn unreadable_gatherings(tx: &Tx, mut load: impl FnMut(Gathering) -> Result<()>) -> Result<Vec<Finding>> {
    let mut findings = tx.all(
        "SELECT id FROM runs WHERE (member_id IS NULL) = (team_id IS NULL) OR (kind = 'team') = (team_id IS NULL)",
        [],
        |row| Ok(Finding::Unreadable { table: "runs", row: row.get(0)?, cause: "member_id, team_id".to_owned() }),
    )?;
    for id in tx.all("SELECT id FROM gatherings", [], |row| row.get::<_, GatheringId>(0))? {
        let cause = damage(gatherings::by_id(tx, id).and_then(&mut load))?;
        findings.extend(cause.map(|cause| Finding::Unreadable { table: "gatherings", row: id.0, cause }));
    }
    gatherings::changes_since(tx, crate::domain::Revision(i64::MAX))?;
    Ok(findings)
}

/// A member is in the hall of fame if, and only if, they have escaped a room.
pub(crate) fn hall(tx: &Tx) -> Result<Vec<Finding>> {
    tx.all(
        "SELECT login, id IN (SELECT member_id FROM hall) AS is_honoured FROM members
         WHERE is_honoured != EXISTS (SELECT 1 FROM runs
                                      WHERE member_id = members.id AND kind IN ('room', 'daily') AND status = 'finished')",
        [],
        |row| {
            let login = row.get(0)?;
            Ok(if row.get(1)? { Finding::HonouredWithoutEscape(login) } else { Finding::EscapedWithoutHonour(login) })
        },
    )
}

/// Places on a board of rooms that no finished run could have earned.
pub(crate) fn places_without_runs(tx: &Tx) -> Result<Vec<Finding>> {
    tx.all(
        "SELECT login, board FROM boards CROSS JOIN members ON members.id = boards.member_id
         WHERE board NOT IN ('race', 'cards', 'bowling')
           AND NOT EXISTS (SELECT 1 FROM runs WHERE member_id = members.id AND status = 'finished'
                           AND board = coalesce('daily:' || date(day * 86400, 'unixepoch'), subject))",
        [],
        |row| Ok(Finding::BoardDiffers { login: row.get(0)?, board: row.get(1)? }),
    )
}

/// One finding per table that holds times later than `moment`.
pub(crate) fn later_than(tx: &Tx, moment: Timestamp) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    for (table, column) in [
        ("members", "joined_at"),
        ("ledger", "at"),
        ("grades", "earned_at"),
        ("runs", "moved_at"),
        ("gatherings", "read_at"),
        ("hall", "escaped_at"),
        ("boards", "achieved_at"),
    ] {
        let sql = format!("SELECT count(*), max({column}) FROM {table} WHERE {column} > ? HAVING count(*) > 0");
        findings.extend(tx.optional(&sql, [moment], |row| {
            Ok(Finding::InTheFuture { table, rows: row.get(0)?, latest: row.get(1)? })
        })?);
    }
    Ok(findings)
}

/// Tells a fault of one row, after which checking goes on, from a failure of the whole check.
fn damage(outcome: Result<()>) -> Result<Option<String>> {
    match outcome {
        Ok(()) => Ok(None),
        Err(Failure::Damaged(cause)) => Ok(Some(cause)),
        Err(newer @ Failure::Newer) => Ok(Some(newer.to_string())),
        Err(failure) => Err(failure),
    }
}
