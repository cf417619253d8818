//! The arcade menu: members' stakes and saved games, and guests.

use crate::support::live::Live;
use crate::support::{Game, login, signup};

fn with_member() -> Game {
    let game = Game::new();
    game.play(signup("mina"));
    game
}

/// Kills the game as soon as it has printed `last`, and returns that line.
fn kill_after(game: &Game, answers: &str, last: &str) -> String {
    let mut live = Live::start(game.command(&[]));
    live.send(&(login("mina") + answers)).until(last).lines().last().unwrap().to_owned()
}

fn fees(game: &Game) -> i64 {
    game.number("SELECT count(*) FROM ledger WHERE reason = 'arcade-fee'")
}

#[test]
fn a_killed_race_keeps_its_odds_and_then_its_result() {
    let game = with_member();
    let odds = kill_after(&game, "arcade\nrace\n", "[snail]");
    game.play_as("mina", "arcade\nrace\n").shows("Back where you left off").shows(&odds);
    let has_won = kill_after(&game, "arcade\nrace\nsnail\n", "You backed").contains("Well picked");
    assert_eq!((fees(&game), game.number("SELECT count(*) FROM runs WHERE status = 'open'")), (1, 0));
    assert_eq!(game.money("mina") > -1_000, has_won);
    game.assert_balances_match_ledgers();
}

#[test]
fn a_card_that_was_seen_stays_turned_after_a_kill() {
    let game = with_member();
    let card = kill_after(&game, "arcade\ncards\n2,3\n", " at (2, 3)");
    game.play_as("mina", "arcade\ncards\n").shows(&format!("{card}\nSecond card")).lacks("First card");
    assert_eq!(fees(&game), 1);
}

#[test]
fn a_ball_stands_after_a_kill_and_the_game_ends_on_the_board() {
    let game = with_member();
    kill_after(&game, "arcade\nbowling\n9 soft\n", "Aimed +9");
    assert_eq!(game.number("SELECT json_array_length(state, '$.game.bowling.players[0].balls') FROM runs"), 1);
    let ran = game.play_as("mina", &format!("arcade\nbowling\n{}", "\n".repeat(20))).lacks("frame 1, ball 1");
    ran.shows(&format!("Final score: mina {}\n", game.json(&["hall", "bowling"])[0]["score"]));
    assert_eq!(fees(&game), 1);
}

#[test]
fn leaving_saves_and_giving_up_keeps_the_fee_even_in_debt() {
    let game = with_member();
    game.set_money("mina", -1_000_000);
    game.play_as("mina", "arcade\ncards\nleave\ncards\ngiveup\ncards\nleave\nback\nquit\n")
        .without_errors()
        .shows("Card match (resume) [cards]")
        .shows("counts as lost");
    assert_eq!(game.money("mina"), -1_004_000);
    assert_eq!(game.json(&["hall", "cards"]), serde_json::json!([]));
}

#[test]
fn a_second_terminal_is_refused_and_catches_up() {
    let game = with_member();
    let mut late = Live::start(game.command(&[]));
    late.send(&(login("mina") + "arcade\ncards\n")).until("First card");
    game.play_as("mina", "arcade\ncards\n1,1\n");
    let shown = late.send("3,6\n").until("Second card");
    assert!(shown.contains("[ERROR] This game has moved on") && shown.contains("at (1, 1)"), "{shown}");
    assert!(!shown.contains("at (3, 6)"), "{shown}");
}

#[test]
fn games_that_can_be_rigged_are_saved_but_free() {
    let game = with_member();
    game.play_as("mina", "arcade\nderby\na,b\n1\nduel\na\nb\nleave\nparty\na\na,b\nleave\nscorecard\na\nX\n")
        .with_errors(&["at least 2"]);
    game.play_as("mina", &format!("arcade\nscorecard\n{}", "X\n".repeat(11))).shows("Final score: a 300");
    assert_eq!((game.money("mina"), game.number("SELECT count(*) FROM boards")), (1_000, 0));
}

#[test]
fn guests_get_the_commands_questions_and_leave_no_trace() {
    let game = Game::new();
    game.play("arcade\nrace\na,b\n2\ncards\n1,1\nleave\nbowling\nMina\n\ngiveup\nversus\neasy\nback\nback\nquit\n")
        .without_errors()
        .shows("Winner")
        .shows("Mina, frame 1")
        .lacks(" won");
    assert_eq!(game.number("SELECT count(*) FROM runs") + game.number("SELECT count(*) FROM members"), 0);
}

#[test]
fn a_save_with_impossible_figures_can_still_be_closed() {
    for (mode, path, value) in [
        ("race", "race.is_over", "true"),
        ("race", "race.cars", "[{\"name\":\"a\",\"head_start\":9,\"position\":65535,\"odds\":null}]"),
        ("cards", "cards.tally.current", "99"),
        ("cards", "cards.tally.players", "[]"),
        ("cards", "cards.turned", "200"),
        ("bowling", "bowling.players", "[]"),
        ("bowling", "bowling.players[0].balls", "[255,7,255]"),
        ("bowling", "bowling.lane.drift", "-128"),
    ] {
        let game = with_member();
        game.play_as("mina", &format!("arcade\n{mode}\n"));
        game.sql()
            .execute("UPDATE runs SET state = json_set(state, ?, json(?))", [&format!("$.game.{path}"), value])
            .unwrap();
        game.play_as("mina", &format!("arcade\n{mode}\n1,1\n1,2\n\ngiveup\n"));
        assert_eq!(game.number("SELECT count(*) FROM runs WHERE status = 'open'"), 0, "{path}");
    }
}
