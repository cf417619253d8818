//! Linux, macOS and their kin.

use std::fs::{DirBuilder, OpenOptions};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, process, thread};

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::stdio::{stdin, stdout};
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex, Termios};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

/// The terminal's settings as they were found, while they are changed.
static FOUND: Mutex<Option<Termios>> = Mutex::new(None);

fn found() -> MutexGuard<'static, Option<Termios>> {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn make_private(folders: &mut DirBuilder, file: &mut OpenOptions) {
    folders.mode(0o700);
    file.mode(0o600);
}

/// Ends the process on a signal, with the terminal restored. Stopping at any instant is safe,
/// because a move is either committed or was never shown.
pub(crate) fn watch_signals() -> io::Result<()> {
    let mut signals: Signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            super::restore_terminal();
            process::exit(128 + signal);
        }
    })?;
    Ok(())
}

/// Keys arrive one by one and unechoed from now on, between prompts too.
pub(super) fn take_keys() -> io::Result<()> {
    switch_off(LocalModes::ECHO | LocalModes::ICANON)
}

/// Runs `read` with echo off, if input is a terminal.
pub(crate) fn hide_typing<T>(read: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    if termios::isatty(stdin()) {
        switch_off(LocalModes::ECHO)?;
    }
    let outcome: io::Result<T> = read();
    restore_keys();
    outcome
}

fn switch_off(modes: LocalModes) -> io::Result<()> {
    let mut settings: Termios = termios::tcgetattr(stdin())?;
    found().get_or_insert_with(|| settings.clone());
    settings.local_modes.remove(modes);
    if modes.contains(LocalModes::ICANON) {
        settings.special_codes[SpecialCodeIndex::VMIN] = 1;
        settings.special_codes[SpecialCodeIndex::VTIME] = 0;
    }
    Ok(termios::tcsetattr(stdin(), OptionalActions::Now, &settings)?)
}

pub(super) fn restore_keys() {
    // Held throughout, so that a second caller cannot exit before the first has finished.
    let mut found = found();
    if let Some(settings) = found.take() {
        // After a hang-up there is no terminal left to restore.
        let _ = termios::tcsetattr(stdin(), OptionalActions::Now, &settings);
    }
}

/// Bypasses the lock on standard output, which the interrupted thread may hold.
pub(super) fn write_unbuffered(bytes: &[u8]) {
    let _ = rustix::io::write(stdout(), bytes);
}

pub(crate) fn discard_typed_ahead() {
    let _ = termios::tcflush(stdin(), QueueSelector::IFlush);
}

/// Returns whether a key is ready to be read within `time`.
pub(crate) fn wait_for_key(time: Duration) -> io::Result<bool> {
    let timeout: Timespec = Timespec::try_from(time).map_err(io::Error::other)?;
    match rustix::event::poll(&mut [PollFd::new(&stdin(), PollFlags::IN)], Some(&timeout)) {
        Err(rustix::io::Errno::INTR) => Ok(false),
        ready => Ok(ready? > 0),
    }
}
