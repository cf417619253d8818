//! The program for Windows in Wine's console, which a pseudo-terminal stands for. `.ci/windows` builds it and runs these.
#![cfg(target_os = "linux")]

use std::env;
use std::process::Command;

use crate::support::pty::{CTRL_C, DOWN, ENTER, Screen, UP};
use crate::support::server::SERVE;
use crate::support::{Game, PASSWORD, run, signup};

/// Wine passes escape sequences on, but counts their bytes as columns, and would break lines in a usual window.
const COLUMNS: u16 = 400;
const ROWS: u16 = 50;

fn under_wine(game: &Game, arguments: &[&str]) -> Command {
    let program = env::var("WINDOWS_PROGRAM").expect("run .ci/windows");
    let mut command = game.command_of("wine", &[&[program.as_str()], arguments].concat());
    command.envs(env::vars().filter(|(name, _)| name.starts_with("WINE") || name == "PATH"));
    command.env("ESCAPE_ROOM_DB", "game.db");
    command
}

fn with_member() -> Game {
    let game = Game::new();
    game.play(signup("홍길동"));
    game
}

fn logged_in(game: &Game) -> Screen {
    let mut screen = Screen::start(under_wine(game, &[]), COLUMNS, ROWS);
    screen.choose("Log in").answer("ID", "홍길동").answer("Password", PASSWORD).sees("The lobby");
    screen
}

#[test]
#[ignore = "needs Wine"]
fn numbers_and_arrows_take_turns_in_a_menu_and_ctrl_c_gives_the_screen_back() {
    let game = Game::new();
    let mut screen = Screen::start(under_wine(&game, &[]), COLUMNS, ROWS);
    screen.sees("> 1.").press(DOWN).sees("> 2.").press("5").sees("> 5.").press(UP).sees("> 4.").sees("↑↓");
    assert!(screen.emulator.screen().alternate_screen() && !screen.text().contains(char::REPLACEMENT_CHARACTER));
    assert_eq!(screen.press(CTRL_C).exit_code(), Some(130));
    assert!(!screen.emulator.screen().alternate_screen() && !screen.emulator.screen().hide_cursor());
}

#[test]
#[ignore = "needs Wine"]
fn keys_typed_ahead_do_not_confirm_a_purchase() {
    let game = with_member();
    let mut screen = logged_in(&game);
    screen.choose("Shop").sees(">  1. Rich").press(DOWN).sees(">  2. Beggar").press("\r1\r").sees("> 2. No");
    screen.press(UP).sees("> 1. Yes");
    assert_eq!(game.money("홍길동"), 1_000);
}

#[test]
#[ignore = "needs Wine"]
fn line_mode_hides_a_password_and_nothing_else() {
    let game = with_member();
    let mut screen = Screen::start(under_wine(&game, &["--plain"]), COLUMNS, ROWS);
    screen.sees("[join]");
    // Wine takes the terminal over only at the first read, and shows no sign of it. An earlier Enter is lost.
    std::thread::sleep(std::time::Duration::from_secs(2));
    screen.press("login\r").sees("ID (").press("홍길동\r").sees("Password");
    screen.press(PASSWORD).press(ENTER).sees("[logout]").press("shown again").sees("shown again");
    assert!(!screen.text().contains(PASSWORD), "{}", screen.text());
}

#[test]
#[ignore = "needs Wine"]
fn ctrl_c_stops_the_server_cleanly() {
    let game = Game::new();
    let mut screen = Screen::start(under_wine(&game, &SERVE), COLUMNS, ROWS);
    assert_eq!(screen.sees("Ctrl-C stops").press(CTRL_C).exit_code(), Some(0));
}

#[test]
#[ignore = "needs Wine"]
fn built_from_crlf_it_stores_the_same_rooms_as_on_linux() {
    let (linux, windows) = (Game::new(), Game::new());
    let rooms = linux.json(&["room", "list"]);
    let visit = |room: &serde_json::Value| format!("play\n{}\nleave\n", room["id"].as_str().unwrap());
    let answers = signup("mina") + &rooms.as_array().unwrap().iter().map(visit).collect::<String>();
    linux.play(&answers).without_errors();
    run(under_wine(&windows, &[]), &answers).without_errors().shows("[logout]");
    let stored = |game: &Game| -> String {
        let query = "SELECT group_concat(hex(hash) || source ORDER BY hash) FROM room_texts";
        game.sql().query_row(query, [], |row| row.get(0)).unwrap()
    };
    assert!(stored(&linux) == stored(&windows));
    linux.output(&["--db", windows.db().to_str().unwrap(), "admin", "doctor"]);
}
