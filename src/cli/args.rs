//! The commands and flags. Scripts rely on these spellings: add to them, never change them.

use clap::{Parser, Subcommand};

use super::context::Global;
use super::export::ListOptions;
use super::{admin, arcade, event, manual, room, serve};

/// Escape from story rooms, win money, buy grades and enter the hall of fame.
///
/// With no command, starts the game: sign up or log in, then play.
#[derive(Parser, Default)]
#[command(
    name = "escape-room",
    // On Windows it would end in .exe, unlike the examples.
    bin_name = "escape-room",
    version,
    after_help = "\
Examples:
  escape-room                      play
  escape-room --lang ko            play in Korean
  escape-room --db class.db hall   the hall of fame of another database"
)]
pub(super) struct Arguments {
    #[command(flatten)]
    pub(super) global: Global,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Serve the game to browsers
    #[command(after_help = "\
Examples:
  escape-room serve                for this computer only
  escape-room serve --lan --open   for a classroom
  escape-room serve --public-url https://escape.example.org   behind a proxy")]
    Serve(serve::Options),
    /// List the members
    #[command(after_help = "\
Examples:
  escape-room members
  escape-room members --output members.csv")]
    Members(ListOptions),
    /// Show the hall of fame, or one of its boards
    #[command(after_help = "\
Examples:
  escape-room hall
  escape-room hall locked-in --limit 3
  escape-room hall money --json")]
    Hall {
        /// A room's id, race, cards, bowling, daily, money or bonus [default: the honorary members]
        board: Option<String>,
        #[command(flatten)]
        options: ListOptions,
    },
    #[command(flatten)]
    Arcade(arcade::Command),
    /// Write, check, try and add rooms
    #[command(
        subcommand,
        after_help = "Examples:\n  escape-room room new my-room.toml\n  escape-room room check my-room.toml\n  escape-room room add my-room.toml"
    )]
    Room(room::Command),
    /// Host teams against a clock: a code to join with, a live board and marks
    #[command(
        subcommand,
        after_help = "Examples:\n  escape-room event new locked-in --minutes 40 --team-size 4\n  escape-room event start ACD-EFH-JKM\n  escape-room event marks ACD-EFH-JKM"
    )]
    Event(event::Command),
    /// Look after a database: reports, accounts, backups and checks
    #[command(
        subcommand,
        after_help = "Examples:\n  escape-room admin report\n  escape-room admin backup monday.db\n  escape-room admin doctor"
    )]
    Admin(admin::Command),
    #[command(flatten)]
    Manual(manual::Command),
}
