//! What a generated puzzle says apart from its figure: its rules, and its reply to a wrong answer.

use super::{Consequence, Form, Verdict};
use crate::domain::Text;
use crate::room::event::Event;
use crate::room::marking::{Fit, Guess, Strictness};
use crate::room::parts::ThingId;
use crate::room::reader::{Fields, Node};
use crate::room::refusal::Refusal;
use crate::room::state::Note;
use crate::room::template::Template;

#[derive(Debug)]
pub(super) struct Manner {
    /// Whether the game gives the ordinary rules of its kind.
    pub(super) explains: bool,
    wrong: Option<Template>,
}

impl Manner {
    pub(super) fn read(fields: &Fields) -> Self {
        Self { explains: fields.optional("explain").and_then(Node::flag).unwrap_or(true), wrong: fields.prose("wrong") }
    }

    pub(super) fn note(&self, note: Note) -> Option<&Template> {
        self.wrong.as_ref().filter(|_| matches!(note, Note::Wrong(_)))
    }
}

/// A wrong answer, followed by whatever the author wrote for one.
pub(super) fn slip(id: ThingId, identity: &str) -> Verdict<'static> {
    let consequences = vec![Consequence::Tell(Event::Wrong), Consequence::Read(Note::Wrong(id))];
    Verdict::Wrong { identity: identity.to_owned(), consequences }
}

/// Marks a line against a drawn word, in either language.
pub(super) fn judge_word(id: ThingId, word: Text, line: &str) -> Result<Verdict<'static>, Refusal> {
    let guess = Guess::new(line, Strictness::USUAL);
    match guess.best_fit([word.en, word.ko]) {
        Fit::Same | Fit::Alike => Ok(Verdict::Right),
        Fit::Nearly(mend) => Err(Refusal::Nearly(mend)),
        Fit::Different if guess.is_word() => Ok(slip(id, guess.identity())),
        Fit::Different => Err(Refusal::Malformed(Form::Word)),
    }
}
