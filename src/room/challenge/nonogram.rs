//! A nonogram whose picture is a number.

mod digits;
mod lines;
mod shown;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use self::digits::Turned;
use super::grid::Cell;
use super::manner::{self, Manner};
use super::{Clue, Form, Instance, Puzzle, Rules, Shares, Verdict};
use crate::domain::{Dice, Language, Text, keywords};
use crate::room::draw::{Drawn, Survey};
use crate::room::marking::{Guess, Strictness};
use crate::room::problem::{Fault, Problem, Span};
use crate::room::reader::Node;
use crate::room::refusal::Refusal;
use crate::room::state::Note;
use crate::room::template::Template;

const SOURCES: &[&str] = &["digits", "shows"];

keywords! {
    enum Counts {
        Ink = "ink",
        Gaps = "gaps",
    }
}

#[derive(Debug)]
pub(in crate::room) struct Nonogram {
    source: Source,
    counts: Counts,
    turned: Option<Turned>,
    manner: Manner,
}

#[derive(Debug)]
enum Source {
    /// This many, drawn for it alone.
    Digits(usize),
    Shows(Template, Span),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct State {
    /// None if the room's draws make it.
    number: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Rows,
    Columns,
}

/// For each row or column, the lengths of its runs.
pub(crate) type Runs = Vec<Vec<usize>>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// None until they are found.
    pub(crate) rows: Option<Runs>,
    pub(crate) columns: Option<Runs>,
    /// Shaded from the start.
    pub(crate) given: Vec<Cell>,
    pub(crate) is_explained: bool,
}

impl Nonogram {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        let counts = fields
            .optional("counts")
            .and_then(|counts| counts.word(Counts::from_keyword, Counts::ALL.iter().map(|counts| counts.keyword())));
        let turned = fields
            .optional("turned")
            .and_then(|turned| turned.word(Turned::from_keyword, Turned::ALL.iter().map(|turned| turned.keyword())));
        let manner = Manner::read(&fields);
        let source = match node.or_report(fields.one_of(SOURCES), || Fault::OneOf(SOURCES))? {
            ("digits", count) => Source::Digits(count.number(1..=digits::MOST)?),
            (_, shows) => Source::Shows(shows.answer()?, shows.span()),
        };
        Some(Self { source, counts: counts.unwrap_or(Counts::Ink), turned, manner })
    }

    fn number(&self, instance: Instance) -> Option<String> {
        let number = match &self.source {
            Source::Digits(_) => state(instance.puzzle)?.number.clone()?,
            Source::Shows(template, _) => instance.drawn.fill(template).en,
        };
        Some(number).filter(|number| digits::can_draw(number))
    }

    /// Row by row, the cells that the clues count.
    fn shading(&self, instance: Instance) -> Option<Vec<Vec<bool>>> {
        let mut picture = digits::picture(&self.number(instance)?, self.turned);
        picture.iter_mut().flatten().for_each(|cell| *cell ^= self.counts == Counts::Gaps);
        Some(picture)
    }
}

impl Rules for Nonogram {
    fn needs_told(&self, _: Language) -> Vec<Vec<usize>> {
        vec![Vec::new()]
    }

    fn accepted(&self, _: Drawn) -> Vec<String> {
        Vec::new()
    }

    fn view(&self, instance: Instance, shares: Shares) -> Option<super::View> {
        let (shading, holders) = (self.shading(instance)?, shares.found.len() + shares.missing);
        let known = |axis: Axis| {
            let is_found = shares.found.iter().any(|share| matches!(share, Clue::Nonogram(held, _) if *held == axis));
            (is_found || !held_elsewhere(holders).contains(&axis)).then(|| lines::runs_along(&shading, axis))
        };
        let view = View {
            width: shading.first()?.len(),
            height: shading.len(),
            rows: known(Axis::Rows),
            columns: known(Axis::Columns),
            given: lines::givens(&shading),
            is_explained: self.manner.explains,
        };
        Some(super::View::Nonogram(view, shares.missing))
    }

    fn form(&self, instance: Instance) -> Option<Form> {
        Some(Form::Digits(self.number(instance)?.len()))
    }

    fn solution(&self, instance: Instance) -> Option<Text> {
        self.number(instance).map(Text::same)
    }

    fn after(&self, written: Option<Template>) -> Option<Template> {
        match &self.source {
            Source::Digits(_) => written,
            Source::Shows(number, _) => shown::told_in(written, number),
        }
    }

    fn generate(&self, _: usize, dice: &mut Dice) -> Option<Puzzle> {
        let number = match self.source {
            Source::Digits(count) => Some(digits::draw(count, self.turned, dice)),
            Source::Shows(..) => None,
        };
        Some(Puzzle::Nonogram(State { number }))
    }

    fn fits(&self, puzzle: Option<&Puzzle>) -> bool {
        state(puzzle).is_some_and(|state| match (&self.source, &state.number) {
            (Source::Digits(count), Some(number)) => digits::can_draw(number) && number.len() == *count,
            (Source::Digits(_), None) => false,
            (Source::Shows(..), number) => number.is_none(),
        })
    }

    fn clue_holders(&self) -> Option<RangeInclusive<usize>> {
        Some(0..=2)
    }

    fn share(&self, instance: Instance, place: usize, shares: usize) -> Option<Clue> {
        let axis = *held_elsewhere(shares).get(place)?;
        Some(Clue::Nonogram(axis, lines::runs_along(&self.shading(instance)?, axis)))
    }

    fn judge(&self, instance: Instance, line: &str) -> Result<Verdict<'_>, Refusal> {
        let (number, guess) = (self.number(instance).ok_or(Refusal::NotNow)?, Guess::new(line, Strictness::USUAL));
        match guess.digits().filter(|typed| typed.len() == number.len()) {
            Some(typed) if typed == number => Ok(Verdict::Right),
            Some(typed) => Ok(manner::slip(instance.id, typed)),
            None => Err(Refusal::Malformed(Form::Digits(number.len()))),
        }
    }

    fn note(&self, note: Note) -> Option<&Template> {
        self.manner.note(note)
    }

    fn wants_hints(&self) -> bool {
        true
    }

    fn check(&self, _: &Span, survey: &Survey) -> Vec<Problem> {
        let Source::Shows(number, span) = &self.source else { return Vec::new() };
        let fault = shown::fault(number, self.turned, survey.draws);
        fault.map(|fault| Problem { span: span.clone(), fault }).into_iter().collect()
    }
}

/// What each of so many things holds, in their order.
fn held_elsewhere(holders: usize) -> &'static [Axis] {
    match holders {
        0 => &[],
        1 => &[Axis::Columns],
        _ => &[Axis::Rows, Axis::Columns],
    }
}

fn state(puzzle: Option<&Puzzle>) -> Option<&State> {
    if let Puzzle::Nonogram(state) = puzzle? { Some(state) } else { None }
}

#[cfg(test)]
mod tests;
