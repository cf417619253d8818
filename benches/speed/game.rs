//! Starts the game, and talks to it as a player would.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};

use crate::databases::{self, PASSWORD};
use crate::report::timed;

/// Only a game that is stuck takes this long.
const PATIENCE: Timespec = Timespec { tv_sec: 60, tv_nsec: 0 };

/// How the menus end in line mode.
pub(crate) const MAIN_MENU: &str = "[quit]\n";
pub(crate) const SUBMENU: &str = "[back]\n";
pub(crate) const ROOM_MENU: &str = "[giveup]\n";

pub(crate) fn scratch_folder() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The binary that Cargo built, or the one that `ESCAPE_ROOM_BINARY` names.
pub(crate) fn command(database: &Path) -> Command {
    let binary = std::env::var_os("ESCAPE_ROOM_BINARY").unwrap_or(env!("CARGO_BIN_EXE_escape-room").into());
    command_of(Path::new(&binary), database)
}

pub(crate) fn command_of(binary: &Path, database: &Path) -> Command {
    let mut command = Command::new(binary);
    command.env_clear().env("LANG", "C.UTF-8").env("ESCAPE_ROOM_DB", database);
    command
}

pub(crate) fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// A size in KiB from one of the kernel's files on a process. None once the process has ended.
pub(crate) fn memory(child: &Child, file: &str, field: &str) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{}/{file}", child.id())).ok()?;
    text.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':')?.split_whitespace().next()?.parse().ok())
}

/// Killed when dropped.
pub(crate) struct Player {
    pub(crate) child: Child,
    input: File,
    output: File,
}

impl Player {
    /// In line mode, at the front menu.
    pub(crate) fn guest(database: &Path) -> Self {
        Self::in_line_mode(command(database))
    }

    pub(crate) fn in_line_mode(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let input = OwnedFd::from(child.stdin.take().unwrap()).into();
        let output = OwnedFd::from(child.stdout.take().unwrap()).into();
        let mut player = Self { child, input, output };
        player.ask("", MAIN_MENU);
        player
    }

    /// In line mode, in the lobby.
    pub(crate) fn member(database: &Path, number: usize) -> Self {
        let mut player = Self::guest(database);
        player.log_in(number);
        player
    }

    /// On a pseudo-terminal of 80 by 24, with nothing read yet.
    pub(crate) fn on_terminal(command: &Command) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        let child = pty_process::blocking::Command::new(command.get_program())
            .env_clear()
            .env("TERM", "xterm-256color")
            .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .spawn(pts)
            .unwrap();
        let side = || File::from(pty.as_fd().try_clone_to_owned().unwrap());
        Self { child, input: side(), output: side() }
    }

    /// Returns the time from the password to the lobby.
    pub(crate) fn log_in(&mut self, number: usize) -> Duration {
        self.ask(&format!("login\n{}\n", databases::login(number)), "Password:\n");
        self.ask(&format!("{PASSWORD}\n"), MAIN_MENU)
    }

    /// Types `keys`, and returns the time until `awaited` has been printed. A refusal is a fault.
    #[track_caller]
    pub(crate) fn ask(&mut self, keys: &str, awaited: &str) -> Duration {
        let mut reply = String::new();
        let time = timed(|| reply = self.reply(keys, awaited).unwrap());
        assert!(!reply.contains("[ERROR]"), "{keys:?} was refused:\n{reply}");
        time
    }

    /// What is printed after `keys`, up to `awaited` at least.
    pub(crate) fn reply(&mut self, keys: &str, awaited: &str) -> Result<String, String> {
        self.input.write_all(keys.as_bytes()).map_err(|error| error.to_string())?;
        let (mut reply, mut bytes) = (String::new(), [0; 16_384]);
        while !reply.contains(awaited) {
            let is_ready = rustix::event::poll(&mut [PollFd::new(&self.output, PollFlags::IN)], Some(&PATIENCE));
            let count = if is_ready == Ok(1) { self.output.read(&mut bytes).unwrap_or(0) } else { 0 };
            if count == 0 {
                return Err(format!("{awaited:?} never came after {keys:?}, only {reply:?}"));
            }
            reply += &String::from_utf8_lossy(&bytes[..count]);
        }
        Ok(reply)
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
