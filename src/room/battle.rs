//! The rules of a battle: throws at random, or a duel with a monster that signals its attacks.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::draw::Drawn;
use super::monster::{Attack, Impact, Monster};
use super::parts::ThingId;
use crate::domain::{Dice, Money, Text};

/// A guard lets this fraction of an attack through, so that hiding for ever loses.
const GUARD_DIVISOR: i32 = 4;
const BRACED_FACTOR: i32 = 2;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct State {
    monster_hp: i32,
    /// The objects that the player brought, as indices into the monster's.
    objects: Vec<usize>,
    duel: Option<DuelState>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct DuelState {
    player_hp: i32,
    /// The attack that has been signalled.
    attack: usize,
    /// Out of reach for this turn.
    just_thrown: Option<usize>,
    is_braced: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    /// Whatever comes to hand.
    Throw,
    ThrowObject(usize),
    Guard,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Event {
    Hit {
        text: Text,
        damage: i32,
    },
    Healed {
        text: Text,
        amount: i32,
    },
    CoinsSpent(Money),
    /// At exactly 0 HP a monster still stands.
    Teeters,
    Stopped(Option<Text>),
    Struck {
        text: Text,
        damage: i32,
    },
    Guarded {
        damage: i32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Won,
    Lost,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) name: Text,
    pub(crate) art: Text,
    pub(crate) monster: Health,
    pub(crate) duel: Option<DuelView>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct DuelView {
    pub(crate) player: Health,
    pub(crate) signal: Text,
    pub(crate) at_hand: Vec<Missile>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Health {
    pub(crate) left: i32,
    pub(crate) full: i32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Missile {
    pub(crate) object: usize,
    pub(crate) keyword: String,
    pub(crate) name: Text,
    /// What it would do if thrown now.
    pub(crate) damage: i32,
}

impl State {
    pub(super) fn begin(monster: &Monster, done: &BTreeSet<ThingId>, dice: &mut Dice) -> Self {
        let is_found = |index: &usize| monster.objects[*index].needs.iter().all(|need| done.contains(need));
        Self {
            monster_hp: monster.hp,
            objects: (0..monster.objects.len()).filter(is_found).collect(),
            duel: monster.duel.as_ref().map(|duel| DuelState {
                player_hp: duel.player_hp,
                attack: dice.below(duel.attacks.len()),
                just_thrown: None,
                is_braced: false,
            }),
        }
    }

    /// None if the move is not open to the player.
    pub(super) fn apply(
        &mut self,
        monster: &Monster,
        drawn: Drawn,
        chosen: Move,
        wallet: Money,
        dice: &mut Dice,
    ) -> Option<Vec<Event>> {
        let thrown = match chosen {
            Move::Throw => Some(*dice.pick(&self.at_hand())?),
            Move::ThrowObject(object) if self.duel.is_some() && self.at_hand().contains(&object) => Some(object),
            Move::Guard if self.duel.is_some() => None,
            Move::ThrowObject(_) | Move::Guard => return None,
        };
        let mut events = match thrown {
            Some(object) => self.throw(monster, drawn, object, wallet, dice)?,
            None => Vec::new(),
        };
        if self.monster_hp >= 0 {
            events.extend(self.strike_back(monster, drawn, thrown, dice));
        }
        Some(events)
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        if self.monster_hp < 0 {
            return Some(Ending::Won);
        }
        self.duel.as_ref().filter(|duel| duel.player_hp <= 0).map(|_| Ending::Lost)
    }

    pub(super) fn view(&self, monster: &Monster, drawn: Drawn) -> View {
        let duel = || -> Option<DuelView> {
            Some(DuelView {
                player: Health { left: self.duel.as_ref()?.player_hp, full: monster.duel.as_ref()?.player_hp },
                signal: drawn.fill(&self.signalled(monster)?.signal),
                at_hand: self.missiles(monster),
            })
        };
        View {
            name: monster.name.clone(),
            art: monster.art.clone(),
            monster: Health { left: self.monster_hp, full: monster.hp },
            duel: duel(),
        }
    }

    /// What a player who reads the signal would do. Following it always ends the battle.
    pub(super) fn advice(&self, monster: &Monster) -> Move {
        let (Some(duel), Some(attack)) = (&self.duel, self.signalled(monster)) else { return Move::Throw };
        let missiles = self.missiles(monster);
        let Some(strongest) = missiles.iter().max_by_key(|missile| missile.damage) else { return Move::Guard };
        let is_guard_wasted = attack.damage == 0 || (duel.is_braced && attack.damage < GUARD_DIVISOR);
        if strongest.damage > self.monster_hp || is_guard_wasted {
            return Move::ThrowObject(strongest.object);
        }
        attack.stopped_by.filter(|object| self.at_hand().contains(object)).map_or(Move::Guard, Move::ThrowObject)
    }

    fn throw(
        &mut self,
        monster: &Monster,
        drawn: Drawn,
        object: usize,
        wallet: Money,
        dice: &mut Dice,
    ) -> Option<Vec<Event>> {
        let object = monster.objects.get(object)?;
        let mut text = drawn.fill(&object.text);
        let mut spent: Option<Money> = None;
        let damage = match &object.impact {
            Impact::Damage(damage) => damage * self.factor(),
            Impact::Heal(amount) => {
                let amount = (*amount).min(monster.hp.saturating_sub(self.monster_hp));
                self.monster_hp = self.monster_hp.saturating_add(amount);
                return Some(vec![Event::Healed { text, amount }]);
            }
            Impact::Coins { count, instead_text, instead_damage } => {
                let coins = Money::won(dice.between(count.clone()));
                if coins <= wallet {
                    spent = Some(coins);
                    i32::try_from(coins.as_won()).ok()?
                } else {
                    text = drawn.fill(instead_text);
                    *instead_damage
                }
            }
        };
        self.monster_hp = self.monster_hp.saturating_sub(damage);
        let mut events = vec![Event::Hit { text, damage }];
        events.extend(spent.map(Event::CoinsSpent));
        if self.monster_hp == 0 {
            events.push(Event::Teeters);
        }
        Some(events)
    }

    /// Carries out the signalled attack and signals the next. None if this is not a duel.
    fn strike_back(
        &mut self,
        monster: &Monster,
        drawn: Drawn,
        thrown: Option<usize>,
        dice: &mut Dice,
    ) -> Option<Event> {
        let attack = self.signalled(monster)?;
        let (damage, event) = match thrown {
            None => (attack.damage / GUARD_DIVISOR, Event::Guarded { damage: attack.damage / GUARD_DIVISOR }),
            Some(_) if thrown == attack.stopped_by => {
                (0, Event::Stopped(attack.stopped.as_ref().map(|text| drawn.fill(text))))
            }
            Some(_) => (attack.damage, Event::Struck { text: drawn.fill(&attack.text), damage: attack.damage }),
        };
        let (before, attacks) = (self.duel.as_ref()?, monster.duel.as_ref()?.attacks.len());
        self.duel = Some(DuelState {
            player_hp: before.player_hp.saturating_sub(damage),
            // Never the same twice running: the object that stops it would be away.
            attack: (before.attack + 1 + dice.below(attacks - 1)) % attacks,
            just_thrown: thrown,
            is_braced: thrown.is_none(),
        });
        Some(event)
    }

    fn signalled<'a>(&self, monster: &'a Monster) -> Option<&'a Attack> {
        monster.duel.as_ref()?.attacks.get(self.duel.as_ref()?.attack)
    }

    fn at_hand(&self) -> Vec<usize> {
        let away = self.duel.as_ref().and_then(|duel| duel.just_thrown);
        self.objects.iter().copied().filter(|object| Some(*object) != away).collect()
    }

    fn missiles(&self, monster: &Monster) -> Vec<Missile> {
        let missile = |index: usize| -> Option<Missile> {
            let object = monster.objects.get(index)?;
            let Impact::Damage(damage) = object.impact else { return None };
            Some(Missile {
                object: index,
                keyword: object.id.clone(),
                name: object.name.clone(),
                damage: damage * self.factor(),
            })
        };
        self.at_hand().into_iter().filter_map(missile).collect()
    }

    fn factor(&self) -> i32 {
        if self.duel.as_ref().is_some_and(|duel| duel.is_braced) { BRACED_FACTOR } else { 1 }
    }
}

#[cfg(test)]
mod tests;
