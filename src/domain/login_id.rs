//! The ID that a member signs up with.

use std::fmt;
use std::ops::RangeInclusive;

use thiserror::Error;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::typed;

/// Accents that one letter may carry; more would smear over other lines of a list.
const MOST_CODE_POINTS_PER_CHARACTER: usize = 6;

/// Composed, in the letter case that its owner chose.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LoginId(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub(crate) enum LoginIdFault {
    #[error("wrong length")]
    Length,
    #[error("holds a space")]
    Space,
    #[error("holds an invisible character")]
    Invisible,
    #[error("holds {0:?}")]
    Character(char),
}

impl LoginId {
    /// In characters as a reader counts them.
    pub(crate) const LENGTH: RangeInclusive<usize> = 2..=16;

    pub(crate) fn parse(typed: &str) -> Result<Self, LoginIdFault> {
        let id: String = typed.trim().nfc().collect();
        for (index, character) in id.chars().enumerate() {
            if character.is_whitespace() {
                return Err(LoginIdFault::Space);
            }
            if typed::is_invisible(character) {
                return Err(LoginIdFault::Invisible);
            }
            let allowed = if is_combining_mark(character) {
                index > 0
            } else {
                character.is_alphanumeric() || matches!(character, '_' | '-')
            };
            if !allowed {
                return Err(LoginIdFault::Character(character));
            }
        }
        let overloaded = id.graphemes(true).any(|letter| letter.chars().count() > MOST_CODE_POINTS_PER_CHARACTER);
        if overloaded || !Self::LENGTH.contains(&id.graphemes(true).count()) {
            return Err(LoginIdFault::Length);
        }
        Ok(Self(id))
    }

    /// An ID that was checked when it was stored. The rules may have changed since.
    pub(crate) fn stored(id: &str) -> Self {
        Self(typed::printable(id))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// What makes two IDs the same ID.
    pub(crate) fn folded(&self) -> String {
        typed::fold(&self.0)
    }

    /// What makes two IDs look alike: the shape as written, and the shape in lower case. Both are
    /// needed, since `I` looks like `l` but is the same letter as `i`.
    pub(crate) fn looks(&self) -> [String; 2] {
        [shape(&typed::fold(&shape(&self.0))), shape(&self.folded())]
    }
}

impl fmt::Display for LoginId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Unicode's confusable skeleton, except for Hangul syllables: it takes those apart, and would
/// call 악가 and 아까 alike.
fn shape(text: &str) -> String {
    let mut shape = String::new();
    for character in text.nfkc() {
        if ('가'..='힣').contains(&character) {
            shape.push(character);
        } else {
            shape.extend(unicode_security::skeleton(character.encode_utf8(&mut [0; 4])));
        }
    }
    shape
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alike(one: &str, other: &str) -> bool {
        let [one, other] = [one, other].map(|id| LoginId::parse(id).unwrap().looks());
        one[0] == other[0] || one[1] == other[1]
    }

    #[test]
    fn letters_of_any_script_are_accepted() {
        for id in ["ab", "홍길동", "ㅋㅋ", "Ünal_9-x", "हिन्दी", "山田", "sixteen-letters1"] {
            assert_eq!(LoginId::parse(id).unwrap().as_str(), id);
        }
        assert_eq!(LoginId::parse(&"홍길동".nfd().collect::<String>()).unwrap().as_str(), "홍길동");
    }

    #[test]
    fn each_fault_is_named() {
        for (id, fault) in [
            ("a", LoginIdFault::Length),
            ("seventeen-letters", LoginIdFault::Length),
            ("홍 길동", LoginIdFault::Space),
            ("\u{3164}\u{3164}", LoginIdFault::Invisible),
            ("a\x1bb", LoginIdFault::Invisible),
            ("a\u{200b}b", LoginIdFault::Invisible),
            ("=sum", LoginIdFault::Character('=')),
        ] {
            assert_eq!(LoginId::parse(id), Err(fault), "{id:?}");
        }
    }

    #[test]
    fn look_alikes_share_a_shape() {
        assert!(alike("Iimes11", "limes11"));
        assert!(alike("Admin", "\u{430}dmin"));
        assert!(alike("Ivan", "\u{456}van"));
        assert!(alike("B0B", "bob"));
        assert!(!alike("mina", "minu"));
        assert!(!alike("악가", "아까"));
    }
}
