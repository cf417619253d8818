//! A game on a real pseudo-terminal, read through a terminal emulator.

use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use pty_process::blocking::Pty;
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::termios::LocalModes;

use super::live::PATIENCE;

pub(crate) const ENTER: &str = "\r";
pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const BACKSPACE: &str = "\x7f";
pub(crate) const CTRL_C: &str = "\x03";
pub(crate) const CTRL_D: &str = "\x04";

pub(crate) struct Screen {
    pub(crate) child: Child,
    pty: Option<Pty>,
    pub(crate) emulator: vt100::Parser,
}

impl Screen {
    pub(crate) fn start(command: Command, columns: u16, rows: u16) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        let child = pty_process::blocking::Command::new(command.get_program())
            .args(command.get_args())
            .env_clear()
            .env("TERM", "xterm-256color")
            .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .current_dir(command.get_current_dir().unwrap())
            .spawn(pts)
            .unwrap();
        Self {
            child,
            pty: Some(pty),
            emulator: vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0),
        }
    }

    pub(crate) fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.press_bytes(keys.as_bytes())
    }

    pub(crate) fn press_bytes(&mut self, keys: &[u8]) -> &mut Self {
        self.pty.as_mut().unwrap().write_all(keys).unwrap();
        self
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.pty.as_ref().unwrap().resize(pty_process::Size::new(rows, columns)).unwrap();
        self
    }

    /// The text, once the game is asleep with nothing more to draw.
    pub(crate) fn settled(&mut self) -> String {
        loop {
            let (before, was_asleep) = (self.emulator.screen().contents_formatted(), self.is_asleep());
            self.read(Duration::from_millis(40));
            if was_asleep && self.is_asleep() && before == self.emulator.screen().contents_formatted() {
                return self.text();
            }
        }
    }

    /// Where there is no `/proc`, a pause in the drawing has to do.
    fn is_asleep(&self) -> bool {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.id())).into_iter().flatten().flatten();
        let mut states = threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("stat")).ok());
        states.all(|state| !state.contains(") R ") && !state.contains(") D "))
    }

    /// Reads while it writes, or a long text and its echo would block each other.
    pub(crate) fn paste(&mut self, text: &str) -> &mut Self {
        let mut keys = std::fs::File::from(self.pty.as_ref().unwrap().as_fd().try_clone_to_owned().unwrap());
        let text = text.to_owned();
        let (typist, started) = (std::thread::spawn(move || keys.write_all(text.as_bytes())), Instant::now());
        while !typist.is_finished() {
            assert!(self.read(Duration::from_millis(20)) && started.elapsed() < PATIENCE, "the paste was not taken");
        }
        self
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) -> &mut Self {
        self.wait(text, |screen| screen.contains(text))
    }

    #[track_caller]
    pub(crate) fn wait(&mut self, what: &str, is_ready: impl Fn(&str) -> bool) -> &mut Self {
        let started = Instant::now();
        while !is_ready(&self.text()) {
            let is_open = self.read(Duration::from_millis(100));
            assert!(is_open && started.elapsed() < PATIENCE, "{what:?} never came; the screen shows:\n{}", self.text());
        }
        self
    }

    /// Moves the cursor down to the item that starts with `label`, and presses Enter.
    #[track_caller]
    pub(crate) fn choose(&mut self, label: &str) -> &mut Self {
        // The row and text of the cursor, once the help line shows that this is a menu.
        let cursor = |screen: &str| {
            let found = screen
                .lines()
                .enumerate()
                .find_map(|(row, line)| Some((row, line.strip_prefix("> ")?.split_once(". ")?.1.to_owned())));
            found.filter(|_| screen.contains("↑↓"))
        };
        for _ in 0..40 {
            self.wait("a menu", |screen| cursor(screen).is_some());
            let (row, item) = cursor(&self.text()).unwrap();
            if item.starts_with(label) {
                return self.press(ENTER).wait("the next screen", |screen| cursor(screen) != Some((row, item.clone())));
            }
            self.press(DOWN).wait("the cursor's move", |screen| cursor(screen).is_some_and(|now| now.0 != row));
        }
        panic!("no item {label:?} on:\n{}", self.text());
    }

    /// Waits for a question that takes text, and answers it.
    #[track_caller]
    pub(crate) fn answer(&mut self, question: &str, text: &str) -> &mut Self {
        self.sees(question).wait("the prompt", |screen| screen.lines().any(|line| line.trim_end() == ">"));
        self.press(text).press(ENTER)
    }

    /// Waits for the program to end.
    #[track_caller]
    pub(crate) fn exit_code(&mut self) -> Option<i32> {
        let started = Instant::now();
        while self.pty.is_some() && self.read(Duration::from_millis(100)) {
            assert!(started.elapsed() < PATIENCE, "still running:\n{}", self.text());
        }
        self.child.wait().unwrap().code()
    }

    /// Closes the terminal, as when its window is closed.
    pub(crate) fn hang_up(&mut self) {
        self.pty = None;
    }

    #[track_caller]
    pub(crate) fn assert_left_as_found(&self) {
        let modes = rustix::termios::tcgetattr(self.pty.as_ref().unwrap()).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG), "{modes:?}");
        let screen = self.emulator.screen();
        assert!(!screen.hide_cursor() && !screen.alternate_screen() && !screen.bracketed_paste());
    }

    /// Returns false once the program has closed its side.
    fn read(&mut self, time: Duration) -> bool {
        let pty = self.pty.as_mut().unwrap();
        let timeout = Timespec::try_from(time).unwrap();
        if rustix::event::poll(&mut [PollFd::new(&*pty, PollFlags::IN)], Some(&timeout)).unwrap_or(0) == 0 {
            return true;
        }
        let mut bytes = [0; 16_384];
        let count = pty.read(&mut bytes).unwrap_or(0);
        self.emulator.process(&bytes[..count]);
        count > 0
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
