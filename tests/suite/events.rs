//! Events, played in line mode and steered by the commands.

use crate::support::live::Live;
use crate::support::{Game, PASSWORD, signup};

const MENU_END: &str = "[move-seat]";

/// With the template's room, `my-room`: a photo gives the year that opens the desk, which opens the door.
pub(crate) fn school() -> Game {
    let game = Game::new();
    game.output(&["room", "new", "my-room.toml"]);
    game.output(&["room", "add", "my-room.toml"]);
    game
}

fn made(game: &Game, options: &[&str]) -> String {
    game.json(&[&["event", "new"], options].concat())["code"].as_str().unwrap().to_owned()
}

pub(crate) fn started(game: &Game, options: &[&str]) -> String {
    let code = made(game, options);
    game.output(&["event", "start", &code]);
    code
}

pub(crate) fn column(game: &Game, code: &str, field: &str) -> Vec<serde_json::Value> {
    game.json(&["event", "marks", code]).as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

fn seated(game: &Game, answers: &str, prompt: &str) -> Live {
    let mut player = Live::start(game.command(&[]));
    player.send(&format!("join\n{answers}")).until(prompt);
    player
}

pub(crate) fn year(game: &Game, code: &str, team: &str) -> String {
    let way_out = game.output(&["event", "walkthrough", code, team]);
    way_out.lines().find(|line| line.parse::<u32>().is_ok()).unwrap().to_owned()
}

fn pass_in(output: &str) -> &str {
    output.lines().rfind(|line| line.contains("works once")).unwrap().rsplit(' ').next().unwrap()
}

#[test]
fn teammates_who_race_for_one_lock_solve_it_once_and_none_slips() {
    let game = school();
    let code = started(&game, &["my-room", "--team-size", "4"]);
    let mut players =
        ["Ann", "Ben", "Cho", "Dan"].map(|name| seated(&game, &format!("{code}\n{name}\nOwls\ndesk\n"), "four dials"));
    game.play(format!("join\n{code}\nEve\nOwls\n")).with_errors(&["full"]);
    let answer = year(&game, &code, "Owls") + "\n";
    for player in &mut players {
        player.send(&answer);
    }
    let told = players.each_mut().map(|player| player.until(MENU_END));
    assert!(told.iter().all(|told| !told.contains("[ERROR]") && told.contains("the door key")), "{told:#?}");
    assert_eq!(told.iter().filter(|told| told.contains("A teammate has just")).count(), 3);
    assert_eq!(game.number("SELECT count(*) FROM moves WHERE deed = 'solved'"), 1);
    players.iter_mut().for_each(|player| drop(player.send("door\n").until("You are out!")));
    assert_eq!(column(&game, &code, "mark"), [100; 4]);
    game.output(&["admin", "doctor"]);
}

#[test]
fn a_script_s_answers_wait_through_the_waiting_room_and_a_pause() {
    let game = school();
    let code = made(&game, &["my-room", "--minutes", "30"]);
    game.play(format!("join\n{code}\nIdle\n")).shows("Waiting room").lacks("[desk]");
    game.play(format!("join\n{code}\nGone\nleave\nquit\n")).without_errors().shows("Everything is saved");
    let mut ann = seated(&game, &format!("{}\nAnn\ndesk\n", code.to_lowercase()), "Waiting room");
    game.output(&["event", "say", &code, "Soon \x1b[2J", "--team", "ann"]);
    ann.until("From the host: Soon \u{fffd}[2J");
    game.output(&["event", "start", &code]);
    assert!(!ann.until("four dials").contains("[ERROR]"));
    game.output(&["event", "pause", &code]);
    ann.send(&format!("{}\ndoor\n", year(&game, &code, "Ann"))).until("kept until");
    assert_eq!(column(&game, &code, "solved"), [0, 0, 0]);
    game.output(&["event", "resume", &code]);
    assert!(!ann.until("You are out!").contains("[ERROR]"));
}

#[test]
fn an_answer_after_the_deadline_does_not_count() {
    let game = school();
    let code = started(&game, &["my-room", "--minutes", "30"]);
    let mut ann = seated(&game, &format!("{code}\nAnn\ndesk\n"), "four dials");
    game.sql().execute("UPDATE gatherings SET read_at = read_at - 30 * 60000", []).unwrap();
    assert!(ann.send(&(year(&game, &code, "Ann") + "\n")).until("Time is up.").contains("[ERROR] The time is up"));
    let row = &game.json(&["event", "marks", &code])[0];
    assert!(row["status"] == "out-of-time" && row["solved"] == 0 && row["seconds"] == 1800, "{row}");
}

#[test]
fn marks_list_the_absent_and_keep_names_as_text() {
    let game = school();
    game.write("class.csv", "name,id,team\n=SUM(A),007,Owls\nBen,8,Owls\n");
    let code = started(&game, &["my-room", "--roster", "class.csv"]);
    game.output(&["room", "remove", "my-room"]);
    let first = game.play(format!("join\n{code}\nNobody\n=SUM(A)\ngiveup\ndesk\n1111\n"));
    let first = first.with_errors(&["not on the roster", "Nobody can give up"]).shows("On the roster: =SUM(A), Ben");
    let right = year(&game, &code, "Owls");
    game.run(&["event", "watch", &code], "").shows(&format!("tried: 1111 · answer: {right}")).shows("Not here: Ben");
    game.play(format!("join\n{}\ndesk\n{right}\ndoor\n", pass_in(&first.out))).without_errors().shows("You are out!");
    game.play(format!("join\n{code}\nBen\n")).with_errors(&["escaped already"]);
    let sheet = game.output(&["event", "marks", &code, "--csv"]);
    let lines: Vec<&str> = sheet.lines().collect();
    assert_eq!(lines[0], "\u{feff}name,pupil_id,team,status,solved,puzzles,wrong_answers,hints,seconds,mark,desk");
    assert!(lines[1].starts_with("'=SUM(A),007,Owls,escaped,1,1,1,0,") && lines[1].ends_with(",90,90"), "{sheet}");
    assert_eq!(lines[2], "Ben,8,Owls,absent,0,1,0,0,0,0,0");
    game.run(&["event", "marks", &code], "").shows("1111 (1)").shows("at least 40");
}

#[test]
fn joining_again_or_deleting_the_account_washes_no_record() {
    let game = school();
    let code = started(&game, &["my-room"]);
    game.play(signup("mina") + &format!("join\n{code}\ndesk\n1111\nleave\njoin\n{code}\ndesk\n1112\n"))
        .without_errors();
    game.run(&["admin", "report"], "").succeeded().shows("not started");
    game.play_as("mina", &format!("profile\ndelete\nyes\n{PASSWORD}\n")).without_errors();
    assert_eq!(game.number("SELECT count(*) FROM members"), 0);
    assert_eq!(column(&game, &code, "wrong_answers"), [2]);
    game.output(&["admin", "doctor"]);
    game.sql().execute("UPDATE runs SET state = '{}'", []).unwrap();
    game.run(&["admin", "doctor"], "").failed("1 fault").shows("gatherings, row 1");
}

#[test]
fn friends_share_a_room_that_pays_nothing() {
    let game = school();
    let opened = game.play(signup("mina") + "friends\nmy-room\nphoto\njot\nthe photo!\n").without_errors();
    let code = game.json(&["event", "list"])[0]["code"].as_str().unwrap().to_owned();
    opened.shows(&code);
    let joined = game.play(format!("join\n{code}\nAnn\ndesk\n{}\n", year(&game, &code, "mina"))).without_errors();
    joined.shows("mina looked at: An old class photo").shows("mina jotted down: the photo!");
    game.play_as("mina", "friends\nmy-room\ndoor\n").shows("Ann solved").shows("You are out!");
    assert_eq!((game.money("mina"), game.json(&["hall"])), (1_000, serde_json::json!([])));
}

#[test]
fn the_host_renames_moves_and_removes_a_seat() {
    let game = school();
    let code = started(&game, &["my-room"]);
    let mut ann = seated(&game, &format!("{code}\nRude\n"), MENU_END);
    game.play(format!("join\n{code}\nrude\n\x07\nBen\n")).with_errors(&["taken", "will not do"]);
    game.output(&["event", "seat", &code, "Rude", "--rename", "Ann"]);
    assert_eq!(column(&game, &code, "team"), ["Ann", "Ben"]);
    game.output(&["event", "seat", &code, "Ann", "--team", "Ben"]);
    ann.send("photo\n").until("With you: Ben");
    game.output(&["event", "seat", &code, "Ann", "--remove"]);
    assert!(ann.send("photo\n").until("[signup]").contains("no seat here now"));
    assert_eq!(column(&game, &code, "name"), ["Ben"]);
    game.output(&["admin", "doctor"]);
}

#[test]
fn deleting_an_event_leaves_no_name_in_any_file_even_while_someone_is_connected() {
    let game = school();
    let roster: String = (0..300).map(|number| format!("Zebedee {number}\n")).collect();
    game.write("class.txt", roster);
    let code = started(&game, &["my-room", "--roster", "class.txt"]);
    let _connected = seated(&game, &format!("{code}\nZebedee 7\njot\nZebedee was here\ndesk\n"), "four dials");
    let is_traceable = || {
        let files = game.files().into_iter().filter(|name| name.starts_with("game.db"));
        files
            .map(|name| std::fs::read(game.path(&name)).unwrap())
            .any(|bytes| bytes.windows(6).any(|run| run == b"ebedee"))
    };
    assert!(is_traceable());
    game.run(&["event", "delete", &code], "").shows("erased");
    assert!(!is_traceable());
    assert_eq!(game.number("SELECT count(*) FROM runs"), 0);
}

#[test]
fn bad_orders_are_refused_with_their_cause() {
    let game = school();
    let code = made(&game, &["my-room"]);
    for (words, cause) in [
        ("new nowhere", "no room called"),
        ("new my-room --minutes 0", "from 1 to"),
        ("new my-room --team-size 51", "from 1 to 50"),
        ("new my-room --starts soon", "09:10"),
        ("new my-room --roster missing.csv", "missing.csv"),
        ("start AAA-AAA-AAA", "No event"),
        ("pause CODE", "not started"),
        ("extend CODE 5", "no time limit"),
        ("say CODE hello --team Owls", "no team called"),
        ("seat CODE Ann --free", "Nobody called"),
    ] {
        game.run(&format!("event {words}").replace("CODE", &code).split(' ').collect::<Vec<_>>(), "").failed(cause);
    }
    game.run(&["admin", "host", "nobody"], "").failed("no member");
    assert_eq!(game.number("SELECT count(*) FROM gatherings"), 1);
}

#[cfg(unix)]
#[test]
fn the_full_screen_terminal_waits_and_then_plays() {
    let game = school();
    let code = made(&game, &["my-room", "--minutes", "30"]);
    let mut screen = crate::support::pty::Screen::start(game.command(&[]), 80, 24);
    screen.choose("Join an event").answer("code", &code).answer("Your name", "Ann").sees("Waiting room").sees("pass");
    game.output(&["event", "say", &code, "Pens down"]);
    screen.sees("From the host: Pens down");
    game.output(&["event", "start", &code]);
    screen.sees("Under way, 29:").choose("An old class photo").sees("Class of");
    game.output(&["event", "pause", &code]);
    screen.choose("The door").sees("stopped the clock").press("\x1b").sees("Sign up");
}
