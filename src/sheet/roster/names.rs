//! A pupil's name as it is shown, and what must never be kept beside it.

use crate::domain::typed;

/// On one line with single spaces, and without invisible characters, e-mail addresses or resident numbers.
pub(super) fn plain(cell: &str) -> String {
    let is_kept = |character: &char| character.is_whitespace() || !typed::is_invisible(*character);
    let visible: String = cell.chars().filter(is_kept).collect();
    // Keeps a number typed as `120315 - 3123456` in one word.
    let visible = visible.replace(" - ", "\0");
    let words = visible.split_whitespace().filter(|word| !is_private(word));
    words.collect::<Vec<_>>().join(" ").replace('\0', " - ")
}

fn is_private(word: &str) -> bool {
    let word = typed::fold(word);
    let is_part = |character: char| character.is_ascii_digit() || "*-\0".contains(character);
    word.contains('@') || word.split(|character| !is_part(character)).any(is_resident_number)
}

/// A date of birth and seven more digits, which may be masked or cut short: `120315-3******`.
fn is_resident_number(run: &str) -> bool {
    let Some((birth, rest)) = run.split_at_checked(6) else { return false };
    let is_within = |at: usize, most: u8| birth[at..at + 2].parse().is_ok_and(|part| (1..=most).contains(&part));
    let has_rest = match rest.strip_prefix(['-', '\0']) {
        Some(rest) => rest.len() == 7 || rest.len() == 1,
        None => rest.len() == 7,
    };
    typed::is_digits(birth) && is_within(2, 12) && is_within(4, 31) && has_rest
}

/// Without the `1.` or `-` of a pasted list.
pub(super) fn without_bullet(line: &str) -> &str {
    let unnumbered = line.trim_start_matches(|character: char| character.is_ascii_digit());
    let rest = if unnumbered.len() < line.len() {
        unnumbered.strip_prefix(['.', ')'])
    } else {
        line.strip_prefix(['-', '*', '•', '·'])
    };
    rest.unwrap_or(line)
}

/// `Park, Lan` as `Lan Park`.
pub(super) fn upright(name: &str) -> String {
    match name.split_once(',') {
        Some((family, given)) if ["Jr", "Sr", "II", "III"].contains(&given.trim_matches([' ', '.'])) => {
            format!("{family}{given}")
        }
        Some((family, given)) => joined(given.trim(), family.trim()),
        None => name.to_owned(),
    }
}

/// A Korean name has the family name first, and no space.
pub(super) fn joined(given: &str, family: &str) -> String {
    let is_hangul = |part: &str| part.chars().all(|character| matches!(character, '가'..='힣'));
    if is_hangul(given) && is_hangul(family) {
        format!("{family}{given}")
    } else {
        format!("{given} {family}").trim().to_owned()
    }
}
