//! Parses the TOML, and tells the mistakes that people and word processors make from the rest.

use std::collections::BTreeMap;

use toml_parser::lexer::TokenKind::{
    Atom, BasicString, Comma, Comment, Dot, Equals, LeftSquareBracket, LiteralString, Whitespace,
};
use toml_parser::{Expected, ParseError, Source};

use super::tree::{self, Document};
use crate::domain::typed;
use crate::room::problem::{Fault, Problem, Span};

/// Tokens of a faulty line that are searched for its cause.
const LONGEST_LINE: usize = 1_000;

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

/// A faulty line, with the parser's first complaint about it.
struct Broken<'a> {
    line: &'a str,
    error: ParseError,
}

/// Hands the document to `read`, with curly quotes straightened so that the rest of the file can
/// still be checked. Any other syntax error leaves only misspellings worth reporting beside it.
pub(super) fn parse<T>(
    source: &str,
    read: impl FnOnce(&Document) -> (Option<T>, Vec<Problem>),
) -> (Option<T>, Vec<Problem>) {
    let document = tree::parse(source);
    if !document.is_whole {
        let too_deep = document.errors.first().filter(|error| explain(error) == Fault::TooDeep);
        let (span, fault) = too_deep.map_or((0..0, Fault::NotARoom), |error| (span_of(error), Fault::TooDeep));
        return (None, vec![Problem { span, fault }]);
    }
    if document.errors.is_empty() {
        return read(&document);
    }
    let broken = by_line(source, &document.errors);
    // One tree at a time.
    drop(document);
    let mut mended = source.to_owned();
    for (start, Broken { line, .. }) in &broken {
        mended.replace_range(*start..start + line.len(), &straighten(line));
    }
    let document = tree::parse(&mended);
    let still_broken = by_line(source, &document.errors);

    let mut problems = Vec::new();
    for (start, faulty) in &broken {
        let (span, is_still_broken) = (span_of(&faulty.error), still_broken.contains_key(start));
        match find_look_alike(faulty.line, *start) {
            _ if faulty.line.starts_with("```") => {
                problems.push(Problem { span: *start..start + 3, fault: Fault::CodeFence });
            }
            Some(found) if !is_still_broken || span.contains(&found.span.start) => problems.push(found),
            _ if is_still_broken => problems.push(Problem { fault: diagnose(faulty, source.get(span.clone())), span }),
            // It was only a consequence of a curly quote on another line.
            _ => {}
        }
    }
    let (value, found) = read(&document);
    if still_broken.is_empty() && !problems.is_empty() {
        problems.extend(found);
        return (value, problems);
    }
    if problems.is_empty() {
        problems.extend(
            broken.values().map(|Broken { error, .. }| Problem { span: span_of(error), fault: explain(error) }),
        );
    }
    let is_on_broken_line = |at: usize| {
        broken.range(..=at).next_back().is_some_and(|(start, Broken { line, .. })| at <= start + line.len())
    };
    let is_misspelling = |fault: &Fault| {
        matches!(fault, Fault::UnknownKey { suggestion: Some(_), .. } | Fault::UnknownName { suggestion: Some(_), .. })
    };
    problems
        .extend(found.into_iter().filter(|found| is_misspelling(&found.fault) && !is_on_broken_line(found.span.start)));
    (None, problems)
}

fn span_of(error: &ParseError) -> Span {
    error.unexpected().map_or(0..0, |span| span.start()..span.end())
}

/// By where each line starts.
fn by_line<'a>(source: &'a str, errors: &[ParseError]) -> BTreeMap<usize, Broken<'a>> {
    let mut broken: BTreeMap<usize, Broken> = BTreeMap::new();
    for error in errors {
        let at = source.floor_char_boundary(span_of(error).start);
        if broken.range(..=at).next_back().is_none_or(|(start, known)| at > start + known.line.len()) {
            let start = source[..at].rfind('\n').map_or(0, |end| end + 1);
            let line = source[start..].split('\n').next().unwrap_or_default();
            broken.insert(start, Broken { line, error: error.clone() });
        }
    }
    broken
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

/// The parser says where it lost its way, which is often not the cause. `excerpt` is what it points at.
fn diagnose(Broken { line, error }: &Broken, excerpt: Option<&str>) -> Fault {
    let is_control = |character: &char| character.is_control() && !character.is_whitespace();
    let explained = explain(error);
    if let Some(character) = excerpt.and_then(|text| text.chars().find(is_control)) {
        Fault::ControlCharacter(character)
    } else if matches!(explained, Fault::Backslash | Fault::TooDeep | Fault::DuplicateKey) {
        explained
    } else {
        common_mistake(line).unwrap_or(explained)
    }
}

/// Looks at the values of a line that is known to be faulty.
fn common_mistake(line: &str) -> Option<Fault> {
    let tokens =
        Source::new(line).lex().take(LONGEST_LINE).filter(|token| !matches!(token.kind(), Whitespace | Comment));
    let (kinds, texts): (Vec<_>, Vec<_>) = tokens
        .map(|token| (token.kind(), line.get(token.span().start()..token.span().end()).unwrap_or_default()))
        .unzip();
    (0..kinds.len()).find_map(|at| match (&kinds[at..], &texts[at..]) {
        // What follows is the next key, so all that is missing is a comma or a new line.
        ([_, _, Atom, Equals, ..] | [_, _, Comma, _, Equals | Dot, ..], _) => None,
        ([Equals | Comma | LeftSquareBracket, BasicString | LiteralString, Atom, ..], [_, text, rest @ ..]) => {
            rest.iter().any(|later| later.contains(&text[..1])).then_some(Fault::InnerQuote)
        }
        ([Equals, Atom, Comma, Atom, ..], [_, whole, _, group, ..])
            if typed::is_digits(whole.trim_start_matches('-')) && typed::is_digits(group) && group.len() == 3 =>
        {
            Some(Fault::CommaInNumber)
        }
        ([Equals, BasicString | LiteralString | Atom, Comma, BasicString | LiteralString | Atom, ..], _) => {
            Some(Fault::BareList)
        }
        _ => None,
    })
}

/// The commonest complaints get a message in the author's language; the rest stay in the parser's words.
fn explain(error: &ParseError) -> Fault {
    let name = |expected: &Expected| {
        if let Expected::Literal(literal) = expected {
            if *literal == "\n" { "newline".to_owned() } else { format!("`{literal}`") }
        } else if let Expected::Description(description) = expected {
            (*description).to_owned()
        } else {
            "etc".to_owned()
        }
    };
    let expected: Vec<String> = error.expected().unwrap_or_default().iter().map(name).collect();
    let mut message = error.description().to_owned();
    if !expected.is_empty() {
        message = format!("{message}, expected {}", expected.join(", "));
    }
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| message.contains(phrase));
    if says(&["recurs"]) {
        Fault::TooDeep
    } else if says(&["duplicate key"]) {
        Fault::DuplicateKey
    } else if says(&["escaped value", "unicode", "escape sequence"]) {
        Fault::Backslash
    } else if says(&["leading zero"]) {
        Fault::LeadingZero
    } else if says(&["must be quoted", "missing opening quote"]) {
        Fault::Unquoted
    } else if says(&["string, expected `\"", "string, expected `'"]) {
        Fault::UnclosedQuote
    } else {
        Fault::Syntax(message)
    }
}
