//! Exact fractions of bounded size, so that no formula can take long or fill the memory.

use std::fmt;

use num_integer::Integer;
use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed};
use serde::{Deserialize, Serialize};

use super::limits;
use crate::domain::typed;

/// Ten times this still fits, which long division relies on.
const LARGEST: i128 = 10_i128.pow(limits::DIGITS);
/// Significant digits of a root that is no fraction.
pub(super) const ROOT_DIGITS: usize = 12;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub(super) struct Number(Ratio<i128>);

/// A whole number is saved bare, as the rolls of released runs are.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Saved {
    Whole(i64),
    Written(String),
}

/// Why a sum has no result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Undefined {
    DivisionByZero,
    RootOfNegative,
    /// An exponent, a count of places or an argument of `gcd`.
    NotWhole,
    TooLarge,
}

pub(super) type Outcome = Result<Number, Undefined>;

impl Number {
    pub(super) const ZERO: Self = Self(Ratio::new_raw(0, 1));
    pub(super) const ONE: Self = Self(Ratio::new_raw(1, 1));

    /// `-12`, `0.5`, `.5`, `6.02e23`, or one of these over another.
    pub(super) fn parse(text: &str) -> Option<Self> {
        match text.split_once('/') {
            Some((top, bottom)) => Self::decimal(top.trim())?.over(Self::decimal(bottom.trim())?).ok(),
            None => Self::decimal(text),
        }
    }

    fn decimal(text: &str) -> Option<Self> {
        let (figure, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let unsigned = figure.strip_prefix(['-', '+']).unwrap_or(figure);
        let (whole, places) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let digits = Some(format!("{whole}{places}")).filter(|digits| typed::is_digits(digits))?;
        let size = Self::bounded(Some(Ratio::from_integer(digits.parse().ok()?))).ok()?;
        let size = size.shifted(i64::from(exponent.parse::<i32>().ok()?) - places.len() as i64).ok()?;
        Some(if figure.starts_with('-') { size.negated() } else { size })
    }

    fn bounded(ratio: Option<Ratio<i128>>) -> Outcome {
        let fits = |ratio: &Ratio<i128>| (-LARGEST..=LARGEST).contains(ratio.numer()) && *ratio.denom() <= LARGEST;
        ratio.filter(fits).map(Self).ok_or(Undefined::TooLarge)
    }

    pub(super) fn whole(self) -> Option<i64> {
        self.0.is_integer().then(|| i64::try_from(*self.0.numer()).ok()).flatten()
    }

    /// The numerator without its sign, and the denominator.
    pub(super) fn parts(self) -> (f64, f64) {
        (self.0.numer().abs() as f64, *self.0.denom() as f64)
    }

    pub(super) fn negated(self) -> Self {
        Self(-self.0)
    }

    pub(super) fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub(super) fn floor(self) -> Self {
        Self(self.0.floor())
    }

    pub(super) fn plus(self, other: Self) -> Outcome {
        self.as_wholes(other, i64::checked_add).map_or_else(|| Self::bounded(self.0.checked_add(&other.0)), Ok)
    }

    pub(super) fn minus(self, other: Self) -> Outcome {
        self.as_wholes(other, i64::checked_sub).map_or_else(|| Self::bounded(self.0.checked_sub(&other.0)), Ok)
    }

    pub(super) fn times(self, other: Self) -> Outcome {
        self.as_wholes(other, i64::checked_mul).map_or_else(|| Self::bounded(self.0.checked_mul(&other.0)), Ok)
    }

    /// The proof does millions of sums, nearly all of whole numbers, which need no reducing.
    fn as_wholes(self, other: Self, work: fn(i64, i64) -> Option<i64>) -> Option<Self> {
        work(self.whole()?, other.whole()?).map(Self::from)
    }

    pub(super) fn over(self, other: Self) -> Outcome {
        if other == Self::ZERO { Err(Undefined::DivisionByZero) } else { Self::bounded(self.0.checked_div(&other.0)) }
    }

    /// It has the sign of `other`, as on a clock.
    pub(super) fn modulo(self, other: Self) -> Outcome {
        self.minus(self.over(other)?.floor().times(other)?)
    }

    pub(super) fn power(self, exponent: Self) -> Outcome {
        if !exponent.0.is_integer() {
            return Err(Undefined::NotWhole);
        }
        let base = if exponent < Self::ZERO { Self::ONE.over(self)? } else { self };
        let count = u32::try_from(exponent.0.numer().abs()).map_err(|_| Undefined::TooLarge)?;
        let raised = base.0.numer().checked_pow(count).zip(base.0.denom().checked_pow(count));
        Self::bounded(raised.map(|(top, bottom)| Ratio::new_raw(top, bottom)))
    }

    /// Times ten to this power.
    pub(super) fn shifted(self, places: i64) -> Outcome {
        self.times(Self::from(10).power(places.into())?)
    }

    /// Halves go away from zero, as at school.
    pub(super) fn rounded(self, places: Self) -> Outcome {
        let places = places.whole().ok_or(Undefined::NotWhole)?;
        Self(self.shifted(places)?.0.round()).shifted(places.saturating_neg())
    }

    pub(super) fn gcd(self, other: Self) -> Outcome {
        let are_whole = self.0.is_integer() && other.0.is_integer();
        are_whole.then(|| Self(self.0.numer().gcd(other.0.numer()).into())).ok_or(Undefined::NotWhole)
    }

    /// Exact if the root is a fraction. IEEE 754 fixes the other kind, so it is the same on every machine.
    pub(super) fn root(self) -> Outcome {
        let top = self.0.numer().checked_isqrt().ok_or(Undefined::RootOfNegative)?;
        let exact = Self(Ratio::new(top, self.0.denom().isqrt()));
        if exact.times(exact) == Ok(self) {
            return Ok(exact);
        }
        let (top, bottom) = self.parts();
        Self::decimal(&format!("{:.*e}", ROOT_DIGITS - 1, (top / bottom).sqrt())).ok_or(Undefined::TooLarge)
    }

    /// Whether it ends within the digits that can be read back.
    pub(super) fn is_decimal(self) -> bool {
        let scale = (0..=limits::DIGITS).map(|places| 10_i128.pow(places)).find(|scale| scale % self.0.denom() == 0);
        let digits = scale.and_then(|scale| self.0.numer().abs().checked_mul(scale / self.0.denom()));
        digits.is_some_and(|digits| digits <= LARGEST)
    }

    /// Too long to expect anyone to type to its last digit.
    pub(super) fn is_unwieldy(self) -> bool {
        !self.0.is_integer() && self.0.numer().abs() > i128::from(limits::NUMBER)
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self(Ratio::from_integer(whole.into()))
    }
}

/// A decimal if that ends in time, and otherwise a fraction.
impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_integer() {
            return self.0.numer().fmt(formatter);
        }
        if !self.is_decimal() {
            return self.0.fmt(formatter);
        }
        let (top, bottom) = (self.0.numer().abs(), *self.0.denom());
        write!(formatter, "{}{}.", if self.0.is_negative() { "-" } else { "" }, top / bottom)?;
        let mut rests =
            std::iter::successors(Some(top % bottom), |rest| Some(rest * 10 % bottom).filter(|rest| *rest > 0));
        rests.try_for_each(|rest| write!(formatter, "{}", rest * 10 / bottom))
    }
}

impl From<Number> for Saved {
    fn from(number: Number) -> Self {
        number.whole().map_or_else(|| Self::Written(number.0.to_string()), Self::Whole)
    }
}

impl TryFrom<Saved> for Number {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        match saved {
            Saved::Whole(whole) => Ok(whole.into()),
            Saved::Written(text) => Self::parse(&text).ok_or("a roll is not a number"),
        }
    }
}
