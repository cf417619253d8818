//! Text as people type it: the forms that count as the same, and the characters that are never
//! passed on to a terminal.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_security::GeneralSecurityProfile;
use unicode_security::general_security_profile::IdentifierType;

/// One form for every letter case, width and composition: `Ｂａｃｋ ` becomes `back`.
pub(crate) fn fold(text: &str) -> String {
    let text = text.trim();
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkc().default_case_fold().nfkc().collect()
}

/// [`fold`] without any spacing, for comparing an answer.
pub(crate) fn squeeze(text: &str) -> String {
    fold(text).split_whitespace().flat_map(str::chars).nfc().collect()
}

/// What a reader can tell of a text: not its invisible characters, nor how much space parts its words.
pub(crate) fn as_seen(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.replace(is_invisible, ""));
    words.collect::<Vec<_>>().join(" ")
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Digits and nothing else, of any width. One too large to hold is given as `usize::MAX`, which
/// is past every limit.
pub(crate) fn whole_number(text: &str) -> Option<usize> {
    let digits = fold(text);
    is_digits(&digits).then(|| digits.parse().unwrap_or(usize::MAX))
}

/// Whether a terminal would obey the character instead of showing it.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{200E}' | '\u{200F}' | '\u{061C}')
}

pub(crate) fn is_invisible(character: char) -> bool {
    is_control(character)
        || (!character.is_ascii() && character.identifier_type() == Some(IdentifierType::Default_Ignorable))
}

/// The text with every control character but the line break replaced by a visible mark. CRLF is a line break too.
pub(crate) fn printable(text: &str) -> String {
    // Nearly every text. Beyond ASCII, each control character starts with one of these three bytes.
    if !text.bytes().any(|byte| (byte.is_ascii_control() && byte != b'\n') || matches!(byte, 0xC2 | 0xD8 | 0xE2)) {
        return text.to_owned();
    }
    text.replace("\r\n", "\n")
        .chars()
        .map(|character| match character {
            '\n' => '\n',
            '\t' => ' ',
            _ if is_control(character) => char::REPLACEMENT_CHARACTER,
            _ => character,
        })
        .collect()
}

/// Someone's input, made short and safe enough to quote in a one-line message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut characters = text.trim().chars();
    let head: String = characters.by_ref().take(LONGEST).collect();
    let tail = if characters.next().is_some() { "…" } else { "" };
    printable(&head).replace('\n', " ") + tail
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn width_case_spacing_and_composition_do_not_matter() {
        assert_eq!(squeeze(" １２ ３４ "), "1234");
        assert_eq!(fold("ＢａＣｋ"), "back");
        assert_eq!(squeeze(&"홍 길동".nfd().collect::<String>()), "홍길동");
    }

    #[test]
    fn a_whole_number_has_no_sign_and_never_wraps() {
        assert_eq!(whole_number("２"), Some(2));
        assert_eq!(whole_number(&"9".repeat(50)), Some(usize::MAX));
        for bad in ["", "+1", "-1", "1.0", "1 2", "x"] {
            assert_eq!(whole_number(bad), None, "{bad}");
        }
    }

    #[test]
    fn a_carriage_return_is_marked_unless_it_ends_a_line() {
        assert_eq!(printable("a\r\nb\rc\r\r\n"), "a\nb\u{fffd}c\u{fffd}\n");
    }

    #[test]
    fn no_control_character_stays_as_it_is() {
        for control in (char::MIN..=char::MAX).filter(|character| is_control(*character) && *character != '\n') {
            assert!(!printable(&format!("a{control}")).contains(control), "{control:?}");
        }
    }

    #[test]
    fn escapes_are_not_quoted_back() {
        assert_eq!(excerpt("a\x1b[2J\u{9b}\u{202e}\nb"), "a\u{fffd}[2J\u{fffd}\u{fffd} b");
    }
}
