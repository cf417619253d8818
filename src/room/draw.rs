//! What is drawn afresh for each run.

mod steps;
mod survey;

use std::collections::HashMap;
use std::ops::RangeInclusive;

use unicode_segmentation::UnicodeSegmentation;

pub(super) use self::steps::Steps;
pub(super) use self::survey::Survey;
use super::formula::Formula;
use super::number::{Number, Outcome, Undefined};
use super::problem::Span;
use super::template::{Piece, Template};
use crate::domain::{Dice, Language, Text};

#[derive(Debug)]
pub(super) struct Draw {
    pub(super) name: String,
    pub(super) kind: Kind,
    pub(super) span: Span,
    /// The least and the most that it can be, if it is always a whole number and never negative.
    pub(super) bounds: Option<RangeInclusive<i64>>,
    /// For a pick that follows from another draw.
    pub(super) lookup: Option<Lookup>,
}

#[derive(Debug)]
pub(super) struct Lookup {
    /// An earlier draw, which gives a place in the list, counted from 1 and wrapping round.
    pub(super) by: usize,
    /// The roll for each place. Equal entries share one, since seeing them does not tell the places apart.
    rolls: Vec<i64>,
}

#[derive(Debug)]
pub(super) enum Kind {
    Number(RangeInclusive<i64>),
    Steps(Box<Steps>),
    Formula(Formula),
    Pick(Vec<Entry>),
    Sum(Operator, Vec<Operand>),
    /// Of an earlier draw that is not itself reversed.
    Reverse(usize),
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Entry {
    pub(super) value: Text,
    pub(super) clue: Option<Box<Text>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Operand {
    Fixed(i64),
    /// An earlier draw.
    Drawn(usize),
}

/// A room's draws with one run's rolls: a number, or the index of the entry picked.
#[derive(Clone, Copy)]
pub(super) struct Drawn<'a> {
    pub(super) draws: &'a [Draw],
    pub(super) rolls: &'a [Number],
}

/// A formula without a result stands at zero, and the first such is returned beside the rolls.
pub(super) fn roll(draws: &[Draw], dice: &mut Dice) -> (Vec<Number>, Option<Undefined>) {
    let (mut rolls, mut failure) = (Vec::with_capacity(draws.len()), None);
    for draw in draws {
        let outcome = match draw.throws() {
            Some(range) => Ok(draw.roll_for(dice.between(range))),
            None => Drawn { draws, rolls: &rolls }.work_out(draw),
        };
        failure = failure.or(outcome.err());
        rolls.push(outcome.unwrap_or_default());
    }
    (rolls, failure)
}

fn backwards(text: &str) -> String {
    text.graphemes(true).rev().collect()
}

impl Operator {
    pub(super) fn fold(self, numbers: impl Iterator<Item = i64>) -> i64 {
        let step = match self {
            Self::Add => i64::saturating_add,
            Self::Subtract => i64::saturating_sub,
            Self::Multiply => i64::saturating_mul,
        };
        numbers.reduce(step).unwrap_or(0)
    }
}

impl Lookup {
    pub(super) fn new(by: usize, entries: &[Entry]) -> Self {
        let mut firsts = HashMap::new();
        Self {
            by,
            rolls: entries.iter().zip(0..).map(|(entry, place)| *firsts.entry(entry).or_insert(place)).collect(),
        }
    }

    /// A number that is not whole is rounded down.
    fn roll(&self, place: Number) -> Number {
        let (place, count) = (place.floor(), self.rolls.len() as i64);
        let place = place.whole().or_else(|| place.modulo(count.into()).ok()?.whole());
        let index = place.and_then(|place| place.saturating_sub(1).checked_rem_euclid(count));
        index.map_or(Number::ZERO, |index| self.rolls[index as usize].into())
    }
}

impl Draw {
    pub(super) fn entries(&self) -> &[Entry] {
        match &self.kind {
            Kind::Pick(entries) => entries,
            Kind::Number(_) | Kind::Steps(_) | Kind::Formula(_) | Kind::Sum(..) | Kind::Reverse(_) => &[],
        }
    }

    /// What the dice can give for it. None if it follows from other draws.
    pub(super) fn throws(&self) -> Option<RangeInclusive<i64>> {
        match &self.kind {
            Kind::Number(range) => Some(range.clone()),
            Kind::Pick(entries) => self.lookup.is_none().then_some(0..=entries.len().saturating_sub(1) as i64),
            Kind::Steps(steps) => Some(0..=steps.count() - 1),
            Kind::Formula(_) | Kind::Sum(..) | Kind::Reverse(_) => None,
        }
    }

    /// Its roll when the dice give this one of [`Draw::throws`].
    pub(super) fn roll_for(&self, throw: i64) -> Number {
        if let Kind::Steps(steps) = &self.kind { steps.nth(throw) } else { throw.into() }
    }

    /// The work of giving it a value, roughly in sums.
    pub(super) fn cost(&self) -> usize {
        match &self.kind {
            Kind::Formula(formula) => formula.step_count(),
            Kind::Sum(_, operands) => 1 + operands.len(),
            Kind::Steps(steps) => steps.cost(),
            Kind::Number(_) | Kind::Pick(_) | Kind::Reverse(_) => 1,
        }
    }

    /// The earlier draws that it is made of.
    pub(super) fn operands(&self) -> Vec<usize> {
        let drawn = |operand: &Operand| if let Operand::Drawn(draw) = operand { Some(*draw) } else { None };
        match &self.kind {
            Kind::Sum(_, operands) => operands.iter().filter_map(drawn).collect(),
            Kind::Reverse(source) => vec![*source],
            Kind::Formula(formula) => formula.draws(),
            Kind::Pick(_) => self.lookup.iter().map(|lookup| lookup.by).collect(),
            Kind::Number(_) | Kind::Steps(_) => Vec::new(),
        }
    }
}

impl Drawn<'_> {
    pub(super) fn fill(self, template: &Template) -> Text {
        self.fill_with_answer(template, &Text::default())
    }

    pub(super) fn fill_with_answer(self, template: &Template, answer: &Text) -> Text {
        template.fill(|piece, language| match piece {
            Piece::Value(draw) => self.value(*draw, language),
            Piece::Clue(draw) => {
                self.entry(*draw).and_then(|entry| entry.clue.as_ref()).map_or("", |clue| clue.get(language)).to_owned()
            }
            Piece::Answer | Piece::Words(_) | Piece::Mark => answer.get(language).to_owned(),
        })
    }

    pub(super) fn value(self, draw: usize, language: Language) -> String {
        match self.draws.get(draw).map(|draw| &draw.kind) {
            Some(Kind::Pick(_)) => self.entry(draw).map_or("", |entry| entry.value.get(language)).to_owned(),
            Some(Kind::Reverse(source)) => backwards(&self.value(*source, language)),
            Some(Kind::Number(_) | Kind::Steps(_) | Kind::Formula(_) | Kind::Sum(..)) | None => {
                self.rolls.get(draw).map(Number::to_string).unwrap_or_default()
            }
        }
    }

    /// The roll of a draw that follows from earlier ones.
    pub(super) fn work_out(self, draw: &Draw) -> Outcome {
        let whole = |operand: &Operand| match *operand {
            Operand::Fixed(number) => number,
            Operand::Drawn(draw) => self.number(draw).whole().unwrap_or(0),
        };
        match &draw.kind {
            Kind::Sum(operator, operands) => Ok(operator.fold(operands.iter().map(whole)).into()),
            Kind::Formula(formula) => formula.work_out(|draw| self.number(draw)),
            Kind::Pick(_) => {
                Ok(draw.lookup.as_ref().map_or(Number::ZERO, |lookup| lookup.roll(self.number(lookup.by))))
            }
            Kind::Number(_) | Kind::Steps(_) | Kind::Reverse(_) => Ok(Number::ZERO),
        }
    }

    pub(super) fn entry(&self, draw: usize) -> Option<&Entry> {
        self.draws.get(draw)?.entries().get(usize::try_from(self.rolls.get(draw)?.whole()?).ok()?)
    }

    /// Zero for a draw that is no number.
    pub(super) fn number(self, draw: usize) -> Number {
        let is_text = self.draws.get(draw).is_some_and(|draw| matches!(draw.kind, Kind::Pick(_) | Kind::Reverse(_)));
        if is_text { Number::parse(&self.value(draw, Language::English)) } else { self.rolls.get(draw).copied() }
            .unwrap_or_default()
    }
}
