use proptest::prelude::*;

use super::*;
use crate::games::{seeded_cases, test_dice};

fn spot(index: usize) -> Spot {
    Spot::all().nth(index).unwrap()
}

fn pairs(game: &State) -> usize {
    (1..=FACES).map(|face| game.table.iter().filter(|&&card| card == Some(face)).count() / 2).sum()
}

fn duel() -> Setup {
    Setup::TwoPlayers(["a".into(), "b".into()])
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let computers = Strength::ALL.iter().map(|&strength| Setup::Computer(strength));
    prop::sample::select([Setup::Alone, duel()].into_iter().chain(computers).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded_cases() })]

    #[test]
    fn a_game_ends_when_every_dealt_pair_is_taken(setup in any_setup(), seed: u64) {
        let mut dice = test_dice(seed);
        let mut game = State::new(setup, &mut dice);
        let dealt = pairs(&game);
        while !game.view().is_over {
            let before = game.clone();
            if game.apply(Move(spot(dice.below(18))), &mut dice).is_err() {
                prop_assert_eq!(&game, &before);
            }
            let view = game.view();
            prop_assert_eq!(view.is_over, pairs(&game) == 0);
            prop_assert!(view.is_over || !view.tally.is_computers_turn());
            prop_assert!(view.cells.iter().filter(|cell| matches!(cell, Cell::Up(_))).count() <= 1);
        }
        prop_assert_eq!((game.tally.tries - game.tally.misses) as usize, dealt);
        prop_assert_eq!(game.view().cards_left(), 18 - 2 * dealt);
    }

    #[test]
    fn the_computer_recalls_only_cards_that_were_shown(strength in prop::sample::select(Strength::ALL), seed: u64) {
        let mut dice = test_dice(seed);
        let mut game = State::new(Setup::Computer(strength), &mut dice);
        let mut onlooker = Memory::new(strength);
        while !game.view().is_over {
            let events = game.apply(Move(spot(dice.below(18))), &mut dice).unwrap_or_default();
            events.iter().for_each(|event| onlooker.watch(event));
            prop_assert_eq!(game.memory.as_ref(), Some(&onlooker));
        }
    }
}

#[test]
fn deals_hold_five_to_eight_pairs_as_often_as_they_should() {
    let mut dice = test_dice(1);
    let mut counts = [0_u32; 9];
    (0..20_000).for_each(|_| counts[pairs(&State::new(Setup::Alone, &mut dice))] += 1);
    assert_eq!(counts[..5], [0; 5]);
    for (count, percent) in counts[5..].iter().zip([1.12, 27.54, 56.17, 15.17]) {
        assert!((f64::from(*count) / 200.0 - percent).abs() < 0.8, "{counts:?}");
    }
}

#[test]
fn a_streak_doubles_and_a_miss_passes_the_turn() {
    let mut game = State::new(duel(), &mut test_dice(0));
    game.table = std::array::from_fn(|index| Some(index as u8 / 3 + 1));
    let mut attempt = |first, second| {
        game.turn(spot(first)).unwrap();
        (game.turn(spot(second)).unwrap().effect, game.tally.current)
    };
    let played = [attempt(0, 1), attempt(3, 4), attempt(6, 7), attempt(2, 5), attempt(9, 10)];
    let pays = |points| Effect::Match { points };
    assert_eq!(played, [(pays(10), 0), (pays(20), 0), (pays(40), 0), (Effect::Miss, 1), (pays(10), 1)]);
    assert_eq!(game.tally.leader().map(|leader| (leader.score, leader.best_combo)), Some((70, 3)));
}

#[test]
fn a_weak_memory_forgets_the_oldest_card() {
    for (strength, recalls) in [(Strength::Easy, false), (Strength::Normal, true)] {
        let mut game = State::new(Setup::Alone, &mut test_dice(0));
        game.table = std::array::from_fn(|index| Some(index as u8 % 6 + 1));
        let mut memory = Memory::new(strength);
        [0, 1, 2, 3, 6].into_iter().for_each(|index| memory.watch(&game.turn(spot(index)).unwrap()));
        assert_eq!((0..20).all(|seed| memory.choose(&game.view(), &mut test_dice(seed)) == Some(spot(0))), recalls);
    }
}

#[test]
fn a_card_is_written_in_any_of_three_ways() {
    for same in ["(1, 2)", "1,2", "1 2", " ( 1  2 ) ", "（１，２）"] {
        assert_eq!(Spot::parse(same), Ok(spot(1)), "{same}");
    }
    for off in ["0,1", "4,1", "1,7", &format!("1,{}", "9".repeat(50))] {
        assert_eq!(Spot::parse(off), Err(Refusal::OffTable), "{off}");
    }
    for garbled in ["", "1", "1,", "1,2,3", "1 2 3", "(1,2", "a,b", "-1,2"] {
        assert_eq!(Spot::parse(garbled), Err(Refusal::NotASpot), "{garbled}");
    }
}

#[test]
fn the_cursor_goes_round_at_every_edge() {
    let at = |row, column| Spot::at(row, column).unwrap();
    assert_eq!([at(1, 1).moved(-1, 0), at(1, 1).moved(0, -1)], [at(3, 1), at(1, 6)]);
    assert_eq!([at(3, 6).moved(1, 0), at(3, 6).moved(0, 1)], [at(1, 6), at(3, 1)]);
    assert_eq!(at(2, 3).moved(1, 1), at(3, 4));
}
