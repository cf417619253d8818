//! A teacher's quiz, whichever format it came in. `docs/importing.md` describes the formats.

mod aiken;
mod gift;
pub(crate) mod grid;
mod html;
mod number;
#[cfg(test)]
mod tests;
mod vet;

use super::{SheetFault, delimited, limits};
use crate::domain::{Language, typed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Quiz {
    pub(crate) language: Language,
    /// Each is within what a room can hold.
    pub(crate) questions: Vec<Question>,
    pub(crate) omitted: Vec<Omission>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Question {
    pub(crate) line: usize,
    pub(crate) text: String,
    pub(crate) kind: Kind,
    pub(crate) hints: Vec<String>,
    /// Shown once it is solved.
    pub(crate) feedback: Option<String>,
    pub(crate) stage: Option<String>,
    /// Its file, and what it shows in words. Only the editor gives one.
    pub(crate) picture: Option<[String; 2]>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Any right answer opens it. The wrong ones are there for their feedback.
    Lock(Vec<Answer>),
    /// Plain decimals with a point; the answer may be a fraction.
    Number {
        answer: String,
        within: Option<String>,
        unit: Option<String>,
    },
    /// Any one right option will do.
    Choice(Vec<Answer>),
    Truth {
        is_true: bool,
        if_wrong: Option<String>,
    },
    /// Every right option is wanted, and no other.
    Select(Vec<Answer>),
    Match(Vec<[String; 2]>),
    Order(Vec<String>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) text: String,
    pub(crate) is_right: bool,
    pub(crate) feedback: Option<String>,
}

/// What could not become a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Omission {
    pub(crate) line: usize,
    pub(crate) excerpt: String,
    pub(crate) cause: Cause,
    /// Of a sheet's row that lacks only its answer: its cells, as [`grid::to_rows`] orders them.
    pub(crate) unanswered: Option<Box<[String; 6]>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Cause {
    Essay,
    NoQuestion,
    NoAnswer,
    NoRightAnswer,
    NoWrongOption,
    NoSuchOption(String),
    /// The answer is one option's text and another's position.
    OptionOrPosition(String),
    AmbiguousNumber(String),
    BadNumber(String),
    SeveralRanges,
    /// A spreadsheet made a date or an error of what was typed.
    Mangled(String),
    Media,
    Wildcard,
    SeveralGaps,
    Unbalanced,
    TooDeep,
    BadPair,
    Repeated(String),
    Count {
        least: usize,
        most: usize,
    },
    TooManyHints,
    LongAnswer,
    LongText {
        text: String,
        most: usize,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum QuizFault {
    Sheet(SheetFault),
    Empty,
    UnknownFormat,
    NoQuestionColumn { line: usize },
    NoAnswerColumn { line: usize },
    RepeatedColumn { line: usize, heading: String },
    TooManyQuestions,
    TooMuchText,
}

impl From<SheetFault> for QuizFault {
    fn from(fault: SheetFault) -> Self {
        Self::Sheet(fault)
    }
}

/// Tells the format from the contents, since GIFT and Aiken are both saved as `.txt`.
pub(crate) fn read(bytes: &[u8]) -> Result<Quiz, QuizFault> {
    if super::is_workbook(bytes) {
        return grid::from_rows(&super::rows(bytes, grid::is_known)?);
    }
    let text = super::text(bytes)?;
    let (_, headings) = delimited::separator(&text, grid::is_known);
    match (headings, aiken::signs(&text), gift::signs(&text)) {
        _ if text.trim().is_empty() => Err(QuizFault::Empty),
        (0, 0, 0) => Err(QuizFault::UnknownFormat),
        (2.., ..) | (1, 0, 0) => grid::from_rows(&delimited::rows(&text, grid::is_known)?),
        (_, aiken, gift) if aiken >= gift => aiken::read(&text),
        _ => gift::read(&text),
    }
}

impl Quiz {
    /// Stops reading at the first limit that is passed.
    fn gather(drafts: impl IntoIterator<Item = Result<Question, Omission>>) -> Result<Self, QuizFault> {
        let (mut questions, mut omitted, mut bytes) = (Vec::new(), Vec::new(), 0);
        for draft in drafts {
            match draft.and_then(|question| vet::vetted(question, &mut bytes)) {
                Ok(question) => questions.push(question),
                Err(omission) => omitted.push(omission),
            }
            if questions.len().max(omitted.len()) > limits::QUESTIONS {
                return Err(QuizFault::TooManyQuestions);
            }
            if bytes > limits::QUIZ_BYTES {
                return Err(QuizFault::TooMuchText);
            }
        }
        if questions.is_empty() && omitted.is_empty() {
            return Err(QuizFault::Empty);
        }
        let language = language_of(questions.iter().map(|question| question.text.as_str()));
        Ok(Self { language, questions, omitted })
    }
}

/// A Hangul syllable says about as much as three Latin letters.
fn language_of<'a>(texts: impl Iterator<Item = &'a str>) -> Language {
    let weight = |letter: char| match letter {
        '가'..='힣' => 3,
        _ => -i64::from(letter.is_alphabetic()),
    };
    if texts.flat_map(str::chars).map(weight).sum::<i64>() > 0 { Language::Korean } else { Language::English }
}

impl Question {
    fn new(line: usize, text: &str, kind: Kind) -> Self {
        Self { line, text: text.to_owned(), kind, hints: Vec::new(), feedback: None, stage: None, picture: None }
    }
}

/// A stage is copied to each of its questions, so one that is too long is cut where it still is so.
fn stage_name(written: &str) -> String {
    written.trim().chars().take(limits::OPTION + 1).collect()
}

impl Kind {
    /// One right option makes a choice, and several a selection.
    fn of_options(options: Vec<Answer>) -> Self {
        match options.iter().filter(|option| option.is_right).count() {
            0 | 1 => Self::Choice(options),
            _ => Self::Select(options),
        }
    }
}

impl Answer {
    fn new(text: &str, is_right: bool) -> Self {
        Self { text: text.to_owned(), is_right, feedback: None }
    }

    /// Whether it speaks of the other options by their places, as "all of the above" does.
    pub(crate) fn refers_to_others(&self) -> bool {
        let text = typed::fold(&self.text);
        let is_label = |word: &str| matches!(word.as_bytes(), [b'A'..=b'E']);
        let words: Vec<_> = self.text.split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
        ["the above", "위의 ", "위 모두", "위 보기", "이상 모두"].iter().any(|phrase| text.contains(phrase))
            || words
                .windows(3)
                .any(|three| is_label(three[0]) && ["and", "or"].contains(&three[1]) && is_label(three[2]))
    }
}

/// So that an option's place, and the letter that goes with it, does not tell whether it is right.
fn alphabetise(options: &mut [Answer]) {
    options.sort_by_cached_key(|option| (option.refers_to_others(), typed::fold(&option.text), option.text.clone()));
}

impl Omission {
    fn new(line: usize, text: &str, cause: Cause) -> Self {
        Self { line, excerpt: typed::excerpt(text), cause, unanswered: None }
    }
}
