use super::*;
use crate::room::testing::{builtin_rooms, dice, sound};
use crate::room::{Room, builtin};

fn first_room() -> Room {
    sound(builtin::CAMPAIGN[0].source)
}

fn undrawn() -> Drawn<'static> {
    Drawn { draws: &[], rolls: &[] }
}

/// The events of one throw at the first room's monster, when it has this much HP.
fn throw_at(room: &Room, hp: i32, wallet: i64, seed: u64) -> (State, Vec<Event>) {
    let mut state = State { monster_hp: hp, ..State::begin(&room.monsters[0], &BTreeSet::new(), &mut dice(0)) };
    let events = state.apply(&room.monsters[0], undrawn(), Move::Throw, Money::won(wallet), &mut dice(seed)).unwrap();
    (state, events)
}

#[test]
fn the_four_objects_are_equally_likely_and_coins_do_their_own_number() {
    let (room, mut counts, mut coins) = (first_room(), [0; 4], BTreeSet::new());
    for seed in 0..4_000 {
        let (state, events) = throw_at(&room, 50, 30, seed);
        match (50 - state.monster_hp, events.get(1)) {
            (damage, Some(Event::CoinsSpent(spent))) => {
                assert_eq!(spent.as_won(), i64::from(damage));
                coins.insert(damage);
                counts[3] += 1;
            }
            (damage, _) => counts[[40, 10, -5].iter().position(|listed| *listed == damage).unwrap()] += 1,
        }
    }
    assert!(counts.iter().all(|count| (900..1_100).contains(count)), "{counts:?}");
    assert_eq!(coins, (1..=30).collect());
}

#[test]
fn a_wallet_that_cannot_cover_the_coins_gives_a_pebble() {
    let room = first_room();
    for wallet in [0, -1_000] {
        let throws: Vec<_> = (0..200).map(|seed| throw_at(&room, 50, wallet, seed)).collect();
        assert_eq!(
            throws.iter().map(|(state, _)| 50 - state.monster_hp).collect::<BTreeSet<_>>(),
            [-5, 2, 10, 40].into()
        );
        assert!(throws.iter().all(|(_, events)| events.len() == 1));
    }
}

#[test]
fn it_teeters_at_zero_and_falls_below() {
    let room = first_room();
    let seed = (0..).find(|seed| throw_at(&room, 100, 0, *seed).0.monster_hp == 60).unwrap();
    let (teetering, events) = throw_at(&room, 40, 0, seed);
    assert_eq!((teetering.ending(), events.last()), (None, Some(&Event::Teeters)));
    assert_eq!(throw_at(&room, 39, 0, seed).0.ending(), Some(Ending::Won));
}

/// Wins in 1,000 duels.
fn wins(monster: &Monster, brought: &BTreeSet<ThingId>, mut choose: impl FnMut(&State, &mut Dice) -> Move) -> usize {
    let mut is_won = |seed: u64| {
        let mut dice = dice(seed);
        let mut state = State::begin(monster, brought, &mut dice);
        while state.ending().is_none() {
            let chosen = choose(&state, &mut dice);
            state.apply(monster, undrawn(), chosen, Money::ZERO, &mut dice).unwrap();
        }
        state.ending() == Some(Ending::Won)
    };
    (0..1_000).filter(|seed| is_won(*seed)).count()
}

/// The thoughtful player has found no extra object and the random one all of them, so that neither
/// figure is flattered.
#[test]
fn a_thoughtful_player_wins_duels_and_a_random_one_does_not() {
    let mut duels = 0;
    for room in builtin_rooms() {
        for monster in room.monsters.iter().filter(|monster| monster.duel.is_some()) {
            let thoughtful = wins(monster, &BTreeSet::new(), |state, _| state.advice(monster));
            let random = wins(monster, &room.each_thing().map(|(id, _)| id).collect(), |state, dice| {
                let at_hand = state.at_hand();
                at_hand.get(dice.below(at_hand.len() + 1)).map_or(Move::Guard, |object| Move::ThrowObject(*object))
            });
            println!("{}: thoughtful {thoughtful}, random {random} of 1,000", room.id);
            assert!(thoughtful >= 850 && random <= 500, "{}: {thoughtful} and {random}", room.id);
            duels += 1;
        }
    }
    assert_eq!(duels, 4);
}
