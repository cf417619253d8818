//! Where a ball goes and which pins it fells.
//!
//! Places across the lane are counted in boards from its middle, negative to the left. A ball
//! arrives at its aim, plus the lane's hidden drift, plus a wobble that grows with its power.

use serde::{Deserialize, Serialize};

use super::{Next, PINS, Path, Refusal};
use crate::domain::{Dice, keywords, typed};

pub(crate) const WIDEST_AIM: i8 = 9;
/// A ball this far out has left the lane.
pub(crate) const GUTTER: i8 = 9;
/// The row from the front and the board of pins 1 to 10.
pub(crate) const PIN_PLACES: [(i8, i8); PINS as usize] =
    [(0, 0), (1, -2), (1, 2), (2, -4), (2, 0), (2, 4), (3, -6), (3, -2), (3, 2), (3, 6)];

const DRIFTS: [i8; 6] = [-4, -3, -2, 2, 3, 4];
/// A ball is placed in tenths of a board, and touches a pin within this many.
const REACH: i64 = 22;
/// One ball in this many slips from the hand, by up to `SLIP` tenths.
const SLIP_ONE_IN: usize = 25;
const SLIP: i64 = 90;

keywords! {
    enum Power {
        Soft = "soft",
        Normal = "normal",
        Hard = "hard",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Throw {
    pub(crate) aim: i8,
    pub(crate) power: Power,
}

/// Whether each of pins 1 to 10 stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rack(pub(crate) [bool; PINS as usize]);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Lane {
    drift: i8,
    /// What the last ball left.
    standing: Rack,
}

impl Power {
    /// In tenths of a board. A ball strays by two draws of up to this much.
    fn wobble(self) -> i64 {
        match self {
            Self::Soft => 8,
            Self::Normal => 18,
            Self::Hard => 27,
        }
    }

    /// The chance in percent that a falling pin takes one diagonally behind it.
    fn carry(self) -> usize {
        match self {
            Self::Soft => 66,
            Self::Normal => 82,
            Self::Hard => 92,
        }
    }
}

impl Throw {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (-WIDEST_AIM..=WIDEST_AIM).flat_map(|aim| Power::ALL.iter().map(move |&power| Self { aim, power }))
    }

    /// An aim, a power, both or neither, as in `-3 hard`. What is left out is as in `plain`.
    pub(crate) fn parse(line: &str, plain: Self) -> Result<Self, Refusal> {
        let (mut aim, mut power) = (None, None);
        for word in typed::fold(line).split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
            let is_number = typed::is_digits(word.strip_prefix(['-', '+']).unwrap_or(word));
            match Power::from_keyword(word) {
                Some(named) if power.is_none() => power = Some(named),
                None if is_number && aim.is_none() => aim = Some(word.parse().map_err(|_| Refusal::AimTooWide)?),
                _ => return Err(Refusal::NotAThrow),
            }
        }
        Ok(Self { aim: aim.unwrap_or(plain.aim), power: power.unwrap_or(plain.power) })
    }
}

impl Rack {
    const FULL: Self = Self([true; PINS as usize]);

    pub(crate) fn count(self) -> u8 {
        self.0.into_iter().map(u8::from).sum()
    }

    /// Straight at the front pin, with no allowance for the drift.
    pub(crate) fn plain_throw(self) -> Throw {
        let front = PIN_PLACES.into_iter().zip(self.0).find_map(|(at, stands)| stands.then_some(at));
        Throw { aim: front.map_or(0, |(_, board)| board), power: Power::Normal }
    }

    /// Front to back, since a pin can only be taken by one that fell ahead of it.
    fn after_ball(mut self, tenths: i64, power: Power, dice: &mut Dice) -> Self {
        let mut fallen = Vec::new();
        for ((row, board), stands) in PIN_PLACES.into_iter().zip(&mut self.0).filter(|(_, stands)| **stands) {
            let mut is_taken_by = |&(other_row, other_board): &(i8, i8)| -> bool {
                match (row - other_row, (board - other_board).abs()) {
                    (1, 2) => dice.below(100) < power.carry(),
                    (2, 0 | 4) => dice.below(100) < power.carry() / 4,
                    _ => false,
                }
            };
            if (tenths - 10 * i64::from(board)).abs() <= REACH || fallen.iter().any(&mut is_taken_by) {
                *stands = false;
                fallen.push((row, board));
            }
        }
        self
    }
}

impl Lane {
    pub(super) fn new(dice: &mut Dice) -> Self {
        Self { drift: dice.pick(&DRIFTS).copied().unwrap_or(0), standing: Rack::FULL }
    }

    pub(super) fn rack(&self, is_fresh: bool) -> Rack {
        if is_fresh { Rack::FULL } else { self.standing }
    }

    pub(super) fn roll(&mut self, throw: Throw, next: Next, dice: &mut Dice) -> Result<Path, Refusal> {
        if !(-WIDEST_AIM..=WIDEST_AIM).contains(&throw.aim) {
            return Err(Refusal::AimTooWide);
        }
        let wobble = throw.power.wobble();
        let slip = if dice.below(SLIP_ONE_IN) == 0 { dice.between(-SLIP..=SLIP) } else { 0 };
        let stray = dice.between(-wobble..=wobble) + dice.between(-wobble..=wobble) + slip;
        let tenths = 10 * (i64::from(throw.aim) + i64::from(self.drift)) + stray;
        let arrived = ((tenths + 5 * tenths.signum()) / 10).clamp((-GUTTER).into(), GUTTER.into()) as i8;
        let before = self.rack(next.is_fresh);
        self.standing = before.after_ball(tenths, throw.power, dice);
        Ok(Path { throw, arrived, before, after: self.standing })
    }
}
