//! What scripts and screen readers rely on: line mode, listings and exit codes.

use std::process::Stdio;

use crate::support::{Game, signup};

#[test]
fn a_menu_takes_a_number_or_a_keyword_in_any_case_or_width() {
    let game = Game::new();
    for quit in ["quit\n", "QUIT\r\n", " 7 \n", "７\n", "ｑｕｉｔ", "\u{FEFF}quit\n"] {
        game.play(quit)
            .without_errors()
            .shows("7. Quit [quit]")
            .shows("Everything is saved")
            .lacks("\x1b")
            .lacks(".---");
    }
}

#[test]
fn bad_lines_get_one_error_each_and_the_menu_again() {
    let mut input = format!("0\n99\n\n{}\n\x1b[2J\n", "9".repeat(50)).into_bytes();
    input.extend(b"\xff\xfe\n");
    input.extend(std::iter::repeat_n(b'x', 100_000_000).chain(*b"\nquit\n"));
    let causes = ["\"0\"", "\"99\"", "Nothing was typed", "not on the menu", "not on the menu", "UTF-8", "too long"];
    let ran = Game::new().play(input).with_errors(&causes).lacks("\x1b").shows("Everything is saved");
    assert_eq!(ran.out.matches("[signup]").count(), 8);
}

#[test]
fn input_may_end_at_any_prompt() {
    let answers = signup("mina") + "shop\nbug\nyes\nback\nplay\nlocked-in\ndoors\ngrey\ntable\ncake\nthrow\n";
    for (end, _) in answers.match_indices('\n') {
        Game::new().play(&answers[..=end]).without_errors();
    }
}

#[test]
fn flags_go_before_or_after_a_command_and_wrong_usage_exits_2() {
    let game = Game::new();
    game.run(&["--db", "other folder/a.db"], signup("mina")).succeeded();
    assert!(game.output(&["members", "--db", "other folder/a.db", "--lang", "ko", "--plain"]).contains("일반회원"));
    assert_eq!(game.output(&["members", "--json"]), "[]\n");
    for usage in
        [&["frobnicate"][..], &["--lang", "fr"], &["members", "--json", "--csv"], &["hall", "--limit", "x"], &["room"]]
    {
        assert_eq!(game.run(usage, "").code, Some(2), "{usage:?}");
    }
    game.run(&["hall", "nowhere"], "").failed("no board called \"nowhere\"");
}

#[test]
fn csv_opens_in_a_spreadsheet_as_text() {
    let game = Game::new();
    game.play(signup("홍길동") + "logout\n" + &signup("-1-1"));
    game.set_money("-1-1", -5);
    let csv = game.output(&["members", "--csv"]);
    let rows: Vec<_> = csv.split("\r\n").map(|row| row.rsplit_once(',').map_or(row, |(start, _)| start)).collect();
    assert_eq!(rows, ["\u{FEFF}id,grade,money", "홍길동,regular,1000", "'-1-1,regular,-5", ""]);
}

#[test]
fn tables_line_up_in_korean_and_the_money_board_has_both_ends() {
    let game = Game::new();
    game.play(["홍길동", "mina", "joon"].map(|id| signup(id) + "logout\n").concat());
    game.set_money("mina", -2_000_000);
    game.set_money("joon", 5_000);
    let table = game.output(&["--lang", "ko", "members"]);
    assert!(
        table
            .lines()
            .skip(1)
            .all(|row| console::measure_text_width(row) == console::measure_text_width(table.lines().last().unwrap())),
        "{table}"
    );
    let ids = |args: &[&str]| {
        game.json(args).as_array().unwrap().iter().map(|row| row["id"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(ids(&["hall", "money"]), ["joon", "홍길동", "mina"]);
    assert_eq!(ids(&["hall", "money", "--limit", "1"]), ["joon"]);
    game.play_as("홍길동", "hall\nmoney\n").shows("Your place: 2").shows("Deepest in debt");
}

#[test]
fn a_long_member_list_is_paged_and_a_closed_pipe_ends_the_export_quietly() {
    let game = Game::new();
    game.play("");
    let crowd = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
        INSERT INTO members (login, folded, look, folded_look, password_hash, login_token, grade, joined_at)
        SELECT 'm' || i || 'x', i, i, i, '', 0, 'regular', 0 FROM n";
    game.sql().execute(crowd, []).unwrap();
    game.play("members\nnext\nprevious\nback\n").without_errors().shows("m40x").lacks("m41x");
    assert_eq!(game.json(&["members"]).as_array().unwrap().len(), 5_000);
    for format in ["--json", "--csv"] {
        let mut child =
            game.command(&["members", format]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{format}");
    }
}
