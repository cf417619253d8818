//! Holds a question from any format to what a room can take.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::{Answer, Cause, Kind, Omission, Question};
use crate::domain::typed;
use crate::sheet::limits;

/// Adds the size of its words to `bytes`.
pub(super) fn vetted(mut question: Question, bytes: &mut usize) -> Result<Question, Omission> {
    let mut vet = Vet { bytes: 0 };
    vet.question(&mut question).map_err(|cause| Omission::new(question.line, &question.text, cause))?;
    *bytes += vet.bytes;
    Ok(question)
}

struct Vet {
    bytes: usize,
}

impl Vet {
    fn question(&mut self, question: &mut Question) -> Result<(), Cause> {
        self.prose(&mut question.text)?;
        if question.text.is_empty() {
            return Err(Cause::NoQuestion);
        }
        question.hints.iter_mut().try_for_each(|hint| self.prose(hint))?;
        question.hints.retain(|hint| !hint.is_empty());
        if question.hints.len() > limits::HINTS {
            return Err(Cause::TooManyHints);
        }
        self.feedback(&mut question.feedback)?;
        question.stage.iter_mut().try_for_each(|stage| self.name(stage))?;
        question.stage.take_if(|stage| stage.is_empty());
        self.kind(&mut question.kind)
    }

    fn kind(&mut self, kind: &mut Kind) -> Result<(), Cause> {
        match kind {
            Kind::Lock(answers) => {
                let is_typeable = |answer: &Answer| answer.text.chars().count() <= limits::TYPED_ANSWER;
                if answers.iter().any(|answer| answer.is_right && !is_typeable(answer)) {
                    return Err(Cause::LongAnswer);
                }
                answers.retain(|answer| answer.is_right || (answer.feedback.is_some() && is_typeable(answer)));
                self.answers(answers)?;
                counted(answers.len(), 1)
            }
            Kind::Number { .. } => Ok(()),
            Kind::Truth { if_wrong, .. } => self.feedback(if_wrong),
            Kind::Choice(options) => self.options(options),
            Kind::Select(options) => {
                self.options(options)?;
                distinct(options.iter().map(|option| &option.text))
            }
            Kind::Match(pairs) => {
                pairs.iter_mut().flatten().try_for_each(|side| self.name(side))?;
                if pairs.iter().flatten().any(String::is_empty) {
                    return Err(Cause::BadPair);
                }
                counted(pairs.len(), 2)?;
                distinct(pairs.iter().map(|[left, _]| left))?;
                // Several may share a partner, as when sorting into groups.
                let mut seen = HashSet::new();
                distinct(pairs.iter().map(|[_, right]| right).filter(|right| seen.insert(*right)))?;
                if seen.len() > 1 { Ok(()) } else { Err(Cause::NoWrongOption) }
            }
            Kind::Order(items) => {
                items.iter_mut().try_for_each(|item| self.name(item))?;
                items.retain(|item| !item.is_empty());
                counted(items.len(), 3)?;
                distinct(items.iter())
            }
        }
    }

    fn options(&mut self, options: &mut Vec<Answer>) -> Result<(), Cause> {
        self.answers(options)?;
        if options.iter().all(|option| option.is_right) {
            return Err(Cause::NoWrongOption);
        }
        counted(options.len(), 2)
    }

    /// Teachers often list the right option among the wrong ones too. It is then right, once.
    fn answers(&mut self, answers: &mut Vec<Answer>) -> Result<(), Cause> {
        for answer in answers.iter_mut() {
            self.name(&mut answer.text)?;
            self.feedback(&mut answer.feedback)?;
        }
        answers.retain(|answer| !answer.text.is_empty());
        let right: HashSet<_> =
            answers.iter().filter(|answer| answer.is_right).map(|answer| answer.text.clone()).collect();
        if right.is_empty() {
            return Err(if answers.is_empty() { Cause::NoAnswer } else { Cause::NoRightAnswer });
        }
        let mut seen = HashSet::new();
        answers.retain(|answer| answer.is_right == right.contains(&answer.text) && seen.insert(answer.text.clone()));
        Ok(())
    }

    fn feedback(&mut self, feedback: &mut Option<String>) -> Result<(), Cause> {
        feedback.iter_mut().try_for_each(|text| self.prose(text))?;
        feedback.take_if(|text| text.is_empty());
        Ok(())
    }

    fn prose(&mut self, text: &mut String) -> Result<(), Cause> {
        *text = shown(text).lines().map(str::trim_end).collect::<Vec<_>>().join("\n").trim().to_owned();
        self.weigh(text, limits::PROSE)
    }

    fn name(&mut self, text: &mut String) -> Result<(), Cause> {
        *text = shown(text).split_whitespace().collect::<Vec<_>>().join(" ");
        self.weigh(text, limits::OPTION)
    }

    fn weigh(&mut self, text: &mut String, most: usize) -> Result<(), Cause> {
        if text.chars().all(|character| character.is_whitespace() || typed::is_invisible(character)) {
            text.clear();
        }
        self.bytes += text.len();
        if text.chars().count() > most { Err(Cause::LongText { text: typed::excerpt(text), most }) } else { Ok(()) }
    }
}

/// Without what a terminal would obey. Word processors break a line with a vertical tab.
fn shown(text: &str) -> String {
    let kept = |character: char| match character {
        '\n' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some('\t'),
        '\u{A0}' => Some(' '),
        '\u{200B}' | '\u{FEFF}' => None,
        _ => (!typed::is_control(character)).then_some(character),
    };
    console::strip_ansi_codes(text).chars().filter_map(kept).nfc().collect()
}

fn counted(count: usize, least: usize) -> Result<(), Cause> {
    let most = limits::OPTIONS;
    if (least..=most).contains(&count) { Ok(()) } else { Err(Cause::Count { least, most }) }
}

/// No two entries of a list may look alike.
fn distinct<'a>(mut entries: impl Iterator<Item = &'a String>) -> Result<(), Cause> {
    let mut seen = HashSet::new();
    entries
        .find(|entry| !seen.insert(typed::as_seen(entry)))
        .map_or(Ok(()), |entry| Err(Cause::Repeated(entry.clone())))
}
