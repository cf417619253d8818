//! What a screen can show.

use super::Figure;
use crate::domain::Language;
use crate::room::picture::Shown;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Block {
    Text(Tone, String),
    /// Rules and the like, which are in the way once read: only the first in a scene must be shown.
    Rule(Tone, String),
    Table(Table),
    /// Something to draw, and the same in words.
    Figure(Figure, Vec<String>),
    /// What a front end that draws shows by other means.
    Spoken(Vec<String>),
    /// What follows happens somewhere else.
    Scene(Scene),
    /// What came before deserves a moment of its own.
    Beat,
}

/// Colour only underlines what the words already say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Heading,
    Good,
    Bad,
    Quiet,
    /// A refusal.
    Error,
}

/// The setting that is drawn around a question, as far as there is room.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(crate) title: String,
    pub(crate) art: String,
    /// A reminder of something that has been shown before.
    pub(crate) backdrop: String,
    /// Whether long texts come and go here, for which space should be kept.
    pub(crate) is_story: bool,
    /// Its backdrop is a question, which stays in sight whatever happens.
    pub(crate) is_puzzle: bool,
    pub(crate) picture: Option<Illustration>,
}

/// An author's picture. The text that it goes with describes it, so a front end may leave it out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Illustration {
    pub(crate) hash: String,
    pub(crate) alt: String,
    /// The keywords of menu entries, each with its place across and down in per cent.
    pub(crate) spots: Vec<(String, [u8; 2])>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) source: String,
    pub(crate) text: String,
    /// The part of the text that matters most.
    pub(crate) gist: String,
    pub(crate) is_hint: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) columns: Vec<Column>,
    pub(crate) rows: Vec<Vec<String>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Column {
    pub(crate) title: String,
    pub(crate) is_figures: bool,
    /// Left out where the whole table does not fit.
    pub(crate) is_optional: bool,
}

impl Block {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self::Text(Tone::Plain, text.into())
    }

    pub(crate) fn error(cause: String) -> Self {
        Self::Text(Tone::Error, cause)
    }

    pub(super) fn title(title: String) -> Self {
        Self::Scene(Scene::titled(title))
    }
}

impl Scene {
    pub(crate) fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }
}

impl Illustration {
    pub(super) fn of(language: Language, Shown { hash, alt }: &Shown) -> Self {
        Self { hash: hash.get(language).to_owned(), alt: alt.get(language).to_owned(), spots: Vec::new() }
    }
}

impl Column {
    pub(crate) fn left(title: String) -> Self {
        Self { title, is_figures: false, is_optional: false }
    }

    pub(crate) fn right(title: String) -> Self {
        Self { is_figures: true, ..Self::left(title) }
    }

    pub(crate) fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }
}
