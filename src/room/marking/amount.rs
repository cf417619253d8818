//! An answer that is one number, perhaps of money or with a Korean counter.

use super::korean;
use super::tokens::{self, Token};

const WON: &str = "원";
/// Each way to write a currency, with its usual one. A Korean keyboard's ₩ key types a backslash.
const CURRENCIES: &[(&str, &str)] =
    &[("₩", WON), ("\\", WON), ("won", WON), (WON, WON), ("$", "$"), ("€", "€"), ("£", "£")];
const COUNTERS: &[&str] = &[
    "번째", "번", "개", "명", "마리", "권", "장", "대", "잔", "켤레", "칸", "점", "살", "세", "층", "호", "등", "회",
    "년", "월", "일", "시", "분", "초",
];
/// These can change what a number means, so they are never dropped without a word.
const MEASURES: &[&str] = &[
    "mm",
    "cm",
    "m",
    "km",
    "mg",
    "g",
    "kg",
    "t",
    "ml",
    "l",
    "s",
    "sec",
    "min",
    "h",
    "metre",
    "meter",
    "kilometre",
    "kilometer",
    "gram",
    "kilo",
    "kilogram",
    "tonne",
    "litre",
    "liter",
    "second",
    "minute",
    "hour",
    "day",
    "year",
    "degree",
    "mile",
    "feet",
    "미터",
    "센티미터",
    "킬로미터",
    "킬로",
    "그램",
    "킬로그램",
    "톤",
    "리터",
    "시간",
    "도",
];
/// Shorter Korean numerals are words too: 천사 is an angel before it is 1004.
const SHORTEST_AUTHORED_NUMERAL: usize = 3;

pub(super) struct Amount {
    pub(super) number: String,
    unit: Option<&'static str>,
}

impl Amount {
    pub(super) fn typed(text: &str) -> Option<Self> {
        Self::read(text, 1)
    }

    pub(super) fn authored(text: &str) -> Option<Self> {
        Self::read(text, SHORTEST_AUTHORED_NUMERAL)
    }

    /// Either side may leave the unit out, except that an author's currency symbol must be typed.
    pub(super) fn answers(&self, authored: &Self) -> bool {
        self.number == authored.number
            && authored.unit.is_none_or(|unit| match self.unit {
                Some(own) => own == unit,
                None => unit.starts_with(korean::is_syllable),
            })
    }

    fn read(text: &str, shortest_numeral: usize) -> Option<Self> {
        let with = |rest: &str, unit| Some(Self { number: number(rest.trim(), shortest_numeral)?, unit });
        let money = |&(written, usual): &(&str, &'static str)| {
            let in_front = text.strip_prefix(written).filter(|_| !written.contains(char::is_alphabetic));
            with(in_front.or(text.strip_suffix(written))?, Some(usual))
        };
        with(text, None)
            .or_else(|| CURRENCIES.iter().find_map(money))
            .or_else(|| COUNTERS.iter().find_map(|counter| with(text.strip_suffix(counter)?, Some(*counter))))
    }
}

pub(super) fn is_unit(word: &str) -> bool {
    let singular = word.strip_suffix('s').filter(|singular| singular.len() > 2).unwrap_or(word);
    MEASURES.contains(&singular) || COUNTERS.contains(&word) || CURRENCIES.iter().any(|(written, _)| *written == word)
}

fn number(text: &str, shortest_numeral: usize) -> Option<String> {
    match tokens::split(text)[..] {
        [Token::Number(number)] => Some(tokens::decimal(number)),
        [Token::Mark('-'), Token::Number(number)] => Some(format!("-{}", tokens::decimal(number))),
        _ if text.chars().count() < shortest_numeral && !text.contains(char::is_numeric) => None,
        _ => korean::numeral(text),
    }
}
