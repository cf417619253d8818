use super::players::Climber;
use super::*;
use crate::domain::{Seed, Turn};

const CLIMBS: u64 = 500;
const DEAREST: [Gear; 3] = [Gear::Flask, Gear::Tuna, Gear::Helmet];

fn dice(number: u64) -> Dice {
    Dice::new(Seed::from_number(number), Turn(0))
}

/// The per cent of climbs that win each rung from the second up, and the mean of the highest won.
fn reach(climber: Climber, bag: &[Gear]) -> (Vec<u64>, f64) {
    let height = |number| match climber.climb(bag, number, |_, _| {}) {
        Outcome::Stopped { rung, .. } | Outcome::Fell { won: rung, .. } => rung.0,
    };
    let heights: Vec<u8> = (0..CLIMBS).map(height).collect();
    let share = |rung| (heights.iter().filter(|height| **height >= rung).count() as u64 * 100 + CLIMBS / 2) / CLIMBS;
    let mean = heights.iter().copied().map(f64::from).sum::<f64>() / CLIMBS as f64;
    ((2..=Rung::TOP.0).map(share).collect(), mean)
}

#[test]
fn simulation_shows_that_care_climbs_highest_as_the_manual_says() {
    let (first, manual) = (Gear::FIRST_BAG, std::fs::read_to_string("docs/bonus.md").unwrap());
    let mut rows = Vec::new();
    let [random, matcher, slugger, deaf, careful, rich_matcher, rich] = [
        ("Random", Climber::Random, first),
        ("Matcher", Climber::Matcher, first),
        ("Slugger", Climber::Slugger, first),
        ("Careful, ignoring rumours", Climber::Deaf, first),
        ("Careful", Climber::Careful, first),
        ("Matcher, rich", Climber::Matcher, DEAREST),
        ("Careful, rich", Climber::Careful, DEAREST),
    ]
    .map(|(name, climber, bag)| {
        let (shares, mean) = reach(climber, &bag);
        let cells: String = shares.iter().map(|share| format!(" {share}% |")).collect();
        rows.push(format!("| {name} |{cells} {mean:.1} |"));
        mean
    });
    let table = rows.join("\n");
    println!("{table}");
    assert!(random < matcher && matcher + 1.5 < careful, "signals matter, and are not enough");
    assert!(slugger + 0.5 < careful && deaf + 0.1 < careful, "attacks and rumours are worth heeding");
    assert!(rich_matcher < careful && careful < rich, "money helps, and less than care");
    assert!(manual.replace('\r', "").contains(&table), "docs/bonus.md has other figures");
}

#[test]
fn the_first_rung_is_the_first_room_s_battle_and_a_flurry_never_overdraws() {
    let mut damages = std::collections::BTreeSet::new();
    for number in 0..100 {
        let mut state = State::new(Vec::new(), &mut dice(number));
        let mut spent = 0;
        let mut hp = 100;
        for event in state.apply(Move::Flurry, Money::won(20), &mut dice(number)).unwrap() {
            if let Event::Gateau(battle::Event::Hit { damage, .. }) = event {
                assert!(hp >= 0, "it had fallen already");
                hp -= damage;
                damages.insert(damage);
            } else if let Event::Gateau(battle::Event::Healed { amount, .. }) = event {
                hp += amount;
            } else if let Event::Gateau(battle::Event::CoinsSpent(coins)) = event {
                spent += coins.as_won();
            }
        }
        assert!(hp < 0 && spent <= 20 && state.won == Rung(1), "{number}");
    }
    assert!([2, 10, 40].iter().all(|damage| damages.contains(damage)));
}

#[test]
fn exactly_the_moves_that_a_view_shows_are_taken_and_a_refusal_changes_nothing() {
    let moves = [Move::Fling, Move::Flurry, Move::Rest, Move::Take, Move::Stop].into_iter();
    let moves = moves.chain(Missile::ALL.iter().copied().map(Move::Throw));
    let moves: Vec<Move> = moves.chain(Gear::ALL.iter().copied().map(Move::Use)).collect();
    for number in 0..24 {
        let mut bag = Gear::ALL.to_vec();
        dice(number).shuffle(&mut bag);
        let climber = if number % 2 == 0 { Climber::Random } else { Climber::Careful };
        climber.climb(&bag[..Gear::BAG_SIZE], number, |state, _| {
            let saved: State = serde_json::from_str(&serde_json::to_string(state).unwrap()).unwrap();
            let offered = match state.view().situation {
                Situation::Gateau(_) => vec![Move::Fling, Move::Flurry],
                Situation::Landing { find, .. } => {
                    [Move::Rest, Move::Stop].into_iter().chain(find.map(|_| Move::Take)).collect()
                }
                Situation::Bout { bout, aids } => {
                    bout.throws.iter().map(|throw| throw.chosen).chain(aids.into_iter().map(Move::Use)).collect()
                }
                Situation::Over(_) => Vec::new(),
            };
            for &chosen in &moves {
                let mut tried = saved.clone();
                let is_taken = tried.apply(chosen, Money::ZERO, &mut dice(number)).is_ok();
                assert_eq!(is_taken, offered.contains(&chosen), "{chosen:?} in {state:?}");
                assert!(is_taken || tried == *state);
            }
        });
    }
}

#[test]
fn a_throw_deals_and_takes_what_its_view_said_and_wounds_carry_over() {
    let mut wounded_arrivals = 0;
    for number in 0..40 {
        Climber::Careful.climb(&[Gear::Helmet, Gear::Lid, Gear::Horn], number, |state, _| {
            let Situation::Bout { bout, .. } = state.view().situation else { return };
            for throw in bout.throws {
                let mut after = state.clone();
                let events = after.apply(throw.chosen, Money::ZERO, &mut dice(number)).unwrap();
                let Event::Threw { reaction, .. } = events[0] else { panic!("{events:?}") };
                assert!(throw.deals.contains(&reaction.damage(throw.shot.damage)));
                let is_won = after.won > state.won;
                assert_eq!(after.hp, if is_won { state.hp } else { state.hp - throw.takes });
                wounded_arrivals += usize::from(is_won && after.hp < FULL_HP);
            }
        });
    }
    assert!(wounded_arrivals > 100);
}
