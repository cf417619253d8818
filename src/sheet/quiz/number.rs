//! Numbers as teachers write them, kept exact.

use std::fmt;

use super::{Cause, Kind};
use crate::domain::typed;

/// Digits in a number once it is written out.
const DIGITS: usize = 30;
/// Without a tolerance, only these make a number of `12 cm`: `2x` and `3 bears` are words.
pub(super) const UNITS: &[&str] = &[
    "%", "°", "°C", "℃", "mm", "cm", "m", "km", "mg", "g", "kg", "ml", "mL", "L", "s", "min", "h", "N", "J", "kJ", "W",
    "V", "Hz", "Pa", "mol", "m/s", "km/h", "m/s²", "cm²", "m²", "cm³", "m³",
];

/// Which mark a quiz puts before decimals. That settles what its `1,250` is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Point,
    Comma,
    Unknown,
}

/// `units` divided by ten, `places` times.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Decimal {
    units: i128,
    places: u32,
}

impl Mark {
    /// The one that the numbers which can be read only one way agree on.
    pub(super) fn of<'a>(answers: impl Iterator<Item = &'a str> + Clone) -> Self {
        let is_used = |mark: char| {
            answers.clone().any(|answer| {
                let (number, _) = leading_number(answer);
                matches!(readings(&number), [Some(_), None] if mark == '.' && number.contains('.'))
                    || matches!(readings(&number), [None, Some(_)] if mark == ',' && number.contains(','))
            })
        };
        match (is_used('.'), is_used(',')) {
            (true, false) => Self::Point,
            (false, true) => Self::Comma,
            _ => Self::Unknown,
        }
    }
}

impl Decimal {
    pub(super) const ZERO: Self = Self { units: 0, places: 0 };

    /// None if it is no number.
    pub(super) fn read(text: &str, mark: Mark) -> Result<Option<Self>, Cause> {
        let (number, rest) = leading_number(text);
        Ok(match (readings(&number), mark) {
            _ if !rest.is_empty() => None,
            ([Some(point), Some(comma)], _) if point == comma => Some(point),
            ([Some(point), Some(_)], Mark::Point) => Some(point),
            ([Some(point), Some(_)], Mark::Unknown) if number.contains('.') => Some(point),
            ([Some(_), Some(comma)], Mark::Comma) if number.contains(',') => Some(comma),
            ([Some(_), Some(_)], _) => return Err(Cause::AmbiguousNumber(text.trim().to_owned())),
            // An address or a version, such as 192.168.100.200.
            ([None, Some(_)], Mark::Point | Mark::Unknown) if !number.contains(',') => None,
            ([point, comma], _) => point.or(comma),
        })
    }

    fn new(mut units: i128, mut places: u32) -> Option<Self> {
        while places > 0 && units % 10 == 0 {
            (units, places) = (units / 10, places - 1);
        }
        (units.unsigned_abs() < 10_u128.pow(DIGITS as u32) && places as usize <= DIGITS)
            .then_some(Self { units, places })
    }

    /// The middle of a range, and how far its ends are from that.
    pub(super) fn span(self, other: Self) -> Option<(Self, Self)> {
        let places = self.places.max(other.places);
        let half = |end: Self| end.units.checked_mul(10_i128.pow(places - end.places))?.checked_mul(5);
        let (first, second) = (half(self)?, half(other)?);
        let reach = first.checked_sub(second)?.checked_abs()?;
        Some((Self::new(first.checked_add(second)?, places + 1)?, Self::new(reach, places + 1)?))
    }

    pub(super) fn within(self, tolerance: Self, unit: Option<&str>) -> Result<Kind, Cause> {
        // A room must be able to add the two.
        if tolerance != Self::ZERO && self.span(tolerance).is_none() {
            return Err(Cause::BadNumber(format!("{self} ± {tolerance}")));
        }
        let within = (tolerance != Self::ZERO).then(|| Self { units: tolerance.units.abs(), ..tolerance }.to_string());
        Ok(Kind::Number { answer: self.to_string(), within, unit: unit.map(str::to_owned) })
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = self.places as usize;
        let digits = format!("{:0width$}", self.units.unsigned_abs(), width = places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let (sign, point) = (if self.units < 0 { "-" } else { "" }, if places > 0 { "." } else { "" });
        write!(formatter, "{sign}{whole}{point}{fraction}")
    }
}

/// A sheet's answer, such as `3/4`, `12 cm` or `9.81 ± 0.01 g`. None if it is words.
pub(super) fn kind(answer: &str, mark: Mark) -> Result<Option<Kind>, Cause> {
    let (number, rest) = leading_number(answer);
    if let Some(tolerance) = ["±", "+/-", "+-"].iter().find_map(|sign| rest.strip_prefix(sign)) {
        let (tolerance, unit) = leading_number(tolerance);
        let unit = Some(unit).filter(|unit| !unit.is_empty());
        let is_unit = unit.is_none_or(|unit| {
            unit.chars().count() <= 12 && !unit.contains(['%', '√']) && !unit.contains(typed::is_invisible)
        });
        let both = Decimal::read(&number, mark)?.zip(Decimal::read(&tolerance, mark)?).filter(|_| is_unit);
        return both.map(|(number, tolerance)| number.within(tolerance, unit)).transpose();
    }
    if let Some(below) = rest.strip_prefix('/') {
        let is_whole = |part: &str| typed::is_digits(part) && !part.starts_with('0') && part.len() <= 9;
        let is_fraction = is_whole(number.strip_prefix('-').unwrap_or(&number)) && is_whole(below.trim());
        return Ok(is_fraction.then(|| Kind::Number {
            answer: format!("{number}/{}", below.trim()),
            within: None,
            unit: None,
        }));
    }
    // `1990s` is a decade, and `5m` may be algebra.
    let is_unit = UNITS.contains(&rest) && (rest.len() > 1 || rest == "%" || answer.contains(' '));
    // Where decimals have points, `2,3` is a list.
    let is_list = mark == Mark::Point && readings(&number)[0].is_none();
    if is_list || !(rest.is_empty() || is_unit) {
        return Ok(None);
    }
    Decimal::read(&number, mark)?.map(|number| number.within(Decimal::ZERO, is_unit.then_some(rest))).transpose()
}

/// What could be a number at the start, in ASCII, and the rest.
fn leading_number(text: &str) -> (String, &str) {
    let text = text.trim();
    let mut number = String::new();
    for (at, character) in text.char_indices() {
        let plain = match character {
            '−' | '–' | '－' => '-',
            '０'..='９' | '．' => char::from((u32::from(character) - 0xFEE0) as u8),
            _ => character.to_ascii_lowercase(),
        };
        let is_exponent =
            || text[at + 1..].trim_start_matches(['+', '-']).starts_with(|next: char| next.is_ascii_digit());
        if !number.is_empty() && parts_thousands(character, &text[at + character.len_utf8()..]) {
            continue;
        }
        let belongs = match plain {
            '0'..='9' | '.' | ',' => true,
            '+' | '-' => number.is_empty() || number.ends_with('e'),
            'e' => !number.is_empty() && is_exponent(),
            _ => false,
        };
        if !belongs {
            return (number, text[at..].trim_start());
        }
        number.push(plain);
    }
    (number, "")
}

/// Whether this is the space in `12 345,5`. A plain space with no decimals after it may part two numbers.
fn parts_thousands(space: char, rest: &str) -> bool {
    let Some((_, after)) = rest.split_at_checked(3).filter(|(group, _)| typed::is_digits(group)) else { return false };
    match space {
        '\u{A0}' | '\u{202F}' | '\u{2009}' => !after.starts_with(|next: char| next.is_ascii_digit()),
        ' ' => after.strip_prefix([',', '.']).is_some_and(typed::is_digits),
        _ => false,
    }
}

/// Its value with a decimal point, and with a decimal comma.
fn readings(number: &str) -> [Option<Decimal>; 2] {
    [reading(number, '.', ','), reading(number, ',', '.')]
}

fn reading(number: &str, decimal: char, thousands: char) -> Option<Decimal> {
    let (number, exponent) = number.split_once('e').unwrap_or((number, "0"));
    let unsigned = number.strip_prefix(['+', '-']).unwrap_or(number);
    let (whole, fraction) = unsigned.split_once(decimal).unwrap_or((unsigned, ""));
    let (first, groups) = whole.split_once(thousands).map_or((whole, None), |(first, rest)| (first, Some(rest)));
    let are_groups_whole = groups
        .is_none_or(|groups| (1..=3).contains(&first.len()) && groups.split(thousands).all(|group| group.len() == 3));
    let digits = whole.replace(thousands, "") + fraction;
    // `007` is a code, whose zeros must be typed.
    let is_code = whole.starts_with('0') && whole.len() > 1;
    if !are_groups_whole || is_code || !typed::is_digits(&digits) || digits.len() > DIGITS + 1 {
        return None;
    }
    let units = digits.parse::<i128>().ok()? * if number.starts_with('-') { -1 } else { 1 };
    let places = fraction.len() as i32 - i32::from(exponent.parse::<i8>().ok()?);
    let scale = 10_i128.checked_pow(places.min(0).unsigned_abs())?;
    Decimal::new(units.checked_mul(scale)?, places.max(0).unsigned_abs())
}
