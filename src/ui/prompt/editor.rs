//! Typing one line on a terminal. This is rustyline, because dialoguer's `Input` leaves Hangul on
//! the screen after a Backspace.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, Config, DefaultEditor, Event, EventContext, EventHandler, KeyCode, KeyEvent,
    Modifiers, RepeatCount,
};

use super::{Flow, LONGEST_LINE, Stop, Unreadable};

/// How long to wait for the rest of an arrow key before taking Esc for itself.
const ESCAPE_MILLIS: u16 = 50;

struct Keys {
    is_cancelled: Arc<AtomicBool>,
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, repeats: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        match *event.get(0)? {
            KeyEvent(KeyCode::Esc, _) => {
                self.is_cancelled.store(true, Ordering::Relaxed);
                Some(Cmd::AcceptLine)
            }
            KeyEvent(KeyCode::Enter | KeyCode::Backspace, _) | KeyEvent(KeyCode::Char('C' | 'J'), Modifiers::CTRL) => {
                None
            }
            // The line stays just over the limit, and so is refused, however much more arrives.
            _ => (repeats > 1 || context.line().len() > LONGEST_LINE).then_some(Cmd::Noop),
        }
    }
}

/// Esc gives an empty line, which is how every question that can be left is left.
pub(super) fn read() -> Flow<Result<String, Unreadable>> {
    let is_cancelled = Arc::default();
    // A bracketed paste would be taken in whole, however long it is.
    let config = Config::builder().bracketed_paste(false).keyseq_timeout(Some(ESCAPE_MILLIS)).build();
    let line = DefaultEditor::with_config(config).and_then(|mut editor| {
        editor.bind_sequence(
            Event::Any,
            EventHandler::Conditional(Box::new(Keys { is_cancelled: Arc::clone(&is_cancelled) })),
        );
        editor.readline("> ")
    });
    match line {
        Ok(_) if is_cancelled.load(Ordering::Relaxed) => Ok(Ok(String::new())),
        Ok(line) => Ok(Ok(line)),
        Err(ReadlineError::Eof) => Err(Stop::EndOfInput),
        Err(ReadlineError::Interrupted) => Err(Stop::Interrupted),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => Ok(Err(Unreadable::NotUtf8)),
        Err(error) => Err(Stop::Io(io::Error::other(error))),
    }
}
