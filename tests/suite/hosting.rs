//! What a player under `--hosted` can and cannot do.
#![cfg(unix)]

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::live::{Live, PATIENCE};
use crate::support::pty::{ENTER, Screen};
use crate::support::{Game, run, signup};

fn hosted(game: &Game, idle_seconds: &str) -> Command {
    let mut command = game.command(&["--hosted"]);
    command.env("ESCAPE_ROOM_IDLE_SECONDS", idle_seconds);
    command
}

#[test]
fn no_command_can_be_reached() {
    let game = Game::new();
    for command in [&["members"][..], &["admin", "signup", "closed"], &["race", "--seed", "1"], &["cards"]] {
        for args in [[&["--hosted"], command].concat(), [command, &["--hosted"]].concat()] {
            assert_eq!(game.run(&args, "").failed("nothing else").out, "");
        }
    }
    assert!(!game.db().exists());
}

#[test]
fn nothing_that_a_client_sends_is_obeyed() {
    let game = Game::new();
    let mut command = hosted(&game, "");
    command.env("SSH_ORIGINAL_COMMAND", "admin backup stolen.db").env("TERM", "../\x1b[2J").env("LANG", "../%n\x1b");
    run(command, signup("mina")).succeeded().shows("After 15 minutes").shows("Welcome, mina").lacks("\x1b");
    assert!(!game.path("stolen.db").exists());
}

#[test]
fn a_failure_names_no_path() {
    let game = Game::new();
    game.write("game.db", "x".repeat(4_096));
    game.run(&[], "").failed("game.db");
    let ran = game.run(&["--hosted"], "").failed("tell whoever runs the game");
    assert!(!ran.err.contains("game.db") && !ran.err.contains('/'), "{}", ran.err);
}

#[test]
fn a_wrong_idle_limit_is_refused() {
    for limit in ["0", "-1", "soon", "86401"] {
        run(hosted(&Game::new(), limit), "").failed("ESCAPE_ROOM_IDLE_SECONDS");
    }
}

#[test]
fn only_an_idle_player_is_let_go_and_loses_nothing() {
    let game = Game::new();
    let mut player = Live::start(hosted(&game, "3"));
    player.until("After 3 seconds");
    player.send(&(signup("mina") + "shop\n")).until("[back]");
    for answer in ["bug\n", "no\n", "beggar\n", "yes\n"] {
        std::thread::sleep(Duration::from_secs(1));
        player.send(answer);
    }
    player.until("You were idle");
    assert_eq!(player.child.wait().unwrap().code(), Some(0));
    assert_eq!(game.money("mina"), 990);
}

#[test]
fn an_idle_terminal_is_left_as_found_and_told_in_its_language() {
    let game = Game::new();
    let mut command = hosted(&game, "1");
    command.env("LANG", "ko_KR.UTF-8");
    let mut screen = Screen::start(command, 80, 24);
    assert_eq!(screen.sees("접속을 끊었습니다").exit_code(), Some(0));
    screen.assert_left_as_found();
}

#[test]
fn a_client_that_stops_reading_is_let_go() {
    let game = Game::new();
    let mut child = hosted(&game, "1").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    // The menus that answer these are far more than a pipe holds.
    child.stdin.as_mut().unwrap().write_all("?\n".repeat(5_000).as_bytes()).unwrap();
    let started = Instant::now();
    while child.try_wait().unwrap().is_none() && started.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(50));
    }
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn ctrl_z_does_nothing_and_a_hang_up_ends_the_process() {
    let game = Game::new();
    let mut screen = Screen::start(hosted(&game, ""), 80, 24);
    screen
        .choose("Sign up")
        .sees("Choose an ID")
        .wait("the prompt", |shown| shown.lines().any(|line| line.trim() == ">"));
    screen.press("mi\x1a").sees("> mi").press("na").press(ENTER).sees("Choose a password").hang_up();
    assert!(screen.exit_code().is_some_and(|code| code != 101), "it was killed, or panicked");
}

#[cfg(target_os = "linux")]
#[test]
fn a_player_has_a_memory_limit_that_no_line_reaches() {
    let game = Game::new();
    let mut player = Live::start(hosted(&game, ""));
    player.until("[quit]");
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", player.child.id())).unwrap();
    assert!(limits.lines().any(|line| line.starts_with("Max data size") && line.contains(" 134217728 ")), "{limits}");
    player.send(&"x".repeat(150 << 20)).send("\n").until("[ERROR]");
    player.send(&signup("mina")).until("Welcome, mina");
}
