use super::*;
use crate::domain::{Dice, Turn, Zone};
use crate::repository::ledger;
use crate::room::ladder::Situation;
use crate::room::ladder::players::Climber;
use crate::service::admin::timezone;
use crate::service::testing::{World, refusal};
use crate::service::{Barrier, arcade, stage};

const DAY: i64 = 86_400;

fn escaped(world: &World, id: &str) -> Session {
    let session = world.member(id);
    session.write(|action| Ok(hall::admit(action.tx, action.member.id, action.now)?)).unwrap();
    session
}

fn rich(world: &World, bag: [Gear; 3]) -> Session {
    let session = escaped(world, "rich");
    session.write(|action| action.pay(Money::won(9_000_000), Reason::Story, "")).unwrap();
    Gear::FIRST_BAG.into_iter().for_each(|gear| bag::pack(&session, gear, false).unwrap());
    bag.into_iter().for_each(|gear| drop(bag::buy(&session, gear).unwrap()));
    session
}

/// Stops once it has won `goal`.
fn climb(session: &Session, climber: Climber, goal: u8, number: u64) -> Step {
    let seed = Seed::from_number(number);
    let (mut step, mut whim) = (start(session, seed).unwrap(), Dice::new(seed.derive(b"whim"), Turn(0)));
    while step.is_open {
        let chosen = if step.view.won >= Rung(goal) { Move::Stop } else { climber.choose(&step.view, &mut whim) };
        step = play(session, step.position, chosen).unwrap();
    }
    step
}

fn won(session: &Session) -> i64 {
    let total = session.read(|action| {
        Ok(ledger::total_since(action.tx, action.member.id, Reason::BonusPrize, crate::domain::Timestamp(0))?)
    });
    total.unwrap().as_won()
}

/// The seeds on which a careful climber with this bag ends in this way.
fn seeds(bag: [Gear; 3], is_wanted: impl Fn(Outcome) -> bool) -> impl Iterator<Item = u64> {
    (0..500).filter(move |number| is_wanted(Climber::Careful.climb(&bag, *number, |_, _| {})))
}

#[test]
fn it_is_shut_until_a_first_escape() {
    let session = World::new().member("mina");
    assert_eq!(refusal(foot(&session)), Refusal::NotEscapedYet);
    assert_eq!(refusal(start(&session, Seed::from_number(1))), Refusal::NotEscapedYet);
}

#[test]
fn starting_again_resumes_and_a_stale_or_foreign_move_is_refused() {
    let world = World::new();
    let session = escaped(&world, "mina");
    let first = start(&session, Seed::from_number(1)).unwrap();
    let landed = play(&session, first.position, Move::Flurry).unwrap();
    let again = start(&session, Seed::from_number(2)).unwrap();
    assert_eq!((again.position, &again.view), (landed.position, &landed.view));
    assert_eq!(refusal(play(&session, first.position, Move::Stop)), Refusal::Stale);
    assert_eq!(refusal(play(&escaped(&world, "jun"), landed.position, Move::Stop)), Refusal::NoSuchRun);
    assert_eq!(refusal(stage::look(&session, landed.position.run)), Refusal::NoSuchRun);
    assert_eq!(refusal(arcade::look(&session, landed.position.run)), Refusal::NoSuchRun);
    let stopped = play(&session, landed.position, Move::Stop).unwrap();
    for seen in [landed.position, stopped.position] {
        assert_eq!(refusal(play(&session, seen, Move::Stop)), Refusal::Stale);
    }
    assert_eq!(won(&session), 1_000);
}

#[test]
fn a_fall_pays_and_ranks_nothing_but_an_umbrella_saves_half() {
    let bag = [Gear::Pan, Gear::Flask, Gear::Umbrella];
    let is_icarus = |outcome| matches!(outcome, Outcome::Fell { won: Rung(6), .. });
    let world = World::new();
    for (session, bag, paid) in [(escaped(&world, "mina"), Gear::FIRST_BAG, 0), (rich(&world, bag), bag, 24_000)] {
        let step = climb(&session, Climber::Careful, 7, seeds(bag, is_icarus).next().unwrap());
        assert_eq!((won(&session), foot(&session).unwrap().best), (paid, None));
        assert!(step.receipts.contains(&Receipt::Collected(StandardGrade::Icarus.into())));
    }
}

#[test]
fn the_cap_holds_against_perfect_climbs_and_lifts_at_the_database_s_midnight() {
    let world = World::new();
    timezone::set(&world.backend, Zone::named("Asia/Seoul").unwrap()).unwrap();
    let session = escaped(&world, "mina");
    let lucky = seeds(Gear::FIRST_BAG, |outcome| matches!(outcome, Outcome::Stopped { .. })).next().unwrap();
    let after_another = || {
        climb(&session, Climber::Careful, 7, lucky);
        won(&session)
    };
    assert_eq!([after_another(), after_another(), after_another()], [100_000, 150_000, 150_000]);
    // It is 17:00 in Seoul.
    world.pass_seconds(7 * 3_600 - 1);
    assert_eq!(after_another(), 150_000);
    world.pass_seconds(1);
    assert_eq!(after_another(), 250_000);
    world.pass_seconds(-DAY);
    assert_eq!(foot(&session).unwrap().paid_climbs_left, 0, "a clock set back gives nothing");
    assert!(matches!(foot(&session).unwrap().best, Some(Mark::Ladder { rung: Rung::TOP, .. })));
}

#[test]
fn a_bag_holds_three_owned_things_and_a_climb_keeps_the_one_it_set_out_with() {
    let session = escaped(&World::new(), "mina");
    assert_eq!(refusal(bag::pack(&session, Gear::Pan, true)), Refusal::GearNotOwned);
    assert_eq!(refusal(bag::pack(&session, Gear::Horn, true)), Refusal::BagFull);
    assert_eq!(bag::buy(&session, Gear::Potato).unwrap().1, bag::Holding::Spare);
    assert_eq!(refusal(bag::buy(&session, Gear::Potato)), Refusal::GearOwned);
    assert_eq!(refusal(bag::buy(&session, Gear::Flypaper)), Barrier::TooPoor(Money::won(800)).into());
    let run = start(&session, Seed::from_number(1)).unwrap().position.run;
    bag::pack(&session, Gear::Lid, false).unwrap();
    bag::pack(&session, Gear::Potato, true).unwrap();
    assert_eq!(foot(&session).unwrap().bag, [Gear::Plaster, Gear::Balloon, Gear::Potato]);
    assert_eq!(look(&session, run).unwrap().view.bag, Gear::FIRST_BAG);
}

/// Gives up at the first landing unless the Table's rumours suit the bag.
fn reroll(session: &Session, number: u64) {
    let first = start(session, Seed::from_number(number)).unwrap();
    let landed = play(session, first.position, Move::Flurry).unwrap();
    let Situation::Landing { next, .. } = landed.view.situation else { panic!("{landed:?}") };
    if next.rumours.dreads.contains(&crate::room::ladder::Quality::Wet) {
        climb(session, Climber::Careful, 5, number);
    } else {
        give_up(session, landed.position).unwrap();
    }
}

#[test]
fn simulation_shows_that_no_routine_farms_it_as_the_manual_says() {
    const DAYS: u64 = 20;
    const CLIMBS_A_DAY: u64 = 4;
    let mut rows = Vec::new();
    let mut daily = |name: &str, is_rich: bool, routine: &dyn Fn(&Session, u64)| {
        let world = World::new();
        let session =
            if is_rich { rich(&world, [Gear::Flask, Gear::Tuna, Gear::Helmet]) } else { escaped(&world, "mina") };
        let mut most = 0;
        for day in 0..DAYS {
            let before = won(&session);
            (0..CLIMBS_A_DAY).for_each(|climb| routine(&session, day * CLIMBS_A_DAY + climb));
            most = most.max(won(&session) - before);
            world.pass_seconds(DAY);
        }
        assert!(Money::won(most) <= tariff::LADDER_DAILY_CAP);
        let mean = won(&session) / DAYS as i64;
        rows.push(format!("| {name} | {} | {} |", Money::won((mean + 50) / 100 * 100), Money::won(most)));
        mean
    };
    let stopping = |climber, goal| move |session: &Session, number| drop(climb(session, climber, goal, number));
    let easy = daily("Stops on rung 1", false, &stopping(Climber::Careful, 1));
    let matcher = daily("Matcher, stops on rung 4", false, &stopping(Climber::Matcher, 4));
    let careful = daily("Careful, stops on rung 5", false, &stopping(Climber::Careful, 5));
    let picky = daily("The same, but gives up a poor draw", false, &reroll);
    let reckless = daily("Careful, never stops", false, &stopping(Climber::Careful, 7));
    let wealthy = daily("Careful, rich, stops on rung 6", true, &stopping(Climber::Careful, 6));
    let table = rows.join("\n");
    println!("{table}");
    assert!(easy == 3_000 && 2 * matcher < careful && picky < careful && reckless < careful && careful < wealthy);
    let manual = std::fs::read_to_string("docs/bonus.md").unwrap().replace('\r', "");
    assert!(manual.contains(&table), "docs/bonus.md has other figures");
}
