//! SQLite's log and its index: names that clash with them, and what is left of them when a process ends.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::live::Live;
use crate::support::pty::{CTRL_C, Screen};
use crate::support::{Game, PASSWORD, signup};

fn playing(game: &Game, args: &[&str], id: &str) -> Live {
    let mut player = Live::start(game.command(args));
    player.send(&signup(id)).until("[logout]");
    player
}

fn signal(player: &Live, signal: Signal) {
    kill_process(Pid::from_child(&player.child), signal).unwrap();
}

/// As someone who copies the one file would find them.
fn members_in_a_plain_copy(game: &Game) -> i64 {
    let elsewhere = Game::new();
    fs::copy(game.db(), elsewhere.db()).unwrap();
    elsewhere.number("SELECT count(*) FROM members")
}

fn delete_side_files(game: &Game, suffixes: &[&str]) {
    suffixes.iter().for_each(|suffix| fs::remove_file(game.path(&format!("game.db{suffix}"))).unwrap());
}

#[test]
fn a_backup_takes_no_name_that_a_side_file_would_spoil() {
    let game = Game::new();
    game.play(signup("mina"));
    drop(playing(&game, &["--db", "a.db"], "ghost"));
    fs::remove_file(game.path("a.db")).unwrap();
    std::os::unix::fs::symlink(".", game.path("here")).unwrap();
    let before = game.files();
    game.run(&["admin", "backup", "a.db"], "").failed("a.db-wal is a side file");
    for name in ["game.db-journal", "game.db-wal", "here/game.db-SHM"] {
        game.run(&["admin", "backup", name], "").failed("kept for a side file");
        game.run(&["--db", name, "admin", "restore", "game.db"], "").failed("kept for a side file");
    }
    assert_eq!(game.files(), before);
    game.output(&["admin", "backup", "class-journal"]);
    game.run(&["admin", "backup", "class"], "").failed("class-journal is a side file");
}

#[test]
fn a_signal_leaves_one_whole_file() {
    for ending in [Signal::INT, Signal::TERM, Signal::HUP] {
        let game = Game::new();
        let mut player = playing(&game, &[], "mina");
        // Waiting would close the input, which ends the game too.
        let _input = player.child.stdin.take();
        signal(&player, ending);
        assert_eq!(player.child.wait().unwrap().code(), Some(128 + ending.as_raw()));
        assert_eq!((game.files(), members_in_a_plain_copy(&game)), (vec!["game.db".to_owned()], 1));
    }
}

#[test]
fn ctrl_c_in_a_menu_and_a_closed_terminal_leave_a_whole_file() {
    let endings: [fn(&mut Screen); 2] = [|screen| _ = screen.press(CTRL_C), Screen::hang_up];
    for end in endings {
        let game = Game::new();
        let mut screen = Screen::start(game.command(&[]), 80, 24);
        screen.choose("Sign up").answer("Choose an ID", "mina").answer("Choose a password", PASSWORD);
        end(screen.answer("again", PASSWORD).sees("Log out").sees("↑↓"));
        screen.exit_code();
        assert_eq!(members_in_a_plain_copy(&game), 1);
    }
}

#[test]
fn the_idle_limit_leaves_a_whole_file() {
    let game = Game::new();
    let mut command = game.command(&["--hosted"]);
    command.env("ESCAPE_ROOM_IDLE_SECONDS", "3");
    let mut player = Live::start(command);
    player.send(&signup("mina")).until("You were idle");
    let _input = player.child.stdin.take();
    player.child.wait().unwrap();
    assert_eq!((game.files().len(), members_in_a_plain_copy(&game)), (1, 1));
}

/// SQLite by itself folds the log only for a connection that finds itself alone as it closes.
#[test]
fn players_who_are_all_stopped_at_once_leave_a_whole_file() {
    let game = Game::new();
    let mut players = ["mina", "joon", "sora", "hana"].map(|id| playing(&game, &[], id));
    let never_closes = playing(&game, &[], "bystander");
    players.iter().for_each(|player| signal(player, Signal::TERM));
    players.iter_mut().for_each(|player| _ = player.child.wait().unwrap());
    drop(never_closes);
    assert_eq!(members_in_a_plain_copy(&game), 5);
}

#[test]
fn a_player_whose_log_was_deleted_is_stopped_and_spoils_nothing_for_the_next() {
    for (deleted, second_has_left) in [(&["-wal", "-shm"][..], false), (&["-wal", "-shm"], true), (&["-shm"], true)] {
        let game = Game::new();
        game.play(signup("early"));
        let mut first = playing(&game, &[], "mina");
        first.send("shop\nbeggar\n").until("[no]");
        delete_side_files(&game, deleted);
        let mut second = Some(playing(&game, &[], "joon"));
        second.take_if(|_| second_has_left).map(Live::finish);
        first.send("yes\n");
        let (code, rest) = first.finish();
        assert!(code == Some(1) && !rest.contains("990"), "{rest}");
        if let Some(mut second) = second {
            second.send("shop\nbeggar\nyes\n").until("990");
        }
        assert_eq!(game.money("joon"), if second_has_left { 1_000 } else { 990 });
        game.output(&["admin", "doctor"]);
    }
}

#[test]
fn a_lone_player_s_deleted_log_is_still_saved() {
    let game = Game::new();
    let mut player = playing(&game, &[], "mina");
    delete_side_files(&game, &["-wal", "-shm"]);
    player.send("shop\n");
    assert_eq!((player.finish().0, game.money("mina")), (Some(1), 1_000));
}

#[test]
fn looking_at_a_read_only_database_creates_nothing() {
    for is_log_left in [false, true] {
        let game = Game::new();
        let player = playing(&game, &[], "mina");
        if is_log_left {
            drop(player);
            delete_side_files(&game, &["-shm"]);
        } else {
            player.finish();
        }
        fs::set_permissions(game.db(), Permissions::from_mode(0o400)).unwrap();
        let (before, elsewhere) = ((game.files(), fs::read(game.db()).unwrap()), Game::new());
        game.run(&["admin", "doctor"], "").shows("read-only").shows("ledger: ok").failed("1 fault");
        game.output(&["admin", "backup", elsewhere.db().to_str().unwrap()]);
        assert!(before == (game.files(), fs::read(game.db()).unwrap()), "{:?}", game.files());
        assert_eq!(elsewhere.money("mina"), 1_000);
        fs::set_permissions(game.db(), Permissions::from_mode(0o600)).unwrap();
        game.play_as("mina", "").without_errors();
    }
}

/// Whether the whole log could be folded into the file, which an open read prevents.
fn log_can_be_emptied(game: &Game) -> bool {
    game.sql().query_row("PRAGMA wal_checkpoint", [], |row| Ok(row.get::<_, i64>(1)? == row.get::<_, i64>(2)?)).unwrap()
}

#[test]
fn a_stalled_listing_does_not_pin_the_log() {
    let game = Game::new();
    game.play(signup("mina"));
    let crowd = "WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 20000)
                 INSERT INTO members (login, folded, look, folded_look, password_hash, login_token, grade, joined_at)
                 SELECT n, n, n, n, '', 0, 'regular', 0 FROM up";
    game.sql().execute_batch(crowd).unwrap();
    for listing in [&["members", "--csv"][..], &["hall", "money", "--csv"], &["admin", "report", "--csv"]] {
        let mut stalled = game.command(listing).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = stalled.stdout.take().unwrap();
        output.read_exact(&mut [0; 100]).unwrap();
        game.play_as("mina", "play\nlocked-in\ndoors\n");
        assert!(log_can_be_emptied(&game), "{listing:?}");
        let mut rest = String::new();
        output.read_to_string(&mut rest).unwrap();
        assert!(stalled.wait().unwrap().success() && rest.lines().count() > 19_990);
    }
}

#[test]
fn a_log_that_has_grown_shrinks_again() {
    let game = Game::new();
    let mut player = playing(&game, &[], "mina");
    let log_length = || fs::metadata(game.path("game.db-wal")).unwrap().len();
    game.sql().execute_batch("INSERT INTO settings VALUES ('ballast', zeroblob(12000000))").unwrap();
    assert!(log_length() > 12_000_000);
    player.send("shop\nbeggar\nyes\n").until("990");
    assert!(log_length() <= 8 << 20);
}
