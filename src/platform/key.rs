//! A key, as any system reports it.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    /// Never a control character.
    Char(char),
    Enter,
    Escape,
    Tab,
    Backspace,
    EraseWord,
    EraseLine,
    Up,
    Down,
    Left,
    Right,
    Interrupt,
    EndOfInput,
    /// Bytes that are not UTF-8.
    #[cfg_attr(windows, expect(dead_code, reason = "a console gives only text"))]
    NotText,
    /// No key: the window was resized, or the game came back from being suspended.
    Redraw,
    Other,
}

impl Key {
    pub(super) fn of(character: char) -> Self {
        match character {
            '\r' | '\n' => Self::Enter,
            '\t' => Self::Tab,
            '\x7f' | '\x08' => Self::Backspace,
            '\x17' => Self::EraseWord,
            '\x15' => Self::EraseLine,
            '\x03' => Self::Interrupt,
            '\x04' => Self::EndOfInput,
            _ if character.is_control() => Self::Other,
            _ => Self::Char(character),
        }
    }
}
