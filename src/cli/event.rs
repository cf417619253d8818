//! The `event` commands, which act as the operator.

mod report;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;

use super::context::{CommandError, Context};
use super::export::{ListOptions, print_line, print_lines};
use crate::domain::{Language, RoomId};
use crate::screen::{desk, errors};
use crate::service::gathering::host::{self, Order};
use crate::service::gathering::setup::{self, Expected, Plan};
use crate::service::gathering::{Host, Teaming, seating};
use crate::sheet::{limits, roster};

/// One past what the reader takes, so that it is the reader that says why.
const MOST_ROSTER_BYTES: u64 = limits::FILE_BYTES as u64 + 1;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Make an event, and print the code that players join with
    #[command(after_help = "\
Examples:
  escape-room event new locked-in --minutes 40 --team-size 4
  escape-room event new locked-in --roster class.csv --starts 09:10")]
    New(Options),
    /// Start the clock
    #[command(after_help = "Examples:\n  escape-room event start ACD-EFH-JKM")]
    Start(Which),
    /// Stop the clock, and all play with it
    #[command(after_help = "Examples:\n  escape-room event pause ACD-EFH-JKM")]
    Pause(Which),
    /// Go on after a pause
    #[command(after_help = "Examples:\n  escape-room event resume ACD-EFH-JKM")]
    Resume(Which),
    /// Add time, even after it has run out
    #[command(after_help = "Examples:\n  escape-room event extend ACD-EFH-JKM 5")]
    Extend {
        #[command(flatten)]
        event: Which,
        /// The minutes to add
        minutes: u32,
    },
    /// End the event for good
    #[command(after_help = "Examples:\n  escape-room event end ACD-EFH-JKM")]
    End(Which),
    /// Send a message to everyone, or to one team
    #[command(after_help = "Examples:\n  escape-room event say ACD-EFH-JKM \"Look at the clock\" --team Owls")]
    Say {
        #[command(flatten)]
        event: Which,
        /// The message
        text: String,
        /// Only to this team
        #[arg(long, value_name = "NAME")]
        team: Option<String>,
    },
    /// Let newcomers in, or keep them out
    #[command(after_help = "Examples:\n  escape-room event door ACD-EFH-JKM closed")]
    Door {
        #[command(flatten)]
        event: Which,
        /// How the door is to stand
        #[arg(ignore_case = true)]
        state: DoorState,
    },
    /// Add, rename, move, free or remove a seat; with no option, print a pass back to it
    #[command(after_help = "\
Examples:
  escape-room event seat ACD-EFH-JKM Mina
  escape-room event seat ACD-EFH-JKM Mina --team Owls")]
    Seat {
        #[command(flatten)]
        event: Which,
        /// The seat's name, as the board shows it
        name: String,
        #[command(flatten)]
        change: SeatChange,
    },
    /// Show the live board, with each team's answers; once, unless on a terminal
    #[command(after_help = "Examples:\n  escape-room event watch ACD-EFH-JKM")]
    Watch(Which),
    /// Print a team's answers from where it stands, one a line
    #[command(after_help = "Examples:\n  escape-room event walkthrough ACD-EFH-JKM Owls")]
    Walkthrough {
        #[command(flatten)]
        event: Which,
        /// The team's name; a team of one has its player's
        team: String,
    },
    /// Show each pupil's marks, and the puzzles that held people up
    #[command(after_help = "Examples:\n  escape-room event marks ACD-EFH-JKM --output marks.csv")]
    Marks {
        #[command(flatten)]
        event: Which,
        #[command(flatten)]
        options: ListOptions,
    },
    /// List the events, newest first
    #[command(after_help = "Examples:\n  escape-room event list --json")]
    List(ListOptions),
    /// Delete an event, and erase its names and answers
    #[command(after_help = "Examples:\n  escape-room event delete ACD-EFH-JKM")]
    Delete(Which),
}

#[derive(Args)]
pub(super) struct Which {
    /// The event's code
    code: String,
}

#[derive(Args)]
pub(super) struct Options {
    /// A room's id
    room: String,
    /// The time allowed [default: no limit]
    #[arg(long, value_name = "N")]
    minutes: Option<u32>,
    /// The most players in a team
    #[arg(long, value_name = "N", default_value_t = 1)]
    team_size: u32,
    /// The most hints that a team may take [default: no limit]
    #[arg(long, value_name = "N")]
    hints: Option<u32>,
    /// The pupils, as CSV, xlsx or a name a line; a `team` column makes the teams
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Deal the teams at random, instead of letting players choose
    #[arg(long)]
    deal: bool,
    /// When it starts by itself: 09:10, "2027-03-02 09:10" or RFC 3339
    #[arg(long, value_name = "TIME")]
    starts: Option<String>,
    /// Print an object that holds the code
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
#[group(multiple = false)]
pub(super) struct SeatChange {
    /// Add it, for someone who is not on the roster
    #[arg(long)]
    add: bool,
    /// Give it another name
    #[arg(long, value_name = "NAME")]
    rename: Option<String>,
    /// Move it to this team; a new name founds one
    #[arg(long, value_name = "NAME")]
    team: Option<String>,
    /// Put its player out, so that it can be taken again by name
    #[arg(long)]
    free: bool,
    /// Take it out of the event and the marks
    #[arg(long)]
    remove: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum DoorState {
    Open,
    Closed,
}

pub(super) fn run(context: &Context, command: Command) -> Result<(), CommandError> {
    let (host, language) = (&Host::Operator(context.backend()?), context.language());
    let steer = |event: Which, order| host::steer(host, &event.code, order).map(|clock| desk::clock(language, &clock));
    let done = match command {
        Command::New(options) => create(language, host, options)?,
        Command::Start(event) => steer(event, Order::Start)?,
        Command::Pause(event) => steer(event, Order::Pause)?,
        Command::Resume(event) => steer(event, Order::Resume)?,
        Command::Extend { event, minutes } => steer(event, Order::Extend(minutes))?,
        Command::End(event) => steer(event, Order::End)?,
        Command::Say { event, text, team } => {
            host::say(host, &event.code, team.as_deref(), &text)?;
            t!(language, "desk-sent")
        }
        Command::Door { event, state } => {
            host::set_door(host, &event.code, state == DoorState::Open)?;
            desk::door(language, state == DoorState::Open)
        }
        Command::Seat { event, name, change } => change_seat(language, host, &event.code, &name, change)?,
        Command::Delete(event) => desk::deleted(language, host::delete(host, &event.code)?),
        Command::Walkthrough { event, team } => {
            return print_lines(&host::walkthrough(host, &event.code, &team, language)?);
        }
        Command::Watch(event) => return report::watch(context, host, &event.code),
        Command::Marks { event, options } => return report::marks(language, host, &event.code, &options),
        Command::List(options) => return report::list(language, host, &options),
    };
    Ok(print_line(&done)?)
}

fn create(language: Language, host: &Host, options: Options) -> Result<String, CommandError> {
    let roster = options.roster.map(|file| read_roster(language, &file)).transpose()?.unwrap_or_default();
    let teaming = Teaming::for_roster(&roster, options.deal);
    let plan = Plan {
        room: RoomId::new(&options.room),
        minutes: options.minutes,
        team_size: options.team_size,
        hint_limit: options.hints,
        starts_at: options.starts.map(|typed| setup::start_time(host.backend(), &typed)).transpose()?,
        roster,
        teaming,
    };
    let made = setup::create(host, &plan)?;
    let code = made.gathering.terms.code;
    Ok(if options.json { json!({ "code": code, "seats": made.seats }).to_string() } else { code })
}

fn read_roster(language: Language, file: &Path) -> Result<Vec<Expected>, CommandError> {
    let refuse = |cause: String| CommandError::Refused(format!("{}: {cause}", file.display()));
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|opened| opened.take(MOST_ROSTER_BYTES).read_to_end(&mut bytes))
        .map_err(|error| refuse(t!(language, "desk-roster-unreadable", cause = error.to_string())))?;
    roster::read(&bytes).map(desk::expected).map_err(|fault| refuse(errors::sheets::roster(language, &fault)))
}

fn change_seat(
    language: Language,
    host: &Host,
    code: &str,
    seat: &str,
    change: SeatChange,
) -> Result<String, CommandError> {
    match change {
        SeatChange { add: true, .. } => seating::add(host, code, seat)?,
        SeatChange { rename: Some(name), .. } => seating::rename(host, code, seat, &name)?,
        SeatChange { team: Some(team), .. } => seating::move_to(host, code, seat, &team)?,
        SeatChange { free: true, .. } => seating::free(host, code, seat)?,
        SeatChange { remove: true, .. } => seating::remove(host, code, seat)?,
        SeatChange { .. } => {
            let pass = seating::pass(host, code, seat)?;
            return Ok(desk::pass(language, &pass));
        }
    }
    Ok(t!(language, "desk-seat-changed"))
}
