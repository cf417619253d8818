//! Sorts what a player has read by what it is good for. A text bears on a puzzle if it tells a draw
//! that the puzzle's answer or question is made of, or if the puzzle needs the thing that it is about.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::Move;
use super::challenge::Puzzle;
use super::model::{Room, Thing};
use super::notes::{self, Passage};
use super::parts::ThingId;
use super::state::{Note, State};
use super::template::{Piece, Template};
use crate::domain::{Dice, Language, Money, Seed, Text, Turn};

/// Stands in for a draw while a text is cut into sentences. No room's text can hold it.
const MARK: char = '\u{1}';
/// And this for an author's mark.
const EDGE: char = '\u{2}';

/// Something read that bears on a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Lead {
    pub(crate) passage: Passage,
    /// Only its marked parts and its sentences with a draw in them, for a screen too small for the whole. A hint is never cut.
    pub(crate) gist: Text,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Notebook {
    /// What bears on a puzzle that is still unsolved, by the name of its stage, the latest stage first.
    pub(crate) clues: Vec<(Text, Vec<Passage>)>,
    /// What else was read in this stage.
    pub(crate) nearby: Vec<Passage>,
    /// The names of things whose clues have served their purpose.
    pub(crate) used_up: Vec<Text>,
}

/// What a set of puzzles rests on.
struct Bearing {
    /// For each draw, whether it tells anything about them.
    draws: Vec<bool>,
    things: HashSet<ThingId>,
    /// Those that an author named.
    rested_on: HashSet<ThingId>,
}

impl State {
    /// What has been read elsewhere that bears on this puzzle, and its own hints, oldest first.
    pub(crate) fn leads(&self, room: &Room, puzzle: ThingId) -> Vec<Lead> {
        let Some(thing) = room.thing(puzzle) else { return Vec::new() };
        let bearing = Bearing::of(room, [thing]);
        // With nothing drawn to go by, the clue is in whatever else was read in the same place.
        let is_blind = thing.rests_on.is_empty()
            && !bearing.draws.contains(&true)
            && thing.clue_holders.is_empty()
            && !thing.hints.is_empty();
        let is_self_contained = self.puzzles.get(&puzzle).is_some_and(|puzzle| !matches!(puzzle, Puzzle::Shuffle(_)));
        let is_beside = |id: ThingId| {
            room.thing(id).is_some_and(|other| {
                other.stage == thing.stage
                    && other.challenge.is_none()
                    && other.text.draws(Language::English).next().is_none()
            })
        };
        let bears = |note: &Note| match (*note, subject(*note)) {
            (Note::Hint(id, _), _) => id == puzzle,
            (_, Some(id)) if id == puzzle => false,
            _ if !thing.has_clues_beside => false,
            (Note::Text(id), _) if is_blind && is_beside(id) && !is_self_contained => true,
            _ => bearing.is_told_by(room, *note),
        };
        let lead = |note: &Note| {
            // A share of a key is shown by the puzzle itself.
            let passage = Passage { clue: None, ..self.passage(room, *note)? };
            let whole = passage.text.clone()?;
            let gist = self.gist(room, *note, &bearing).filter(|_| passage.hint.is_none());
            Some(Lead { gist: gist.unwrap_or(whole), passage })
        };
        self.notes.iter().filter(|note| bears(note)).filter_map(lead).collect()
    }

    pub(crate) fn notebook(&self, room: &Room) -> Notebook {
        let puzzles = || room.each_thing().filter(|(_, thing)| thing.challenge.is_some());
        let [unsolved, solved] = [false, true].map(|is_done| {
            Bearing::of(room, puzzles().filter(|(id, _)| self.done.contains(id) == is_done).map(|(_, thing)| thing))
        });
        let mut clues: BTreeMap<usize, Vec<Passage>> = BTreeMap::new();
        let (mut nearby, mut used_up) = (Vec::new(), Vec::new());
        for &note in &self.notes {
            let (Some(passage), Some(stage)) = (self.passage(room, note), stage_of(room, note)) else { continue };
            let is_open_puzzle = |id: ThingId| self.seen.contains(&id) && !self.done.contains(&id);
            let is_share_of = |bearing: &Bearing| {
                passage.clue.is_some() && subject(note).is_some_and(|id| bearing.things.contains(&id))
            };
            let is_question =
                matches!(note, Note::Text(id) | Note::Later(id, _) | Note::Hint(id, _) if is_open_puzzle(id));
            let is_spent = match note {
                Note::Hint(id, _) | Note::Wrong(id) | Note::Near(id, _) => self.done.contains(&id),
                Note::Locked(id) => self.seen.contains(&id),
                Note::Stage(_)
                | Note::Text(_)
                | Note::After(_)
                | Note::Option(..)
                | Note::Later(..)
                | Note::Look(_) => false,
            };
            if is_spent {
                continue;
            } else if is_question || is_share_of(&unsolved) || unsolved.is_told_by(room, note) {
                clues.entry(stage).or_default().push(passage);
            } else if is_share_of(&solved) || solved.is_told_by(room, note) || is_answered(room, self, note) {
                used_up.push(passage.source);
            } else if stage == self.stage && !matches!(note, Note::Stage(_)) {
                nearby.push(passage);
            }
        }
        let mut named: HashSet<String> = clues.values().flatten().map(|clue| clue.source.en.clone()).collect();
        used_up.retain(|name| named.insert(name.en.clone()));
        let place = |stage: usize| room.stages[stage].name.as_ref().unwrap_or(&room.title).clone();
        Notebook { clues: clues.into_iter().rev().map(|(stage, read)| (place(stage), read)).collect(), nearby, used_up }
    }

    /// Tries the line on a copy of the run.
    pub(crate) fn is_opened_by(&self, room: &Room, puzzle: ThingId, line: &str) -> bool {
        let (mut copy, mut dice) = (self.clone(), Dice::new(Seed([0; 32]), Turn::default()));
        copy.apply(room, Move::Answer(puzzle, line.to_owned()), Money::ZERO, &mut dice).is_ok()
            && copy.done.contains(&puzzle)
    }

    fn gist(&self, room: &Room, note: Note, bearing: &Bearing) -> Option<Text> {
        let template = template_of(room, note)?;
        let tells_a_draw = bearing.is_in(&template);
        if !tells_a_draw && !template.is_marked() {
            return None;
        }
        let shows_marked = !tells_a_draw
            || subject(note).is_some_and(|id| bearing.rested_on.contains(&id))
            || bearing.is_in_marks(&template);
        let mark = |pieces: &[Piece]| -> Arc<[Piece]> {
            let marked = |piece: &Piece| match piece {
                // Every draw, or leaving a decoy out would give it away.
                Piece::Value(_) | Piece::Clue(_) if tells_a_draw => vec![Piece::Words(MARK.to_string()), piece.clone()],
                Piece::Mark if shows_marked => vec![Piece::Words(EDGE.to_string())],
                Piece::Value(_) | Piece::Clue(_) | Piece::Words(_) | Piece::Answer | Piece::Mark => vec![piece.clone()],
            };
            pieces.iter().flat_map(marked).collect()
        };
        let text = self.drawn(room).fill(&Template { en: mark(&template.en), ko: mark(&template.ko) });
        Some(Text::build(|language| {
            let kept = |(index, part): (usize, &str)| -> String {
                let sentences =
                    part.split_sentence_bounds().filter(|sentence| index % 2 == 1 || sentence.contains(MARK));
                sentences.collect::<String>().replace(MARK, "").trim().to_owned()
            };
            let parts = text.get(language).split(EDGE).enumerate().map(kept);
            parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
        }))
    }
}

impl Bearing {
    fn of<'a>(room: &Room, puzzles: impl IntoIterator<Item = &'a Thing>) -> Self {
        let (mut draws, mut things) = (vec![false; room.draws.len()], HashSet::new());
        let mut rested_on = HashSet::new();
        for thing in puzzles {
            rested_on.extend(&thing.rests_on);
            things.extend(&thing.clue_holders);
            let asked = Language::ALL.iter().flat_map(|language| thing.text.draws(*language));
            asked.chain(thing.answer_draws()).for_each(|draw| draws[draw] = true);
        }
        // Operands come before their results: one pass down finds what the answers are made of, and
        // one pass up what is made of that.
        for (index, draw) in room.draws.iter().enumerate().rev() {
            if draws[index] {
                draw.operands().into_iter().for_each(|operand| draws[operand] = true);
            }
        }
        for (index, draw) in room.draws.iter().enumerate() {
            draws[index] |= draw.operands().into_iter().any(|operand| draws[operand]);
        }
        Self { draws, things, rested_on }
    }

    fn is_in(&self, template: &Template) -> bool {
        Language::ALL.iter().any(|language| template.draws(*language).any(|draw| self.draws[draw]))
    }

    fn is_told_by(&self, room: &Room, note: Note) -> bool {
        let is_told = |template: Cow<Template>| self.is_in(&template) || self.is_rested_on(room, note, &template);
        !matches!(note, Note::Hint(..)) && template_of(room, note).is_some_and(is_told)
    }

    fn is_in_marks(&self, template: &Template) -> bool {
        let marked = template.en.split(|piece| *piece == Piece::Mark).skip(1).step_by(2);
        marked.flatten().filter_map(Piece::draw).any(|draw| self.draws[draw])
    }

    /// Of a thing with marks only the marked texts count, and of any other all but its question.
    fn is_rested_on(&self, room: &Room, note: Note, template: &Template) -> bool {
        let Some(thing) = subject(note).filter(|id| self.rested_on.contains(id)).and_then(|id| room.thing(id)) else {
            return false;
        };
        let own = [Some(&thing.text), thing.after.as_ref(), thing.look.as_ref()].into_iter().flatten();
        if own.chain(thing.later.iter().map(|change| &change.text)).any(Template::is_marked) {
            return template.is_marked();
        }
        matches!(note, Note::After(_) | Note::Look(_))
            || (thing.challenge.is_none() && matches!(note, Note::Text(_) | Note::Later(..)))
    }
}

/// Whether the note is the question of a puzzle that has been solved.
fn is_answered(room: &Room, state: &State, note: Note) -> bool {
    matches!(note, Note::Text(id) if state.done.contains(&id) && room.thing(id).is_some_and(|thing| thing.challenge.is_some()))
}

fn subject(note: Note) -> Option<ThingId> {
    match note {
        Note::Stage(_) => None,
        Note::Locked(id) | Note::Text(id) | Note::After(id) | Note::Wrong(id) | Note::Look(id) => Some(id),
        Note::Hint(id, _) | Note::Option(id, _) | Note::Near(id, _) | Note::Later(id, _) => Some(id),
    }
}

fn stage_of(room: &Room, note: Note) -> Option<usize> {
    if let Note::Stage(index) = note { Some(index) } else { Some(room.thing(subject(note)?)?.stage) }
}

/// A stage's goal counts with its text.
fn template_of(room: &Room, note: Note) -> Option<Cow<'_, Template>> {
    let Note::Stage(index) = note else { return notes::template(room.thing(subject(note)?)?, note).map(Cow::Borrowed) };
    let stage = room.stages.get(index)?;
    let Some(goal) = &stage.goal else { return Some(Cow::Borrowed(&stage.text)) };
    let both = |language| {
        [stage.text.pieces(language), &[Piece::Words("\n".to_owned())], goal.pieces(language)].concat().into()
    };
    Some(Cow::Owned(Template { en: both(Language::English), ko: both(Language::Korean) }))
}
