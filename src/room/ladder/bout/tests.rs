use super::*;
use crate::domain::{Seed, Turn};
use crate::room::ladder::players::fits_rumours;

fn dice(number: u64) -> Dice {
    Dice::new(Seed::from_number(number), Turn(0))
}

fn view(bout: &Bout) -> BoutView {
    bout.view(bout.at_hand().map(|missile| (Move::Throw(missile), missile.shot())), 0)
}

fn throw(bout: &mut Bout, missile: Missile, dice: &mut Dice) {
    bout.hit(Move::Throw(missile), missile.shot(), &mut Vec::new());
    bout.next_turn(dice, &mut Vec::new());
}

#[test]
fn the_truth_always_fits_the_notes_and_the_rumours_and_the_view_does_not_tell_it_from_the_other_suspects() {
    for (&foe, number) in Foe::ALL.iter().flat_map(|foe| (0..30).map(move |number| (foe, number))) {
        let dice = &mut dice(number);
        let mut bout = Bout::begin(foe, Rung(4), dice);
        while !bout.is_won() {
            assert!(bout.suspects.contains(&bout.nature) && fits_rumours(bout.nature, &bout.sighting()), "{bout:?}");
            assert_ne!(bout.rumours.dreads, bout.rumours.loves);
            for &nature in &bout.suspects {
                assert_eq!(view(&Bout { nature, ..bout.clone() }), view(&bout));
            }
            let missile = *dice.pick(&bout.at_hand().collect::<Vec<_>>()).unwrap();
            throw(&mut bout, missile, dice);
        }
        assert_eq!(bout.has_turned, [Foe::Weathercock, Foe::TopStep].contains(&foe));
    }
}

#[test]
fn a_throw_does_triple_if_feared_heals_if_liked_and_is_plain_if_both() {
    let nature = Nature { fears: Quality::Hot, likes: Quality::Wet };
    for (missile, hp) in [(Missile::Popcorn, 10), (Missile::Syrup, 45), (Missile::Tea, 30), (Missile::Rattle, 30)] {
        let mut bout = Bout { nature, hp: 40, ..Bout::begin(Foe::Table, Rung(2), &mut dice(0)) };
        throw(&mut bout, missile, &mut dice(0));
        assert_eq!(bout.hp, hp, "{missile:?}");
    }
    let mut bout = Bout { nature, hp: 10, ..Bout::begin(Foe::Table, Rung(2), &mut dice(0)) };
    throw(&mut bout, Missile::Tea, &mut dice(0));
    assert!(!bout.is_won(), "it stands at exactly 0");
}

#[test]
fn each_habit_does_what_it_says() {
    let nature = Nature { fears: Quality::Hot, likes: Quality::Wet };
    let after_three = |foe| {
        let mut bout = Bout { nature, ..Bout::begin(foe, Rung(3), &mut dice(0)) };
        [Missile::Tea, Missile::Rattle, Missile::Popcorn]
            .into_iter()
            .for_each(|missile| throw(&mut bout, missile, &mut dice(0)));
        bout
    };
    let plain = after_three(Foe::Table);
    assert_eq!((plain.hp, plain.at_hand().count(), plain.nature), (20, 3, nature));
    assert_eq!(after_three(Foe::Sofa).at_hand().collect::<Vec<_>>(), [Missile::Tea, Missile::Syrup]);
    assert_eq!(after_three(Foe::Paperwork).hp, 20 + 3 * REGROWTH);
    assert_eq!(after_three(Foe::Weathercock).nature, nature.swapped());
    assert_eq!(after_three(Foe::Update).attack, Attack { damage: 25, halved_by: None });
    assert_eq!(after_three(Foe::TopStep).suspects, Nature::all());
}
