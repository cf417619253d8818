//! The keys of direction and colour locks, and every way to write them.

use crate::domain::{keywords, typed};

keywords! {
    enum Pad {
        Directions = "directions",
        Colours = "colours",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Up,
    Down,
    Left,
    Right,
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Key {
    pub(crate) fn letter(self) -> String {
        self.names()[..1].to_uppercase()
    }

    /// Parted by spaces. The first is its letter.
    fn names(self) -> &'static str {
        match self {
            Self::Up => "u up north ↑ ⬆ 위 위쪽 상 북 북쪽",
            Self::Down => "d down south ↓ ⬇ 아래 아래쪽 하 남 남쪽",
            Self::Left => "l left west ← ⬅ 왼 왼쪽 좌 서 서쪽",
            Self::Right => "r right east → ➡ 오른 오른쪽 우 동 동쪽",
            Self::Red => "r red 빨 빨강 빨간색",
            Self::Orange => "o orange 주 주황 주황색",
            Self::Yellow => "y yellow 노 노랑 노란색",
            Self::Green => "g green 초 초록 초록색 녹색",
            Self::Blue => "b blue 파 파랑 파란색",
            Self::Purple => "p purple violet 보 보라 보라색",
        }
    }
}

impl Pad {
    pub(super) fn named(word: &str) -> Option<Self> {
        if word == "colors" { Some(Self::Colours) } else { Self::from_keyword(word) }
    }

    pub(crate) fn keys(self) -> &'static [Key] {
        match self {
            Self::Directions => &[Key::Up, Key::Down, Key::Left, Key::Right],
            Self::Colours => &[Key::Red, Key::Orange, Key::Yellow, Key::Green, Key::Blue, Key::Purple],
        }
    }

    /// As `U D L R`.
    pub(crate) fn legend(self) -> String {
        self.keys().iter().map(|key| key.letter()).collect::<Vec<_>>().join(" ")
    }

    /// The letters of the keys that a text names, in order. None if it holds anything else.
    pub(super) fn letters(self, text: &str) -> Option<String> {
        let is_separator = |mark: char| mark.is_whitespace() || ",.-/>·".contains(mark) || typed::is_invisible(mark);
        let (folded, keys, mut letters) = (typed::fold(text), self.keys(), String::new());
        let mut rest = folded.trim_start_matches(is_separator);
        while !rest.is_empty() {
            let names = keys.iter().flat_map(|key| key.names().split(' ').map(move |name| (key, name)));
            let (key, name) = names.filter(|(_, name)| rest.starts_with(name)).max_by_key(|(_, name)| name.len())?;
            letters.push_str(&key.letter());
            rest = rest[name.len()..].trim_start_matches(is_separator);
        }
        Some(letters)
    }
}
