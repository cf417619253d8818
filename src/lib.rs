//! An escape-room game for the terminal and the browser, in English and Korean.
//!
//! Imports run one way, down this list (see `docs/architecture.md`):
//!
//! | Layer | Job |
//! | --- | --- |
//! | `cli` | Arguments; picks what to run |
//! | `terminal`, `web`, `window` | Draw a screen, collect an input |
//! | `screen` | The game's menus and sentences, as data |
//! | `service` | One function per player action, one transaction each |
//! | `repository` | All SQL |
//! | `sheet` | Pure readers of what teachers upload |
//! | `room`, `games` | Pure rules: state + move + dice gives state + events |
//! | `domain` | Ids, money, grades, dice and the table of prices |
//!
//! `words` holds the sentences that screens use; `platform` holds what differs between systems.

#[macro_use]
mod words;

mod cli;
mod domain;
mod games;
mod platform;
mod repository;
mod room;
mod screen;
mod service;
mod sheet;
mod terminal;
mod web;
#[cfg(feature = "gui")]
mod window;

use std::process::ExitCode;

/// Runs the program on this process's arguments and standard streams, and returns its exit code.
pub fn run() -> ExitCode {
    cli::run()
}
