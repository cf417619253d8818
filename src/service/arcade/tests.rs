use super::simulation::{Bot, Skill, solo_bowling};
use super::*;
use crate::domain::{Board, Grade, Mark, StandardGrade, tariff};
use crate::games::{Outcome, cards, race, test_dice};
use crate::service::testing::{World, refusal};
use crate::service::{account, hall};

const ALONE: Setup = Setup::Cards(cards::Setup::Alone);

fn play_well(session: &Session, setup: Setup, seed: u64) -> Step {
    let (mut bot, mut dice) = (Bot::new(Skill::Good), test_dice(seed));
    let mut step = start(session, setup, Seed::from_number(seed)).unwrap();
    while step.is_open {
        step = play(session, step.position, bot.choose(&step.view, &mut dice)).unwrap();
        bot.watch(&step.events);
    }
    step
}

fn money(session: &Session) -> i64 {
    session.member().unwrap().money.as_won()
}

fn mark(session: &Session, board: Board) -> Option<Mark> {
    hall::own_standing(session, &board).unwrap().map(|standing| standing.mark)
}

fn earns(step: &Step, grade: StandardGrade) -> bool {
    step.receipts.contains(&Receipt::Collected(Grade::from(grade)))
}

#[test]
fn starting_twice_is_one_game_and_one_fee() {
    let session = World::new().member("mina");
    let first = start(&session, ALONE, Seed::from_number(1)).unwrap();
    let again = start(&session, ALONE, Seed::from_number(2)).unwrap();
    assert_eq!((again.position, again.receipts, money(&session)), (first.position, vec![], -1_000));
}

#[test]
fn a_move_sent_twice_counts_once() {
    let session = World::new().member("mina");
    let at = start(&session, Setup::Race(race::Setup::Field), Seed::from_number(1)).unwrap().position;
    let bet = Move::Race(race::Move::Back(0));
    let ran = play(&session, at, bet).unwrap();
    let balance = money(&session);
    assert_eq!(refusal(play(&session, at, bet)), Refusal::Stale);
    assert_eq!(refusal(give_up(&session, ran.position)), Refusal::Stale);
    assert_eq!((look(&session, at.run).unwrap().view, money(&session)), (ran.view, balance));
}

#[test]
fn prizes_stop_at_the_cap_and_play_is_then_free_until_the_next_day() {
    let world = World::new();
    let session = world.member("mina");
    let games = (1..100).find(|&seed| play_well(&session, ALONE, seed).settlement.unwrap().is_capped).unwrap();
    let capped = 1_000 + tariff::ARCADE_DAILY_CAP.as_won() - games as i64 * tariff::CARDS_FEE.as_won();
    assert_eq!(money(&session), capped);

    assert!(!start(&session, ALONE, Seed::from_number(1)).unwrap().is_paid);
    world.pass_seconds(86_400);
    play_well(&session, ALONE, 1);
    assert_eq!(money(&session), capped, "a game begun for free pays nothing, whenever it ends");
    play_well(&session, ALONE, 1);
    assert!(money(&session) > capped);
}

#[test]
fn guests_and_games_that_can_be_rigged_have_no_stakes() {
    let duel = Setup::Cards(cards::Setup::TwoPlayers(["a".into(), "b".into()]));
    for (session, setup) in [(World::new().member("mina"), duel), (account::guest("guest").unwrap(), ALONE)] {
        let step = play_well(&session, setup, 1);
        assert_eq!((step.receipts, step.settlement), (vec![], None));
        assert_eq!((money(&session), mark(&session, Board::Cards)), (1_000, None));
    }
}

#[test]
fn a_game_against_the_computer_is_not_ranked() {
    let session = World::new().member("mina");
    let step = play_well(&session, Setup::Cards(cards::Setup::Computer(cards::Strength::Easy)), 1);
    assert_eq!((step.is_paid, mark(&session, Board::Cards)), (true, None));
}

#[test]
fn the_tenth_win_makes_a_tipster() {
    let session = World::new().member("mina");
    let mut wins = 0;
    for seed in 0..200 {
        let step = play_well(&session, Setup::Race(race::Setup::Field), seed);
        wins += u32::from(matches!(step.view.outcome(), Some(Outcome::Race(race::Outcome { won_at: Some(_) }))));
        if earns(&step, StandardGrade::Tipster) {
            break;
        }
    }
    assert_eq!((wins, mark(&session, Board::Race)), (10, Some(Mark::Race { wins: 10 })));
}

#[test]
fn feats_are_earned_at_their_thresholds_and_not_below() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..300 {
        let session = World::new().member("mina");
        let (bowled, matched) = (play_well(&session, solo_bowling(), seed), play_well(&session, ALONE, seed));
        let Some(Outcome::Bowling { score }) = bowled.view.outcome() else { panic!() };
        let Some(Outcome::Cards(cards)) = matched.view.outcome() else { panic!() };
        assert_eq!(earns(&bowled, StandardGrade::Kingpin), score >= 200);
        assert_eq!(earns(&matched, StandardGrade::Elephant), cards.best_combo >= 5);
        assert_eq!(mark(&session, Board::Bowling), Some(Mark::Bowling { score }));
        seen.extend([("bowling", score >= 200), ("cards", cards.best_combo >= 5)]);
        if seen.len() == 4 {
            return;
        }
    }
    panic!("a threshold was not seen from both sides: {seen:?}");
}
