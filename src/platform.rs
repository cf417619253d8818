//! Everything that differs between operating systems. No other file has a `cfg` for one.

mod idle;
mod key;
mod leaving;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
use windows as system;

use std::fs::{DirBuilder, File, OpenOptions};
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

pub(crate) use idle::IdleTimer;
pub(crate) use key::Key;
pub(crate) use leaving::before_leaving;
pub(crate) use system::{
    FileId, REPLACES_OPEN_FILES, Relay, allow_open_files, confine, copy_owner, discard_typed_ahead, file_id,
    free_bytes, hide_typing, lengthen_queue, lock_out_sqlite, machine_name, may_write, read_key, stop_requested,
    survive_size_limits, suspend, switch_on_escapes, watch_signals,
};

/// How long a terminal that takes no more output may delay the end of the process.
const TIME_TO_LEAVE: Duration = Duration::from_secs(1);

static IS_FULL_SCREEN: Mutex<bool> = Mutex::new(false);

/// Creates a file that only its owner can read, and any missing folders. Never overwrites.
pub(crate) fn create_private_file(path: &Path) -> io::Result<File> {
    let mut folders = DirBuilder::new();
    let mut file = OpenOptions::new();
    system::make_private(folders.recursive(true), file.write(true).create_new(true));
    if let Some(parent) = path.parent() {
        folders.create(parent)?;
    }
    file.open(path)
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a file's new name outlast a power cut, on the file systems that can.
pub(crate) fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

/// Switches to the terminal's second screen, so that what was on it before comes back at the end.
pub(crate) fn enter_full_screen() -> io::Result<()> {
    system::take_keys()?;
    *IS_FULL_SCREEN.lock().unwrap_or_else(PoisonError::into_inner) = true;
    io::stdout().write_all(b"\x1b[?1049h")
}

/// Undoes every change to the terminal. Safe to call on any way out, from any thread, and twice.
/// Returns whether it left the second screen.
pub(crate) fn restore_terminal() -> bool {
    system::restore_keys();
    // Held throughout, so that a second caller cannot exit before the first has written.
    let mut is_full_screen = IS_FULL_SCREEN.lock().unwrap_or_else(PoisonError::into_inner);
    let was_full_screen = std::mem::take(&mut *is_full_screen);
    if was_full_screen {
        // Cursor on, first screen back.
        system::write_unbuffered(b"\x1b[?25h\x1b[?1049l");
    }
    was_full_screen
}

/// Ends the process from any thread, with the terminal restored. Stopping at any instant is safe,
/// because a move is either committed or was never shown.
fn leave(code: i32, farewell: String) -> ! {
    // Without this thread the process still ends, as soon as the terminal lets it.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(TIME_TO_LEAVE);
        system::restore_keys();
        leaving::do_duties();
        system::exit_at_once(code)
    });
    // Keeps the game from drawing over the restored screen.
    let _output = io::stdout().lock();
    restore_terminal();
    if !farewell.is_empty() {
        system::write_unbuffered(format!("\n{farewell}\n").as_bytes());
    }
    leaving::do_duties();
    // Once more, in case a prompt has taken the keys meanwhile.
    system::restore_keys();
    system::exit_at_once(code)
}
