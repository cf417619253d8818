//! Signing up, logging in and the profile, through the real binary.

use crate::support::{Game, PASSWORD, login, signup};

const DECOMPOSED: &str = "\u{1112}\u{1169}\u{11BC}\u{1100}\u{1175}\u{11AF}\u{1103}\u{1169}\u{11BC}";

#[test]
fn a_new_member_has_a_thousand_won_and_only_a_hash_is_stored() {
    let game = Game::new();
    game.play(signup("mina") + "logout\n" + &signup("joon") + "quit\n").without_errors().lacks(PASSWORD);
    let member = game.member("mina");
    assert_eq!((&member["grade"], &member["money"]), (&"regular".into(), &1_000.into()));
    assert_eq!(member.as_object().unwrap().keys().collect::<Vec<_>>(), ["grade", "id", "joined_at", "money"]);
    assert_eq!(game.number("SELECT count(DISTINCT password_hash) FROM members WHERE password_hash LIKE '$argon2id$v=19$m=19456,t=2,p=1$%'"), 2);
    assert!(!String::from_utf8_lossy(&std::fs::read(game.db()).unwrap()).contains(PASSWORD));
}

#[test]
fn each_bad_id_or_password_gets_its_own_message_and_the_question_again() {
    let game = Game::new();
    game.play(signup("limes11"));
    let ids = "a\n홍 길동\n\u{3164}\u{3164}\nx\x1b[2Jy\na'--\nLIMES11\nIimes11\nmina\n";
    let passwords = format!("short\n{}\n{PASSWORD}\n{PASSWORD} \n{PASSWORD}\n{PASSWORD}\n", "x".repeat(129));
    let causes = [
        "2 to 16",
        "space",
        "invisible",
        "invisible",
        "\"'\"",
        "taken",
        "like an existing one, limes11",
        "8 to 128",
        "8 to 128",
        "differ",
    ];
    game.play(format!("signup\n{ids}{passwords}")).with_errors(&causes).shows("Welcome, mina").lacks("\x1b");
    assert_eq!(game.number("SELECT count(*) FROM members"), 2);
}

#[test]
fn login_takes_any_case_and_either_form_of_hangul() {
    let game = Game::new();
    game.play(format!("signup\n{DECOMPOSED}\n비밀번호 {DECOMPOSED}\n비밀번호 홍길동\nlogout\n") + &signup("Mina"))
        .without_errors();
    game.play(format!("login\n홍길동\n비밀번호 {DECOMPOSED}\n")).without_errors().shows("Welcome back, 홍길동");
    game.play(login("mINA")).without_errors().shows("Welcome back, Mina");
}

#[test]
fn an_unknown_id_and_a_wrong_password_look_the_same_and_the_wait_outlives_a_restart() {
    let game = Game::new();
    let before = game.play(login("mina")).with_errors(&["sign up first"]).out;
    game.play(signup("mina") + "logout\n" + &signup("joon"));
    assert_eq!(game.play("login\nmina\nwrong password\n").out, before);
    game.play("login\nmina\nwrong password\n".repeat(4));
    // Pinned, so that a slow machine cannot outlast the wait.
    game.sql().execute("UPDATE login_failures SET failed_at = failed_at + 3600000", []).unwrap();
    game.play(login("mina")).with_errors(&["Wait 10 seconds"]);
    game.play(login("joon")).without_errors();
    game.sql().execute("UPDATE login_failures SET failed_at = failed_at - 11000", []).unwrap();
    game.play(login("mina")).without_errors();
}

#[test]
fn an_empty_id_goes_back() {
    Game::new().play("signup\n\nlogin\n \nquit\n").without_errors().shows("Everything is saved");
}

#[test]
fn the_profile_shows_the_statement_and_the_grades_and_lets_one_be_worn_again() {
    let game = Game::new();
    game.play(signup("mina") + "shop\nbeggar\nyes\nback\n");
    let ran = game.play_as("mina", "profile\nstatement\ngoals\ngrades\nregular\nback\n").without_errors();
    ran.shows("+1,000 won")
        .shows("-10 won")
        .shows("Beggar (wearing)")
        .shows("Bowl 200")
        .shows("Locked In: Have just the one bite");
    assert_eq!((game.member("mina")["grade"].as_str(), game.money("mina")), (Some("regular"), 990));
}

#[test]
fn a_changed_password_replaces_the_old_one() {
    let game = Game::new();
    let change = |current: &str| format!("password\n{current}\nnew password\nnew password\n");
    game.play(signup("mina") + "profile\n" + &change("a bad guess") + &change(PASSWORD))
        .with_errors(&["not your current"]);
    game.play(login("mina") + "login\nmina\nnew password\n").with_errors(&["wrong password"]).shows("Welcome back");
}

#[test]
fn the_language_is_the_flag_then_the_members_choice_then_the_system() {
    let game = Game::new();
    let mut korean_system = game.command(&[]);
    korean_system.env("LANG", "ko_KR.UTF-8");
    crate::support::run(korean_system, "").shows("회원가입 [signup]");
    game.play("language\n").shows("회원가입 [signup]");
    game.play(signup("mina") + "profile\nlanguage\n").shows("한국어로 진행");
    game.play_as("mina", "logout\n").shows("방 입장 [play]").lacks("회원가입");
    game.run(&["--lang", "en"], login("mina")).shows("Enter a room [play]");
}

#[test]
fn deleting_an_account_takes_the_password_and_leaves_nothing() {
    let game = Game::new();
    game.play(signup("mina"));
    game.escape("mina", "locked-in");
    game.play_as("mina", "profile\ndelete\nno\ndelete\nyes\na bad guess\n").with_errors(&["not your current"]);
    game.play_as("mina", &format!("profile\ndelete\nyes\n{PASSWORD}\n")).without_errors().shows("is deleted");
    for table in ["members", "ledger", "grades", "runs", "hall", "boards"] {
        assert_eq!(game.number(&format!("SELECT count(*) FROM {table}")), 0, "{table}");
    }
    game.play(signup("mina")).without_errors();
}
