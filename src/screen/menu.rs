//! A question with a fixed set of answers.

use super::{Act, Context, Medium, Place, commands};
use crate::domain::{Language, typed};
use crate::room::Progress;

#[derive(Default)]
pub(crate) struct Menu {
    pub(crate) question: String,
    /// Titles for the entries' cells.
    pub(crate) headings: Vec<String>,
    pub(crate) entries: Vec<Entry>,
    /// Keywords that are taken without being listed.
    unlisted: Vec<(String, Act)>,
    /// The keyword of the entry to start on, wherever the cursor was last.
    pub(crate) start: Option<String>,
}

pub(crate) struct Entry {
    /// The same in every language.
    pub(crate) keyword: String,
    pub(crate) name: String,
    /// A price or the like.
    pub(crate) figure: Option<String>,
    pub(crate) remark: Option<String>,
    pub(crate) look: Look,
    pub(crate) act: Act,
}

/// What kind of entry it is, for front ends that can show more than its words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    /// Not part of the story or the list: notes, hints, paging.
    Tool,
    /// What Esc chooses.
    WayOut,
    Thing(Progress),
    Room {
        difficulty: u8,
        is_escaped: bool,
    },
    Ware {
        is_within_reach: bool,
    },
    /// Its figure, taken apart under the menu's headings.
    Cells(Vec<String>),
}

impl Entry {
    pub(super) fn new(keyword: &str, name: impl AsRef<str>, act: Act) -> Self {
        let name = typed::printable(name.as_ref()).replace('\n', " ");
        Self { keyword: keyword.to_owned(), name, figure: None, remark: None, look: Look::Plain, act }
    }

    pub(super) fn link(keyword: &str, name: impl AsRef<str>, place: Place) -> Self {
        Self::new(keyword, name, Act::Go(place))
    }

    pub(super) fn figure(self, figure: String) -> Self {
        Self { figure: Some(figure), ..self }
    }

    pub(super) fn remark(self, remark: impl Into<Option<String>>) -> Self {
        Self { remark: remark.into(), ..self }
    }

    pub(super) fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// All its words on one line.
    pub(crate) fn label(&self) -> String {
        let label = self.figure.as_ref().map_or_else(|| self.name.clone(), |figure| format!("{}: {figure}", self.name));
        match (&self.remark, label.strip_suffix(')')) {
            (None, _) => label,
            (Some(remark), Some(open)) => format!("{open}, {remark})"),
            (Some(remark), None) => format!("{label} ({remark})"),
        }
    }
}

impl Menu {
    pub(super) fn asking(question: impl Into<String>) -> Self {
        Self { question: question.into(), ..Self::default() }
    }

    pub(super) fn with(self, entry: Entry) -> Self {
        self.with_all([entry])
    }

    pub(super) fn with_all(mut self, entries: impl IntoIterator<Item = Entry>) -> Self {
        self.entries.extend(entries);
        self
    }

    pub(super) fn with_if(self, is_offered: bool, entry: Entry) -> Self {
        if is_offered { self.with(entry) } else { self }
    }

    pub(super) fn back(self, cx: &Context, place: Place) -> Self {
        self.with(Entry::link("back", t!(cx.language(), "menu-back"), place).look(Look::WayOut))
    }

    /// Before the way out, except in line mode, where every released entry keeps its number.
    pub(super) fn with_newer(mut self, cx: &Context, entry: Entry) -> Self {
        let way_out = self.entries.iter().position(|entry| entry.look == Look::WayOut);
        self.entries.insert(way_out.filter(|_| cx.medium != Medium::Lines).unwrap_or(self.entries.len()), entry);
        self
    }

    pub(super) fn unlisted(mut self, keyword: &str, act: Act) -> Self {
        self.unlisted.push((keyword.to_owned(), act));
        self
    }

    pub(super) fn start_on(self, keyword: &str) -> Self {
        Self { start: Some(keyword.to_owned()), ..self }
    }

    pub(crate) fn way_out(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.look == Look::WayOut)
    }

    /// Whether a typed number could mean an entry's name as well as a position.
    pub(crate) fn has_numbers_for_names(&self) -> bool {
        self.entries.iter().any(|entry| typed::whole_number(&entry.name).is_some())
    }

    pub(super) fn by_keyword(&self, keyword: &str) -> Option<&Act> {
        let listed = self.entries.iter().map(|entry| (&entry.keyword, &entry.act));
        let mut all = listed.chain(self.unlisted.iter().map(|(keyword, act)| (keyword, act)));
        all.find(|(known, _)| *known == keyword).map(|(_, act)| act)
    }

    /// In this order, so that a room's own id is never taken for anything else.
    pub(super) fn find(&self, line: &str) -> Option<&Act> {
        let by_number = || self.entries.get(typed::whole_number(line)?.checked_sub(1)?);
        let by_label = || {
            let typed = typed::squeeze(line);
            let mut named = self
                .entries
                .iter()
                .filter(|entry| [&entry.name, &entry.label()].iter().any(|words| typed::squeeze(words) == typed));
            named.next().filter(|_| named.next().is_none())
        };
        self.by_keyword(&typed::fold(line))
            .or_else(|| by_number().or_else(by_label).map(|entry| &entry.act))
            .or_else(|| self.by_keyword(commands::keyword_for(line)?))
    }

    pub(super) fn not_found(&self, language: Language, line: &str) -> String {
        let last = self.entries.len();
        if line.trim().is_empty() {
            t!(language, "menu-empty", last = last)
        } else {
            t!(language, "menu-unknown", answer = typed::excerpt(line), last = last)
        }
    }
}
