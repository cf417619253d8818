//! What a screen can show.

use console::Style;

use super::Table;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Block {
    /// Prose. A terminal wraps it; line mode leaves that to the reader.
    Text(Tone, String),
    /// Prose that was shown before: left out in line mode, and on a terminal that has no room.
    Reminder(Tone, String),
    Table(Table),
    /// A drawing, and what line mode prints in its place. The drawn lines may carry colour and
    /// are never wrapped, so the caller fits them to the width. Either part may be empty.
    Figure {
        drawn: Vec<String>,
        plain: Vec<String>,
    },
}

/// Colour only underlines what the words already say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Heading,
    Good,
    Bad,
    Quiet,
    Error,
}

/// The setting that a terminal draws around every question, as far as there is room.
#[derive(Debug, Clone, Default)]
pub(crate) struct Scene {
    pub(crate) title: String,
    pub(crate) art: String,
    /// A reminder of something that has been shown before.
    pub(crate) backdrop: String,
}

impl Scene {
    pub(crate) fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }
}

impl Tone {
    pub(crate) fn paint(self, text: &str) -> String {
        let style = match self {
            Self::Plain => return text.to_owned(),
            Self::Heading => Style::new().cyan().bold(),
            Self::Good => Style::new().green(),
            Self::Bad => Style::new().yellow(),
            Self::Quiet => Style::new().dim(),
            Self::Error => Style::new().red().bold(),
        };
        style.apply_to(text).to_string()
    }
}
