//! The two languages, and an author's words in both.

use serde::{Deserialize, Serialize};

super::keywords! {
    enum Language {
        English = "en",
        Korean = "ko",
    }
}

impl Language {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::English => Self::Korean,
            Self::Korean => Self::English,
        }
    }
}

/// Words from a room file. Where the author wrote one language only, both fields hold it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Text {
    pub(crate) en: String,
    pub(crate) ko: String,
}

impl Text {
    /// The same words whatever the language, as for a number.
    pub(crate) fn same(words: impl Into<String>) -> Self {
        let en: String = words.into();
        Self { ko: en.clone(), en }
    }

    pub(crate) fn build(mut words: impl FnMut(Language) -> String) -> Self {
        Self { en: words(Language::English), ko: words(Language::Korean) }
    }

    pub(crate) fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Korean => &self.ko,
        }
    }
}
