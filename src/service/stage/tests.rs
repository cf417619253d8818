use std::collections::HashSet;

use super::*;
use crate::domain::Language;
use crate::room::Purse;
use crate::room::testing::{dice, random_move, sound};
use crate::service::testing::{World, refusal};
use crate::service::{daily, hall, profile, progress, shop};

const DAY: i64 = 86_400;

fn first_room(session: &Session, seed: u64) -> Snapshot {
    enter(session, &RoomId::new("locked-in"), Seed::from_number(seed)).unwrap().after
}

fn step(session: &Session, visit: &mut Snapshot, chosen: Move) -> Result<Vec<Told>> {
    let is_battle = if let Move::Battle(blow) = chosen { Some(blow) } else { None };
    let change = match is_battle {
        Some(blow) => crate::service::battle::strike(session, visit.position(), blow)?,
        None => play(session, visit.position(), chosen)?,
    };
    *visit = change.after;
    Ok(change.told)
}

/// Follows the walkthrough, for rooms that have no battle or arcade game on the way out.
fn finish(session: &Session, visit: &mut Snapshot) -> Summary {
    let (row, purse) = (visit.row(), Purse::default());
    let mut lines =
        room::solve(visit.room(), visit.state().clone(), row.origin.seed, row.turn, purse, Language::English)
            .unwrap()
            .into_iter();
    let mut told = Vec::new();
    while let Some(line) = lines.next() {
        let id = visit.view().unwrap().things.iter().find(|thing| thing.keyword == line).unwrap().id;
        told = step(session, visit, Move::Open(id)).unwrap();
        if let Some(puzzle) = visit.puzzle(id) {
            let line = lines.next().unwrap();
            let chosen = match puzzle.challenge {
                room::challenge::View::Choice(options) => {
                    Move::Choose(id, options.iter().position(|entry| entry.0 == line).unwrap())
                }
                _ => Move::Answer(id, line),
            };
            told = step(session, visit, chosen).unwrap();
        }
    }
    let Some(Told::Escaped(summary)) = told.pop() else { panic!("not out: {told:?}") };
    summary
}

#[test]
fn the_board_ranks_by_slips_then_time_then_date_and_keeps_each_members_best() {
    let world = World::new();
    let run = |session: &Session, hints: usize, seconds: i64| {
        let mut visit = first_room(session, 1);
        (0..hints).for_each(|_| drop(step(session, &mut visit, Move::Hint(None))));
        world.pass_seconds(seconds);
        finish(session, &mut visit).is_best
    };
    let [hinted, slow, early, late] = ["hinted", "slow", "early", "late"].map(|id| world.member(id));
    assert!(run(&hinted, 1, 1) && run(&slow, 0, 90) && run(&early, 0, 60) && run(&late, 0, 70));
    assert!(run(&late, 0, 60) && !run(&early, 0, 60) && !run(&early, 2, 1));
    let board = Board::Room(RoomId::new("locked-in"));
    let rows = hall::gather(|visit| hall::each_standing(&world.backend, &board, None, visit)).unwrap();
    assert_eq!(rows.iter().map(|row| row.login.as_str()).collect::<Vec<_>>(), ["early", "late", "slow", "hinted"]);
    for (session, row) in [&early, &late, &slow, &hinted].into_iter().zip(rows) {
        assert_eq!(hall::own_standing(session, &board).unwrap(), Some(row));
    }
}

#[test]
fn a_clock_set_back_takes_no_time_off_a_run() {
    let world = World::new();
    let session = world.member("mina");
    let mut visit = first_room(&session, 1);
    world.pass_seconds(100);
    step(&session, &mut visit, Move::Hint(None)).unwrap();
    world.pass_seconds(-DAY);
    assert_eq!(finish(&session, &mut visit).time, Duration::from_secs(100));
}

#[test]
fn the_daily_room_is_shared_secret_and_tried_once() {
    let (world, elsewhere) = (World::new(), World::new());
    let [mina, joon, stranger] = [world.member("mina"), world.member("joon"), elsewhere.member("mina")];
    let [mut hers, his, other] = [&mina, &joon, &stranger].map(|session| daily::enter(session).unwrap().after);
    assert_eq!(hers.state(), his.state());
    assert_ne!(hers.state(), other.state());
    assert_eq!(finish(&mina, &mut hers).money, Money::won(19_000));
    give_up(&joon, his.position()).unwrap();
    assert!([&mina, &joon].iter().all(|session| matches!(refusal(daily::enter(session)), Refusal::DailyTried(_))));
    world.pass_seconds(DAY);
    assert_ne!(daily::enter(&joon).unwrap().after.room().id, his.room().id);
}

#[test]
fn a_streak_grows_survives_midnight_inside_a_room_and_breaks_on_a_missed_day() {
    let world = World::new();
    let session = world.member("mina");
    let escape = || finish(&session, &mut daily::enter(&session).unwrap().after).streak;
    daily::enter(&session).unwrap();
    world.pass_seconds(DAY);
    assert_eq!(escape(), Some(1));
    for streak in 2..=8 {
        assert_eq!(profile::collection(&session).unwrap().contains(&StandardGrade::EarlyBird.into()), streak == 8);
        assert_eq!(escape(), Some(streak));
        world.pass_seconds(DAY);
    }
    assert_eq!(daily::today(&session).unwrap().streak, 8);
    world.pass_seconds(DAY);
    assert_eq!((daily::today(&session).unwrap().streak, escape()), (0, Some(1)));
    world.pass_seconds(DAY);
    daily::enter(&session).unwrap();
    let promised = daily::today(&session).unwrap().prize;
    world.pass_seconds(DAY);
    let resumed = daily::today(&session).unwrap();
    assert_eq!((resumed.streak, resumed.prize, escape()), (1, promised, Some(2)));
}

#[test]
fn a_streak_follows_the_days_of_the_zone_and_outlasts_a_change_of_it() {
    const HOUR: i64 = 3_600;
    let world = World::new();
    let session = world.member("mina");
    let escape = || finish(&session, &mut daily::enter(&session).unwrap().after).streak;
    assert_eq!(escape(), Some(1));
    // 01:00 on Saturday in Seoul, but still Friday for those who have played it.
    world.pass_seconds(8 * HOUR);
    crate::service::admin::timezone::set(&world.backend, crate::domain::Zone::named("Asia/Seoul").unwrap()).unwrap();
    let Refusal::DailyTried(turnover) = refusal(daily::enter(&session)) else { panic!() };
    assert_eq!(turnover.to_string(), "09:00 (Asia/Seoul)");
    // Saturday 09:00, Sunday 08:50, Monday 09:10.
    for (streak, wait) in [(2, 8 * HOUR), (3, DAY - 600), (4, DAY + 1_200)] {
        world.pass_seconds(wait);
        assert_eq!(escape(), Some(streak));
    }
}

#[test]
fn a_run_outlives_an_update_and_a_removal_of_its_room_and_an_update_pays_nothing_new() {
    let (world, id) = (World::new(), RoomId::new("my-room"));
    let session = world.member("mina");
    let add = |source: &str| library::add(&world.backend, &sound(source), source).unwrap();
    let original = include_str!("../../../assets/template.en.toml");
    assert!(!add(original));
    enter(&session, &id, Seed::from_number(1)).unwrap();
    assert!(add(&original.replace("\"desk\"", "\"table\"")));
    library::remove(&world.backend, &id).unwrap();
    assert_eq!(
        progress::rooms(&session).unwrap().last().map(|entry| (&entry.room.id, entry.stage)),
        Some((&id, Some((1, 1))))
    );
    let Change { after: mut visit, told } = enter(&session, &id, Seed::from_number(2)).unwrap();
    assert_eq!((told, visit.view().unwrap().things[1].keyword.as_str()), (vec![Told::Resumed], "desk"));
    assert_eq!(finish(&session, &mut visit).money, Money::won(9_000));
    assert_eq!(refusal(enter(&session, &id, Seed::from_number(3))), Refusal::NoSuchRoom(id.clone()));
    add(&original.replace("dreadful", "splendid"));
    assert_eq!(
        finish(&session, &mut enter(&session, &id, Seed::from_number(4)).unwrap().after).money,
        Money::won(-1_000)
    );
}

/// Every gain in the first room, and the one grade that pays.
const MOST_EVER: i64 = 1_000 + 50_000 + 60_000 + 30_000 + 970_000 + 1_000_000;

#[test]
fn a_random_player_keeps_a_true_ledger_and_cannot_farm() {
    for seed in 0..4 {
        let (session, mut whim) = (World::new().member("mina"), dice(seed));
        let mut gained_by_round = Vec::new();
        for round in 0..40 {
            let mut visit = first_room(&session, seed * 100 + round);
            for _ in 0..whim.below(60) {
                if !visit.is_open() {
                    break;
                }
                let chosen = random_move(visit.room(), visit.state(), &mut whim);
                let _ = step(&session, &mut visit, chosen);
            }
            match visit.view() {
                Some(_) if visit.battle().is_none() && whim.below(2) == 0 => drop(finish(&session, &mut visit)),
                Some(_) if whim.below(3) > 0 => give_up(&session, visit.position()).unwrap(),
                _ => {}
            }
            let _ = shop::buy(&session, *whim.pick(tariff::SHOP).unwrap());
            let ledger = profile::statement(&session, 0, usize::MAX).unwrap();
            let amounts = || ledger.iter().map(|entry| entry.amount.as_won());
            assert_eq!(session.member().unwrap().money.as_won(), amounts().sum::<i64>(), "seed {seed}");
            let gains: Vec<i64> = amounts().filter(|amount| *amount > 0).collect();
            assert_eq!(gains.iter().collect::<HashSet<_>>().len(), gains.len(), "seed {seed} was paid twice");
            gained_by_round.push(gains.iter().sum::<i64>());
        }
        assert!(
            gained_by_round[39] <= MOST_EVER && gained_by_round[39] > 1_000_000,
            "seed {seed}: {gained_by_round:?}"
        );
        let held = profile::collection(&session).unwrap();
        assert!(held.len() > 4, "seed {seed} saw too little: {held:?}");
    }
}
