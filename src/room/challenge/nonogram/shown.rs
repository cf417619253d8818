//! A nonogram's number when it is made of the room's draws.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::digits::{self, Turned};
use crate::domain::Language;
use crate::room::draw::{Draw, Kind};
use crate::room::problem::Fault;
use crate::room::template::{Piece, Template};

const LARGEST: i64 = 10_i64.pow(digits::MOST as u32) - 1;

/// The text that follows solving, made to name the number's draws: the proof and the notes go by texts.
pub(super) fn told_in(after: Option<Template>, number: &Template) -> Option<Template> {
    let spelt_out = |language: Language| -> Arc<[Piece]> {
        let (written, number) =
            (after.as_ref().map_or(&[][..], |after| after.pieces(language)), number.pieces(language));
        let spell = |piece: &Piece| if *piece == Piece::Answer { number.to_vec() } else { vec![piece.clone()] };
        let mut pieces: Vec<Piece> = written.iter().flat_map(spell).collect();
        if number.iter().any(|piece| piece.draw().is_some() && !pieces.contains(piece)) {
            let opening = if pieces.is_empty() { "[" } else { "\n[" };
            pieces.extend([&[Piece::Words(opening.to_owned())], number, &[Piece::Words("]".to_owned())]].concat());
        }
        pieces.into()
    };
    Some(Template { en: spelt_out(Language::English), ko: spelt_out(Language::Korean) })
        .filter(|text| !text.en.is_empty())
}

/// What is wrong with it for some draw.
pub(super) fn fault(number: &Template, turned: Option<Turned>, draws: &[Draw]) -> Option<Fault> {
    let Some(numbers) = numbers(number, draws) else { return Some(Fault::Undrawable { most: digits::MOST }) };
    numbers.into_iter().find(|number| !digits::is_plain(number, turned)).map(Fault::ReadsTwoWays)
}

/// All that it can be, taking each draw by itself. None if that may be anything but a few digits.
fn numbers(number: &Template, draws: &[Draw]) -> Option<BTreeSet<String>> {
    let mut so_far = BTreeSet::from([String::new()]);
    for piece in Some(&number.en).filter(|english| **english == number.ko)?.iter() {
        let parts = match piece {
            Piece::Words(words) => BTreeSet::from([words.clone()]),
            Piece::Value(draw) => values(draws, *draw)?,
            Piece::Clue(_) | Piece::Answer | Piece::Mark => return None,
        };
        let joined = so_far.iter().flat_map(|head| parts.iter().map(move |part| format!("{head}{part}")));
        so_far = joined.map(|number| digits::can_draw(&number).then_some(number)).collect::<Option<_>>()?;
    }
    (!so_far.contains("")).then_some(so_far)
}

fn values(draws: &[Draw], index: usize) -> Option<BTreeSet<String>> {
    let draw = draws.get(index)?;
    if let Kind::Reverse(source) = draw.kind {
        return Some(values(draws, source)?.iter().map(|value| value.chars().rev().collect()).collect());
    }
    if !draw.entries().is_empty() {
        let values = draw.entries().iter().map(|entry| &entry.value);
        return values.map(|value| (value.en == value.ko).then(|| value.en.clone())).collect();
    }
    let bounds = draw.bounds.as_ref().filter(|bounds| *bounds.end() <= LARGEST)?;
    Some(match draw.throws() {
        Some(throws) => throws.map(|throw| draw.roll_for(throw).to_string()).collect(),
        None => (0.max(*bounds.start())..=*bounds.end()).map(|number| number.to_string()).collect(),
    })
}
