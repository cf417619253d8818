//! The `room` commands, as a teacher uses them.

use crate::support::{Game, signup, text_of};
use unicode_normalization::UnicodeNormalization;

const FILE: &str = "my room.toml";

fn with_new_room(language: &str) -> (Game, String) {
    let game = Game::new();
    game.output(&["--lang", language, "room", "new", FILE]);
    let text = text_of(game.path(FILE));
    (game, text)
}

#[test]
fn a_new_room_passes_and_is_escaped_by_its_walkthrough_without_any_database() {
    for language in ["en", "ko"] {
        let (game, _) = with_new_room(language);
        game.run(&["room", "check", FILE], "").succeeded().shows("OK").shows("Not proved").lacks("warning");
        let [seven, eight] = ["7", "8"].map(|seed| game.output(&["room", "solve", FILE, "--seed", seed]));
        game.run(&["room", "play", FILE, "--seed", "7"], &seven).succeeded().without_errors();
        assert_eq!(game.run(&["room", "play", FILE, "--seed", "7"], &eight).code, Some(1));
        assert_eq!(game.run(&["room", "play", FILE], "giveup\n").code, Some(1));
        assert!(!game.db().exists());
    }
}

#[test]
fn new_never_overwrites_and_names_the_room_after_its_file() {
    let (game, text) = with_new_room("en");
    game.run(&["--lang", "ko", "room", "new", FILE], "").failed("이미 있는 파일");
    assert_eq!(text_of(game.path(FILE)), text);
    for (file, id) in [("Class 3B.toml", "class-3b"), ("1.toml", "my-room"), ("locked-in.toml", "my-room")] {
        game.output(&["room", "new", file]);
        assert!(game.output(&["room", "add", file]).contains(&format!("room {id}.")), "{file}");
    }
}

#[test]
fn check_shows_every_problem_with_its_file_line_excerpt_cause_and_fix() {
    let (game, text) = with_new_room("en");
    let broken = text
        .replace("prize =", "prise =")
        .replace("\"The door\"", "“The door”")
        .replace("Class of {year}", "\\u001b[2J");
    game.write(FILE, &broken);
    let line = broken.lines().position(|line| line.contains("prise")).unwrap() + 1;
    let ran = game
        .run(&["room", "check", FILE, "locked-in", "missing.toml"], "")
        .failed("no file and no room called \"missing.toml\"");
    let ran = ran
        .shows(&format!("{FILE}:{line}:1"))
        .shows("prise = 10_000")
        .shows("Did you mean \"prize\"?")
        .shows("curly quote");
    ran.shows("U+001B").shows("no text tells it").failed("4 errors").shows("locked-in: OK").lacks("\x1b");
    assert_eq!(game.run(&["--lang", "ko", "room", "check", FILE], "").shows("혹시 \"prize\"").code, Some(1));
    for command in ["add", "play", "solve", "map"] {
        assert_eq!(game.run(&["room", command, FILE], "").failed("4 errors").out, "");
    }
}

#[test]
fn files_as_people_save_them_give_the_same_room() {
    let (game, text) = with_new_room("ko");
    let transcript = || game.run(&["room", "play", FILE], "photo\ndesk\n").shows("낡은 졸업 사진").out;
    let (expected, windows) = (transcript(), format!("\u{FEFF}{}", text.replace('\n', "\r\n")));
    for bytes in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::EUC_KR.encode(&text).0.into_owned(),
        text.nfd().collect::<String>().into_bytes(),
    ] {
        game.write(FILE, bytes);
        assert_eq!(transcript(), expected);
    }
    let western = with_new_room("en").1.replace("An old class photo", "Größe, née à Noël");
    game.write(FILE, encoding_rs::WINDOWS_1252.encode(&western).0);
    game.run(&["room", "play", FILE], "").shows("Größe, née à Noël");
    game.run(&["room", "check", FILE], "").succeeded().shows("read as windows-1252");
    game.write(FILE, "#".repeat(5_000_000));
    game.run(&["room", "check", FILE], "").failed("4 MiB");
}

#[test]
fn a_file_that_the_editor_gave_another_ending_is_pointed_out() {
    let (game, text) = with_new_room("en");
    game.write("quiz.toml.txt", text);
    for command in ["check", "add"] {
        game.run(&["room", command, "quiz.toml"], "").failed("there is \"quiz.toml.txt\"");
    }
}

#[test]
fn a_refused_answer_says_what_to_change_and_costs_nothing() {
    let (game, text) = with_new_room("en");
    game.write(FILE, text.replace("answer = \"{year}\"", "answer = \"crème 7\""));
    let ran = game.run(&["room", "play", FILE], "desk\ncat\nCAT\ncreme 7\n7 crème\ncrème 7kg\nCrème 7.\ndoor\n");
    let causes = ["tried that already", "accents", "other way round", "without the unit"];
    ran.succeeded().with_errors(&causes).shows("Slips: 1");
}

/// The cap on a hosted process's memory is only set on Linux.
#[cfg(target_os = "linux")]
#[test]
fn a_room_at_the_limits_is_played_when_hosted() {
    let both = |words: &str| format!("{{ en = '{words}', ko = '{words}' }}");
    let thing = |number: usize| {
        let (name, text, hint) = (both("A chest"), both("It is shut, and says {pin} on the lid."), both("{answer}"));
        let keys = format!("name = {name}\ntext = {text}\nafter = {name}\nhints = [{hint}, {hint}, {hint}]");
        format!("[[stage.thing]]\nid = 't{number}'\n{keys}\nlock = {{ answer = '{{pin}}', wrong = {name} }}\n")
    };
    let head = "format = 1\nid = 'big'\ntitle = 'Big'\ndraw.pin.pick = [42]\n[[stage]]\nid = 's'\ntext = 'S'\n";
    let room = format!("{head}{}exit = true\n", (0..9_800).map(thing).collect::<String>());
    assert!(room.len() > 4_000_000, "{}", room.len());
    let game = Game::new();
    game.write(FILE, room);
    game.output(&["room", "add", FILE]);
    game.run(&["--hosted"], signup("mina") + "play\nbig\nt9799\n42\n").succeeded().shows("Slips: 0");
}

#[test]
fn the_map_shows_needs_clues_and_the_exit() {
    let (game, text) = with_new_room("en");
    game.write(FILE, text.replace("An old class photo", "A \\\"<b>photo\\\""));
    let ran = game
        .run(&["room", "map", FILE], "")
        .succeeded()
        .shows("flowchart TD")
        .shows("t0[\"A #34;#60;b#62;photo#34;\"]");
    ran.shows("t0 -.-> t1").shows("t1 --> t2").shows("t2 ==> s1").shows("(lock)");
}

#[test]
fn an_added_room_is_played_updated_and_removed_without_loss() {
    let (game, text) = with_new_room("ko");
    game.output(&["room", "add", FILE]);
    let list = game.json(&["room", "list"]);
    assert_eq!((&list[0]["id"], &list[0]["builtin"]), (&"locked-in".into(), &true.into()));
    let added = list.as_array().unwrap().last().unwrap();
    assert_eq!(
        (&added["id"], &added["title"], &added["builtin"]),
        (&"my-room".into(), &"잠긴 교실".into(), &false.into())
    );
    game.run(&["room", "check", "my-room"], "").succeeded();
    game.play(signup("mina") + "play\nmy-room\nphoto\n").without_errors();

    game.write(FILE, text.replace("\"desk\"", "\"table\""));
    assert!(game.output(&["room", "add", FILE]).starts_with("Updated"));
    game.output(&["room", "remove", "my-room"]);
    assert!(game.walkthrough("mina").starts_with("desk\n"));
    game.escape("mina", "my-room").shows("+10,000 won");
    assert_eq!(game.json(&["hall", "my-room"])[0]["id"], "mina");
    game.play_as("mina", "play\nmy-room\n").with_errors(&["not on the menu"]);
    game.run(&["room", "remove", "my-room"], "").failed("no room called");
    game.run(&["admin", "walkthrough", "mina"], "").failed("not in a room");
}

#[test]
fn a_built_in_room_cannot_be_replaced_or_removed() {
    let (game, text) = with_new_room("en");
    for id in ["Locked-In", "daily-bakery"] {
        game.write(FILE, text.replace("my-room", id));
        game.run(&["room", "add", FILE], "").failed("built-in");
        game.run(&["room", "remove", id], "").failed("built-in");
    }
}

/// The page's blocks are pasted at the end of the new file, one after another, as it says.
#[test]
fn each_step_of_the_guide_gives_a_faultless_room() {
    let (game, mut text) = with_new_room("en");
    let steps = crate::support::examples_of("docs/writing-rooms.md");
    assert!(steps.len() >= 2);
    for step in steps {
        text += &format!("\n{step}");
        game.write(FILE, &text);
        game.run(&["room", "check", FILE], "").succeeded().lacks("warning");
        game.run(&["room", "play", FILE], game.output(&["room", "solve", FILE])).succeeded().without_errors();
    }
}
