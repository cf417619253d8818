//! The computer opponent. It is given views and events only, so it knows no more than a person
//! who watched the same game.

use serde::{Deserialize, Serialize};

use super::{COLUMNS, Cell, Effect, Event, ROWS, Spot, View};
use crate::domain::{Dice, keywords};

keywords! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Strength {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}

impl Strength {
    /// How many of the latest cards it keeps in mind.
    pub(crate) fn span(self) -> usize {
        match self {
            Self::Easy => 3,
            Self::Normal => 6,
            Self::Hard => ROWS * COLUMNS,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Memory {
    strength: Strength,
    /// Cards still on the table and their faces, oldest sighting first.
    seen: Vec<(Spot, u8)>,
}

impl Memory {
    pub(crate) fn new(strength: Strength) -> Self {
        Self { strength, seen: Vec::new() }
    }

    pub(crate) fn watch(&mut self, event: &Event) {
        self.seen.retain(|&(spot, _)| spot != event.spot);
        if let Effect::Match { .. } = event.effect {
            self.seen.retain(|&card| Some(card) != event.before.turned());
        } else {
            self.seen.push((event.spot, event.face));
        }
        self.seen.drain(..self.seen.len().saturating_sub(self.strength.span()));
    }

    /// A card that makes a pair if it knows of one, or else one that it does not know.
    pub(crate) fn choose(&self, view: &View, dice: &mut Dice) -> Option<Spot> {
        let known = || self.seen.iter().copied().filter(|&(spot, _)| view.cell(spot) == Cell::Down);
        let partner = |(spot, face): (Spot, u8)| {
            known().find(|&(other, its_face)| other != spot && its_face == face).map(|(other, _)| other)
        };
        let sure = view.turned().map_or_else(|| known().find_map(partner), partner);
        let down = Spot::all().filter(|&spot| view.cell(spot) == Cell::Down);
        let unknown: Vec<Spot> = down.clone().filter(|&spot| known().all(|(other, _)| other != spot)).collect();
        sure.or_else(|| dice.pick(&unknown).copied()).or_else(|| down.last())
    }
}
