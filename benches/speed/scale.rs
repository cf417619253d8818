//! The same actions among 100,000 and a million members as among a thousand.

use std::path::PathBuf;
use std::time::Duration;

use crate::databases::{self, MILLION, ROOMS, THOUSAND};
use crate::game::{MAIN_MENU, Player, SUBMENU};
use crate::moves::{WALKERS, Walk};
use crate::report::{Figure, Report, medians};

const SIZES: [usize; 3] = [THOUSAND, 100_000, MILLION];
const ROUNDS: usize = 200;
const BUYERS: usize = 20;
const WARES: [&str; 6] = ["rich", "beggar", "high-roller", "locksmith", "legend", "tycoon"];
/// Pages that even the smallest database has.
const PAGES: usize = 40;

/// One of something for each size.
type Each<T> = [T; SIZES.len()];

pub(crate) fn run(report: &mut Report) {
    let databases = SIZES.map(databases::with_members);
    let mut rows = vec![
        ("move".to_owned(), moves(&databases)),
        ("purchase".to_owned(), purchases(&databases)),
        ("profile and statement".to_owned(), profile(&databases)),
        ("a page of members".to_owned(), member_pages(&databases)),
    ];
    rows.extend(tops(&databases));
    for (column, size) in SIZES.iter().enumerate().skip(1) {
        report.heading(&format!("With {size} members, against the same with {THOUSAND}"));
        for (what, times) in &rows {
            report.row(what, [times[column], times[0]].map(Figure::Time), 1.5);
        }
    }
}

fn moves(databases: &Each<PathBuf>) -> Each<Duration> {
    let mut samples = Vec::new();
    for (number, room) in (1..=WALKERS).flat_map(|number| ROOMS.map(|room| (number, room))) {
        let mut walks = databases.each_ref().map(|database| Walk::start(database, number, room));
        while let [Some(small), Some(middle), Some(large)] = walks.each_mut().map(Walk::step) {
            samples.push([small, middle, large]);
        }
    }
    medians(samples)
}

fn purchases(databases: &Each<PathBuf>) -> Each<Duration> {
    medians((1..=BUYERS).flat_map(|number| {
        let mut players = members(databases, number);
        ask(&mut players, "shop\n", SUBMENU);
        WARES.map(|ware| {
            ask(&mut players, &format!("{ware}\n"), "[no]\n");
            ask(&mut players, "yes\n", SUBMENU)
        })
    }))
}

fn profile(databases: &Each<PathBuf>) -> Each<Duration> {
    // Someone who has not played above, and so has the same ten ledger rows everywhere.
    let mut players = members(databases, BUYERS + 1);
    medians((0..ROUNDS).map(|_| {
        players.each_mut().map(|player| {
            let time = player.ask("profile\n", SUBMENU) + player.ask("statement\n", SUBMENU);
            player.ask("back\n", MAIN_MENU);
            time
        })
    }))
}

fn member_pages(databases: &Each<PathBuf>) -> Each<Duration> {
    medians((0..ROUNDS / PAGES).flat_map(|_| {
        let mut players = guests(databases);
        ask(&mut players, "members\n", SUBMENU);
        [(); PAGES].map(|()| ask(&mut players, "next\n", SUBMENU))
    }))
}

/// As a guest, who has no place of their own to look up.
fn tops(databases: &Each<PathBuf>) -> Vec<(String, Each<Duration>)> {
    let mut players = guests(databases);
    let honorary = medians((0..ROUNDS).map(|_| {
        let times = ask(&mut players, "hall\n", SUBMENU);
        ask(&mut players, "back\n", MAIN_MENU);
        times
    }));
    ask(&mut players, "hall\n", SUBMENU);
    let boards = ROOMS.into_iter().chain(["daily", "race", "cards", "bowling", "money"]).map(|board| {
        let answer = format!("{board}\n");
        for player in &mut players {
            assert!(player.reply(&answer, SUBMENU).unwrap().contains("p0"), "nobody is on the board {board}");
        }
        (format!("top of {board}"), medians((0..ROUNDS).map(|_| ask(&mut players, &answer, SUBMENU))))
    });
    [("top of the honorary members".to_owned(), honorary)].into_iter().chain(boards).collect()
}

fn guests(databases: &Each<PathBuf>) -> Each<Player> {
    databases.each_ref().map(|database| Player::guest(database))
}

fn members(databases: &Each<PathBuf>, number: usize) -> Each<Player> {
    databases.each_ref().map(|database| Player::member(database, number))
}

fn ask(players: &mut Each<Player>, keys: &str, awaited: &str) -> Each<Duration> {
    players.each_mut().map(|player| player.ask(keys, awaited))
}
