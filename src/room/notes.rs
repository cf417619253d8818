//! The words behind each note. What is shown during play and what is kept come from here alike.

use super::challenge::{Challenge, Clue};
use super::model::{Room, Thing};
use super::parts::ThingId;
use super::state::{Note, State};
use super::template::Template;
use crate::domain::Text;

/// Something to read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Passage {
    /// The name of the thing or stage that it belongs to.
    pub(crate) source: Text,
    /// Which hint this is, and of how many.
    pub(crate) hint: Option<(usize, usize)>,
    pub(crate) text: Option<Text>,
    /// This thing's share of another puzzle's key or clues.
    pub(crate) clue: Option<Clue>,
}

impl State {
    /// Everything read so far, oldest first.
    pub(crate) fn notes(&self, room: &Room) -> Vec<Passage> {
        self.notes.iter().filter_map(|note| self.passage(room, *note)).collect()
    }

    /// The current stage's own text, for a player who enters or comes back.
    pub(crate) fn arrival(&self, room: &Room) -> Option<Passage> {
        self.passage(room, Note::Stage(self.stage))
    }

    /// None if the author wrote nothing there.
    pub(super) fn passage(&self, room: &Room, note: Note) -> Option<Passage> {
        let id = match note {
            Note::Stage(index) => {
                let stage = room.stages.get(index)?;
                let source = stage.name.as_ref().unwrap_or(&room.title).clone();
                return Some(Passage {
                    source,
                    hint: None,
                    text: Some(self.drawn(room).fill(&stage.text)),
                    clue: None,
                });
            }
            Note::Locked(id) | Note::Text(id) | Note::After(id) | Note::Wrong(id) => id,
            Note::Hint(id, _) | Note::Option(id, _) | Note::Near(id, _) => id,
        };
        let thing = room.thing(id)?;
        let answer = self.solution(room, id).unwrap_or_default();
        let passage = Passage {
            source: thing.name.clone(),
            hint: if let Note::Hint(_, index) = note { Some((index + 1, thing.hints.len())) } else { None },
            text: template(thing, note).map(|template| self.drawn(room).fill_with_answer(template, &answer)),
            clue: if let Note::After(_) = note { self.share(room, id) } else { None },
        };
        (passage.text.is_some() || passage.clue.is_some()).then_some(passage)
    }

    /// What `{answer}` stands for.
    pub(super) fn solution(&self, room: &Room, id: ThingId) -> Option<Text> {
        room.thing(id)?.challenge.as_ref()?.solution(self.puzzles.get(&id), self.drawn(room))
    }

    fn share(&self, room: &Room, holder: ThingId) -> Option<Clue> {
        let target = room.thing(holder)?.clue_for?;
        let thing = room.thing(target)?;
        let place = thing.clue_holders.iter().position(|other| *other == holder)?;
        thing.challenge.as_ref()?.share(self.puzzles.get(&target)?, place, thing.clue_holders.len())
    }
}

pub(super) fn template(thing: &Thing, note: Note) -> Option<&Template> {
    match (note, &thing.challenge) {
        (Note::Locked(_), _) => thing.locked.as_ref(),
        (Note::Text(_), _) => Some(&thing.text),
        (Note::After(_), _) => thing.after.as_ref(),
        (Note::Hint(_, index), _) => thing.hints.get(index),
        (Note::Option(_, index), Some(Challenge::Choice(choice))) => {
            choice.options.get(index).map(|option| &option.text)
        }
        (Note::Wrong(_), Some(Challenge::Lock(lock))) => lock.wrong.as_ref(),
        (Note::Near(_, index), Some(Challenge::Lock(lock))) => lock.near.get(index).map(|near| &near.text),
        _ => None,
    }
}
