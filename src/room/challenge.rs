//! The kinds of challenge. Each has a module that implements [`Rules`], and is listed here.

mod amount;
pub(crate) mod arcade;
mod choice;
pub(crate) mod cipher;
pub(crate) mod codebreaker;
mod fight;
pub(crate) mod grid;
pub(crate) mod grille;
mod listing;
mod lists;
mod lock;
mod manner;
mod matching;
pub(crate) mod maze;
pub(crate) mod nonogram;
pub(crate) mod order;
mod positions;
mod rules;
mod selection;
mod sequence;
pub(crate) mod switches;

use serde::{Deserialize, Serialize};

pub(crate) use self::listing::Listing;
use self::lists::Shuffled;
pub(super) use self::lock::KEYS as LOCK_KEYS;
pub(super) use self::rules::{Consequence, Instance, Rules, Step, Verdict};
use super::reader::{Fields, Node};
pub(crate) use super::refusal::Form;
use crate::domain::Text;
use crate::games;

macro_rules! challenges {
    ($($key:literal $(if $flag:literal => $flagged:ident($flagged_rules:ty), else)? => $variant:ident($rules:ty),)+) => {
        /// The keys by which a thing is given a challenge.
        pub(super) const KEYS: &[&str] = &[$($key),+];

        #[derive(Debug)]
        pub(super) enum Challenge {
            $($variant($rules), $($flagged($flagged_rules),)?)+
        }

        impl Challenge {
            /// None if the key is not one of [`KEYS`], or if a fault has been reported.
            pub(super) fn read(key: &str, node: Node, thing: &Fields) -> Option<Self> {
                match key {
                    $(
                        $($key if node.value.get($flag).is_some_and(|flag| flag.as_bool() == Some(true)) => {
                            with_thing(<$flagged_rules>::read(node), thing).map(Self::$flagged)
                        })?
                        $key => with_thing(<$rules>::read(node), thing).map(Self::$variant),
                    )+
                    _ => None,
                }
            }

            pub(super) fn key(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) $(| Self::$flagged(_))? => $key,)+
                }
            }

            pub(super) fn rules(&self) -> &dyn Rules {
                match self {
                    $(Self::$variant(rules) => rules, $(Self::$flagged(rules) => rules,)?)+
                }
            }
        }
    };
}

challenges! {
    "lock" => Lock(lock::Lock),
    "choice" => Choice(choice::Choice),
    "cipher" => Cipher(cipher::Cipher),
    "number" => Amount(amount::Amount),
    "order" if "fixed" => Sequence(Shuffled<sequence::Sequence>), else => Order(order::Order),
    "match" => Matching(Shuffled<matching::Matching>),
    "select" => Selection(Shuffled<selection::Selection>),
    "switches" => Switches(switches::Switches),
    "codebreaker" => Codebreaker(codebreaker::Codebreaker),
    "nonogram" => Nonogram(nonogram::Nonogram),
    "grille" => Grille(grille::Grille),
    "maze" => Maze(maze::Maze),
    "arcade" => Arcade(arcade::Arcade),
    "battle" => Battle(fight::Fight),
}

/// The part of a challenge that is generated for a run, and saved with it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Puzzle {
    Cipher(cipher::State),
    Order(order::State),
    Switches(switches::State),
    Codebreaker(codebreaker::State),
    Arcade(arcade::State),
    Shuffle(listing::Shuffle),
    Nonogram(nonogram::State),
    Grille(Box<grille::State>),
    Maze(maze::State),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum View {
    Lock(Form),
    /// Each option's keyword and name.
    Choice(Vec<(String, Text)>),
    Cipher(cipher::View, Shares),
    Amount {
        unit: Option<Text>,
    },
    Order(Listing, Shares),
    Matching {
        prompts: Vec<Text>,
        partners: Listing,
    },
    Selection(Listing),
    /// With the number of its clues that are still to be found.
    Nonogram(nonogram::View, usize),
    Grille(grille::View),
    Maze(maze::View),
    Switches(switches::View),
    Codebreaker(codebreaker::View),
    Arcade(arcade::Gate, games::View),
    Battle,
}

/// What the player has found of a puzzle's key or clues.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Shares {
    pub(crate) found: Vec<Clue>,
    pub(crate) missing: usize,
}

/// One thing's share of what a puzzle is solved with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Clue {
    Cipher(cipher::Key),
    Order(Vec<order::Fact<Text>>),
    Nonogram(nonogram::Axis, nonogram::Runs),
    Card(grille::Each<grille::Card>),
}

fn with_thing<R: Rules>(mut rules: Option<R>, thing: &Fields) -> Option<R> {
    rules.as_mut()?.read_beside(thing);
    rules
}

/// Every `shares`-th item from `place` on, as cards are dealt.
fn dealt<T>(items: &[T], place: usize, shares: usize) -> impl Iterator<Item = &T> {
    items.iter().skip(place).step_by(shares.max(1))
}

#[cfg(test)]
mod tests;
