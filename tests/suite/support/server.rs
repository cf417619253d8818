//! A running `escape-room serve` on a free port of loopback.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};

use super::Game;
use super::http::Browser;
use super::live::Live;

pub(crate) const SERVE: [&str; 3] = ["serve", "--listen", "127.0.0.1:0"];

/// Killed when dropped.
pub(crate) struct Server {
    pub(crate) process: Live,
    /// Shared with its browsers, which so follow it across a restart.
    port: Arc<AtomicU16>,
}

impl Server {
    pub(crate) fn start(game: &Game) -> Self {
        Self::start_with(game, &[])
    }

    pub(crate) fn start_with(game: &Game, flags: &[&str]) -> Self {
        Self::launch(game.command(&[&SERVE, flags].concat()))
    }

    /// After a shell command such as `ulimit -n 100`.
    #[cfg(unix)]
    pub(crate) fn start_under(game: &Game, limit: &str) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{limit}; exec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_escape-room")]).args(SERVE);
        shell.env("ESCAPE_ROOM_DB", game.db()).env("LC_ALL", "C.UTF-8");
        Self::launch(shell)
    }

    pub(crate) fn launch(command: Command) -> Self {
        let mut process = Live::start(command);
        let first_line = process.until("");
        let after_host = first_line.split_once("http://127.0.0.1:").expect(&first_line).1;
        let port = after_host.split(|letter: char| !letter.is_ascii_digit()).next().unwrap().parse().unwrap();
        Self { process, port: Arc::new(AtomicU16::new(port)) }
    }

    pub(crate) fn port(&self) -> u16 {
        self.port.load(Ordering::Relaxed)
    }

    pub(crate) fn kill(&mut self) {
        self.process.child.kill().unwrap();
        self.process.child.wait().unwrap();
    }

    /// Kills it, if it still runs, and starts it with no flags.
    pub(crate) fn restart(&mut self, game: &Game) {
        self.kill();
        let fresh = Self::start(game);
        self.port.store(fresh.port(), Ordering::Relaxed);
        self.process = fresh.process;
    }

    /// One that has no cookies and has opened nothing.
    pub(crate) fn browser(&self) -> Browser {
        Browser::new(Arc::clone(&self.port))
    }

    /// A new member, in the lobby.
    #[track_caller]
    pub(crate) fn member(&self, id: &str) -> Browser {
        let mut browser = self.browser();
        browser.sign_up(id).accepted().offers("logout");
        browser
    }
}
