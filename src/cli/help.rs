//! Help and usage errors in the reader's language.
//!
//! English is clap's own output. Korean is made only once clap has stopped, so an ordinary run pays nothing for it.

mod mistake;
mod page;
mod texts;

use std::env;
use std::ffi::OsString;

use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, Error, ErrorFormatter, ErrorKind};
use clap::{CommandFactory, Parser};

use super::args::Arguments;
use super::locale;
use crate::domain::Language;

const LANGUAGE_FLAG: &str = "--lang";

/// The process's arguments. Exits if they ask for help or are wrong.
pub(super) fn parse() -> Arguments {
    // The usual way to play. Setting the parser up would be a tenth of its start.
    if env::args_os().len() <= 1 {
        return Arguments::default();
    }
    Arguments::try_parse().unwrap_or_else(|error| {
        let (language, rest) = take_language(env::args_os());
        // clap takes every word after `help` for the name of a command.
        let tripped_on_flag = matches!(
            error.get(ContextKind::InvalidSubcommand),
            Some(ContextValue::String(word)) if word.starts_with(LANGUAGE_FLAG)
        );
        let retried = tripped_on_flag.then(|| Arguments::try_parse_from(&rest).err()).flatten();
        exit(&retried.unwrap_or(error), language, &rest)
    })
}

/// The same for words that `command` reads with a parser of its own.
pub(super) fn parse_rest<P: Parser>(command: &[&str], words: Vec<String>) -> P {
    P::try_parse_from(words).unwrap_or_else(|error| {
        let line = env::args_os().take(1).chain(command.iter().chain(&["--help"]).map(OsString::from));
        exit(&error, take_language(env::args_os()).0, &line.collect::<Vec<_>>())
    })
}

/// Exits over a conflict that clap cannot see. `cause` is in `language`.
pub(super) fn exit_on_conflict(language: Language, cause: &str) -> ! {
    match language {
        Language::English => clap::Error::raw(ErrorKind::ArgumentConflict, format!("{cause}\n")).exit(),
        Language::Korean => exit_with(ErrorKind::ArgumentConflict, format!("{}\n", mistake::headed(cause))),
    }
}

/// `line` leads to the page that is wanted, if `error` stands for one.
fn exit(error: &clap::Error, language: Language, line: &[OsString]) -> ! {
    match (language, error.kind()) {
        (Language::English, _) | (_, ErrorKind::DisplayVersion) => error.exit(),
        (Language::Korean, kind @ (ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand)) => {
            page::in_korean(Arguments::command(), line).map_or_else(|| error.exit(), |page| exit_with(kind, page))
        }
        (Language::Korean, kind) => exit_with(kind, mistake::in_korean(error)),
    }
}

/// Leaves the stream, the colours, a closed pipe and the exit code to clap, as for English.
fn exit_with(kind: ErrorKind, text: String) -> ! {
    let mut error = Error::<Verbatim>::new(kind).with_cmd(&Arguments::command());
    error.insert(ContextKind::Custom, ContextValue::String(text));
    error.exit()
}

struct Verbatim;

impl ErrorFormatter for Verbatim {
    fn format_error(error: &Error<Self>) -> StyledStr {
        error.get(ContextKind::Custom).map(ToString::to_string).unwrap_or_default().into()
    }
}

/// The language of the last good `--lang` or else of the system, and the other words.
/// Read by hand, because clap stops at `--help` or at the first mistake.
fn take_language(line: impl Iterator<Item = OsString>) -> (Language, Vec<OsString>) {
    let named = |keyword: &str| Language::from_keyword(&keyword.to_ascii_lowercase());
    let (mut line, mut chosen, mut rest) = (line.peekable(), None, Vec::new());
    while let Some(word) = line.next() {
        let language = match word.to_str().and_then(|word| word.strip_prefix(LANGUAGE_FLAG)) {
            Some("") => line.peek().and_then(|next| named(next.to_str()?)).inspect(|_| drop(line.next())),
            Some(joined) => joined.strip_prefix('=').and_then(named),
            None => None,
        };
        match language {
            Some(_) => chosen = language,
            None => rest.push(word),
        }
    }
    (chosen.unwrap_or_else(locale::language), rest)
}
