//! The piece of a room file in which a problem lies.

use crate::room::Problem;

/// In bytes. A problem at the very end of the file is on its last line of text.
pub(crate) fn start(source: &str, problem: &Problem) -> usize {
    source.floor_char_boundary(problem.span.start.min(source.trim_end().len()))
}

/// Of its first line: up to `context` characters before it, and twice as many of itself and what follows.
pub(crate) fn parts(source: &str, problem: &Problem, context: usize) -> [String; 3] {
    let (before, rest) = source.split_at(start(source, problem));
    let on_line = |character: &char| !matches!(character, '\n' | '\r');
    let lead: Vec<char> = before.chars().rev().take_while(on_line).take(context).collect();
    let rest: String = rest.chars().take_while(on_line).take(2 * context).collect();
    let (marked, after) = rest.split_at(rest.floor_char_boundary(problem.span.end.saturating_sub(before.len())));
    [lead.into_iter().rev().collect(), marked.to_owned(), after.to_owned()]
}
