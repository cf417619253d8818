//! Finds what is valid TOML but not what its author meant: a backslash that was obeyed, and curly
//! quotes that made one text of two.

use crate::room::problem::Fault;

/// Commands of LaTeX that begin like a tab or a line break.
const COMMANDS: &[&str] = &[
    "times",
    "tan",
    "tanh",
    "tau",
    "theta",
    "text",
    "textbf",
    "textit",
    "tfrac",
    "tilde",
    "to",
    "top",
    "triangle",
    "therefore",
    "nabla",
    "ne",
    "neg",
    "neq",
    "ni",
    "not",
    "notin",
    "nu",
];
/// A backslash that ends a line after one of these is part of a drawing, not of a wrapped sentence.
const STROKES: &str = "/\\_|-=^<>*#+(~";

/// `written` is a string as it stands in the file, with its quotes. Gives where in it the fault is.
pub(super) fn find(written: &str) -> Option<(usize, Fault)> {
    curly_seam(written).or_else(|| if written.starts_with('"') { obeyed_backslash(written) } else { None })
}

/// A closing quote that closes nothing, then a comma, and later an opening one.
fn curly_seam(written: &str) -> Option<(usize, Fault)> {
    [('“', '”'), ('‘', '’')].into_iter().find_map(|(opening, closing)| {
        let before = &written[..written.find(opening)?];
        let (at, _) = before.rmatch_indices(closing).next()?;
        let between = before[at + closing.len_utf8()..].trim().strip_prefix(',')?.trim();
        (between.is_empty() || between.ends_with('=')).then_some((at, Fault::CurlySeam))
    })
}

fn obeyed_backslash(written: &str) -> Option<(usize, Fault)> {
    let mut from = 0;
    while let Some(at) = written[from..].find('\\').map(|found| from + found) {
        let (before, after) = (&written[..at], &written[at + 1..]);
        let word = after.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
        let drive = before.strip_suffix(':').and_then(|rest| rest.strip_suffix(['C', 'D']));
        let is_path = drive.is_some_and(|rest| !rest.ends_with(char::is_alphanumeric))
            && word.chars().nth(1).is_some_and(char::is_lowercase);
        if COMMANDS.contains(&word) || (is_path && word.starts_with(['t', 'n'])) {
            return Some((at, Fault::ObeyedBackslash));
        }
        let ends_line = after.trim_start_matches([' ', '\t']).starts_with('\n');
        if ends_line && before.trim_end_matches(' ').ends_with(|stroke| STROKES.contains(stroke)) {
            return Some((at, Fault::JoinedLines));
        }
        from = at + 1 + usize::from(after.starts_with('\\'));
    }
    None
}
