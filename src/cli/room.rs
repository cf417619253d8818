//! The `room` commands, for those who write rooms.

mod files;
mod import;
mod problems;
mod source;

use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde_json::json;

use self::source::{Checked, Source};
use super::context::{CommandError, Context};
use super::export::{self, ListOptions, print_lines};
use crate::domain::{Language, RoomId, Seed};
use crate::room;
use crate::room::starters::{self, Starter};
use crate::screen::{self, Column, Table};
use crate::service::library::{self, Shelved};
use crate::service::{account, pictures, progress, stage};
use crate::terminal::Stop;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Write a short, commented, working room to start from
    #[command(
        after_help = "Examples:\n  escape-room room new my-room.toml\n  escape-room --lang ko room new my-room.toml"
    )]
    New {
        file: PathBuf,
        /// Start from a classroom room in both languages; its pictures are written beside the file
        #[arg(long, value_name = "NAME", value_parser = files::starter_names())]
        template: Option<String>,
    },
    /// Make a room of a quiz: a sheet (CSV, TSV or xlsx), Moodle GIFT or Aiken
    #[command(
        after_help = "Examples:\n  escape-room room import quiz.xlsx --out cells.toml\n  escape-room room import bank.gift --out revision.toml"
    )]
    Import {
        /// The quiz. A sheet has the columns question and answer, and may have wrong, hint and stage
        file: PathBuf,
        /// The room file to write; it must not exist yet
        #[arg(long, value_name = "ROOM.toml")]
        out: PathBuf,
    },
    /// Report every problem in rooms, and prove that they can be escaped
    #[command(
        after_help = "Examples:\n  escape-room room check my-room.toml\n  escape-room room check locked-in last-train"
    )]
    Check {
        /// A file, or a room's id
        #[arg(required = true, value_name = "ROOM")]
        rooms: Vec<PathBuf>,
    },
    /// Print what each puzzle depends on, as a Mermaid chart
    #[command(after_help = "Examples:\n  escape-room room map my-room.toml > my-room.mmd")]
    Map {
        /// A file, or a room's id
        room: PathBuf,
    },
    /// Print the answers that lead out, one a line
    #[command(
        after_help = "Examples:\n  escape-room room solve locked-in --seed 7 | escape-room room play locked-in --seed 7"
    )]
    Solve {
        /// A file, or a room's id
        room: PathBuf,
        /// The draws to solve; give `room play` the same
        #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
        seed: u64,
    },
    /// Try a room without an account; exits 0 only on an escape
    #[command(
        after_help = "Examples:\n  escape-room room play my-room.toml\n  escape-room room play my-room.toml --seed 7"
    )]
    Play {
        /// A file, or a room's id
        room: PathBuf,
        /// The draws to play; another number gives other answers
        #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
        seed: u64,
    },
    /// Check a room and store it for all members, or update it
    #[command(after_help = "Examples:\n  escape-room room add my-room.toml")]
    Add { file: PathBuf },
    /// Take an added room off the list
    #[command(after_help = "Examples:\n  escape-room room remove my-room")]
    Remove { id: String },
    /// List the rooms that members can enter
    #[command(after_help = "Examples:\n  escape-room room list\n  escape-room room list --json")]
    List(ListOptions),
    /// Write a room and its pictures as one file, to pass on
    #[command(after_help = "Examples:\n  escape-room room pack my-room.toml --out my-room.zip")]
    Pack {
        /// A file, or a room's id
        room: PathBuf,
        /// The file to write, which must not exist
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
}

/// Shared by `solve` and `play`, so that they agree when neither is given one.
const DEFAULT_SEED: u64 = 0;

pub(super) fn run(context: &Context, command: Command) -> Result<(), CommandError> {
    let checked = |name: &Path| Source::find(context, name)?.checked(context.language());
    match command {
        Command::New { file, template } => {
            create(context.language(), &file, template.as_deref().and_then(starters::find))
        }
        Command::Pack { room, out } => files::pack(context.language(), &checked(&room)?, &out),
        Command::Import { file, out } => import::run(context.language(), &file, &out),
        Command::Check { rooms } => check(context, &rooms),
        Command::Map { room } => print_lines(&room::mermaid(&checked(&room)?.room, context.language())),
        Command::Solve { room, seed } => print_lines(&progress::walkthrough_from_start(
            &checked(&room)?.room,
            Seed::from_number(seed),
            context.language(),
        )?),
        Command::Play { room, seed } => play(context, &checked(&room)?, Seed::from_number(seed)),
        Command::Add { file } => {
            let Checked { room, text, pictures } =
                Source::read(context.language(), &file)?.checked(context.language())?;
            let backend = context.backend()?;
            let is_update = library::add(&backend, &room, &pictures::keep(&backend, &text, &pictures)?)?;
            print_lines(&[if is_update {
                t!(context.language(), "check-updated", id = room.id)
            } else {
                t!(context.language(), "check-added", id = room.id)
            }])
        }
        Command::Remove { id } => {
            let id = RoomId::new(&id);
            library::remove(&context.backend()?, &id)?;
            print_lines(&[t!(context.language(), "check-removed", id = id)])
        }
        Command::List(options) => list(context, &options),
    }
}

/// The room is named after its file, so that two teachers' first rooms do not replace each other.
fn create(language: Language, file: &Path, starter: Option<&Starter>) -> Result<(), CommandError> {
    let template = match language {
        Language::English => include_str!("../../assets/template.en.toml"),
        Language::Korean => include_str!("../../assets/template.ko.toml"),
    };
    let template = starter.map_or(template, |starter| starter.source);
    let stem = file
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .replace(|character: char| !character.is_alphanumeric(), "-");
    let id = RoomId::new(&stem);
    let named = template.replace("\"my-room\"", &format!("\"{id}\""));
    let is_usable = room::check(&named).room.is_some() && room::builtin::find(&id).is_none();
    files::write_beside(language, file, starter.filter(|_| !file.exists()).map_or(&[], |starter| starter.files))?;
    files::write_new(language, file, Ok(if is_usable { &named } else { template }))?;
    let origin = starter.map(|starter| t!(language, "check-from-template", title = starter.title()));
    print_lines(&Vec::from_iter(
        [t!(language, "check-created", path = file.display().to_string())].into_iter().chain(origin),
    ))
}

/// Goes through every room, whatever is wrong with an earlier one.
fn check(context: &Context, names: &[PathBuf]) -> Result<(), CommandError> {
    let mut have_all_passed = true;
    for name in names {
        match Source::find(context, name)
            .and_then(|source| source.report(context.language(), context.is_fancy() && console::colors_enabled()))
        {
            Err(CommandError::Refused(cause)) => {
                export::print_error(&cause);
                have_all_passed = false;
            }
            outcome => outcome?,
        }
    }
    if have_all_passed {
        print_lines(&[t!(context.language(), "check-caveat")])
    } else {
        Err(CommandError::AlreadyShown)
    }
}

fn play(context: &Context, checked: &Checked, seed: Seed) -> Result<(), CommandError> {
    let session = account::guest(&t!(context.language(), "menu-guest"))?;
    let entered = stage::start(&session, &checked.text, None, seed)?;
    let outcome = context.play(|medium| {
        let cx = screen::Context::for_one_game(session.clone(), seed, medium, context.language());
        let greeting = screen::room::greet(&cx, &entered)?;
        Ok((cx, greeting))
    });
    match outcome {
        Ok(()) if stage::look(&session, entered.after.position().run)?.is_escaped() => Ok(()),
        Ok(()) | Err(CommandError::Stopped(Stop::EndOfInput)) => Err(CommandError::AlreadyShown),
        Err(error) => Err(error),
    }
}

fn list(context: &Context, options: &ListOptions) -> Result<(), CommandError> {
    let mut rooms = library::list(&context.backend()?)?;
    rooms.truncate(options.limit.unwrap_or(usize::MAX));
    if let Some(mut export) = options.export(&["id", "title", "builtin", "difficulty"])? {
        for it in &rooms {
            export.row(&[
                json!(it.id.as_str()),
                json!(it.title.get(context.language())),
                json!(it.is_builtin),
                json!(it.difficulty),
            ])?;
        }
        return Ok(export.finish()?);
    }
    let row = |it: &Shelved| {
        let origin = if it.is_builtin {
            t!(context.language(), "check-builtin")
        } else {
            t!(context.language(), "check-custom")
        };
        vec![it.id.to_string(), it.title.get(context.language()).to_owned(), it.difficulty.to_string(), origin]
    };
    let columns = vec![
        Column::left(t!(context.language(), "check-column-id")),
        Column::left(t!(context.language(), "check-column-title")),
        Column::right(t!(context.language(), "check-column-difficulty")).optional(),
        Column::left(t!(context.language(), "check-column-origin")).optional(),
    ];
    Ok(export::print_table(&Table { columns, rows: rooms.iter().map(row).collect() })?)
}
