//! Turns a file's bytes into text, however it was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub(crate) struct Decoded {
    /// Without its byte order mark.
    pub(crate) text: String,
    /// The name of the code page, if the file is not Unicode. A short file can be guessed wrongly.
    pub(crate) guessed: Option<&'static str>,
    /// Bytes that made no character have become U+FFFD.
    pub(crate) is_garbled: bool,
}

pub(crate) fn decode(bytes: &[u8]) -> Decoded {
    // A byte order mark overrides this.
    let encoding = match bytes {
        // UTF-16 without a mark opens in the first release, and the detector does not know it.
        [0, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        // The detector would say the same, after weighing every code page against every byte.
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => code_page(bytes),
    };
    let (text, used, is_garbled) = encoding.decode(bytes);
    let guessed = (![UTF_8, UTF_16BE, UTF_16LE].contains(&used)).then(|| used.name());
    Decoded { text: text.into_owned(), guessed, is_garbled }
}

/// The detector takes a word or two of Korean for Cyrillic unless it is told the region, and then
/// takes `Größe` for Korean. So it is told only about a file that is not Western.
fn code_page(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = |region: Option<&[u8]>| detector.guess(region, Utf8Detection::Deny);
    if guess(None) == WINDOWS_1252 { WINDOWS_1252 } else { guess(Some(b"kr")) }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, WINDOWS_1252};

    use super::*;

    #[test]
    fn a_few_words_are_enough_to_tell_the_code_page() {
        let korean = [
            "똠방각하의 방",
            "잠긴 교실",
            "열쇠",
            "방",
            "문",
            "정답",
            "사과",
            "서울",
            "홍길동",
            "세종대왕",
            "수학 퀴즈",
        ];
        let western = ["Größe", "Elle est née à Noël.", "It’s Tom’s", "Café au lait", "¿Qué año?", "20 °C"];
        let mut misread = Vec::new();
        for (encoding, texts) in [(EUC_KR, &korean[..]), (WINDOWS_1252, &western[..])] {
            for text in texts.iter().map(|words| format!("id = \"a\"\ntitle = \"{words}\"\n")) {
                let decoded = decode(&encoding.encode(&text).0);
                if (&decoded.text, decoded.guessed) != (&text, Some(encoding.name())) {
                    misread.push((text, decoded.guessed));
                }
            }
        }
        assert_eq!(misread, []);
    }
}
