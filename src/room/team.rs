//! What the engine offers a team, whose players share one run.

use serde::{Deserialize, Serialize};

use super::challenge::View;
use super::model::Room;
use super::parts::ThingId;
use super::state::{Encounter, State};
use crate::domain::Text;

/// The part of a run that is one player's own: the puzzle that they last opened, and their battle.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stance {
    focus: Option<ThingId>,
    encounter: Option<Encounter>,
}

/// One of a room's puzzles.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PuzzleName {
    pub(crate) id: ThingId,
    pub(crate) keyword: String,
    pub(crate) name: Text,
    /// Whether there is no way out without it.
    pub(crate) is_needed: bool,
}

impl State {
    /// Makes the shared state one player's. Whatever a teammate has finished meanwhile is dropped.
    pub(crate) fn take_up(&mut self, stance: Stance) {
        self.focus = stance.focus.filter(|thing| !self.is_done(*thing));
        self.encounter = stance.encounter.filter(|fight| !fight.opens.is_some_and(|thing| self.is_done(thing)));
    }

    /// Leaves what the whole team shares.
    pub(crate) fn put_down(&mut self) -> Stance {
        Stance { focus: self.focus.take(), encounter: self.encounter.take() }
    }

    /// Whether a teammate's screen would be the same for both.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        let Self { stage, rolls, puzzles, seen, done, used, notes, hints, .. } = self;
        (stage, rolls, puzzles, seen, done, used, notes, hints)
            == (
                &other.stage,
                &other.rolls,
                &other.puzzles,
                &other.seen,
                &other.done,
                &other.used,
                &other.notes,
                &other.hints,
            )
    }

    pub(crate) fn is_done(&self, thing: ThingId) -> bool {
        self.done.contains(&thing)
    }

    pub(crate) fn is_fighting(&self) -> bool {
        self.encounter.is_some()
    }

    pub(crate) fn done_since(&self, earlier: &Self) -> Vec<ThingId> {
        self.done.difference(&earlier.done).copied().collect()
    }

    pub(crate) fn hinted_since(&self, earlier: &Self) -> Option<ThingId> {
        self.hints.iter().find(|(thing, count)| earlier.hints.get(thing) != Some(count)).map(|(thing, _)| *thing)
    }

    /// Whether a move on this puzzle means something else once another has been made.
    pub(crate) fn order_matters(&self, room: &Room, thing: ThingId) -> bool {
        self.unsolved_puzzle(room, thing)
            .is_some_and(|open| matches!(open.challenge, View::Switches(_) | View::Arcade(..)))
    }

    pub(crate) fn option_keyword(&self, room: &Room, thing: ThingId, index: usize) -> Option<String> {
        let View::Choice(options) = self.unsolved_puzzle(room, thing)?.challenge else { return None };
        options.into_iter().nth(index).map(|(keyword, _)| keyword)
    }

    /// For the host's eyes only. A battle or an arcade game has none.
    pub(crate) fn right_answer(&self, room: &Room, thing: ThingId) -> Option<Text> {
        room.thing(thing)?.rules()?.solution(self.instance(room, thing))
    }
}

impl Room {
    pub(crate) fn name_of(&self, thing: ThingId) -> Option<Text> {
        self.thing(thing).map(|thing| thing.name.clone())
    }

    pub(crate) fn item_of(&self, thing: ThingId) -> Option<Text> {
        self.thing(thing)?.item.clone()
    }

    pub(crate) fn items_taken_by(&self, thing: ThingId) -> Vec<Text> {
        self.thing(thing).iter().flat_map(|thing| &thing.uses).filter_map(|item| self.item_of(*item)).collect()
    }

    pub(crate) fn is_puzzle(&self, thing: ThingId) -> bool {
        self.thing(thing).is_some_and(|thing| thing.challenge.is_some())
    }

    /// In the order of [`State::tallies`].
    pub(crate) fn puzzle_names(&self) -> Vec<PuzzleName> {
        let puzzles = self.each_thing().filter(|(_, thing)| thing.challenge.is_some());
        puzzles
            .map(|(id, thing)| PuzzleName {
                id,
                keyword: thing.id.clone(),
                name: thing.name.clone(),
                is_needed: self.is_needed(id),
            })
            .collect()
    }
}
