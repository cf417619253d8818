//! Parses the TOML, and tells the mistakes that word processors make from the rest.

use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue, Error};

use crate::room::problem::{Fault, Problem};

const MOST_SYNTAX_ERRORS: usize = 10_000;

/// Each with a straight stand-in of the same length in bytes, so that no position moves.
const LOOK_ALIKES: &[(char, &str)] = &[
    ('“', "  \""),
    ('”', "\"  "),
    ('„', "  \""),
    ('＂', " \" "),
    ('\u{A0}', "  "),
    ('\u{3000}', "   "),
    ('\u{200B}', "   "),
];
const SINGLE_LOOK_ALIKES: &[(char, &str)] = &[('‘', "  '"), ('’', "'  ")];

/// Hands the document to `read`, with curly quotes straightened so that the rest of the file can
/// still be checked. Any other syntax error leaves only misspellings worth reporting beside it.
pub(super) fn parse<T>(
    source: &str,
    read: impl FnOnce(&Spanned<DeValue>) -> (Option<T>, Vec<Problem>),
) -> (Option<T>, Vec<Problem>) {
    let (document, errors) = DeTable::parse_recoverable(source);
    if errors.is_empty() {
        return read(&as_value(document));
    }
    if errors.len() > MOST_SYNTAX_ERRORS {
        let is_too_deep = classify(&errors[0], None) == Fault::TooDeep;
        let (span, fault) = if is_too_deep { (errors[0].span(), Fault::TooDeep) } else { (None, Fault::NotARoom) };
        return (None, vec![Problem { span: span.unwrap_or_default(), fault }]);
    }
    let starts: Vec<usize> = std::iter::once(0).chain(source.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let line_of = |at: usize| starts.partition_point(|start| *start <= at) - 1;
    let first_per_line = |errors: Vec<Error>| -> BTreeMap<usize, Error> {
        errors.into_iter().rev().map(|error| (line_of(error.span().unwrap_or_default().start), error)).collect()
    };
    let broken = first_per_line(errors);
    let lines: Vec<&str> = source.split_inclusive('\n').collect();
    let mended: String = lines
        .iter()
        .enumerate()
        .map(|(index, line)| if broken.contains_key(&index) { straighten(line) } else { (*line).to_owned() })
        .collect();
    let (document, errors) = DeTable::parse_recoverable(&mended);
    let still_broken = first_per_line(errors);

    let mut problems = Vec::new();
    for (index, error) in &broken {
        let look_alike = lines.get(*index).and_then(|line| find_look_alike(line, starts[*index]));
        let span = error.span().unwrap_or_default();
        match look_alike {
            _ if lines.get(*index).is_some_and(|line| line.starts_with("```")) => {
                problems.push(Problem { span: starts[*index]..starts[*index] + 3, fault: Fault::CodeFence });
            }
            Some(found) if !still_broken.contains_key(index) || span.contains(&found.span.start) => {
                problems.push(found)
            }
            _ if still_broken.contains_key(index) => {
                problems.push(Problem { fault: classify(error, source.get(span.clone())), span })
            }
            // It was only a consequence of a curly quote on another line.
            _ => {}
        }
    }
    let (value, found) = read(&as_value(document));
    if still_broken.is_empty() && !problems.is_empty() {
        problems.extend(found);
        return (value, problems);
    }
    if problems.is_empty() {
        problems.extend(
            broken
                .values()
                .map(|error| Problem { span: error.span().unwrap_or_default(), fault: classify(error, None) }),
        );
    }
    let is_misspelling = |fault: &Fault| {
        matches!(fault, Fault::UnknownKey { suggestion: Some(_), .. } | Fault::UnknownName { suggestion: Some(_), .. })
    };
    problems.extend(
        found.into_iter().filter(|it| is_misspelling(&it.fault) && !broken.contains_key(&line_of(it.span.start))),
    );
    (None, problems)
}

fn as_value(document: Spanned<DeTable<'_>>) -> Spanned<DeValue<'_>> {
    Spanned::new(0..0, DeValue::Table(document.into_inner()))
}

/// A single curly quote is an apostrophe on a line that has double ones.
fn look_alikes(line: &str) -> impl Iterator<Item = &(char, &str)> {
    LOOK_ALIKES.iter().chain(if line.contains(['"', '“', '”']) { &[] } else { SINGLE_LOOK_ALIKES })
}

fn straighten(line: &str) -> String {
    look_alikes(line).fold(line.to_owned(), |line, (curly, straight)| line.replace(*curly, straight))
}

fn find_look_alike(line: &str, line_start: usize) -> Option<Problem> {
    let (at, found, stand_in) =
        look_alikes(line).filter_map(|(curly, straight)| Some((line.find(*curly)?, curly, straight))).min()?;
    let fault = if stand_in.trim().is_empty() { Fault::OddSpace } else { Fault::CurlyQuote };
    Some(Problem { span: line_start + at..line_start + at + found.len_utf8(), fault })
}

/// The commonest mistakes get a message in the author's language; the parser explains the rest.
fn classify(error: &Error, excerpt: Option<&str>) -> Fault {
    let message = error.message();
    let control = excerpt.and_then(|text| text.chars().find(|it| it.is_control() && !it.is_whitespace()));
    if let Some(character) = control {
        Fault::ControlCharacter(character)
    } else if message.contains("recursion") {
        Fault::TooDeep
    } else if message.starts_with("duplicate key") {
        Fault::DuplicateKey
    } else if message.contains("must be quoted") || message.starts_with("missing opening quote") {
        Fault::Unquoted
    } else if message.contains("string, expected `\"") || message.contains("string, expected `'") {
        Fault::UnclosedQuote
    } else {
        Fault::Syntax(message.to_owned())
    }
}
