//! What holds of a number in every run. It proves most formulas safe without trying a single case.

use super::{Binary, Unary, Value};
use crate::room::limits;
use crate::room::number::{Number, ROOT_DIGITS, Undefined};

#[derive(Debug, Clone, Copy)]
pub(in crate::room) struct Extent {
    /// No numerator and no denominator is larger.
    top: f64,
    bottom: f64,
    may_be_zero: bool,
    may_be_negative: bool,
    /// Its value, if it is written into the formula.
    fixed: Option<Number>,
}

impl Extent {
    pub(super) const ANY: Self = Self::signless(f64::INFINITY, f64::INFINITY);

    const fn signless(top: f64, bottom: f64) -> Self {
        Self { top, bottom, may_be_zero: true, may_be_negative: true, fixed: None }
    }

    /// Of the numbers from `least` to `most` in steps of `step`.
    pub(in crate::room) fn of_range(least: Number, most: Number, step: Number, may_be_zero: bool) -> Self {
        let (bottom, (size, _)) = (least.parts().1 * step.parts().1, least.abs().max(most.abs()).floor().parts());
        Self { may_be_zero, may_be_negative: least < Number::ZERO, ..Self::signless((size + 1.0) * bottom, bottom) }
    }

    pub(in crate::room) fn either(self, other: Self) -> Self {
        Self {
            may_be_zero: self.may_be_zero || other.may_be_zero,
            may_be_negative: self.may_be_negative || other.may_be_negative,
            ..Self::signless(self.top.max(other.top), self.bottom.max(other.bottom))
        }
    }

    /// Whether the difference of any two such numbers, and so each step between them, can be worked out.
    pub(in crate::room) fn can_be_added(self) -> bool {
        Self::signless(4.0 * self.top, self.bottom).bounded().is_ok()
    }

    fn inverted(self) -> Result<Self, Undefined> {
        let inverse = Self { top: self.bottom, bottom: self.top, fixed: None, ..self };
        if self.may_be_zero { Err(Undefined::DivisionByZero) } else { Ok(inverse) }
    }

    fn fixed_count(self) -> Result<i32, Undefined> {
        let count = self.fixed.and_then(Number::whole).and_then(|count| u8::try_from(count).ok());
        count.map(i32::from).ok_or(Undefined::NotWhole)
    }

    /// With a digit to spare for the rounding of these very estimates.
    fn bounded(self) -> Result<Self, Undefined> {
        let most = 10_f64.powi(limits::DIGITS as i32 - 1);
        if self.top <= most && self.bottom <= most { Ok(self) } else { Err(Undefined::TooLarge) }
    }
}

impl From<Number> for Extent {
    fn from(number: Number) -> Self {
        let (top, bottom) = number.parts();
        let (may_be_zero, may_be_negative) = (number == Number::ZERO, number < Number::ZERO);
        Self { top: top.max(1.0), bottom, may_be_zero, may_be_negative, fixed: Some(number) }
    }
}

impl Value for Extent {
    fn unary(self, operation: Unary) -> Result<Self, Undefined> {
        let digits = 10_f64.powi(ROOT_DIGITS as i32);
        let changed = Self { fixed: None, ..self };
        match operation {
            Unary::Negate => Self { may_be_negative: true, ..changed },
            Unary::Abs => Self { may_be_negative: false, ..changed },
            Unary::Root if self.may_be_negative => return Err(Undefined::RootOfNegative),
            Unary::Root => Self { top: self.top.max(digits), bottom: self.bottom * digits, ..changed },
        }
        .bounded()
    }

    fn binary(self, operation: Binary, other: Self) -> Result<Self, Undefined> {
        let (either, bottom) = (self.either(other), self.bottom * other.bottom);
        let sum = Self::signless(self.top * other.bottom + other.top * self.bottom, bottom);
        match operation {
            Binary::Add if !either.may_be_negative => {
                Self { may_be_zero: self.may_be_zero && other.may_be_zero, may_be_negative: false, ..sum }
            }
            Binary::Add | Binary::Subtract => sum,
            Binary::Multiply => Self { top: self.top * other.top, bottom, ..either },
            Binary::Divide => self.binary(Binary::Multiply, other.inverted()?)?,
            Binary::Modulo => {
                let quotient = self.binary(Binary::Divide, other)?;
                let taken = Self::signless(quotient.top + 1.0, 1.0).binary(Binary::Multiply, other)?;
                Self { may_be_negative: other.may_be_negative, ..self.binary(Binary::Subtract, taken)? }
            }
            Binary::Power => {
                let count = other.fixed_count()?;
                let may_be_negative = self.may_be_negative && count % 2 == 1;
                Self {
                    top: self.top.powi(count),
                    bottom: self.bottom.powi(count),
                    may_be_negative,
                    fixed: None,
                    ..self
                }
            }
            Binary::Round => {
                let scale = 10_f64.powi(other.fixed_count()?);
                Self { may_be_negative: self.may_be_negative, ..Self::signless(self.top * scale + 1.0, scale) }
            }
            Binary::Min | Binary::Max => either,
            Binary::Gcd if bottom > 1.0 => return Err(Undefined::NotWhole),
            Binary::Gcd => Self { may_be_negative: false, ..either },
        }
        .bounded()
    }
}
