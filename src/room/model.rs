//! A room, as its file describes it. Every reference has been turned into an index.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::OnceLock;

use super::challenge::{Challenge, Rules};
use super::draw::Draw;
use super::monster::Monster;
use super::parts::{Effects, ThingId};
use super::picture::Placed;
use super::problem::Span;
use super::template::Template;
use crate::domain::{Grade, Language, Money, RoomId, Text};

#[derive(Debug)]
pub(crate) struct Room {
    pub(crate) id: RoomId,
    pub(crate) title: Text,
    pub(crate) about: Option<Text>,
    pub(crate) difficulty: u8,
    pub(crate) grades: Vec<RoomGrade>,
    pub(super) prize: Money,
    pub(super) ending: Option<Template>,
    pub(super) draws: Vec<Draw>,
    pub(super) monsters: Vec<Monster>,
    pub(super) stages: Vec<Stage>,
    /// Those of every stage, in the file's order.
    pub(super) things: Vec<Thing>,
    /// By file name. Empty until the room is stored.
    pub(super) picture_hashes: HashMap<String, String>,
    /// What the way out needs, once an event has asked.
    pub(super) needed: OnceLock<BTreeSet<ThingId>>,
}

#[derive(Debug)]
pub(crate) struct RoomGrade {
    pub(crate) grade: Grade,
    pub(crate) how: Option<Text>,
}

#[derive(Debug)]
pub(super) struct Stage {
    pub(super) id: String,
    pub(super) name: Option<Text>,
    pub(super) text: Template,
    pub(super) goal: Option<Template>,
    pub(super) later: Vec<Later>,
    pub(super) art: Text,
    pub(super) picture: Option<Placed>,
    /// Indices into the room's things.
    pub(super) things: Range<usize>,
    /// None only in a file with errors.
    pub(super) exit: Option<ThingId>,
}

#[derive(Debug)]
pub(super) struct Thing {
    pub(super) id: String,
    pub(super) span: Span,
    pub(super) stage: usize,
    pub(super) name: Text,
    pub(super) text: Template,
    pub(super) needs: Vec<ThingId>,
    pub(super) locked: Option<Template>,
    pub(super) is_hidden: bool,
    pub(super) after: Option<Template>,
    pub(super) item: Option<Text>,
    /// What a closer look at its item shows.
    pub(super) look: Option<Template>,
    /// The things whose items must be used on it, or on each other if it is a combination.
    pub(super) uses: Vec<ThingId>,
    pub(super) is_combination: bool,
    /// The things that its own item helps to open.
    pub(super) used_on: Vec<ThingId>,
    pub(super) later: Vec<Later>,
    /// The things that its author says its puzzle rests on.
    pub(super) rests_on: Vec<ThingId>,
    /// Whether another thing's puzzle rests on this one.
    pub(super) is_rested_on: bool,
    /// False where finding which clue belongs to it is the puzzle.
    pub(super) has_clues_beside: bool,
    pub(super) picture: Option<Placed>,
    /// Its place in the stage's picture.
    pub(super) spot: Option<[u8; 2]>,
    pub(super) index: ThingId,
    pub(super) effects: Effects,
    pub(super) hints: Vec<Template>,
    pub(super) clue_for: Option<ThingId>,
    /// The things that are a clue for this one, in the order in which shares are dealt to them.
    pub(super) clue_holders: Vec<ThingId>,
    pub(super) challenge: Option<Challenge>,
}

/// A text that takes the place of a thing's or a stage's own.
#[derive(Debug)]
pub(super) struct Later {
    pub(super) once: ThingId,
    pub(super) text: Template,
}

/// A condition for opening a thing. Once met, it stays met.
#[derive(Debug, Clone, Copy)]
pub(super) enum Gate {
    Reached(usize),
    Done(ThingId),
}

impl Thing {
    /// The one rule of access, which the engine tests and the proof follows.
    pub(super) fn gates(&self) -> impl Iterator<Item = Gate> {
        self.gates_before_items().chain(self.uses.iter().copied().map(Gate::Done))
    }

    pub(super) fn gates_before_items(&self) -> impl Iterator<Item = Gate> {
        std::iter::once(Gate::Reached(self.stage)).chain(self.needs.iter().copied().map(Gate::Done))
    }

    pub(super) fn rules(&self) -> Option<&dyn Rules> {
        self.challenge.as_ref().map(Challenge::rules)
    }

    /// The draws that its answer is written with, in either language, each once and in order. A
    /// sum stands for itself here: [`Draw::operands`] has its parts.
    pub(super) fn answer_draws(&self) -> Vec<usize> {
        let ways = Language::ALL.iter().filter_map(|language| Some(self.rules()?.needs_told(*language)));
        ways.flatten().flatten().collect::<BTreeSet<_>>().into_iter().collect()
    }
}

impl Gate {
    /// The thing that must be done, if that is what it asks.
    pub(super) fn thing(self) -> Option<ThingId> {
        match self {
            Self::Done(thing) => Some(thing),
            Self::Reached(_) => None,
        }
    }
}

impl Room {
    pub(crate) fn stage_count(&self) -> usize {
        self.stages.len()
    }

    pub(crate) fn thing_count(&self) -> usize {
        self.things.len()
    }

    pub(super) fn thing(&self, id: ThingId) -> Option<&Thing> {
        self.things.get(id.0)
    }

    pub(super) fn each_thing(&self) -> impl Iterator<Item = (ThingId, &Thing)> {
        self.things.iter().enumerate().map(|(index, thing)| (ThingId(index), thing))
    }
}
