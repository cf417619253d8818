//! The operator's commands.

mod accounts;
mod backup;
mod doctor;
mod report;
mod timezone;

use std::path::PathBuf;

use clap::Subcommand;

use super::context::{CommandError, Context};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Check the file, every balance, every saved game and the hall of fame; exit 1 on a fault
    #[command(after_help = "\
Examples:
  escape-room admin doctor
  escape-room --db monday.db admin doctor   check a backup")]
    Doctor,
    /// Write a checked copy of the database, even while people play
    #[command(after_help = "\
Examples:
  escape-room admin backup monday.db
  escape-room admin backup \"backups/$(date +%F).db\"")]
    Backup {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Check a backup and put it in the database's place, keeping the old database beside it
    #[command(after_help = "\
Refuses while anyone is connected.

Examples:
  escape-room admin restore monday.db
  escape-room --db copy.db admin restore monday.db   restore to another file")]
    Restore {
        /// A backup, which is left as it is
        file: PathBuf,
    },
    /// Show where each member is, and which puzzles hold people up
    #[command(after_help = "\
Examples:
  escape-room admin report
  escape-room admin report locked-in --output class.csv
  escape-room admin report --puzzles --json")]
    Report(report::Options),
    /// Give a member a new password, asked for twice, and end their logins
    #[command(after_help = "\
Examples:
  escape-room admin reset-password mina
  escape-room admin reset-password mina < password-twice.txt")]
    ResetPassword {
        /// The member's ID
        #[arg(allow_hyphen_values = true)]
        id: String,
    },
    /// Keep a member out and off the lists; nothing of theirs is deleted
    #[command(after_help = "\
Examples:
  escape-room admin suspend mina")]
    Suspend {
        /// The member's ID
        #[arg(allow_hyphen_values = true)]
        id: String,
    },
    /// Let a suspended member back in
    #[command(after_help = "\
Examples:
  escape-room admin unsuspend mina")]
    Unsuspend {
        /// The member's ID
        #[arg(allow_hyphen_values = true)]
        id: String,
    },
    /// Let a member use the host's desk in the browser, for events of their own
    #[command(after_help = "Examples:\n  escape-room admin host mina")]
    Host {
        /// The member's ID
        #[arg(allow_hyphen_values = true)]
        id: String,
    },
    /// Take the host's desk from a member; their events stay
    #[command(after_help = "Examples:\n  escape-room admin unhost mina")]
    Unhost {
        /// The member's ID
        #[arg(allow_hyphen_values = true)]
        id: String,
    },
    /// Decide who may sign up; members can log in either way
    #[command(after_help = "\
Examples:
  escape-room admin signup invite   print a new code; the last one stops working
  escape-room admin signup closed")]
    Signup {
        /// Who may sign up from now on
        #[arg(ignore_case = true)]
        policy: accounts::Policy,
    },
    /// Show or set where the day turns, for the daily room, streaks and the caps on winnings
    #[command(after_help = "\
A change never brings a new day early: today goes on until it is over in both zones.

Examples:
  escape-room admin timezone
  escape-room admin timezone Asia/Seoul")]
    Timezone {
        /// A name from the IANA time zone database
        zone: Option<String>,
    },
    /// Print the way out of the room that a member was last in, from where they stand
    #[command(after_help = "\
The answers start at the prompt shown on resuming the room, and hold until the member's next move.

Examples:
  escape-room admin walkthrough mina")]
    Walkthrough {
        /// The member's ID
        #[arg(allow_hyphen_values = true)]
        id: String,
    },
}

pub(super) fn run(context: &Context, command: Command) -> Result<(), CommandError> {
    match command {
        Command::Doctor => doctor::run(context),
        Command::Backup { file } => backup::back_up(context, &file),
        Command::Restore { file } => backup::restore(context, &file),
        Command::Report(options) => report::run(context, &options),
        Command::ResetPassword { id } => accounts::reset_password(context, &id),
        Command::Suspend { id } => accounts::set_suspended(context, &id, true),
        Command::Unsuspend { id } => accounts::set_suspended(context, &id, false),
        Command::Host { id } => accounts::set_may_host(context, &id, true),
        Command::Unhost { id } => accounts::set_may_host(context, &id, false),
        Command::Signup { policy } => accounts::set_signup(context, policy),
        Command::Timezone { zone } => timezone::run(context, zone.as_deref()),
        Command::Walkthrough { id } => accounts::walkthrough(context, &id),
    }
}
