//! Storage that fails, and a server that is asked to stop.

use super::{served, turns};
#[cfg(unix)]
use crate::support::{Game, http::connect, server::Server};

#[test]
fn a_locked_database_says_that_the_move_was_not_saved_and_keeps_the_answer() {
    let (game, server) = served();
    game.output(&["room", "new", "my-room.toml"]);
    game.output(&["room", "add", "my-room.toml"]);
    let mut browser = server.member("mina");
    browser.play("play\nmy-room\ndesk");
    let (before, other_program) = (turns(&game), game.sql());
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    let kept = browser.fill(&[("answer", "1111")]).refused("not saved").tags().any(|tag| tag.is("value", "1111"));
    other_program.execute_batch("ROLLBACK").unwrap();
    assert!(kept && turns(&game) == before);
    browser.play("1111");
    assert_eq!(turns(&game), before + 1);
}

#[cfg(unix)]
#[test]
fn a_full_disk_says_that_the_move_was_not_saved_and_loses_nothing_earlier() {
    let (game, mut server) = served();
    let cookies = server.member("mina").cookies;
    server.kill();
    game.output(&["admin", "doctor"]);
    let server = Server::start_under(&game, "ulimit -f 128");
    let mut browser = server.browser();
    browser.cookies = cookies;
    browser.open("/");
    browser.play("arcade\nbowling");
    let mut shown = 0;
    while browser.page.status == 200 {
        assert!(shown < 500, "the disk never filled");
        if browser.page.has_field("answer") {
            shown += i64::from(browser.fill(&[("answer", "0")]).status == 200);
        } else {
            browser.choose("bowling");
        }
    }
    browser.page.has_status(503).refused("not saved").lacks("game.db");
    browser.choose("back").accepted();
    drop(server);
    game.output(&["admin", "doctor"]);
    assert!(shown > 0 && turns(&game) == shown, "{shown} shown, {} saved", turns(&game));
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_fills_in_mid_batch_refuses_the_whole_batch_and_play_goes_on_once_there_is_room() {
    use std::thread;
    use std::time::Duration;

    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    use crate::support::http::Browser;

    const PLAYERS: usize = 6;
    let (game, mut server) = served();
    let mut browsers: Vec<Browser> = (0..PLAYERS).map(|number| server.member(&format!("player{number}"))).collect();
    for browser in &mut browsers {
        browser.play("play\nlocked-in");
    }
    let limit_files = |current: Option<u64>| {
        let process = Pid::from_child(&server.process.child);
        prlimit(Some(process), Resource::Fsize, Rlimit { current, ..rustix::process::getrlimit(Resource::Fsize) })
            .unwrap();
    };
    // Gives how many were answered. The lock is held at first, so that the moves queue and share a commit.
    let mut move_together = || {
        let (other_program, before) = (game.sql(), turns(&game));
        other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
        let look = |browser: &mut Browser| {
            let mut tab = browser.clone();
            if tab.choose("cat").status != 200 {
                tab.page.has_status(503).refused("not saved");
                return false;
            }
            tab.page.accepted();
            *browser = tab;
            true
        };
        let answered = thread::scope(|scope| {
            let threads: Vec<_> = browsers.iter_mut().map(|browser| scope.spawn(move || look(browser))).collect();
            thread::sleep(Duration::from_millis(100));
            other_program.execute_batch("ROLLBACK").unwrap();
            threads.into_iter().map(|thread| usize::from(thread.join().unwrap())).sum::<usize>()
        });
        assert_eq!(turns(&game) - before, answered as i64);
        answered
    };
    // No whole number of pages, so that a commit is cut off in the middle.
    limit_files(Some(game.path("game.db-wal").metadata().unwrap().len() + 30_000));
    assert!((0..20).any(|_| move_together() == 0), "the disk never filled");
    limit_files(None);
    assert_eq!(move_together(), PLAYERS);
    let answered = turns(&game);
    server.kill();
    game.output(&["admin", "doctor"]);
    assert_eq!(turns(&game), answered);
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_after_the_move_in_hand_and_leaves_one_whole_file() {
    use std::io::{Read, Write};

    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::TERM, Signal::INT] {
        let game = Game::new();
        let server = Server::start(&game);
        let login = &server.member("mina").cookies["escape_login"];
        let (_idle, mut moving) = (connect(server.port()).unwrap(), connect(server.port()).unwrap());
        let head =
            format!("host: localhost\r\ncookie: escape_login={login}\r\ncontent-length: 16\r\nexpect: 100-continue");
        write!(moving, "POST /rooms HTTP/1.1\r\n{head}\r\n\r\n").unwrap();
        moving.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
        kill_process(Pid::from_child(&server.process.child), signal).unwrap();
        moving.write_all(b"choice=locked-in").unwrap();
        let mut answer = String::new();
        moving.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.1 303"), "{answer}");
        assert_eq!(server.process.finish().0, Some(0));
        assert_eq!(game.files(), ["game.db"]);
        assert_eq!(game.money("mina"), 0);
    }
}
