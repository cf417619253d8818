//! What can be written inside one cell: `a | b`, `a -> b`, and a backslash before either mark to keep it as text.

use crate::domain::typed;
use crate::sheet::quiz::number::UNITS;
use crate::sheet::quiz::{Answer, Kind};

const ARROWS: [&str; 2] = ["->", "→"];

fn split<'a>(text: &'a str, mark: &str) -> Vec<&'a str> {
    let (mut parts, mut from) = (Vec::new(), 0);
    for (at, _) in text.match_indices(mark).filter(|(at, _)| !text[..*at].ends_with('\\')) {
        parts.push(text[from..at].trim());
        from = at + mark.len();
    }
    parts.push(text[from..].trim());
    parts
}

/// Still escaped. `|x|` and `a || b` are one part each.
pub(super) fn parts(cell: &str) -> Vec<&str> {
    let mut parts = split(cell, "|");
    parts.pop_if(|last| last.is_empty());
    if parts.contains(&"") { vec![cell] } else { parts }
}

pub(super) fn unescaped(part: &str) -> String {
    ARROWS.iter().chain(&["|"]).fold(part.to_owned(), |text, mark| text.replace(&format!("\\{mark}"), mark))
}

fn escaped(text: &str) -> String {
    ARROWS.iter().chain(&["|"]).fold(text.to_owned(), |text, mark| text.replace(mark, &format!("\\{mark}")))
}

pub(super) fn joined<'a>(texts: impl IntoIterator<Item = &'a String>) -> String {
    texts.into_iter().map(|text| escaped(text)).collect::<Vec<_>>().join(" | ")
}

/// `a -> 1 | b -> 2` is a matching, and `a -> b -> c` an order.
pub(super) fn arrowed(parts: &[&str]) -> Option<Kind> {
    let chain = |part: &&str| -> Vec<String> {
        split(part, ARROWS[0]).into_iter().flat_map(|link| split(link, ARROWS[1])).map(unescaped).collect()
    };
    match parts {
        [only] => Some(chain(only)).filter(|items| items.len() > 2).map(Kind::Order),
        _ => parts.iter().map(|part| chain(part).try_into().ok()).collect::<Option<_>>().map(Kind::Match),
    }
}

/// Whether the answer is true, if it is true or false and the only other option is its opposite.
pub(super) fn truth(right: &[&str], wrong: &[&str]) -> Option<bool> {
    let value = |text: &str| match typed::fold(text).as_str() {
        "true" | "참" => Some(true),
        "false" | "거짓" => Some(false),
        _ => None,
    };
    match (right, wrong) {
        ([answer], []) => value(answer),
        ([answer], [other]) => value(answer).filter(|is_true| value(other) == Some(!is_true)),
        _ => None,
    }
}

/// What a spreadsheet makes of `=x`, `-ing` or `1/2`, and then saves.
pub(super) fn is_mangled(cell: &str) -> bool {
    const ERRORS: [&str; 7] = ["#N/A", "#NUM!", "#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#ERROR!"];
    const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let is_date = cell.split_once('-').is_some_and(|(day, month)| typed::is_digits(day) && MONTHS.contains(&month));
    let is_korean_date = cell.strip_suffix('일').and_then(|date| date.split_once("월 ")).is_some_and(|(month, day)| {
        [month, day].iter().all(|part| part.len() == 2 && typed::is_digits(part)) && month.starts_with('0')
    });
    ERRORS.contains(&cell) || is_date || is_korean_date
}

/// The `answer` and `wrong` cells.
pub(super) fn of_kind(kind: &Kind) -> [String; 2] {
    let those = |answers: &[Answer], is_right: bool, most: usize| {
        joined(answers.iter().filter(|answer| answer.is_right == is_right).take(most).map(|answer| &answer.text))
    };
    let chain = |items: &[String]| items.iter().map(|item| escaped(item)).collect::<Vec<_>>().join(" -> ");
    let answer = match kind {
        // A second right option would be read back as one that must be chosen too.
        Kind::Choice(options) => return [those(options, true, 1), those(options, false, usize::MAX)],
        Kind::Select(options) => return [true, false].map(|is_right| those(options, is_right, usize::MAX)),
        Kind::Lock(answers) => those(answers, true, usize::MAX),
        Kind::Number { answer, within, unit } => {
            let within =
                within.as_deref().or(unit.as_ref().filter(|unit| !UNITS.contains(&unit.as_str())).map(|_| "0"));
            let within = within.map(|within| format!(" ± {within}")).unwrap_or_default();
            format!("{answer}{within} {}", unit.as_deref().unwrap_or_default())
        }
        Kind::Truth { is_true, .. } => is_true.to_string(),
        Kind::Match(pairs) => pairs.iter().map(|pair| chain(pair)).collect::<Vec<_>>().join(" | "),
        Kind::Order(items) => chain(items),
    };
    [answer, String::new()]
}
