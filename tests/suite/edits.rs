//! A room is edited after people have played it.

use crate::support::{Game, signup};

const SEVEN: &str = r#"{ answer = "77", text = "Lucky.", money = 700 }"#;
const NINE: &str = r#"{ answer = 99, text = "High.", money = 90 }"#;

fn add_room(game: &Game, safe: &str, near: &[&str]) {
    let near = near.join(", ");
    let room = format!(
        r#"format = 1
id = "vault"
title = "The vault"

[[stage]]
id = "inside"
text = "A vault."

[[stage.thing]]
id = "safe"
exit = true
name = "{safe}"
text = "It says 42."
hints = ["It is {{answer}}."]
lock = {{ answer = "42", near = [{near}] }}
"#
    );
    game.write("vault.toml", room);
    game.output(&["room", "add", "vault.toml"]);
}

/// What a new run with these wrong answers gains, the fee aside.
fn gain(game: &Game, answers: &str) -> i64 {
    let before = game.money("mina");
    game.play_as("mina", &format!("play\nvault\nsafe\n{answers}\nback\ngiveup\n")).without_errors();
    game.money("mina") - before + 1_000
}

#[test]
fn a_near_miss_pays_once_wherever_it_moves_in_the_list() {
    for was_paid_by_the_first_release in [false, true] {
        let game = Game::new();
        game.play(signup("mina"));
        add_room(&game, "Safe", &[SEVEN]);
        assert_eq!(gain(&game, "77"), 700);
        if was_paid_by_the_first_release {
            let released = "UPDATE ledger SET once_key = 'room:vault:thing/safe/near/0' WHERE amount = 700";
            game.sql().execute_batch(released).unwrap();
        }
        assert_eq!(gain(&game, "77"), 0);
        add_room(&game, "Safe", &[NINE, SEVEN]);
        assert_eq!([gain(&game, "77"), gain(&game, "99"), gain(&game, "99\n77")], [0, 90, 0]);
        add_room(&game, "Safe", &[&SEVEN.replace("\"77\"", "[\"07\", { en = \"77\" }]"), NINE]);
        assert_eq!(gain(&game, "07\n99"), 0, "another spelling");
        add_room(&game, "Safe", &[NINE, &SEVEN.replace("77", "78")]);
        assert_eq!(gain(&game, "78"), 0, "a corrected answer");
        game.output(&["admin", "doctor"]);
    }
}

#[test]
fn the_report_names_a_puzzle_as_its_room_does_now() {
    let game = Game::new();
    let name = || game.json(&["admin", "report", "vault", "--puzzles"])[0]["name"].clone();
    add_room(&game, "Old safe", &[NINE]);
    game.play(signup("mina") + "play\nvault\nsafe\n");
    add_room(&game, "New safe", &[NINE]);
    assert_eq!(name(), "New safe");
    game.run(&["admin", "report"], "").shows("New safe").lacks("Old safe");
    game.play(signup("joon") + "play\nvault\n");
    game.output(&["room", "remove", "vault"]);
    assert_eq!(name(), "New safe");
}
