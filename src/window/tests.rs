mod driver;

use eframe::egui::{Key, vec2};
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

use self::driver::{Driver, SEED, is_down, is_taken};
use crate::domain::{Language, LoginId, Seed};
use crate::games;
use crate::games::cards::{Move, Setup, Spot, Strength, View};
use crate::service::arcade::{self, Mode, Step};
use crate::service::{Backend, Password, Session, account};

fn guest() -> Session {
    account::guest("guest").unwrap()
}

fn member(id: &str) -> (Session, TempDir) {
    let folder = TempDir::new().unwrap();
    let backend = Backend::open(&folder.path().join("game.db")).unwrap();
    let password = Password::choose("open sesame").unwrap();
    (account::sign_up(&backend, "", &LoginId::parse(id).unwrap(), &password, None).unwrap(), folder)
}

fn spot(row: usize, column: usize) -> Spot {
    Spot::at(row, column).unwrap()
}

fn turn(session: &Session, step: &Step, spot: Spot) -> Step {
    arcade::play(session, step.position, games::Move::Cards(Move(spot))).unwrap()
}

/// The same deal and picks with no window, as the terminal would play them.
fn replay(session: &Session, setup: Setup, picks: &[Spot]) -> View {
    let first = arcade::start(session, games::Setup::Cards(setup), Seed::from_number(SEED)).unwrap();
    let games::View::Cards(view) = picks.iter().fold(first, |step, &it| turn(session, &step, it)).view else {
        panic!()
    };
    view
}

#[test]
fn a_game_alone_is_played_by_clicks_and_again_on_a_new_deal() {
    let session = guest();
    let mut window = Driver::new(&session);
    window.press("Deal");
    assert_eq!((window.count("Tries"), window.count("Cards left"), window.count("Combo")), (0, 18, 0));
    let picks = window.finish(Driver::click);
    let expected = replay(&guest(), Setup::Alone, &picks);
    assert!(expected.is_over);
    window.shows("Every pair is found!");
    assert_eq!(window.count("Tries") as usize, picks.len() / 2);
    assert_eq!((window.count("Misses"), window.count("You")), (expected.tally.misses, expected.tally.players[0].score));

    window.press("Play again");
    assert_eq!((window.count("Tries"), window.count("Cards left")), (0, 18));
    assert_ne!(window.finish(Driver::click), picks);
}

#[test]
fn the_computer_takes_its_turns_in_sight() {
    let session = guest();
    let mut window = Driver::new(&session);
    window.press("Against the computer");
    window.press("Hard: every card it has seen");
    window.press("Deal");
    let mut was_announced = false;
    let picks = window.finish(|window, spot| {
        window.tap(spot);
        while !window.is_idle() && !was_announced {
            window.harness.step();
            was_announced = window.texts().contains(&"Turn: Computer".to_owned());
        }
        window.settle();
    });
    let expected = replay(&guest(), Setup::Computer(Strength::Hard), &picks);
    let (mine, its) = (expected.tally.players[0].score, expected.tally.players[1].score);
    assert!(was_announced && expected.is_over);
    assert_eq!((window.count("You"), window.count("Computer")), (mine, its));
    window.shows(["Winner: Computer", "It is a draw.", "You win!"][(mine.cmp(&its) as i8 + 1) as usize]);
}

#[test]
fn two_people_play_by_keyboard_alone() {
    let session = guest();
    let mut window = Driver::new(&session);
    [Key::ArrowUp, Key::Enter, Key::Tab, Key::Tab].into_iter().for_each(|key| window.key(key));
    for name in ["Ann", "Bo"] {
        window.type_text(name);
        window.key(Key::Enter);
    }
    window.key(Key::Enter);
    window.shows("Turn: Ann");
    let mut cursor = spot(1, 1);
    let picks = window.finish(|window, to| {
        (0..(3 + cursor.row() - to.row()) % 3).for_each(|_| window.harness.key_press(Key::ArrowUp));
        (0..(6 + to.column() - cursor.column()) % 6).for_each(|_| window.harness.key_press(Key::ArrowRight));
        window.key(if to.column() % 2 == 0 { Key::Enter } else { Key::Space });
        cursor = to;
    });
    let tally = replay(&guest(), Setup::TwoPlayers(["Ann".into(), "Bo".into()]), &picks).tally;
    assert_eq!((window.count("Ann"), window.count("Bo")), (tally.players[0].score, tally.players[1].score));
    let verdict = tally.players[0].score.cmp(&tally.players[1].score) as i8 + 1;
    window.shows(["Winner: Bo", "It is a draw.", "Winner: Ann"][verdict as usize]);

    window.key(Key::Enter);
    window.shows("Turn: Ann");
    window.key(Key::Escape);
    window.shows("An unfinished game");
}

#[test]
fn names_are_checked_as_they_are_typed() {
    let session = guest();
    let mut window = Driver::new(&session);
    window.press("Two players");
    window.harness.get_by_label("Player 1").click();
    window.type_text("Ann");
    window.key(Key::Tab);
    window.type_text("Ann");
    window.shows("is there twice");
    window.press("Deal");
    assert!(window.table().is_empty());

    window.type_text(&"e".repeat(100_000));
    window.shows("is too long");
}

#[test]
fn stray_clicks_do_no_harm() {
    let session = guest();
    let mut window = Driver::new(&session);
    window.press("Deal");
    let position = || arcade::resume(&session, Mode::Cards).unwrap().unwrap().position;

    window.click(spot(1, 1));
    let before = position();
    window.click(spot(1, 1));
    assert_eq!(position(), before, "the same card");

    window.tap(spot(1, 2));
    let before = position();
    window.shows("No pair");
    window.tap(spot(3, 6));
    assert_eq!(window.table().iter().filter(|shown| !is_down(shown)).count(), 2, "the miss stays in sight");
    window.settle();
    assert_eq!(position(), before, "a click during a miss");
    assert!(window.table().iter().all(|shown| is_down(shown)));

    while window.count("Cards left") == 18 {
        window.click(window.best_card());
    }
    let (before, texts) = (position(), window.texts());
    window.click(Spot::all().find(|&shown| is_taken(&window.card(shown).unwrap())).unwrap());
    assert_eq!((position(), window.texts()), (before, texts), "a taken card");
}

#[test]
fn a_member_is_charged_paid_and_ranked_as_in_the_terminal() {
    let ((session, _folder), (twin, _other)) = (member("ann"), member("ann"));
    let mut window = Driver::new(&session);
    let fee = crate::screen::format::won(Language::English, crate::domain::tariff::CARDS_FEE);
    window.press(&format!("Deal ({fee})"));
    window.shows("Prizes by misses");
    let picks = window.finish(Driver::click);
    replay(&twin, Setup::Alone, &picks);
    let ledger = |session| -> Vec<_> {
        crate::service::profile::statement(session, 0, 9)
            .unwrap()
            .iter()
            .map(|shown| (shown.reason, shown.amount))
            .collect()
    };
    assert_eq!((ledger(&session).len(), ledger(&session)), (3, ledger(&twin)));
    window.shows("A new personal record");
}

#[test]
fn a_key_that_is_held_down_starts_no_second_game() {
    let session = guest();
    let mut window = Driver::new(&session);
    window.harness.key_down(Key::Enter);
    window.settle();
    window.finish(Driver::click);
    window.harness.key_down(Key::Enter);
    window.settle();
    window.shows("Play again");
}

#[test]
fn hurrying_the_last_cards_does_not_skip_the_result() {
    let session = guest();
    let mut window = Driver::new(&session);
    window.press("Deal");
    window.finish(|window, spot| {
        window.tap(spot);
        if arcade::resume(&session, Mode::Cards).unwrap().is_none() {
            while !window.table().is_empty() {
                window.harness.step();
            }
            window.harness.step();
            window.harness.key_press(Key::Enter);
        }
        window.settle();
    });
    window.shows("Play again");
}

#[test]
fn a_game_goes_on_in_either_place() {
    let (session, _folder) = member("ann");
    replay(&session, Setup::Computer(Strength::Easy), &[spot(2, 3)]);
    let money = session.member().unwrap().money;

    let mut window = Driver::new(&session);
    window.press("Play on");
    assert!(!is_down(&window.card(spot(2, 3)).unwrap()));
    // Closed while the cards are still turning.
    window.tap(spot(1, 1));
    drop(window);
    let saved = arcade::resume(&session, Mode::Versus).unwrap().unwrap();
    let games::View::Cards(view) = &saved.view else { panic!() };
    assert!(view.tally.tries > 0 && view.turned().is_none());

    let mut window = Driver::new(&session);
    window.press("Play on");
    assert_eq!((window.count("Tries"), session.member().unwrap().money), (view.tally.tries, money));

    // A move made elsewhere: the click is refused, and the window catches up.
    let elsewhere = window.best_card();
    let moved = turn(&session, &saved, elsewhere);
    window.click(spot(3, 6));
    window.shows(&t!(Language::English, "error-stale"));
    assert!(!is_down(&window.card(elsewhere).unwrap()));

    arcade::give_up(&session, moved.position).unwrap();
    window.click(spot(3, 6));
    window.shows("You gave up");
}

#[test]
fn giving_up_is_asked_twice() {
    let session = guest();
    let mut window = Driver::new(&session);
    ["Deal", "Menu", "Give up", "Keep the game", "Give up"].into_iter().for_each(|shown| window.press(shown));
    assert!(arcade::resume(&session, Mode::Cards).unwrap().is_some());
    window.press("Yes, give up");
    assert!(arcade::resume(&session, Mode::Cards).unwrap().is_none());
    window.shows("You gave up");
}

#[test]
fn without_hangul_it_speaks_english_and_says_why() {
    let (session, _folder) = member("홍길동");
    let mut window = Driver::open(&session, false, Language::Korean);
    window.shows("No font on this computer has Hangul");
    window.press("English");
    window.press("Korean");
    window.shows("No font on this computer has Hangul");

    window.press("Two players");
    window.harness.get_by_label("Player 1").click();
    window.type_text("영희");
    window.shows("It will appear as Player 1");
    window.key(Key::Tab);
    window.type_text("영희");
    window.shows("is there twice");
    window.type_text("2");
    window.press("Deal (free)");
    window.shows("Turn: Player 1");
    window.finish(Driver::click);
    window.shows("Player 2: ");
}

/// Needs a font with Hangul on this machine, such as Debian's `fonts-nanum`.
#[test]
fn with_the_systems_fonts_a_whole_game_is_korean() {
    let session = guest();
    let mut window = Driver::open(&session, true, Language::English);
    assert!(window.texts().contains(&"한국어".to_owned()), "install a font with Hangul to run this test");
    window.press("한국어");
    window.press("시작하기");
    let picks = window.finish(Driver::click);
    window.shows("짝을 모두 찾았습니다!");
    assert_eq!(window.count("시도") as usize, picks.len() / 2);
}

#[test]
fn the_table_fits_any_window_and_nothing_redraws_at_rest() {
    let session = guest();
    let mut window = Driver::new(&session);
    window.press("Deal");
    for (index, size) in [vec2(480.0, 340.0), vec2(2_000.0, 500.0), vec2(500.0, 1_400.0)].into_iter().enumerate() {
        window.harness.set_size(size);
        window.settle();
        let corner = window.harness.get_by_label_contains("(3, 6)").rect().max;
        assert!(corner.x < size.x && corner.y < size.y && corner.x > size.x / 2.0 && corner.y > size.y / 2.0);
        window.click(spot(3, 6 - index));
    }
    assert_eq!(window.count("Tries"), 1);
    for _ in 0..40 {
        window.harness.step();
        assert!(window.is_idle());
    }
}
