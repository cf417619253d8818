//! Each stated limit refuses clearly, and none is tripped by a school behind one address.

use std::io::{Read, Write};
use std::thread;

use super::served;
use crate::support::http::{Browser, connect, exchange};
use crate::support::page::Page;
use crate::support::server::Server;

const POST: &str = "POST /login HTTP/1.1\r\nhost: localhost\r\n";

fn answer_to(server: &Server, request: &str) -> Page {
    Page::parse("/", &exchange(server.port(), request.as_bytes()).unwrap()).unwrap()
}

#[test]
fn a_body_may_take_thirty_two_kibibytes() {
    let (_game, server) = served();
    let send = |bytes: usize| server.browser().request("POST", "/login", &vec![b'x'; bytes]).unwrap();
    send(32 * 1024).has_status(303);
    send(32 * 1024 + 1).has_status(413).refused("32 KiB");
    // A browser reads nothing until it has sent everything, so the refusal has to wait for it.
    send(20_000_000).has_status(413).refused("32 KiB");
    answer_to(&server, &format!("{POST}content-length: 1000000000\r\n\r\n")).has_status(413);
    let endless =
        format!("{POST}transfer-encoding: chunked\r\n\r\n{}", format!("400\r\n{}\r\n", "x".repeat(1024)).repeat(33));
    answer_to(&server, &endless).has_status(413);
}

#[test]
fn a_head_may_take_sixteen_kibibytes() {
    let (_game, server) = served();
    server.browser().with("x-padding", &"x".repeat(15_000)).open("/").accepted();
    for bytes in [17_000, 1_000_000] {
        server.browser().with("x-padding", &"x".repeat(bytes)).open("/").has_status(431);
    }
}

#[test]
fn nonsense_is_refused_and_the_server_goes_on() {
    let (_game, server) = served();
    answer_to(&server, "\u{16}\u{3}\u{1} hello\r\n\r\n").has_status(400);
    let mut browser = server.member("mina");
    let run = browser.play("play\nlocked-in").path().to_owned();
    let huge = ["/run/-1", "/run/9223372036854775807/65535", "/members/4294967295", "/profile/statement/4294967295"];
    for address in huge.into_iter().chain(["/hall/%FF%00", "/assets/%FF", "/assets/../game.db", "/?told=%FF", &run]) {
        assert!(browser.open(address).status < 500, "{address}");
        for body in
            [&b""[..], b"\xff\xfe=%", b"choice=", b"choice=%00&turn=-1", b"choice=cat&turn=18446744073709551615"]
        {
            assert!(browser.request("POST", address, body).unwrap().status < 500, "{address} {body:?}");
        }
    }
    browser.cookies.insert("other".to_owned(), "쿠키".to_owned());
    browser.open("/profile").accepted();
}

#[test]
fn slow_clients_are_sent_away_and_hold_nobody_up() {
    let (_game, server) = served();
    let beginnings = [String::new(), POST.to_owned(), format!("{POST}content-length: 100\r\n\r\nid=")];
    let slow: Vec<_> = (beginnings.iter().cycle().take(90))
        .map(|beginning| {
            let mut stream = connect(server.port()).unwrap();
            stream.write_all(beginning.as_bytes()).unwrap();
            (stream, beginning.ends_with("id="))
        })
        .collect();
    server.member("mina").play("play\nlocked-in");
    for (mut stream, has_sent_head) in slow {
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        if has_sent_head {
            Page::parse("/", &answer).unwrap().has_status(408).refused("too long");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_connection_too_many_is_told_so_until_another_leaves() {
    let game = crate::support::Game::new();
    // 64 files are kept for other uses.
    let server = Server::start_under(&game, "ulimit -n 84");
    let held: Vec<_> = (0..20).map(|_| connect(server.port()).unwrap()).collect();
    for _ in 0..100 {
        assert!(
            server.browser().open("/").has_status(503).shows("Too many connections").header("retry-after").is_some()
        );
    }
    drop(held);
    assert!((0..10_000).any(|_| server.browser().open("/").status == 200));
}

#[cfg(unix)]
#[test]
fn a_client_that_never_reads_loses_its_place() {
    let game = crate::support::Game::new();
    let server = Server::start_under(&game, "ulimit -n 65");
    let mut deaf = connect(server.port()).unwrap();
    // Far more answers than the sockets between them can hold.
    deaf.write_all("GET /assets/game.css HTTP/1.1\r\nhost: localhost\r\n\r\n".repeat(1_000).as_bytes()).unwrap();
    server.browser().open("/").has_status(503);
    assert!((0..600).any(|_| {
        thread::sleep(std::time::Duration::from_millis(200));
        server.browser().open("/").status == 200
    }));
}

/// A hash takes 19 MiB, so the peak of memory tells how many ran at once.
#[cfg(target_os = "linux")]
#[test]
fn logins_without_a_password_field_also_wait_their_turn_to_hash() {
    let (_game, server) = served();
    all_together(&server, 24, |browser, id| {
        browser.request("POST", "/login", format!("id={id}").as_bytes()).unwrap().has_status(303);
    });
    assert!(peak_mebibytes(&server) < 128, "{} MiB", peak_mebibytes(&server));
}

#[cfg(target_os = "linux")]
fn peak_mebibytes(server: &Server) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.child.id())).unwrap();
    status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse::<u64>().unwrap() / 1024
}

/// Everyone from 127.0.0.1, many at a time.
fn all_together(server: &Server, pupils: usize, act: impl Fn(&mut Browser, String) + Sync) -> Vec<Browser> {
    const AT_ONCE: usize = 40;
    let fresh = server.browser();
    let each = |number: usize| {
        let mut browser = fresh.clone();
        act(&mut browser, format!("pupil{number}"));
        browser
    };
    thread::scope(|scope| {
        let each = &each;
        let rows: Vec<_> = (0..AT_ONCE.min(pupils))
            .map(|first| scope.spawn(move || (first..pupils).step_by(AT_ONCE).map(each).collect::<Vec<_>>()))
            .collect();
        rows.into_iter().flat_map(|row| row.join().unwrap()).collect()
    })
}

fn teach(pupils: usize) {
    let (game, server) = served();
    all_together(&server, pupils, |pupil, id| {
        pupil.sign_up(&id).accepted();
        pupil.play("play\nlocked-in\ndoors\ngolden");
    });
    assert_eq!(game.number("SELECT count(*) FROM members WHERE money = 50000"), pupils as i64);
    let guests = all_together(&server, pupils, |guest, _| {
        guest.open("/arcade");
        guest.choose("race");
    });
    for mut guest in guests {
        guest.fill(&[("names", "zoom,dash"), ("rounds", "1")]).accepted();
    }
    #[cfg(target_os = "linux")]
    println!("{pupils} members and as many guests: {} MiB at the peak", peak_mebibytes(&server));
}

#[test]
fn a_class_behind_one_address_trips_no_limit() {
    teach(30);
}

#[test]
#[ignore = "hashes 1,000 passwords"]
fn a_thousand_pupils_behind_one_address_trip_no_limit() {
    teach(1_000);
}

#[test]
#[ignore = "hashes 3,000 passwords"]
fn one_address_may_make_three_thousand_accounts_in_an_hour() {
    let (game, server) = served();
    all_together(&server, 3_020, |pupil, id| {
        pupil.sign_up(&id);
    });
    assert_eq!(game.number("SELECT count(*) FROM members"), 3_000);
    server.browser().with("x-forwarded-for", "192.0.2.1").sign_up("late").has_status(429).refused("Too many accounts");
}
