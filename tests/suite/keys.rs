//! Numbers, odd keys, signals and odd windows, on a real pseudo-terminal.
#![cfg(unix)]

use rustix::process::{Pid, Signal, kill_process};

use crate::support::pty::{CTRL_D, DOWN, ENTER, LEFT, RIGHT, Screen, UP};
use crate::support::{Game, PASSWORD, signup};

/// Reads on until a question is up, and answers it.
fn answer(screen: &mut Screen, line: &str) {
    let is_question = |text: &str| text.lines().any(|line| line.starts_with('>'));
    loop {
        screen.wait("a page", |text| text.contains("Enter") || is_question(text));
        let text = screen.settled();
        screen.press(if is_question(&text) { line } else { "" }).press(ENTER);
        screen.wait("the next page", |now| now != text);
        if is_question(&text) {
            return;
        }
    }
}

#[test]
fn the_main_job_is_done_by_numbers_alone_in_both_languages_and_sizes() {
    let mut players = Vec::new();
    for (language, beggar, honorary) in [("en", "Beggar", "Honorary members"), ("ko", "거지", "명예회원")] {
        for (columns, rows) in [(80, 24), (40, 12)] {
            players.push(std::thread::spawn(move || {
                let game = Game::new();
                let start = || Screen::start(game.command(&["--lang", language]), columns, rows);
                let mut screen = start();
                for line in ["1", "mina", PASSWORD, PASSWORD] {
                    answer(&mut screen, line);
                }
                screen.sees("1,000");
                for line in ["1", "1", "3", "2", "2", "2", "3", "2", "3", "2"] {
                    answer(&mut screen, line);
                }
                let code = game.walkthrough("mina").lines().last().unwrap().to_owned();
                for line in [&code, "4", "2", "1"] {
                    answer(&mut screen, line);
                }
                screen.sees(&format!("mina · {beggar}"));
                drop(screen);
                let mut screen = start();
                answer(&mut screen, "4");
                screen.sees(honorary).sees("mina");
            }));
        }
    }
    players.into_iter().for_each(|player| player.join().unwrap());
}

#[test]
fn a_number_that_is_not_on_the_menu_chooses_nothing_and_every_kind_of_arrow_moves() {
    let game = Game::new();
    let mut screen = Screen::start(game.command(&[]), 80, 24);
    screen.sees("> 1. Sign up").press("77").sees("There is no 77").press(ENTER).sees("Number or").sees("7. Quit");
    screen.press("2").sees("> 2. Log in").press("\x1bOB").sees("> 3. Arcade").press("\x1bOA").sees("> 2. Log in");
    assert_eq!(screen.press(DOWN).sees("> 3.").press(CTRL_D).exit_code(), Some(0));
    screen.assert_left_as_found();
}

#[test]
fn a_window_shrunk_to_nothing_and_grown_again_is_redrawn() {
    let game = Game::new();
    let mut screen = Screen::start(game.command(&[]), 80, 24);
    for rows in [2, 1] {
        screen.sees("7. Quit").resize(80, rows).sees("Too small").press(DOWN).resize(80, 24);
    }
    // By number, since the last arrow key may arrive before the resize or after it.
    screen.sees("5. Members").press("5\r").sees("Press Enter");
}

#[test]
fn a_password_is_edited_by_control_keys_and_refused_if_it_is_not_text() {
    let game = Game::new();
    let mut screen = Screen::start(game.command(&[]), 80, 24);
    screen.choose("Sign up").answer("Choose an ID", "mina").sees("Choose a password");
    screen.press_bytes(b"open \xb0\xa1 sesame\r").sees("not valid UTF-8");
    screen
        .press(&format!("junk\x15open barley\x17{LEFT}\x1bOAsesame\x01\r"))
        .answer("again", PASSWORD)
        .sees("The lobby");
    game.play_as("mina", "").without_errors();
}

#[test]
fn a_suspended_game_gives_the_terminal_back_and_takes_it_again() {
    let game = Game::new();
    let mut screen = Screen::start(game.command(&[]), 80, 24);
    let pid = Pid::from_child(&screen.child);
    screen.sees("7. Quit").press("\x1a").wait("the first screen", |text| !text.contains("Quit")).assert_left_as_found();
    let continue_until = |screen: &mut Screen, text: &str| {
        // It may not have stopped yet when the first signal arrives.
        screen.wait(text, |now| now.contains(text) || kill_process(pid, Signal::CONT).is_err());
    };
    continue_until(&mut screen, "7. Quit");
    screen.choose("Log in").sees("ID").wait("the prompt", |text| text.contains("\n>")).press("mi").sees("> mi");
    screen.press("\x1a").wait("the first screen", |text| !text.contains("Log in")).assert_left_as_found();
    continue_until(&mut screen, "> mi");
}

#[test]
fn the_menu_and_the_picture_keep_their_places_and_the_notebook_turns_both_ways() {
    let game = Game::new();
    let mut screen = Screen::start(game.command(&["room", "play", "locked-in"]), 80, 24);
    let rows = |screen: &mut Screen| {
        ["( -.- )", "Give up"].map(|part| screen.sees(part).settled().lines().position(|line| line.contains(part)))
    };
    let before = rows(&mut screen);
    assert_eq!(rows(screen.choose("The cat").sees("> 2. The cat (seen)")), before);

    let mut screen = Screen::start(game.command(&["room", "play", "locked-in"]), 40, 12);
    for line in ["1", "2", "4"] {
        answer(&mut screen, line);
    }
    screen.sees("page 1/").sees("Clues: Two doors").press(RIGHT).sees("page 2/").press(LEFT).sees("Clues: Two doors");
}

#[test]
fn at_40_by_12_names_and_the_shop_s_rows_are_whole() {
    let game = Game::new();
    let mut screen = Screen::start(game.command(&["--lang", "ko", "cards", "--players", "2"]), 40, 12);
    screen.answer("1", "맛집투어").answer("2", "방탈출러").sees("맛집투어 0").sees("방탈출러 0").sees("남은 카드 18");
    game.play(signup("mina"));
    let mut screen = Screen::start(game.command(&[]), 40, 12);
    for line in ["2", "mina", PASSWORD, "4"] {
        answer(&mut screen, line);
    }
    screen.sees("Which grade").press("7").sees("Legend: 2,000,000 won").sees("escape 5 more rooms");
}

#[test]
fn bowling_keeps_its_aim() {
    let game = Game::new();
    let mut screen = Screen::start(game.command(&["bowling", "--seed", "1"]), 80, 24);
    screen.answer("Who is bowling", "ann").sees("Aim    0").press(RIGHT).press(RIGHT).sees("Aim    +2").press(ENTER);
    screen.sees("Any key skips").press("x").sees("Enter roll").sees("Aimed +2").sees("Aim    +2");
}

#[test]
fn the_arrow_keys_type_at_a_maze_and_move_the_cursor_elsewhere() {
    let room = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rooms/squared-paper.toml");
    let game = Game::new();
    let mut screen = Screen::start(game.command(&["room", "play", room]), 80, 24);
    screen.choose("Garden").sees("Type the directions");
    screen.press(UP).press(LEFT).press(DOWN).press(RIGHT).sees("> ULDR");
    let mut screen = Screen::start(game.command(&["room", "play", room]), 80, 24);
    screen.choose("Tiles").sees("Type the number");
    screen.press("13").press(LEFT).press("2").sees("> 123");
}
