//! Named things as a run shows them, and the lines by which a player picks some.

use serde::{Deserialize, Serialize};

use super::{Puzzle, positions};
use crate::domain::{Dice, Text, typed};
use crate::room::marking::{Fit, Guess, Strictness};
use crate::room::reader::{Node, Unique};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub(super) const LONGEST: usize = LETTERS.len();

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Listing {
    pub(crate) items: Vec<Text>,
    /// What to type for each item: its position, or a letter if some item is named with a number.
    pub(crate) labels: Vec<String>,
    pub(super) is_lettered: bool,
}

/// For each place in a run's list, the index in the file of what stands there.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct Shuffle(Vec<usize>);

/// Names that a player can tell apart in either language. Letter case is enough, as in CO and Co.
#[derive(Default)]
pub(super) struct Names([Unique; 2]);

impl Names {
    pub(super) fn read(&mut self, node: Node) -> Option<Text> {
        let name = node.name()?;
        let _ = self.0[0].claim(&typed::as_seen(&name.en), node) && self.0[1].claim(&typed::as_seen(&name.ko), node);
        Some(name)
    }
}

impl Shuffle {
    pub(super) fn any(count: usize, dice: &mut Dice) -> Self {
        let mut places: Vec<usize> = (0..count).collect();
        dice.shuffle(&mut places);
        Self(places)
    }

    /// For a list whose order in the file is the answer. Of two, that would leave only the other order.
    pub(super) fn unsorted(count: usize, dice: &mut Dice) -> Self {
        let mut shuffle = Self::any(count, dice);
        while count > 2 && shuffle.0.is_sorted() {
            dice.shuffle(&mut shuffle.0);
        }
        shuffle
    }

    /// None unless the puzzle is a shuffle of this many.
    pub(super) fn of(puzzle: Option<&Puzzle>, count: usize) -> Option<&Self> {
        let Puzzle::Shuffle(shuffle) = puzzle? else { return None };
        let mut sorted = shuffle.0.clone();
        sorted.sort_unstable();
        sorted.into_iter().eq(0..count).then_some(shuffle)
    }

    pub(super) fn indices(&self) -> &[usize] {
        &self.0
    }

    /// Where the one with this index in the file is shown.
    pub(super) fn place_of(&self, index: usize) -> usize {
        self.0.iter().position(|shown| *shown == index).unwrap_or(0)
    }

    pub(super) fn list(&self, items: &[Text]) -> Listing {
        Listing::new(self.0.iter().filter_map(|index| items.get(*index).cloned()).collect())
    }
}

impl Listing {
    pub(super) fn new(items: Vec<Text>) -> Self {
        let is_lettered =
            items.iter().flat_map(|item| [&item.en, &item.ko]).any(|name| typed::whole_number(name).is_some());
        let labels = if is_lettered {
            LETTERS.chars().take(items.len()).map(String::from).collect()
        } else {
            (1..=items.len()).map(|position| position.to_string()).collect()
        };
        Self { items, labels, is_lettered }
    }

    pub(super) fn write(&self, places: &[usize]) -> Option<Text> {
        let labels = places.iter().map(|place| self.labels.get(*place).map(String::as_str));
        Some(Text::same(labels.collect::<Option<Vec<_>>>()?.join(" ")))
    }

    /// Each list of places that the line can mean: by labels first, and then by names.
    pub(super) fn readings(&self, line: &str) -> impl Iterator<Item = Vec<usize>> {
        let letter = |typed: char| LETTERS.find(typed.to_ascii_uppercase()).filter(|place| *place < self.items.len());
        let by_label = if self.is_lettered {
            typed::squeeze(line).chars().filter(|typed| *typed != ',').map(letter).collect()
        } else {
            positions::read(line, self.items.len())
        };
        let by_name = move |separators: &[char]| {
            let names: Vec<&str> = line.split(separators).filter(|name| !name.trim().is_empty()).collect();
            if names.len() <= LONGEST { names.into_iter().map(|name| self.named(name)).collect() } else { None }
        };
        // "2 7" is two names before it is 27, and "1,000" is one name only if it cannot be two.
        let separators: [&[char]; 4] = [&[',', '，', ' '], &[',', '，'], &[' '], &[';']];
        [by_label].into_iter().chain(separators.into_iter().map(by_name)).flatten().filter(|places| !places.is_empty())
    }

    pub(super) fn named_exactly(&self, name: &str) -> Option<usize> {
        self.items.iter().position(|item| item.en == name.trim() || item.ko == name.trim())
    }

    pub(super) fn named(&self, name: &str) -> Option<usize> {
        self.named_exactly(name).or_else(|| {
            let guess = Guess::new(name, Strictness::USUAL);
            let fits = self.items.iter().map(|item| guess.best_fit([&item.en, &item.ko]));
            fits.zip(0..).min().filter(|(fit, _)| *fit <= Fit::Alike).map(|(_, item)| item)
        })
    }

    /// Whether the whole line is this item's name, though it may also read as labels, as `Ace` does.
    pub(super) fn is_name_of(&self, place: usize, line: &str) -> bool {
        let (item, typed) = (&self.items[place], typed::fold(line));
        typed.chars().count() > 1
            && [&item.en, &item.ko].into_iter().any(|name| typed::fold(name) == typed)
            && self.named(line) == Some(place)
    }

    pub(super) fn is_each_once(&self, places: &[usize]) -> bool {
        places.len() == self.items.len() && (0..places.len()).all(|place| places.contains(&place))
    }
}
