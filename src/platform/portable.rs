//! Windows and other systems, with what the standard library and `console` offer there.
//! Animations cannot be skipped, typed-ahead keys are kept, and line mode shows passwords.

use std::fs::{DirBuilder, File, Metadata, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::Key;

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

/// Prompts report Ctrl-C themselves.
pub(crate) fn watch_signals() -> io::Result<()> {
    Ok(())
}

/// Asking about colour is what makes `console` switch escape sequences on.
pub(super) fn take_keys() -> io::Result<()> {
    console::Term::stdout().features().colors_supported();
    Ok(())
}

pub(crate) fn hide_typing<T>(read: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    read()
}

pub(super) fn restore_keys() {}

pub(super) fn write_unbuffered(bytes: &[u8]) {
    let _ = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
}

pub(crate) fn discard_typed_ahead() {}

pub(crate) fn read_key(time: Option<Duration>) -> io::Result<Option<Key>> {
    if let Some(time) = time {
        std::thread::sleep(time);
        return Ok(None);
    }
    Ok(Some(match console::Term::stdout().read_key_raw()? {
        console::Key::Char(character) => Key::of(character),
        console::Key::Enter => Key::Enter,
        console::Key::Escape => Key::Escape,
        console::Key::Tab => Key::Tab,
        console::Key::Backspace => Key::Backspace,
        console::Key::ArrowUp => Key::Up,
        console::Key::ArrowDown => Key::Down,
        console::Key::ArrowLeft => Key::Left,
        console::Key::ArrowRight => Key::Right,
        console::Key::CtrlC => Key::Interrupt,
        _ => Key::Other,
    }))
}

pub(crate) fn suspend() {}

/// There is no pseudo-terminal here to stand in for the keyboard.
pub(crate) enum Relay {}

impl Relay {
    pub(crate) fn install() -> Option<Self> {
        None
    }

    pub(crate) fn term(&self) -> io::Result<console::Term> {
        match *self {}
    }

    pub(crate) fn press(&self, _key: &[u8]) -> io::Result<()> {
        match *self {}
    }
}

pub(crate) fn allow_open_files(wanted: usize) -> usize {
    wanted
}

pub(crate) fn lengthen_queue(_listener: &std::net::TcpListener) {}

pub(crate) fn machine_name() -> Option<String> {
    Some(std::env::var("COMPUTERNAME").ok()?.to_ascii_lowercase())
}

/// Ends when the process is asked to stop.
pub(crate) fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
