//! Where one run stands. This is what is saved, so fields may be added but never changed.

use std::collections::{BTreeMap, BTreeSet};

use blake2::{Blake2s256, Digest};
use serde::{Deserialize, Serialize};

use super::battle;
use super::challenge::{Instance, Puzzle};
use super::draw::{self, Drawn};
use super::model::{Gate, Later, Room, Thing};
use super::number::Number;
use super::parts::ThingId;
use crate::domain::{Dice, Text};

/// Wrong answers remembered at one puzzle. The state is saved on every move, so it must not grow without end.
const REMEMBERED: usize = 100;
const MOST_REROLLS: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    /// One past the last stage once the player is out.
    pub(super) stage: usize,
    pub(super) rolls: Vec<Number>,
    pub(super) puzzles: BTreeMap<ThingId, Puzzle>,
    pub(super) seen: BTreeSet<ThingId>,
    pub(super) done: BTreeSet<ThingId>,
    /// Each item, with the thing that it has been used on or has gone into.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) used: BTreeSet<(ThingId, ThingId)>,
    pub(super) notes: Vec<Note>,
    pub(super) wrong: BTreeMap<ThingId, u32>,
    /// Digests of the latest wrong answers at each unsolved puzzle: a typed line can be long.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) tried: BTreeMap<ThingId, Vec<u64>>,
    pub(super) hints: BTreeMap<ThingId, u32>,
    /// The keys of the gains and losses that have happened in this run.
    pub(super) settled: BTreeSet<String>,
    /// The puzzle last opened.
    pub(super) focus: Option<ThingId>,
    pub(super) encounter: Option<Encounter>,
}

/// Points to something that was read. The words stay in the room, in both languages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Note {
    Stage(usize),
    Locked(ThingId),
    Text(ThingId),
    After(ThingId),
    Hint(ThingId, usize),
    Option(ThingId, usize),
    Wrong(ThingId),
    Near(ThingId, usize),
    Later(ThingId, usize),
    Look(ThingId),
}

/// A battle in progress.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Encounter {
    pub(super) monster: usize,
    /// The thing that is done when the battle ends, won or lost.
    pub(super) opens: Option<ThingId>,
    pub(super) battle: battle::State,
}

/// How one player has fared at one puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) thing: String,
    pub(crate) name: Text,
    pub(crate) is_seen: bool,
    pub(crate) is_solved: bool,
    pub(crate) wrong: u32,
    pub(crate) hints: u32,
}

impl State {
    /// Makes every draw and generates every puzzle, so that nothing is left to re-roll.
    pub(crate) fn begin(room: &Room, dice: &mut Dice) -> Self {
        let rolls = workable_rolls(room, dice);
        let generate =
            |(id, thing): (ThingId, &Thing)| Some((id, thing.rules()?.generate(thing.clue_holders.len(), dice)?));
        Self {
            stage: 0,
            rolls,
            puzzles: room.each_thing().filter_map(generate).collect(),
            seen: BTreeSet::new(),
            done: BTreeSet::new(),
            used: BTreeSet::new(),
            notes: vec![Note::Stage(0)],
            wrong: BTreeMap::new(),
            tried: BTreeMap::new(),
            hints: BTreeMap::new(),
            settled: BTreeSet::new(),
            focus: None,
            encounter: None,
        }
    }

    /// Whether this could be a run of that room. A damaged one is reported, not played.
    pub(crate) fn fits(&self, room: &Room) -> bool {
        let has_its_puzzle =
            |(id, thing): (ThingId, &Thing)| thing.rules().is_none_or(|rules| rules.fits(self.puzzles.get(&id)));
        self.stage <= room.stages.len()
            && self.rolls.len() == room.draws.len()
            && room.each_thing().all(has_its_puzzle)
            && self.encounter.as_ref().is_none_or(|encounter| encounter.monster < room.monsters.len())
    }

    pub(crate) fn is_escaped(&self, room: &Room) -> bool {
        self.stage >= room.stages.len()
    }

    /// Counted from 1.
    pub(crate) fn stage_number(&self, room: &Room) -> usize {
        self.stage.saturating_add(1).min(room.stages.len())
    }

    pub(crate) fn wrong_answers(&self) -> u32 {
        self.wrong.values().fold(0, |sum, count| sum.saturating_add(*count))
    }

    pub(crate) fn hints_taken(&self) -> u32 {
        self.hints.values().fold(0, |sum, count| sum.saturating_add(*count))
    }

    pub(crate) fn slips(&self) -> u32 {
        self.wrong_answers().saturating_add(self.hints_taken())
    }

    /// One for each of the room's puzzles, in the file's order.
    pub(crate) fn tallies(&self, room: &Room) -> Vec<Tally> {
        let tally = |(id, thing): (ThingId, &Thing)| Tally {
            thing: thing.id.clone(),
            name: thing.name.clone(),
            is_seen: self.seen.contains(&id),
            is_solved: self.done.contains(&id),
            wrong: self.wrong.get(&id).copied().unwrap_or(0),
            hints: self.hints.get(&id).copied().unwrap_or(0),
        };
        room.each_thing().filter(|(_, thing)| thing.challenge.is_some()).map(tally).collect()
    }

    pub(super) fn can_open(&self, thing: &Thing) -> bool {
        self.is_in_reach(thing) && thing.uses.iter().all(|item| self.used.contains(&(*item, thing.index)))
    }

    /// The index of the last of these changes that has come about.
    pub(super) fn latest(&self, changes: &[Later]) -> Option<usize> {
        changes.iter().rposition(|change| self.done.contains(&change.once))
    }

    /// The thing's text as it reads now.
    pub(super) fn current_text(&self, thing: &Thing) -> Note {
        self.latest(&thing.later).map_or(Note::Text(thing.index), |change| Note::Later(thing.index, change))
    }

    /// Whether nothing but items is still wanting.
    pub(super) fn is_in_reach(&self, thing: &Thing) -> bool {
        thing.gates_before_items().all(|gate| match gate {
            Gate::Reached(stage) => stage <= self.stage,
            Gate::Done(other) => self.done.contains(&other),
        })
    }

    /// Notes a wrong answer, and returns whether it is new at this puzzle.
    pub(super) fn note_tried(&mut self, id: ThingId, identity: &str) -> bool {
        let digest = Blake2s256::digest(identity).iter().take(8).fold(0, |digest, byte| digest << 8 | u64::from(*byte));
        let tried = self.tried.entry(id).or_default();
        if tried.contains(&digest) {
            return false;
        }
        tried.push(digest);
        tried.drain(..tried.len().saturating_sub(REMEMBERED));
        true
    }

    pub(super) fn instance<'a>(&'a self, room: &'a Room, id: ThingId) -> Instance<'a> {
        Instance { id, drawn: self.drawn(room), puzzle: self.puzzles.get(&id) }
    }

    pub(super) fn drawn<'a>(&'a self, room: &'a Room) -> Drawn<'a> {
        Drawn { draws: &room.draws, rolls: &self.rolls }
    }
}

/// Where the checker could only sample, a rare run may still divide by zero. That one is drawn again.
fn workable_rolls(room: &Room, dice: &mut Dice) -> Vec<Number> {
    for _ in 0..MOST_REROLLS {
        let (rolls, failure) = draw::roll(&room.draws, dice);
        let drawn = Drawn { draws: &room.draws, rolls: &rolls };
        let mut answers = room.things.iter().filter_map(|thing| thing.rules()?.accepted_numbers(drawn));
        if failure.is_none() && answers.all(|answer| answer.is_ok()) {
            return rolls;
        }
    }
    draw::roll(&room.draws, dice).0
}
