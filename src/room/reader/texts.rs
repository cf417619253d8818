//! Reads an author's words: in one language or two, with or without placeholders.

use std::sync::Arc;

use console::measure_text_width;

use super::node::{self, Node};
use crate::domain::{Language, Text, typed};
use crate::room::problem::{Fault, Space, Span};
use crate::room::template::{self, Piece, Raw, Template};
use crate::room::{columns, limits};

impl<'a> Node<'a> {
    /// A title or a line of a menu.
    pub(in crate::room) fn name(self) -> Option<Text> {
        self.expect_translation();
        self.value()
    }

    /// A short text that may be the same in every language, or a bare number.
    pub(in crate::room) fn value(self) -> Option<Text> {
        let [en, ko] = self.in_each_language(|node| node.short_string())?;
        Some(Text { en, ko })
    }

    /// Like a name, but its line breaks are kept.
    pub(in crate::room) fn clue(self) -> Option<Text> {
        if self.value.is_figure() {
            return self.value();
        }
        self.expect_translation();
        let [en, ko] = self.in_each_language(|node| node.string(limits::NAME_CHARACTERS).map(str::to_owned))?;
        Some(Text { en, ko })
    }

    pub(in crate::room) fn prose(self) -> Option<Template> {
        self.prose_with_answer(false)
    }

    pub(in crate::room) fn prose_with_answer(self, has_answer: bool) -> Option<Template> {
        self.expect_translation();
        let [en, ko] =
            self.in_each_language(|node| node.pieces(trim(node.string(limits::TEXT_CHARACTERS)?), has_answer))?;
        Some(Template { en, ko })
    }

    /// Something that a player types.
    pub(in crate::room) fn answer(self) -> Option<Template> {
        let [en, ko] = self.in_each_language(|node| node.pieces(&node.short_string()?, false))?;
        if en.contains(&Piece::Mark) || ko.contains(&Piece::Mark) {
            return self.or_report(None, || Fault::NotAPlaceholder);
        }
        Some(Template { en, ko })
    }

    /// A plain string serves both languages without remark: most pictures have no words.
    pub(in crate::room) fn art(self) -> Option<Text> {
        let [en, ko] = self.in_each_language(|node| {
            let art = columns::lined_up(trim(node.string(limits::TEXT_CHARACTERS)?).to_owned());
            if art.lines().count() > limits::ART_LINES
                || art.lines().any(|line| measure_text_width(line) > limits::ART_COLUMNS)
            {
                node.report(Fault::BigArt);
            }
            Some(art)
        })?;
        Some(Text { en, ko })
    }

    /// A bare number, decimal or date is taken as the text that it spells.
    fn short_string(self) -> Option<String> {
        if let Some(Some(number)) = self.value.as_integer() {
            Some(number.to_string())
        } else if self.value.is_figure() {
            let is_short = self.written().len() <= limits::NAME_CHARACTERS;
            self.or_report(is_short.then(|| self.written().replace('_', "")), || self.too_long(limits::NAME_CHARACTERS))
        } else {
            Some(self.string(limits::NAME_CHARACTERS)?.split_whitespace().collect::<Vec<_>>().join(" "))
        }
    }

    /// English, then Korean. Either stands in for the other if that is missing.
    fn in_each_language<T: Clone>(self, read: impl Fn(Self) -> Option<T>) -> Option<[T; 2]> {
        if self.value.as_table().is_none() {
            return read(self).map(|both| [both.clone(), both]);
        }
        let fields = self.fields()?;
        let [en, ko] = [Language::English, Language::Korean].map(|language| {
            let node = fields.optional(language.keyword());
            match node {
                Some(_) => self.reader.note_language(language),
                None => self.reader.note_monolingual(self.span(), Some(language)),
            }
            node
        });
        if en.is_none() && ko.is_none() {
            fields.required(Language::English.keyword());
        }
        let [en, ko] = [en, ko].map(|node| node.and_then(|node| read(Self { key: self.key, ..node })));
        Some([en.clone().or_else(|| ko.clone())?, ko.or(en)?])
    }

    /// A plain string with real words in it is in one language only.
    fn expect_translation(self) {
        let has_words = |part: &Raw| matches!(part, Raw::Words(words) if words.chars().filter(|letter| letter.is_alphabetic()).nth(1).is_some());
        if self.value.as_str().and_then(template::split).is_some_and(|parts| parts.iter().any(has_words)) {
            self.reader.note_monolingual(self.span(), None);
        }
    }

    fn pieces(self, text: &str, has_answer: bool) -> Option<Arc<[Piece]>> {
        let parts = self.or_report(template::split(text), || Fault::UnclosedBrace)?;
        let placeholders = parts.iter().filter(|part| matches!(part, Raw::Placeholder(_))).count();
        self.reader.note_values(placeholders);
        if placeholders > limits::PLACEHOLDERS {
            return self.or_report(None, || Fault::TooManyPlaceholders { most: limits::PLACEHOLDERS });
        }
        let mut pieces = Vec::new();
        for part in parts {
            match (part, pieces.last_mut()) {
                (Raw::Words(words), Some(Piece::Words(before))) => before.push_str(words),
                (Raw::Words(words), _) => pieces.push(Piece::Words(words.to_owned())),
                (Raw::Placeholder("*"), _) => pieces.push(Piece::Mark),
                (Raw::Placeholder(written), _) => pieces.extend(self.placeholder(written, has_answer)),
            }
        }
        Some(pieces.into())
    }

    fn placeholder(self, written: &str, has_answer: bool) -> Option<Piece> {
        let name = typed::fold(written);
        let span = self.span_of(&format!("{{{written}}}"));
        let fault = match name.strip_suffix(".clue") {
            draw if node::id_fault(draw.unwrap_or(&name).split('.').next().unwrap_or_default()).is_some() => {
                Fault::NotAPlaceholder
            }
            None if name == "answer" && has_answer => return Some(Piece::Answer),
            None if name == "answer" => Fault::AnswerOutOfPlace,
            None => return self.reader.resolve(Space::Draw, &name, span).map(Piece::Value),
            Some(draw) => match self.reader.resolve(Space::Draw, draw, span.clone())? {
                index if self.reader.has_clue(index) => return Some(Piece::Clue(index)),
                _ => Fault::NoClue { draw: draw.to_owned() },
            },
        };
        self.reader.report(span, fault);
        None
    }

    /// Where a part of this string stands in the file, so that a long text's fault is on its line.
    fn span_of(self, part: &str) -> Span {
        let whole = self.span();
        let found = self.written().find(part);
        found.map_or(whole.clone(), |at| whole.start + at..whole.start + at + part.len())
    }
}

/// Keeps the first line's indent, which a picture or a table may rely on.
fn trim(text: &str) -> &str {
    text.trim_start_matches('\n').trim_end()
}
