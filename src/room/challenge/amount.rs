//! A number to work out, right within a tolerance, however it is written.

use std::ops::RangeInclusive;

use super::{Form, Instance, Rules, Shares, Verdict, View, manner};
use crate::domain::{Language, Text};
use crate::room::draw::Drawn;
use crate::room::formula::Formula;
use crate::room::number::{Number, Outcome, Undefined};
use crate::room::problem::{Fault, Span};
use crate::room::reader::Node;
use crate::room::refusal::Refusal;
use crate::room::state::Note;
use crate::room::template::Template;
use crate::room::{limits, marking};

#[derive(Debug)]
pub(in crate::room) struct Amount {
    answer: Formula,
    answer_span: Span,
    within: Tolerance,
    /// Spellings of one unit. The first is shown.
    units: Vec<Text>,
    wrong: Option<Template>,
}

#[derive(Debug, Clone, Copy)]
enum Tolerance {
    Absolute(Number),
    PerCent(Number),
}

impl Amount {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        let answer = fields.required("answer");
        let within = fields.optional("within").and_then(Tolerance::read).unwrap_or(Tolerance::Absolute(Number::ZERO));
        let units = fields.list("unit", limits::SHORT_LIST).into_iter().filter_map(Node::value).collect();
        let wrong = fields.prose("wrong");
        Some(Self { answer: answer?.formula()?, answer_span: answer?.span(), within, units, wrong })
    }

    fn exact(&self, drawn: Drawn) -> Outcome {
        self.answer.work_out(|draw| drawn.number(draw))
    }

    fn right(&self, drawn: Drawn) -> Result<RangeInclusive<Number>, Undefined> {
        let exact = self.exact(drawn)?;
        let slack = self.within.around(exact)?;
        Ok(exact.minus(slack)?..=exact.plus(slack)?)
    }

    /// A long answer is rounded to the first place that the tolerance cares about.
    fn shown(&self, drawn: Drawn) -> Outcome {
        let exact = self.exact(drawn)?;
        let slack = self.within.around(exact)?;
        let is_fine_enough = |places: &i64| Number::ONE.shifted(-places).is_ok_and(|unit| unit <= slack);
        let places = (0..i64::from(limits::DIGITS)).find(is_fine_enough);
        let rounded = places.and_then(|places| exact.rounded(places.into()).ok());
        Ok(rounded.filter(|_| exact.is_unwieldy() || !exact.is_decimal()).unwrap_or(exact))
    }
}

impl Tolerance {
    fn read(node: Node) -> Option<Self> {
        let per_cent = node.value.as_str().and_then(|text| Number::parse(text.trim().strip_suffix('%')?.trim_end()));
        let size = per_cent.or_else(|| node.exact())?;
        let tolerance = if per_cent.is_some() { Self::PerCent(size) } else { Self::Absolute(size) };
        node.or_report((size >= Number::ZERO).then_some(tolerance), || Fault::NegativeTolerance)
    }

    fn around(self, exact: Number) -> Outcome {
        match self {
            Self::Absolute(slack) => Ok(slack),
            Self::PerCent(share) => exact.abs().times(share.shifted(-2)?),
        }
    }
}

impl Rules for Amount {
    fn needs_told(&self, _: Language) -> Vec<Vec<usize>> {
        vec![self.answer.draws()]
    }

    fn accepted(&self, drawn: Drawn) -> Vec<String> {
        self.exact(drawn).iter().map(Number::to_string).collect()
    }

    fn accepted_numbers(&self, drawn: Drawn) -> Option<Result<RangeInclusive<Number>, Undefined>> {
        Some(self.right(drawn))
    }

    fn formula(&self) -> Option<&Formula> {
        Some(&self.answer)
    }

    fn view(&self, _: Instance, _: Shares) -> Option<View> {
        Some(View::Amount { unit: self.units.first().cloned() })
    }

    fn form(&self, _: Instance) -> Option<Form> {
        Some(Form::Number)
    }

    fn solution(&self, instance: Instance) -> Option<Text> {
        self.shown(instance.drawn).ok().map(|number| Text::same(number.to_string()))
    }

    fn judge(&self, Instance { id, drawn, .. }: Instance, line: &str) -> Result<Verdict<'_>, Refusal> {
        let units: Vec<&str> = self.units.iter().flat_map(|unit| [unit.en.as_str(), &unit.ko]).collect();
        let (meant, right) = (marking::quantities(line, &units), self.right(drawn).map_err(|_| Refusal::NotNow)?);
        if meant.iter().any(|number| right.contains(number)) {
            return Ok(Verdict::Right);
        }
        let identity = meant.first().ok_or(Refusal::Malformed(Form::Number))?.to_string();
        Ok(manner::slip(id, &identity))
    }

    fn note(&self, note: Note) -> Option<&Template> {
        self.wrong.as_ref().filter(|_| matches!(note, Note::Wrong(_)))
    }

    fn wants_hints(&self) -> bool {
        true
    }

    fn answer_span(&self) -> Option<Span> {
        Some(self.answer_span.clone())
    }
}
