//! 2,000 players in teams of four, each with a live page, and a host who follows 100 of the teams.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs};

use super::browser::Browser;
use super::server::{self, Server};
use super::{Tally, on_one_thread, schedule, together};
use crate::databases::{self, MILLION};
use crate::game;
use crate::load::BEARABLE;
use crate::report::{Figure, Report, percentile};

const PLAYERS: usize = 2_000;
const TEAM_SIZE: usize = 4;
/// The first teams have an event of their own, with the host.
const HOSTED_PLAYERS: usize = 100 * TEAM_SIZE;
const THINGS: usize = 10;
const USUAL_GAP: Duration = Duration::from_secs(2);
const USUAL_LENGTH: Duration = Duration::from_secs(20);
/// Between one player's moves, in milliseconds, as the load is raised.
const SHORTER_GAPS: [u64; 7] = [1_600, 1_333, 1_000, 800, 667, 500, 250];
const STEP_LENGTH: Duration = Duration::from_secs(8);
/// For the last moves to reach every page.
const TIME_TO_SETTLE: Duration = Duration::from_secs(1);
const TIME_TO_CATCH_UP: Duration = Duration::from_secs(4);
/// As in `live.js`.
const HOST_PAUSE: Duration = Duration::from_millis(400);
const SOAK_SECONDS: u64 = 600;
const SOAK_ROUNDS: usize = 10;
const RECONNECTIONS: usize = 30;
const MEMORY_EACH: Figure = Figure::KiB(100);
/// The allocator's own ebb and flow.
const MOST_GROWTH: f64 = 1.05;

/// Of a team's four, the first finds a new thing with each move until none is left. The second looks at those again,
/// and the other two guess at the lock.
struct Player {
    number: usize,
    browser: Browser,
    moves: usize,
    /// When each find of this round was due, and a revision that holds it.
    finds: Vec<(Instant, u64)>,
}

struct Crowd {
    database: PathBuf,
    server: Server,
    players: Vec<Player>,
    host: Browser,
}

struct Round {
    tally: Tally,
    moves_a_second: f64,
    /// How busy the server and the browsers kept a core, in percent.
    shares: [u32; 2],
    /// In KiB, in the thick of it.
    memory: u64,
}

pub(crate) fn run(report: &mut Report) {
    report.heading("2,000 players in teams of 4, each with a live page and a move every 2 s");
    on_one_thread(async {
        let mut crowd = Crowd::gather().await;
        let mut usual = crowd.play(USUAL_GAP, USUAL_LENGTH).await;
        let time = |millis| Figure::Time(Duration::from_millis(millis));
        report.no_errors("errors among 2,000 players", usual.tally.errors.len());
        report.limit("p99 of a team's moves", Figure::Time(usual.tally.wait(99)), time(50));
        report.limit("p95 for a find to reach a teammate", Figure::Time(percentile(&mut crowd.reach(), 95)), time(250));
        report.limit("p95 for a find to reach the board", Figure::Time(percentile(&mut crowd.lag(), 95)), time(1_000));
        report.limit("memory for each player", Figure::KiB(usual.memory / PLAYERS as u64), MEMORY_EACH);
        println!("  moves/s asked  answered         p50         p99     slowest  errors  server  browsers      memory");
        let mut gaps = SHORTER_GAPS.map(Duration::from_millis).into_iter();
        let mut has_given_out = usual.print(USUAL_GAP);
        while let Some(gap) = gaps.next().filter(|_| !has_given_out) {
            has_given_out = crowd.play(gap, STEP_LENGTH).await.print(gap);
        }
        crowd.require_saved();
    });
}

pub(crate) fn soak(report: &mut Report) {
    let seconds = env::var("SOAK_SECONDS").map_or(SOAK_SECONDS, |text| text.parse().expect("SOAK_SECONDS"));
    report.heading(&format!("The same 2,000 players for {seconds} s"));
    on_one_thread(async {
        let (mut crowd, mut rounds) = (Crowd::gather().await, Vec::new());
        // Until every find is made, the pages themselves grow.
        let mut errors = crowd.play(USUAL_GAP, USUAL_LENGTH).await.tally.errors.len();
        let length = (Duration::from_secs(seconds) / SOAK_ROUNDS as u32).max(USUAL_GAP);
        for _ in 0..SOAK_ROUNDS {
            rounds.push(crowd.play(USUAL_GAP, length).await.noted());
        }
        report.row("memory at the end, against the start", growth(&rounds), MOST_GROWTH);
        println!("  Then all of them hang up and connect again, {RECONNECTIONS} times:");
        for _ in 0..RECONNECTIONS {
            crowd.players.iter_mut().for_each(|player| player.browser.hang_up());
            rounds.push(crowd.play(USUAL_GAP, USUAL_GAP).await.noted());
        }
        // A new connection's buffers are mostly untouched, but later ones get used memory. That ends, unlike a leak.
        let settled = &rounds[rounds.len() - RECONNECTIONS / 2..];
        report.row("memory over the second half of those", growth(settled), MOST_GROWTH);
        let most = rounds.iter().map(|round| round.memory).max().unwrap();
        report.limit("the most memory for each player", Figure::KiB(most / PLAYERS as u64), MEMORY_EACH);
        errors += rounds.iter().map(|round| round.tally.errors.len()).sum::<usize>();
        report.no_errors("errors in the soak", errors);
        crowd.require_saved();
    });
}

/// The median memory of the last three rounds, and of the first three.
fn growth(rounds: &[Round]) -> [Figure; 2] {
    let mut sizes: Vec<u64> = rounds.iter().map(|round| round.memory).collect();
    [sizes.len() - 3, 0].map(|first| Figure::KiB(percentile(&mut sizes[first..][..3], 50)))
}

impl Crowd {
    async fn gather() -> Self {
        let database = databases::with_members(MILLION);
        add_room(&database);
        let (codes, server) = ([(); 2].map(|()| start_event(&database)), Server::start(&database));
        let players = together(0..PLAYERS, |number| {
            let code = codes[usize::from(number >= HOSTED_PLAYERS)].clone();
            Player::join(server.browser(), number, code)
        });
        let (players, mut host) = (players.await, server.browser());
        host.open(&server.desk_key).await.unwrap();
        host.open(&format!("/desk/events/{}", codes[0])).await.unwrap();
        // Every page is out of date by now, and they would all fetch themselves in the first second of a round.
        let settled = Instant::now() + TIME_TO_CATCH_UP;
        let players = together(players, |mut player: Player| async move {
            player.browser.follow(settled, Duration::ZERO).await.unwrap();
            player
        });
        Self { database, server, players: players.await, host }
    }

    async fn play(&mut self, gap: Duration, length: Duration) -> Round {
        // Time for the streams to open.
        let start = Instant::now() + TIME_TO_SETTLE;
        let players = together(self.players.drain(..), |player| player.play(start, gap, length));
        let gauges = async {
            let times = || [self.server.processor_time(), server::processor_time(std::process::id())];
            tokio::time::sleep_until(start.into()).await;
            let before = times();
            tokio::time::sleep_until((start + length).into()).await;
            let (after, spent) = (times(), start.elapsed());
            let shares = [0, 1].map(|side| (100.0 * (after[side] - before[side]).div_duration_f64(spent)) as u32);
            (shares, self.server.memory())
        };
        self.host.sightings.drain(..self.host.sightings.len() - 1);
        let host = self.host.follow(start + length + TIME_TO_SETTLE, HOST_PAUSE);
        let (played, (shares, memory), followed) = tokio::join!(players, gauges, host);
        let ended = played.iter().map(|(.., ended)| *ended).max().unwrap().max(start + length);
        let mut tally = Tally::sum(played.into_iter().map(|(player, tally, _)| {
            self.players.push(player);
            tally
        }));
        tally.errors.extend(followed.err());
        Round { moves_a_second: tally.waits.len() as f64 / (ended - start).as_secs_f64(), tally, shares, memory }
    }

    /// From each find of the last round to each teammate's page.
    fn reach(&self) -> Vec<Duration> {
        let mut times = Vec::new();
        for team in self.players.chunks(TEAM_SIZE) {
            for (due, revision) in &team[0].finds {
                times.extend(team[1..].iter().map(|mate| time_to_see(&mate.browser, *due, *revision)));
            }
        }
        times
    }

    /// From each find of the last round to the host's page.
    fn lag(&self) -> Vec<Duration> {
        let finds = self.players[..HOSTED_PLAYERS].iter().flat_map(|player| &player.finds);
        finds.map(|(due, revision)| time_to_see(&self.host, *due, *revision)).collect()
    }

    fn require_saved(self) {
        drop(self.server);
        let answered = self.players.iter().map(|player| player.moves).sum();
        databases::require_saved(databases::saved_team_moves(&self.database), answered);
    }
}

fn time_to_see(browser: &Browser, due: Instant, revision: u64) -> Duration {
    let sighting = browser.sightings.iter().find(|(_, seen)| *seen >= revision);
    sighting.map_or(Duration::MAX, |(moment, _)| moment.saturating_duration_since(due))
}

impl Round {
    fn noted(mut self) -> Self {
        println!("    {}, p99 {}", Figure::KiB(self.memory), Figure::Time(self.tally.wait(99)));
        self.tally.print_errors();
        self
    }

    /// Returns whether the machine has given out.
    fn print(&mut self, gap: Duration) -> bool {
        let (asked, rate, errors) = (PLAYERS as f64 / gap.as_secs_f64(), self.moves_a_second, self.tally.errors.len());
        let has_given_out = self.tally.wait(99) > BEARABLE || errors > 0;
        let [p50, p99, slowest] = [50, 99, 100].map(|percent| Figure::Time(self.tally.wait(percent)));
        let ([server, browsers], memory) = (self.shares, Figure::KiB(self.memory));
        let verdict = if has_given_out { "  gives out" } else { "" };
        println!(
            "  {asked:>13.0}{rate:>10.0}{p50:>12}{p99:>12}{slowest:>12}{errors:>8}{server:>7}%{browsers:>9}%{memory:>12}{verdict}"
        );
        self.tally.print_errors();
        has_given_out
    }
}

impl Player {
    async fn join(mut browser: Browser, number: usize, code: String) -> Self {
        browser.open("/join").await.unwrap();
        browser.submit(&format!("code={code}&name=Player+{number}&team=Team+{}", number / TEAM_SIZE)).await.unwrap();
        browser.submit(if number % TEAM_SIZE < 2 { "choice=notice" } else { "choice=safe" }).await.unwrap();
        Self { number, browser, moves: 1, finds: Vec::new() }
    }

    /// Also gives the time of its last answer.
    async fn play(mut self, start: Instant, gap: Duration, length: Duration) -> (Self, Tally, Instant) {
        let mut tally = Tally::default();
        self.finds.clear();
        self.browser.sightings.drain(..self.browser.sightings.len() - 1);
        for due in schedule(start, gap, length) {
            tally.errors.extend(self.browser.follow(due, Duration::ZERO).await.err());
            let (fields, is_find) = match self.number % TEAM_SIZE {
                0 => (format!("choice=exhibit-{}", self.moves % THINGS), self.moves <= THINGS),
                1 => ("choice=notice".to_owned(), false),
                _ => (format!("answer={}", 1_000 + (self.moves * TEAM_SIZE + self.number) % 1_000), false),
            };
            if !tally.note(due, self.browser.submit(&fields).await) {
                break;
            }
            self.moves += 1;
            if is_find {
                self.finds.push((due, self.browser.revision()));
            }
        }
        let ended = Instant::now();
        tally.errors.extend(self.browser.follow(start + length + TIME_TO_SETTLE, Duration::ZERO).await.err());
        (self, tally, ended)
    }
}

/// No built-in room has a stage with a find for each move of a round.
fn add_room(database: &Path) {
    let exhibit = |number: usize| {
        format!(
            "[[stage.thing]]\nid = \"exhibit-{number}\"\nname = \"Exhibit {number}\"\ntext = \"Case {number} holds a \
             teaspoon from the year {}, lent by somebody who would now like it back. The label has been corrected twice.\"\n",
            1_700 + 17 * number
        )
    };
    let file = game::scratch_folder().join("museum.toml");
    fs::write(&file, include_str!("museum.toml").to_owned() + &String::from_iter((0..THINGS).map(exhibit))).unwrap();
    game::output(game::command(database).args(["room", "add"]).arg(file));
}

fn start_event(database: &Path) -> String {
    let event = |arguments: &[&str]| game::output(game::command(database).arg("event").args(arguments));
    let made = event(&["new", "museum", "--team-size", &TEAM_SIZE.to_string(), "--minutes", "10000", "--json"]);
    let code = serde_json::from_str::<serde_json::Value>(&made).unwrap()["code"].as_str().unwrap().to_owned();
    event(&["start", &code]);
    code
}
