//! Linux, macOS and their kin.

mod keyboard;

use std::fs::{self, DirBuilder, File, Metadata, OpenOptions};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use rustix::fs::FlockOperation;
use rustix::io::Errno;
use rustix::process::{Resource, Rlimit};
use rustix::stdio::stdout;
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex, Termios};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use self::keyboard::keyboard;
pub(crate) use self::keyboard::{Relay, read_key};

pub(crate) const REPLACES_OPEN_FILES: bool = true;

/// Several times what a game needs; the most goes to hashing a password, at 19 MiB.
const MOST_HOSTED_MEMORY: u64 = 128 << 20;

/// The terminal's settings as they were found, once they have been changed.
static FOUND: Mutex<Option<Termios>> = Mutex::new(None);

static MAY_SUSPEND: AtomicBool = AtomicBool::new(true);

fn found() -> MutexGuard<'static, Option<Termios>> {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn make_private(folders: &mut DirBuilder, file: &mut OpenOptions) {
    folders.mode(0o700);
    file.mode(0o600);
}

/// Which file a name stands for at this moment.
#[derive(PartialEq, Eq)]
pub(crate) struct FileId(u64, u64);

pub(crate) fn file_id(path: &Path) -> Option<FileId> {
    fs::metadata(path).ok().map(|file| FileId(file.dev(), file.ino()))
}

/// Asks without opening the file: closing it again would drop this process's locks on it. Root too
/// is held to a file that was marked read-only.
pub(crate) fn may_write(path: &Path) -> bool {
    let is_marked = fs::metadata(path).is_ok_and(|file| file.permissions().readonly());
    !is_marked && rustix::fs::access(path, rustix::fs::Access::WRITE_OK).is_ok()
}

/// So that a file made by root stays usable by the game. Only root may do this, or needs to.
pub(crate) fn copy_owner(model: &Metadata, path: &Path) {
    let _ = std::os::unix::fs::chown(path, Some(model.uid()), Some(model.gid()));
    if model.is_file() {
        let _ = fs::set_permissions(path, model.permissions());
    }
}

/// Locks the whole file with the kind of lock that SQLite uses, until the file is closed. Returns
/// false if another process has a lock on any part of it.
pub(crate) fn lock_out_sqlite(file: &File) -> io::Result<bool> {
    match rustix::fs::fcntl_lock(file, FlockOperation::NonBlockingLockExclusive) {
        Err(Errno::AGAIN | Errno::ACCESS) => Ok(false),
        outcome => Ok(outcome.map(|()| true)?),
    }
}

/// None on a file system that does not tell its size.
pub(crate) fn free_bytes(path: &Path) -> Option<u64> {
    let disk = rustix::fs::statvfs(path).ok().filter(|disk| disk.f_blocks > 0)?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}

/// A write past `ulimit -f` fails like any other from now on, instead of killing the process.
pub(crate) fn survive_size_limits() -> io::Result<()> {
    shrug_off(SIGXFSZ)
}

/// Keeps a remote player from suspending the process or filling the machine's memory. A core
/// dump could hold a password, so there is none.
pub(crate) fn confine() -> io::Result<()> {
    for (resource, most) in [(Resource::Data, MOST_HOSTED_MEMORY), (Resource::Core, 0)] {
        let found = rustix::process::getrlimit(resource);
        let current = Some(found.current.map_or(most, |current| current.min(most)));
        // macOS refuses a limit on data; the game runs there without one.
        let _ = rustix::process::setrlimit(resource, Rlimit { current, ..found });
    }
    MAY_SUSPEND.store(false, Ordering::Relaxed);
    shrug_off(SIGTSTP)
}

fn shrug_off(signal: i32) -> io::Result<()> {
    signal_hook::flag::register(signal, Arc::default()).map(drop)
}

/// Flushes nothing, because a flush can block.
pub(super) fn exit_at_once(code: i32) -> ! {
    signal_hook::low_level::exit(code)
}

/// Ends or suspends the process on a signal, with the terminal restored.
pub(crate) fn watch_signals() -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGTSTP if MAY_SUSPEND.load(Ordering::Relaxed) => sleep_until_continued(),
                SIGTSTP | SIGWINCH => {}
                _ => super::leave(128 + signal, String::new()),
            }
            keyboard::ask_for_redraw();
        }
    })?;
    Ok(())
}

/// Gives the shell its terminal back for as long as the process is stopped.
fn sleep_until_continued() {
    let _output = io::stdout().lock();
    let (settings, was_full_screen) = (termios::tcgetattr(keyboard()), super::restore_terminal());
    // If stopping fails, the game simply goes on.
    let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
    let _ = settings.and_then(|settings| termios::tcsetattr(keyboard(), OptionalActions::Now, &settings));
    if was_full_screen {
        let _ = super::enter_full_screen();
    }
}

/// Ctrl-Z, for a prompt that reads it as a key. Returns once the game has been continued.
pub(crate) fn suspend() {
    if MAY_SUSPEND.load(Ordering::Relaxed)
        && rustix::process::kill_current_process_group(rustix::process::Signal::TSTP).is_ok()
    {
        // The first wait may end on a resize that came earlier.
        while matches!(read_key(Some(Duration::from_millis(200))), Ok(Some(super::Key::Redraw))) {}
    }
}

/// Whether the terminal now obeys escape sequences. Here none has to be asked.
pub(crate) fn switch_on_escapes() -> bool {
    true
}

/// Keys arrive one by one and unechoed from now on, between prompts too.
pub(super) fn take_keys() -> io::Result<()> {
    switch_off(LocalModes::ECHO | LocalModes::ICANON)
}

/// Runs `read` with echo off, if input is a terminal.
pub(crate) fn hide_typing<T>(read: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    if termios::isatty(keyboard()) {
        switch_off(LocalModes::ECHO)?;
    }
    let outcome = read();
    restore_keys();
    outcome
}

fn switch_off(modes: LocalModes) -> io::Result<()> {
    let mut settings = termios::tcgetattr(keyboard())?;
    found().get_or_insert_with(|| settings.clone());
    settings.local_modes.remove(modes);
    if modes.contains(LocalModes::ICANON) {
        settings.special_codes[SpecialCodeIndex::VMIN] = 1;
        settings.special_codes[SpecialCodeIndex::VTIME] = 0;
    }
    Ok(termios::tcsetattr(keyboard(), OptionalActions::Now, &settings)?)
}

pub(super) fn restore_keys() {
    if let Some(settings) = found().as_ref() {
        // After a hang-up there is no terminal left to restore.
        let _ = termios::tcsetattr(keyboard(), OptionalActions::Now, settings);
    }
}

/// Bypasses the buffer of standard output, which may hold half a screen.
pub(super) fn write_unbuffered(bytes: &[u8]) {
    let _ = rustix::io::write(stdout(), bytes);
}

pub(crate) fn discard_typed_ahead() {
    let _ = termios::tcflush(keyboard(), QueueSelector::IFlush);
}

/// Raises the limit on open files towards `wanted`, and returns how many of those are allowed.
pub(crate) fn allow_open_files(wanted: usize) -> usize {
    let found = rustix::process::getrlimit(Resource::Nofile);
    let allowed = |limit: Option<u64>| limit.map_or(wanted as u64, |limit| limit.min(wanted as u64));
    let raised = Rlimit { current: Some(allowed(found.maximum)), ..found };
    let is_raised =
        allowed(found.current) < wanted as u64 && rustix::process::setrlimit(Resource::Nofile, raised).is_ok();
    allowed(if is_raised { raised.current } else { found.current }) as usize
}

/// The standard library lets 128 wait to be accepted, and a class arrives all at once.
pub(crate) fn lengthen_queue(listener: &std::net::TcpListener) {
    let _ = rustix::net::listen(listener, 4_096);
}

pub(crate) fn machine_name() -> Option<String> {
    let name = rustix::system::uname().nodename().to_str().ok()?.to_ascii_lowercase();
    Some(name.trim_end_matches(".local").to_owned())
}

/// Ends when the process is asked to stop.
pub(crate) fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
