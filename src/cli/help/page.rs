//! A help page in Korean: clap lays out a copy of the commands whose texts have been exchanged.

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::{Arg, Command};

use super::texts;

const EXAMPLES: &str = "Examples:";
/// Parts an example from its remark.
const GAP: &str = "  ";

/// Wording that clap offers no way to set, and the headings. A phrase stands before any that it contains.
const FRAME: &[(&str, &str)] = &[
    ("Usage:", "frame-usage"),
    ("Commands:", "frame-commands"),
    ("Arguments:", "frame-arguments"),
    ("Options:", "frame-options"),
    ("Options for every command:", "frame-global-options"),
    (EXAMPLES, "frame-examples"),
    ("default:", "frame-default"),
    ("possible values:", "frame-values"),
    ("Possible values:", "frame-values"),
    ("[OPTIONS]", "frame-any-options"),
    ("[COMMAND]", "frame-any-command"),
    ("<COMMAND>", "frame-one-command"),
    ("Print help (see more with '--help')", "frame-help-short"),
    ("Print help (see a summary with '-h')", "frame-help-long"),
    ("Print help for the subcommand(s)", "frame-help-argument"),
    ("Print help", "frame-help"),
    ("Print this message or the help of the given subcommand(s)", "frame-help-command"),
    ("Print version", "frame-version"),
];

/// Gives the text with an id. Where it has none, the English stays.
type Lookup<'a> = dyn FnMut(String) -> Option<String> + 'a;

/// The page that `line` asks for, with its colours.
pub(super) fn in_korean(program: Command, line: &[OsString]) -> Option<String> {
    let name = program.get_name().to_owned();
    let stop = translate(program, &name, "", &mut |id| texts::find(&id, &[])).try_get_matches_from(line).err()?;
    matches!(stop.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand)
        .then(|| translate_frame(stop.render().ansi().to_string()))
}

pub(super) fn translate_frame(text: String) -> String {
    FRAME.iter().fold(text, |text, (english, id)| text.replace(english, &texts::say(id, &[])))
}

/// The ids of the commands below this one start with `prefix`.
fn translate(mut command: Command, id: &str, prefix: &str, lookup: &mut Lookup) -> Command {
    if let Some(about) = lookup(id.to_owned()) {
        command = command.about(about);
    }
    if let Some(about) = command.get_long_about().and_then(|_| lookup(format!("{id}.long-about"))) {
        command = command.long_about(about);
    }
    if let Some(ending) = command.get_after_help().map(ToString::to_string) {
        command = command.after_help(translate_ending(&ending, id, lookup));
    }
    command.mut_args(|argument| translate_argument(argument, id, lookup)).mut_subcommands(|below| {
        let id = format!("{prefix}{}", below.get_name());
        translate(below, &id, &format!("{id}-"), lookup)
    })
}

fn translate_argument(mut argument: Arg, command: &str, lookup: &mut Lookup) -> Arg {
    let name = argument.get_id().to_string();
    if let Some(help) = lookup(format!("{command}.{name}")) {
        argument = argument.help(help);
    }
    if let Some(help) = argument.get_long_help().and_then(|_| lookup(format!("{command}.long-{name}"))) {
        argument = argument.long_help(help);
    }
    let values = argument.get_possible_values();
    if values.iter().all(|value| value.get_help().is_none()) {
        return argument;
    }
    let describe = |value: PossibleValue| match value
        .get_help()
        .and_then(|_| lookup(format!("{command}.{name}-{}", value.get_name())))
    {
        Some(help) => value.help(help),
        None => value,
    };
    // This parser gives strings where the real one gives a type, but nothing is ever read from this copy.
    argument.value_parser(PossibleValuesParser::new(values.into_iter().map(describe)))
}

/// The note and the remarks. The examples themselves are the same in every language.
fn translate_ending(ending: &str, command: &str, lookup: &mut Lookup) -> String {
    let (note, examples) = ending.split_once(EXAMPLES).unwrap_or((ending, ""));
    let mut text = match note.trim() {
        "" => String::new(),
        english => {
            lookup(format!("{command}.note")).map_or_else(|| note.to_owned(), |korean| note.replace(english, &korean))
        }
    };
    for (number, line) in examples.lines().enumerate() {
        let remark = line.trim().split_once(GAP).map(|(_, remark)| remark.trim_start());
        let translated = remark.and_then(|english| {
            let korean = lookup(format!("{command}.example-{number}"))?;
            Some(format!("{}{korean}", line.trim_end().strip_suffix(english)?))
        });
        text += if number == 0 { EXAMPLES } else { "\n" };
        text += translated.as_deref().unwrap_or(line);
    }
    text
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::CommandFactory;
    use fluent_syntax::ast::Entry;

    use super::{texts, translate};
    use crate::cli::args::Arguments;

    #[test]
    fn the_commands_and_their_korean_texts_agree() {
        let (mut wanted, mut written, mut faults) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
        translate(Arguments::command(), "escape-room", "", &mut |id| {
            faults.extend(wanted.replace(id).map(|id| format!("{id} names two things")));
            None
        });
        for entry in fluent_syntax::parser::parse(texts::COMMANDS).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let attributes =
                message.attributes.iter().map(|attribute| format!("{}.{}", message.id.name, attribute.id.name));
            for id in attributes.chain(message.value.as_ref().map(|_| message.id.name.to_owned())) {
                let is_korean = texts::say(&id, &[]).contains(|letter| ('가'..='힣').contains(&letter));
                if !is_korean {
                    faults.push(format!("{id} is not Korean"));
                }
                faults.extend(written.replace(id).map(|id| format!("{id} stands twice")));
            }
        }
        faults.extend(wanted.difference(&written).map(|id| format!("{id} is missing")));
        faults.extend(written.difference(&wanted).map(|id| format!("{id} belongs to no command")));
        assert!(faults.is_empty(), "in assets/locales/ko/help/commands.ftl:\n{}", faults.join("\n"));
    }
}
