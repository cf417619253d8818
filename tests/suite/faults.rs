//! Faults are planted in a played database. Each must get a true message, do no further damage,
//! and be found by `admin doctor`.

use std::fs;

use crate::support::live::Live;
use crate::support::{Game, Ran, login, signup};

/// mina has escaped once; jun is in the middle of a room and of a game of bowling.
fn played() -> Game {
    let game = Game::new();
    game.play(signup("mina") + "logout\n" + &signup("jun") + "play\nlocked-in\nleave\narcade\nbowling\n\n");
    game.escape("mina", "locked-in");
    doctor(&game).succeeded();
    game
}

fn doctor(game: &Game) -> Ran {
    game.run(&["admin", "doctor"], "")
}

#[test]
fn doctor_names_each_row_at_fault() {
    let game = played();
    let sound = fs::read(game.db()).unwrap();
    for (fault, finding) in [
        ("UPDATE members SET money = money + 1 WHERE login = 'mina'", "mina: the balance is 1,000,001 won"),
        ("DELETE FROM ledger WHERE reason = 'arcade-fee'", "jun: the balance"),
        ("UPDATE ledger SET reason = 'bribe' WHERE id = 2", "ledger, row 2: cannot be read"),
        ("UPDATE members SET password_hash = 'x' WHERE login = 'jun'", "members, row 2: cannot be read"),
        ("UPDATE runs SET state = '{' WHERE id = 1", "runs, row 1 (jun): cannot be read"),
        ("UPDATE runs SET state = json_set(state, '$.room.stage', 99) WHERE id = 1", "runs, row 1 (jun)"),
        ("UPDATE runs SET state = json_set(state, '$.game', 1) WHERE id = 2", "runs, row 2 (jun)"),
        ("UPDATE runs SET status = 'lost' WHERE id = 2", "runs, row 2 (jun)"),
        ("UPDATE runs SET format = 99 WHERE id = 3", "runs, row 3 (mina)"),
        ("UPDATE room_texts SET source = source || ' '", "room_texts, row 1"),
        ("DELETE FROM hall", "mina: has escaped a room, but"),
        ("INSERT INTO hall VALUES (9, 2, 0)", "jun: in the hall of fame, but"),
        ("DELETE FROM boards", "mina: the board locked-in"),
        ("UPDATE boards SET tiebreak = tiebreak + 1", "mina: the board locked-in"),
        ("INSERT INTO boards VALUES (2, 'bowling', -300, 0, 0)", "jun: the board bowling"),
        ("PRAGMA foreign_keys = OFF; DELETE FROM members WHERE login = 'jun'", "a row of members that is gone"),
        ("DROP INDEX ledger_once", "ledger_once is missing"),
        ("CREATE TRIGGER tip AFTER INSERT ON Ledger BEGIN DELETE FROM grades; END", "table tip is not the game's own"),
        ("CREATE TRIGGER hall AFTER INSERT ON runs BEGIN DELETE FROM grades; END", "table hall is not the game's own"),
        ("create unique index one_each on members (money)", "one_each is not the game's own"),
        ("CREATE TABLE ties (member REFERENCES members)", "ties is not the game's own"),
        ("UPDATE members SET password_hash = replace(password_hash, 'argon2id', 'scrypt')", "members, row 1"),
        ("UPDATE members SET password_hash = replace(password_hash, 'v=19', 'v=7')", "members, row 1"),
        ("UPDATE members SET password_hash = replace(password_hash, 't=2', 't=0')", "members, row 1"),
        ("UPDATE members SET password_hash = replace(password_hash, 'm=19456', 'm=999999999')", "too costly"),
        ("UPDATE members SET password_hash = substr(password_hash, 1, 53)", "cut short"),
        ("UPDATE settings SET value = 'Mars/Olympus' WHERE name = 'time-zone'", "damaged"),
        ("PRAGMA user_version = 999", "newer version"),
    ] {
        game.write("game.db", &sound);
        game.sql().execute_batch(fault).unwrap();
        doctor(&game).shows(finding).failed("found");
    }
}

#[test]
fn doctor_passes_what_other_tools_add_and_that_changes_nothing() {
    let game = played();
    game.sql().execute_batch("ANALYZE; CREATE TABLE notes (text UNIQUE); CREATE INDEX by_time ON ledger (at)").unwrap();
    doctor(&game).succeeded();
}

#[test]
fn doctor_works_out_every_arcade_score_again() {
    let game = Game::new();
    game.play(signup("mina") + "arcade\n" + &"race\n1\n".repeat(300));
    // Turning cards at random takes a few hundred flips.
    let flips: String =
        (0..5_000).map(|_| format!("{},{}\n", rand::random_range(1..=3), rand::random_range(1..=6))).collect();
    game.play_as("mina", &format!("arcade\nbowling\n{}", "\n".repeat(21)));
    game.play_as("mina", &format!("arcade\ncards\n{flips}"));
    doctor(&game).succeeded();
    let sound = fs::read(game.db()).unwrap();
    for (board, fault) in [
        ("race", "UPDATE boards SET score = score + 1"),
        ("race", "UPDATE boards SET score = -301"),
        ("bowling", "UPDATE boards SET score = score - 1"),
        ("bowling", "DELETE FROM boards"),
        ("cards", "UPDATE boards SET tiebreak = tiebreak + 1"),
    ] {
        game.write("game.db", &sound);
        assert_eq!(game.sql().execute(&format!("{fault} WHERE board = ?"), [board]).unwrap(), 1, "{board}");
        doctor(&game).shows(&format!("mina: the board {board}")).failed("1 fault");
    }
}

#[test]
fn doctor_checks_an_older_database_without_upgrading_it() {
    let (game, released) = (Game::new(), fs::read("tests/releases/schema-1-state-1.db").unwrap());
    game.write("game.db", &released);
    doctor(&game).succeeded();
    assert!(game.files() == ["game.db"] && fs::read(game.db()).unwrap() == released);
    game.sql().execute_batch("DELETE FROM hall").unwrap();
    doctor(&game).shows("mina: has escaped a room, but").failed("found");
}

#[test]
fn a_walkthrough_is_of_the_room_last_entered_even_after_the_clock_is_set_back() {
    let game = played();
    game.sql().execute_batch("UPDATE runs SET moved_at = moved_at + 86400000").unwrap();
    // Dated after this one, mina has a finished run and jun an open one.
    for id in ["mina", "jun"] {
        game.escape(id, "night-laundry").shows("You are out!");
    }
}

#[test]
fn a_file_cut_short_or_overwritten_is_named_and_left_alone() {
    let game = played();
    let sound = fs::read(game.db()).unwrap();
    let members = game.number("SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'members'") as usize * 4_096;
    let overwritten = |at: usize| [&sound[..at], &[0xA5; 4_096], &sound[at + 4_096..]].concat();
    for (bytes, message, finding) in [
        (sound[..sound.len() / 2].to_vec(), "damaged", "cut short"),
        (sound[..100].to_vec(), "its start is destroyed", "cut short"),
        (overwritten(0), "its start is destroyed", "its start is destroyed"),
        (overwritten(members), "damaged", "damaged"),
    ] {
        game.write("game.db", &bytes);
        game.run(&[], login("mina")).failed(message);
        doctor(&game).shows(finding).failed("found");
        game.run(&["admin", "backup", "copy.db"], "").failed(finding);
        assert!(fs::read(game.db()).unwrap() == bytes && !game.path("copy.db").exists());
    }
    for page in 0..sound.len() / 4_096 {
        game.write("game.db", overwritten(page * 4_096));
        doctor(&game).failed("found");
    }
}

#[test]
fn a_file_emptied_beside_its_log_is_not_taken_for_a_new_one() {
    let game = Game::new();
    Live::start(game.command(&[])).send(&signup("mina")).until("Welcome");
    let log = fs::read(game.path("game.db-wal")).unwrap();
    game.write("game.db", "");
    game.run(&[], "").failed("damaged");
    doctor(&game).shows("damaged").failed("found");
    assert!(fs::read(game.path("game.db-wal")).unwrap() == log);
}

#[test]
fn doctor_creates_nothing() {
    let game = Game::new();
    doctor(&game).shows("no such file").failed("game.db");
    assert!(!game.db().exists());
}

#[cfg(unix)]
#[test]
fn nothing_is_saved_to_a_database_that_was_moved_away() {
    let game = Game::new();
    let mut player = Live::start(game.command(&[]));
    player.send(&(signup("mina") + "shop\nbeggar\n")).until("[no]");
    fs::rename(game.db(), game.path("elsewhere.db")).unwrap();
    player.send("yes\n");
    let (code, rest) = player.finish();
    assert!(code == Some(1) && !rest.contains("990"), "{rest}");
}

#[test]
fn a_held_lock_is_named_and_the_move_can_be_made_again() {
    let game = Game::new();
    let mut player = Live::start(game.command(&[]));
    player.send(&(signup("mina") + "shop\nbeggar\n")).until("[no]");
    let other_program = game.sql();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    player.send("yes\n");
    doctor(&game).shows("Another program is holding").failed("found");
    player.until("[ERROR] Another program is holding the database, so this was not saved");
    assert_eq!(game.money("mina"), 1_000);
    drop(other_program);
    player.send("beggar\nyes\n").until("990");
    doctor(&game).succeeded();
}

/// Moving every stored time a day ahead is the same as setting the clock a day back.
#[test]
fn a_clock_set_back_is_noticed_and_makes_no_record() {
    let game = played();
    game.play_as("jun", "").lacks("clock");
    game.sql()
        .execute_batch("UPDATE ledger SET at = at + 86400000; UPDATE runs SET moved_at = moved_at + 86400000")
        .unwrap();
    doctor(&game).shows("runs: 3 rows are dated in the future").failed("2 faults");
    game.escape("jun", "locked-in").shows("clock is behind your last move");
    assert_eq!(game.number("SELECT count(*) FROM boards WHERE tiebreak BETWEEN 0 AND 600000"), 2);
    doctor(&game).shows("Hall of fame against the games: ok").shows("ledger: ok");
    game.output(&["admin", "backup", "copy.db"]);
    game.output(&["admin", "restore", "copy.db"]);
}

/// Runs a shell script in the game's folder, with the binary as `$0`.
#[cfg(unix)]
fn script(game: &Game, shell: &[&str], text: &str, input: &str) -> Ran {
    let model = game.command(&[]);
    let mut command = std::process::Command::new(shell[0]);
    command.args(&shell[1..]).args(["-c", text]).arg(model.get_program()).current_dir(game.path(""));
    command.env("ESCAPE_ROOM_DB", game.db()).env("LANGUAGE", "en");
    crate::support::run(command, input)
}

/// A limit on file size refuses writes as a full disk does, and any user can set one.
#[cfg(unix)]
#[test]
fn a_write_that_is_refused_is_reported_and_loses_nothing_earlier() {
    let game = played();
    let answers = login("jun") + "play\nlocked-in\ndoors\ngolden\n" + &"back\ncat\ndoors\n".repeat(50);
    script(&game, &["sh"], "ulimit -f 128; exec \"$0\"", &answers).failed("this was not saved").shows("+50,000");
    assert_eq!(game.money("jun"), 47_000);
    script(&game, &["sh"], "ulimit -f 128; exec \"$0\" admin backup copy.db", "").failed("No backup was made");
    doctor(&game).succeeded();
    assert_eq!(fs::read_dir(game.path("")).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "mounts a small disk, which takes a user namespace"]
fn a_full_disk_is_reported_and_loses_nothing_earlier() {
    let game = played();
    // Room for the database, whatever its schema has grown to, and for the log of a few moves.
    let text = "mkdir disk && mount -t tmpfs -o size=$(($(wc -c <game.db) + 160 * 1024)) tmpfs disk || exit
                cp game.db disk
                export ESCAPE_ROOM_DB=disk/game.db
                \"$0\"; \"$0\" admin backup disk/copy.db; \"$0\" admin doctor; cp disk/game.db* .";
    let answers = login("jun") + "play\nlocked-in\ndoors\ngolden\n" + &"back\ncat\ndoors\n".repeat(100);
    let ran = script(&game, &["unshare", "--map-root-user", "--mount", "sh"], text, &answers);
    assert!(ran.err.contains("The disk is full, so this was not saved"), "{}", ran.err);
    assert!(ran.err.contains("No backup was made. The disk is full"), "{}", ran.err);
    ran.shows("+50,000").shows("The disk is full, or nearly");
    assert_eq!(game.money("jun"), 47_000);
    doctor(&game).succeeded();
}
