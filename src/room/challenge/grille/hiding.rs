//! Cuts a card, and fills a block so that only the right lay of it spells anything on the list.

use std::collections::{BTreeSet, HashSet};

use super::{BLANK, Block, Card};
use crate::domain::Dice;
use crate::room::challenge::grid::{Cell, Pose, Way};
use crate::room::marking::is_syllable;

/// Roughly as often as they come in English.
const LATIN_DECOYS: &str = "EEEEETTTTAAAAOOOIIINNNSSSRRRHHLLDDCUMPWYB";
const HANGUL_DECOYS: &str = "가간강거계고공구그금기길나날내노눈다단달대도동두드라러레로루리마만머모무문물미바반방별보부불비사산상서선소손수신아안양어여연오요우원유이인일자장전정조종주지차천초추치타터토파포표하한해호화";
/// A word that takes more holes than this, over all its passes, gets the larger block.
const FEW_HOLES: usize = 8;
const SIDES: [usize; 2] = [5, 6];
/// One decoy in this many is a blank, if the word leaves any.
const BLANKS_AMONG: usize = 9;
const MOST_CARDS: usize = 12;
const MOST_MENDS: usize = 10;

struct Draft {
    card: Card,
    /// Row by row.
    letters: Vec<char>,
    is_decoy: Vec<bool>,
}

/// The card is as it is to be laid. Some lists cannot be kept out of the decoys, such as every word of two
/// letters. After a bounded search the word is then hidden all the same, and is still the one answer.
pub(super) fn hide(word: &[char], listed: &[Vec<char>], passes: usize, dice: &mut Dice) -> (Block, Card) {
    let holes = word.len().div_ceil(passes);
    let side = SIDES[usize::from(holes * passes > FEW_HOLES)];
    let (decoys, listed) =
        (decoys(word, listed, holes * passes > word.len()), listed.iter().map(Vec::as_slice).collect());
    let mut cards_left = MOST_CARDS;
    loop {
        let mut draft = Draft::new(cut(side, holes, passes, dice), word, passes, &decoys, dice);
        cards_left -= 1;
        if draft.mend(passes, &listed, &decoys, dice) || cards_left == 0 {
            let rows = draft.letters.chunks(side).map(String::from_iter).collect();
            return (Block { rows, mark: draft.card.notch }, draft.card);
        }
    }
}

/// The list's own letters are among them, or a rare one would stand out.
fn decoys(word: &[char], listed: &[Vec<char>], has_blanks: bool) -> Vec<char> {
    let is_hangul = word.iter().copied().any(is_syllable);
    let own: BTreeSet<char> = listed.concat().into_iter().filter(|letter| is_syllable(*letter) == is_hangul).collect();
    let mut decoys: Vec<char> = if is_hangul { HANGUL_DECOYS } else { LATIN_DECOYS }.chars().chain(own).collect();
    if has_blanks {
        decoys.extend(vec![BLANK; decoys.len() / (BLANKS_AMONG - 1)]);
    }
    decoys
}

/// No cell shows twice, in one pass or two.
fn cut(side: usize, count: usize, passes: usize, dice: &mut Dice) -> Card {
    let mut cells: Vec<Cell> = Cell::all(side).collect();
    dice.shuffle(&mut cells);
    let (mut holes, mut shown) = (Vec::new(), BTreeSet::new());
    for cell in cells {
        let visits: BTreeSet<Cell> = each_pass(passes).map(|pass| pass.carry(cell, side)).collect();
        if holes.len() < count && visits.len() == passes && visits.is_disjoint(&shown) {
            holes.push(cell);
            shown.extend(visits);
        }
    }
    holes.sort_unstable();
    let notch = Cell::in_frame(Way::ALL[dice.below(4)], [1, side][dice.below(2)], side);
    Card { side, holes, notch }
}

fn each_pass(passes: usize) -> impl Iterator<Item = Pose> {
    (0..passes).map(move |pass| Pose::turned(pass * 4 / passes))
}

/// The cells that show, in the order in which they are read.
fn reading(card: &Card, passes: usize) -> Vec<usize> {
    each_pass(passes).flat_map(|pass| card.posed(pass).holes).filter_map(|hole| hole.index(card.side)).collect()
}

impl Draft {
    fn new(card: Card, word: &[char], passes: usize, decoys: &[char], dice: &mut Dice) -> Self {
        let mut letters: Vec<char> = Cell::all(card.side).map(|_| decoy(decoys, dice)).collect();
        let mut is_decoy = vec![true; letters.len()];
        // Shared out evenly: with an empty last pass, a card laid a turn early would spell the word too.
        let mut unwritten = word.iter().copied();
        for (pass, cells) in reading(&card, passes).chunks(card.holes.len().max(1)).enumerate() {
            let mut share = unwritten.by_ref().take((word.len() + passes - 1 - pass) / passes);
            for &cell in cells {
                (letters[cell], is_decoy[cell]) = (share.next().unwrap_or(BLANK), false);
            }
        }
        Self { card, letters, is_decoy }
    }

    /// Draws decoys again until nothing else spells a listed word, and returns whether it came to that.
    fn mend(&mut self, passes: usize, listed: &HashSet<&[char]>, decoys: &[char], dice: &mut Dice) -> bool {
        let misreadings = self.misreadings(passes);
        for _ in 0..MOST_MENDS {
            let spells = |cells: &&Vec<usize>| {
                let read: Vec<char> =
                    cells.iter().map(|cell| self.letters[*cell]).filter(|letter| *letter != BLANK).collect();
                listed.contains(read.as_slice())
            };
            let culprits: Vec<usize> = misreadings.iter().filter(spells).flatten().copied().collect();
            if culprits.is_empty() {
                return true;
            }
            for cell in culprits.into_iter().filter(|cell| self.is_decoy[*cell]) {
                self.letters[cell] = decoy(decoys, dice);
            }
        }
        false
    }

    /// Every wrong lay, with its passes and without, and every stretch of a row or a column.
    fn misreadings(&self, passes: usize) -> Vec<Vec<usize>> {
        let side = self.card.side;
        // Begun at another pass, the card shows the word's own letters, which no decoy can change.
        let wrong_lays =
            Pose::all().filter(|pose| each_pass(passes).all(|pass| pass != *pose)).map(|pose| self.card.posed(pose));
        let mut readings: Vec<Vec<usize>> =
            wrong_lays.flat_map(|card| [reading(&card, passes), reading(&card, 1)]).collect();
        for (line, first) in (0..side).flat_map(|line| (0..side).map(move |first| (line, first))) {
            for last in first + 1..side {
                readings.push((first..=last).map(|column| line * side + column).collect());
                readings.push((first..=last).map(|row| row * side + line).collect());
            }
        }
        readings
    }
}

fn decoy(decoys: &[char], dice: &mut Dice) -> char {
    dice.pick(decoys).copied().unwrap_or(BLANK)
}
