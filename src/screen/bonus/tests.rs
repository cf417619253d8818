use std::collections::BTreeSet;

use super::*;
use crate::room::ladder::{Foe, Nature, Quality, Rumours};

fn assert_all_differ(texts: impl Iterator<Item = String>) {
    let mut seen = BTreeSet::new();
    for text in texts {
        assert!(!text.contains(['{', '}']) && seen.insert(text.clone()), "{text}");
    }
}

/// A variant that is missing from a locale file would quietly show the last one.
#[test]
fn every_monster_thing_rumour_and_signal_has_words_of_its_own() {
    for &language in Language::ALL {
        let foes = || Foe::ALL.iter().copied();
        assert_all_differ(foes().flat_map(|foe| {
            let (name, habit, foe) = (names::foe(language, foe), names::habit(language, foe), foe.keyword());
            let arrival = t!(language, "battle-arrival", foe = foe);
            [name, habit, arrival, t!(language, "battle-beaten", foe = foe), t!(language, "battle-fell-to", foe = foe)]
        }));
        let signals = foes().flat_map(|foe| Quality::ALL.iter().map(move |quality| (foe, Some(*quality))));
        assert_all_differ(signals.chain([(Foe::Update, None)]).map(|(foe, by)| names::signal(language, foe, by)));
        let missiles = Missile::ALL.iter().map(|missile| names::missile(language, *missile));
        let gear = Gear::ALL.iter().flat_map(|gear| [names::gear(language, *gear), names::effect(language, *gear)]);
        assert_all_differ(missiles.chain(gear));
        let pairs = (0..4).flat_map(|one| (one + 1..4).map(move |other| [Quality::ALL[one], Quality::ALL[other]]));
        let rumours = pairs.map(|about| names::rumours(language, Rumours { dreads: about, loves: about }));
        assert_all_differ(rumours.flat_map(|both| both.lines().map(str::to_owned).collect::<Vec<_>>()));
        assert_all_differ(foes().flat_map(|foe| {
            let Scene { art, picture, .. } = portraits::foe(language, String::new(), foe);
            let picture = picture.unwrap();
            [art, picture.alt, crate::room::builtin::picture_by_key(&picture.hash).unwrap().to_owned()]
        }));
    }
}

#[test]
fn the_findings_say_what_a_first_throw_of_tea_proves() {
    use Quality::{Hot, Loud, Sticky, Wet};
    let findings = |pairs: [(Quality, Quality); 4]| {
        climb::findings(Language::English, &pairs.map(|(fears, likes)| Nature { fears, likes }))
    };
    let feared = findings([(Hot, Sticky), (Hot, Loud), (Wet, Sticky), (Wet, Loud)]);
    assert_eq!(feared, "So far: fears hot or wet · likes sticky or loud");
    let plain = findings([(Hot, Wet), (Wet, Hot), (Sticky, Loud), (Loud, Sticky)]);
    assert_eq!(plain, "So far: its fear and liking are hot and wet, or else sticky and loud");
}
