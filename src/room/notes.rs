//! The words behind each note. What is shown during play and what is kept come from here alike.

use super::challenge::Clue;
use super::model::{Room, Thing};
use super::parts::ThingId;
use super::picture::Shown;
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
    /// A thing's. Its description is in the text.
    pub(crate) picture: Option<Shown>,
}

impl State {
    /// Everything read so far, oldest first.
    pub(crate) fn notes(&self, room: &Room) -> Vec<Passage> {
        self.notes.iter().filter_map(|note| self.passage(room, *note)).collect()
    }

    /// The current stage's own text, for a player who enters or comes back.
    pub(crate) fn arrival(&self, room: &Room) -> Option<Passage> {
        self.stage_passage(room, self.stage, false)
    }

    /// None until the room is escaped.
    pub(crate) fn ending(&self, room: &Room) -> Option<Text> {
        room.ending.as_ref().filter(|_| self.is_escaped(room)).map(|ending| self.drawn(room).fill(ending))
    }

    /// The proof counts on a goal, so the notes keep one that has gone out of sight or tells a draw.
    fn stage_passage(&self, room: &Room, index: usize, is_note: bool) -> Option<Passage> {
        let stage = room.stages.get(index)?;
        let mut text = self.drawn(room).fill(&stage.text);
        if let Some(goal) = stage.goal.as_ref().filter(|goal| is_note && (index < self.stage || goal.tells_a_draw())) {
            let goal = self.drawn(room).fill(goal);
            text = Text::build(|language| format!("{}\n{}", text.get(language), goal.get(language)));
        }
        let source = stage.name.as_ref().unwrap_or(&room.title).clone();
        Some(Passage { source, hint: None, text: Some(text), clue: None, picture: None })
    }

    /// None if the author wrote nothing there.
    pub(super) fn passage(&self, room: &Room, note: Note) -> Option<Passage> {
        let id = match note {
            Note::Stage(index) => return self.stage_passage(room, index, true),
            Note::Locked(id) | Note::Text(id) | Note::After(id) | Note::Wrong(id) | Note::Look(id) => id,
            Note::Hint(id, _) | Note::Option(id, _) | Note::Near(id, _) | Note::Later(id, _) => id,
        };
        let thing = room.thing(id)?;
        let template = template(thing, note);
        let answer = thing.rules().filter(|_| template.is_some_and(Template::tells_the_answer)).and_then(|rules| {
            let instance = self.instance(room, id);
            if let Note::Hint(..) = note { rules.hinted_solution(instance) } else { rules.solution(instance) }
        });
        let answer = answer.unwrap_or_default();
        let passage = Passage {
            source: thing.item.as_ref().filter(|_| note == Note::Look(id)).unwrap_or(&thing.name).clone(),
            picture: self
                .shown(room, thing.picture.as_ref().filter(|_| matches!(note, Note::Text(_) | Note::Later(..)))),
            hint: if let Note::Hint(_, index) = note { Some((index + 1, thing.hints.len())) } else { None },
            text: template.map(|template| self.drawn(room).fill_with_answer(template, &answer)),
            clue: if let Note::After(_) = note { self.share(room, id) } else { None },
        };
        (passage.text.is_some() || passage.clue.is_some()).then_some(passage)
    }

    fn share(&self, room: &Room, holder: ThingId) -> Option<Clue> {
        let target = room.thing(holder)?.clue_for?;
        let thing = room.thing(target)?;
        let place = thing.clue_holders.iter().position(|other| *other == holder)?;
        thing.rules()?.share(self.instance(room, target), place, thing.clue_holders.len())
    }
}

pub(super) fn template(thing: &Thing, note: Note) -> Option<&Template> {
    match note {
        Note::Stage(_) => None,
        Note::Locked(_) => thing.locked.as_ref(),
        Note::Text(_) => Some(&thing.text),
        Note::Later(_, index) => thing.later.get(index).map(|change| &change.text),
        Note::Look(_) => thing.look.as_ref(),
        Note::After(_) => thing.after.as_ref(),
        Note::Hint(_, index) => thing.hints.get(index),
        Note::Option(..) | Note::Wrong(_) | Note::Near(..) => thing.rules()?.note(note),
    }
}
