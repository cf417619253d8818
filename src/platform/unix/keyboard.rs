//! Reads keys a byte at a time, so that nothing typed ahead is taken from whoever reads next.

use std::io::{self, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::time::Duration;

use console::Term;
use nix::sys::signal::{SigSet, Signal};
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::pty::{self, OpenptFlags};
use rustix::stdio::{dup2_stdin, stdin};
use rustix::termios::{self, OptionalActions, Winsize};

use crate::platform::Key;

/// How long to wait for the rest of a key that is sent as several bytes.
const REST_OF_KEY: Duration = Duration::from_millis(50);

/// Standard input as it was found, once a [`Relay`] has taken its place.
static KEYBOARD: OnceLock<OwnedFd> = OnceLock::new();
/// A byte written to the first wakes [`read_key`], which waits on the second.
static BELL: OnceLock<Option<(UnixStream, UnixStream)>> = OnceLock::new();

pub(super) fn keyboard() -> BorrowedFd<'static> {
    KEYBOARD.get().map_or(stdin(), AsFd::as_fd)
}

fn bell() -> Option<&'static (UnixStream, UnixStream)> {
    let open = || UnixStream::pair().ok().filter(|(ring, _)| ring.set_nonblocking(true).is_ok());
    BELL.get_or_init(open).as_ref()
}

pub(super) fn ask_for_redraw() {
    // If it is full, it has been rung already.
    let _ = bell().map(|(ring, _)| (&*ring).write(&[0]));
}

/// None if `time` passes first.
pub(crate) fn read_key(time: Option<Duration>) -> io::Result<Option<Key>> {
    let (keys, rung) = (keyboard(), bell().map(|(_, rung)| rung));
    let mut awaited = vec![PollFd::new(&keys, PollFlags::IN)];
    awaited.extend(rung.map(|rung| PollFd::new(rung, PollFlags::IN)));
    if !wait(&mut awaited, time)? {
        return Ok(None);
    }
    if let Some(rung) = rung.filter(|_| awaited.get(1).is_some_and(|bell| !bell.revents().is_empty())) {
        rustix::io::read(rung, &mut [0; 256])?;
        return Ok(Some(Key::Redraw));
    }
    Ok(Some(match byte()? {
        0x1b => escape_sequence()?,
        first => character(first)?,
    }))
}

fn wait(awaited: &mut [PollFd], time: Option<Duration>) -> io::Result<bool> {
    let timeout = time.map(Timespec::try_from).transpose().map_err(io::Error::other)?;
    Ok(rustix::io::retry_on_intr(|| rustix::event::poll(awaited, timeout.as_ref()))? > 0)
}

fn byte() -> io::Result<u8> {
    let mut byte = [0];
    match rustix::io::retry_on_intr(|| rustix::io::read(keyboard(), &mut byte)) {
        Ok(0) | Err(Errno::IO) => Err(io::ErrorKind::UnexpectedEof.into()),
        outcome => Ok(outcome.map(|_| byte[0])?),
    }
}

fn next_byte() -> io::Result<Option<u8>> {
    wait(&mut [PollFd::new(&keyboard(), PollFlags::IN)], Some(REST_OF_KEY))?.then(byte).transpose()
}

/// Arrows come as `ESC [ A`, or from a terminal in application mode as `ESC O A`.
fn escape_sequence() -> io::Result<Key> {
    match next_byte()? {
        None | Some(0x1b) => return Ok(Key::Escape),
        Some(b'[' | b'O') => {}
        Some(_) => return Ok(Key::Other),
    }
    loop {
        return Ok(match next_byte()? {
            Some(b'A') => Key::Up,
            Some(b'B') => Key::Down,
            Some(b'C') => Key::Right,
            Some(b'D') => Key::Left,
            Some(0x20..=0x3f) => continue,
            _ => Key::Other,
        });
    }
}

fn character(first: u8) -> io::Result<Key> {
    let mut bytes = vec![first];
    loop {
        match str::from_utf8(&bytes) {
            Ok(text) => return Ok(text.chars().next().map_or(Key::Other, Key::of)),
            Err(error) if error.error_len().is_some() => return Ok(Key::NotText),
            Err(_) => match next_byte()? {
                Some(next) => bytes.push(next),
                None => return Ok(Key::NotText),
            },
        }
    }
}

/// Stands in for standard input until it is dropped, for a library that reads keys only from a terminal there.
pub(crate) struct Relay(OwnedFd);

impl Relay {
    /// None if the system has no pseudo-terminal to spare.
    pub(crate) fn install() -> Option<Self> {
        if KEYBOARD.get().is_none() {
            KEYBOARD.set(stdin().try_clone_to_owned().ok()?).ok()?;
        }
        let ours = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).ok()?;
        pty::grantpt(&ours).and_then(|()| pty::unlockpt(&ours)).ok()?;
        let name = pty::ptsname(&ours, Vec::new()).ok()?;
        let theirs = rustix::fs::open(name.as_c_str(), OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).ok()?;
        let mut settings = termios::tcgetattr(&theirs).ok()?;
        settings.make_raw();
        termios::tcsetattr(&theirs, OptionalActions::Now, &settings).and_then(|()| dup2_stdin(&theirs)).ok()?;
        // If this fails, only a resize during a menu is at risk.
        let _ = harmless_signals().thread_block();
        Some(Self(ours))
    }

    /// Writes to the real screen, but is a size that never changes.
    pub(crate) fn term(&self) -> io::Result<Term> {
        termios::tcsetwinsize(&self.0, Winsize { ws_row: u16::MAX, ws_col: u16::MAX, ws_xpixel: 0, ws_ypixel: 0 })?;
        Ok(Term::read_write_pair(io::stdin(), SteadyScreen(self.0.try_clone()?)))
    }

    pub(crate) fn press(&self, key: &[u8]) -> io::Result<()> {
        Ok(rustix::io::write(&self.0, key).map(drop)?)
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        // Both descriptors are open, so this cannot fail.
        let _ = dup2_stdin(keyboard());
        let _ = harmless_signals().thread_unblock();
    }
}

/// `console` takes any interrupted wait for Ctrl-C, so these are left to other threads while it reads.
fn harmless_signals() -> SigSet {
    [Signal::SIGWINCH, Signal::SIGTSTP].into_iter().collect()
}

/// `console` measures the descriptor that its writer names.
#[derive(Debug)]
struct SteadyScreen(OwnedFd);

impl Write for SteadyScreen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

impl AsRawFd for SteadyScreen {
    fn as_raw_fd(&self) -> RawFd {
        self.0.as_raw_fd()
    }
}
