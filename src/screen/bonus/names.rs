//! What the ladder's monsters and things are called, and what is said of them.

use crate::domain::{Gear, Language};
use crate::room::ladder::{Effect, Foe, Missile, Quality, REGROWTH, RESTART_TURN, Reaction, Rumours};

pub(super) fn foe(language: Language, foe: Foe) -> String {
    t!(language, "battle-foe", foe = foe.keyword())
}

pub(super) fn habit(language: Language, foe: Foe) -> String {
    t!(language, "battle-habit", foe = foe.keyword(), regrowth = REGROWTH, turn = RESTART_TURN)
}

pub(super) fn rumours(language: Language, Rumours { dreads, loves }: Rumours) -> String {
    let [dreads, loves] = [dreads, loves].map(|[one, other]| format!("{}-{}", one.keyword(), other.keyword()));
    let (dread, love) = (t!(language, "battle-dread", about = dreads), t!(language, "battle-fond", about = loves));
    t!(language, "battle-rumours", dread = dread, love = love)
}

pub(super) fn signal(language: Language, foe: Foe, halved_by: Option<Quality>) -> String {
    t!(language, "battle-signal", attack = format!("{}-{}", foe.keyword(), halved_by.map_or("none", Quality::keyword)))
}

pub(super) fn quality(language: Language, quality: Quality) -> String {
    t!(language, "battle-quality", quality = quality.keyword())
}

pub(super) fn missile(language: Language, missile: Missile) -> String {
    t!(language, "battle-thing", thing = missile.keyword())
}

pub(in crate::screen) fn gear(language: Language, gear: Gear) -> String {
    t!(language, "battle-thing", thing = gear.keyword())
}

pub(super) fn bag(language: Language, things: &[Gear]) -> String {
    if things.is_empty() {
        return t!(language, "battle-bag-empty");
    }
    things.iter().map(|thing| gear(language, *thing)).collect::<Vec<_>>().join(", ")
}

pub(super) fn effect(language: Language, gear: Gear) -> String {
    match Effect::of(gear) {
        Effect::Thrown(shot) => match shot.qualities.first() {
            Some(&only) => {
                let (name, feared) = (quality(language, only), Reaction::Feared.damage(shot.damage));
                t!(language, "battle-effect-bomb", quality = name, damage = shot.damage, feared = feared)
            }
            None => t!(language, "battle-effect-blunt", damage = shot.damage),
        },
        Effect::Heals(amount) => t!(language, "battle-effect-heals", amount = amount),
        Effect::Shields => t!(language, "battle-effect-shields"),
        Effect::Reveals => t!(language, "battle-effect-reveals"),
        Effect::Mauls => t!(language, "battle-effect-mauls"),
        Effect::Pads(amount) => t!(language, "battle-effect-pads", amount = amount),
        Effect::Cushions => t!(language, "battle-effect-cushions"),
    }
}

/// "a or b", or a question mark where `most` are too few to say it in.
pub(super) fn one_of(language: Language, options: Vec<String>, most: usize) -> String {
    let is_open = options.len() > most;
    let joined = options.into_iter().reduce(|one, other| t!(language, "battle-or", one = one, other = other));
    joined.filter(|_| !is_open).unwrap_or_else(|| "?".to_owned())
}
