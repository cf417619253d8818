//! Reads the arguments, runs what they ask for, and turns the outcome into an exit code.

mod admin;
mod arcade;
mod args;
mod context;
mod event;
mod export;
mod help;
mod listing;
mod locale;
mod manual;
mod room;
mod serve;

use std::io;
use std::process::ExitCode;

use clap::CommandFactory;

use self::args::{Arguments, Command};
use self::context::{CommandError, Context};
use crate::screen::{Place, Reply, errors};
use crate::terminal::Stop;
use crate::{platform, terminal};

const EXIT_USAGE: u8 = 2;
const EXIT_INTERRUPTED: u8 = 130;

pub(crate) fn run() -> ExitCode {
    locale::warn_of_charset();
    let arguments = help::parse();
    let context = Context::new(arguments.global);
    terminal::settle_colours();
    match dispatch(arguments.command, &context) {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => report(fault, &context),
    }
}

fn dispatch(command: Option<Command>, context: &Context) -> Result<(), CommandError> {
    platform::survive_size_limits()?;
    match command {
        Some(_) if context.is_hosted() => Err(CommandError::Refused(t!(context.language(), "hosted-no-commands"))),
        None => {
            let backend = context.backend_for_play()?;
            context.play(|medium| Ok((context.screens(backend, medium), Reply::go(Place::Front))))
        }
        Some(Command::Members(options)) => listing::members(context, &options),
        Some(Command::Arcade(command)) => arcade::run(context, command),
        Some(Command::Serve(options)) => serve::run(context, &options),
        Some(Command::Room(command)) => room::run(context, command),
        Some(Command::Event(command)) => event::run(context, command),
        Some(Command::Admin(command)) => admin::run(context, command),
        Some(Command::Manual(command)) => manual::run(command, Arguments::command()),
        Some(Command::Hall { board, options }) => listing::hall(context, board.as_deref(), &options),
    }
}

fn report(error: CommandError, context: &Context) -> ExitCode {
    let message = match error {
        CommandError::Stopped(Stop::EndOfInput) => return ExitCode::SUCCESS,
        CommandError::Stopped(Stop::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        CommandError::Stopped(Stop::Interrupted) => return ExitCode::from(EXIT_INTERRUPTED),
        CommandError::AlreadyShown => return ExitCode::FAILURE,
        CommandError::Stopped(Stop::Io(error)) => t!(context.language(), "error-terminal", cause = error.to_string()),
        CommandError::Stopped(Stop::Failed(failure)) if context.is_hosted() => {
            format!(
                "{} {}",
                errors::failure(context.language(), &failure),
                t!(context.language(), "hosted-tell-operator")
            )
        }
        CommandError::Stopped(Stop::Failed(failure)) => {
            let path = context.database_path().map(|path| path.display().to_string()).unwrap_or_default();
            format!("{path}: {}", errors::failure_in_detail(context.language(), &failure))
        }
        CommandError::Unwritten(unwritten) => return report(unwritten.in_words(context.language()), context),
        CommandError::Refused(message) => message,
        CommandError::Denied(refusal) => errors::refusal(context.language(), &refusal),
        CommandError::Usage(message) => {
            export::print_error(&message);
            return ExitCode::from(EXIT_USAGE);
        }
    };
    export::print_error(&message);
    ExitCode::FAILURE
}
