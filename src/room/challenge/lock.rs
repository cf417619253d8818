//! A lock: digits or a word, worked out from clues.

mod check;

use super::{Consequence, Form, Instance, Rules, Shares, Verdict, View};
use crate::domain::{Language, Text, typed};
use crate::room::draw::{Drawn, Survey};
use crate::room::event::Event;
use crate::room::limits;
use crate::room::marking::{self, Fit, Guess, Strictness};
use crate::room::pad::Pad;
use crate::room::parts::Effects;
use crate::room::problem::{Fault, Problem, Space, Span};
use crate::room::reader::Node;
use crate::room::refusal::Refusal;
use crate::room::state::Note;
use crate::room::template::Template;

/// Authors often write these on the thing itself.
pub(in crate::room) const KEYS: &[&str] = &["answer", "wrong", "wrong_grade", "near", "exact", "accents"];
/// And these below the lock's heading, where they no longer belong to the thing.
const THING_KEYS: &[&str] = &["hints", "after", "exit", "needs", "locked", "hidden", "item"];

#[derive(Debug)]
pub(in crate::room) struct Lock {
    /// Any of them opens it.
    answers: Vec<Template>,
    answer_span: Span,
    strictness: Strictness,
    /// The keys that it has in place of a keyboard.
    pad: Option<Pad>,
    wrong: Option<Template>,
    wrong_effects: Effects,
    near: Vec<Near>,
}

#[derive(Debug)]
struct Near {
    answers: Vec<Template>,
    answer_span: Span,
    text: Template,
    effects: Effects,
    is_slip: bool,
}

impl Lock {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        let answer = fields.required("answer");
        fields.misplaced(THING_KEYS, Fault::BelongsToThing);
        Some(Self {
            answers: read_answers(answer),
            answer_span: answer.unwrap_or(node).span(),
            strictness: Strictness {
                is_exact: fields.is_set("exact"),
                needs_accents: fields.optional("accents").and_then(Node::flag).unwrap_or(true),
            },
            pad: fields
                .optional("style")
                .and_then(|style| style.word(Pad::named, Pad::ALL.iter().map(|pad| pad.keyword()))),
            wrong: fields.prose("wrong"),
            wrong_effects: Effects {
                money: None,
                grade: fields.optional("wrong_grade").and_then(|grade| grade.reference(Space::Grade)),
            },
            near: fields.list("near", limits::LIST).into_iter().filter_map(Near::read).collect(),
        })
    }

    /// These answers in either language; on a pad, as its letters.
    fn spellings(&self, answers: &[Template], drawn: Drawn) -> impl Iterator<Item = String> {
        let in_each_language = answers.iter().flat_map(move |answer| {
            let Text { en, ko } = drawn.fill(answer);
            if en == ko { vec![en] } else { vec![en, ko] }
        });
        in_each_language.map(|answer| self.pad.and_then(|pad| pad.letters(&answer)).unwrap_or(answer))
    }

    fn shape(&self, drawn: Drawn) -> Form {
        if let Some(pad) = self.pad {
            return Form::Keys(pad);
        }
        let answers: Vec<String> =
            self.spellings(&self.answers, drawn).map(|answer| self.strictness.plain(&answer)).collect();
        let length = answers.first().map_or(0, String::len);
        if answers.iter().all(|answer| typed::is_digits(answer) && answer.len() == length) {
            Form::Digits(length)
        } else if answers.iter().any(|answer| marking::has_number(answer)) {
            Form::Anything
        } else {
            Form::Word
        }
    }
}

impl Rules for Lock {
    fn needs_told(&self, language: Language) -> Vec<Vec<usize>> {
        // A lock without an answer has been reported; what lies behind it is still checked.
        if self.answers.is_empty() {
            return vec![Vec::new()];
        }
        self.answers.iter().map(|answer| answer.draws(language).collect()).collect()
    }

    fn accepted(&self, drawn: Drawn) -> Vec<String> {
        self.spellings(&self.answers, drawn).map(|answer| self.strictness.plain(&answer)).collect()
    }

    fn view(&self, instance: Instance, _: Shares) -> Option<View> {
        self.form(instance).map(View::Lock)
    }

    fn form(&self, instance: Instance) -> Option<Form> {
        Some(self.shape(instance.drawn))
    }

    fn solution(&self, instance: Instance) -> Option<Text> {
        self.answers.first().map(|answer| instance.drawn.fill(answer))
    }

    fn judge(&self, Instance { id, drawn, .. }: Instance, line: &str) -> Result<Verdict<'_>, Refusal> {
        let form = self.shape(drawn);
        let keyed = self.pad.map(|pad| pad.letters(line).ok_or(Refusal::Malformed(form))).transpose()?;
        let guess = Guess::new(keyed.as_deref().unwrap_or(line), self.strictness);
        if guess.is_empty() && !self.accepted(drawn).contains(&String::new()) {
            return Err(Refusal::Malformed(form));
        }
        let fit = |answers: &[Template]| guess.best_fit(self.spellings(answers, drawn));
        // The closest wins, so that leniency never hides a near miss that was typed to the letter.
        let misses = self.near.iter().enumerate().map(|(index, near)| (fit(&near.answers), Some(index)));
        let (fit, miss) = misses.fold((fit(&self.answers), None), Ord::min);
        let identity = if matches!(form, Form::Digits(_)) { guess.digits() } else { None };
        let identity = identity.unwrap_or(guess.identity()).to_owned();
        match (fit, miss) {
            (Fit::Same | Fit::Alike, None) => Ok(Verdict::Right),
            (Fit::Same | Fit::Alike, Some(index)) => {
                let effects = Consequence::Effects(&self.near[index].effects, format!("near/{index}"));
                let consequences = vec![Consequence::Read(Note::Near(id, index)), effects];
                Ok(if self.near[index].is_slip {
                    Verdict::Wrong { identity, consequences }
                } else {
                    Verdict::Invited(consequences)
                })
            }
            // Before "nearly", or a typo would tell for free whether its number is right.
            _ if !is_well_formed(&guess, form) => Err(Refusal::Malformed(form)),
            (Fit::Nearly(mend), _) => Err(Refusal::Nearly(mend)),
            (Fit::Different, _) => {
                let consequences = vec![
                    Consequence::Tell(Event::Wrong),
                    Consequence::Read(Note::Wrong(id)),
                    Consequence::Effects(&self.wrong_effects, "wrong".to_owned()),
                ];
                Ok(Verdict::Wrong { identity, consequences })
            }
        }
    }

    fn note(&self, note: Note) -> Option<&Template> {
        if let Note::Near(_, index) = note {
            return self.near.get(index).map(|near| &near.text);
        }
        self.wrong.as_ref().filter(|_| matches!(note, Note::Wrong(_)))
    }

    fn wants_hints(&self) -> bool {
        true
    }

    fn answer_span(&self) -> Option<Span> {
        Some(self.answer_span.clone())
    }

    fn check(&self, _: &Span, survey: &Survey) -> Vec<Problem> {
        check::problems(self, survey)
    }
}

impl Near {
    fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        let answer = fields.required("answer");
        Some(Self {
            answers: read_answers(answer),
            answer_span: answer.unwrap_or(node).span(),
            text: fields.required_prose("text"),
            effects: fields.effects(),
            is_slip: fields.optional("slip").and_then(Node::flag).unwrap_or(true),
        })
    }
}

fn read_answers(node: Option<Node>) -> Vec<Template> {
    let nodes = node.map(|node| node.one_or_more(1..=limits::LIST)).unwrap_or_default();
    nodes.into_iter().filter_map(Node::answer).collect()
}

fn is_well_formed(guess: &Guess, form: Form) -> bool {
    if let Form::Digits(length) = form {
        return guess.digits().is_some_and(|digits| digits.len() == length);
    }
    form != Form::Word || guess.is_word()
}
