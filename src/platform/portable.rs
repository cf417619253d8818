//! Windows and other systems, with what the standard library and `console` offer there.
//! Animations cannot be skipped, typed-ahead keys are kept, and line mode shows passwords.

use std::fs::{DirBuilder, OpenOptions};
use std::io::{self, Write};
use std::time::Duration;

/// A new file inherits the access list of the user's own data folder.
pub(super) fn make_private(_folders: &mut DirBuilder, _file: &mut OpenOptions) {}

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

pub(crate) fn wait_for_key(time: Duration) -> io::Result<bool> {
    std::thread::sleep(time);
    Ok(false)
}
