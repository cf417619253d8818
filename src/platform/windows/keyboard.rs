//! Reads the console's keys one at a time, so that nothing typed ahead is taken from whoever reads next.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm_winapi::{Console, Handle};

use crate::platform::Key;

/// None if `time` passes first.
pub(crate) fn read_key(time: Option<Duration>) -> io::Result<Option<Key>> {
    let started = Instant::now();
    while time.map_or(Ok(true), |time| event::poll(time.saturating_sub(started.elapsed())))? {
        if let Some(key) = key_in(&event::read()?) {
            return Ok(Some(key));
        }
    }
    Ok(None)
}

/// The console also reports a key's release, the mouse and the focus.
fn key_in(event: &Event) -> Option<Key> {
    match *event {
        Event::Key(KeyEvent { kind: KeyEventKind::Release, .. }) => None,
        Event::Key(KeyEvent { code, modifiers, .. }) => Some(pressed(code, modifiers)),
        Event::Resize(..) => Some(Key::Redraw),
        _ => None,
    }
}

fn pressed(code: KeyCode, modifiers: KeyModifiers) -> Key {
    // Both together are AltGr, which types a character.
    let held = modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    match code {
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL && letter.is_ascii_alphabetic() => {
            Key::of(char::from(letter as u8 & 0x1f))
        }
        KeyCode::Char(_) if held == KeyModifiers::CONTROL || held == KeyModifiers::ALT => Key::Other,
        KeyCode::Char(character) => Key::of(character),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        _ => Key::Other,
    }
}

pub(crate) fn discard_typed_ahead() {
    let _ = Handle::input_handle().and_then(|input| Console::from(input).read_console_input());
}

/// There is no pseudo-terminal here to stand in for the keyboard.
pub(crate) enum Relay {}

impl Relay {
    pub(crate) fn install() -> Option<Self> {
        None
    }

    pub(crate) fn term(&self) -> io::Result<console::Term> {
        match *self {}
    }

    pub(crate) fn press(&self, _key: &[u8]) -> io::Result<()> {
        match *self {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_once_though_the_console_reports_its_release() {
        let enter = |kind| key_in(&Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind)));
        assert_eq!([KeyEventKind::Press, KeyEventKind::Release].map(enter), [Some(Key::Enter), None]);
    }

    #[test]
    fn control_gives_commands_and_alt_gr_gives_characters() {
        let with = |modifiers, character| pressed(KeyCode::Char(character), modifiers);
        assert_eq!(with(KeyModifiers::CONTROL, 'd'), Key::EndOfInput);
        assert_eq!(with(KeyModifiers::CONTROL | KeyModifiers::SHIFT, 'U'), Key::EraseLine);
        assert_eq!(with(KeyModifiers::CONTROL, '1'), Key::Other);
        assert_eq!(with(KeyModifiers::CONTROL | KeyModifiers::ALT, '@'), Key::Char('@'));
        assert_eq!(with(KeyModifiers::NONE, '한'), Key::Char('한'));
    }
}
