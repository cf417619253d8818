//! A grille: a card with holes, through which a drawn word shows in a block of letters.

mod hiding;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Pose};
use super::manner::{self, Manner};
use super::{Clue, Form, Instance, Puzzle, Rules, Shares, Verdict};
use crate::domain::{Dice, Language, Text, keywords, typed};
use crate::room::draw::Drawn;
use crate::room::marking::is_syllable;
use crate::room::problem::Fault;
use crate::room::reader::{Node, reserved};
use crate::room::refusal::Refusal;
use crate::room::state::Note;
use crate::room::template::Template;

/// Stands in the holes that are left over in a pass, and here and there among the decoys.
pub(crate) const BLANK: char = '*';
const LETTERS: RangeInclusive<usize> = 2..=16;
const MOST_WORDS: usize = 100;
const PASSES: [usize; 3] = [1, 2, 4];

keywords! {
    enum Lay {
        Straight = "straight",
        Turned = "turned",
        Flipped = "flipped",
    }
}

#[derive(Debug)]
pub(in crate::room) struct Grille {
    words: Vec<Text>,
    lay: Lay,
    passes: usize,
    manner: Manner,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct State {
    word: usize,
    blocks: Each<Block>,
    cards: Each<Card>,
}

/// One for each language, since their words differ in length.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Each<T> {
    en: T,
    ko: T,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Block {
    /// As many as each has letters.
    pub(crate) rows: Vec<String>,
    /// In the frame, where the card's notch belongs.
    pub(crate) mark: Cell,
}

/// As it is found, which may not be as it is to be laid.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Card {
    pub(crate) side: usize,
    /// Row by row.
    pub(crate) holes: Vec<Cell>,
    /// In the frame, next to a corner: so no two poses look alike.
    pub(crate) notch: Cell,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) blocks: Each<Block>,
    /// None until it is found.
    pub(crate) cards: Option<Each<Card>>,
    pub(crate) is_explained: bool,
}

impl Grille {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        let words = fields.required("words").map(|words| words.list(1..=MOST_WORDS)).unwrap_or_default();
        let lay = fields
            .optional("lay")
            .and_then(|lay| lay.word(Lay::from_keyword, Lay::ALL.iter().map(|lay| lay.keyword())));
        let passes = fields.optional("passes").and_then(|node| {
            let passes = node.number(i64::MIN..=i64::MAX)?;
            node.or_report(PASSES.into_iter().find(|known| *known as i64 == passes), || Fault::BadPasses)
        });
        Some(Self {
            words: words.into_iter().filter_map(read_word).collect(),
            lay: lay.unwrap_or(Lay::Straight),
            passes: passes.unwrap_or(1),
            manner: Manner::read(&fields),
        })
    }

    fn hide(&self, dice: &mut Dice) -> Option<State> {
        let word = dice.below(self.words.len());
        let found = match self.lay {
            Lay::Straight => Pose::default(),
            Lay::Turned => Pose::turned(1 + dice.below(3)),
            Lay::Flipped => Pose { is_flipped: true, turns: dice.below(4) },
        };
        let mut hide_in = |language: Language| {
            let listed: Vec<Vec<char>> = self.words.iter().map(|word| letters(word.get(language))).collect();
            let (block, card) = hiding::hide(listed.get(word)?, &listed, self.passes, dice);
            Some((block, card.posed(found)))
        };
        let english = hide_in(Language::English)?;
        // A team that plays a room of one language in two must see one block.
        let is_translated = self.words.iter().any(|word| word.en != word.ko);
        let korean = if is_translated { hide_in(Language::Korean)? } else { english.clone() };
        Some(State { word, blocks: Each { en: english.0, ko: korean.0 }, cards: Each { en: english.1, ko: korean.1 } })
    }
}

impl Rules for Grille {
    fn needs_told(&self, _: Language) -> Vec<Vec<usize>> {
        vec![Vec::new()]
    }

    fn accepted(&self, _: Drawn) -> Vec<String> {
        Vec::new()
    }

    fn view(&self, instance: Instance, shares: Shares) -> Option<super::View> {
        let state = state(instance.puzzle)?;
        let cards = (shares.missing == 0).then(|| state.cards.clone());
        Some(super::View::Grille(View { blocks: state.blocks.clone(), cards, is_explained: self.manner.explains }))
    }

    fn form(&self, _: Instance) -> Option<Form> {
        Some(Form::Word)
    }

    fn solution(&self, instance: Instance) -> Option<Text> {
        self.words.get(state(instance.puzzle)?.word).cloned()
    }

    fn generate(&self, _: usize, dice: &mut Dice) -> Option<Puzzle> {
        self.hide(dice).map(|state| Puzzle::Grille(Box::new(state)))
    }

    fn fits(&self, puzzle: Option<&Puzzle>) -> bool {
        state(puzzle).is_some_and(|State { word, blocks, cards }| {
            *word < self.words.len() && blocks.en.takes(&cards.en) && blocks.ko.takes(&cards.ko)
        })
    }

    fn clue_holders(&self) -> Option<RangeInclusive<usize>> {
        Some(0..=1)
    }

    fn share(&self, instance: Instance, _: usize, _: usize) -> Option<Clue> {
        Some(Clue::Card(state(instance.puzzle)?.cards.clone()))
    }

    fn judge(&self, instance: Instance, line: &str) -> Result<Verdict<'_>, Refusal> {
        manner::judge_word(instance.id, self.solution(instance).ok_or(Refusal::NotNow)?, &line.replace(BLANK, ""))
    }

    fn note(&self, note: Note) -> Option<&Template> {
        self.manner.note(note)
    }

    fn wants_hints(&self) -> bool {
        true
    }
}

impl<T> Each<T> {
    pub(crate) fn get(&self, language: Language) -> &T {
        match language {
            Language::English => &self.en,
            Language::Korean => &self.ko,
        }
    }
}

impl Block {
    fn takes(&self, card: &Card) -> bool {
        self.rows.len() == card.side && self.rows.iter().all(|row| row.chars().count() == card.side)
    }
}

impl Card {
    fn posed(&self, pose: Pose) -> Self {
        let mut holes: Vec<Cell> = self.holes.iter().map(|hole| pose.carry(*hole, self.side)).collect();
        holes.sort_unstable();
        Self { side: self.side, holes, notch: pose.carry(self.notch, self.side) }
    }
}

fn state(puzzle: Option<&Puzzle>) -> Option<&State> {
    if let Puzzle::Grille(state) = puzzle? { Some(state) } else { None }
}

/// As they stand in a block.
fn letters(word: &str) -> Vec<char> {
    typed::squeeze(word).to_ascii_uppercase().chars().collect()
}

/// Decoys must look like the word's own letters, and there are decoys for two scripts.
fn read_word(node: Node) -> Option<Text> {
    let word = node.value()?;
    let fault = |spelt: &String| {
        let letters = letters(spelt);
        let is_one_script = letters.iter().all(char::is_ascii_alphabetic) || letters.iter().copied().all(is_syllable);
        if is_one_script && LETTERS.contains(&letters.len()) {
            reserved(&typed::squeeze(spelt))
        } else {
            Some(Fault::Unhideable { word: spelt.clone(), least: *LETTERS.start(), most: *LETTERS.end() })
        }
    };
    match fault(&word.en).or_else(|| fault(&word.ko)) {
        Some(fault) => node.or_report(None, || fault),
        None => Some(word),
    }
}

#[cfg(test)]
mod tests;
