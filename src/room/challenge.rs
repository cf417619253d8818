//! The kinds of challenge. Each has a module that implements [`Rules`], and is listed here.

pub(crate) mod arcade;
mod choice;
pub(crate) mod cipher;
pub(crate) mod codebreaker;
mod fight;
mod lock;
pub(crate) mod order;
mod positions;
mod rules;
pub(crate) mod switches;

use serde::{Deserialize, Serialize};

pub(super) use self::lock::KEYS as LOCK_KEYS;
pub(super) use self::rules::{Consequence, Instance, Rules, Step, Verdict};
use super::reader::Node;
pub(crate) use super::refusal::Form;
use crate::domain::Text;
use crate::games;

macro_rules! challenges {
    ($($key:literal => $variant:ident($rules:ty),)+) => {
        /// The keys by which a thing is given a challenge.
        pub(super) const KEYS: &[&str] = &[$($key),+];

        #[derive(Debug)]
        pub(super) enum Challenge {
            $($variant($rules),)+
        }

        impl Challenge {
            /// None if the key is not one of [`KEYS`], or if a fault has been reported.
            pub(super) fn read(key: &str, node: Node) -> Option<Self> {
                match key {
                    $($key => <$rules>::read(node).map(Self::$variant),)+
                    _ => None,
                }
            }

            pub(super) fn key(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $key,)+
                }
            }

            pub(super) fn rules(&self) -> &dyn Rules {
                match self {
                    $(Self::$variant(rules) => rules,)+
                }
            }
        }
    };
}

challenges! {
    "lock" => Lock(lock::Lock),
    "choice" => Choice(choice::Choice),
    "cipher" => Cipher(cipher::Cipher),
    "order" => Order(order::Order),
    "switches" => Switches(switches::Switches),
    "codebreaker" => Codebreaker(codebreaker::Codebreaker),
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

/// Every `shares`-th item from `place` on, as cards are dealt.
fn dealt<T>(items: &[T], place: usize, shares: usize) -> impl Iterator<Item = &T> {
    items.iter().skip(place).step_by(shares.max(1))
}
