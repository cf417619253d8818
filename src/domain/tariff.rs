//! The one table of prices and prizes. A room's own prizes are in its file.

use super::{Money, StandardGrade};

pub(crate) const WELCOME_GIFT: Money = Money::won(1_000);
pub(crate) const ROOM_FEE: Money = Money::won(1_000);

/// Days in a row that earn the `early-bird` grade, and at which the daily prize stops growing.
pub(crate) const FULL_STREAK: u32 = 7;

pub(crate) fn daily_prize(streak: u32) -> Money {
    Money::won(15_000 + 5_000 * i64::from(streak.min(FULL_STREAK)))
}

/// A grade in the shop.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ware {
    pub(crate) grade: StandardGrade,
    /// Negative for a grade that is paid for in debt: the buyer must owe that much, and then
    /// owes that much less.
    pub(crate) price: Money,
    pub(crate) goal: Option<Goal>,
}

/// What a buyer must have done, besides having the money.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Escape this many of the built-in rooms.
    Rooms(usize),
    /// Stand on the boards of all three arcade games.
    Arcade,
}

pub(crate) const SHOP: &[Ware] = &[
    ware(StandardGrade::Rich, 900_000, None),
    ware(StandardGrade::Beggar, 10, None),
    ware(StandardGrade::Debtor, -1_000_000, None),
    ware(StandardGrade::Bug, 0, None),
    ware(StandardGrade::HighRoller, 300_000, Some(Goal::Arcade)),
    ware(StandardGrade::Locksmith, 500_000, Some(Goal::Rooms(3))),
    ware(StandardGrade::Legend, 2_000_000, Some(Goal::Rooms(5))),
    ware(StandardGrade::Tycoon, 5_000_000, None),
];

const fn ware(grade: StandardGrade, price: i64, goal: Option<Goal>) -> Ware {
    Ware { grade, price: Money::won(price), goal }
}
