//! What a monster fears and likes, and how that can be found out.

use serde::{Deserialize, Serialize};

use crate::domain::{Dice, keywords};

const FEARED_FACTOR: i32 = 3;
const LIKED_DIVISOR: i32 = -2;

keywords! {
    #[derive(Serialize, Deserialize)]
    enum Quality {
        Hot = "hot",
        Wet = "wet",
        Sticky = "sticky",
        Loud = "loud",
    }
}

/// The two always differ.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Nature {
    pub(crate) fears: Quality,
    pub(crate) likes: Quality,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reaction {
    Feared,
    Liked,
    /// To neither quality, or to both at once.
    Plain,
}

/// That the monster dreads one thing and is fond of another. Each thing has two qualities, of which one is the reason.
/// They are in the order of [`Quality::ALL`], so that the order gives nothing away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rumours {
    pub(crate) dreads: [Quality; 2],
    pub(crate) loves: [Quality; 2],
}

impl Quality {
    pub(super) fn draw(dice: &mut Dice) -> Self {
        Self::ALL[dice.below(Self::ALL.len())]
    }

    pub(super) fn draw_other(self, dice: &mut Dice) -> Self {
        Self::ALL[(self as usize + 1 + dice.below(Self::ALL.len() - 1)) % Self::ALL.len()]
    }
}

impl Nature {
    pub(super) fn all() -> Vec<Self> {
        let fearing = |&fears| Quality::ALL.iter().map(move |&likes| Self { fears, likes });
        Quality::ALL.iter().flat_map(fearing).filter(|nature| nature.fears != nature.likes).collect()
    }

    pub(super) fn draw(dice: &mut Dice) -> Self {
        let fears = Quality::draw(dice);
        Self { fears, likes: fears.draw_other(dice) }
    }

    pub(crate) fn swapped(self) -> Self {
        Self { fears: self.likes, likes: self.fears }
    }

    pub(super) fn reaction(self, qualities: &[Quality]) -> Reaction {
        match (qualities.contains(&self.fears), qualities.contains(&self.likes)) {
            (true, false) => Reaction::Feared,
            (false, true) => Reaction::Liked,
            (true, true) | (false, false) => Reaction::Plain,
        }
    }
}

impl Reaction {
    /// Negative where it heals.
    pub(crate) const fn damage(self, plain: i32) -> i32 {
        match self {
            Self::Feared => plain * FEARED_FACTOR,
            Self::Liked => plain / LIKED_DIVISOR,
            Self::Plain => plain,
        }
    }
}

impl Rumours {
    /// Never both about the same thing.
    pub(super) fn draw(Nature { fears, likes }: Nature, dice: &mut Dice) -> Self {
        let dreaded_too = fears.draw_other(dice);
        let is_allowed = |quality: &Quality| *quality != likes && (dreaded_too, *quality) != (likes, fears);
        let allowed: Vec<Quality> = Quality::ALL.iter().copied().filter(is_allowed).collect();
        let [dreads, loves] = [[fears, dreaded_too], [likes, allowed[dice.below(allowed.len())]]].map(|mut pair| {
            pair.sort_by_key(|quality| *quality as usize);
            pair
        });
        Self { dreads, loves }
    }

    pub(super) fn swapped(self) -> Self {
        Self { dreads: self.loves, loves: self.dreads }
    }
}
