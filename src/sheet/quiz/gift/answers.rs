//! What stands between a GIFT question's braces.

use super::markup::{self, Format};
use crate::sheet::limits;
use crate::sheet::quiz::number::{Decimal, Mark};
use crate::sheet::quiz::{Answer, Cause, Kind};

/// One `=right#feedback` or `~%50%half right`, still shielded.
struct Entry<'a> {
    has_tilde: bool,
    /// In per cent.
    credit: f64,
    text: &'a str,
    feedback: &'a str,
}

impl Entry<'_> {
    fn is_full(&self) -> bool {
        self.credit >= 100.0
    }
}

/// Whether the text after an opening brace is the start of answers.
pub(super) fn begins(rest: &str) -> bool {
    let rest = rest.trim_start();
    let word = rest.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
    rest.starts_with(['=', '~', '#', '}'])
        || cloze(rest).is_some()
        || (truth(word).is_some() && rest[word.len()..].trim_start().starts_with(['}', '#']))
}

fn truth(word: &str) -> Option<bool> {
    let is = |words: [&str; 2]| words.iter().any(|known| word.trim().eq_ignore_ascii_case(known));
    (is(["t", "true"]) || is(["f", "false"])).then(|| is(["t", "true"]))
}

/// The type and the rest of `1:MC:~a~=b`, which authors carry over from Moodle's embedded answers.
fn cloze(inside: &str) -> Option<(&str, &str)> {
    let rest = inside.trim_start_matches(|character: char| character.is_ascii_digit()).strip_prefix(':')?;
    let (name, rest) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_uppercase() && letter != '_')?);
    rest.strip_prefix(':').filter(|_| !name.is_empty()).map(|rest| (name, rest))
}

/// With the feedback for solving it.
pub(super) fn read(inside: &str, format: Format) -> Result<(Kind, Option<String>), Cause> {
    let (inside, general) = inside.split_once("####").unwrap_or((inside, ""));
    let (name, inside) = cloze(inside.trim()).unwrap_or(("", inside.trim()));
    // A picture in feedback is no reason to lose the question.
    let feedback = |text: &str| format.plain(text).ok().filter(|text| !text.is_empty());
    let solved = |own: &str| {
        Some([own, general].into_iter().filter_map(feedback).collect::<Vec<_>>().join("\n"))
            .filter(|text| !text.is_empty())
    };
    if inside.is_empty() {
        return Err(Cause::Essay);
    }
    let mut parts = inside.splitn(3, '#');
    if let Some(is_true) = parts.next().and_then(truth) {
        // Moodle shows the first feedback for a wrong answer, and the second for a right one.
        let if_wrong = parts.next().and_then(feedback);
        return Ok((Kind::Truth { is_true, if_wrong }, solved(parts.next().unwrap_or_default())));
    }
    let numerical = inside.strip_prefix('#').or(name.starts_with('N').then_some(inside));
    let entries = entries(numerical.unwrap_or(inside), !name.starts_with('M'))?;
    let first_right = entries.iter().find(|entry| entry.is_full()).map_or("", |entry| entry.feedback);
    let answers = |is_right: fn(&Entry) -> bool| -> Result<Vec<Answer>, Cause> {
        let answer = |entry: &Entry| {
            Ok(Answer {
                text: format.plain(entry.text)?,
                is_right: is_right(entry),
                feedback: feedback(entry.feedback),
            })
        };
        entries.iter().map(answer).collect()
    };
    let has_options = entries.iter().any(|entry| entry.has_tilde && !entry.is_full()) && !name.starts_with('S');
    let is_typed = name.starts_with('S') || entries.iter().all(|entry| entry.is_full() || !entry.has_tilde);
    if numerical.is_some() {
        Ok((number(&entries)?, solved(first_right)))
    } else if has_options && entries.iter().any(|entry| entry.is_full()) && !name.starts_with("MR") {
        Ok((Kind::Choice(answers(|entry| entry.is_full())?), solved("")))
    } else if !is_typed {
        Ok((Kind::of_options(answers(|entry| entry.credit > 0.0)?), solved("")))
    } else if entries.len() > 1 && entries.iter().any(|entry| entry.text.contains("->")) {
        Ok((pairs(&entries, format)?, solved("")))
    } else {
        Ok((lock(answers(|entry| entry.is_full())?)?, solved(first_right)))
    }
}

/// `is_unmarked_right` is for an answer with no `=` or `~` before it, as in `{#4}`.
fn entries(inside: &str, is_unmarked_right: bool) -> Result<Vec<Entry<'_>>, Cause> {
    // With an answer to a line, the `=` of `2 + 2 = 4` is text that its author forgot to escape.
    let is_listed = inside.lines().filter(|line| line.trim_start().starts_with(['=', '~'])).count() > 1;
    let is_start = |at: &usize| {
        let (before, rest) = inside.split_at(*at);
        let lead = before.trim_end_matches([' ', '\t']);
        let is_set_off = lead.len() < before.len() && !rest[1..].starts_with(char::is_whitespace);
        rest.starts_with('~')
            || (!before.ends_with('~') && (!is_listed || lead.is_empty() || lead.ends_with('\n') || is_set_off))
    };
    let starts: Vec<_> = inside.match_indices(['=', '~']).map(|(at, _)| at).filter(is_start).collect();
    if starts.len() > 2 * limits::OPTIONS {
        return Err(Cause::Count { least: 2, most: limits::OPTIONS });
    }
    let ends = starts.iter().copied().chain([inside.len()]);
    let pieces = [0].into_iter().chain(starts.iter().copied()).zip(ends).map(|(start, end)| inside[start..end].trim());
    let is_alone = is_unmarked_right && !inside.contains('=');
    Ok(pieces.filter(|piece| !piece.is_empty()).map(|piece| entry(piece, is_alone)).collect())
}

fn entry(piece: &str, is_unmarked_right: bool) -> Entry<'_> {
    // An embedded answer's first option goes without its tilde.
    let has_tilde = piece.starts_with('~') || !(piece.starts_with('=') || is_unmarked_right);
    let rest = piece.strip_prefix('~').unwrap_or(piece);
    let is_right = rest.starts_with('=') || (is_unmarked_right && !has_tilde);
    let rest = rest.strip_prefix('=').unwrap_or(rest).trim_start();
    let weighed = rest.strip_prefix('%').and_then(|rest| rest.split_once('%'));
    let weighed = weighed.and_then(|(credit, rest)| Some((credit.replace(',', ".").parse().ok()?, rest)));
    let (credit, rest) = weighed.unwrap_or((if is_right { 100.0 } else { 0.0 }, rest));
    let (text, feedback) = rest.split_once('#').unwrap_or((rest, ""));
    Entry { has_tilde, credit, text, feedback }
}

/// A lock has no wildcards, so an answer with `*` at either end is no use. The one in `2*3` is a sign.
fn lock(mut answers: Vec<Answer>) -> Result<Kind, Cause> {
    answers.retain(|answer| answer.is_right || answer.text != "*");
    for answer in &mut answers {
        if answer.text.contains("\\*") {
            answer.text = answer.text.replace("\\*", "*");
        } else if answer.text.len() > 1 && (answer.text.starts_with('*') || answer.text.ends_with('*')) {
            answer.text.clear();
        }
        answer.feedback.take_if(|_| answer.is_right);
    }
    let mut right = answers.iter().filter(|answer| answer.is_right).peekable();
    if right.peek().is_some() && right.all(|answer| answer.text.is_empty()) {
        return Err(Cause::Wildcard);
    }
    Ok(Kind::Lock(answers))
}

fn pairs(entries: &[Entry], format: Format) -> Result<Kind, Cause> {
    let pair = |entry: &Entry| {
        let (left, right) = entry.text.split_once("->").ok_or(Cause::BadPair)?;
        Ok([format.plain(left)?, format.plain(right)?])
    };
    let mut pairs = entries.iter().map(pair).collect::<Result<Vec<_>, Cause>>()?;
    // `= -> spare` is a decoy on the right, and makes no pair.
    pairs.retain(|[left, _]| !left.is_empty());
    Ok(Kind::Match(pairs))
}

/// `4`, `3.14:0.01` or `1..5`. Part credit does not open a puzzle.
fn number(entries: &[Entry]) -> Result<Kind, Cause> {
    let range = |entry: &Entry| {
        let text = markup::unshielded(entry.text);
        let bad = || Cause::BadNumber(text.trim().to_owned());
        let decimal = |part: &str| Decimal::read(part, Mark::Unknown)?.ok_or_else(bad);
        match (text.split_once(".."), text.split_once(':')) {
            (Some((low, high)), _) => decimal(low)?.span(decimal(high)?).ok_or_else(bad),
            (_, Some((middle, reach))) => Ok((decimal(middle)?, decimal(reach)?)),
            _ => Ok((decimal(&text)?, Decimal::ZERO)),
        }
    };
    let ranges = entries.iter().filter(|entry| entry.is_full()).map(range).collect::<Result<Vec<_>, _>>()?;
    match ranges[..] {
        [] => Err(Cause::NoRightAnswer),
        [(middle, reach)] => middle.within(reach, None),
        _ if ranges.iter().all(|(_, reach)| *reach == Decimal::ZERO) => {
            Ok(Kind::Lock(ranges.iter().map(|(value, _)| Answer::new(&value.to_string(), true)).collect()))
        }
        _ => Err(Cause::SeveralRanges),
    }
}
