//! Brings a text to the characters that a keyboard has.

use unicode_normalization::UnicodeNormalization;

use super::korean;
use crate::domain::typed;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ";

/// What is typed for each of these characters.
const STAND_INS: &[(&str, &str)] = &[
    ("‘’‚‛′ʼ´", "'"),
    ("“”„‟″«»「」『』", "\""),
    ("‐‑‒–—―−﹘⁻₋", "-"),
    ("ㆍᆞ・･‧∙⋅•", "·"),
    ("⁄∕÷", "/"),
    ("×", "*"),
    ("。", "."),
    ("、", ","),
    ("∼〜", "~"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("±", "+-"),
    ("→", "->"),
    ("←", "<-"),
    ("√", "sqrt"),
    ("œ", "oe"),
    ("Œ", "OE"),
    ("æ", "ae"),
    ("Æ", "AE"),
];

/// As it would be typed, with its letter case and single spaces: `2³ − ½` becomes `2^3 - 1/2`.
pub(super) fn keyed(text: &str) -> String {
    let mut keys = String::with_capacity(text.len());
    let mut previous = ' ';
    for character in text.nfc().filter(|character| character.is_whitespace() || !typed::is_invisible(*character)) {
        keys.extend(parting(previous, character));
        match STAND_INS.iter().find(|(printed, _)| !character.is_ascii() && printed.contains(character)) {
            Some((_, stand_in)) => keys.push_str(stand_in),
            None => keys.push(character),
        }
        previous = character;
    }
    // A fraction comes apart round a slash of its own.
    let keys: String = keys.nfkc().map(|character| if character == '⁄' { '/' } else { character }).collect();
    keys.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What keeps two digits apart once raised, lowered and fraction digits have become plain ones.
fn parting(previous: char, next: char) -> Option<char> {
    let is_raised = |character: char| !character.is_ascii() && SUPERSCRIPTS.contains(character);
    let is_fraction = matches!(next, '¼'..='¾' | '⅐'..='⅞');
    if is_raised(next) && !is_raised(previous) && !previous.is_whitespace() {
        Some('^')
    } else if ('₀'..='₉').contains(&next) && previous.is_ascii_digit() {
        Some('_')
    } else if (is_fraction && previous.is_numeric()) || (is_raised(previous) && next.is_ascii_digit()) {
        Some(' ')
    } else {
        None
    }
}

/// [`keyed`], in one letter case.
pub(super) fn folded(text: &str) -> String {
    // Turkish İ folds to an i with a second dot.
    typed::fold(&keyed(text)).replace("i\u{307}", "i").replace('π', "pi")
}

/// Without spaces, except where one parts two numbers: `1 1/2` is not `11/2`.
pub(super) fn squeezed(spaced: &str) -> String {
    let is_digit = |character: char| character.is_ascii_digit();
    let mut squeezed = String::with_capacity(spaced.len());
    let mut previous = "";
    for word in spaced.split(' ') {
        let (before, after) = (previous.trim_end_matches(is_digit), word.trim_start_matches(is_digit));
        let is_between_digits = before.len() < previous.len() && after.len() < word.len();
        let is_thousands = word.len() - after.len() == 3;
        let has_decimals = after.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_digit));
        if is_between_digits
            && (before.ends_with(['/', '^', '.']) || after.starts_with(['/', '^']) || (has_decimals && !is_thousands))
        {
            squeezed.push(' ');
        }
        squeezed.push_str(word);
        previous = word;
    }
    squeezed.replace('·', ".").nfc().collect()
}

/// Without the quotes and the closing punctuation of a sentence. `5!`, `f'` and `...` keep theirs.
pub(super) fn unwrapped(spaced: &str) -> &str {
    let bare = without_stop(spaced.trim_start_matches(['¿', '¡']).trim());
    let quoted = ['"', '\''].into_iter().find_map(|quote| bare.strip_prefix(quote)?.strip_suffix(quote));
    let bare = quoted.map_or(bare, |inner| without_stop(inner.trim()));
    if bare.contains(char::is_alphanumeric) { bare } else { spaced }
}

fn without_stop(text: &str) -> &str {
    let stem = text.trim_end_matches(['.', ',', '!', '?', '~', ' ']);
    let last: Vec<char> = stem.trim_end_matches(['"', '\'']).chars().rev().take(2).collect();
    let ends_in_word = last.first().is_some_and(|last| korean::is_syllable(*last))
        || (last.len() == 2 && last.iter().all(|letter| letter.is_alphabetic()));
    let is_one_stop = matches!(text[stem.len()..].trim(), "." | "," | "?");
    if ends_in_word || is_one_stop { stem } else { text }
}

pub(super) fn unaccented(text: &str) -> String {
    let unstroked = |letter: char| match letter {
        'ø' => 'o',
        'Ø' => 'O',
        'ł' => 'l',
        'Ł' => 'L',
        'đ' => 'd',
        'Đ' => 'D',
        'ı' => 'i',
        _ => letter,
    };
    // U+0338 is the stroke that denies a sign, as in ∉.
    let is_accent = |mark: &char| ('\u{300}'..='\u{36F}').contains(mark) && *mark != '\u{338}';
    text.nfd().filter(|mark| !is_accent(mark)).map(unstroked).nfc().collect()
}
