//! Turns a file as people save it into one plain form: UTF-8, LF, composed Hangul.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use thiserror::Error;
use unicode_normalization::UnicodeNormalization;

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

pub(crate) fn decode(bytes: &[u8]) -> Result<String, Undecodable> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Undecodable::TooBig);
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, is_broken) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if text.contains('\0') || text.starts_with("{\\rtf") {
        return Err(Undecodable::NotText);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_broken {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0);
        return Err(Undecodable::Encoding { line: line + 1 });
    }
    // Some editors double the mark, and old ones end a file with Ctrl-Z.
    Ok(text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}').nfc().collect())
}

/// Without a byte order mark. A room is mostly ASCII, which in UTF-16 has a zero beside each byte.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros = |parity: usize| bytes.iter().skip(parity).step_by(2).filter(|byte| **byte == 0).count();
    if zeros(0).max(zeros(1)) > bytes.len() / 8 {
        return if zeros(0) > zeros(1) { UTF_16BE } else { UTF_16LE };
    }
    if str::from_utf8(bytes).is_err() && is_korean_code_page(bytes) { EUC_KR } else { UTF_8 }
}

/// Western code pages often decode as CP949 too, but only into its rarest syllables, whose second
/// byte is ASCII. Real Korean is nearly all pairs of high bytes.
fn is_korean_code_page(bytes: &[u8]) -> bool {
    let (mut common, mut rare) = (0, 0);
    let mut bytes_left = bytes.iter();
    while let Some(lead) = bytes_left.by_ref().find(|byte| !byte.is_ascii()) {
        if *lead >= 0xA1 && bytes_left.clone().next().is_some_and(|trail| *trail >= 0xA1) {
            common += 1
        } else {
            rare += 1
        }
        bytes_left.next();
    }
    common > rare * 2 && EUC_KR.decode_without_bom_handling_and_without_replacement(bytes).is_some()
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
            EUC_KR.encode(TEXT).0.into_owned(),
        ] {
            assert_eq!(decode(&bytes).as_deref(), Ok(TEXT));
        }
    }

    #[test]
    fn what_cannot_be_told_is_not_guessed() {
        let western = encoding_rs::WINDOWS_1252.encode("id = \"a\"\ntext = \"It’s Tom’s\"\n").0;
        assert_eq!(decode(&western), Err(Undecodable::Encoding { line: 2 }));
        assert_eq!(decode(b"PK\x03\x04\x14\0 a word processor's document"), Err(Undecodable::NotText));
        assert_eq!(decode(&vec![b' '; limits::FILE_BYTES + 1]), Err(Undecodable::TooBig));
    }
}
