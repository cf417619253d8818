//! The one interface that screens talk to. It has two sides: dialoguer menus on a terminal, and
//! line mode for screen readers and scripts.

mod block;
mod editor;
mod lines;
mod menu;
mod page;
mod select;
mod table;
mod terminal;

use std::io::{self, IsTerminal};
use std::time::Duration;

pub(crate) use block::{Block, Scene, Tone};
pub(crate) use menu::Menu;
pub(crate) use table::{Column, Table};
pub(crate) use terminal::Terminal;

use self::lines::Lines;
use super::{errors, format, grades};
use crate::platform::{self, IdleTimer};
use crate::service::{self, Failure, Member, Refusal, Session};

/// The longest answer, in bytes. A hundred cars' names fit many times over.
const LONGEST_LINE: usize = 16 * 1024;
/// Values of `TERM` on which the line editor cannot work.
const PRINTING_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

/// Why a screen cannot go on. Screens pass it up with `?`; it is acted on in one place.
#[derive(Debug)]
pub(crate) enum Stop {
    EndOfInput,
    Interrupted,
    /// Reading or writing failed, as after a hang-up or on a closed pipe.
    Io(io::Error),
    Failed(Failure),
    /// The login no longer holds; the reason has been shown.
    LoggedOut,
}

pub(crate) type Flow<T> = Result<T, Stop>;

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::Interrupted,
            io::ErrorKind::UnexpectedEof => Self::EndOfInput,
            _ => Self::Io(error),
        }
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

enum Side {
    Lines(Lines),
    Terminal(Box<Terminal>),
}

/// Opens card match in a desktop window and waits for it to close, or gives the words for why not.
/// It is handed in from above because the window imports the screens' wording.
pub(crate) type WindowOpener = fn(&Session) -> Result<(), String>;

pub(crate) struct Ui {
    side: Side,
    is_hosted: bool,
    title: String,
    /// What [`Ui::remind`] has shown under this title.
    reminded: Vec<String>,
    idle_timer: Option<IdleTimer>,
    window: Option<WindowOpener>,
}

impl Ui {
    /// Uses line mode if `plain` asks for it, or if there is no terminal that menus would fit on.
    pub(crate) fn open(plain: bool, is_hosted: bool) -> Flow<Self> {
        platform::watch_signals()?;
        let side = if !plain && io::stdin().is_terminal() && Self::has_terminal() && Terminal::is_big_enough() {
            Side::Terminal(Box::new(Terminal::open()?))
        } else {
            Side::Lines(Lines::new())
        };
        Ok(Self { side, is_hosted, title: String::new(), reminded: Vec::new(), idle_timer: None, window: None })
    }

    pub(crate) fn with_window(self, window: Option<WindowOpener>) -> Self {
        Self { window, ..self }
    }

    pub(crate) fn has_window(&self) -> bool {
        self.window.is_some() && !self.is_hosted()
    }

    /// Says where the game has gone, and waits for the window to close.
    pub(crate) fn open_window(&mut self, session: &Session) -> Flow<()> {
        let Some(open) = self.window.filter(|_| self.has_window()) else { return Ok(()) };
        self.say(t!("window-is-open"));
        match &mut self.side {
            Side::Lines(lines) => lines.flush()?,
            Side::Terminal(terminal) => {
                let news = terminal.take_news();
                terminal.draw(&news, "")?;
            }
        }
        if let Err(cause) = open(session) {
            self.error(cause);
        }
        // Keys that missed the window must not choose a game with a fee.
        if self.terminal().is_some() {
            platform::discard_typed_ahead();
        }
        Ok(())
    }

    /// Says that the game ends after `limit` without an answer or a move, and sees to it.
    pub(crate) fn let_go_after(&mut self, limit: Duration) -> Flow<()> {
        self.idle_timer = Some(IdleTimer::start(limit)?);
        let time = match limit.as_secs() {
            seconds if seconds.is_multiple_of(60) => t!("hosted-minutes", count = seconds / 60),
            seconds => t!("hosted-seconds", count = seconds),
        };
        self.note(Tone::Quiet, t!("hosted-idle-notice", time = time));
        Ok(())
    }

    /// Whether output goes to a terminal that can do more than print lines.
    pub(crate) fn has_terminal() -> bool {
        let only_prints = |name: String| PRINTING_TERMINALS.iter().any(|it| it.eq_ignore_ascii_case(&name));
        io::stdout().is_terminal() && !std::env::var("TERM").is_ok_and(only_prints)
    }

    /// Restores the terminal, and prints what was shown after the last question.
    pub(crate) fn close(self) -> Flow<()> {
        match self.side {
            Side::Lines(mut lines) => lines.flush(),
            Side::Terminal(terminal) => terminal.close(),
        }
    }

    /// Whether the player is remote, and must reach the game and nothing else.
    pub(crate) fn is_hosted(&self) -> bool {
        self.is_hosted
    }

    /// For animations and picking by arrow keys. None in line mode.
    pub(crate) fn terminal(&mut self) -> Option<&mut Terminal> {
        match &mut self.side {
            Side::Lines(_) => None,
            Side::Terminal(terminal) => Some(terminal),
        }
    }

    /// Whose name, grade and money the top of the terminal shows from now on.
    pub(crate) fn set_status(&mut self, member: Option<&Member>) {
        if let Some(terminal) = self.terminal() {
            terminal
                .set_status(member.map(|it| [it.login.to_string(), grades::name(&it.grade), format::won(it.money)]));
        }
    }

    /// Where the player is from now on. Line mode prints the title, if it is a new one.
    pub(crate) fn set_scene(&mut self, scene: Scene) {
        let is_new = self.title != scene.title;
        if is_new {
            self.title.clone_from(&scene.title);
            self.reminded.clear();
        }
        match &mut self.side {
            Side::Lines(lines) if is_new => lines.show_title(&scene.title),
            Side::Lines(_) => {}
            Side::Terminal(terminal) => terminal.set_scene(scene),
        }
    }

    /// On a terminal, the block appears above the next question and goes when that is answered.
    pub(crate) fn show(&mut self, block: Block) {
        match &mut self.side {
            Side::Lines(lines) => lines.show(&block),
            Side::Terminal(terminal) => terminal.show(block),
        }
    }

    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.show(Block::Text(Tone::Plain, text.into()));
    }

    pub(crate) fn note(&mut self, tone: Tone, text: impl Into<String>) {
        self.show(Block::Text(tone, text.into()));
    }

    /// For rules and the like, which are in the way once they have been read: shown in full the
    /// first time in a scene, and after that only where there is room.
    pub(crate) fn remind(&mut self, tone: Tone, text: String) {
        if self.reminded.contains(&text) {
            self.show(Block::Reminder(tone, text));
        } else {
            self.reminded.push(text.clone());
            self.note(tone, text);
        }
    }

    /// One line that starts with `[ERROR]`.
    pub(crate) fn error(&mut self, cause: impl AsRef<str>) {
        self.note(Tone::Error, format!("[ERROR] {}", cause.as_ref().replace('\n', " ")));
    }

    /// Gives what has been shown a page of its own. Line mode never pauses.
    pub(crate) fn pause(&mut self) -> Flow<()> {
        self.restart_idle_timer();
        self.terminal().map_or(Ok(()), Terminal::pause)
    }

    pub(crate) fn choose<T>(&mut self, menu: Menu<T>) -> Flow<T> {
        let question = &menu.question;
        let index = loop {
            self.restart_idle_timer();
            let answer = match &mut self.side {
                Side::Lines(lines) => lines.choose(question)?,
                Side::Terminal(terminal) => Ok(terminal.choose(question)?),
            };
            match answer {
                Ok(index) => break index,
                Err(cause) => self.error(cause),
            }
        };
        menu.into_value(index).ok_or(Stop::EndOfInput)
    }

    /// Starts on "no", and ignores keys pressed before the question appeared: a pasted line
    /// break must not buy anything.
    pub(crate) fn confirm(&mut self, question: impl Into<String>) -> Flow<bool> {
        if self.terminal().is_some() {
            platform::discard_typed_ahead();
        }
        let menu = Menu::new(question).item("yes", t!("menu-yes"), true).way_out("no", t!("menu-no"), false);
        self.choose(menu.unlisted("back", false).start_on("no"))
    }

    /// One line of valid text within the length limit, as typed.
    pub(crate) fn line(&mut self, question: &str) -> Flow<String> {
        self.read(question, "", false)
    }

    /// Like [`Ui::line`], with a word on what else can be typed.
    pub(crate) fn line_with_help(&mut self, question: &str, help: &str) -> Flow<String> {
        self.read(question, help, false)
    }

    /// Like [`Ui::line`], but never shown.
    pub(crate) fn secret(&mut self, question: &str) -> Flow<String> {
        self.read(question, "", true)
    }

    /// The value of a service call that went through. Otherwise shows why not and gives None,
    /// or stops if there is no going on.
    pub(crate) fn attempt<T>(&mut self, outcome: Result<T, impl Into<service::Error>>) -> Flow<Option<T>> {
        // Moves picked with the arrow keys pass through no question, but they all come here.
        self.restart_idle_timer();
        match outcome.map_err(Into::into) {
            Ok(value) => Ok(Some(value)),
            Err(service::Error::Refused(refusal)) => {
                self.error(errors::refusal(&refusal));
                if matches!(refusal, Refusal::LoginEnded | Refusal::Suspended) {
                    Err(Stop::LoggedOut)
                } else {
                    Ok(None)
                }
            }
            Err(service::Error::Failed(Failure::Busy)) => {
                self.error(errors::failure(&Failure::Busy));
                Ok(None)
            }
            Err(service::Error::Failed(failure)) => Err(Stop::Failed(failure)),
        }
    }

    fn restart_idle_timer(&self) {
        if let Some(timer) = &self.idle_timer {
            timer.restart(t!("hosted-idle-farewell"));
        }
    }

    fn read(&mut self, question: &str, help: &str, is_secret: bool) -> Flow<String> {
        loop {
            self.restart_idle_timer();
            let answer = match &mut self.side {
                Side::Lines(lines) => lines.read(format!("{question} {help}").trim_end(), is_secret)?,
                Side::Terminal(terminal) => terminal.read(question, help, is_secret)?,
            };
            match answer {
                Ok(line) => return Ok(line),
                Err(unreadable) => self.error(unreadable.words()),
            }
        }
    }
}

/// A line that no question could accept.
enum Unreadable {
    TooLong,
    NotUtf8,
}

impl Unreadable {
    fn words(&self) -> String {
        match self {
            Self::TooLong => t!("menu-too-long", limit = LONGEST_LINE),
            Self::NotUtf8 => t!("menu-not-utf8"),
        }
    }
}
