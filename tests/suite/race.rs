//! `escape-room race`, through the real binary.

use crate::support::{Game, Ran};

fn race(args: &[&str], input: &str) -> Ran {
    let game = Game::new();
    let ran = game.run(&[&["race"], args].concat(), input).succeeded();
    assert!(!game.db().exists());
    ran
}

#[test]
fn line_mode_prints_each_round_and_then_the_winner() {
    let ran = race(&["--seed", "1", "--lang", "ko"], "zoom,홍길동\r\n３\r\n");
    let rounds = "zoom : -\n홍길동 : \n\nzoom : --\n홍길동 : -\n\nzoom : ---\n홍길동 : --\n\n";
    assert!(ran.out.ends_with(&format!("\n실행결과\n{rounds}최종 우승자 : zoom\n")), "{}", ran.out);
    race(&["--seed", "1"], "zoom,jun\n3\n").shows("\nWinner : zoom\n").lacks("won");
}

#[test]
fn cars_that_are_level_win_together() {
    race(&["--seed", "1"], "a,b,c,d,e,f,g,h\n1\n").shows("\nWinners : a, ");
}

#[test]
fn the_seed_decides_the_race() {
    let out = |seed| race(&["--seed", seed], "a,b,c\n30\n").out;
    assert_eq!(out("5"), out("5"));
    assert_ne!(out("5"), out("6"));
}

#[test]
fn each_fault_has_its_own_error_and_only_that_question_comes_again() {
    let crowd = (0..101).map(|car| car.to_string()).collect::<Vec<_>>().join(",");
    let names = format!("a,,b\n,a,b\na,b,\n,\n\nsolo\na, b\nabcdef,b\na,a\na,\x1b[2J\na,\u{3164}\n{crowd}\na,b\n");
    let rounds = format!("\n-1\n+1\n1.5\n 2\n0\n1001\n{}\n1\n", "9".repeat(50));
    let name_faults = ["at least 2", "space", "too long", "twice", "invisible", "invisible", "limit is 100"];
    let round_faults = ["at least 1", "limit is 1000", "limit is 1000"];
    let ran = race(&[], &(names + &rounds))
        .with_errors(&[&["empty"; 5][..], &name_faults, &["whole number"; 5], &round_faults].concat())
        .lacks("\x1b");
    assert_eq!((ran.out.matches("Name the cars").count(), ran.out.matches("How many rounds").count()), (13, 9));
}

#[cfg(unix)]
#[test]
fn lanes_fit_and_line_up_and_a_key_skips_to_the_end() {
    let game = Game::new();
    let mut screen = crate::support::pty::Screen::start(game.command(&["race", "--seed", "1"]), 40, 12);
    screen.answer("Name the cars", "가나다라마,b").answer("How many", "1000").sees("of 1000").press(" ");
    assert_eq!(screen.sees("Winner").exit_code(), Some(0));
    let text = screen.text();
    let flags: Vec<_> =
        text.lines().filter_map(|line| Some(console::measure_text_width(line.split_once('▚')?.0))).collect();
    assert_eq!(flags, [33, 33], "{text}");
    screen.assert_left_as_found();
}
