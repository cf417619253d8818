//! Databases written by releases, which every later version must open and play on.
//!
//! Never edit or replace a file in `tests/releases`. When the schema or a saved state changes, add
//! one for the new version with `cargo test --test suite keep_a_database -- --ignored`.

use std::fs;
use std::path::PathBuf;

use crate::support::{Game, signup};

const MEMBER: &str = "홍길동";
const ROOMS: [&str; 6] = ["locked-in", "night-laundry", "last-train", "sunken-hotel", "head-office", "school-at-night"];

/// For each arcade game, the answers that leave it open and those that take it on from there.
const ARCADE: [(&str, &str, &str); 8] = [
    ("race", "", "1\n"),
    ("cards", "1,1\n", "1,2\n"),
    ("bowling", "\n", "\n"),
    ("versus", "hard\n1,1\n", "1,2\n"),
    ("duel", "Ann\n보람\n1,1\n", "1,2\n"),
    ("party", "Ann,보람\n\n", "\n"),
    ("scorecard", "Ann\n7\n", "/\n"),
    // A race of one's own cars runs at once, so its saved run is a finished one.
    ("derby", "a,b\n3\n", ""),
];

fn kept_databases() -> Vec<PathBuf> {
    let files = fs::read_dir("tests/releases").unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|it| it == "db")).collect()
}

#[test]
fn every_kept_database_opens_whole_and_plays_on() {
    assert!(!kept_databases().is_empty());
    for kept in kept_databases() {
        let game = Game::new();
        game.write("game.db", fs::read(&kept).unwrap());
        game.output(&["admin", "doctor"]);
        assert_eq!((game.member("mina")["grade"].as_str(), game.money("mina")), (Some("rich"), 100_000));
        assert_eq!(game.json(&["hall"])[0]["id"], "mina");
        assert_eq!(game.json(&["hall", "locked-in"])[0]["slips"], 0);
        game.run(&["members"], "").shows("Cake Botherer");
        let fees = || game.number("SELECT count(*) FROM ledger WHERE reason LIKE '%-fee'");
        let (fees_before, runs_before) = (fees(), game.number("SELECT count(*) FROM runs"));

        game.play_as(MEMBER, "play\nlocked-in\nleave\nplay\nschool-at-night\n")
            .shows("The Gateau: HP")
            .shows("The skeleton: HP 50/60");
        for room in ROOMS {
            game.escape(MEMBER, room).shows("pick up where you left off").shows("You are out!");
        }
        game.play_as(MEMBER, "daily\n");
        game.play_as(MEMBER, &format!("daily\n{}", game.walkthrough(MEMBER))).without_errors().shows("Daily prize");
        for (keyword, _, on) in &ARCADE[..7] {
            let turn = || game.number(&format!("SELECT turn FROM runs WHERE subject = '{keyword}'"));
            let before = turn();
            game.play_as(MEMBER, &format!("arcade\n{keyword}\n{on}")).without_errors().shows("Back where you left off");
            assert_eq!(turn(), before + 1, "{keyword}");
        }

        assert_eq!((fees(), game.number("SELECT count(*) FROM runs")), (fees_before, runs_before));
        game.output(&["admin", "doctor"]);
    }
}

#[test]
fn the_current_formats_have_a_kept_database() {
    let game = Game::new();
    game.play(signup("mina") + "play\nlocked-in\n");
    assert!(name_for(&game).exists(), "add {:?}: see the top of this file", name_for(&game));
}

fn name_for(game: &Game) -> PathBuf {
    let (schema, state) = (game.number("PRAGMA user_version"), game.number("SELECT max(format) FROM runs"));
    PathBuf::from(format!("tests/releases/schema-{schema}-state-{state}.db"))
}

#[test]
#[ignore = "writes a file into the source tree"]
fn keep_a_database_of_this_version() {
    let game = Game::new();
    game.write("school.toml", crate::support::examples_of("docs/room-format.md").concat());
    game.output(&["room", "add", "school.toml"]);
    game.play(signup("mina") + "logout\n" + &signup(MEMBER));
    game.escape("mina", "locked-in");
    game.play_as("mina", "shop\nrich\nyes\n");
    for room in &ROOMS[1..5] {
        game.play_as(MEMBER, &format!("play\n{room}\nhint\n"));
        let way_out = game.walkthrough(MEMBER);
        let half: String = way_out.split_inclusive('\n').take(way_out.lines().count() / 2).collect();
        game.play_as(MEMBER, &format!("play\n{room}\n{half}")).without_errors();
    }
    let school =
        "play\nschool-at-night\nfuses\n1 1\nback\nalarm\nback\nskittles\n\nleave\ncupboard\nfight\nchalk\nleave\n";
    game.play_as(MEMBER, &format!("{school}daily\nleave\nplay\nlocked-in\ndoors\ngolden\ngrey\ntable\ncake\nthrow\n"))
        .without_errors();
    for (keyword, start, _) in ARCADE {
        game.play_as(MEMBER, &format!("arcade\n{keyword}\n{start}")).without_errors();
    }
    // Dated years back, so that no machine's clock finds it in the future.
    let sql = game.sql();
    sql.execute("UPDATE runs SET day = day - 1000", []).unwrap();
    for column in [
        "members.joined_at",
        "ledger.at",
        "grades.earned_at",
        "runs.started_at",
        "runs.moved_at",
        "hall.escaped_at",
        "boards.achieved_at",
    ] {
        let (table, column) = column.split_once('.').unwrap();
        sql.execute(&format!("UPDATE {table} SET {column} = {column} - 1000 * 86400000"), []).unwrap();
    }
    game.output(&["admin", "backup", std::path::absolute(name_for(&game)).unwrap().to_str().unwrap()]);
}
