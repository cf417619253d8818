//! Typing one line on a terminal. This is rustyline, because dialoguer's `Input` leaves Hangul on
//! the screen after a Backspace.

use std::io;
use std::sync::{Arc, OnceLock};

use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, Config, DefaultEditor, Event, EventContext, EventHandler, KeyCode, KeyEvent,
    Modifiers, RepeatCount,
};

use super::display::Display;
use super::{Flow, LONGEST_LINE, Stop, Typed};
use crate::platform::{self, Key};
use crate::room::pad;

/// How long to wait for the rest of an arrow key before taking Esc for itself.
const ESCAPE_MILLIS: u16 = 50;

/// Draws the page, and leaves the cursor where the answer goes.
type Redraw<'a> = &'a mut dyn FnMut(&mut Display) -> Flow<()>;

#[derive(Clone, Copy)]
enum Exit {
    Escape,
    /// The editor's own way of suspending would leave the shell on the game's screen.
    Suspend,
}

struct Keys {
    exit: Arc<OnceLock<Exit>>,
    /// Whether the arrow keys type directions, and do not move the cursor.
    has_arrows: bool,
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, repeats: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        let leave = |exit: Exit| self.exit.set(exit).ok().map(|()| Cmd::AcceptLine);
        match *event.get(0)? {
            KeyEvent(KeyCode::Esc, _) => leave(Exit::Escape),
            KeyEvent(KeyCode::Char('Z'), Modifiers::CTRL) => leave(Exit::Suspend),
            KeyEvent(KeyCode::Enter | KeyCode::Backspace, _) | KeyEvent(KeyCode::Char('C' | 'J'), Modifiers::CTRL) => {
                None
            }
            // The line stays just over the limit, and so is refused, however much more arrives.
            _ if repeats > 1 || context.line().len() > LONGEST_LINE => Some(Cmd::Noop),
            KeyEvent(code, _) => direction(code).filter(|_| self.has_arrows).map(|key| Cmd::Insert(1, key.letter())),
        }
    }
}

fn direction(code: KeyCode) -> Option<pad::Key> {
    match code {
        KeyCode::Up => Some(pad::Key::Up),
        KeyCode::Down => Some(pad::Key::Down),
        KeyCode::Left => Some(pad::Key::Left),
        KeyCode::Right => Some(pad::Key::Right),
        _ => None,
    }
}

/// None for Esc.
pub(super) fn read(display: &mut Display, has_arrows: bool, redraw: Redraw) -> Flow<Option<Typed>> {
    let mut so_far = String::new();
    loop {
        redraw(display)?;
        let exit = Arc::new(OnceLock::new());
        // A bracketed paste would be taken in whole, however long it is.
        let config = Config::builder().bracketed_paste(false).keyseq_timeout(Some(ESCAPE_MILLIS)).build();
        let line = DefaultEditor::with_config(config).and_then(|mut editor| {
            editor.bind_sequence(
                Event::Any,
                EventHandler::Conditional(Box::new(Keys { exit: Arc::clone(&exit), has_arrows })),
            );
            editor.readline_with_initial("> ", (&so_far, ""))
        });
        match (line, exit.get()) {
            (Ok(line), Some(Exit::Suspend)) => {
                so_far = line;
                platform::suspend();
            }
            (Ok(_), Some(Exit::Escape)) => return Ok(None),
            (Ok(line), None) => return Ok(Some(within_limit(line))),
            (Err(ReadlineError::Eof), _) => return Err(Stop::EndOfInput),
            (Err(ReadlineError::Interrupted), _) => return Err(Stop::Interrupted),
            (Err(ReadlineError::Io(error)), _) if error.kind() == io::ErrorKind::InvalidData => {
                return Ok(Some(Typed::NotUtf8));
            }
            (Err(error), _) => return Err(Stop::Io(io::Error::other(error))),
        }
    }
}

/// None for Esc. dialoguer's `Password` would ignore Ctrl-D and take a line of any length.
pub(super) fn read_masked(display: &mut Display, redraw: Redraw) -> Flow<Option<Typed>> {
    let (mut secret, mut is_text) = (String::new(), true);
    redraw(display)?;
    loop {
        let mask = "*".repeat(secret.chars().take(display.width() - 2).count());
        display.term.write_str(&format!("\r> {mask}\x1b[K"))?;
        display.term.flush()?;
        match display.key()? {
            Key::Enter => return Ok(Some(if is_text { within_limit(secret) } else { Typed::NotUtf8 })),
            Key::Escape => return Ok(None),
            Key::Backspace => drop(secret.pop()),
            Key::EraseWord => {
                secret.truncate(secret.trim_end().trim_end_matches(|character: char| !character.is_whitespace()).len())
            }
            Key::EraseLine => (secret, is_text) = (String::new(), true),
            Key::Tab if secret.len() <= LONGEST_LINE => secret.push('\t'),
            Key::Char(character) if secret.len() <= LONGEST_LINE => secret.push(character),
            Key::NotText => is_text = false,
            Key::Redraw => redraw(display)?,
            _ => {}
        }
    }
}

fn within_limit(line: String) -> Typed {
    if line.len() > LONGEST_LINE { Typed::TooLong } else { Typed::Line(line) }
}
