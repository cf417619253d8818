//! A usage error in Korean, put together from the facts that clap attaches to it.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::builder::Styles;
use clap::builder::styling::Style;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use super::page;
use super::texts::say;
use crate::domain::typed;

const STYLES: Styles = Styles::styled();

const SIMILAR: [(ContextKind, &str); 3] = [
    (ContextKind::SuggestedSubcommand, "tip-command"),
    (ContextKind::SuggestedArg, "tip-argument"),
    (ContextKind::SuggestedValue, "tip-value"),
];

/// Tips that clap gives only as English sentences: what stands before and after the words to type.
const WORDED_TIPS: [(&str, &str, &str); 3] = [
    ("' as a value, use '", "'", "tip-as-value"),
    ("subcommand '", "' exists; to use it, remove the '--' before it", "tip-no-dashes"),
    ("'", "' exists", "tip-elsewhere"),
];

/// In the order and the colours of clap's own.
pub(super) fn in_korean(error: &Error) -> String {
    let statement = [headed(&statement(error))].into_iter().chain(details(error)).collect::<Vec<_>>().join("\n  ");
    let tip_heading = painted(STYLES.get_valid(), &say("tip-heading", &[]));
    let tips: Vec<_> = tips(error).iter().map(|tip| format!("  {tip_heading} {tip}")).collect();
    let usage = match error.get(ContextKind::Usage) {
        Some(ContextValue::StyledStr(usage)) => page::translate_frame(usage.ansi().to_string()),
        _ => String::new(),
    };
    let closing = say("wrong-see-help", &[("flag", &quoted(STYLES.get_literal(), &["--help".to_owned()]))]);
    let paragraphs = [statement, tips.join("\n"), usage, closing].into_iter().filter(|paragraph| !paragraph.is_empty());
    paragraphs.collect::<Vec<_>>().join("\n\n") + "\n"
}

pub(super) fn headed(statement: &str) -> String {
    format!("{} {statement}", painted(STYLES.get_error(), &say("wrong-heading", &[])))
}

fn statement(error: &Error) -> String {
    let [argument, command, value, others] =
        [ContextKind::InvalidArg, ContextKind::InvalidSubcommand, ContextKind::InvalidValue, ContextKind::PriorArg]
            .map(|kind| quoted(STYLES.get_invalid(), &facts(error, kind)));
    let id = match error.kind() {
        ErrorKind::UnknownArgument => "wrong-argument",
        ErrorKind::InvalidSubcommand => "wrong-command",
        ErrorKind::MissingSubcommand => "wrong-no-command",
        ErrorKind::MissingRequiredArgument => "wrong-no-argument",
        ErrorKind::InvalidValue if facts(error, ContextKind::InvalidValue) == [""] => "wrong-no-value",
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => "wrong-value",
        ErrorKind::TooManyValues => "wrong-extra-value",
        ErrorKind::TooFewValues | ErrorKind::WrongNumberOfValues => "wrong-count",
        ErrorKind::ArgumentConflict if argument.is_empty() || others.is_empty() => "wrong-other",
        ErrorKind::ArgumentConflict if argument == others => "wrong-repeat",
        ErrorKind::ArgumentConflict => "wrong-conflict",
        ErrorKind::InvalidUtf8 => "wrong-encoding",
        _ => "wrong-other",
    };
    say(id, &[("argument", &argument), ("command", &command), ("value", &value), ("others", &others)])
}

/// What would have been right.
fn details(error: &Error) -> impl Iterator<Item = String> {
    let choices = [(ContextKind::ValidValue, "frame-values"), (ContextKind::ValidSubcommand, "frame-commands")];
    let lists = choices.into_iter().filter_map(|(kind, heading)| {
        let names: Vec<_> = facts(error, kind).iter().map(|name| painted(STYLES.get_valid(), name)).collect();
        (!names.is_empty()).then(|| format!("[{} {}]", say(heading, &[]), names.join(", ")))
    });
    lists.chain(cause(error))
}

/// Why a value's parser refused it. A cause that is not known here stays in its own words.
fn cause(error: &Error) -> Option<String> {
    let source = error.source()?;
    let english = source.to_string();
    let range = english.split_once(" is not in ").and_then(|(_, range)| range.split_once("..="));
    Some(match (source.downcast_ref::<ParseIntError>().map(ParseIntError::kind), range) {
        (Some(IntErrorKind::PosOverflow), _) => say("cause-too-large", &[]),
        (Some(_), _) => say("cause-not-whole", &[]),
        (None, Some((least, most))) => say("cause-range", &[("least", least), ("most", most)]),
        (None, None) => typed::printable(&english),
    })
}

fn tips(error: &Error) -> Vec<String> {
    let similar = SIMILAR.iter().filter_map(|&(kind, id)| {
        let names = quoted(STYLES.get_valid(), &facts(error, kind));
        (!names.is_empty()).then(|| say(id, &[("similar", &names)]))
    });
    let worded = facts(error, ContextKind::Suggested).into_iter().filter_map(|english| {
        WORDED_TIPS.iter().find_map(|(before, after, id)| {
            let words = english.strip_suffix(after)?.split_once(before)?.1;
            Some(say(id, &[("words", &quoted(STYLES.get_valid(), &[words.to_owned()]))]))
        })
    });
    similar.chain(worded).collect()
}

fn facts(error: &Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(many)) => many.clone(),
        Some(ContextValue::StyledStrs(many)) => many.iter().map(ToString::to_string).collect(),
        _ => Vec::new(),
    }
}

fn quoted(style: &Style, words: &[String]) -> String {
    words.iter().map(|word| format!("'{}'", painted(style, word))).collect::<Vec<_>>().join(", ")
}

fn painted(style: &Style, text: &str) -> String {
    format!("{style}{}{style:#}", typed::printable(text))
}
