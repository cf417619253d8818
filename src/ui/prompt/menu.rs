//! A question with a fixed set of answers.

use crate::domain::typed;

/// Each answer has a label, a keyword that is the same in every language, and a value.
pub(crate) struct Menu<T> {
    pub(super) question: Question,
    values: Vec<T>,
}

/// A menu without its values, as the two sides of the prompt see it.
pub(super) struct Question {
    pub(super) text: String,
    pub(super) answers: Vec<Answer>,
    /// The keyword of the answer that the cursor starts on.
    pub(super) start: Option<String>,
    /// The answer that Esc gives.
    pub(super) way_out: Option<usize>,
}

pub(super) struct Answer {
    pub(super) keyword: String,
    /// None if line mode accepts the keyword without listing it.
    pub(super) label: Option<String>,
}

impl<T> Menu<T> {
    pub(crate) fn new(question: impl Into<String>) -> Self {
        Self {
            question: Question { text: question.into(), answers: Vec::new(), start: None, way_out: None },
            values: Vec::new(),
        }
    }

    pub(crate) fn item(self, keyword: &str, label: impl AsRef<str>, value: T) -> Self {
        self.answer(keyword, Some(typed::printable(label.as_ref()).replace('\n', " ")), value)
    }

    pub(crate) fn item_if(self, is_offered: bool, keyword: &str, label: impl AsRef<str>, value: T) -> Self {
        if is_offered { self.item(keyword, label, value) } else { self }
    }

    /// An item that Esc also chooses.
    pub(crate) fn way_out(mut self, keyword: &str, label: impl AsRef<str>, value: T) -> Self {
        self.question.way_out = Some(self.values.len());
        self.item(keyword, label, value)
    }

    pub(crate) fn back(self, value: T) -> Self {
        self.way_out("back", t!("menu-back"), value)
    }

    pub(crate) fn unlisted(self, keyword: &str, value: T) -> Self {
        self.answer(keyword, None, value)
    }

    pub(crate) fn start_on(mut self, keyword: &str) -> Self {
        self.question.start = Some(keyword.to_owned());
        self
    }

    pub(super) fn into_value(self, index: usize) -> Option<T> {
        self.values.into_iter().nth(index)
    }

    fn answer(mut self, keyword: &str, label: Option<String>, value: T) -> Self {
        self.question.answers.push(Answer { keyword: keyword.to_owned(), label });
        self.values.push(value);
        self
    }
}

impl Question {
    /// The answers to display, as (index, keyword, label).
    pub(super) fn listed(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        self.answers
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((index, it.keyword.as_str(), it.label.as_deref()?)))
    }
}
