//! Kills and crowds. The ignored tests are the same ones at full size.

use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::sync::Barrier;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::support::live::{Live, PATIENCE};
use crate::support::{Game, login, signup};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

/// The first room up to its lock, by way of a one-off gain and the battle.
const DETOUR: &str = "play\nlocked-in\ndoors\ngolden\ngrey\ntable\ncake\n";
const BALLS: usize = 21;

fn start(game: &Game, args: &[&str]) -> Child {
    game.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

/// Every `amount` and `balance` in lines such as "Shop: -10 won. You have 990 won."
pub(crate) fn payments_shown(output: &str) -> Vec<(i64, i64)> {
    let number = |text: &str| text.replace(',', "").parse().unwrap();
    let payment = |line: &str| {
        let (amount, balance) = line.strip_suffix(" won.")?.rsplit_once(": ")?.1.split_once(" won. You have ")?;
        Some((number(amount), number(balance)))
    };
    output.lines().filter_map(payment).collect()
}

/// The same pairs, from the ledger's rows after the first `skip`.
pub(crate) fn payments_saved(game: &Game, id: &str, skip: i64) -> Vec<(i64, i64)> {
    let sql = game.sql();
    let query =
        "SELECT amount, sum(amount) OVER (ORDER BY ledger.id) FROM ledger JOIN members ON members.id = member_id
                 WHERE login = ? ORDER BY ledger.id LIMIT -1 OFFSET ?";
    let mut statement = sql.prepare(query).unwrap();
    statement.query_map((id, skip), |row| Ok((row.get(0)?, row.get(1)?))).unwrap().map(Result::unwrap).collect()
}

/// Judged by the amounts, and so without trusting the keys that are meant to prevent it.
pub(crate) fn assert_nothing_paid_twice(game: &Game) {
    let query = "SELECT count(*) FROM (SELECT 1 FROM ledger WHERE reason IN ('welcome', 'story', 'bounty', 'room-prize', 'shop')
                 GROUP BY member_id, reason, subject, amount HAVING count(*) > 1)";
    assert_eq!(game.number(query), 0);
    let fees = "SELECT count(*) FROM ledger WHERE reason = 'room-fee'";
    assert_eq!(game.number(fees), game.number("SELECT count(*) FROM runs WHERE kind = 'room'"));
}

/// Plays, and kills the game while it is still at work. Returns what it had shown.
fn play_until_killed(game: &Game, answers: &str, dice: &mut ChaCha8Rng) -> String {
    let mut child = start(game, &[]);
    child.stdin.as_mut().unwrap().write_all(answers.as_bytes()).unwrap();
    let (mut output, mut shown) = (child.stdout.take().unwrap(), Vec::new());
    // Counted in output, not in time, so that a kill falls within play on a machine of any speed.
    let mut enough = usize::MAX;
    while shown.len() < enough {
        let mut bytes = [0; 256];
        let count = output.read(&mut bytes).unwrap();
        assert!(count > 0, "the game ended by itself:\n{}", String::from_utf8_lossy(&shown));
        shown.extend(&bytes[..count]);
        if enough == usize::MAX && String::from_utf8_lossy(&shown).contains("[logout]") {
            enough = shown.len() + dice.random_range(0..6_000);
        }
    }
    thread::sleep(Duration::from_micros(dice.random_range(0..3_000)));
    child.kill().unwrap();
    child.wait().unwrap();
    output.read_to_end(&mut shown).unwrap();
    String::from_utf8_lossy(&shown).into_owned()
}

/// More answers than are played before the kill: the rest of a room, then game after game of bowling.
/// Those that no longer fit the question are refused, which is part of the test.
fn next_answers(game: &Game, id: &str, dice: &mut ChaCha8Rng) -> String {
    let way_out = game.run(&["admin", "walkthrough", id], "");
    let room = match way_out.code {
        _ if dice.random_ratio(1, 4) => String::new(),
        Some(0) => format!("play\nlocked-in\n{}", way_out.out),
        _ => format!("{DETOUR}{}leave\n", "throw\n".repeat(20)),
    };
    login(id) + &room + "arcade\n" + &format!("bowling\n{}", "\n".repeat(BALLS)).repeat(10)
}

fn survive_kills(kills: usize) {
    const KILLS_PER_MEMBER: usize = 8;
    let (game, mut dice) = (Game::new(), ChaCha8Rng::seed_from_u64(7));
    let (mut payments, mut moves, mut unshown) = (0, 0, 0);
    for kill in 0..kills {
        let id = format!("player{}", kill / KILLS_PER_MEMBER);
        if kill % KILLS_PER_MEMBER == 0 {
            game.play(signup(&id)).without_errors();
        }
        let answers = next_answers(&game, &id, &mut dice);
        let balls = || game.number("SELECT coalesce(sum(turn), 0) FROM runs WHERE kind = 'arcade'") as usize;
        let (rows_before, balls_before) = (payments_saved(&game, &id, 0).len(), balls());
        let output = play_until_killed(&game, &answers, &mut dice);
        // First, so that it is the product that recovers the log.
        game.output(&["admin", "doctor"]);
        let (shown, saved) = (payments_shown(&output), payments_saved(&game, &id, rows_before as i64));
        assert!(saved.starts_with(&shown), "kill {kill}: shown {shown:?}, saved {saved:?}\n{output}");
        let (balls_shown, balls_saved) = (output.matches(" Aimed ").count(), balls() - balls_before);
        assert!((balls_shown..=balls_shown + 1).contains(&balls_saved), "kill {kill}: {balls_saved} saved\n{output}");
        payments += shown.len();
        moves += balls_shown;
        unshown += usize::from(saved.len() > shown.len() || balls_saved > balls_shown);
    }
    assert_nothing_paid_twice(&game);
    let escapes = game.number("SELECT count(*) FROM runs WHERE kind = 'room' AND status = 'finished'");
    assert!(payments > 0 && moves > 0 && escapes > 0, "the kills fell outside play");
    println!(
        "{kills} kills: {payments} payments, {moves} balls, {escapes} escapes; {unshown} between saving and showing"
    );
}

#[test]
fn whatever_was_shown_survives_a_kill() {
    survive_kills(24);
}

#[test]
#[ignore = "takes minutes"]
fn whatever_was_shown_survives_a_thousand_kills() {
    survive_kills(1_000);
}

/// Everyone starts on a database that does not exist yet, and a backup is made in the thick of it.
fn serve_a_crowd(players: usize) {
    let (game, started) = (Game::new(), Instant::now());
    let (all_running, all_inside) = (Barrier::new(players), Barrier::new(players));
    thread::scope(|scope| {
        for number in 0..players {
            let (game, all_running, all_inside) = (&game, &all_running, &all_inside);
            scope.spawn(move || {
                let id = format!("player{number}");
                all_running.wait();
                let mut player = Live::start(game.command(&["--hosted"]));
                // A failure is raised only after the barrier, or the others would wait there for ever.
                let way_out = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                    (player.send(&(signup(&id) + "play\nlocked-in\n")).until("[giveup]"), game.walkthrough(&id))
                }));
                all_inside.wait();
                let (before, way_out) = way_out.unwrap();
                player.send(&format!("{way_out}shop\nrich\nyes\nbeggar\nyes\n"));
                if number == 0 {
                    game.output(&["admin", "backup", "copy.db"]);
                }
                let (code, after) = player.finish();
                assert!(code == Some(0) && !(before + &after).contains("[ERROR]"), "{id}: {code:?}\n{after}");
            });
        }
    });
    println!("{players} players in {:.1?}", started.elapsed());
    assert_eq!(game.number("SELECT count(*) FROM members WHERE money = 99990 AND grade = 'beggar'"), players as i64);
    assert_eq!(game.json(&["hall"]).as_array().unwrap().len(), players);
    assert_nothing_paid_twice(&game);
    game.output(&["admin", "doctor"]);
    game.output(&["--db", "copy.db", "admin", "doctor"]);
}

#[test]
fn a_crowd_loses_no_move() {
    serve_a_crowd(12);
}

#[test]
#[ignore = "starts 200 processes"]
fn a_crowd_of_two_hundred_loses_no_move() {
    serve_a_crowd(200);
}

/// Kills `child` at `delay` after `is_due` first holds.
fn kill_when(mut child: Child, delay: Duration, is_due: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_due() {
        assert!(started.elapsed() < PATIENCE, "the moment never came");
        thread::sleep(Duration::from_micros(100));
    }
    thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn a_kill_while_the_database_is_created_does_no_harm() {
    for step in 0..12 {
        let game = Game::new();
        kill_when(start(&game, &[]), Duration::from_micros(step * 1_000), || game.db().exists());
        assert_eq!(game.json(&["members"]), serde_json::json!([]));
        game.output(&["admin", "doctor"]);
    }
}

#[test]
fn a_kill_during_a_backup_or_a_restore_leaves_no_half_file() {
    let game = Game::new();
    game.play(signup("mina"));
    game.sql().execute("INSERT INTO settings VALUES ('ballast', zeroblob(20000000))", []).unwrap();
    game.output(&["admin", "backup", "whole.db"]);
    game.play(signup("jun"));
    for (command, file, target) in [("backup", "copy.db", "copy.db"), ("restore", "whole.db", "game.db")] {
        let is_copying = || {
            fs::read_dir(game.path("")).unwrap().flatten().any(|entry| {
                let name = entry.file_name().into_string().unwrap();
                name.starts_with(target) && name.ends_with(".partial")
            })
        };
        kill_when(start(&game, &["admin", command, file]), Duration::from_millis(3), is_copying);
        // On a busy machine the kill may come too late, and then the copy must be whole.
        let is_absent = !game.path(target).exists();
        assert!(is_absent || game.run(&["--db", target, "admin", "doctor"], "").code == Some(0));
        game.output(&["admin", "doctor"]);
        assert_eq!(game.money("mina"), 1_000);
    }
}
