//! On a pseudo-terminal: starting up, beside NetHack, and waiting at a menu, beside an earlier release.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::databases::{self, MILLION, PASSWORD};
use crate::game::{self, Player};
use crate::report::{Figure, Report, medians, timed};

const NETHACK: &str = "/usr/games/nethack-console";
const STARTS: usize = 200;
const WEIGHINGS: usize = 5;
/// In KiB: 6.9 MiB in the lobby, and 7.6 MiB in a room.
const RELEASED_MEMORY: [u64; 2] = [7_066, 7_782];

const DOWN: &str = "\x1b[B";
/// As the line editor draws it, once it has the terminal.
const TEXT_PROMPT: &str = "\x1b[K> ";
// Each menu's last entry.
const FRONT_END: &str = "Join an event";
const LOBBY_END: &str = "Bonus stage";
pub(crate) const STAGE_END: &str = "Give up";

pub(crate) fn start(report: &mut Report) {
    report.heading("Start to the first menu, against nethack-console to its first question");
    if !has_nethack() {
        return;
    }
    let database = databases::with_members(MILLION);
    let round = || {
        let (mut player, time) = launch(&game::command(&database), FRONT_END);
        // Quitting removes the write-ahead log, so every start has to set it up again.
        player.ask("7\r", "saved");
        player.child.wait().unwrap();
        [time, nethack().1]
    };
    report.row("a million members", medians((0..STARTS).map(|_| round())).map(Figure::Time), 1.25);
}

pub(crate) fn memory(report: &mut Report) {
    let baseline = std::env::var_os("ESCAPE_ROOM_BASELINE").map(|binary| weigh_baseline(Path::new(&binary)));
    let source = if baseline.is_some() { "ESCAPE_ROOM_BASELINE" } else { "what release cf76366 took" };
    report.heading(&format!("Resident memory at a menu, against {source}"));
    let ([in_lobby, in_room], database) = (baseline.unwrap_or(RELEASED_MEMORY), databases::with_members(MILLION));
    let mut row = |what: &str, baseline: u64, arrive: &dyn Fn(usize) -> Player| {
        let [size] = medians((1..=WEIGHINGS).map(|number| [weigh(&arrive(number))]));
        report.row(what, [size, baseline].map(Figure::KiB), 1.15);
    };
    row("after a login", in_lobby, &|number| log_in(&database, number, &[PASSWORD]));
    let passwords = ["not this one", PASSWORD];
    row("after a failed login and a good one", in_lobby, &|number| log_in(&database, number, &passwords));
    row("in a room", in_room, &|number| in_a_room(&database, number));
}

fn weigh(player: &Player) -> u64 {
    game::memory(&player.child, "smaps_rollup", "Rss").unwrap()
}

/// In the lobby and in a room. An older program cannot open today's databases, so it makes a small one of its own.
fn weigh_baseline(binary: &Path) -> [u64; 2] {
    let folder = tempfile::tempdir_in(game::scratch_folder()).unwrap();
    let command = || game::command_of(binary, &folder.path().join("game.db"));
    medians((1..=WEIGHINGS).map(|number| {
        let sign_up = format!("signup\n{}\n{PASSWORD}\n{PASSWORD}\n", databases::login(number));
        Player::in_line_mode(command()).ask(&sign_up, "[logout]");
        // In release cf76366, both menus end so.
        let (mut player, _) = launch(&command(), "Quit");
        player.ask(&format!("{DOWN}\r"), TEXT_PROMPT);
        player.ask(&format!("{}\r", databases::login(number)), "Password:");
        player.ask(&format!("{PASSWORD}\r"), "Quit");
        let in_lobby = weigh(&player);
        player.ask("\r", "Back");
        player.ask("\r", "Give up");
        [in_lobby, weigh(&player)]
    }))
}

/// At the first stage's menu, with the cursor on a thing that can be opened again and again.
pub(crate) fn in_a_room(database: &Path, number: usize) -> Player {
    let mut player = log_in(database, number, &[PASSWORD]);
    player.ask("\r", "Back");
    player.ask("1\r", STAGE_END);
    player
}

fn log_in(database: &Path, number: usize, passwords: &[&str]) -> Player {
    let (mut player, _) = launch(&game::command(database), FRONT_END);
    for (attempt, password) in passwords.iter().enumerate() {
        // The menu keeps its cursor.
        player.ask(&format!("{}\r", if attempt == 0 { DOWN } else { "" }), TEXT_PROMPT);
        player.ask(&format!("{}\r", databases::login(number)), "Password:");
        let awaited = if *password == PASSWORD { LOBBY_END } else { FRONT_END };
        let lobby = player.reply(&format!("{password}\r"), awaited).unwrap();
        assert_eq!(lobby.contains("Welcome back"), *password == PASSWORD, "{lobby}");
    }
    player
}

fn has_nethack() -> bool {
    let is_installed = Path::new(NETHACK).exists();
    if !is_installed {
        println!("  Skipped: {NETHACK} is missing. It is in Debian's package nethack-console.");
    }
    is_installed
}

/// Its first question is "Who are you?" for root, and "Shall I pick a character?" for others.
fn nethack() -> (Player, Duration) {
    launch(Command::new(NETHACK).env("HOME", game::scratch_folder()), "? ")
}

fn launch(command: &Command, awaited: &str) -> (Player, Duration) {
    let mut started = None;
    let time = timed(|| drop(started.insert(Player::on_terminal(command)).reply("", awaited).unwrap()));
    (started.unwrap(), time)
}
