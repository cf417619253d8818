//! A lock: digits or a word, worked out from clues.

use super::{Form, Verdict};
use crate::domain::{Language, Text, typed};
use crate::room::draw::Drawn;
use crate::room::limits;
use crate::room::parts::Effects;
use crate::room::problem::{Space, Span};
use crate::room::reader::Node;
use crate::room::template::Template;

#[derive(Debug)]
pub(in crate::room) struct Lock {
    /// Any of them opens it.
    pub(in crate::room) answers: Vec<Template>,
    pub(in crate::room) answer_span: Span,
    pub(in crate::room) wrong: Option<Template>,
    pub(in crate::room) wrong_grade: Option<usize>,
    pub(in crate::room) near: Vec<Near>,
}

#[derive(Debug)]
pub(in crate::room) struct Near {
    answers: Vec<Template>,
    pub(in crate::room) text: Template,
    effects: Effects,
}

impl Lock {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        let answer = fields.required("answer");
        Some(Self {
            answers: read_answers(answer),
            answer_span: answer.unwrap_or(node).span(),
            wrong: fields.prose("wrong"),
            wrong_grade: fields.optional("wrong_grade").and_then(|grade| grade.reference(Space::Grade)),
            near: fields.list("near", limits::LIST).into_iter().filter_map(Near::read).collect(),
        })
    }

    pub(super) fn form(&self, drawn: Drawn) -> Form {
        let answers = spellings(&self.answers, drawn);
        let length = answers.first().map_or(0, String::len);
        if answers.iter().all(|answer| typed::is_digits(answer) && answer.len() == length) {
            Form::Digits(length)
        } else if answers.iter().any(|answer| answer.contains(|character: char| character.is_ascii_digit())) {
            Form::Anything
        } else {
            Form::Word
        }
    }

    pub(super) fn judge(&self, drawn: Drawn, line: &str) -> Result<Verdict<'_>, Form> {
        let form = self.form(drawn);
        let mut guess = typed::squeeze(line);
        if let Form::Digits(_) = form {
            // A price may be typed as it is printed.
            guess.retain(|character| character != ',');
        }
        if spellings(&self.answers, drawn).contains(&guess) {
            return Ok(Verdict::Right);
        }
        if let Some(index) = self.near.iter().position(|near| spellings(&near.answers, drawn).contains(&guess)) {
            return Ok(Verdict::Near(index, &self.near[index].effects));
        }
        let is_well_formed = match form {
            Form::Digits(length) => typed::is_digits(&guess) && guess.len() == length,
            Form::Word => !guess.is_empty() && !typed::is_digits(&guess),
            _ => !guess.is_empty(),
        };
        if is_well_formed { Ok(Verdict::Wrong) } else { Err(form) }
    }

    pub(super) fn solution(&self, drawn: Drawn) -> Option<Text> {
        self.answers.first().map(|answer| drawn.fill(answer))
    }
}

impl Near {
    fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        Some(Self {
            answers: read_answers(fields.required("answer")),
            text: fields.required_prose("text"),
            effects: fields.effects(),
        })
    }
}

fn read_answers(node: Option<Node>) -> Vec<Template> {
    node.map(|node| node.one_or_more(1..=limits::LIST))
        .unwrap_or_default()
        .into_iter()
        .filter_map(Node::answer)
        .collect()
}

/// Every way to type these answers, in either language.
fn spellings(answers: &[Template], drawn: Drawn) -> Vec<String> {
    let in_each_language = |answer: &Template| -> Vec<String> {
        let text = drawn.fill(answer);
        Language::ALL.iter().map(|language| typed::squeeze(text.get(*language))).collect()
    };
    answers.iter().flat_map(in_each_language).collect()
}
