//! Which texts tell which draws in one language, and which of them may leave a reader in doubt.

use std::collections::BTreeSet;

use crate::domain::Language;
use crate::room::check::reach::{self, Milestone};
use crate::room::draw::Survey;
use crate::room::model::Room;
use crate::room::template::{Piece, Template};

/// Words this long part two draws, whatever letters those are made of.
const PLAIN_SEPARATOR: usize = 3;

pub(super) struct Telling {
    pub(super) when: [Milestone; 2],
    /// From its first draw to its last.
    pub(super) text: Template,
    /// The draws that a reader of this text can be sure of, and those that they may not be.
    pub(super) clear: Vec<usize>,
    pub(super) unclear: Vec<usize>,
}

pub(super) struct Tellings {
    tellings: Vec<Telling>,
    /// For each draw, its family: those that are worked out from it or it from, or run together with it.
    family_of: Vec<usize>,
    families: Vec<Family>,
}

#[derive(Default)]
struct Family {
    draws: Vec<usize>,
    tellings: Vec<usize>,
    is_in_doubt: bool,
}

impl Tellings {
    pub(super) fn new(room: &Room, survey: &Survey, language: Language) -> Self {
        let mut links = vec![Vec::new(); room.draws.len()];
        let mut link = |one: usize, other: usize| {
            links[one].push(other);
            links[other].push(one);
        };
        for (index, draw) in room.draws.iter().enumerate() {
            draw.operands().into_iter().for_each(|operand| link(index, operand));
        }
        let mut tellings = Vec::new();
        for (when, text) in reach::telling_texts(room).filter(|(_, text)| text.draws(language).next().is_some()) {
            let mut telling = Telling { when, text: text.drawn_part(), clear: Vec::new(), unclear: Vec::new() };
            let is_blurred = runs_together(text.pieces(language), survey, language);
            for (piece, draw) in text.pieces(language).iter().filter_map(|piece| Some((piece, piece.draw()?))) {
                let hides_entry = survey.filling(piece, language).is_some_and(|filling| filling.hides_entry);
                if is_blurred || hides_entry { &mut telling.unclear } else { &mut telling.clear }.push(draw);
            }
            if is_blurred {
                telling.unclear.windows(2).for_each(|pair| link(pair[0], pair[1]));
            }
            tellings.push(telling);
        }
        let (family_of, mut families) = families(&links);
        for (index, telling) in tellings.iter().enumerate() {
            telling.text.draws(language).for_each(|draw| families[family_of[draw]].tellings.push(index));
            telling.unclear.iter().for_each(|draw| families[family_of[*draw]].is_in_doubt = true);
        }
        Self { tellings, family_of, families }
    }

    pub(super) fn are_in_doubt(&self, draws: &[usize]) -> bool {
        self.families_of(draws).any(|family| family.is_in_doubt)
    }

    /// These draws with their families, in the room's order.
    pub(super) fn tied_to(&self, draws: &[usize]) -> Vec<usize> {
        let tied: BTreeSet<usize> = self.families_of(draws).flat_map(|family| &family.draws).copied().collect();
        tied.into_iter().collect()
    }

    /// The texts that tell any of these draws' families.
    pub(super) fn of(&self, draws: &[usize]) -> impl Iterator<Item = &Telling> + use<'_> {
        let indices: BTreeSet<usize> = self.families_of(draws).flat_map(|family| &family.tellings).copied().collect();
        indices.into_iter().map(|index| &self.tellings[index])
    }

    fn families_of(&self, draws: &[usize]) -> impl Iterator<Item = &Family> {
        let indices: BTreeSet<usize> = draws.iter().map(|draw| self.family_of[*draw]).collect();
        indices.into_iter().map(|index| &self.families[index])
    }
}

/// Whether a reader may be unable to tell where one draw ends. That takes two of varying length.
fn runs_together(pieces: &[Piece], survey: &Survey, language: Language) -> bool {
    let varying =
        |at: usize| Some((at, survey.filling(&pieces[at], language).filter(|filling| !filling.is_fixed_width)?));
    let varying: Vec<_> = (0..pieces.len()).filter_map(varying).collect();
    varying.windows(2).any(|pair| {
        let [(at, filling), (next, _)] = [pair[0], pair[1]];
        !pieces[at + 1..next].iter().any(|between| {
            let Piece::Words(words) = between else { return false };
            words.chars().any(|character| !filling.may_hold(character))
                || words.chars().filter(|character| !character.is_ascii_digit()).nth(PLAIN_SEPARATOR - 1).is_some()
        })
    })
}

/// The connected parts of a graph, and for each node the part that it is in.
fn families(links: &[Vec<usize>]) -> (Vec<usize>, Vec<Family>) {
    let (mut family_of, mut families) = (vec![usize::MAX; links.len()], Vec::new());
    for first in 0..links.len() {
        let (mut pending, mut family) = (vec![first], Family::default());
        while let Some(draw) = pending.pop() {
            if family_of[draw] == usize::MAX {
                family_of[draw] = families.len();
                family.draws.push(draw);
                pending.extend(&links[draw]);
            }
        }
        if !family.draws.is_empty() {
            families.push(family);
        }
    }
    (family_of, families)
}
