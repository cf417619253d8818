//! One saved move, from the answer to the next question, against a bare durable transaction.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

use crate::databases::{self, MILLION, ROOMS};
use crate::game::{self, Player, SUBMENU};
use crate::report::{Figure, Report, medians, timed};
use crate::terminal;

pub(crate) const WALKERS: usize = 4;
const KEY_PRESSES: usize = 500;

pub(crate) fn run(report: &mut Report) {
    report.heading("One saved move, against a bare durable transaction");
    let database = databases::with_members(MILLION);
    let bare = bare_database();

    let mut samples = Vec::new();
    for number in 1..=WALKERS {
        for room in ROOMS {
            let mut walk = Walk::start(&database, number, room);
            while let Some(time) = walk.step() {
                samples.push([time, commit(&bare)]);
            }
        }
    }
    let walked = databases::saved_moves(&database);
    assert_eq!(walked, samples.len(), "a timed answer was not a saved move");
    report.row("line mode, through all five rooms", medians(samples).map(Figure::Time), 2.0);

    let mut player = terminal::in_a_room(&database, WALKERS + 1);
    let times = medians((0..KEY_PRESSES).map(|_| [player.ask("\r", terminal::STAGE_END), commit(&bare)]));
    assert_eq!(databases::saved_moves(&database) - walked, KEY_PRESSES);
    report.row("full screen, redrawn", times.map(Figure::Time), 2.0);
}

/// A member on the shortest way out of a room.
pub(crate) struct Walk {
    player: Player,
    answers: std::vec::IntoIter<String>,
}

impl Walk {
    pub(crate) fn start(database: &Path, number: usize, room: &str) -> Self {
        let mut player = Player::member(database, number);
        player.ask("play\n", SUBMENU);
        player.ask(&format!("{room}\n"), game::ROOM_MENU);
        let way = game::output(game::command(database).args(["admin", "walkthrough", &databases::login(number)]));
        let mut answers: Vec<String> = way.lines().map(|line| format!("{line}\n")).collect();
        // The last answer also brings the ending, the room list and the lobby.
        answers.pop();
        Self { player, answers: answers.into_iter() }
    }

    /// Line mode prints a reply all at once, as it asks the next question.
    pub(crate) fn step(&mut self) -> Option<Duration> {
        self.answers.next().map(|answer| self.player.ask(&answer, "\n"))
    }
}

/// One small row, on the same disk and with the same durability as the game's.
fn bare_database() -> Connection {
    let path = game::scratch_folder().join("bare.db");
    let _ = fs::remove_file(&path);
    let connection = Connection::open(path).unwrap();
    let setup = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
                 CREATE TABLE counter (turn INTEGER); INSERT INTO counter VALUES (0);";
    connection.execute_batch(setup).unwrap();
    connection
}

fn commit(connection: &Connection) -> Duration {
    timed(|| {
        for sql in ["BEGIN IMMEDIATE", "UPDATE counter SET turn = turn + 1", "COMMIT"] {
            connection.prepare_cached(sql).unwrap().execute([]).unwrap();
        }
    })
}
