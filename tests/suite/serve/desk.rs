//! The host's desk and its events, without JavaScript.

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use crate::events::{column, school, started, year};
use crate::support::http::{Browser, connect};
use crate::support::page::{Form, Page};
use crate::support::server::Server;

fn at_desk(server: &mut Server) -> Browser {
    let printed = server.process.until("/desk/key/");
    let mut host = server.browser();
    host.open(printed[printed.find("/desk/key/").unwrap()..].trim()).accepted();
    host
}

fn form(action: &str, fields: &[(&str, &str)]) -> Form {
    let fields = fields.iter().map(|(name, value)| ((*name).to_owned(), (*value).to_owned())).collect();
    Form { action: action.to_owned(), fields }
}

fn code_of(board: &Page) -> String {
    board.accepted().path().rsplit('/').next().unwrap().to_owned()
}

fn order<'a>(host: &'a mut Browser, code: &str, fields: &[(&str, &str)]) -> &'a Page {
    host.submit(&form(&format!("/desk/events/{code}"), fields))
}

fn seated(server: &Server, code: &str, name: &str, team: &str) -> Browser {
    let mut player = server.browser();
    player.open("/join");
    player.fill(&[("code", code), ("name", name), ("team", team)]).accepted();
    player
}

#[test]
fn only_the_printed_link_or_a_host_s_login_reaches_a_desk() {
    let game = school();
    let (code, mut server) = (started(&game, &["my-room"]), Server::start(&game));
    let (mut operator, mut teacher, event) =
        (at_desk(&mut server), server.member("teacher"), format!("/desk/events/{code}"));
    let pupil = seated(&server, &code, "Ann", "");
    let pages =
        ["", "/live", "/seats", "/seats/1", "/projector", "/marks", "/marks/csv"].map(|page| format!("{event}{page}"));
    for mut stranger in [server.browser(), pupil, teacher.clone()] {
        for address in pages.iter().map(String::as_str).chain(["/desk", "/desk/key/1"]) {
            stranger.open(address).has_status(403).lacks("Ann");
        }
        order(&mut stranger, &code, &[("do", "end")]).has_status(403);
    }
    game.output(&["admin", "host", "teacher"]);
    teacher.open("/").shows("Host's desk");
    teacher.open("/desk").accepted().lacks(&code);
    for address in &pages {
        teacher.open(address).refused("No event has that code");
    }
    order(&mut teacher, &code, &[("do", "end")]).has_status(403);
    let own = code_of(teacher.submit(&form("/desk", &[("room", "my-room")])));
    game.output(&["admin", "unhost", "teacher"]);
    teacher.reload().has_status(403);

    server.restart(&game);
    operator.open("/desk").shows(&code).shows(&own);
    at_desk(&mut server).submit(&form("/desk/lock", &[]));
    operator.reload().has_status(403);
    assert_eq!(column(&game, &code, "status"), ["inside"]);
}

#[test]
fn a_lesson_runs_from_a_roster_to_its_marks() {
    let game = school();
    let mut server = Server::start(&game);
    let mut host = at_desk(&mut server);
    let plan = |names: &str, seen: &str| {
        form(
            "/desk",
            &[
                ("page", "1"),
                ("room", "my-room"),
                ("minutes", "20"),
                ("team_size", "2"),
                ("names", names),
                ("seen", seen),
            ],
        )
    };
    host.submit(&plan("Ann\n\nann", "")).refused("Rows 1 and 3");
    host.submit(&plan("Team;Name;Phone\nOwls;<b>Ann;555\nOwls;Ben;556\nCats;Cho;557", ""))
        .shows("Pupils read: 3")
        .lacks("555");
    assert_eq!(game.number("SELECT count(*) FROM gatherings"), 0);
    let seen = host.page.tags().find(|tag| tag.is("name", "seen")).unwrap().get("value").unwrap();
    let code = code_of(host.submit(&plan(&seen, &seen)));
    assert_eq!(code_of(host.submit(&plan(&seen, &seen))), code, "a double tap makes one event");

    let (mut ann, mut ben) = (seated(&server, &code, "<b>Ann", ""), seated(&server, &code, "Ben", ""));
    ann.page.shows("Waiting room").lacks("<b>Ann");
    for elsewhere in ["/arcade", "/shop", "/members", "/hall", "/signup"] {
        ann.open(elsewhere).refused("not part of this event");
    }
    order(&mut host, &code, &[("do", "start")]).accepted();
    for _ in 0..2 {
        order(&mut host, &code, &[("page", "2"), ("do", "extend"), ("minutes", "5")]).accepted();
    }
    assert_eq!(game.number("SELECT limit_ms / 60000 FROM gatherings"), 25);
    order(&mut host, &code, &[("do", "say"), ("team", "Owls"), ("words", "<i>Look up")]).shows("Sent");
    ann.open("/").shows("From the host: <i>Look up").lacks("<i>Look");
    ann.play("desk\n1111");
    ben.open("/");
    ben.play("desk");
    let right = year(&game, &code, "Owls");
    host.reload().shows("tried: 1111").shows(&right).lacks("<b>Ann");
    let projected = host.open(&format!("/desk/events/{code}/projector")).shows("Owls").text();
    assert!(!projected.split_whitespace().any(|word| word == right || word == "1111"), "{projected}");
    ben.play(&right);
    ann.play(&right).shows("A teammate has just");
    ann.play("door").shows("You are out!");

    let marks = host.open(&format!("/desk/events/{code}/marks/csv")).html().to_owned();
    assert_eq!(marks, game.output(&["event", "marks", &code, "--csv"]));
    assert_eq!(column(&game, &code, "mark"), [90, 90, 0]);
    order(&mut host, &code, &[("do", "delete")]).shows("deleted").lacks(&code);
    ben.reload().refused("no seat here now").offers("signup");
}

#[test]
fn a_seat_comes_back_after_a_restart_and_moves_by_a_pass() {
    let game = school();
    let (code, mut server) = (started(&game, &["my-room"]), Server::start(&game));
    let (mut host, mut phone) = (at_desk(&mut server), seated(&server, &code, "Ann", ""));
    phone.play("photo");
    server.restart(&game);
    phone.open("/").accepted().shows("Ann").offers("desk");
    let told = order(&mut host, &code, &[("do", "pass"), ("seat", "Ann")]).text();
    let pass = told.split("minutes: ").nth(1).unwrap().split(' ').next().unwrap();
    seated(&server, pass, "", "").page.shows("Ann").offers("desk");
    phone.reload().refused("moved to another device");
    order(&mut host, &code, &[("do", "rename"), ("seat", "Nobody"), ("name", "Bo")]).refused("Nobody called");
}

#[test]
fn a_member_shares_a_room_with_a_friend_and_finds_it_again_from_the_lobby() {
    let game = school();
    let server = Server::start(&game);
    let mut mina = server.member("mina");
    mina.play("friends\nmy-room\nphoto");
    let code = game.json(&["event", "list"])[0]["code"].as_str().unwrap().to_owned();
    seated(&server, &code, "Ben", "").page.shows("With you: mina").lacks("role=\"timer\"");
    mina.open("/");
    mina.choose("team").shows(&code).shows("With you: Ben");
}

#[test]
fn a_mistyped_team_is_changed_until_the_start_and_one_tap_leaves_no_seat() {
    let game = school();
    let (code, server) = (game.output(&["event", "new", "my-room", "--team-size", "3"]), Server::start(&game));
    let [mut ann, mut ben] =
        [("Ann", "Tigers"), ("Ben", "tiger")].map(|(name, team)| seated(&server, code.trim(), name, team));
    ben.choose("change-team").shows("Tigers");
    let late = ben.page.filling(&[("team", "Lions")]);
    ben.fill(&[("team", "tigers")]).shows("With you: Ann");
    game.output(&["event", "start", code.trim()]);
    ben.submit(&late).refused("Only the host");
    assert_eq!(column(&game, code.trim(), "team"), ["Tigers"; 2]);
    assert_eq!(game.number("SELECT count(*) FROM teams"), 1);
    ann.open("/");
    ann.play("leave\nno").offers("desk");
    ann.play("leave\nyes").shows("works once").offers("signup");
}

#[test]
fn a_stream_tells_of_a_terminal_s_move_and_holds_nothing_else() {
    let game = school();
    let (code, server) = (started(&game, &["my-room", "--team-size", "2"]), Server::start(&game));
    let ann = seated(&server, &code, "Ann", "Owls");
    let marker = ann.page.tags().find(|tag| tag.is("id", "live")).unwrap();
    let address = format!("{}?since={}", marker.get("data-stream").unwrap(), marker.get("data-revision").unwrap());
    server.browser().open(&address).has_status(403);
    seated(&server, &code, "Cho", "Bats").open(&address).has_status(404);
    let (mut stream, cookie) = (connect(server.port()).unwrap(), &ann.cookies["escape_seat"]);
    write!(stream, "GET {address} HTTP/1.1\r\nhost: localhost\r\ncookie: escape_seat={cookie}\r\n\r\n").unwrap();
    let mut read_until = |end: &str| {
        let (mut heard, mut byte) = (String::new(), [0]);
        while !heard.ends_with(end) {
            stream.read_exact(&mut byte).unwrap();
            heard.push(byte[0].into());
        }
        heard
    };
    read_until("retry: 1000\n\n");
    game.play(format!("join\n{code}\nBen\nOwls\nphoto\n")).without_errors();
    let heard = read_until("\n\n");
    let revision = heard.rsplit_once("\r\nid: ").and_then(|(_, event)| event.strip_suffix("\ndata: changed\n\n"));
    assert!(revision.is_some_and(|revision| revision.parse::<i64>().is_ok()), "{heard}");
}

#[test]
fn thirty_teams_of_four_race_through_kills_of_the_server() {
    const TEAMS: usize = 30;
    let game = school();
    let (code, mut server) = (started(&game, &["my-room", "--team-size", "4"]), Server::start(&game));
    let mut players = Vec::new();
    for team in (0..TEAMS).map(|number| format!("team {number}")) {
        let mates = ["a", "b", "c", "d"].map(|seat| seated(&server, &code, &format!("{team}{seat}"), &team));
        let right = year(&game, &code, &team);
        players.extend(mates.map(|mate| (mate, right.clone())));
    }
    let (total, steps) = (players.len() * 3, AtomicUsize::new(0));
    thread::scope(|scope| {
        let racers: Vec<_> =
            players.iter_mut().map(|(player, right)| scope.spawn(|| race(player, right, &steps))).collect();
        for quarter in 1..=3 {
            while steps.load(Ordering::Relaxed) < total * quarter / 8 && !racers.iter().all(|racer| racer.is_finished())
            {
                thread::sleep(Duration::from_millis(2));
            }
            assert!(!racers.iter().all(|racer| racer.is_finished()), "the race was over before kill {quarter}");
            server.restart(&game);
        }
    });
    assert_eq!(column(&game, &code, "mark"), [100; TEAMS * 4]);
    assert_eq!(game.number("SELECT count(*) FROM moves WHERE deed = 'solved'"), TEAMS as i64);
    game.output(&["admin", "doctor"]);
}

/// Whatever is not answered is sent again, as a player would.
fn race(player: &mut Browser, right: &str, steps: &AtomicUsize) {
    while !player.page.text().contains("You are out!") {
        let form = match &player.page {
            page if page.has_field("answer") => page.filling(&[("answer", right)]),
            page if page.text().contains("Puzzles: 0/1") => page.pressing("desk"),
            page => page.pressing("door"),
        };
        while player.try_submit(&form).is_err() {
            thread::sleep(Duration::from_millis(20));
        }
        player.page.has_status(200);
        steps.fetch_add(1, Ordering::Relaxed);
    }
}

#[test]
fn a_stage_without_a_picture_tells_its_story_once() {
    let game = school();
    game.write("quiz.csv", "question,answer\nCapital of Peru?,Lima\n");
    game.output(&["room", "import", "quiz.csv", "--out", "peru.toml"]);
    game.output(&["room", "add", "peru.toml"]);
    let (code, server) = (started(&game, &["peru"]), Server::start(&game));
    let page = seated(&server, &code, "Ann", "").page;
    let told: Vec<_> = page.tags().filter(|tag| tag.is("class", "prose")).map(|tag| tag.markup().to_owned()).collect();
    assert!(told.len() > 1 && told.iter().collect::<BTreeSet<_>>().len() == told.len(), "{told:#?}");
}

#[test]
fn a_message_to_a_team_is_never_listed_as_one_to_everyone() {
    let game = crate::support::Game::new();
    let (code, mut server) =
        (game.run(&["event", "new", "locked-in", "--team-size", "2"], "").out, Server::start(&game));
    let (code, mut host) = (code.trim(), at_desk(&mut server));
    seated(&server, code, "Ann", "Owls");
    order(&mut host, code, &[("do", "say"), ("words", "psst"), ("team", "Owls")]).shows("Owls : psst");
    assert_eq!(game.run(&["event", "seat", code, "Ann", "--team", "Cats"], "").code, Some(0));
    host.reload().shows("Cats").lacks(": psst");
}
