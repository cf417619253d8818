//! The boards of the hall of fame, and the results that they rank.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Day, Money, RoomId};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Board {
    Room(RoomId),
    Daily(Day),
    Race,
    Cards,
    Bowling,
    Money,
    /// The bonus stage's.
    Ladder,
}

/// A height on the bonus stage's ladder.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Rung(pub(crate) u8);

impl Rung {
    pub(crate) const GROUND: Self = Self(0);
    pub(crate) const TOP: Self = Self(7);

    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// One member's figures on a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Escape { slips: u32, time: Duration },
    Race { wins: u32 },
    Cards { tries: u32, misses: u32 },
    Bowling { score: u32 },
    Money(Money),
    Ladder { rung: Rung, hp: u32 },
}

impl Board {
    pub(crate) const ARCADE: [Self; 3] = [Self::Race, Self::Cards, Self::Bowling];
    /// The ladder's everyday keyword, which gives way to a room with that id. Its own is one that no id can be.
    pub(crate) const LADDER_ALIAS: &str = "bonus";

    /// The board that a keyword names; any other word is taken for a room's id.
    pub(crate) fn named(keyword: &str, today: Day) -> Self {
        let id = RoomId::new(keyword);
        match id.as_str() {
            "daily" => Self::Daily(today),
            "race" => Self::Race,
            "cards" => Self::Cards,
            "bowling" => Self::Bowling,
            "money" => Self::Money,
            "_bonus" => Self::Ladder,
            _ => Self::Room(id),
        }
    }

    pub(crate) fn keyword(&self) -> &str {
        match self {
            Self::Room(id) => id.as_str(),
            Self::Daily(_) => "daily",
            Self::Race => "race",
            Self::Cards => "cards",
            Self::Bowling => "bowling",
            Self::Money => "money",
            Self::Ladder => "_bonus",
        }
    }

    /// The inverse of [`Mark::sort_key`].
    pub(crate) fn mark(&self, (first, second): (i64, i64)) -> Mark {
        let count = |figure: i64| -> u32 { u32::try_from(figure.unsigned_abs()).unwrap_or(u32::MAX) };
        match self {
            Self::Room(_) | Self::Daily(_) => {
                Mark::Escape { slips: count(first), time: Duration::from_millis(second.unsigned_abs()) }
            }
            Self::Race => Mark::Race { wins: count(first) },
            Self::Cards => Mark::Cards { tries: count(first), misses: count(second) },
            Self::Bowling => Mark::Bowling { score: count(first) },
            Self::Money => Mark::Money(Money::won(first).negated()),
            Self::Ladder => Mark::Ladder { rung: Rung(count(first).try_into().unwrap_or(u8::MAX)), hp: count(second) },
        }
    }
}

impl Mark {
    /// Lower is better on every board, so that one index serves them all.
    pub(crate) fn sort_key(self) -> (i64, i64) {
        match self {
            Self::Escape { slips, time } => (slips.into(), i64::try_from(time.as_millis()).unwrap_or(i64::MAX)),
            Self::Race { wins } => (-i64::from(wins), 0),
            Self::Cards { tries, misses } => (tries.into(), misses.into()),
            Self::Bowling { score } => (-i64::from(score), 0),
            Self::Money(balance) => (balance.negated().as_won(), 0),
            Self::Ladder { rung, hp } => (-i64::from(rung.0), -i64::from(hp)),
        }
    }
}
