//! Turns a file as people save it into one plain form: UTF-8, LF, composed Hangul.

use std::borrow::Cow;

use thiserror::Error;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::domain::encoding::{self, Decoded};
use crate::room::limits;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub(crate) enum Undecodable {
    #[error("the file is too big")]
    TooBig,
    /// A word processor's own format, or not text at all.
    #[error("the file is not plain text")]
    NotText,
    #[error("the encoding is unknown from line {line}")]
    Encoding { line: usize },
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, Undecodable> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Undecodable::TooBig);
    }
    let mut decoded = encoding::decode(bytes);
    if decoded.text.contains('\0') || decoded.text.starts_with("{\\rtf") {
        return Err(Undecodable::NotText);
    }
    decoded.text = tidy(&decoded.text).into_owned();
    if decoded.is_garbled {
        let line = decoded.text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0);
        return Err(Undecodable::Encoding { line: line + 1 });
    }
    Ok(decoded)
}

/// Every room passes through here, whether it is a file, stored or built in.
pub(crate) fn tidy(text: &str) -> Cow<'_, str> {
    // Some editors double the byte order mark, and old ones end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    if !text.contains('\r') && (text.is_ascii() || is_nfc_quick(text.chars()) == IsNormalized::Yes) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n").nfc().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "title = \"똠방각하의 방\"\nid = \"room\"\n";

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        let marked = format!("\u{FEFF}{}", TEXT.replace('\n', "\r\n"));
        for bytes in [
            marked.clone().into_bytes(),
            TEXT.replace('\n', "\r").into_bytes(),
            TEXT.nfd().collect::<String>().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(TEXT, u16::to_le_bytes),
            utf16(TEXT, u16::to_be_bytes),
            encoding_rs::EUC_KR.encode(TEXT).0.into_owned(),
        ] {
            assert_eq!(decode(&bytes).unwrap().text, TEXT);
        }
    }

    #[test]
    fn what_is_not_text_is_refused() {
        let refusal = |bytes: &[u8]| decode(bytes).err();
        assert_eq!(refusal(b"\xEF\xBB\xBFid = 'a'\ntext = '\xFF'\n"), Some(Undecodable::Encoding { line: 2 }));
        assert_eq!(refusal(b"PK\x03\x04\x14\0 a word processor's document"), Some(Undecodable::NotText));
        assert_eq!(refusal(&vec![b' '; limits::FILE_BYTES + 1]), Some(Undecodable::TooBig));
    }
}
