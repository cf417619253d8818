use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::games::{seeded_cases, test_dice};

fn run(cars: usize, rounds: u16, seed: u64) -> (State, Vec<Event>) {
    let mut dice = test_dice(seed);
    let mut race =
        State::new(Setup::Named { names: (0..cars).map(|car| car.to_string()).collect(), rounds }, &mut dice);
    let events = race.apply(Move::Start, &mut dice).unwrap();
    (race, events)
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn cars_move_a_step_at_most_and_the_furthest_win(cars in 2..9_usize, rounds in 1..30_u16, seed: u64) {
        let (race, events) = run(cars, rounds, seed);
        prop_assert_eq!(events.len(), usize::from(rounds));
        let mut before = vec![0; cars];
        for Event { positions } in events {
            prop_assert!(before.iter().zip(&positions).all(|(from, to)| [*from, from + 1].contains(to)));
            before = positions;
        }
        let furthest = (0..cars).filter(|&car| before.iter().all(|&other| other <= before[car]));
        prop_assert!(race.leaders().map(|car| car.name.clone()).eq(furthest.map(|car| car.to_string())));
    }

    #[test]
    fn accepted_names_are_few_short_and_safe(line in "[ab,가 \u{1b}\u{200d}\u{3164}]{0,12}") {
        for name in NAMES.list(&line).unwrap_or_default() {
            prop_assert!(!name.contains([' ', ',', '\x1b']));
            prop_assert!((1..=5).contains(&name.matches(['a', 'b', '가']).count()));
        }
    }
}

#[test]
fn a_car_moves_six_times_in_ten() {
    let steps: u32 = run(100, 1_000, 1).0.cars.iter().map(|car| u32::from(car.position)).sum();
    assert!((59_500..60_500).contains(&steps), "{steps}");
}

#[test]
fn if_nobody_moves_everybody_wins() {
    let stalled = (0..).map(|seed| run(3, 1, seed).0).find(|race| race.cars.iter().all(|car| car.position == 0));
    assert_eq!(stalled.unwrap().leaders().count(), 3);
}

#[test]
fn names_are_counted_as_a_reader_counts_them() {
    let decomposed: String = "가나다라마".nfd().collect();
    assert_eq!(NAMES.list(&format!("{decomposed},👨‍👩‍👧‍👦x")).unwrap(), ["가나다라마", "👨‍👩‍👧‍👦x"]);
    assert_eq!(NAMES.list(&format!("{decomposed},가나다라마")), Err(names::Refusal::Twice("가나다라마".into())));
    assert!(matches!(NAMES.list("a,a\u{200d}"), Err(names::Refusal::Twice(_))));
}

#[test]
fn the_quoted_chances_are_true() {
    let field = State::new(Setup::Field, &mut test_dice(3));
    let mut dice = test_dice(4);
    for (index, car) in field.cars.iter().enumerate() {
        let wins = (0..4_000).filter(|_| {
            let mut race = field.clone();
            race.apply(Move::Back(index), &mut dice).unwrap();
            race.outcome().unwrap().won_at.is_some()
        });
        let percent = wins.count() as f64 / 40.0;
        assert!((percent - f64::from(car.odds.unwrap().chance_percent)).abs() < 2.5, "{percent}% for {car:?}");
    }
}

#[test]
fn the_field_is_not_run_without_a_bet_on_one_of_its_cars() {
    let mut field = State::new(Setup::Field, &mut test_dice(0));
    for bad in [Move::Start, Move::Back(FIELD.len())] {
        assert_eq!(field.apply(bad, &mut test_dice(0)), Err(Refusal::NoSuchCar));
    }
    assert_eq!(field.outcome(), None);
}
