//! A typed number, with all that people write around one.

use super::{korean, spelling};
use crate::domain::typed;
use crate::room::number::Number;

/// What a line can mean: nothing if it is no number, and two things if it is like `1,500`.
pub(in crate::room) fn quantities(line: &str, units: &[&str]) -> Vec<Number> {
    let folded = spelling::folded(line).replace('·', "*");
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && name.trim().chars().all(char::is_alphanumeric);
    let said = folded.split_once('=').filter(|(name, _)| name.is_empty() || is_name(name));
    let said = said.map_or(folded.as_str(), |(_, value)| value).trim().trim_end_matches(['.', '!']);
    let units: Vec<String> = units.iter().map(|unit| unit_key(&spelling::folded(unit))).collect();
    let read = |stem: &str| without_unit(stem, &units).map(figures).find(|numbers| !numbers.is_empty());
    [said].into_iter().chain(korean::polite_stems(said)).find_map(read).unwrap_or_default()
}

/// `m/s²`, `m/s^2` and `m / s2` are one unit.
fn unit_key(unit: &str) -> String {
    unit.replace([' ', '^', '°', '*', '·'], "")
}

/// What is left once a unit is taken off either end, and then the whole text.
fn without_unit<'a>(text: &'a str, units: &'a [String]) -> impl Iterator<Item = &'a str> {
    let is_unit = |part: &str| !part.is_empty() && units.contains(&unit_key(part));
    let longest = units.iter().map(|unit| 3 * unit.len() + 3).max().unwrap_or(0);
    let cuts = text.char_indices().map(|(at, _)| text.split_at(at));
    let rests = cuts.filter_map(move |(before, after)| match (before.len() <= longest, after.len() <= longest) {
        (_, true) if is_unit(after) => Some(before),
        (true, _) if is_unit(before) => Some(after),
        _ => None,
    });
    rests.chain([text]).map(str::trim)
}

fn figures(text: &str) -> Vec<Number> {
    let (is_negative, size) = text.strip_prefix('-').map_or((false, text), |size| (true, size.trim_start()));
    let grouped = [',', ' '].into_iter().find_map(|separator| ungrouped(size, separator));
    let with_comma = Some(size.replace(',', ".")).filter(|_| size.matches(',').count() < 2);
    let spellings = [grouped, with_comma, korean::numeral(size)].into_iter().flatten();
    let sizes = spellings.filter(|size| !size.starts_with('-')).filter_map(|size| unsigned(&size));
    sizes.map(|size| if is_negative { size.negated() } else { size }).collect()
}

/// The text without the separators of its thousands, if it has them in the right places.
fn ungrouped(text: &str, separator: char) -> Option<String> {
    let (first, others) = text.split(['.', '/']).next()?.split_once(separator)?;
    let is_grouped = typed::is_digits(first)
        && first.len() <= 3
        && !first.starts_with('0')
        && others.split(separator).all(|group| group.len() == 3 && typed::is_digits(group));
    is_grouped.then(|| text.replace(separator, ""))
}

fn unsigned(text: &str) -> Option<Number> {
    if let Some((before, exponent)) = text.split_once("10^") {
        let figure = if before.is_empty() { "1" } else { before.trim_end().strip_suffix(['x', '*', '×'])? };
        let exponent = exponent.trim_matches(['(', ')', ' ']).parse::<i32>().ok()?;
        return Number::parse(figure.trim())?.shifted(exponent.into()).ok();
    }
    let mixed = || {
        let (whole, fraction) = text.split_once(' ')?;
        let (top, bottom) = fraction.split_once('/')?;
        let is_mixed = [whole, top, bottom].iter().all(|part| typed::is_digits(part.trim()));
        Number::parse(whole).filter(|_| is_mixed)?.plus(Number::parse(fraction)?).ok()
    };
    Number::parse(text).or_else(mixed)
}
