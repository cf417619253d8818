//! Databases written by releases, which every later version must open and play on.
//!
//! Never edit or replace a file in `tests/releases`. When the schema or a saved state changes, add
//! one for the new version with `cargo test --test suite keep_a_database -- --ignored`.

use std::fs;
use std::path::PathBuf;

use crate::events;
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
    files.filter(|path| path.extension().is_some_and(|kind| kind == "db")).collect()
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
        if game.number("SELECT count(*) FROM runs WHERE kind = 'bonus'") > 0 {
            game.play_as("climber", "bonus\nclimb\nsyrup\n").without_errors().shows("Baked potato (hot)");
        }
        play_on_any_event(&game);
        game.output(&["admin", "doctor"]);
    }
}

/// It is kept paused, so that its time does not run out on the shelf.
fn leave_an_event_under_way(game: &Game) {
    game.write("class.csv", "name,id,team\nAnn,7,Owls\nmina,8,Owls\nBen,9,Owls\n");
    let code = events::started(game, &["last-train", "--minutes", "30", "--roster", "class.csv"]);
    game.play(format!("join\n{code}\nAnn\nhint\njot\nmind the gap\n")).without_errors();
    let way_out = game.output(&["event", "walkthrough", &code, "Owls"]);
    let start: String = way_out.split_inclusive('\n').take(4).collect();
    game.play_as("mina", &format!("join\n{code}\n{start}")).without_errors();
    game.output(&["event", "say", &code, "Half time"]);
    game.output(&["event", "pause", &code]);
}

fn play_on_any_event(game: &Game) {
    for event in game.json(&["event", "list"]).as_array().unwrap() {
        let code = event["code"].as_str().unwrap();
        game.output(&["event", "resume", code]);
        let way_out = game.output(&["event", "walkthrough", code, "Owls"]);
        let played = game.play_as("mina", &format!("join\n{code}\n{way_out}")).without_errors();
        played.shows("Half time").shows("mind the gap").shows("You are out!");
        assert_eq!(events::column(game, code, "status"), ["escaped", "escaped", "absent"]);
    }
}

#[test]
fn an_upgrade_first_backs_up_the_released_database_which_then_holds_events() {
    let game = Game::new();
    game.write("game.db", fs::read("tests/releases/schema-1-state-1.db").unwrap());
    let rows = |sql: &rusqlite::Connection| -> (i64, String) {
        let query = "SELECT (SELECT sum(money) FROM members), group_concat(member_id || state) FROM runs";
        sql.query_row(query, [], |row| Ok((row.get(0)?, row.get(1)?))).unwrap()
    };
    let before = rows(&game.sql());
    game.output(&["event", "list"]);
    let backup = rusqlite::Connection::open(game.path("game.db.before-upgrade-1")).unwrap();
    assert_eq!(backup.query_row("PRAGMA user_version", [], |row| row.get::<_, i64>(0)).unwrap(), 1);
    assert_eq!([rows(&backup), rows(&game.sql())], [before.clone(), before]);
    drop(backup);

    leave_an_event_under_way(&game);
    game.output(&["admin", "backup", "lesson.db"]);
    game.output(&["admin", "restore", "game.db.before-upgrade-1"]);
    assert_eq!(game.json(&["event", "list"]), serde_json::json!([]));
    game.output(&["admin", "restore", "lesson.db"]);
    assert_eq!(game.json(&["event", "list"])[0]["status"], "paused");
    play_on_any_event(&game);
    game.output(&["admin", "doctor"]);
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
    game.play(signup("climber"));
    game.escape("climber", "night-laundry");
    for room in ["2-dead-letters", "2-hole-works", "2-box-room"] {
        game.play_as("climber", &format!("play\n{room}\nhint\n"));
    }
    let packing = "bonus\nbag\nlid\nback\ngear\npotato\nyes\nbonus\n";
    game.play_as("climber", &format!("{packing}climb\nflurry\nstop\nclimb\nflurry\nclimb\ntea\n")).without_errors();
    leave_an_event_under_way(&game);
    // Dated years back, so that no machine's clock finds it in the future.
    let sql = game.sql();
    sql.execute("UPDATE runs SET day = day - 1000", []).unwrap();
    for column in [
        "members.joined_at",
        "ledger.at",
        "grades.earned_at",
        "runs.started_at",
        "runs.moved_at",
        "gatherings.created_at",
        "gatherings.read_at",
        "seats.joined_at",
        "seats.pass_until",
        "hall.escaped_at",
        "boards.achieved_at",
    ] {
        let (table, column) = column.split_once('.').unwrap();
        sql.execute(&format!("UPDATE {table} SET {column} = {column} - 1000 * 86400000"), []).unwrap();
    }
    game.output(&["admin", "backup", std::path::absolute(name_for(&game)).unwrap().to_str().unwrap()]);
}
