//! The classroom templates, and rooms with pictures from the file to the database and back.

use std::fs;

use crate::support::Game;

fn with_template(name: &str) -> Game {
    let game = Game::new();
    game.output(&["room", "new", "lesson.toml", "--template", name]);
    game
}

#[test]
fn every_template_is_faultless_and_is_escaped_in_both_languages() {
    for name in ["algebra", "science", "history"] {
        let game = with_template(name);
        game.run(&["room", "check", "lesson.toml"], "").succeeded().lacks("warning");
        for (language, seed) in [("en", "1"), ("ko", "2")] {
            let room_command = |command| ["--lang", language, "room", command, "lesson.toml", "--seed", seed];
            game.run(&room_command("play"), game.output(&room_command("solve"))).succeeded().without_errors();
        }
    }
}

#[test]
fn the_reference_page_quotes_its_picture_keys_from_a_template() {
    let page = fs::read_to_string("docs/room-format.md").unwrap();
    let example = page.split_once("## Pictures").unwrap().1.split("```").nth(1).unwrap();
    let template = fs::read_to_string("assets/templates/science.toml").unwrap();
    example.lines().skip(1).for_each(|line| assert!(template.contains(line), "{line}"));
}

#[test]
fn a_packed_room_carries_its_pictures_into_the_database_where_the_doctor_watches_them() {
    let game = with_template("science");
    game.output(&["room", "pack", "lesson.toml", "--out", "lesson.zip"]);
    game.write("circuit.svg", "not a picture");
    game.run(&["room", "check", "lesson.toml"], "").shows("\"circuit.svg\" is damaged");
    game.output(&["room", "add", "lesson.zip"]);
    game.output(&["room", "pack", "lesson", "--out", "again.zip"]);
    game.run(&["room", "play", "again.zip"], game.output(&["room", "solve", "again.zip"]))
        .succeeded()
        .shows("two resistors");
    game.output(&["admin", "doctor"]);
    game.sql().execute("UPDATE pictures SET bytes = x'00' WHERE instr(bytes, CAST('<text' AS BLOB))", []).unwrap();
    game.run(&["admin", "doctor"], "").shows("circuit.svg").lacks("laboratory.svg");
}
