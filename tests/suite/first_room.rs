//! `locked-in` from sign-up to the hall of fame, down every branch.

use crate::support::live::Live;
use crate::support::{Game, login, signup};

const ENTER: &str = "play\nlocked-in\n";
const TO_KITCHEN: &str = "doors\ngrey\n";
const TO_BAG: &str = "doors\ngrey\ntable\ntin\nhatch\n";
const TO_KEYPAD: &str = "doors\ngrey\ntable\ntin\nhatch\nbag\nreturn\n";

fn at(path: &str) -> Game {
    let game = Game::new();
    game.play(signup("mina") + ENTER + path).without_errors();
    game
}

fn resume(game: &Game, answers: &str) -> crate::support::Ran {
    game.play_as("mina", &format!("{ENTER}{answers}"))
}

fn code(game: &Game) -> String {
    game.walkthrough("mina").lines().last().unwrap().to_owned()
}

#[track_caller]
fn assert_stands(game: &Game, grade: &str, money: i64) {
    assert_eq!((game.member("mina")["grade"].as_str().unwrap(), game.money("mina")), (grade, money));
    game.assert_balances_match_ledgers();
}

#[test]
fn a_whole_game_survives_restarts_in_both_languages() {
    for (language, id, summary, status) in [
        ("en", "mina", "Place: 1", "mina, Rich, 100,000 won"),
        ("ko", "홍길동", "순위: 1위", "홍길동, 부자, 100,000원"),
    ] {
        let game = Game::new();
        let play =
            |answers: String| game.run(&["--lang", language], answers).succeeded().without_errors().lacks("\x1b");
        play(signup(id) + ENTER + TO_KITCHEN + "leave\nquit\n");
        play(login(id) + ENTER + &game.walkthrough(id) + "quit\n").shows(summary);
        assert_eq!((game.member(id)["grade"].as_str(), game.money(id)), (Some("honorary"), 1_000_000));
        play(login(id) + "shop\nrich\nyes\nback\nquit\n");
        play(login(id) + "hall\nlocked-in\nback\nmembers\nquit\n").shows(status);
        assert_eq!(game.json(&["hall"])[0]["id"], id);
        let board = game.json(&["hall", "locked-in"]);
        assert_eq!((&board[0]["rank"], &board[0]["id"], &board[0]["slips"]), (&1.into(), &id.into(), &0.into()));
    }
}

#[test]
fn the_code_can_be_worked_out_from_the_notes_even_after_skipping_a_clue() {
    let game = at(TO_KEYPAD);
    let notes = resume(&game, "retrace\nwristband\nnotes\n").without_errors().out;
    let digit = |clues: [&str; 4], least: usize| least + clues.iter().position(|clue| notes.contains(clue)).unwrap();
    let tag = &notes.split_once("a number on it: ").unwrap().1[..2];
    let (receipt, band) =
        (digit(["cube", "week", "spider", "noughts"], 6), digit(["bicycle", "triangle", "cow", "toes"], 2));
    resume(&game, &format!("keypad\n{receipt}{tag}{band}\n")).without_errors().shows("Slips: 0");
}

#[test]
fn the_wrong_door_pays_damages_once_ever() {
    let game = at("doors\ngolden\ngolden\ngrey\n");
    assert_stands(&game, "locked-in:gravy-boat", 50_000);
    resume(&game, &format!("giveup\n{ENTER}doors\ngolden\n")).without_errors().shows("paid only once");
    assert_stands(&game, "locked-in:gravy-boat", 49_000);
}

#[test]
fn the_cake_is_a_bonus_stage_whose_win_pays_and_yields_the_key_without_a_slip() {
    let game = at(&format!("{TO_KITCHEN}hatch\ntable\ncake\n"));
    assert_stands(&game, "locked-in:cake-botherer", 0);
    resume(&game, &format!("leave\n{ENTER}{}", game.walkthrough("mina")))
        .without_errors()
        .shows("HP 100/100")
        .shows("sticky key")
        .shows("Bonus Stage in the lobby")
        .shows("Slips: 0");
    assert_stands(&game, "honorary", 1_060_000);
}

#[test]
fn greed_costs_a_million_once_per_run_and_waiting_gets_nowhere() {
    let game = at(&format!("{TO_BAG}bag\nwait\nkeep\nkeep\n"));
    assert_stands(&game, "locked-in:sticky-fingers", -1_000_000);
    resume(&game, &format!("giveup\n{ENTER}{TO_BAG}bag\nkeep\nreturn\n")).without_errors();
    assert_stands(&game, "locked-in:sticky-fingers", -1_971_000);
}

#[test]
fn a_typo_is_free_a_wrong_code_is_foolish_and_the_near_miss_costs() {
    let game = at(TO_KEYPAD);
    resume(&game, "keypad\n123\n12345\nabcd\n\n-123\nback\n").with_errors(&["exactly 4 digits"; 5]);
    assert_stands(&game, "regular", 30_000);
    resume(&game, "keypad\n0000\n").without_errors();
    assert_stands(&game, "locked-in:button-masher", 30_000);
    let code = code(&game);
    let near = format!("{}{}{}\n", &code[3..], &code[1..3], &code[..1]);
    resume(&game, &format!("keypad\n{near}"));
    let left = game.money("mina");
    assert!((-70_000..30_000).contains(&left), "{left}");
    resume(&game, &format!("keypad\n{near}")).with_errors(&["tried that already"]);
    assert_stands(&game, "locked-in:skim-reader", left);
    let wide: String = code.chars().map(|digit| char::from_u32(digit as u32 + 0xFEE0).unwrap()).collect();
    resume(&game, &format!("keypad\n{wide}\n")).shows("Slips: 2 (2 wrong, 0 hints)");
}

#[test]
fn hints_rise_to_the_answer_and_the_last_is_repeated_for_free() {
    let game = at(TO_KEYPAD);
    let code = code(&game);
    resume(&game, "hint\nhint\n").shows("Hint 2 of 3").lacks(&code);
    resume(&game, &format!("keypad\nhint\nhint\n{code}\n"))
        .shows(&format!("The code is {code}"))
        .shows("Slips: 3 (0 wrong, 3 hints)");
}

#[test]
fn a_replay_pays_nothing_and_keeps_the_first_place_in_the_hall() {
    let game = at("");
    game.escape("mina", "locked-in").shows("Next, try: The Night Laundry");
    let hall = game.json(&["hall"]);
    game.escape("mina", "locked-in").shows("Money: -1,000 won");
    assert_stands(&game, "honorary", 999_000);
    assert_eq!(game.json(&["hall"]), hall);
}

#[test]
fn killing_the_game_in_mid_battle_keeps_the_roll_and_charges_no_second_fee() {
    let game = at(&format!("{TO_KITCHEN}table\ncake\n"));
    let ahead = game.walkthrough("mina");
    let mut live = Live::start(game.command(&[]));
    live.send(&(login("mina") + ENTER)).until("HP 100/100");
    let shown = live.send("throw\n").until(": HP ").lines().last().unwrap().to_owned();
    drop(live);
    resume(&game, "").shows(&shown);
    assert_eq!(game.walkthrough("mina"), ahead.replacen("throw\n", "", 1));
    assert_eq!(game.number("SELECT count(*) FROM ledger WHERE reason = 'room-fee'"), 1);
}

#[test]
fn the_right_answer_from_two_terminals_is_paid_once() {
    let game = at(TO_KEYPAD);
    let code = code(&game) + "\n";
    let mut terminals = [0, 1].map(|_| Live::start(game.command(&[])));
    for terminal in &mut terminals {
        terminal.send(&(login("mina") + ENTER + "keypad\n")).until("4 digits");
    }
    // The second terminal's move has put the first a turn behind: it is told so, and catches up.
    terminals[0].send("0000\n").until("moved on elsewhere");
    terminals[0].until("4 digits");
    for terminal in &mut terminals {
        terminal.send(&code);
    }
    let outputs = terminals.map(|terminal| terminal.finish().1);
    let count = |text: &str| outputs.iter().filter(|output| output.contains(text)).count();
    assert_eq!((count("+970,000"), count("moved on elsewhere")), (1, 1), "{outputs:#?}");
    assert_stands(&game, "honorary", 1_000_000);
}
