//! What a player carries, and what it can be used on. An item is known by the thing that gave it.

use super::keyword;
use super::model::{Room, Thing};
use super::parts::ThingId;
use super::state::{Note, State};
use crate::domain::Text;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Carried {
    pub(crate) id: ThingId,
    pub(crate) keyword: String,
    pub(crate) name: Text,
}

impl Room {
    /// The keyword of the menu of items. None in a room whose items are only for show.
    pub(super) fn items_keyword(&self) -> Option<&'static str> {
        let is_taken = self.things.iter().any(|thing| thing.id == keyword::ITEMS);
        let has_use = self.things.iter().any(|thing| !thing.uses.is_empty() || thing.look.is_some());
        has_use.then_some(if is_taken { keyword::ITEMS_IF_TAKEN } else { keyword::ITEMS })
    }
}

impl State {
    pub(super) fn carried(&self, room: &Room) -> Vec<Carried> {
        let carried = |id: &ThingId| {
            let thing = room.thing(*id).filter(|thing| !self.is_spent(*id, thing))?;
            Some(Carried { id: *id, keyword: thing.id.clone(), name: thing.item.clone()? })
        };
        self.done.iter().filter_map(carried).collect()
    }

    pub(super) fn holds<'a>(&self, room: &'a Room, item: ThingId) -> Option<&'a Thing> {
        room.thing(item).filter(|thing| thing.item.is_some() && self.done.contains(&item))
    }

    /// What these two make, if they go together now.
    pub(super) fn combination(&self, room: &Room, one: ThingId, other: ThingId) -> Option<ThingId> {
        room.thing(one)?.used_on.iter().copied().find(|id| {
            let made = &room.things[id.0];
            let is_of_both = made.is_combination && one != other && made.uses.contains(&other);
            is_of_both && self.is_in_reach(made) && !self.can_open(made)
        })
    }

    /// It has gone wherever it can. The proof counts on any clue on it, so that must have been read too.
    fn is_spent(&self, id: ThingId, thing: &Thing) -> bool {
        let has_unread_clue = thing.look.as_ref().is_some_and(|look| look.tells_a_draw() || thing.is_rested_on)
            && !self.notes.contains(&Note::Look(id));
        !thing.used_on.is_empty()
            && thing.used_on.iter().all(|target| self.used.contains(&(id, *target)))
            && !has_unread_clue
    }
}

#[cfg(test)]
mod tests;
