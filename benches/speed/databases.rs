//! Generated databases, kept under `target/` between runs.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use argon2::password_hash::PasswordHasher;
use rusqlite::Connection;

use crate::{game, login};

pub(crate) const THOUSAND: usize = 1_000;
pub(crate) const MILLION: usize = 1_000_000;
pub(crate) const PASSWORD: &str = "open sesame";
/// The members who play in the benchmark are the first ones. They can afford the whole shop.
pub(crate) const ACTORS: usize = 500;
pub(crate) const ROOMS: [&str; 5] = ["locked-in", "night-laundry", "last-train", "sunken-hotel", "head-office"];

const MEMBERS: &str = include_str!("members.sql");

pub(crate) fn login(number: usize) -> String {
    format!("p{number:07}")
}

/// A database of this many members, with whatever the actors did in it undone.
pub(crate) fn with_members(count: usize) -> PathBuf {
    let path = game::scratch_folder().join(format!("{count}.db"));
    let stamp = path.with_extension("stamp");
    let recipe = recipe();
    if path.exists() && fs::read_to_string(&stamp).is_ok_and(|made| made == recipe) {
        let connection = Connection::open(&path).unwrap();
        connection.execute_batch(&format!("BEGIN; DELETE FROM members WHERE id <= {ACTORS}")).unwrap();
        add_members(&connection, 1..=ACTORS, count);
        connection.execute_batch("DELETE FROM login_failures; DELETE FROM gatherings; COMMIT").unwrap();
    } else {
        eprintln!("  (generating {count} members)");
        fs::write(&stamp, "").unwrap();
        generate(&path, count);
        fs::write(&stamp, recipe).unwrap();
    }
    path
}

/// The moves that the actors have had saved.
pub(crate) fn saved_moves(path: &Path) -> usize {
    turns(path, &format!("member_id <= {ACTORS} AND room_hash IS NOT NULL"))
}

pub(crate) fn saved_team_moves(path: &Path) -> usize {
    turns(path, "team_id IS NOT NULL")
}

pub(crate) fn require_saved(saved: usize, answered: usize) {
    assert_eq!(saved, answered, "the moves saved are not those that were answered");
    println!("  All {answered} answered moves were saved.");
}

fn turns(path: &Path, runs: &str) -> usize {
    let query = format!("SELECT coalesce(sum(turn), 0) FROM runs WHERE {runs}");
    Connection::open(path).unwrap().query_one(&query, [], |row| row.get::<_, u32>(0)).unwrap() as usize
}

/// Changes with the schema, the generator and the day, since today's board must be full.
fn recipe() -> String {
    let mut hasher = DefaultHasher::new();
    let migrations = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations")).unwrap();
    let mut schema: Vec<Vec<u8>> = migrations.map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    schema.sort();
    (schema, MEMBERS, jiff::Timestamp::now().as_second() / 86_400).hash(&mut hasher);
    hasher.finish().to_string()
}

/// The game makes the schema. Its indexes are built again after the rows are in, which is far quicker.
fn generate(path: &Path, count: usize) {
    for extension in ["db", "db-wal", "db-shm"] {
        let _ = fs::remove_file(path.with_extension(extension));
    }
    // The generated board of the day is dated in UTC.
    game::output(game::command(path).args(["admin", "timezone", "UTC"]));
    let connection = Connection::open(path).unwrap();
    let run = |sql: &str| connection.execute_batch(sql).unwrap();
    run("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -200000");
    let mut list =
        connection.prepare("SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND sql NOT NULL").unwrap();
    let indexes: Vec<(String, String)> =
        list.query_map([], |row| Ok((row.get(0)?, row.get(1)?))).unwrap().map(Result::unwrap).collect();
    indexes.iter().for_each(|(name, _)| run(&format!("DROP INDEX {name}")));
    add_members(&connection, 1..=count, count);
    indexes.iter().for_each(|(_, definition)| run(definition));
    run("PRAGMA journal_mode = WAL");
    // Or the kernel would still be writing it out during the measurements.
    File::open(path).unwrap().sync_all().unwrap();
}

fn add_members(connection: &Connection, numbers: RangeInclusive<usize>, last: usize) {
    let hash = login::hasher().hash_password(PASSWORD.as_bytes()).unwrap();
    let (from, to) = numbers.into_inner();
    let preamble = format!(
        "CREATE TEMP TABLE given AS
         SELECT '{hash}' AS hash, {last} AS last, {ACTORS} AS actors, unixepoch('now', '-30 days') * 1000 AS since;
         CREATE TEMP TABLE numbers AS
         WITH RECURSIVE up (n) AS (SELECT {from} UNION ALL SELECT n + 1 FROM up WHERE n < {to}) SELECT n FROM up;"
    );
    connection.execute_batch(&(preamble + MEMBERS)).unwrap();
}
