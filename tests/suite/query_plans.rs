//! No screen's query may grow with the number of members.
//!
//! The statements are found in the source, so a new one is checked without being listed here. Every step of
//! its plan must start from a key that leads to one row or to one member's rows, or be named below.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::support::Game;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use rusqlite::Connection;

/// Files under `src/repository` that no screen's query is in.
const UNCHECKED: &[(&str, &str)] = &[
    ("audit", "`admin doctor` has to read every row"),
    ("report", "`admin report` is about every member"),
    ("backup", "copies pages"),
    ("database", "only transactions and pragmas"),
    ("schema", "migrations, and the version in the file's header"),
    ("tx", "runs the other files' statements"),
];

/// Columns whose value picks one row, or the rows of one member, event or team.
const KEYS: &[&str] = &[
    "rowid",
    "id",
    "member_id",
    "folded",
    "look",
    "folded_look",
    "hash",
    "name",
    "grade",
    "code",
    "host_id",
    "draft_id",
    "gathering_id",
    "team_id",
    "secret_hash",
    "pass_hash",
];

/// Steps that start from no such key: the function, the step, and why it stays quick.
const EXCUSED: &[(&str, &str, &str)] = &[
    ("members::each", "SEARCH members USING INTEGER PRIMARY KEY (rowid>?)", IN_ORDER),
    ("members::page", "SEARCH members USING INTEGER PRIMARY KEY (rowid>?)", IN_ORDER),
    ("hall::each", "SCAN hall", IN_ORDER),
    ("boards::each", "SEARCH boards USING COVERING INDEX boards_by_rank (board=?)", IN_ORDER),
    ("boards::each", "SCAN members USING INDEX members_by_money", IN_ORDER),
    ("boards::debtors", "SEARCH members USING INDEX members_by_money (money<?)", IN_ORDER),
    ("hall::entry_of", "SEARCH hall USING INTEGER PRIMARY KEY (rowid<?)", THOSE_AHEAD),
    ("hall::entry_of", "SCAN members USING COVERING INDEX members_suspended", THE_SUSPENDED),
    ("boards::standing_of", "SEARCH members USING COVERING INDEX members_by_money (money>?)", THOSE_AHEAD),
    ("boards::standing_of", "SEARCH members USING COVERING INDEX members_by_money (money=? AND id<?)", THOSE_AHEAD),
    ("boards::standing_of", "SEARCH boards USING COVERING INDEX boards_by_rank (board=? AND score<?)", THOSE_AHEAD),
    (
        "boards::standing_of",
        "SEARCH boards USING COVERING INDEX boards_by_rank (board=? AND score=? AND tiebreak<?)",
        THOSE_AHEAD,
    ),
    (
        "boards::standing_of",
        "SEARCH boards USING COVERING INDEX boards_by_rank (board=? AND score=? AND tiebreak=? AND achieved_at<?)",
        THOSE_AHEAD,
    ),
    (
        "boards::standing_of",
        "SEARCH boards USING COVERING INDEX boards_by_rank (board=? AND score=? AND tiebreak=? AND achieved_at=? AND member_id<?)",
        THOSE_AHEAD,
    ),
    ("boards::standing_of", "SCAN members USING COVERING INDEX members_suspended", THE_SUSPENDED),
    ("boards::has_entries", "SEARCH boards USING COVERING INDEX boards_by_rank (board=?)", "stops at the first row"),
    ("runs::room_of_day", "SEARCH runs USING INDEX runs_by_day (day=?)", "stops at the first row"),
    ("gatherings::all", "SCAN gatherings", "only the operator lists them all"),
    (
        "gatherings::changes_since",
        "SEARCH gatherings USING COVERING INDEX gatherings_by_revision (revision>?)",
        "meets only what has changed since the last poll",
    ),
    ("rooms::all", "SCAN rooms", "the room list shows them all, and only the operator adds any"),
    (
        "logins::delete_at_desk",
        "SEARCH desk_logins USING COVERING INDEX desk_logins_by_age (expires_at<?)",
        "deletes what it finds, so it meets each row once",
    ),
    (
        "login_failures::forget_before",
        "SEARCH login_failures USING INDEX login_failures_by_age (failed_at<?)",
        "deletes what it finds, so it meets each row once",
    ),
];
const IN_ORDER: &str = "reads in the order shown and stops at its LIMIT; only an export has none, and that streams";
const THOSE_AHEAD: &str = "a place is the number of those ahead, counted on one tree alone";
const THE_SUSPENDED: &str = "this index holds only the few suspended members";

/// The methods of `Tx`.
const RUNNERS: &[&str] = &["execute", "one", "optional", "all", "each"];

/// What a walk through one file's tokens has met so far.
#[derive(Default)]
struct Source {
    function: String,
    /// The text that each macro puts in front of its argument.
    prefixes: BTreeMap<String, String>,
    statements: Vec<(String, String)>,
}

impl Source {
    fn statements(code: &str) -> Vec<(String, String)> {
        let mut source = Self::default();
        source.walk(code.parse().unwrap());
        source.statements
    }

    fn walk(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let word =
            |index: usize, back: usize| index.checked_sub(back).map_or(String::new(), |at| tokens[at].to_string());
        for (index, token) in tokens.iter().enumerate() {
            if word(index, 1) == "fn" {
                self.function = token.to_string();
            }
            let is_way_round = ["prepare", "prepare_cached", "connection"].contains(&token.to_string().as_str())
                || (word(index, 2) == "tx" && token.to_string().starts_with('0'));
            assert!(!is_way_round, "{} goes round the methods of Tx", self.function);
            let TokenTree::Group(group) = token else { continue };
            if word(index, 3) == "macro_rules" {
                self.prefixes.extend(first_text(group.stream()).map(|prefix| (word(index, 1), prefix)));
            } else if group.delimiter() == Delimiter::Parenthesis
                && RUNNERS.contains(&word(index, 1).as_str())
                && word(index, 2) == "."
                && !group.stream().to_string().starts_with('|')
            {
                let sql = self.sql(group.stream());
                let sql = sql.unwrap_or_else(|| panic!("write the SQL of {} out, so it can be checked", self.function));
                self.statements.push((self.function.clone(), sql));
            }
            self.walk(group.stream());
        }
    }

    fn sql(&self, arguments: TokenStream) -> Option<String> {
        match arguments.clone().into_iter().next()? {
            TokenTree::Ident(name) => Some(self.prefixes.get(&name.to_string())?.clone() + &first_text(arguments)?),
            TokenTree::Literal(_) => first_text(arguments),
            _ => None,
        }
    }
}

fn first_text(stream: TokenStream) -> Option<String> {
    stream.into_iter().find_map(|token| match token {
        TokenTree::Group(group) => first_text(group.stream()),
        other => Some(other.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned()),
    })
}

/// Each with the name of its function, such as `boards::each`.
fn statements_under(folder: &Path) -> Vec<(String, String)> {
    let mut statements = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let module = path.file_stem().unwrap().to_str().unwrap();
        if module == "tests" || UNCHECKED.iter().any(|(name, _)| *name == module) {
            continue;
        }
        if path.is_dir() {
            statements.extend(statements_under(&path));
        } else {
            let found = Source::statements(&fs::read_to_string(&path).unwrap());
            statements.extend(found.into_iter().map(|(function, sql)| (format!("{module}::{function}"), sql)));
        }
    }
    statements
}

/// The steps of a plan that may touch any number of rows. A sort is one if any of the others is.
fn unbounded_steps(database: &Connection, sql: &str) -> Vec<String> {
    let mut explain = database.prepare(&format!("EXPLAIN QUERY PLAN {sql}")).unwrap();
    let plan: Vec<String> = explain.raw_query().mapped(|row| row.get(3)).map(Result::unwrap).collect();
    let has_key = |step: &str| KEYS.iter().any(|key| step.contains(&format!("({key}=?")));
    let is_unbounded = |step: &&String| match step.split(' ').next() {
        Some("SCAN") => *step != "SCAN CONSTANT ROW",
        Some("SEARCH") => !has_key(step) || step.contains("AUTOMATIC"),
        _ => false,
    };
    let mut steps: Vec<String> = plan.iter().filter(is_unbounded).cloned().collect();
    if !steps.is_empty() {
        steps.extend(plan.into_iter().filter(|step| step.contains("TEMP B-TREE")));
    }
    steps
}

/// The game never runs `ANALYZE`, so an empty database is planned as a full one is.
fn database(game: &Game) -> Connection {
    game.output(&["members"]);
    let database = game.sql();
    database.pragma_update(None, "foreign_keys", true).unwrap();
    database
}

#[test]
fn no_screen_scans_or_sorts_a_table() {
    let game = Game::new();
    let database = database(&game);
    let mut faults = Vec::new();
    let mut unused = EXCUSED.to_vec();
    for (function, sql) in statements_under(Path::new("src/repository")) {
        for step in unbounded_steps(&database, &sql) {
            let excuses = |excuse: &(&str, &str, &str)| excuse.0 == function && excuse.1 == step;
            unused.retain(|excuse| !excuses(excuse));
            if !EXCUSED.iter().any(|excuse| excuses(excuse) && (excuse.2 != IN_ORDER || sql.contains("LIMIT ?"))) {
                faults.push(format!("{function}: {step}"));
            }
        }
    }
    faults.extend(unused.iter().map(|(function, step, _)| format!("{function} no longer has the step {step}")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn scans_ranges_and_sorts_are_noticed() {
    let game = Game::new();
    let database = database(&game);
    let faults = |sql: &str| unbounded_steps(&database, sql).join("; ");
    assert_eq!(faults("SELECT money FROM members WHERE login = ?"), "SCAN members");
    assert!(faults("SELECT count(*) FROM boards WHERE board = ?").starts_with("SEARCH boards"));
    assert!(faults("SELECT * FROM boards WHERE board = ? ORDER BY achieved_at LIMIT 1").contains("TEMP B-TREE"));
    assert_eq!(faults("SELECT * FROM ledger WHERE member_id = ? ORDER BY amount"), "");
    // A cascade that has lost its index.
    database.execute_batch("DROP INDEX runs_by_member").unwrap();
    assert_eq!(faults("DELETE FROM members WHERE id = ?"), "SCAN runs");
}

#[test]
#[should_panic(expected = "write the SQL of sneaky out")]
fn a_statement_built_at_run_time_is_refused() {
    Source::statements(r#"fn sneaky(tx: &Tx) { tx.all(&format!("SELECT * FROM {table}"), [], read) }"#);
}
