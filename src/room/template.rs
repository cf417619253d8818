//! An author's text with gaps for what is drawn.

use std::sync::Arc;

use super::columns;
use crate::domain::{Language, Text};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Template {
    pub(super) en: Arc<[Piece]>,
    /// Shared with `en` where the author wrote one language.
    pub(super) ko: Arc<[Piece]>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    Words(String),
    /// The value of the draw with this index.
    Value(usize),
    Clue(usize),
    /// The solution of the puzzle that the text belongs to.
    Answer,
    /// Starts or ends the part that matters. It shows as nothing.
    Mark,
}

/// A stretch of text as it was written, before names are looked up.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Raw<'a> {
    Words(&'a str),
    Placeholder(&'a str),
}

impl Piece {
    pub(super) fn draw(&self) -> Option<usize> {
        match self {
            Self::Value(draw) | Self::Clue(draw) => Some(*draw),
            Self::Words(_) | Self::Answer | Self::Mark => None,
        }
    }
}

impl Template {
    pub(super) fn pieces(&self, language: Language) -> &[Piece] {
        match language {
            Language::English => &self.en,
            Language::Korean => &self.ko,
        }
    }

    /// The draws that a reader of this language meets in it.
    pub(super) fn draws(&self, language: Language) -> impl Iterator<Item = usize> {
        self.pieces(language).iter().filter_map(Piece::draw)
    }

    pub(super) fn tells_a_draw(&self) -> bool {
        Language::ALL.iter().any(|language| self.draws(*language).next().is_some())
    }

    pub(super) fn tells_the_answer(&self) -> bool {
        self.en.contains(&Piece::Answer) || self.ko.contains(&Piece::Answer)
    }

    pub(super) fn is_marked(&self) -> bool {
        self.en.contains(&Piece::Mark) || self.ko.contains(&Piece::Mark)
    }

    /// A picture's description is part of its text, so that every front end, the notes and the proof have it.
    pub(super) fn described(self, alt: Option<&Self>) -> Self {
        let Some(alt) = alt else { return self };
        let [open, close] = ["\n[", "]"].map(|bracket| [Piece::Words(bracket.to_owned())]);
        let both = |language| [self.pieces(language), &open, alt.pieces(language), &close].concat().into();
        Self { en: both(Language::English), ko: both(Language::Korean) }
    }

    /// From its first draw to its last.
    pub(super) fn drawn_part(&self) -> Self {
        let part = |pieces: &[Piece]| {
            let is_drawn = |piece: &Piece| piece.draw().is_some();
            let (first, last) = (pieces.iter().position(is_drawn), pieces.iter().rposition(is_drawn));
            first.zip(last).map(|(first, last)| pieces[first..=last].into()).unwrap_or_default()
        };
        Self { en: part(&self.en), ko: part(&self.ko) }
    }

    /// `gap` is asked for every piece that is not plain words.
    pub(super) fn fill(&self, gap: impl Fn(&Piece, Language) -> String) -> Text {
        Text::build(|language| {
            let mut text = String::new();
            for piece in self.pieces(language) {
                match piece {
                    Piece::Words(words) => text.push_str(words),
                    Piece::Mark => {}
                    Piece::Value(_) | Piece::Clue(_) | Piece::Answer => text.push_str(&gap(piece, language)),
                }
            }
            columns::lined_up(text)
        })
    }
}

/// None if a brace is left open, or closes nothing.
pub(super) fn split(mut text: &str) -> Option<Vec<Raw<'_>>> {
    let mut parts = Vec::new();
    while let Some(at) = text.find(['{', '}']) {
        let (words, rest) = text.split_at(at);
        parts.push(Raw::Words(words));
        if rest.starts_with("{{") || rest.starts_with("}}") {
            parts.push(Raw::Words(&rest[..1]));
            text = &rest[2..];
        } else {
            let (name, after) = rest.strip_prefix('{')?.split_once('}').filter(|(name, _)| !name.contains('{'))?;
            parts.push(Raw::Placeholder(name));
            text = after;
        }
    }
    parts.push(Raw::Words(text));
    parts.retain(|part| *part != Raw::Words(""));
    Some(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubled_braces_are_words_and_stray_ones_are_refused() {
        assert_eq!(split("{{{a}}}").unwrap(), [Raw::Words("{"), Raw::Placeholder("a"), Raw::Words("}")]);
        for stray in ["{a", "a}", "{a {b}"] {
            assert_eq!(split(stray), None, "{stray}");
        }
    }
}
