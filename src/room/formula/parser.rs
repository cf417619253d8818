//! Reads a formula as it is written at school: powers first, then products, then sums.

use super::{Binary, Formula, Step, Unary};
use crate::domain::typed;
use crate::room::limits;
use crate::room::number::Number;

const SUMS: &[(char, Binary)] = &[('+', Binary::Add), ('-', Binary::Subtract), ('−', Binary::Subtract)];
const PRODUCTS: &[(char, Binary)] = &[
    ('*', Binary::Multiply),
    ('×', Binary::Multiply),
    ('/', Binary::Divide),
    ('÷', Binary::Divide),
    ('%', Binary::Modulo),
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Misspelling {
    /// With the text from there on.
    Unexpected(String),
    Unfinished,
    TooDeep,
    LongNumber,
    /// An unknown function, or a known one with the wrong number of arguments.
    Function(String),
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
    steps: Vec<Step>,
    draw_named: &'a mut dyn FnMut(&str) -> Option<usize>,
}

type Parsed = Result<(), Misspelling>;

impl Formula {
    /// A name that `draw_named` does not know, which is for it to report, stands for 1.
    pub(in crate::room) fn parse(
        text: &str,
        draw_named: &mut dyn FnMut(&str) -> Option<usize>,
    ) -> Result<Self, Misspelling> {
        let mut parser = Parser { rest: text.trim(), depth: 0, steps: Vec::new(), draw_named };
        parser.sum()?;
        if parser.rest.is_empty() { Ok(Self { steps: parser.steps }) } else { Err(parser.stumble()) }
    }
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Parsed {
        self.chain(SUMS, |parser| parser.chain(PRODUCTS, Self::signed))
    }

    fn chain(&mut self, signs: &[(char, Binary)], operand: fn(&mut Self) -> Parsed) -> Parsed {
        operand(self)?;
        while let Some((_, operation)) = signs.iter().find(|(sign, _)| self.skip(*sign)) {
            operand(self)?;
            self.steps.push(Step::Binary(*operation));
        }
        Ok(())
    }

    /// Every way of nesting passes through here. `-2^2` is -4, and `2^3^2` is 512.
    fn signed(&mut self) -> Parsed {
        self.depth += 1;
        if self.depth > limits::FORMULA_DEPTH {
            return Err(Misspelling::TooDeep);
        }
        if self.skip('-') || self.skip('−') {
            self.signed()?;
            self.steps.push(Step::Unary(Unary::Negate));
        } else if self.skip('+') {
            self.signed()?;
        } else {
            self.atom()?;
            if self.skip('^') {
                self.signed()?;
                self.steps.push(Step::Binary(Binary::Power));
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn atom(&mut self) -> Parsed {
        if self.skip('(') {
            self.sum()?;
            return self.expect(')');
        }
        // Braces let a name hold a hyphen.
        if self.skip('{') {
            let name = self.take_while(|letter| letter != '}');
            self.draw(name);
            return self.expect('}');
        }
        if !self.rest.starts_with(char::is_alphabetic) {
            return self.number();
        }
        let name = self.take_while(|letter| letter.is_alphanumeric() || letter == '_');
        if self.skip('(') {
            return self.call(&typed::fold(name));
        }
        self.draw(name);
        Ok(())
    }

    fn number(&mut self) -> Parsed {
        let after_figure = self.rest.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        let figure = &self.rest[..self.rest.len() - after_figure.len()];
        if !typed::is_digits(&figure.replacen('.', "", 1)) {
            return Err(self.stumble());
        }
        let exponent = after_figure.strip_prefix(['e', 'E']).map(|rest| rest.strip_prefix(['-', '+']).unwrap_or(rest));
        let exponent = exponent.filter(|digits| digits.starts_with(|letter: char| letter.is_ascii_digit()));
        let after =
            exponent.map_or(after_figure, |digits| digits.trim_start_matches(|letter: char| letter.is_ascii_digit()));
        let written = self.take(self.rest.len() - after.len());
        self.steps.push(Step::Fixed(Number::parse(written).ok_or(Misspelling::LongNumber)?));
        Ok(())
    }

    fn call(&mut self, name: &str) -> Parsed {
        let mut count = 0;
        while count == 0 || self.skip(',') {
            self.sum()?;
            count += 1;
        }
        self.expect(')')?;
        let between_each = |operation: Binary| vec![Step::Binary(operation); count - 1];
        self.steps.extend(match (name, count) {
            ("abs", 1) => vec![Step::Unary(Unary::Abs)],
            ("sqrt", 1) => vec![Step::Unary(Unary::Root)],
            ("round", 1) => vec![Step::Fixed(Number::ZERO), Step::Binary(Binary::Round)],
            ("round", 2) => between_each(Binary::Round),
            ("min", 2..) => between_each(Binary::Min),
            ("max", 2..) => between_each(Binary::Max),
            ("gcd", 2..) => between_each(Binary::Gcd),
            _ => return Err(Misspelling::Function(name.to_owned())),
        });
        Ok(())
    }

    fn draw(&mut self, name: &str) {
        self.steps.push((self.draw_named)(&typed::fold(name)).map_or(Step::Fixed(Number::ONE), Step::Drawn));
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    fn take_while(&mut self, belongs: fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|letter| !belongs(letter)).unwrap_or(self.rest.len()))
    }

    fn skip(&mut self, sign: char) -> bool {
        self.rest.starts_with(sign) && !self.take(sign.len_utf8()).is_empty()
    }

    fn expect(&mut self, sign: char) -> Parsed {
        if self.skip(sign) { Ok(()) } else { Err(self.stumble()) }
    }

    fn stumble(&self) -> Misspelling {
        if self.rest.is_empty() { Misspelling::Unfinished } else { Misspelling::Unexpected(self.rest.to_owned()) }
    }
}
