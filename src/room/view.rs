//! What a player can see of a run. It holds no answer, so no screen can give one away.

use super::battle;
use super::challenge::{self, Form, Shares};
use super::items::Carried;
use super::model::{Room, Thing};
use super::parts::ThingId;
use super::picture::Shown;
use super::state::{Note, State};
use crate::domain::Text;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) stage_name: Option<Text>,
    pub(crate) stage_number: usize,
    pub(crate) art: Text,
    pub(crate) text: Text,
    pub(crate) goal: Option<Text>,
    pub(crate) things: Vec<Listed>,
    /// What was left undone in earlier stages.
    pub(crate) behind: Vec<Listed>,
    pub(crate) items: Vec<Carried>,
    /// None if they are only for show.
    pub(crate) items_keyword: Option<&'static str>,
    pub(crate) picture: Option<Shown>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Listed {
    pub(crate) id: ThingId,
    pub(crate) keyword: String,
    pub(crate) name: Text,
    pub(crate) progress: Progress,
    /// Across and down its stage's picture, in per cent.
    pub(crate) spot: Option<[u8; 2]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    Blocked,
    New,
    Unsolved,
    /// A battle that was looked at and not fought.
    Declined,
    Seen,
    Solved,
}

/// A puzzle that has been opened, while it is unsolved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct OpenPuzzle {
    pub(crate) id: ThingId,
    pub(crate) name: Text,
    pub(crate) text: Text,
    pub(crate) picture: Option<Shown>,
    pub(crate) challenge: challenge::View,
    /// None if the answer is not typed.
    pub(crate) form: Option<Form>,
}

impl State {
    /// None once the player is out.
    pub(crate) fn view(&self, room: &Room) -> Option<View> {
        let stage = room.stages.get(self.stage)?;
        let listed = room.each_thing().take(stage.things.end).filter(|(_, thing)| self.is_listed(thing));
        let (behind, things): (Vec<Listed>, Vec<Listed>) = listed
            .filter(|(id, thing)| thing.stage == self.stage || !self.done.contains(id) || self.has_changed(thing))
            .map(|(id, thing)| Listed {
                id,
                keyword: thing.id.clone(),
                name: thing.name.clone(),
                progress: self.progress(id, thing),
                spot: thing.spot,
            })
            .partition(|listed| listed.id.0 < stage.things.start);
        Some(View {
            stage_name: stage.name.clone(),
            stage_number: self.stage_number(room),
            art: stage.art.clone(),
            text: self
                .drawn(room)
                .fill(self.latest(&stage.later).map_or(&stage.text, |change| &stage.later[change].text)),
            goal: stage.goal.as_ref().map(|goal| self.drawn(room).fill(goal)),
            things,
            behind,
            items: self.carried(room),
            items_keyword: room.items_keyword(),
            picture: self.shown(room, stage.picture.as_ref()),
        })
    }

    pub(crate) fn battle(&self, room: &Room) -> Option<battle::View> {
        let encounter = self.encounter.as_ref()?;
        Some(encounter.battle.view(room.monsters.get(encounter.monster)?, self.drawn(room)))
    }

    pub(super) fn is_listed(&self, thing: &Thing) -> bool {
        match (thing.is_combination, thing.is_hidden) {
            (true, _) => self.can_open(thing),
            (false, true) => self.is_in_reach(thing),
            (false, false) => thing.stage <= self.stage,
        }
    }

    /// Whether a thing that was read now reads otherwise. It stays within reach until then, as the proof expects.
    fn has_changed(&self, thing: &Thing) -> bool {
        let text = self.current_text(thing);
        thing.challenge.is_none() && matches!(text, Note::Later(..)) && !self.notes.contains(&text)
    }

    /// A puzzle's hints wait until it can be opened. Other hints are about which item to try.
    fn can_work_on(&self, thing: &Thing) -> bool {
        let has_items = thing.uses.iter().all(|item| self.done.contains(item));
        self.can_open(thing) || (thing.challenge.is_none() && self.is_in_reach(thing) && has_items)
    }

    /// The thing to give a hint for: the one asked about, or else the puzzle last opened, or else
    /// the first in this stage that can be worked on. It has at least one hint.
    pub(super) fn hint_subject<'a>(&self, room: &'a Room, asked: Option<ThingId>) -> Option<(ThingId, &'a Thing)> {
        let with_hints = |id: ThingId| -> Option<(ThingId, &Thing)> {
            room.thing(id)
                .filter(|thing| !thing.hints.is_empty() && !self.done.contains(&id) && self.can_work_on(thing))
                .map(|thing| (id, thing))
        };
        match asked {
            Some(id) => with_hints(id),
            None => self
                .focus
                .into_iter()
                .chain(room.stages.get(self.stage)?.things.clone().map(ThingId))
                .find_map(with_hints),
        }
    }

    pub(super) fn unseen<'a>(&self, room: &'a Room) -> Option<&'a Thing> {
        let unseen = room.each_thing().filter(|(id, thing)| self.progress(*id, thing) == Progress::New);
        unseen.map(|(_, thing)| thing).min_by_key(|thing| std::cmp::Reverse(thing.stage))
    }

    fn progress(&self, id: ThingId, thing: &Thing) -> Progress {
        if self.done.contains(&id) && self.has_changed(thing) {
            Progress::New
        } else if self.done.contains(&id) {
            if thing.challenge.is_some() { Progress::Solved } else { Progress::Seen }
        } else if self.seen.contains(&id) {
            if thing.rules().is_some_and(|rules| rules.fight().is_ok()) {
                Progress::Declined
            } else {
                Progress::Unsolved
            }
        } else if self.can_open(thing) {
            Progress::New
        } else if self.is_in_reach(thing) && thing.locked.is_some() {
            // It only wants an item. "Not yet" would say to wait, and would mark every place where one goes.
            if self.notes.contains(&Note::Locked(id)) { Progress::Seen } else { Progress::New }
        } else {
            Progress::Blocked
        }
    }

    /// Whether it is a puzzle that has been opened and not solved.
    pub(crate) fn is_unsolved(&self, room: &Room, id: ThingId) -> bool {
        self.seen.contains(&id)
            && !self.done.contains(&id)
            && room.thing(id).is_some_and(|thing| thing.rules().is_some())
    }

    /// What each player has open is theirs, so any puzzle that has been opened can be asked for.
    pub(crate) fn unsolved_puzzle(&self, room: &Room, id: ThingId) -> Option<OpenPuzzle> {
        let thing = room.thing(id).filter(|_| self.is_unsolved(room, id))?;
        let (rules, instance, holders) = (thing.rules()?, self.instance(room, id), thing.clue_holders.len());
        let places: Vec<usize> = (0..holders).filter(|place| self.done.contains(&thing.clue_holders[*place])).collect();
        let shares = Shares {
            found: places.iter().filter_map(|place| rules.share(instance, *place, holders)).collect(),
            missing: holders - places.len(),
        };
        Some(OpenPuzzle {
            id,
            name: thing.name.clone(),
            text: self.drawn(room).fill(super::notes::template(thing, self.current_text(thing))?),
            picture: self.shown(room, thing.picture.as_ref()),
            challenge: rules.view(instance, shares)?,
            form: rules.form(instance),
        })
    }
}
