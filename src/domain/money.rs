//! Whole won, and the reasons for which they move.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An amount or a balance in whole won. Negative is a loss, or debt.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Money(i64);

impl Money {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) const fn won(amount: i64) -> Self {
        Self(amount)
    }

    pub(crate) const fn as_won(self) -> i64 {
        self.0
    }

    /// The only addition a balance may go through.
    pub(crate) fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }

    /// For totals that are shown or compared, never stored as a balance.
    pub(crate) const fn saturating_add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    pub(crate) const fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    pub(crate) const fn negated(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

/// Digits in groups of three, without a unit.
impl fmt::Display for Money {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.unsigned_abs().to_string();
        let mut grouped = String::from(if self.0 < 0 { "-" } else { "" });
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                grouped.push(',');
            }
            grouped.push(digit);
        }
        formatter.pad(&grouped)
    }
}

super::keywords! {
    /// Why a ledger row was written.
    enum Reason {
        Welcome = "welcome",
        RoomFee = "room-fee",
        Story = "story",
        Coins = "coins",
        Bounty = "bounty",
        RoomPrize = "room-prize",
        DailyPrize = "daily-prize",
        Shop = "shop",
        ArcadeFee = "arcade-fee",
        ArcadePrize = "arcade-prize",
        BonusPrize = "bonus-prize",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        for (amount, shown) in
            [(0, "0"), (999, "999"), (-1_000, "-1,000"), (970_000, "970,000"), (i64::MIN, "-9,223,372,036,854,775,808")]
        {
            assert_eq!(Money::won(amount).to_string(), shown);
        }
    }
}
