//! Arithmetic over draws, kept as a flat list of steps so that working it out never recurses.

mod extent;
mod parser;

pub(super) use self::extent::Extent;
pub(crate) use self::parser::Misspelling;
use super::number::{Number, Outcome, Undefined};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Formula {
    /// Each operation follows its operands.
    steps: Vec<Step>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Step {
    Fixed(Number),
    Drawn(usize),
    Unary(Unary),
    Binary(Binary),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Unary {
    Negate,
    Abs,
    Root,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    Round,
    Min,
    Max,
    Gcd,
}

/// What a formula can be worked out in: numbers, or what is known of them for every run.
trait Value: From<Number> {
    fn unary(self, operation: Unary) -> Result<Self, Undefined>;
    fn binary(self, operation: Binary, other: Self) -> Result<Self, Undefined>;
}

impl Formula {
    pub(super) fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Each once, in the room's order.
    pub(super) fn draws(&self) -> Vec<usize> {
        let drawn = |step: &Step| if let Step::Drawn(draw) = step { Some(*draw) } else { None };
        let mut draws: Vec<usize> = self.steps.iter().filter_map(drawn).collect();
        draws.sort_unstable();
        draws.dedup();
        draws
    }

    pub(super) fn work_out(&self, drawn: impl Fn(usize) -> Number) -> Outcome {
        self.fold(drawn)
    }

    /// None unless it is sure to have a result in every run.
    pub(super) fn extent(&self, drawn: impl Fn(usize) -> Option<Extent>) -> Option<Extent> {
        self.fold(|draw| drawn(draw).unwrap_or(Extent::ANY)).ok()
    }

    fn fold<T: Value>(&self, drawn: impl Fn(usize) -> T) -> Result<T, Undefined> {
        let mut stack: Vec<T> = Vec::new();
        // The parser puts every operand there.
        let take = |stack: &mut Vec<T>| stack.pop().unwrap_or_else(|| Number::ZERO.into());
        for step in &self.steps {
            let value = match *step {
                Step::Fixed(number) => number.into(),
                Step::Drawn(draw) => drawn(draw),
                Step::Unary(operation) => take(&mut stack).unary(operation)?,
                Step::Binary(operation) => {
                    let right = take(&mut stack);
                    take(&mut stack).binary(operation, right)?
                }
            };
            stack.push(value);
        }
        Ok(take(&mut stack))
    }
}

impl Value for Number {
    fn unary(self, operation: Unary) -> Outcome {
        match operation {
            Unary::Negate => Ok(self.negated()),
            Unary::Abs => Ok(self.abs()),
            Unary::Root => self.root(),
        }
    }

    fn binary(self, operation: Binary, other: Self) -> Outcome {
        match operation {
            Binary::Add => self.plus(other),
            Binary::Subtract => self.minus(other),
            Binary::Multiply => self.times(other),
            Binary::Divide => self.over(other),
            Binary::Modulo => self.modulo(other),
            Binary::Power => self.power(other),
            Binary::Round => self.rounded(other),
            Binary::Min => Ok(self.min(other)),
            Binary::Max => Ok(self.max(other)),
            Binary::Gcd => self.gcd(other),
        }
    }
}

#[cfg(test)]
mod tests;
