//! The one table of prices and prizes. A room's own prizes are in its file.

use super::{Gear, Money, Rung, StandardGrade};

pub(crate) const WELCOME_GIFT: Money = Money::won(1_000);
pub(crate) const ROOM_FEE: Money = Money::won(1_000);

/// Days in a row that earn the `early-bird` grade, and at which the daily prize stops growing.
pub(crate) const FULL_STREAK: u32 = 7;

pub(crate) fn daily_prize(streak: u32) -> Money {
    Money::won(15_000 + 5_000 * i64::from(streak.min(FULL_STREAK)))
}

pub(crate) const RACE_FEE: Money = Money::won(2_000);
pub(crate) const CARDS_FEE: Money = Money::won(2_000);
pub(crate) const BOWLING_FEE: Money = Money::won(3_000);

/// The most that the arcade pays a member in a day. Games begun after that are free and pay nothing.
pub(crate) const ARCADE_DAILY_CAP: Money = Money::won(100_000);

/// Card match alone: the most misses that earn each prize, best first.
pub(crate) const CARDS_PRIZES: [(u32, Money); 3] =
    [(6, Money::won(8_000)), (10, Money::won(5_000)), (15, Money::won(3_000))];
/// Beating the easy, normal and hard computer. A draw returns the fee.
pub(crate) const VERSUS_PRIZES: [Money; 3] = [Money::won(4_000), Money::won(7_000), Money::won(12_000)];
/// The least score that earns each prize, best first.
pub(crate) const BOWLING_PRIZES: [(u32, Money); 4] =
    [(250, Money::won(20_000)), (200, Money::won(12_000)), (170, Money::won(7_000)), (140, Money::won(4_000))];

/// The feats that earn `kingpin`, `elephant` and `tipster`.
pub(crate) const KINGPIN_SCORE: u32 = 200;
pub(crate) const ELEPHANT_COMBO: u32 = 5;
pub(crate) const TIPSTER_WINS: u32 = 10;

/// What a winning car pays, given its odds in tenths of the fee.
pub(crate) fn race_prize(tenths: u16) -> Money {
    Money::won(RACE_FEE.as_won() * i64::from(tenths) / 10)
}

/// The climbs of the bonus stage that pay in a day, and the most that they pay together.
pub(crate) const PAID_CLIMBS: u32 = 3;
pub(crate) const LADDER_DAILY_CAP: Money = Money::won(150_000);
/// Stopping this high earns `head-for-heights`.
pub(crate) const HEIGHTS_RUNG: Rung = Rung(5);

/// What stopping on a rung pays.
pub(crate) fn ladder_prize(rung: Rung) -> Money {
    const PRIZES: [i64; Rung::TOP.0 as usize + 1] = [0, 1_000, 3_000, 7_000, 14_000, 26_000, 48_000, 100_000];
    Money::won(PRIZES[usize::from(rung.min(Rung::TOP).0)])
}

/// None for what every member starts with.
pub(crate) fn gear_price(gear: Gear) -> Option<Money> {
    Some(Money::won(match gear {
        Gear::Plaster | Gear::Lid | Gear::Balloon | Gear::Horn => return None,
        Gear::Potato | Gear::Flypaper => 900,
        Gear::Stethoscope => 60_000,
        Gear::Pan => 250_000,
        Gear::Flask => 600_000,
        Gear::Umbrella => 900_000,
        Gear::Tuna => 1_500_000,
        Gear::Helmet => 2_500_000,
    }))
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
