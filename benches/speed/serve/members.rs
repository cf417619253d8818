//! Members playing alone: flat out, beside terminals, and during a rush of logins.

use std::ops::{Range, RangeInclusive};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::browser::Browser;
use super::server::{self, Server};
use super::{Tally, on_one_thread, schedule, together};
use crate::databases::{self, MILLION, PASSWORD};
use crate::load::{self, BEARABLE, LOOKS};
use crate::report::{Figure, Report, percentile};

const IN_BROWSERS: RangeInclusive<usize> = 1..=200;
const IN_TERMINALS: RangeInclusive<usize> = 201..=250;
const LOGGING_IN: RangeInclusive<usize> = 201..=500;
const LENGTH: Duration = Duration::from_secs(10);
const WAY_TO_THE_LOCK: [&str; 8] = ["doors", "grey", "table", "tin", "hatch", "bag", "return", "keypad"];
/// All wrong, since the code never starts with a nought.
const GUESSES_IN_A_CROWD: Range<usize> = 0..15;
const GUESSES_ALONE: Range<usize> = 15..515;
/// Two hashes of 19 MiB at a time, 100 KiB for each browser, and the program.
const MOST_MEMORY_IN_A_RUSH: u64 = 100 << 10;

pub(crate) fn flat_out(report: &mut Report) {
    let ceiling = load::ceiling(report);
    report.heading("Members in browsers, each move with its page, among a million members");
    let database = databases::with_members(MILLION);
    let mut terminals: Vec<_> = IN_TERMINALS.map(|number| load::enter(&database, number)).collect();
    let sprint = load::sprint(&mut terminals);
    let (server, mut answered) = (Server::start(&database), databases::saved_moves(&database));
    on_one_thread(async {
        let browsers = enter(&server).await;
        let before = [server.processor_time(), server::processor_time(std::process::id())];
        let (browsers, mut alone, rate) = race(browsers).await;
        let moves = alone.waits.len() as u32;
        let costs = [server.processor_time() - before[0], server::processor_time(std::process::id()) - before[1]];
        report.row_at_least("flat out, against 500 terminals' ceiling", [rate, ceiling].map(Figure::Rate), 2.0);
        println!("    That is {:.2} times the {} of a few terminals flat out.", rate / sprint, Figure::Rate(sprint));
        let [by_server, by_browsers] = costs.map(|time| Figure::Time(time / moves));
        let p99 = Figure::Time(alone.wait(99));
        println!(
            "    p99 {p99}. A move takes {by_server} of processor time in the server, {by_browsers} in the browsers."
        );

        let at_terminals = thread::spawn(move || load::play(&mut terminals, 1, LENGTH.as_secs() as u32));
        let (browsers, beside, rate) = race(browsers).await;
        let load::Tally { mut waits, errors } = at_terminals.join().unwrap();
        let [p50, p99, slowest] = [50, 99, 100].map(|percent| Figure::Time(percentile(&mut waits, percent)));
        report.limit("p99 of 50 terminals' moves meanwhile", p99, Figure::Time(BEARABLE));
        println!(
            "    Their p50 is {p50}, their slowest takes {slowest}, and the server answers {}.",
            Figure::Rate(rate)
        );

        let (wrong, [cost, lone_cost]) = guess(&server, browsers).await;
        report.limit("processor time for a wrong answer", Figure::Time(cost), Figure::Time(Duration::from_millis(1)));
        println!("    With one player alone it is {}.", Figure::Time(lone_cost));
        let all = Tally::sum([alone, beside, wrong, Tally { waits, errors }]);
        report.no_errors("errors, flat out", all.errors.len());
        all.print_errors();
        answered += all.waits.len() + IN_BROWSERS.count() * WAY_TO_THE_LOCK.len();
    });
    drop(server);
    require_saved(&database, answered);
}

pub(crate) fn rush(report: &mut Report) {
    report.heading("300 logins in 10 s, while 200 members move once a second");
    let database = databases::with_members(MILLION);
    let server = Server::start(&database);
    let answered = on_one_thread(async {
        let (browsers, port) = (enter(&server).await, server.port);
        let start = Instant::now();
        let arrive = move |number| async move {
            let (due, mut tally) = (start + LENGTH.mul_f64(rand::random()), Tally::default());
            tokio::time::sleep_until(due.into()).await;
            tally.note(due, log_in(&mut Browser::new(port), number).await);
            tally
        };
        let play = move |mut browser: Browser| async move {
            let mut tally = Tally::default();
            for (due, look) in schedule(start, Duration::from_secs(1), LENGTH).zip(LOOKS.iter().cycle()) {
                tokio::time::sleep_until(due.into()).await;
                tally.note(due, browser.submit(&format!("choice={look}")).await);
            }
            tally
        };
        let (logins, moves) = tokio::join!(together(LOGGING_IN, arrive), together(browsers, play));
        let (mut logins, mut moves) = (Tally::sum(logins), Tally::sum(moves));
        report.no_errors("errors in the rush", logins.errors.len() + moves.errors.len());
        [&logins, &moves].into_iter().for_each(Tally::print_errors);
        let most = Figure::Time(Duration::from_millis(250));
        report.limit("p99 of the others' moves", Figure::Time(moves.wait(99)), most);
        report.limit("peak memory in the rush", Figure::KiB(server.peak_memory()), Figure::KiB(MOST_MEMORY_IN_A_RUSH));
        let [p50, slowest] = [50, 100].map(|percent| Figure::Time(logins.wait(percent)));
        println!("    A login's p50 is {p50}, and the slowest takes {slowest}.");
        moves.waits.len()
    });
    drop(server);
    require_saved(&database, answered);
}

fn require_saved(database: &Path, answered: usize) {
    databases::require_saved(databases::saved_moves(database), answered);
}

async fn log_in(browser: &mut Browser, number: usize) -> Result<(), String> {
    browser.open("/login").await?;
    browser.submit(&format!("id={}&password={}", databases::login(number), PASSWORD.replace(' ', "+"))).await?;
    if browser.page.contains("data-choice=\"logout\"") { Ok(()) } else { Err(format!("no lobby: {}", browser.page)) }
}

async fn enter(server: &Server) -> Vec<Browser> {
    together(IN_BROWSERS, |number| {
        let mut browser = server.browser();
        async move {
            log_in(&mut browser, number).await.unwrap();
            browser.open("/rooms").await.unwrap();
            browser.submit("choice=locked-in").await.unwrap();
            browser
        }
    })
    .await
}

/// Each moves again as soon as it has its page. Also gives the moves a second.
async fn race(browsers: Vec<Browser>) -> (Vec<Browser>, Tally, f64) {
    let start = Instant::now();
    let run = move |mut browser: Browser| async move {
        let (mut tally, moves) = (Tally::default(), LOOKS.map(|look| format!("choice={look}")));
        for fields in moves.iter().cycle().take_while(|_| start.elapsed() < LENGTH) {
            if !tally.note(Instant::now(), browser.submit(fields).await) {
                break;
            }
        }
        (browser, tally)
    };
    let (browsers, tallies): (Vec<_>, Vec<_>) = together(browsers, run).await.into_iter().unzip();
    let tally = Tally::sum(tallies);
    let rate = tally.waits.len() as f64 / start.elapsed().as_secs_f64();
    (browsers, tally, rate)
}

/// Gives the server's processor time for one wrong answer at the first room's lock, which also costs money: while all
/// guess at once, and then while one does, whose every answer has a commit to itself.
async fn guess(server: &Server, browsers: Vec<Browser>) -> (Tally, [Duration; 2]) {
    let browsers = together(browsers, |mut browser| async move {
        for choice in WAY_TO_THE_LOCK {
            browser.submit(&format!("choice={choice}")).await.unwrap();
        }
        browser
    })
    .await;
    let round = async |browsers: Vec<Browser>, guesses: Range<usize>| {
        let before = server.processor_time();
        let guessed = together(browsers, |browser| guess_each(browser, guesses.clone())).await;
        let (browsers, tallies): (Vec<_>, Vec<_>) = guessed.into_iter().unzip();
        let tally = Tally::sum(tallies);
        (browsers, (server.processor_time() - before) / tally.waits.len() as u32, tally)
    };
    let (mut browsers, in_crowd, first) = round(browsers, GUESSES_IN_A_CROWD).await;
    browsers.truncate(1);
    let (_, alone, second) = round(browsers, GUESSES_ALONE).await;
    (Tally::sum([first, second]), [in_crowd, alone])
}

async fn guess_each(mut browser: Browser, guesses: Range<usize>) -> (Browser, Tally) {
    let mut tally = Tally::default();
    for guess in guesses {
        tally.note(Instant::now(), browser.submit(&format!("answer={guess:04}")).await);
    }
    (browser, tally)
}
