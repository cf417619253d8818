//! What the climber throws and carries, and what each thing does.

use serde::{Deserialize, Serialize};

use super::Quality::{self, Hot, Loud, Sticky, Wet};
use crate::domain::{Gear, keywords};

keywords! {
    /// Always at hand. Each quality is in two of them, so one throw never quite says which one told.
    #[derive(Serialize, Deserialize)]
    enum Missile {
        Tea = "tea",
        Syrup = "syrup",
        Rattle = "rattle",
        Popcorn = "popcorn",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shot {
    pub(crate) qualities: &'static [Quality],
    pub(crate) damage: i32,
}

/// Only a throw takes a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Thrown(Shot),
    Heals(i32),
    /// Stops the coming attack.
    Shields,
    Reveals,
    /// Takes a third of the monster's HP.
    Mauls,
    /// Takes this much off every attack, from inside the bag.
    Pads(i32),
    /// Saves half of the winnings in a fall, from inside the bag.
    Cushions,
}

/// What may be lying on a rung.
pub(super) const FINDS: [Gear; 6] =
    [Gear::Lid, Gear::Balloon, Gear::Horn, Gear::Potato, Gear::Flypaper, Gear::Stethoscope];

impl Missile {
    pub(crate) const DAMAGE: i32 = 10;

    pub(crate) fn shot(self) -> Shot {
        let qualities: &[Quality] = match self {
            Self::Tea => &[Hot, Wet],
            Self::Syrup => &[Wet, Sticky],
            Self::Rattle => &[Sticky, Loud],
            Self::Popcorn => &[Hot, Loud],
        };
        Shot { qualities, damage: Self::DAMAGE }
    }
}

impl Effect {
    pub(crate) fn of(gear: Gear) -> Self {
        let bomb = |qualities| Self::Thrown(Shot { qualities, damage: 2 * Missile::DAMAGE });
        match gear {
            Gear::Plaster => Self::Heals(20),
            Gear::Flask => Self::Heals(35),
            Gear::Lid => Self::Shields,
            Gear::Balloon => bomb(&[Wet]),
            Gear::Horn => bomb(&[Loud]),
            Gear::Potato => bomb(&[Hot]),
            Gear::Flypaper => bomb(&[Sticky]),
            Gear::Pan => Self::Thrown(Shot { qualities: &[], damage: 40 }),
            Gear::Stethoscope => Self::Reveals,
            Gear::Tuna => Self::Mauls,
            Gear::Helmet => Self::Pads(2),
            Gear::Umbrella => Self::Cushions,
        }
    }
}
