//! Plays the screens on a terminal, or in line mode for screen readers and scripts. It draws and
//! collects input: the game's rules and sentences come from `screen`.

mod arcade;
mod display;
mod editor;
pub(crate) mod figures;
mod lines;
mod menu;
mod page;
mod select;
pub(crate) mod table;
mod team;

use std::io::{self, IsTerminal};
use std::time::Duration;

pub(crate) use self::arcade::scoreboard::plain as plain_scoreboard;
use self::display::Display;
use self::lines::Lines;
use crate::domain::Language;
use crate::platform::{self, IdleTimer};
use crate::screen::{self, Block, Context, Field, Input, Medium, Next, Place, Reply, Screen, Tone};
use crate::service::{Failure, Session};

/// The longest answer, in bytes. A hundred cars' names fit many times over.
const LONGEST_LINE: usize = 16 * 1024;
/// Values of `TERM` on which the line editor cannot work.
const PRINTING_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];

/// Why the game cannot go on.
#[derive(Debug)]
pub(crate) enum Stop {
    EndOfInput,
    Interrupted,
    /// Reading or writing failed, as after a hang-up or on a closed pipe.
    Io(io::Error),
    Failed(Failure),
}

pub(crate) type Flow<T> = Result<T, Stop>;

/// Opens card match in a desktop window and waits for it to close, or gives the words for why not.
pub(crate) type WindowOpener = fn(&Session, Language) -> Result<(), String>;

pub(crate) struct Terminal {
    side: Side,
    idle_timer: Option<IdleTimer>,
    follower: team::Follower,
    pub(crate) window: Option<WindowOpener>,
}

enum Side {
    Lines(Lines),
    Display(Box<Display>),
}

/// What came of a question.
enum Typed {
    Line(String),
    /// A menu's entry.
    Choice(String),
    TooLong,
    NotUtf8,
}

impl Terminal {
    /// Uses line mode if `plain` asks for it, or if there is no terminal that menus would fit on.
    pub(crate) fn open(plain: bool) -> Flow<Self> {
        platform::watch_signals()?;
        let side = if !plain && io::stdin().is_terminal() && is_capable() && Display::is_big_enough() {
            Side::Display(Box::new(Display::open()?))
        } else {
            Side::Lines(Lines::new())
        };
        Ok(Self { side, idle_timer: None, follower: team::Follower::default(), window: None })
    }

    pub(crate) fn medium(&self) -> Medium {
        match self.side {
            Side::Lines(_) => Medium::Lines,
            Side::Display(_) => Medium::Terminal,
        }
    }

    /// Says that the game ends after `limit` without an answer, and sees to it.
    pub(crate) fn let_go_after(&mut self, language: Language, limit: Duration) -> Flow<()> {
        self.idle_timer = Some(IdleTimer::start(limit)?);
        let time = match limit.as_secs() {
            seconds if seconds.is_multiple_of(60) => t!(language, "hosted-minutes", count = seconds / 60),
            seconds => t!(language, "hosted-seconds", count = seconds),
        };
        self.tell(language, &[Block::Text(Tone::Quiet, t!(language, "hosted-idle-notice", time = time))])
    }

    /// Goes from screen to screen until there is none left.
    pub(crate) fn play(&mut self, cx: &mut Context, mut reply: Reply) -> Flow<()> {
        cx.has_window = self.window.is_some();
        while let Next::Go(place) = &reply.next {
            if let Side::Display(display) = &self.side {
                cx.page_rows = display.list_rows();
            }
            let shown = screen::show(cx, place);
            if let (Side::Display(display), Ok(screen)) = (&mut self.side, &shown)
                && screen.place != Place::End
            {
                display.status.clone_from(&screen.status);
                // Against a clock, the time matters more than the purse.
                if let Some((status, team)) = display.status.as_mut().zip(screen.team.as_ref())
                    && team.is_ticking()
                    && team.time.left().is_some()
                {
                    status.money.clone_from(&team.clock);
                }
            }
            self.tell(cx.language(), &reply.news)?;
            let screen = shown?;
            self.tell(cx.language(), &screen.lead)?;
            if screen.place == Place::End {
                break;
            }
            if let Some(team) = &screen.team {
                let news = self.follower.catch_up(cx.language(), team);
                self.tell(cx.language(), &news)?;
            }
            let is_waiting = screen.team.as_ref().is_some_and(screen::TeamStatus::is_waiting);
            reply = if is_waiting { self.sit_out(cx, &screen)? } else { self.ask(cx, &screen)? };
        }
        Ok(())
    }

    /// Restores the terminal, and prints what was told after the last question.
    pub(crate) fn close(self) -> Flow<()> {
        match self.side {
            Side::Lines(mut lines) => lines.flush(),
            Side::Display(display) => display.close(),
        }
    }

    fn tell(&mut self, language: Language, news: &[Block]) -> Flow<()> {
        self.restart_idle_timer(language);
        match &mut self.side {
            Side::Lines(lines) => news.iter().for_each(|block| lines.show(block)),
            Side::Display(display) => {
                display.language = language;
                news.iter().try_for_each(|block| display.show(block))?;
            }
        }
        Ok(())
    }

    /// Asks, field by field, until the answer leads somewhere.
    fn ask(&mut self, cx: &mut Context, screen: &Screen) -> Flow<Reply> {
        let (language, mut values) = (cx.language(), Vec::new());
        let fields = screen.form.as_ref().map_or(&[][..], |form| &form.fields);
        if let Side::Lines(lines) = &mut self.side {
            lines.present(language, screen);
        }
        loop {
            let reply = match self.read(language, screen, fields.get(values.len()))? {
                Typed::Choice(choice) => self.answer(cx, screen, &Input::Choice(choice))?,
                Typed::Line(line) => {
                    values.push(line);
                    self.answer(cx, screen, &Input::Fields(values.clone()))?
                }
                Typed::TooLong => retype(t!(language, "menu-too-long", limit = LONGEST_LINE), fields.get(values.len())),
                Typed::NotUtf8 => retype(t!(language, "menu-not-utf8"), fields.get(values.len())),
            };
            match reply.next {
                Next::Go(_) => return Ok(reply),
                Next::Window => return self.open_window(cx, &reply.news, screen),
                Next::Wait => return Ok(Reply { next: Next::Go(screen.place.clone()), ..reply }),
                // The team's room may have changed under this question.
                Next::Again if screen.team.is_some() => {
                    return Ok(Reply { next: Next::Go(screen.place.clone()), ..reply });
                }
                Next::Again => values.clear(),
                Next::Ask(name) => values.truncate(fields.iter().position(|field| field.name == name).unwrap_or(0)),
            }
            self.tell(language, &reply.news)?;
        }
    }

    fn answer(&mut self, cx: &mut Context, screen: &Screen, input: &Input) -> Flow<Reply> {
        loop {
            let reply = screen::answer(cx, screen, input)?;
            if reply.next != Next::Wait || !self.hold_answer(cx)? {
                return Ok(reply);
            }
        }
    }

    fn read(&mut self, language: Language, screen: &Screen, field: Option<&Field>) -> Flow<Typed> {
        self.restart_idle_timer(language);
        match &mut self.side {
            Side::Lines(lines) => lines.ask(language, screen, field),
            Side::Display(display) => display.ask(screen, field),
        }
    }

    /// Says where the game has gone, and waits for the window to close.
    fn open_window(&mut self, cx: &Context, news: &[Block], screen: &Screen) -> Flow<Reply> {
        self.tell(cx.language(), news)?;
        match &mut self.side {
            Side::Lines(lines) => lines.flush()?,
            Side::Display(display) => display.draw_news()?,
        }
        let refusal = self.window.zip(cx.member()).and_then(|(open, session)| open(session, cx.language()).err());
        // Keys that missed the window must not choose a game with a fee.
        if self.medium() == Medium::Terminal {
            platform::discard_typed_ahead();
        }
        Ok(Reply { news: refusal.into_iter().map(Block::error).collect(), next: Next::Go(screen.place.clone()) })
    }

    fn restart_idle_timer(&self, language: Language) {
        if let Some(timer) = &self.idle_timer {
            timer.restart(t!(language, "hosted-idle-farewell"));
        }
    }
}

fn retype(cause: String, field: Option<&Field>) -> Reply {
    Reply { news: vec![Block::error(cause)], next: field.map_or(Next::Again, |field| Next::Ask(field.name)) }
}

/// Whether output goes to a terminal that can do more than print lines.
pub(crate) fn is_capable() -> bool {
    let only_prints = |name: String| PRINTING_TERMINALS.iter().any(|known| known.eq_ignore_ascii_case(&name));
    io::stdout().is_terminal() && !std::env::var("TERM").is_ok_and(only_prints) && platform::switch_on_escapes()
}

/// `console` takes an empty `NO_COLOR` for a request, which by that variable's own rules it is not.
pub(crate) fn settle_colours() {
    if std::env::var_os("NO_COLOR").is_some_and(|value| value.is_empty()) && is_capable() {
        console::set_colors_enabled(true);
    }
}

/// A refusal starts with a mark that scripts can look for, and is one line.
fn marked(tone: Tone, text: &str) -> String {
    if tone == Tone::Error { format!("[ERROR] {}", text.replace('\n', " ")) } else { text.to_owned() }
}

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
