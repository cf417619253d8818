//! Windows.

mod keyboard;

use std::fs::{DirBuilder, File, Metadata, OpenOptions, TryLockError};
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::OnceLock;

use crossterm_winapi::{ConsoleMode, Handle};

pub(crate) use self::keyboard::{Relay, discard_typed_ahead, read_key};

/// Only some file systems let a file be replaced while it is open.
pub(crate) const REPLACES_OPEN_FILES: bool = false;

/// What a shell on Unix reports after Ctrl-C.
const EXIT_INTERRUPTED: i32 = 130;

// The console's modes, as `SetConsoleMode` names them.
const ENABLE_LINE_INPUT: u32 = 0x2;
const ENABLE_ECHO_INPUT: u32 = 0x4;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;

/// The keyboard's modes as they were found, once they have been changed.
static FOUND: OnceLock<u32> = OnceLock::new();

/// A new file inherits the access list of the user's own data folder.
pub(super) fn make_private(_folders: &mut DirBuilder, _file: &mut OpenOptions) {}

/// Windows lets nobody move or replace a file that SQLite has open.
#[derive(PartialEq, Eq)]
pub(crate) struct FileId;

pub(crate) fn file_id(path: &Path) -> Option<FileId> {
    path.exists().then_some(FileId)
}

pub(crate) fn may_write(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| !file.permissions().readonly())
}

pub(crate) fn copy_owner(_model: &Metadata, _path: &Path) {}

pub(crate) fn lock_out_sqlite(file: &File) -> io::Result<bool> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

pub(crate) fn free_bytes(_path: &Path) -> Option<u64> {
    None
}

pub(crate) fn survive_size_limits() -> io::Result<()> {
    Ok(())
}

pub(crate) fn confine() -> io::Result<()> {
    Ok(())
}

pub(super) fn exit_at_once(code: i32) -> ! {
    std::process::exit(code)
}

/// Ends the process on Ctrl-C or Ctrl-Break, with the console restored.
pub(crate) fn watch_signals() -> io::Result<()> {
    match ctrlc::set_handler(|| super::leave(EXIT_INTERRUPTED, String::new())) {
        Err(ctrlc::Error::System(error)) => Err(error),
        // Or it is being watched already.
        _ => Ok(()),
    }
}

/// A console obeys them only once asked to, and one from before Windows 10 never does.
pub(crate) fn switch_on_escapes() -> bool {
    let switch_on = |screen: ConsoleMode| screen.set_mode(screen.mode()? | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    ConsoleMode::new().and_then(switch_on).is_ok()
}

/// Keys arrive one by one and unechoed from now on. Ctrl-C stays a signal, so it works while no key is awaited.
pub(super) fn take_keys() -> io::Result<()> {
    switch_off(ENABLE_ECHO_INPUT | ENABLE_LINE_INPUT)
}

/// Runs `read` with echo off, if input is a console.
pub(crate) fn hide_typing<T>(read: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    // Git Bash's own window can pass for a terminal without being a console.
    if io::stdin().is_terminal() && input_modes()?.mode().is_ok() {
        switch_off(ENABLE_ECHO_INPUT)?;
    }
    let outcome = read();
    restore_keys();
    outcome
}

fn input_modes() -> io::Result<ConsoleMode> {
    Handle::input_handle().map(ConsoleMode::from)
}

fn switch_off(modes: u32) -> io::Result<()> {
    let input = input_modes()?;
    let current = input.mode()?;
    FOUND.get_or_init(|| current);
    input.set_mode(current & !modes)
}

pub(super) fn restore_keys() {
    if let Some(found) = FOUND.get() {
        // Once its window is closed there is no console left to restore.
        let _ = input_modes().and_then(|input| input.set_mode(*found));
    }
}

pub(super) fn write_unbuffered(bytes: &[u8]) {
    let _ = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
}

pub(crate) fn suspend() {}

pub(crate) fn allow_open_files(wanted: usize) -> usize {
    wanted
}

pub(crate) fn lengthen_queue(_listener: &std::net::TcpListener) {}

pub(crate) fn machine_name() -> Option<String> {
    Some(std::env::var("COMPUTERNAME").ok()?.to_ascii_lowercase())
}

/// Ends when the process is asked to stop, or its window is closed.
pub(crate) fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

    let (mut interrupt, mut halt, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = halt.recv() => {}
            _ = close.recv() => {}
        }
    })
}
