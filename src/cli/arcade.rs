//! The arcade commands.

use clap::Subcommand;

use super::context::{Context, Fault};

#[derive(Subcommand)]
pub(super) enum Command {}

pub(super) fn run(_context: &Context, command: Command) -> Result<(), Fault> {
    match command {}
}
