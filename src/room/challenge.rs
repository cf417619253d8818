//! The kinds of challenge. Each has a module that reads it from the file, generates it, judges
//! answers and knows its solution. This file only hands each question to the right one.

pub(crate) mod arcade;
pub(super) mod choice;
pub(crate) mod cipher;
pub(crate) mod codebreaker;
pub(super) mod lock;
pub(crate) mod order;
pub(crate) mod switches;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::draw::Drawn;
use super::parts::Effects;
use super::problem::Space;
use super::reader::Node;
pub(crate) use super::refusal::Form;
use super::refusal::Refusal;
use crate::domain::{Dice, Text, typed};
use crate::games;

/// The keys by which a thing is given a challenge.
pub(super) const KEYS: &[&str] = &["lock", "choice", "cipher", "order", "switches", "codebreaker", "arcade", "battle"];

#[derive(Debug)]
pub(super) enum Challenge {
    Lock(lock::Lock),
    Choice(choice::Choice),
    Cipher(cipher::Cipher),
    Order(order::Order),
    Switches(switches::Switches),
    Codebreaker(codebreaker::Codebreaker),
    Arcade(arcade::Arcade),
    /// An index into the room's monsters.
    Battle(usize),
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
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum View {
    Lock(Form),
    /// Each option's keyword and name.
    Choice(Vec<(String, Text)>),
    Cipher(cipher::View, Shares),
    Order(order::View, Shares),
    Switches(switches::View),
    Codebreaker(codebreaker::View),
    Arcade(arcade::Arcade, games::View),
    Battle,
}

/// What the player has found of a puzzle's key or clues.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Shares {
    pub(crate) found: Vec<Clue>,
    pub(crate) missing: usize,
}

/// One thing's share of a key, or of an order's clues.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Clue {
    Cipher(cipher::Key),
    Order(Vec<order::Fact<Text>>),
}

pub(super) enum Verdict<'a> {
    Right,
    Wrong,
    /// A lock's near miss, by its index.
    Near(usize, &'a Effects),
    /// A step on the way, and no slip.
    NotYet,
}

impl Challenge {
    /// `key` is one of [`KEYS`].
    pub(super) fn read(key: &str, node: Node) -> Option<Self> {
        match key {
            "lock" => lock::Lock::read(node).map(Self::Lock),
            "choice" => Some(Self::Choice(choice::Choice::read(node))),
            "cipher" => cipher::Cipher::read(node).map(Self::Cipher),
            "order" => order::Order::read(node).map(Self::Order),
            "switches" => switches::Switches::read(node).map(Self::Switches),
            "codebreaker" => codebreaker::Codebreaker::read(node).map(Self::Codebreaker),
            "arcade" => arcade::Arcade::read(node).map(Self::Arcade),
            _ => node.reference(Space::Monster).map(Self::Battle),
        }
    }

    pub(super) fn key(&self) -> &'static str {
        match self {
            Self::Lock(_) => "lock",
            Self::Choice(_) => "choice",
            Self::Cipher(_) => "cipher",
            Self::Order(_) => "order",
            Self::Switches(_) => "switches",
            Self::Codebreaker(_) => "codebreaker",
            Self::Arcade(_) => "arcade",
            Self::Battle(_) => "battle",
        }
    }

    /// How many things may be a clue for it; None if it takes no clues.
    pub(super) fn clue_holders(&self) -> Option<RangeInclusive<usize>> {
        match self {
            Self::Cipher(cipher) => Some(cipher.clue_holders()),
            Self::Order(order) => Some(order.clue_holders()),
            _ => None,
        }
    }

    pub(super) fn is_generated(&self) -> bool {
        !matches!(self, Self::Lock(_) | Self::Choice(_) | Self::Battle(_))
    }

    pub(super) fn generate(&self, clue_holders: usize, dice: &mut Dice) -> Option<Puzzle> {
        match self {
            Self::Cipher(cipher) => Some(Puzzle::Cipher(cipher.generate(dice))),
            Self::Order(order) => Some(Puzzle::Order(order.generate(clue_holders, dice))),
            Self::Switches(switches) => Some(Puzzle::Switches(switches.generate(dice))),
            Self::Codebreaker(codebreaker) => Some(Puzzle::Codebreaker(codebreaker.generate(dice))),
            Self::Arcade(arcade) => Some(Puzzle::Arcade(arcade.generate(dice))),
            Self::Lock(_) | Self::Choice(_) | Self::Battle(_) => None,
        }
    }

    pub(super) fn fits(&self, puzzle: Option<&Puzzle>) -> bool {
        match (self, puzzle) {
            (Self::Cipher(cipher), Some(Puzzle::Cipher(state))) => cipher.word(state).is_some(),
            (Self::Order(_), Some(Puzzle::Order(_)))
            | (Self::Switches(_), Some(Puzzle::Switches(_)))
            | (Self::Arcade(_), Some(Puzzle::Arcade(_)))
            | (Self::Codebreaker(_), Some(Puzzle::Codebreaker(_))) => true,
            _ => puzzle.is_none() && !self.is_generated(),
        }
    }

    /// `found` says, for each thing that is a clue for this one, whether it is done.
    pub(super) fn view(&self, puzzle: Option<&Puzzle>, drawn: Drawn, found: &[bool]) -> Option<View> {
        let shares = || Shares {
            found: (0..found.len())
                .filter(|place| found[*place])
                .filter_map(|place| self.share(puzzle?, place, found.len()))
                .collect(),
            missing: found.iter().filter(|is_found| !**is_found).count(),
        };
        Some(match (self, puzzle) {
            (Self::Lock(lock), _) => View::Lock(lock.form(drawn)),
            (Self::Choice(choice), _) => {
                View::Choice(choice.options.iter().map(|it| (it.id.clone(), it.name.clone())).collect())
            }
            (Self::Battle(_), _) => View::Battle,
            (Self::Cipher(cipher), Some(Puzzle::Cipher(state))) => View::Cipher(cipher.view(state)?, shares()),
            (Self::Order(order), Some(whole @ Puzzle::Order(_))) if found.is_empty() => {
                View::Order(order.view(), Shares { found: self.share(whole, 0, 1).into_iter().collect(), missing: 0 })
            }
            (Self::Order(order), _) => View::Order(order.view(), shares()),
            (Self::Switches(switches), Some(Puzzle::Switches(state))) => View::Switches(switches.view(state)),
            (_, Some(Puzzle::Codebreaker(state))) => View::Codebreaker(state.view()),
            (Self::Arcade(arcade), Some(Puzzle::Arcade(state))) => View::Arcade(*arcade, state.view()),
            _ => return None,
        })
    }

    pub(super) fn judge(&self, puzzle: Option<&mut Puzzle>, drawn: Drawn, typed: &str) -> Result<Verdict<'_>, Refusal> {
        match (self, puzzle) {
            (Self::Lock(lock), _) => lock.judge(drawn, typed),
            (Self::Cipher(cipher), Some(Puzzle::Cipher(state))) => cipher.judge(state, typed),
            (Self::Order(order), Some(Puzzle::Order(state))) => order.judge(state, typed),
            (Self::Switches(switches), Some(Puzzle::Switches(state))) => switches.judge(state, typed),
            (_, Some(Puzzle::Codebreaker(state))) => state.judge(typed),
            _ => return Err(Refusal::NotNow),
        }
        .map_err(Refusal::Malformed)
    }

    /// What to type from here, or for a choice the name of an option that leads on.
    pub(super) fn solution(&self, puzzle: Option<&Puzzle>, drawn: Drawn) -> Option<Text> {
        match (self, puzzle) {
            (Self::Lock(lock), _) => lock.solution(drawn),
            (Self::Choice(choice), _) => choice.way_on(drawn).map(|(_, option)| option.name.clone()),
            (Self::Cipher(cipher), Some(Puzzle::Cipher(state))) => cipher.word(state).cloned(),
            (_, Some(Puzzle::Order(state))) => Some(state.solution()),
            (_, Some(Puzzle::Switches(state))) => Some(state.solution()),
            (_, Some(Puzzle::Codebreaker(state))) => Some(state.solution()),
            _ => None,
        }
    }

    /// The share at `place` when the key or the clues are dealt out over `shares` things.
    pub(super) fn share(&self, puzzle: &Puzzle, place: usize, shares: usize) -> Option<Clue> {
        match (self, puzzle) {
            (_, Puzzle::Cipher(state)) => Some(Clue::Cipher(state.share(place, shares))),
            (Self::Order(order), Puzzle::Order(state)) => Some(Clue::Order(order.share(state, place, shares))),
            _ => None,
        }
    }
}

/// Every `shares`-th item from `place` on, as cards are dealt.
fn dealt<T>(items: &[T], place: usize, shares: usize) -> impl Iterator<Item = &T> {
    items.iter().skip(place).step_by(shares.max(1))
}

/// Indices from 0, written as the numbers from 1 that players type.
fn numbered(indices: impl Iterator<Item = usize>) -> Text {
    Text::same(indices.map(|index| index.saturating_add(1).to_string()).collect::<Vec<String>>().join(" "))
}

/// The indices meant by a line of numbers from 1 to `count`. Up to nine need no separators.
fn indices(line: &str, count: usize) -> Option<Vec<usize>> {
    let line = typed::fold(line);
    let mut numbers: Vec<&str> = line.split([' ', ',', '\t']).filter(|part| !part.is_empty()).collect();
    if count < 10 {
        numbers = numbers.into_iter().flat_map(|part| part.split_inclusive(|_| true)).collect();
    }
    let index = |number: &&str| typed::whole_number(number)?.checked_sub(1).filter(|index| *index < count);
    numbers.iter().map(index).collect::<Option<Vec<usize>>>().filter(|indices| !indices.is_empty())
}
