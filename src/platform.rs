//! Everything that differs between operating systems. No other file has a `cfg` for one.

#[cfg(not(unix))]
mod portable;
#[cfg(not(unix))]
use portable as system;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
use unix as system;

use std::fs::{DirBuilder, File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use system::{discard_typed_ahead, hide_typing, wait_for_key, watch_signals};

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// Creates a file that only its owner can read, and any missing folders. Never overwrites.
pub(crate) fn create_private_file(path: &Path) -> io::Result<File> {
    let mut folders: DirBuilder = DirBuilder::new();
    let mut file: OpenOptions = OpenOptions::new();
    system::make_private(folders.recursive(true), file.write(true).create_new(true));
    if let Some(parent) = path.parent() {
        folders.create(parent)?;
    }
    file.open(path)
}

/// Switches to the terminal's second screen, so that what was on it before comes back at the end.
pub(crate) fn enter_full_screen() -> io::Result<()> {
    system::take_keys()?;
    IS_FULL_SCREEN.store(true, Ordering::SeqCst);
    io::stdout().write_all(b"\x1b[?1049h")
}

/// Undoes every change to the terminal. Safe to call on any way out, from any thread, and twice.
pub(crate) fn restore_terminal() {
    system::restore_keys();
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        // Bracketed paste off, cursor on, first screen back.
        system::write_unbuffered(b"\x1b[?2004l\x1b[?25h\x1b[?1049l");
    }
}
