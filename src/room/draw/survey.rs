//! What each draw can put into a text, worked out once so that checking every use of it is quick.

use std::collections::{HashMap, HashSet};

use super::{Draw, Entry, Kind, backwards};
use crate::domain::{Language, typed};
use crate::room::pad::Pad;
use crate::room::template::Piece;
use crate::room::{keyword, limits, marking};

/// The digits of the largest number that can be drawn.
const NUMBER_CHARACTERS: usize = limits::NUMBER.ilog10() as usize + 1;

pub(in crate::room) struct Survey<'a> {
    pub(in crate::room) draws: &'a [Draw],
    /// For each draw: its value and its clue, in English and in Korean.
    fillings: Vec<[[Filling; 2]; 2]>,
    /// For each pick that has been reversed, its values backwards, shared by all that reverse it.
    reversed: HashMap<usize, [Filling; 2]>,
}

/// All that one placeholder can become, in one language.
#[derive(Default)]
pub(in crate::room) struct Filling {
    longest: usize,
    pub(in crate::room) is_fixed_width: bool,
    /// Two different entries look the same.
    pub(in crate::room) hides_entry: bool,
    /// Sorted.
    characters: Vec<char>,
    /// Those that are part of a game word, each with its chance.
    fragments: Vec<(String, f64)>,
    untypeable: Option<char>,
    /// The pads on which every one of them can be keyed.
    pub(in crate::room) pads: Vec<Pad>,
}

impl<'a> Survey<'a> {
    pub(in crate::room) fn new(draws: &'a [Draw]) -> Self {
        let both = |fill: &dyn Fn(Language) -> Filling| [Language::English, Language::Korean].map(fill);
        let mut survey = Self { draws, fillings: Vec::new(), reversed: HashMap::new() };
        for draw in draws {
            let source = if let Kind::Reverse(source) = draw.kind { &draws[source] } else { draw };
            let entries = source.entries();
            let values = |language: Language| entries.iter().map(move |entry| entry.value.get(language));
            let clues = |language: Language| {
                entries.iter().map(move |entry| entry.clue.as_ref().map_or("", |clue| clue.get(language)))
            };
            survey.fillings.push(match draw.kind {
                _ if entries.is_empty() => [both(&|_| Filling::of_number(source)), Default::default()],
                Kind::Reverse(source) => {
                    let turned = |language| Filling::of(entries, values(language).map(backwards));
                    survey.reversed.entry(source).or_insert_with(|| both(&turned));
                    Default::default()
                }
                Kind::Number(_) | Kind::Steps(_) | Kind::Formula(_) | Kind::Pick(_) | Kind::Sum(..) => [
                    both(&|language| Filling::of(entries, values(language))),
                    both(&|language| Filling::of(entries, clues(language))),
                ],
            });
        }
        survey
    }

    /// None for a piece that is not drawn.
    pub(in crate::room) fn filling(&self, piece: &Piece, language: Language) -> Option<&Filling> {
        let draw = piece.draw()?;
        let own = &self.fillings[draw][usize::from(matches!(piece, Piece::Clue(_)))];
        let turned = if let Kind::Reverse(source) = self.draws[draw].kind { self.reversed.get(&source) } else { None };
        turned.unwrap_or(own).get(usize::from(language == Language::Korean))
    }

    /// In characters.
    pub(in crate::room) fn longest(&self, piece: &Piece, language: Language) -> usize {
        if let Piece::Words(words) = piece {
            return words.chars().count();
        }
        self.filling(piece, language).map_or(0, |filling| filling.longest)
    }

    pub(in crate::room) fn untypeable(&self, piece: &Piece, language: Language) -> Option<char> {
        self.filling(piece, language)?.untypeable
    }

    /// Whether whatever it becomes stands in the file as it is: words, or a value of a pick.
    pub(in crate::room) fn is_as_written(&self, pieces: &[Piece]) -> bool {
        matches!(pieces, [Piece::Words(_)])
            || matches!(pieces, [Piece::Value(draw)] if !self.draws[*draw].entries().is_empty())
    }

    pub(in crate::room) fn repeats_a_draw(&self, pieces: &[Piece]) -> bool {
        let source = |draw: usize| if let Kind::Reverse(source) = self.draws[draw].kind { source } else { draw };
        let mut seen = HashSet::new();
        pieces.iter().filter_map(Piece::draw).any(|draw| !seen.insert(source(draw)))
    }

    /// The chance that the pieces spell this game word, if each is drawn by itself.
    pub(in crate::room) fn chance_of_spelling(&self, pieces: &[Piece], language: Language, word: &str) -> f64 {
        if pieces.len() > word.len() {
            return 0.0;
        }
        // The chance of having spelt each length of the word so far.
        let mut spelt = vec![0.0; word.len() + 1];
        spelt[0] = 1.0;
        for piece in pieces {
            let written = if let Piece::Words(words) = piece { vec![(fragment(words), 1.0)] } else { Vec::new() };
            let fragments = self.filling(piece, language).map_or(&written, |filling| &filling.fragments);
            let mut next = vec![0.0; spelt.len()];
            for (at, so_far) in spelt.iter().enumerate().filter(|(_, so_far)| **so_far > 0.0) {
                for (fragment, chance) in fragments.iter().filter(|(fragment, _)| word[at..].starts_with(fragment)) {
                    next[at + fragment.len()] += so_far * chance;
                }
            }
            spelt = next;
        }
        spelt[word.len()]
    }
}

/// Folded, but with a space at either end kept: it parts the piece from its neighbour.
fn fragment(text: &str) -> String {
    if text.trim().len() == text.len() { typed::fold(text) } else { text.to_owned() }
}

impl Filling {
    pub(in crate::room) fn may_hold(&self, character: char) -> bool {
        self.characters.binary_search(&character).is_ok()
    }

    fn of_number(draw: &Draw) -> Self {
        let width = |number: &i64| number.to_string().len();
        Self {
            longest: NUMBER_CHARACTERS,
            is_fixed_width: draw
                .bounds
                .as_ref()
                .is_some_and(|bounds| *bounds.start() >= 0 && width(bounds.start()) == width(bounds.end())),
            characters: if draw.bounds.is_some() { '0'..='9' } else { '-'..='9' }.collect(),
            ..Self::default()
        }
    }

    /// `texts` has one for each entry.
    fn of(entries: &[Entry], texts: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let mut filling = Self { pads: Pad::ALL.to_vec(), ..Self::default() };
        let (mut widths, mut characters, mut looks) = (HashSet::new(), HashSet::new(), HashMap::new());
        let mut fragments: HashMap<String, f64> = HashMap::new();
        for (entry, text) in entries.iter().zip(texts) {
            let text = text.as_ref();
            widths.insert(text.chars().count());
            characters.extend(text.chars());
            filling.hides_entry |= looks.insert(typed::as_seen(text), entry).is_some_and(|other| other != entry);
            filling.untypeable = filling.untypeable.or_else(|| marking::untypeable(text));
            filling.pads.retain(|pad| pad.letters(text).is_some_and(|letters| !letters.is_empty()));
            let folded = typed::fold(text);
            if !folded.is_empty() && keyword::RESERVED.iter().any(|word| word.contains(&folded)) {
                *fragments.entry(folded).or_default() += 1.0 / entries.len() as f64;
            }
        }
        filling.longest = widths.iter().copied().max().unwrap_or(0);
        filling.is_fixed_width = widths.len() == 1;
        filling.fragments = fragments.into_iter().collect();
        filling.characters = characters.into_iter().collect();
        filling.characters.sort_unstable();
        filling
    }
}
