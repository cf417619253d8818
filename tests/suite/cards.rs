//! `escape-room cards`, through the real binary. Seed 1 deals a 3 at both (1, 1) and (1, 2).

use crate::support::{Game, Ran};

const FACE_DOWN: &str = "X X X X X X\n";

fn cards(args: &[&str], input: &str) -> Ran {
    let game = Game::new();
    let ran = game.run(&[&["cards", "--seed", "1"], args].concat(), input).succeeded();
    assert!(!game.db().exists());
    ran
}

/// Learns every face from line mode, then gives the answers that take every pair without a miss.
fn perfect_game() -> Vec<String> {
    let mut unmatched = std::collections::HashMap::new();
    let mut tries = Vec::new();
    for (row, column) in (1..=3).flat_map(|row| (1..=6).map(move |column| (row, column))) {
        let card = format!("{row},{column}\n");
        let out = cards(&[], &card).out;
        let face =
            out.lines().find_map(|line| line.strip_suffix(&format!(" at ({row}, {column})"))).unwrap().to_owned();
        match unmatched.remove(&face) {
            Some(first) => tries.push(first + card.as_str()),
            None => drop(unmatched.insert(face, card)),
        }
    }
    tries
}

#[test]
fn line_mode_prints_the_table_around_each_try() {
    cards(&["--lang", "ko"], "(1, 1)\n1 2\n")
        .shows(&format!("\n{}<시도 0, 남은 카드: 18>\n", FACE_DOWN.repeat(3)))
        .shows(&format!("\n3 3 X X X X\n{}", FACE_DOWN.repeat(2)))
        .shows(&format!("\n    X X X X\n{}<시도 1, 남은 카드: 16>\n", FACE_DOWN.repeat(2)));
}

#[test]
fn a_bad_card_costs_no_try() {
    cards(&[], "4,1\nx\n1,1\n1,1\n1,2\n1,2\n")
        .with_errors(&["off the table", "row and column", "same card", "already taken"])
        .shows("<Tries 1, cards left: 16>")
        .lacks("<Tries 2");
}

#[test]
fn the_game_ends_when_no_pair_is_left() {
    let tries = perfect_game();
    cards(&[], &tries.concat()).without_errors().shows(&format!("Tries: {}, misses: 0.", tries.len())).lacks("won");
    cards(&["--players", "2"], &format!("Mina\nMina\nBo\n{}", tries.concat()))
        .with_errors(&["twice"])
        .shows("Turn: Mina (score 70, combo 3)")
        .shows(&format!("Mina: {} points\nBo: 0 points\nWinner: Mina\n", 10 * (2_u32.pow(tries.len() as u32) - 1)));
}

#[test]
fn a_miss_passes_the_turn() {
    let miss = "1,1\n1,2\n1,3\n2,1\n";
    cards(&["--players", "2"], &format!("Mina\nBo\n{miss}")).shows("No pair").shows("Turn: Bo (score 0, combo 0)");
    cards(&["--computer", "hard"], miss).shows("Turn: Computer").shows("Turn: You (score 10, combo 0)");
}

#[test]
fn the_computer_plays_one_person() {
    assert_eq!(Game::new().run(&["cards", "--players", "2", "--computer", "easy"], "").code, Some(2));
}

#[cfg(unix)]
#[test]
fn a_terminal_takes_arrow_keys_and_coordinates() {
    use crate::support::pty::{ENTER, RIGHT, Screen};
    for (columns, rows) in [(80, 24), (40, 12), (24, 8)] {
        let game = Game::new();
        let mut screen = Screen::start(game.command(&["cards", "--seed", "1"]), columns, rows);
        screen.sees("First card: 1,1").press(RIGHT).sees("First card: 1,2").press(ENTER).sees("Second card");
        screen.press("11").sees("Second card: 1,1").press(ENTER).sees("A pair of 3s!").sees("Tries 1");
        screen.press("\x03");
        assert_eq!(screen.exit_code(), Some(130));
        screen.assert_left_as_found();
    }
}
