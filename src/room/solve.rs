//! The way out from wherever a run stands, as the lines that a player would type. It is found by
//! playing a copy of the run on the real engine with the real dice, so it cannot be wrong.

use std::collections::{BTreeSet, HashSet};

use super::battle;
use super::challenge::Step;
use super::event::{Event, Move};
use super::keyword;
use super::model::{Gate, Room, Thing};
use super::parts::ThingId;
use super::state::State;
use crate::domain::{Dice, Language, Money, Seed, Turn};

/// Only a battle that barely wears its monster down comes near this.
const MOST_MOVES: usize = 200_000;

/// The player's money, which decides what a battle's throws do.
#[derive(Debug, Clone, Default)]
pub(crate) struct Purse {
    pub(crate) balance: Money,
    /// The keys of the once-only gains that have been paid.
    pub(crate) paid: HashSet<String>,
}

/// No wrong answer, no hint, and nothing that the way out does not need. None if there is no way.
pub(crate) fn solve(
    room: &Room,
    state: State,
    seed: Seed,
    turn: Turn,
    purse: Purse,
    language: Language,
) -> Option<Vec<String>> {
    let mut solver = Solver { room, state, seed, turn, purse, language, lines: Vec::new() };
    solver.end_battle()?;
    for thing in way_out(room, &solver.state.done) {
        solver.finish(thing)?;
    }
    solver.state.is_escaped(room).then_some(solver.lines)
}

/// What is left of the exits and of all that they wait for, each after its own needs and clues.
fn way_out(room: &Room, done: &BTreeSet<ThingId>) -> Vec<ThingId> {
    let mut order = Vec::new();
    let mut visited: HashSet<ThingId> = done.iter().copied().collect();
    // The flag says that the thing's needs have been placed. No recursion: chains can be long.
    let mut pending: Vec<(ThingId, bool)> =
        room.stages.iter().rev().filter_map(|stage| Some((stage.exit?, false))).collect();
    while let Some((id, is_ready)) = pending.pop() {
        if is_ready {
            order.push(id);
        } else if visited.insert(id) {
            pending.push((id, true));
            let Some(thing) = room.thing(id) else { continue };
            let awaited: Vec<_> = thing.gates().filter_map(Gate::thing).chain(thing.clue_holders.clone()).collect();
            pending.extend(awaited.into_iter().rev().map(|other| (other, false)));
        }
    }
    order
}

struct Solver<'a> {
    room: &'a Room,
    state: State,
    seed: Seed,
    turn: Turn,
    purse: Purse,
    language: Language,
    lines: Vec<String>,
}

impl Solver<'_> {
    fn finish(&mut self, id: ThingId) -> Option<()> {
        let thing = self.room.thing(id)?;
        self.use_items(thing)?;
        if self.state.done.contains(&id) {
            return Some(());
        }
        if thing.stage < self.state.stage {
            self.lines.push(keyword::RETRACE.to_owned());
        }
        self.make(Move::Open(id), &thing.id)?;
        while !self.state.done.contains(&id) {
            let dice = || Dice::new(self.seed, self.turn.next());
            let instance = self.state.instance(self.room, id);
            let Step { chosen, line } = thing.rules()?.next_step(instance, self.language, &dice)?;
            self.make(chosen, &line)?;
            self.end_battle()?;
        }
        Some(())
    }

    fn use_items(&mut self, thing: &Thing) -> Option<()> {
        for &item in &thing.uses {
            if self.state.used.contains(&(item, thing.index)) {
                continue;
            }
            let other = thing.uses.iter().find(|other| thing.is_combination && **other != item);
            let (chosen, target) = other
                .map_or((Move::Use(item, thing.index), thing.index), |other| (Move::Combine(item, *other), *other));
            // One pair may make several things, in the file's order.
            while !self.state.used.contains(&(item, thing.index)) {
                self.lines.extend([self.room.items_keyword()?, &self.room.thing(item)?.id].map(str::to_owned));
                self.make(chosen.clone(), &self.room.thing(target)?.id)?;
            }
        }
        Some(())
    }

    fn end_battle(&mut self) -> Option<()> {
        while let Some(encounter) = &self.state.encounter {
            let monster = self.room.monsters.get(encounter.monster)?;
            let blow = encounter.battle.advice(monster);
            let line = match blow {
                battle::Move::Throw => keyword::THROW,
                battle::Move::Guard => keyword::GUARD,
                battle::Move::ThrowObject(object) => &monster.objects.get(object)?.id,
            };
            self.make(Move::Battle(blow), line)?;
        }
        Some(())
    }

    fn make(&mut self, chosen: Move, line: &str) -> Option<()> {
        self.turn = self.turn.next();
        for event in
            self.state.apply(self.room, chosen, self.purse.balance, &mut Dice::new(self.seed, self.turn)).ok()?
        {
            if let Event::Battle(battle::Event::CoinsSpent(coins)) = event {
                self.purse.balance = self.purse.balance.saturating_sub(coins);
            } else if let Event::Money { amount, once_key, .. } = event
                && once_key.is_none_or(|key| self.purse.paid.insert(key))
            {
                self.purse.balance = self.purse.balance.saturating_add(amount);
            }
        }
        self.lines.push(line.to_owned());
        (self.lines.len() < MOST_MOVES).then_some(())
    }
}
