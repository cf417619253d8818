//! The rules of the bonus stage: a ladder of battles, with a choice after each between stopping and going on.
//! The first rung is the first room's battle, played by `battle`. The others are bouts.

mod bout;
mod kit;
mod nature;
#[cfg(test)]
pub(crate) mod players;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use self::bout::Bout;
pub(crate) use self::bout::{Attack, BoutView, Foe, REGROWTH, RESTART_TURN, Sighting, Throw};
pub(crate) use self::kit::{Effect, Missile, Shot};
pub(crate) use self::nature::{Nature, Quality, Reaction, Rumours};
use super::battle::{self, Health};
use super::draw::Drawn;
use super::monster::Monster;
use super::{Refusal, builtin, file};
use crate::domain::{Dice, Gear, Money, Rung};

const FULL_HP: i32 = 50;
const REST: i32 = 15;
/// Those from which the rungs between the second and the top are drawn.
const MIDDLE: [Foe; 5] = [Foe::Agent, Foe::Sofa, Foe::Weathercock, Foe::Update, Foe::Paperwork];
/// The most throws that one flurry makes, however unlucky they are.
const LONGEST_FLURRY: usize = 50;
const NO_DRAWS: Drawn = Drawn { draws: &[], rolls: &[] };

/// Read from the first room's file, so that the two battles cannot drift apart.
static GATEAU: LazyLock<Monster> = LazyLock::new(|| {
    let room = builtin::CAMPAIGN.first().and_then(|room| file::load(room.source));
    room.and_then(|room| room.monsters.into_iter().next()).unwrap_or_default()
});

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    /// The highest that has been won.
    won: Rung,
    hp: i32,
    bag: Vec<Gear>,
    /// Those still to be met, the next one last.
    above: Vec<Foe>,
    phase: Phase,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
enum Phase {
    Gateau(battle::State),
    Landing { next: Bout, find: Option<Gear> },
    Bout(Bout),
    Stopped,
    Fallen,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    /// On the first rung: whatever comes to hand, once or until it is over.
    Fling,
    Flurry,
    Throw(Missile),
    Use(Gear),
    /// After a win: on up with a rest, on up with what was found, or home.
    Rest,
    Take,
    Stop,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Event {
    Gateau(battle::Event),
    Threw {
        chosen: Move,
        reaction: Reaction,
        damage: i32,
    },
    Teeters,
    Struck {
        damage: i32,
        is_halved: bool,
    },
    Shielded,
    Regrew(i32),
    Turned(Foe),
    Healed(Gear, i32),
    Revealed,
    Mauled(i32),
    Rested(i32),
    Took(Gear),
    /// None for the Gateau.
    Beat(Option<Foe>),
    FellTo(Foe),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// Winning the top rung is stopping on it.
    Stopped {
        rung: Rung,
        hp: i32,
    },
    Fell {
        won: Rung,
        is_cushioned: bool,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) won: Rung,
    pub(crate) player: Health,
    pub(crate) bag: Vec<Gear>,
    pub(crate) situation: Situation,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Situation {
    Gateau(battle::View),
    /// `rest` is the HP that resting would bring back.
    Landing {
        next: Sighting,
        rest: i32,
        find: Option<Gear>,
    },
    /// `aids` are the things in the bag that would do some good now, and take no turn.
    Bout {
        bout: BoutView,
        aids: Vec<Gear>,
    },
    Over(Outcome),
}

impl State {
    pub(crate) fn new(bag: Vec<Gear>, dice: &mut Dice) -> Self {
        let mut middle = MIDDLE;
        dice.shuffle(&mut middle);
        let between = middle.into_iter().take(usize::from(Rung::TOP.0) - 3);
        Self {
            won: Rung::GROUND,
            hp: FULL_HP,
            bag,
            above: [Foe::TopStep].into_iter().chain(between).chain([Foe::Table]).collect(),
            phase: Phase::Gateau(battle::State::begin(&GATEAU, &Default::default(), dice)),
        }
    }

    /// `wallet` is the player's balance, out of which the first rung's coins are thrown.
    pub(crate) fn apply(&mut self, chosen: Move, wallet: Money, dice: &mut Dice) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        let done = match chosen {
            Move::Fling => self.fling(1, wallet, dice, &mut events),
            Move::Flurry => self.fling(LONGEST_FLURRY, wallet, dice, &mut events),
            Move::Use(gear) if self.aids().contains(&gear) => self.use_aid(gear, dice, &mut events),
            Move::Throw(_) | Move::Use(_) => self.throw(chosen, dice, &mut events),
            Move::Rest | Move::Take | Move::Stop => self.leave_landing(chosen, &mut events),
        };
        done.map(|()| events).ok_or(Refusal::NotNow)
    }

    pub(crate) fn view(&self) -> View {
        let situation = match &self.phase {
            Phase::Gateau(fight) => Situation::Gateau(fight.view(&GATEAU, NO_DRAWS)),
            Phase::Landing { next, find } => {
                Situation::Landing { next: next.sighting(), rest: self.healing(REST), find: *find }
            }
            Phase::Bout(bout) => {
                Situation::Bout { bout: bout.view(self.shots(bout), self.padding()), aids: self.aids() }
            }
            Phase::Stopped => Situation::Over(Outcome::Stopped { rung: self.won, hp: self.hp }),
            Phase::Fallen => {
                let is_cushioned = self.bag.iter().any(|gear| Effect::of(*gear) == Effect::Cushions);
                Situation::Over(Outcome::Fell { won: self.won, is_cushioned })
            }
        };
        View { won: self.won, player: Health { left: self.hp, full: FULL_HP }, bag: self.bag.clone(), situation }
    }

    fn fling(&mut self, most: usize, mut wallet: Money, dice: &mut Dice, events: &mut Vec<Event>) -> Option<()> {
        let Phase::Gateau(fight) = &mut self.phase else { return None };
        for _ in 0..most {
            for event in fight.apply(&GATEAU, NO_DRAWS, battle::Move::Throw, wallet, dice)? {
                if let battle::Event::CoinsSpent(coins) = event {
                    wallet = wallet.saturating_sub(coins);
                }
                events.push(Event::Gateau(event));
            }
            if fight.ending().is_some() {
                self.win(None, dice, events);
                break;
            }
        }
        Some(())
    }

    fn throw(&mut self, chosen: Move, dice: &mut Dice, events: &mut Vec<Event>) -> Option<()> {
        let Phase::Bout(bout) = &self.phase else { return None };
        let (_, shot) = self.shots(bout).find(|(offered, _)| *offered == chosen)?;
        let (foe, padding) = (bout.foe(), self.padding());
        self.bag.retain(|gear| Move::Use(*gear) != chosen);
        let Phase::Bout(bout) = &mut self.phase else { return None };
        bout.hit(chosen, shot, events);
        if bout.is_won() {
            self.win(Some(foe), dice, events);
            return Some(());
        }
        self.hp = self.hp.saturating_sub(bout.strike(shot, padding, events));
        if self.hp > 0 {
            bout.next_turn(dice, events);
        } else {
            events.push(Event::FellTo(foe));
            self.phase = Phase::Fallen;
        }
        Some(())
    }

    fn use_aid(&mut self, gear: Gear, dice: &mut Dice, events: &mut Vec<Event>) -> Option<()> {
        let missing = self.healing(FULL_HP);
        let Phase::Bout(bout) = &mut self.phase else { return None };
        match Effect::of(gear) {
            Effect::Heals(most) => {
                self.hp += most.min(missing);
                events.push(Event::Healed(gear, most.min(missing)));
            }
            Effect::Shields => bout.shield(),
            Effect::Reveals => {
                bout.reveal();
                events.push(Event::Revealed);
            }
            Effect::Mauls => bout.maul(dice, events),
            Effect::Thrown(_) | Effect::Pads(_) | Effect::Cushions => return None,
        }
        self.bag.retain(|other| *other != gear);
        Some(())
    }

    fn win(&mut self, foe: Option<Foe>, dice: &mut Dice, events: &mut Vec<Event>) {
        events.push(Event::Beat(foe));
        self.won = self.won.next();
        let Some(next) = self.above.pop() else {
            self.phase = Phase::Stopped;
            return;
        };
        // Nobody needs a rest after the Gateau, so a find there would be no choice.
        let finds: Vec<Gear> =
            kit::FINDS.into_iter().filter(|gear| foe.is_some() && !self.bag.contains(gear)).collect();
        self.phase =
            Phase::Landing { next: Bout::begin(next, self.won.next(), dice), find: dice.pick(&finds).copied() };
    }

    fn leave_landing(&mut self, chosen: Move, events: &mut Vec<Event>) -> Option<()> {
        let Phase::Landing { next, find } = &self.phase else { return None };
        if chosen == Move::Stop {
            self.phase = Phase::Stopped;
            return Some(());
        }
        if chosen == Move::Take {
            self.bag.push((*find)?);
            events.extend(find.map(Event::Took));
        } else if let rest @ 1.. = self.healing(REST) {
            self.hp += rest;
            events.push(Event::Rested(rest));
        }
        self.phase = Phase::Bout(next.clone());
        Some(())
    }

    fn shots<'a>(&'a self, bout: &'a Bout) -> impl Iterator<Item = (Move, Shot)> + 'a {
        let packed = self.bag.iter().filter_map(|&gear| {
            if let Effect::Thrown(shot) = Effect::of(gear) { Some((Move::Use(gear), shot)) } else { None }
        });
        bout.at_hand().map(|missile| (Move::Throw(missile), missile.shot())).chain(packed)
    }

    fn aids(&self) -> Vec<Gear> {
        let Phase::Bout(bout) = &self.phase else { return Vec::new() };
        let is_of_use = |gear: &Gear| match Effect::of(*gear) {
            Effect::Heals(most) => self.healing(most) > 0,
            Effect::Mauls => bout.sighting().health.left >= bout::MAULED_PART,
            Effect::Shields | Effect::Reveals => true,
            Effect::Thrown(_) | Effect::Pads(_) | Effect::Cushions => false,
        };
        self.bag.iter().copied().filter(is_of_use).collect()
    }

    fn padding(&self) -> i32 {
        self.bag.iter().map(|gear| if let Effect::Pads(points) = Effect::of(*gear) { points } else { 0 }).sum()
    }

    fn healing(&self, most: i32) -> i32 {
        FULL_HP.saturating_sub(self.hp).clamp(0, most)
    }
}

impl View {
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if let Situation::Over(outcome) = self.situation { Some(outcome) } else { None }
    }
}
