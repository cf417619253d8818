//! GIFT's escapes, and the formats that its texts come in.

use crate::sheet::quiz::{Cause, html};

/// While a question is taken apart, each of these that is only text is held as a noncharacter, from [`FIRST_STAND_IN`].
const SHIELDED: [char; 8] = ['~', '=', '#', '{', '}', ':', '\\', '\n'];
const FIRST_STAND_IN: u32 = 0xFDD0;
/// Commands of LaTeX that begin like GIFT's line break.
const COMMANDS: &[&str] = &["nabla", "ne", "neg", "neq", "ni", "not", "notin", "nu"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Moodle,
    Html,
    Plain,
    Markdown,
}

fn stand_in(character: char) -> Option<char> {
    char::from_u32(FIRST_STAND_IN + SHIELDED.iter().position(|shielded| *shielded == character)? as u32)
}

fn stood_for(character: char) -> Option<char> {
    SHIELDED.get(u32::from(character).checked_sub(FIRST_STAND_IN)? as usize).copied()
}

/// Shields what is escaped, and what authors forget to escape: the `=` in a tag and the `#` in an entity.
pub(super) fn shielded(text: &str) -> String {
    let mut shielded = String::with_capacity(text.len());
    let (mut characters, mut markup_end) = (text.char_indices(), 0);
    while let Some((at, character)) = characters.next() {
        let rest = &text[at..];
        let markup = html::tag(rest).map(|tag| tag.length).or_else(|| Some(html::entity(rest)?.1));
        markup_end = markup.map_or(markup_end, |length| at + length);
        let is_command = || {
            let word = rest[1..].split(|letter: char| !letter.is_ascii_alphabetic()).next();
            word.is_some_and(|word| COMMANDS.contains(&word))
        };
        let escaped = match rest.strip_prefix('\\').and_then(|rest| rest.chars().next()) {
            Some('n') if !is_command() => stand_in('\n'),
            Some('\n') | None => None,
            Some(next) => stand_in(next),
        };
        if let Some(escaped) = escaped {
            characters.next();
            shielded.push(escaped);
        } else if at < markup_end && "=#:".contains(character) {
            shielded.extend(stand_in(character));
        } else if stood_for(character).is_none() {
            shielded.push(character);
        }
    }
    shielded
}

pub(super) fn unshielded(text: &str) -> String {
    text.chars().map(|character| stood_for(character).unwrap_or(character)).collect()
}

impl Format {
    /// Takes a leading `[html]` or the like off the text.
    pub(super) fn strip(text: &str, otherwise: Self) -> (Self, &str) {
        let text = text.trim_start();
        let markers = [
            ("[moodle]", Self::Moodle),
            ("[html]", Self::Html),
            ("[plain]", Self::Plain),
            ("[markdown]", Self::Markdown),
        ];
        let marked = markers.into_iter().find_map(|(marker, format)| Some((format, text.strip_prefix(marker)?)));
        marked.unwrap_or((otherwise, text))
    }

    pub(super) fn question(self, text: &str) -> Result<String, Cause> {
        self.reduce(text, true)
    }

    /// An answer or feedback, which may name a format of its own.
    pub(super) fn plain(self, text: &str) -> Result<String, Cause> {
        let (format, text) = Self::strip(text, self);
        format.reduce(text, false)
    }

    fn reduce(self, text: &str, marks_emphasis: bool) -> Result<String, Cause> {
        let written = unshielded(text);
        let reduced = match self {
            Self::Html => html::to_text(&written, marks_emphasis)?,
            Self::Moodle if html::is_html(&written) => html::to_text(&written, marks_emphasis)?,
            // Only `\n` breaks a line: the file's own breaks are wrapping.
            Self::Moodle => unshielded(&text.split_whitespace().collect::<Vec<_>>().join(" ")),
            Self::Markdown if written.contains("![") && written.contains("](") => return Err(Cause::Media),
            Self::Markdown if written.matches("**").count().is_multiple_of(2) => {
                written.replace("**", if marks_emphasis { "*" } else { "" })
            }
            Self::Markdown | Self::Plain => written,
        };
        Ok(reduced.trim().to_owned())
    }
}
