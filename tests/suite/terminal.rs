//! The dialoguer side, on a real pseudo-terminal.
#![cfg(unix)]

use crate::support::pty::{BACKSPACE, CTRL_C, CTRL_D, DOWN, ENTER, Screen};
use crate::support::{Game, PASSWORD, signup};
use rustix::process::{Pid, Signal, kill_process};

fn logged_in(game: &Game, columns: u16, rows: u16) -> Screen {
    let mut screen = Screen::start(game.command(&[]), columns, rows);
    screen.choose("Log in").answer("ID", "mina").answer("Password", PASSWORD).sees("The lobby");
    screen
}

fn with_member() -> Game {
    let game = Game::new();
    game.play(signup("mina"));
    game
}

#[test]
fn korean_can_be_typed_and_erased_and_a_password_is_never_shown() {
    let game = Game::new();
    let mut screen = Screen::start(game.command(&["--lang", "ko"]), 80, 24);
    screen.choose("회원가입").sees("아이디").wait("the prompt", |text| text.contains("\n>"));
    screen
        .press("홍길순")
        .sees("홍길순")
        .press(BACKSPACE)
        .wait("순 to go", |text| !text.contains('순'))
        .press("동")
        .press(ENTER);
    screen.sees("사용할 비밀번호").press("비밀번호는 비밀").sees("********");
    assert!(!screen.text().contains("는 비밀"));
    screen.press(ENTER).answer("확인", "비밀번호는 비밀").sees("홍길동 · 일반회원 · 1,000원").choose("종료");
    assert_eq!(screen.exit_code(), Some(0));
    screen.assert_left_as_found();
    game.play("login\n홍길동\n비밀번호는 비밀\n").without_errors();
}

#[test]
fn a_room_is_escaped_with_the_arrow_keys() {
    let game = with_member();
    let mut screen = logged_in(&game, 80, 24);
    screen.choose("Enter a room").choose("Locked In").sees("( -.- )");
    for (thing, option) in [
        ("The two doors", "Open the grey"),
        ("The table", "Stay hungry"),
        ("The serving hatch", ""),
        ("The bag", "Hand it in"),
    ] {
        screen.choose(thing);
        if !option.is_empty() {
            screen.choose(option);
        }
        if thing != "The table" {
            screen.sees("Press Enter").press(ENTER);
        }
    }
    let code = game.walkthrough("mina").lines().last().unwrap().to_owned();
    screen.choose("The keypad").answer("4 digits", "12").answer("[ERROR]", "?").answer("Hint 1 of 3", &code);
    screen
        .sees("The lock clicks")
        .press(ENTER)
        .sees("+970,000")
        .press(ENTER)
        .sees("Slips: 1")
        .sees("mina · Honorary · 1,000,000 won");
}

#[test]
fn long_korean_labels_do_not_eat_the_lines_above_on_a_small_terminal() {
    let game = with_member();
    game.play_as("mina", "profile\nlanguage\n");
    let mut screen = Screen::start(game.command(&[]), 40, 12);
    screen.choose("Log in").answer("ID", "mina").answer("Password", PASSWORD).choose("상점").sees("어떤 등급");
    let top = |screen: &Screen| {
        screen.text().lines().take_while(|line| !line.contains("부자")).collect::<Vec<_>>().join("\n")
    };
    screen.sees(">  1. 부자");
    let before = top(&screen);
    screen.press(DOWN).sees(">  2. 거지").press(DOWN).sees(">  3. 빚쟁이");
    assert!(before.contains("mina · 일반회원") && top(&screen) == before, "{}", screen.text());
    assert!((0..12).all(|row| !screen.emulator.screen().row_wrapped(row)));
}

#[test]
fn ctrl_c_exits_130_and_restores_the_terminal_at_every_kind_of_prompt() {
    let game = with_member();
    let prompts: [fn(&mut Screen) -> &mut Screen; 3] = [
        |screen| screen.sees("> 1. Sign up"),
        |screen| screen.choose("Log in").sees("ID"),
        |screen| screen.choose("Log in").answer("ID", "mina").sees("Password").press("x").sees("> *"),
    ];
    for reach in prompts {
        let mut screen = Screen::start(game.command(&[]), 80, 24);
        reach(&mut screen);
        assert_eq!(screen.press(CTRL_C).exit_code(), Some(130));
        screen.assert_left_as_found();
    }
}

#[test]
fn ctrl_d_a_signal_and_a_closed_terminal_all_lose_nothing() {
    let game = with_member();
    game.play_as("mina", "play\nlocked-in\ndoors\ngrey\ntable\ntin\nhatch\nbag\nreturn\n");
    for (way, wrong) in [("ctrl-d", "0000"), ("terminate", "0001"), ("hang up", "0002")] {
        let mut screen = logged_in(&game, 80, 24);
        screen
            .choose("Enter a room")
            .choose("Locked In")
            .choose("The keypad")
            .answer("4 digits", wrong)
            .sees("trombone");
        screen.wait("the prompt", |text| text.contains("\n>"));
        match way {
            "ctrl-d" => assert_eq!(screen.press(CTRL_D).exit_code(), Some(0)),
            "terminate" => kill_process(Pid::from_child(&screen.child), Signal::TERM).unwrap(),
            _ => screen.hang_up(),
        }
        assert_ne!(screen.exit_code(), Some(101), "it panicked");
        if way != "hang up" {
            screen.assert_left_as_found();
        }
    }
    game.escape("mina", "locked-in").shows("Slips: 3").shows("You have 1,000,000 won");
}

#[test]
fn pasted_line_breaks_do_not_confirm_a_purchase() {
    let game = with_member();
    let mut screen = logged_in(&game, 80, 24);
    screen
        .choose("Shop")
        .sees(">  1. Rich")
        .press(DOWN)
        .sees(">  2. Beggar")
        .press("\r1\r")
        .sees("Buy the grade Beggar")
        .sees("> 2. No");
    screen.choose("Yes").sees("990 won");
}

#[test]
fn a_tiny_or_dumb_terminal_gets_line_mode_with_the_password_still_hidden() {
    let game = with_member();
    Screen::start(game.command(&[]), 80, 2).sees("[join]");
    let mut dumb = game.command(&[]);
    dumb.env("TERM", "dumb");
    let mut screen = Screen::start(dumb, 80, 40);
    screen.sees("[quit]").press("login\rmina\r").sees("Password:").press(PASSWORD).press(ENTER).sees("[logout]");
    assert!(!screen.text().contains(PASSWORD));
    assert_eq!(screen.press(CTRL_D).exit_code(), Some(0));
    screen.assert_left_as_found();
}

#[test]
fn a_huge_paste_is_refused_and_esc_leaves_a_question() {
    let game = Game::new();
    let mut screen = Screen::start(game.command(&[]), 80, 24);
    screen.choose("Sign up").sees("Choose an ID").wait("the prompt", |text| text.contains("\n>"));
    screen.paste(&"x".repeat(200_000)).press(ENTER).sees("too long").wait("the prompt", |text| text.contains("\n>"));
    screen.press("half an id").sees("half an id").press("\x1b").sees("> 1. Sign up");
}

#[test]
fn skipping_a_long_text_keeps_the_puzzle_in_sight() {
    let game = Game::new();
    let (head, story) =
        ("format = 1\nid = 'r'\ntitle = 'R'\n[[stage]]\nid = 's'\ntext = 'S'\n", "Once upon a time. ".repeat(40));
    let order = "order.items = ['Ant', 'Bee', 'Cat', 'Dog']";
    game.write(
        "r.toml",
        format!("{head}[[stage.thing]]\nid = 'row'\nname = 'Row'\nexit = true\ntext = '{story}'\n{order}"),
    );
    let mut screen = Screen::start(game.command(&["room", "play", "r.toml"]), 40, 12);
    screen.choose("Row").sees("Esc: skip").press("\x1b").sees("Type all 4 numbers").sees("(1)\u{A0}Ant");
}

#[test]
fn no_color_is_followed() {
    let game = Game::new();
    for (setting, has_colour) in [(None, true), (Some(""), true), (Some("1"), false)] {
        let mut command = game.command(&[]);
        command.envs(setting.map(|value| ("NO_COLOR", value)));
        let mut screen = Screen::start(command, 80, 24);
        let title = screen.sees("Quit").emulator.screen().cell(0, 0).unwrap().fgcolor();
        assert_eq!(title != vt100::Color::Default, has_colour);
    }
}
