//! Kills of the server in the thick of play.

use std::sync::mpsc::{Sender, channel};
use std::time::Duration;
use std::{fs, thread};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{served, turns};
use crate::durability::{assert_nothing_paid_twice, payments_saved, payments_shown};
use crate::support::Game;
use crate::support::http::Browser;
use crate::support::live::PATIENCE;
use crate::support::page::{Form, Page};

/// Enough for their moves to queue, and so to share commits.
const PLAYERS: usize = 8;
const KILLS_PER_MEMBER: usize = 16;

struct Player {
    id: String,
    browser: Browser,
    /// The form whose answer never came. It is sent again, as a browser offers to.
    unanswered: Option<Form>,
    payments: Vec<(i64, i64)>,
    /// The last run and turn that a page showed.
    reached: Option<(i64, i64)>,
}

/// The first room by way of a one-off gain and the battle, and then game after game of bowling.
fn next_form(page: &Page, code: impl FnOnce() -> String) -> Form {
    let has_had_gravy = page.text().contains("Gravy Boat");
    let door = if has_had_gravy { "grey" } else { "golden" };
    let wishes = ["bowling", "throw", door, "cake", "return", "doors", "bag", "keypad"];
    let is_open =
        |keyword: &&str| page.choice(keyword).is_some_and(|tag| !tag.get("class").unwrap().contains("solved"));
    match wishes.into_iter().chain(["table", "hatch"]).find(is_open) {
        Some(keyword) => page.pressing(keyword),
        None if page.path().starts_with("/game") => page.filling(&[("answer", "0")]),
        None => page.filling(&[("answer", &code())]),
    }
}

impl Player {
    /// Reports each page that it is shown, until the server is gone.
    fn play(&mut self, game: &Game, shown: &Sender<()>) {
        loop {
            let code = || game.walkthrough(&self.id).lines().last().unwrap().to_owned();
            let form = self.unanswered.take().unwrap_or_else(|| match self.browser.page.path() {
                "/" => Form { action: "/arcade".to_owned(), fields: vec![("choice".to_owned(), "bowling".to_owned())] },
                _ => next_form(&self.browser.page, code),
            });
            let Ok(page) = self.browser.try_submit(&form) else { return self.unanswered = Some(form) };
            page.has_status(200);
            let paragraphs = page.tags().filter(|tag| tag.name() == "p");
            self.payments.extend(paragraphs.flat_map(|paragraph| payments_shown(paragraph.markup())));
            let turn = page.tags().find(|tag| tag.is("name", "turn")).and_then(|tag| tag.get("value")?.parse().ok());
            self.reached = page.path().split('/').nth(2).and_then(|run| run.parse().ok()).zip(turn);
            // Nobody listens once the kill is due.
            let _ = shown.send(());
        }
    }

    /// Returns whether a move was saved that no page had shown.
    fn assert_nothing_lost(&self, game: &Game) -> bool {
        let saved = payments_saved(game, &self.id, 0);
        let mut rest = saved.iter();
        let is_kept = self.payments.iter().all(|shown| rest.any(|row| row == shown));
        assert!(is_kept, "{}: shown {:?}, saved {saved:?}", self.id, self.payments);
        self.reached.is_some_and(|(run, turn)| {
            // One move may have been saved and not yet shown, but never the same one twice.
            let saved = game.number(&format!("SELECT turn FROM runs WHERE id = {run}"));
            assert!((turn..=turn + 1).contains(&saved), "{}: turn {turn} shown, {saved} saved", self.id);
            saved > turn
        })
    }
}

/// SQLite counts them in the header of the log's index, from nought whenever it recovers the log. None if a
/// walkthrough outlived the server, and recovered the log itself.
fn commits_since_start(game: &Game) -> Option<i64> {
    let index = fs::read(game.path("game.db-shm")).ok()?;
    Some(u32::from_ne_bytes(index[8..12].try_into().unwrap()).into()).filter(|commits| *commits > 0)
}

/// Returns how many of the killed servers had shared a commit between moves.
fn survive_kills(kills: usize) -> usize {
    let ((game, mut server), mut dice) = (served(), ChaCha8Rng::seed_from_u64(7));
    let (mut players, mut payments, mut batched, mut unshown) = (Vec::new(), 0, 0, 0);
    for kill in 0..kills {
        if kill % KILLS_PER_MEMBER == 0 {
            let newcomer = |seat: usize| {
                let id = format!("player{kill}-{seat}");
                let mut browser = server.member(&id);
                browser.play("play\nlocked-in");
                Player { id, browser, unanswered: None, payments: Vec::new(), reached: None }
            };
            players = (0..PLAYERS).map(newcomer).collect();
        }
        let ((shown, pages), turns_before) = (channel(), turns(&game));
        thread::scope(|scope| {
            for player in &mut players {
                let (game, shown) = (&game, shown.clone());
                scope.spawn(move || player.play(game, &shown));
            }
            drop(shown);
            // Counted in pages, not in time, so that a kill falls within play on a machine of any speed.
            (0..dice.random_range(1..8 * PLAYERS)).map_while(|_| pages.recv_timeout(PATIENCE).ok()).for_each(drop);
            thread::sleep(Duration::from_micros(dice.random_range(0..3_000)));
            server.kill();
        });
        let commits = commits_since_start(&game);
        server.restart(&game);
        let moves = turns(&game) - turns_before;
        batched += usize::from(commits.is_some_and(|commits| moves > commits));
        unshown += usize::from(players.iter().filter(|player| player.assert_nothing_lost(&game)).count() > 1);
        if (kill + 1) % KILLS_PER_MEMBER == 0 || kill + 1 == kills {
            payments += players.iter().map(|player| player.payments.len()).sum::<usize>();
        }
    }
    game.output(&["admin", "doctor"]);
    assert_nothing_paid_twice(&game);
    let escapes = game.number("SELECT count(*) FROM runs WHERE kind = 'room' AND status = 'finished'");
    assert!(payments > 0 && escapes > 0, "the kills fell outside play");
    println!("{kills} kills: {payments} payments shown, {escapes} escapes, {} moves", turns(&game));
    println!("{batched} after shared commits, {unshown} with several moves between saving and showing");
    batched
}

#[test]
fn whatever_was_shown_survives_a_kill_of_the_server() {
    survive_kills(16);
}

#[test]
#[ignore = "takes minutes"]
fn whatever_was_shown_survives_a_thousand_kills_of_the_server() {
    assert!(survive_kills(1_000) > 500, "too few kills fell among shared commits");
}
