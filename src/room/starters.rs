//! Short classroom rooms for an author to start from. They are in no room list.

use super::file;
use crate::domain::Text;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Starter {
    pub(crate) keyword: &'static str,
    /// Its id is `my-room`.
    pub(crate) source: &'static str,
    /// Its pictures, each with its name.
    pub(crate) files: &'static [(&'static str, &'static [u8])],
}

macro_rules! starter {
    ($keyword:literal $(, $file:literal)*) => {
        Starter {
            keyword: $keyword,
            source: include_str!(concat!("../../assets/templates/", $keyword, ".toml")),
            files: &[$(($file, include_bytes!(concat!("../../assets/templates/", $file)))),*],
        }
    };
}

pub(crate) const ALL: &[Starter] =
    &[starter!("algebra"), starter!("science", "laboratory.svg", "circuit.svg"), starter!("history")];

impl Starter {
    pub(crate) fn title(&self) -> Text {
        file::cover(self.source).map(|(title, _)| title).unwrap_or_default()
    }
}

pub(crate) fn find(keyword: &str) -> Option<&'static Starter> {
    ALL.iter().find(|starter| starter.keyword == keyword)
}
