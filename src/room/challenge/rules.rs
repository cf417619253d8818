//! All that the engine, the walkthrough and the checker ask of a challenge.

use std::ops::RangeInclusive;

use super::{Clue, Form, Puzzle, Shares, View};
use crate::domain::{Dice, Language, Text, typed};
use crate::games;
use crate::room::draw::{Drawn, Survey};
use crate::room::event::{Event, Move};
use crate::room::formula::Formula;
use crate::room::keyword;
use crate::room::number::{Number, Undefined};
use crate::room::parts::{Effects, ThingId};
use crate::room::problem::{Problem, Span};
use crate::room::reader::Fields;
use crate::room::refusal::Refusal;
use crate::room::state::Note;
use crate::room::template::Template;

/// One thing's challenge, as it stands in one run.
#[derive(Clone, Copy)]
pub(in crate::room) struct Instance<'a> {
    pub(in crate::room) id: ThingId,
    pub(in crate::room) drawn: Drawn<'a>,
    pub(in crate::room) puzzle: Option<&'a Puzzle>,
}

/// What the engine is to do about a move, in order.
pub(in crate::room) enum Consequence<'a> {
    Tell(Event),
    Read(Note),
    Slip,
    /// The key, which must never change, says within the thing what the money is for.
    Effects(&'a Effects, String),
    /// `is_way_on`: the thing is done when the battle ends.
    Battle {
        monster: usize,
        is_way_on: bool,
    },
    /// The puzzle's new state.
    Save(Puzzle),
    Finish,
    /// Done, without the money or the grade that solving it gives.
    Pass,
}

pub(in crate::room) enum Verdict<'a> {
    Right,
    /// A slip, unless a wrong answer of the same `identity` was given before.
    Wrong {
        identity: String,
        consequences: Vec<Consequence<'a>>,
    },
    /// Wrong, but what the room led the player to try, and so no slip.
    Invited(Vec<Consequence<'a>>),
    /// A step on the way, and no slip.
    NotYet(Puzzle),
}

/// A move of a walkthrough, with the line that makes it.
pub(in crate::room) struct Step {
    pub(in crate::room) chosen: Move,
    pub(in crate::room) line: String,
}

/// The methods without a default are those that a new kind must not be able to forget.
pub(in crate::room) trait Rules {
    /// The draws that a player must know. Any one of the lists will do, and there is at least one.
    fn needs_told(&self, language: Language) -> Vec<Vec<usize>>;

    /// Every right answer, as far as the draws decide it. The proof compares these between runs.
    fn accepted(&self, drawn: Drawn) -> Vec<String>;

    /// `shares` is what has been found on the things that are a clue for it.
    fn view(&self, instance: Instance, shares: Shares) -> Option<View>;

    /// None if the answer is not typed.
    fn form(&self, instance: Instance) -> Option<Form>;

    /// What `{answer}` stands for. None if there is none, or if the saved puzzle does not fit.
    fn solution(&self, instance: Instance) -> Option<Text>;

    /// Reads those of its keys that stand on the thing itself.
    fn read_beside(&mut self, _thing: &Fields) {}

    /// Every right answer, if any number between two will do.
    fn accepted_numbers(&self, _drawn: Drawn) -> Option<Result<RangeInclusive<Number>, Undefined>> {
        None
    }

    /// What its answer is worked out by.
    fn formula(&self) -> Option<&Formula> {
        None
    }

    /// Whether its texts may hold `{answer}`.
    fn has_solution(&self) -> bool {
        true
    }

    /// What is read once it is solved, given the author's `after`.
    fn after(&self, written: Option<Template>) -> Option<Template> {
        written
    }

    /// What `{answer}` stands for in a hint, which a player will follow to the letter.
    fn hinted_solution(&self, instance: Instance) -> Option<Text> {
        self.solution(instance)
    }

    /// The next move of a walkthrough. `dice` makes those that the move will get.
    fn next_step(&self, instance: Instance, language: Language, _dice: &dyn Fn() -> Dice) -> Option<Step> {
        Some(Step::answer(instance.id, self.solution(instance)?.get(language)))
    }

    /// The part that differs from run to run, beyond the draws.
    fn generate(&self, _clue_holders: usize, _dice: &mut Dice) -> Option<Puzzle> {
        None
    }

    /// Whether [`Rules::generate`] could have given this.
    fn fits(&self, puzzle: Option<&Puzzle>) -> bool {
        puzzle.is_none()
    }

    /// How many things may be a clue for it; None if it takes no clues.
    fn clue_holders(&self) -> Option<RangeInclusive<usize>> {
        None
    }

    /// The share at `place` when the key or the clues are dealt out over `shares` things.
    fn share(&self, _instance: Instance, _place: usize, _shares: usize) -> Option<Clue> {
        None
    }

    /// What follows its text when it is opened.
    fn opening(&self) -> Option<Event> {
        None
    }

    fn judge(&self, _instance: Instance, _line: &str) -> Result<Verdict<'_>, Refusal> {
        Err(Refusal::NotNow)
    }

    fn choose(&self, _instance: Instance, _option: usize) -> Result<Vec<Consequence<'_>>, Refusal> {
        Err(Refusal::NotNow)
    }

    fn play(
        &self,
        _instance: Instance,
        _chosen: Option<games::Move>,
        _dice: &mut Dice,
    ) -> Result<Vec<Consequence<'_>>, Refusal> {
        Err(Refusal::NotNow)
    }

    fn fight(&self) -> Result<Vec<Consequence<'_>>, Refusal> {
        Err(Refusal::NotNow)
    }

    /// The words of a note that it made.
    fn note(&self, _note: Note) -> Option<&Template> {
        None
    }

    /// Whether a player can be stuck at it, so that the checker asks for hints.
    fn wants_hints(&self) -> bool {
        false
    }

    /// Where the file gives its answer, for pointing at one that cannot be worked out.
    fn answer_span(&self) -> Option<Span> {
        None
    }

    /// What is wrong with it for some draw. `thing` is the place of its thing.
    fn check(&self, _thing: &Span, _survey: &Survey) -> Vec<Problem> {
        Vec::new()
    }
}

impl Verdict<'_> {
    /// A wrong answer that its author wrote nothing about.
    pub(super) fn wrong(identity: impl Into<String>) -> Self {
        Self::Wrong { identity: identity.into(), consequences: vec![Consequence::Tell(Event::Wrong)] }
    }
}

impl Step {
    /// One line. Draws that happen to spell one of the game's own words are spaced out, which an
    /// answer ignores and a keyword does not.
    pub(super) fn answer(id: ThingId, answer: &str) -> Self {
        let mut line = answer.split_whitespace().collect::<Vec<_>>().join(" ");
        if keyword::RESERVED.contains(&typed::fold(&line).as_str()) {
            line = line.chars().flat_map(|letter| [letter, ' ']).collect();
        }
        Self { chosen: Move::Answer(id, line.clone()), line }
    }
}
