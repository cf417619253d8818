//! `escape-room bowling` and `bowling score`, through the real binary.

use crate::support::{Game, Ran};
use serde_json::{Value, json};

const SAMPLE: &str = "X 7/ 9- X -8 8/ -6 X X X81";

fn bowling(args: &[&str], input: &str) -> Ran {
    let game = Game::new();
    let ran = game.run(&[&["bowling"], args].concat(), input);
    assert!(!game.db().exists());
    ran
}

fn score(words: &str) -> Ran {
    bowling(&["score"].into_iter().chain(words.split(' ')).collect::<Vec<_>>(), "")
}

fn scored(words: &str) -> Value {
    serde_json::from_str(&score(words).succeeded().out).unwrap()
}

#[test]
fn a_written_game_is_scored_however_it_is_spelled() {
    let expected = json!({ "frames": [20, 39, 48, 66, 74, 84, 90, 120, 148, 167], "total": 167, "complete": true });
    assert_eq!(scored(&format!("--json {SAMPLE}")), expected);
    assert_eq!(scored(&format!("{SAMPLE} --plain --json")), expected);
    assert_eq!(scored("--json 10|7/|9F|x|08,8/,F6|XXX81"), expected);
    assert_eq!(scored("--pins 10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1 --json"), expected);
    assert_eq!(scored(&format!("--json --pins 5,5,10,6{}", ",0".repeat(15)))["total"], 42);
    score(SAMPLE).succeeded().shows("Total: 167");
    score(&format!("{SAMPLE} --lang ko")).succeeded().shows("총점: 167");
}

#[test]
fn marks_may_start_with_dashes() {
    assert_eq!(scored("--json -8 -- -/ 11")["total"], 21);
    assert_eq!(scored("--json -- -8")["frames"][0], 8);
    assert_eq!(
        scored(&format!("--json{}", " --".repeat(10))),
        json!({ "frames": vec![0; 10], "total": 0, "complete": true })
    );
    bowling(&["score", "-- 9/ 11"], "").succeeded().shows("Total so far: 13");
}

#[test]
fn an_unfinished_game_is_scored_as_far_as_it_is_known() {
    let frames = json!([9, null, null, null, null, null, null, null, null, null]);
    assert_eq!(scored("--json 45 X 3"), json!({ "frames": frames, "total": 9, "complete": false }));
}

#[test]
fn an_impossible_ball_is_refused_with_its_frame() {
    for (words, cause) in [
        ("X 56", "Frame 2: too many pins, with only 5"),
        ("X X /", "Frame 3: a first ball"),
        ("5X", "Frame 1: a second ball"),
        ("X 4?", "Frame 2: \"?\" is not a ball"),
        ("XXXXXXXXX 45 1", "Frame 10: the game ends"),
        ("--pins 10,X", "Frame 2: \"X\" is not a number"),
        ("--pins -1", "Frame 1: \"-1\" is not a number"),
        ("--pins 99999999999999999999999", "Frame 1: too many pins"),
    ] {
        assert_eq!(score(words).failed(cause).out, "");
    }
}

#[test]
fn empty_lines_roll_a_whole_game_and_the_seed_repeats_it() {
    let play = |seed| bowling(&["--seed", seed], &format!("Mina, Bo\n{}", "\n".repeat(42))).succeeded();
    let first = play("1").without_errors().shows("Bo, frame 10").shows("Final score: Mina ").lacks("won");
    assert_eq!(first.out, play("1").out);
    assert_ne!(first.out, play("2").out);
}

#[test]
fn a_throw_may_name_its_aim_and_power() {
    bowling(&["--seed", "1"], "a,b,c,d,e,f,g\nMina\n10\nfast\n1 2\nHARD -2\n")
        .succeeded()
        .with_errors(&["limit is 6", "off the lane", "an aim and a power", "an aim and a power"])
        .shows("Aimed -2, arrived");
}

#[test]
fn a_real_game_is_typed_in_with_undo() {
    let balls = "undo\n3\nundo\n10\n7\n4\n/\n9\n-\nX\nF\n8\n8\n2\n0\n6\nx\nX\nX\n8\n1\n";
    bowling(&["--manual"], &format!("Mina\n{balls}"))
        .succeeded()
        .with_errors(&["no ball to take back", "Frame 2: too many pins"])
        .shows("Mina   X   7\n\n")
        .shows("Mina   X  7/  9-   X  -8  8/  -6   X   X X81\n      20  39  48  66  74  84  90 120 148 167\n")
        .shows("Final score: Mina 167");
}

#[cfg(unix)]
#[test]
fn a_terminal_aims_with_the_arrow_keys() {
    use crate::support::pty::{ENTER, LEFT, Screen, UP};
    for (columns, rows) in [(80, 24), (40, 12)] {
        let game = Game::new();
        let mut screen = Screen::start(game.command(&["bowling", "--seed", "1"]), columns, rows);
        screen.answer("Who is bowling", "a,b,c,d,e,홍길동").sees("Frame 1, ball 1");
        screen.press(LEFT).sees("Aim    -1").press(UP).sees("Power  hard").press(ENTER).sees("Aimed -1");
    }
}
