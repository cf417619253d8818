//! Checks each puzzle by itself: that it has a solution for every draw, and one that can be typed.

use std::collections::HashSet;

use crate::domain::{Language, typed};
use crate::room::challenge::Challenge;
use crate::room::challenge::choice::{Choice, Leads};
use crate::room::challenge::lock::Lock;
use crate::room::draw::{Draw, Kind};
use crate::room::model::{Room, Thing};
use crate::room::problem::{Fault, Problem};
use crate::room::template::Piece;
use crate::room::{limits, reader};

/// The digits of the largest number that can be drawn.
const NUMBER_CHARACTERS: usize = limits::NUMBER.ilog10() as usize + 1;

/// What a draw can put into an answer.
struct Extremes {
    longest_value: usize,
    longest_clue: usize,
    reserved: Option<Fault>,
}

pub(super) fn check(room: &Room) -> Vec<Problem> {
    let mut extremes = Vec::new();
    for draw in &room.draws {
        extremes.push(Extremes::of(draw, &extremes));
    }
    let mut problems = Vec::new();
    let puzzles = room.things.iter().filter_map(|thing| Some((thing, thing.challenge.as_ref()?)));
    for (thing, challenge) in puzzles.clone() {
        let at_thing = |fault: Fault| Problem { span: thing.span.clone(), fault };
        problems.extend(clue_count_fault(thing, challenge).map(at_thing));
        let wants_hints = matches!(challenge, Challenge::Lock(_) | Challenge::Cipher(_) | Challenge::Order(_));
        problems.extend((wants_hints && thing.hints.is_empty()).then(|| at_thing(Fault::NoHints)));
        problems.extend(match challenge {
            Challenge::Lock(lock) => {
                answer_fault(lock, &extremes).map(|fault| Problem { span: lock.answer_span.clone(), fault })
            }
            Challenge::Choice(choice) => way_on_fault(choice, &room.draws).map(at_thing),
            _ => None,
        });
    }
    if let Some((thing, _)) = puzzles.filter(|(_, challenge)| challenge.is_generated()).nth(limits::GENERATED) {
        problems.push(Problem { span: thing.span.clone(), fault: Fault::TooManyPuzzles { most: limits::GENERATED } });
    }
    problems
}

fn clue_count_fault(thing: &Thing, challenge: &Challenge) -> Option<Fault> {
    let allowed = challenge.clue_holders().filter(|allowed| !allowed.contains(&thing.clue_holders.len()))?;
    Some(Fault::ClueCount { least: *allowed.start(), most: *allowed.end() })
}

fn answer_fault(lock: &Lock, extremes: &[Extremes]) -> Option<Fault> {
    let length = |piece: &Piece| match piece {
        Piece::Words(words) => words.chars().count(),
        Piece::Value(draw) => extremes[*draw].longest_value,
        Piece::Clue(draw) => extremes[*draw].longest_clue,
        Piece::Answer => 0,
    };
    let mut spellings =
        lock.answers.iter().flat_map(|answer| Language::ALL.iter().map(|language| answer.pieces(*language)));
    spellings.find_map(|pieces| match pieces {
        [Piece::Words(words)] => reader::reserved(&typed::fold(words)),
        [Piece::Value(draw)] => extremes[*draw].reserved.clone(),
        _ => (pieces.iter().map(length).sum::<usize>() > limits::NAME_CHARACTERS)
            .then(|| Fault::TooLong { key: "answer".to_owned(), most: limits::NAME_CHARACTERS }),
    })
}

/// A choice is sound if an option always leads on, or if one draw names an option whatever it is.
fn way_on_fault(choice: &Choice, draws: &[Draw]) -> Option<Fault> {
    if choice.options.is_empty() || choice.options.iter().any(|option| option.leads == Leads::On) {
        return None;
    }
    let Some(index) = choice.deciding_draw() else { return Some(Fault::NoWayOn) };
    let entries = draws[index].entries();
    if entries.is_empty() {
        return Some(Fault::NotAPick);
    }
    let ids: HashSet<&str> =
        choice.options.iter().filter(|it| it.leads == Leads::IfDrawn(index)).map(|it| it.id.as_str()).collect();
    let unnamed = entries.iter().find(|entry| !ids.contains(typed::fold(&entry.value.en).as_str()))?;
    Some(Fault::NoOptionFor { value: unnamed.value.en.clone() })
}

impl Extremes {
    fn of(draw: &Draw, earlier: &[Self]) -> Self {
        let values = || draw.entries().iter().flat_map(|entry| [&entry.value.en, &entry.value.ko]);
        let clues = draw.entries().iter().filter_map(|entry| entry.clue.as_ref()).flat_map(|clue| [&clue.en, &clue.ko]);
        Self {
            longest_value: match draw.kind {
                Kind::Reverse(source) => earlier[source].longest_value,
                _ => values().map(|value| value.chars().count()).max().unwrap_or(NUMBER_CHARACTERS),
            },
            longest_clue: clues.map(|clue| clue.chars().count()).max().unwrap_or(0),
            reserved: values().find_map(|value| reader::reserved(&typed::fold(value))),
        }
    }
}
