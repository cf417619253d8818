//! A battle on a rung above the first: a monster with a hidden nature, a habit, and an attack on its way.

use serde::{Deserialize, Serialize};

use super::{Event, Missile, Move, Nature, Quality, Rumours, Rung, Shot};
use crate::domain::{Dice, keywords};
use crate::room::battle::Health;

/// The monster's HP and its lightest attack, from the second rung up.
const STRENGTHS: [(i32, i32); 6] = [(55, 4), (70, 5), (80, 6), (85, 6), (95, 7), (115, 7)];
pub(crate) const REGROWTH: i32 = 4;
/// The Update restarts on every turn that is a multiple of this, for so many times its lightest attack.
pub(crate) const RESTART_TURN: u8 = 4;
const RESTART_WEIGHT: i32 = 5;
/// The cat takes one part in this many of a monster's HP.
pub(super) const MAULED_PART: i32 = 3;

keywords! {
    #[derive(Serialize, Deserialize)]
    enum Foe {
        /// Has no habit.
        Table = "table",
        /// Its rumours are the wrong way round.
        Agent = "agent",
        /// Keeps what is thrown for two turns.
        Sofa = "sofa",
        /// Swaps what it fears and likes at half its HP.
        Weathercock = "weathercock",
        /// Attacks lightly, until it restarts.
        Update = "update",
        /// Grows back.
        Paperwork = "paperwork",
        /// Takes a new nature at half its HP.
        TopStep = "top-step",
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bout {
    foe: Foe,
    hp: i32,
    full_hp: i32,
    power: i32,
    nature: Nature,
    /// The natures that fit every throw so far. The rumours are left for the player to read.
    suspects: Vec<Nature>,
    rumours: Rumours,
    has_turned: bool,
    turns: u8,
    attack: Attack,
    is_shielded: bool,
    /// The last two throws, latest first. None for one from the bag.
    thrown: [Option<Missile>; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attack {
    pub(crate) damage: i32,
    pub(crate) halved_by: Option<Quality>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub(crate) foe: Foe,
    pub(crate) health: Health,
    pub(crate) rumours: Rumours,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BoutView {
    pub(crate) monster: Sighting,
    pub(crate) suspects: Vec<Nature>,
    pub(crate) has_turned: bool,
    pub(crate) attack: Attack,
    /// Counting the coming attack as the first.
    pub(crate) restarts_in: Option<u8>,
    pub(crate) is_shielded: bool,
    pub(crate) throws: Vec<Throw>,
}

/// A throw that can be made, and what is known of how it would go.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Throw {
    pub(crate) chosen: Move,
    pub(crate) shot: Shot,
    /// Each damage that some suspect allows, from the least.
    pub(crate) deals: Vec<i32>,
    pub(crate) is_sure_to_win: bool,
    /// From the coming attack, unless the throw wins.
    pub(crate) takes: i32,
}

impl Bout {
    pub(super) fn begin(foe: Foe, rung: Rung, dice: &mut Dice) -> Self {
        let (hp, power) = STRENGTHS[usize::from(rung.0.saturating_sub(2)).min(STRENGTHS.len() - 1)];
        let nature = Nature::draw(dice);
        let rumours = Rumours::draw(nature, dice);
        Self {
            foe,
            hp,
            full_hp: hp,
            power,
            nature,
            suspects: Nature::all(),
            rumours: if foe == Foe::Agent { rumours.swapped() } else { rumours },
            has_turned: false,
            turns: 0,
            attack: Attack::draw(foe, power, 0, None, dice),
            is_shielded: false,
            thrown: [None; 2],
        }
    }

    pub(super) fn foe(&self) -> Foe {
        self.foe
    }

    pub(super) fn is_won(&self) -> bool {
        self.hp < 0
    }

    pub(super) fn at_hand(&self) -> impl Iterator<Item = Missile> {
        let away = &self.thrown[..if self.foe == Foe::Sofa { 2 } else { 1 }];
        Missile::ALL.iter().copied().filter(move |missile| !away.contains(&Some(*missile)))
    }

    pub(super) fn hit(&mut self, chosen: Move, shot: Shot, events: &mut Vec<Event>) {
        let reaction = self.nature.reaction(shot.qualities);
        self.suspects.retain(|suspect| suspect.reaction(shot.qualities) == reaction);
        self.thrown = [if let Move::Throw(missile) = chosen { Some(missile) } else { None }, self.thrown[0]];
        let damage = self.wound(reaction.damage(shot.damage));
        events.push(Event::Threw { chosen, reaction, damage });
        if self.hp == 0 {
            events.push(Event::Teeters);
        }
    }

    /// Carries out the signalled attack, and returns its damage.
    pub(super) fn strike(&mut self, shot: Shot, padding: i32, events: &mut Vec<Event>) -> i32 {
        let damage = self.harm(shot, padding);
        events.push(if std::mem::take(&mut self.is_shielded) {
            Event::Shielded
        } else {
            Event::Struck { damage, is_halved: self.attack.is_halved_by(shot) }
        });
        damage
    }

    pub(super) fn next_turn(&mut self, dice: &mut Dice, events: &mut Vec<Event>) {
        if self.foe == Foe::Paperwork && self.hp < self.full_hp {
            events.push(Event::Regrew(-self.wound(-REGROWTH)));
        }
        self.turn_at_half(dice, events);
        self.turns = self.turns.saturating_add(1);
        self.attack = Attack::draw(self.foe, self.power, self.turns, self.attack.halved_by, dice);
    }

    pub(super) fn shield(&mut self) {
        self.is_shielded = true;
    }

    pub(super) fn reveal(&mut self) {
        self.suspects = vec![self.nature];
    }

    pub(super) fn maul(&mut self, dice: &mut Dice, events: &mut Vec<Event>) {
        events.push(Event::Mauled(self.wound(self.hp / MAULED_PART)));
        self.turn_at_half(dice, events);
    }

    pub(super) fn sighting(&self) -> Sighting {
        Sighting { foe: self.foe, health: Health { left: self.hp, full: self.full_hp }, rumours: self.rumours }
    }

    pub(super) fn view(&self, shots: impl Iterator<Item = (Move, Shot)>, padding: i32) -> BoutView {
        let throw = |(chosen, shot): (Move, Shot)| {
            let mut deals: Vec<i32> =
                self.suspects.iter().map(|suspect| suspect.reaction(shot.qualities).damage(shot.damage)).collect();
            deals.sort_unstable();
            deals.dedup();
            let is_sure_to_win = deals.iter().all(|damage| *damage > self.hp);
            Throw {
                chosen,
                shot,
                deals,
                is_sure_to_win,
                takes: if is_sure_to_win { 0 } else { self.harm(shot, padding) },
            }
        };
        BoutView {
            monster: self.sighting(),
            suspects: self.suspects.clone(),
            has_turned: self.has_turned,
            attack: self.attack,
            restarts_in: (self.foe == Foe::Update).then_some(RESTART_TURN - self.turns % RESTART_TURN),
            is_shielded: self.is_shielded,
            throws: shots.map(throw).collect(),
        }
    }

    fn harm(&self, shot: Shot, padding: i32) -> i32 {
        if self.is_shielded {
            return 0;
        }
        let damage = if self.attack.is_halved_by(shot) { self.attack.damage / 2 } else { self.attack.damage };
        damage.saturating_sub(padding).max(0)
    }

    /// Returns what was really done, since healing stops at full health.
    fn wound(&mut self, damage: i32) -> i32 {
        let damage = damage.max(self.hp.saturating_sub(self.full_hp));
        self.hp = self.hp.saturating_sub(damage);
        damage
    }

    fn turn_at_half(&mut self, dice: &mut Dice, events: &mut Vec<Event>) {
        if self.has_turned || self.hp > self.full_hp / 2 {
            return;
        }
        match self.foe {
            Foe::Weathercock => {
                self.nature = self.nature.swapped();
                self.suspects.iter_mut().for_each(|suspect| *suspect = suspect.swapped());
                self.rumours = self.rumours.swapped();
            }
            Foe::TopStep => {
                self.nature = Nature::draw(dice);
                self.suspects = Nature::all();
                self.rumours = Rumours::draw(self.nature, dice);
            }
            Foe::Table | Foe::Agent | Foe::Sofa | Foe::Update | Foe::Paperwork => return,
        }
        self.has_turned = true;
        events.push(Event::Turned(self.foe));
    }
}

impl Attack {
    /// Each turn adds a point, so that no battle can be sat out. No signal comes twice running.
    fn draw(foe: Foe, power: i32, turns: u8, last: Option<Quality>, dice: &mut Dice) -> Self {
        if foe == Foe::Update && turns % RESTART_TURN == RESTART_TURN - 1 {
            return Self { damage: power.saturating_mul(RESTART_WEIGHT), halved_by: None };
        }
        let weights: &[i32] = if foe == Foe::Update { &[1, 2] } else { &[1, 2, 3] };
        let damage = power.saturating_mul(weights[dice.below(weights.len())]).saturating_add(turns.into());
        let quality = match last {
            Some(last) => last.draw_other(dice),
            None => Quality::draw(dice),
        };
        Self { damage, halved_by: Some(quality) }
    }

    fn is_halved_by(self, shot: Shot) -> bool {
        self.halved_by.is_some_and(|quality| shot.qualities.contains(&quality))
    }
}

#[cfg(test)]
mod tests;
