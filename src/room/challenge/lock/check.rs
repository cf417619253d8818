//! Checks that a lock's answer can be typed whatever is drawn, and that its near misses can happen.

use std::collections::HashSet;

use super::Lock;
use crate::domain::{Language, typed};
use crate::room::draw::Survey;
use crate::room::pad::Pad;
use crate::room::problem::{Fault, Problem};
use crate::room::template::{Piece, Template};
use crate::room::{keyword, limits, marking};

/// Random letters may spell anything. Rarer than this, a game word is an accident and only a warning.
const ACCIDENT: f64 = 0.01;
/// Private-use characters, of which each stands for one draw's value or clue.
const FIRST_STAND_IN: u32 = 0xF_0000;

pub(super) fn problems(lock: &Lock, survey: &Survey) -> Vec<Problem> {
    let fault = too_long(lock, survey).or_else(|| match lock.pad {
        Some(pad) => off_the_pad(lock, pad, survey),
        None => game_word(lock, survey).or_else(|| untypeable(lock, survey)),
    });
    let at_answer = fault.map(|fault| Problem { span: lock.answer_span.clone(), fault });
    at_answer.into_iter().chain(idle_misses(lock)).collect()
}

fn in_each_language(answers: &[Template]) -> impl Iterator<Item = (&[Piece], Language)> {
    answers.iter().flat_map(|answer| Language::ALL.iter().map(|language| (answer.pieces(*language), *language)))
}

fn too_long(lock: &Lock, survey: &Survey) -> Option<Fault> {
    let is_too_long = in_each_language(&lock.answers).any(|(pieces, _)| {
        let longest = |piece| Language::ALL.iter().map(|language| survey.longest(piece, *language)).max();
        pieces.iter().filter_map(longest).sum::<usize>() > limits::NAME_CHARACTERS
    });
    is_too_long.then(|| Fault::TooLong { key: "answer".to_owned(), most: limits::NAME_CHARACTERS })
}

fn off_the_pad(lock: &Lock, pad: Pad, survey: &Survey) -> Option<Fault> {
    let can_be_keyed = |(pieces, language): (&[Piece], Language)| {
        let is_on_pad = |piece: &Piece| match piece {
            Piece::Words(words) => pad.letters(words).is_some_and(|letters| pieces.len() > 1 || !letters.is_empty()),
            Piece::Value(_) | Piece::Clue(_) | Piece::Answer | Piece::Mark => {
                survey.filling(piece, language).is_some_and(|filling| filling.pads.contains(&pad))
            }
        };
        pieces.iter().all(is_on_pad)
    };
    (!in_each_language(&lock.answers).all(can_be_keyed)).then_some(Fault::OffThePad(pad))
}

fn game_word(lock: &Lock, survey: &Survey) -> Option<Fault> {
    let mut accident = None;
    for (pieces, language) in in_each_language(&lock.answers) {
        for word in keyword::RESERVED {
            let chance = survey.chance_of_spelling(pieces, language, word);
            let has_other_way = lock.answers.len() > 1 || survey.repeats_a_draw(pieces);
            // Spaces between its letters open a lock in the word's stead, unless it is exact.
            let is_stuck = chance >= ACCIDENT || lock.strictness.is_exact;
            if chance > 0.0 && (survey.is_as_written(pieces) || (is_stuck && !has_other_way)) {
                return Some(Fault::Reserved((*word).to_owned()));
            } else if chance > 0.0 {
                accident = Some(Fault::MaySpell(word));
            }
        }
    }
    accident
}

/// A symbol that no keyboard has, unless another of the answers does without.
fn untypeable(lock: &Lock, survey: &Survey) -> Option<Fault> {
    let symbol = |(pieces, language): (&[Piece], Language)| match pieces {
        [Piece::Words(words)] => marking::untypeable(words),
        _ => {
            let written = skeleton(pieces, |_| '1');
            marking::untypeable(&written).or_else(|| pieces.iter().find_map(|piece| survey.untypeable(piece, language)))
        }
    };
    let symbols: Option<Vec<char>> = in_each_language(&lock.answers).map(symbol).collect();
    symbols?.first().copied().map(Fault::Untypeable)
}

/// Those that an answer, an earlier near miss or a game word always comes before.
fn idle_misses(lock: &Lock) -> Vec<Problem> {
    if lock.near.is_empty() {
        return Vec::new();
    }
    let stand_in = |code: usize| char::from_u32(FIRST_STAND_IN + code as u32).unwrap_or('?');
    let key = |(pieces, _)| lock.strictness.plain(&skeleton(pieces, stand_in));
    let is_game_word = |(pieces, _): &(&[Piece], Language)| matches!(pieces, [Piece::Words(words)] if keyword::RESERVED.contains(&typed::fold(words).as_str()));
    let mut taken: HashSet<String> = in_each_language(&lock.answers).map(key).collect();
    let mut problems = Vec::new();
    for near in lock.near.iter().filter(|near| !near.answers.is_empty()) {
        let before = taken.len();
        taken.extend(in_each_language(&near.answers).filter(|answer| !is_game_word(answer)).map(key));
        if taken.len() == before {
            problems.push(Problem { span: near.answer_span.clone(), fault: Fault::IdleNearMiss });
        }
    }
    problems
}

/// The answer with one character in each gap, made from a number that is the gap's own.
fn skeleton(pieces: &[Piece], stand_in: impl Fn(usize) -> char) -> String {
    let mut text = String::new();
    for piece in pieces {
        match piece {
            Piece::Words(words) => text.push_str(words),
            Piece::Value(draw) => text.push(stand_in(2 * draw)),
            Piece::Clue(draw) => text.push(stand_in(2 * draw + 1)),
            Piece::Answer | Piece::Mark => {}
        }
    }
    text
}
