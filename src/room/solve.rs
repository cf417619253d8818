//! The way out from wherever a run stands, as the lines that a player would type. It is found by
//! playing a copy of the run on the real engine with the real dice, so it cannot be wrong.

use std::collections::{BTreeSet, HashSet};

use super::battle;
use super::challenge::{Challenge, Puzzle};
use super::event::{Event, Move};
use super::keyword;
use super::model::Room;
use super::parts::ThingId;
use super::state::State;
use crate::domain::{Dice, Language, Money, Seed, Turn, typed};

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
            let awaited = room.thing(id).into_iter().flat_map(|thing| thing.needs.iter().chain(&thing.clue_holders));
            pending.extend(awaited.rev().map(|other| (*other, false)));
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
        if thing.stage < self.state.stage {
            self.lines.push(keyword::RETRACE.to_owned());
        }
        self.make(Move::Open(id), &thing.id)?;
        match &thing.challenge {
            None => {}
            Some(Challenge::Battle(_)) => self.make(Move::Fight(id), keyword::FIGHT)?,
            Some(Challenge::Choice(choice)) => {
                let (index, option) = choice.way_on(self.state.drawn(self.room))?;
                self.make(Move::Choose(id, index), &option.id)?;
            }
            Some(Challenge::Arcade(_)) => {
                while let Some(Puzzle::Arcade(game)) =
                    self.state.puzzles.get(&id).filter(|_| !self.state.done.contains(&id))
                {
                    let chosen = game.best_move(|| Dice::new(self.seed, self.turn.next()))?;
                    self.make(Move::Play(id, Some(chosen)), &chosen.to_string())?;
                }
            }
            Some(_) => {
                let line = typeable(self.state.solution(self.room, id)?.get(self.language));
                self.make(Move::Answer(id, line.clone()), &line)?;
            }
        }
        self.end_battle()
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
            let amount = match event {
                Event::Money { amount, once_key, .. } => {
                    once_key.is_none_or(|key| self.purse.paid.insert(key)).then_some(amount)
                }
                Event::Battle(battle::Event::CoinsSpent(coins)) => Some(coins.negated()),
                _ => None,
            };
            self.purse.balance = self.purse.balance.saturating_add(amount.unwrap_or_default());
        }
        self.lines.push(line.to_owned());
        (self.lines.len() < MOST_MOVES).then_some(())
    }
}

/// One line. Draws that happen to spell one of the game's own words are spaced out, which an
/// answer ignores and a keyword does not.
fn typeable(answer: &str) -> String {
    let line = answer.split_whitespace().collect::<Vec<&str>>().join(" ");
    if keyword::RESERVED.contains(&typed::fold(&line).as_str()) {
        line.chars().flat_map(|letter| [letter, ' ']).collect()
    } else {
        line
    }
}
