//! Reads exact numbers and formulas.

use super::node::Node;
use crate::room::formula::Formula;
use crate::room::limits;
use crate::room::number::Number;
use crate::room::problem::{Expected, Fault, Space};

impl Node<'_> {
    /// A bare number, or a fraction in quotes. It is read as written, never through floating point.
    pub(in crate::room) fn exact(self) -> Option<Number> {
        let text = self.value.as_str().map(str::to_owned).or_else(|| self.figure());
        self.expect(text.and_then(|text| Number::parse(&text)), Expected::Decimal)
    }

    /// Over the number draws that have been read so far.
    pub(in crate::room) fn formula(self) -> Option<Formula> {
        let text = self.figure().or_else(|| self.string(limits::NAME_CHARACTERS).map(str::to_owned))?;
        let mut are_all_known = true;
        let parsed = Formula::parse(&text, &mut |name| {
            let draw = self.reader.resolve(Space::Draw, name, self.span()).and_then(|draw| {
                self.or_report(self.reader.is_number(draw).then_some(draw), || Fault::BadOperand(name.to_owned()))
            });
            are_all_known &= draw.is_some();
            draw
        });
        let formula = parsed.map_err(|misspelling| self.report(Fault::BadFormula(misspelling))).ok()?;
        (self.reader.note_steps(formula.step_count(), self.span()) && are_all_known).then_some(formula)
    }

    fn figure(self) -> Option<String> {
        self.value.is_figure().then(|| self.value()).flatten().map(|figure| figure.en)
    }
}
