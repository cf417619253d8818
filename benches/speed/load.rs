//! 500 players at once, each a process of its own, moving faster until the machine gives out.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::databases::{self, ACTORS, MILLION};
use crate::game::{self, Player, ROOM_MENU, SUBMENU};
use crate::report::{Figure, Report, percentile};

/// Moves a second for each player, and for how many seconds.
const STEPS: [(u32, u32); 9] = [(1, 20), (2, 5), (3, 5), (4, 5), (5, 5), (6, 5), (8, 5), (12, 5), (16, 5)];
/// The machine has given out when one move in a hundred waits longer than this.
pub(crate) const BEARABLE: Duration = Duration::from_secs(1);
/// Things in the first room that can be opened again and again.
pub(crate) const LOOKS: [&str; 2] = ["wristband", "cat"];
/// How many processes move flat out in a sprint.
const CROWDS: [usize; 4] = [1, 2, 8, 50];
const TIME_FOR_A_CROWD: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) waits: Vec<Duration>,
    pub(crate) errors: Vec<String>,
}

pub(crate) fn run(report: &mut Report) {
    println!("\n{ACTORS} players in a room, among a million members");
    let database = databases::with_members(MILLION);
    let mut players: Vec<Player> = (1..=ACTORS).map(|number| enter(&database, number)).collect();
    println!("  moves/s asked  answered         p50         p99     slowest  errors  stolen");
    let mut answered = 0;
    for (pace, seconds) in STEPS {
        let (started, before) = (Instant::now(), processor_ticks());
        let Tally { mut waits, errors } = play(&mut players, pace, seconds);
        let rate = waits.len() as f64 / started.elapsed().as_secs_f64();
        report.terminal_ceiling = report.terminal_ceiling.max(rate);
        let after = processor_ticks();
        let stolen = 100 * (after.0 - before.0) / (after.1 - before.1);
        let [p50, p99, slowest] = [50, 99, 100].map(|percent| percentile(&mut waits, percent));
        answered += waits.len();
        let has_given_out = p99 > BEARABLE || !errors.is_empty();
        let verdict = match (pace, has_given_out) {
            (1, _) => report.verdict("500 players, a move a second", !has_given_out),
            (_, true) => "gives out",
            (_, false) => "",
        };
        let [p50, p99, slowest] = [p50, p99, slowest].map(Figure::Time);
        let asked = pace as usize * ACTORS;
        println!("  {asked:>13}{rate:>10.0}{p50:>12}{p99:>12}{slowest:>12}{:>8}{stolen:>7}%  {verdict}", errors.len());
        errors.iter().take(3).for_each(|error| println!("  {error}"));
        if has_given_out {
            break;
        }
    }
    let shares: u64 = players.iter().filter_map(|player| game::memory(&player.child, "smaps_rollup", "Pss")).sum();
    println!("  Together they take {}, counting shared pages once.", Figure::KiB(shares));
    // Killed, so that nothing can be saved on the way out.
    drop(players);
    databases::require_saved(databases::saved_moves(&database), answered);
}

pub(crate) fn enter(database: &Path, number: usize) -> Player {
    let mut player = Player::member(database, number);
    player.ask("play\n", SUBMENU);
    player.ask("locked-in\n", ROOM_MENU);
    player
}

/// Where the crowd of terminals gave out, in this run.
pub(crate) fn ceiling(report: &mut Report) -> f64 {
    if report.terminal_ceiling == 0.0 {
        run(report);
    }
    report.terminal_ceiling
}

/// The most moves a second of a few processes that never pause, and so seldom wait for each other.
pub(crate) fn sprint(players: &mut [Player]) -> f64 {
    let rate = |count: usize| {
        let start = Instant::now();
        let race = move |player: &mut Player| {
            let looks = LOOKS.iter().cycle().take_while(|_| start.elapsed() < TIME_FOR_A_CROWD);
            looks.fold(0, |moves, look| {
                player.ask(&format!("{look}\n"), ROOM_MENU);
                moves + 1
            })
        };
        let moves: u32 = thread::scope(|scope| {
            let threads: Vec<_> = players[..count].iter_mut().map(|player| scope.spawn(move || race(player))).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).sum()
        });
        f64::from(moves) / start.elapsed().as_secs_f64()
    };
    CROWDS.map(rate).into_iter().fold(0.0, f64::max)
}

/// The time that a virtual machine's host has taken away, and all time. The others wait while the
/// lock's holder is not running, so the share says how far a result can be trusted.
fn processor_ticks() -> (u64, u64) {
    let stat = fs::read_to_string("/proc/stat").unwrap();
    let ticks: Vec<u64> = stat.split_whitespace().skip(1).take(8).map(|count| count.parse().unwrap()).collect();
    (ticks[7], ticks.iter().sum())
}

/// A wait runs from when the move was due, so a player who has fallen behind still counts.
pub(crate) fn play(players: &mut [Player], pace: u32, seconds: u32) -> Tally {
    let gap = Duration::from_secs(1) / pace;
    // Time for all the threads to start.
    let start = Instant::now() + Duration::from_millis(100);
    let one = move |player: &mut Player| {
        let mut tally = Tally::default();
        for turn in 0..pace * seconds {
            // At a random moment in each gap: evenly spaced players would never meet at the lock.
            let due = start + gap * turn + gap.mul_f64(rand::random());
            thread::sleep(due.saturating_duration_since(Instant::now()));
            match player.reply(&format!("{}\n", LOOKS[turn as usize % 2]), ROOM_MENU) {
                Ok(reply) if !reply.contains("[ERROR]") => tally.waits.push(due.elapsed()),
                Ok(error) | Err(error) => {
                    tally.errors.push(error);
                    break;
                }
            }
        }
        tally
    };
    thread::scope(|scope| {
        let threads: Vec<_> = players.iter_mut().map(|player| scope.spawn(move || one(player))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).fold(Tally::default(), |mut all, tally| {
            all.waits.extend(tally.waits);
            all.errors.extend(tally.errors);
            all
        })
    })
}
