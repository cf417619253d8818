//! The operator's commands on a sound database.

use std::fs;

use crate::support::live::Live;
use crate::support::{Game, PASSWORD, login, signup};

fn game_with(ids: &[&str]) -> Game {
    let game = Game::new();
    game.play(ids.iter().map(|id| signup(id) + "logout\n").collect::<String>()).without_errors();
    game
}

fn logged_in(game: &Game, id: &str) -> Live {
    let mut player = Live::start(game.command(&[]));
    player.send(&login(id)).until("[logout]");
    player
}

fn ids(game: &Game, args: &[&str]) -> Vec<String> {
    game.json(args).as_array().unwrap().iter().map(|row| row["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_reset_ends_the_login_the_wait_and_the_old_password() {
    let game = game_with(&["mina"]);
    let mut player = logged_in(&game, "mina");
    game.play("login\nmina\nwrong\n".repeat(5));
    game.run(&["admin", "reset-password", "MINA"], "short\nnew secret\nnew secret\n")
        .succeeded()
        .with_errors(&["8 to 128"])
        .lacks("new secret");
    player.send("shop\n").until("You were logged out");
    game.play(login("mina") + "login\nmina\nnew secret\n").with_errors(&["wrong password"]).shows("Welcome back");
}

#[test]
fn an_unfinished_reset_or_an_unknown_member_fails() {
    let game = game_with(&["mina"]);
    game.run(&["admin", "reset-password", "mina"], "new secret\n").failed("nothing was changed");
    assert_eq!(game.run(&["admin", "reset-password", "mina", "new secret"], "").code, Some(2));
    for command in ["reset-password", "suspend", "unsuspend"] {
        game.run(&["admin", command, "nobody"], "").failed("no member called \"nobody\"");
    }
    game.play_as("mina", "").without_errors();
}

#[test]
fn a_suspended_member_is_out_and_off_the_lists_until_let_back() {
    let game = game_with(&["-mina", "jun"]);
    let (mut now, mut later) = (logged_in(&game, "-mina"), logged_in(&game, "-mina"));
    game.output(&["admin", "suspend", "-mina"]);
    now.send("shop\n").until("[ERROR] This account is suspended");
    game.play_as("-mina", "").with_errors(&["suspended"]);
    assert_eq!([ids(&game, &["members"]), ids(&game, &["hall", "money"])], [["jun"], ["jun"]]);
    game.output(&["admin", "unsuspend", "-mina"]);
    later.send("shop\n").until("You were logged out");
    game.play_as("-mina", "").without_errors();
    assert_eq!(ids(&game, &["members"]), ["-mina", "jun"]);
}

#[test]
fn closing_sign_up_stops_even_one_under_way() {
    let game = game_with(&["mina"]);
    let mut late = Live::start(game.command(&[]));
    late.send("signup\nlate\n").until("Choose a password");
    game.output(&["admin", "signup", "closed"]);
    assert!(late.send(&format!("{PASSWORD}\n{PASSWORD}\n")).until("[login]").contains("[ERROR] Sign-up is closed"));
    game.play("signup\n".to_owned() + &login("mina")).with_errors(&["closed"]).shows("Welcome back");
    game.output(&["admin", "signup", "open"]);
    game.play(signup("jun")).without_errors();
    assert_eq!(ids(&game, &["members"]), ["mina", "jun"]);
}

#[test]
fn only_the_latest_invite_code_admits() {
    let game = Game::new();
    let [old, code] = [(); 2].map(|()| game.output(&["admin", "signup", "invite"]).lines().last().unwrap().to_owned());
    let sloppy = code.to_lowercase().replace('-', " ");
    game.play(format!("signup\n\nsignup\n{old}\n-\n{sloppy}\nmina\n{PASSWORD}\n{PASSWORD}\n"))
        .with_errors(&["invite code", "invite code"])
        .shows("Welcome, mina");
}

#[test]
fn a_backup_is_one_private_file_that_overwrites_nothing() {
    let game = Game::new();
    game.run(&["admin", "backup", "copy.db"], "").failed("no such file");
    let mut player = Live::start(game.command(&[]));
    player.send(&signup("mina")).until("[logout]");
    game.output(&["admin", "backup", "copy.db"]);
    player.finish();
    let copy = fs::read(game.path("copy.db")).unwrap();
    game.run(&["admin", "backup", "copy.db"], "").failed("never overwrites");
    game.output(&["--db", "copy.db", "admin", "doctor"]);
    assert_eq!(fs::read(game.path("copy.db")).unwrap(), copy);
    assert_eq!(game.files(), ["copy.db", "game.db"]);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(game.path("copy.db")).unwrap()) & 0o777, 0o600);
    assert_eq!(ids(&game, &["--db", "copy.db", "members"]), ["mina"]);
}

#[test]
fn a_restore_keeps_what_it_replaces_down_to_the_last_move() {
    let game = game_with(&["mina"]);
    game.output(&["admin", "backup", "copy.db"]);
    let mut killed = Live::start(game.command(&[]));
    killed.send(&signup("jun")).until("Welcome, jun");
    drop(killed);
    assert!(game.output(&["admin", "restore", "copy.db"]).contains("game.db.before-restore-1"));
    assert_eq!(ids(&game, &["members"]), ["mina"]);
    game.output(&["admin", "restore", "game.db.before-restore-1"]);
    assert_eq!(ids(&game, &["members"]), ["mina", "jun"]);
    assert_eq!(game.files(), ["copy.db", "game.db", "game.db.before-restore-1", "game.db.before-restore-2"]);
}

#[test]
fn a_restore_refuses_a_bad_file() {
    let game = game_with(&["mina"]);
    game.output(&["admin", "backup", "cooked.db"]);
    let whole = fs::read(game.path("cooked.db")).unwrap();
    game.write("short.db", &whole[..whole.len() / 2]);
    game.write("holed.db", [&whole[..8_192], &[7; 4_096], &whole[12_288..]].concat());
    game.write("text.db", "not a database ".repeat(100));
    game.write("empty.db", "");
    rusqlite::Connection::open(game.path("cooked.db")).unwrap().execute("UPDATE members SET money = 5", []).unwrap();
    let before = (game.files(), fs::read(game.db()).unwrap());
    for (file, cause) in [
        ("cooked.db", "ledger adds up"),
        ("short.db", "cut short"),
        ("holed.db", "damaged"),
        ("text.db", "not an escape-room database"),
        ("empty.db", "is empty"),
        ("none.db", "no such file"),
    ] {
        game.run(&["admin", "restore", file], "").failed(cause).failed(file);
    }
    assert!(before == (game.files(), fs::read(game.db()).unwrap()));
}

#[test]
fn a_restore_mends_any_database_but_never_under_a_player() {
    let harms: [fn(&Game); 3] =
        [|_| {}, |game| game.write("game.db", [7; 9_000]), |game| fs::remove_file(game.db()).unwrap()];
    // Windows keeps others from harming a file that is in use.
    for harm in harms.into_iter().take(if cfg!(unix) { harms.len() } else { 1 }) {
        let game = game_with(&["mina"]);
        game.output(&["admin", "backup", "copy.db"]);
        let mut player = Live::start(game.command(&[]));
        player.send(&signup("jun")).until("[logout]");
        harm(&game);
        let harmed = fs::read(game.db()).ok();
        game.run(&["admin", "restore", "copy.db"], "").failed("Players are connected");
        assert!(fs::read(game.db()).ok() == harmed);
        drop(player);
        game.output(&["admin", "restore", "copy.db"]);
        assert_eq!(ids(&game, &["members"]), ["mina"]);
        game.output(&["admin", "doctor"]);
    }
}

#[test]
fn the_report_tells_where_everyone_is_and_where_they_stick() {
    let game = game_with(&["mina", "-홍길동", "jun", "idle"]);
    game.escape("mina", "locked-in");
    let to_keypad = "play\nlocked-in\ndoors\ngrey\ntable\ntin\nhatch\nbag\nreturn\nkeypad\n";
    let code = |id| game.walkthrough(id).lines().last().unwrap().to_owned();
    game.play_as("-홍길동", to_keypad);
    let wrong = ["0000", "1111"].into_iter().find(|guess| *guess != code("-홍길동")).unwrap();
    game.play_as("-홍길동", &format!("play\nlocked-in\nkeypad\n{wrong}\nback\nhint\n")).without_errors();
    game.play_as("jun", "play\nlocked-in\ndoors\nback\ngiveup\n").without_errors();
    game.output(&["admin", "suspend", "jun"]);

    let columns = |args: &[&str], fields: &[&str]| -> Vec<String> {
        let line =
            |row: &serde_json::Value| fields.iter().map(|field| row[field].to_string()).collect::<Vec<_>>().join(" ");
        game.json(&[&["admin", "report"], args].concat())
            .as_array()
            .unwrap()
            .iter()
            .map(|row| line(row).replace('"', ""))
            .collect()
    };
    assert_eq!(
        columns(&[], &["id", "suspended", "status", "stage", "stuck_at", "slips", "hints", "escapes"]),
        [
            "mina false escaped 4 null 0 0 1",
            "-홍길동 false inside 4 keypad 2 1 0",
            "jun true gave-up 1 doors 0 0 0",
            "idle false not-started null null null null null",
        ]
    );
    assert_eq!(
        columns(&["LOCKED-IN", "--puzzles"], &["puzzle", "reached", "solved", "stuck", "wrong_answers", "hints"]),
        ["doors 3 2 1 0 0", "table 2 2 0 0 0", "bag 2 2 0 0 0", "keypad 2 1 1 1 1"]
    );
    assert_eq!(columns(&["--limit", "1"], &["id"]), ["mina"]);
    let csv = game.output(&["admin", "report", "--csv"]);
    assert!(
        csv.starts_with("\u{FEFF}id,") && csv.contains("\r\n'-홍길동,false,inside,locked-in,4,4,keypad,2,1,"),
        "{csv}"
    );
    game.run(&["admin", "report"], "").succeeded().shows("stage 4/4").shows("jun (suspended)").lacks("█");
    game.run(&["admin", "report", "attic"], "").failed("attic");
    #[cfg(unix)]
    crate::support::pty::Screen::start(game.command(&["admin", "report"]), 80, 24).sees("████████████");
}

#[test]
fn the_report_tells_how_much_was_solved_and_remembers_runs_given_up() {
    let game = game_with(&["mina", "jun", "idle"]);
    game.play_as("mina", "play\nlocked-in\ndoors\ngrey\ntable\ntin\nhatch\nbag\nreturn\n").without_errors();
    game.play_as("jun", "play\nlocked-in\ndoors\nhint\nhint\nback\ngiveup\nplay\nlocked-in\n").without_errors();
    let sheet = game.output(&["admin", "report", "--csv"]);
    let endings = [",escapes,last_move_at,solved,puzzles,attempts,total_slips", "Z,3,4,1,0", "Z,0,4,2,2", ",,,,"];
    assert!(sheet.lines().count() == 4 && sheet.lines().zip(endings).all(|(row, end)| row.ends_with(end)), "{sheet}");
    game.run(&["admin", "report"], "").shows(" 3/4 ").shows("All slips");
}

#[test]
fn a_sheet_can_keep_ids_that_look_like_numbers_and_dates() {
    let game = game_with(&["00417", "3-1", "True", "mina"]);
    let ids = |args: &[&str]| -> Vec<String> {
        game.output(args).lines().skip(1).map(|row| row.split(',').next().unwrap().to_owned()).collect()
    };
    assert_eq!(ids(&["members", "--csv"]), ["00417", "3-1", "True", "mina"]);
    let kept = [r#""=""00417""""#, r#""=""3-1""""#, r#""=""True""""#, "mina"];
    assert_eq!(ids(&["admin", "report", "--csv", "--keep-text"]), kept);
    assert_eq!(game.run(&["members", "--keep-text"], "").code, Some(2));
}

#[test]
fn an_id_that_folds_to_hundreds_of_characters_logs_in_and_waits_like_any_other() {
    // This one letter folds to eighteen.
    let id = "\u{FDFA}\u{64B}\u{64C}".repeat(16);
    let game = game_with(&[&id]);
    game.play_as(&id, "").without_errors().shows("Welcome back");
    game.play(format!("login\n{id}\nwrong\n").repeat(5));
    assert_eq!(game.number("SELECT in_a_row FROM login_failures WHERE length(folded) < 300"), 5);
    game.run(&["admin", "reset-password", &id], format!("{PASSWORD}\n{PASSWORD}\n")).succeeded();
    game.play_as(&id, "").without_errors().shows("Welcome back");
}
