//! `completions` and `man`. Both are made from the definitions behind `--help`, so they cannot fall behind it.

use std::io::{self, Write};

use clap::Subcommand;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::context::CommandError;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print a script with which a shell completes commands and flags
    #[command(after_help = "\
Examples:
  escape-room completions bash > ~/.local/share/bash-completion/completions/escape-room
  escape-room completions zsh > ~/.zfunc/_escape-room
  escape-room completions fish > ~/.config/fish/completions/escape-room.fish")]
    Completions {
        /// The shell that will read it
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Print the manual page, with every command in it
    #[command(after_help = "\
Examples:
  escape-room man | man -l -
  escape-room man > ~/.local/share/man/man6/escape-room.6")]
    Man,
}

/// The closing sections of the manual page: each a heading, then terms with their meanings.
const REFERENCE: &[(&str, &[(&str, &str)])] = &[
    (
        "ENVIRONMENT",
        &[
            ("ESCAPE_ROOM_DB", "The database, unless --db names one."),
            ("LANG", "A Korean locale starts the game in Korean."),
            ("NO_COLOR", "Switches colour off."),
            ("TERM", "The value dumb chooses line mode."),
        ],
    ),
    (
        "EXIT STATUS",
        &[("0", "Done, or the input ended."), ("1", "Failed or refused."), ("2", "Wrong usage."), ("130", "Ctrl-C.")],
    ),
];

/// One of clap_mangen's sections.
type Section = fn(&Man, &mut dyn Write) -> io::Result<()>;

pub(super) fn run(command: Command, program: clap::Command) -> Result<(), CommandError> {
    Ok(match command {
        Command::Completions { shell } => io::stdout().write_all(completions(shell, program).as_bytes()),
        Command::Man => write_page(&program.disable_help_subcommand(true), &mut io::stdout()),
    }?)
}

/// Gathered before it is printed, because clap_complete panics on a closed pipe.
fn completions(shell: Shell, mut program: clap::Command) -> String {
    let name = program.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, &name, &mut script);
    // Its bash script spells a hyphen in the program's name in two ways, and so completes only the first word.
    String::from_utf8_lossy(&script).replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__"))
}

/// One page for everything, where clap_mangen alone would write a file for each command.
fn write_page(program: &clap::Command, page: &mut dyn Write) -> io::Result<()> {
    let man = Man::new(program.clone()).title(program.get_name().to_uppercase()).section("6").manual("Games");
    let opening = [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ];
    opening.iter().try_for_each(|section| section(&man, page))?;
    write_examples(program, page)?;
    Roff::new().control("SH", ["COMMANDS"]).to_writer(page)?;
    write_commands(program, program.get_name(), page)?;
    for &(heading, entries) in REFERENCE {
        let mut roff = Roff::new();
        roff.control("SH", [heading]);
        for &(term, meaning) in entries {
            roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
        }
        roff.to_writer(page)?;
    }
    Ok(())
}

fn write_commands(parent: &clap::Command, parent_path: &str, page: &mut dyn Write) -> io::Result<()> {
    for command in parent.get_subcommands().filter(|command| !command.is_hide_set()) {
        let path = format!("{parent_path} {}", command.get_name());
        let man = Man::new(command.clone().bin_name(&path).disable_help_flag(true).disable_help_subcommand(true));
        Roff::new().control("SS", [path.as_str()]).to_writer(page)?;
        for section in [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section] {
            write_without_heading(&man, section, page)?;
        }
        write_examples(command, page)?;
        write_commands(command, &path, page)?;
    }
    Ok(())
}

fn write_without_heading(man: &Man, section: Section, page: &mut dyn Write) -> io::Result<()> {
    let mut text = Vec::new();
    section(man, &mut text)?;
    String::from_utf8_lossy(&text)
        .lines()
        .try_for_each(|line| writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line }))
}

/// Line for line, as `--help` shows them.
fn write_examples(command: &clap::Command, page: &mut dyn Write) -> io::Result<()> {
    let mut roff = Roff::new();
    roff.control("PP", []).control("nf", []);
    for line in command.get_after_help().map(ToString::to_string).unwrap_or_default().lines() {
        roff.text([roman(line)]);
    }
    roff.control("fi", []).to_writer(page)
}
