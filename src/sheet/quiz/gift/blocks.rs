//! Finds where one GIFT question ends and the next begins. A blank line should part them, but real banks miss some
//! and have others in mid-question.

use super::markup::Format;
use super::{answers, titled};

pub(super) struct Block<'a> {
    pub(super) line: usize,
    /// Without comments.
    pub(super) text: String,
    pub(super) category: Option<&'a str>,
}

/// What has been read of one question.
#[derive(Default)]
struct Progress {
    depth: usize,
    has_answers: bool,
    /// The last line stopped in mid-sentence.
    runs_on: bool,
    follows_blank: bool,
}

struct Lines<'a> {
    rest: &'a str,
    number: usize,
    /// How much is left at the next brace, so that looking ahead for it reads no line twice.
    left_at_brace: usize,
}

pub(super) fn split(text: &str) -> impl Iterator<Item = Block<'_>> {
    let mut lines = Lines { rest: text, number: 1, left_at_brace: usize::MAX };
    let mut category = None;
    std::iter::from_fn(move || {
        let (mut block, mut progress) = (None::<Block>, Progress::default());
        while let Some(written) = lines.peek() {
            let line = written.trim();
            if let Some(path) = line.strip_prefix("$CATEGORY:") {
                if block.is_some() {
                    break;
                }
                category = path.rsplit('/').next();
            } else if line.is_empty() {
                progress.follows_blank = true;
            } else if !line.starts_with("//") {
                if block.as_ref().is_some_and(|block| progress.ends_before(line, &block.text, &mut lines)) {
                    break;
                }
                let block = block.get_or_insert_with(|| Block { line: lines.number, text: String::new(), category });
                block.text.extend([written, "\n"]);
                progress.read(line);
            }
            lines.advance();
        }
        block
    })
}

impl Progress {
    fn read(&mut self, line: &str) {
        for (at, brace) in line.match_indices(['{', '}']) {
            // The answers may begin on the next line.
            let rest = &line[at + 1..];
            self.has_answers |= brace == "{" && self.depth == 0 && (rest.is_empty() || answers::begins(rest));
            self.depth = if brace == "{" { self.depth + 1 } else { self.depth.saturating_sub(1) };
        }
        self.runs_on = line.ends_with(|last: char| last.is_alphanumeric() || last == ',');
        self.follows_blank = false;
    }

    fn ends_before(&self, line: &str, so_far: &str, lines: &mut Lines) -> bool {
        const LONGEST_TITLE: usize = 300;
        if line.starts_with("::") {
            return true;
        }
        if self.depth > 0 {
            let opens_answers = line.split('{').skip(1).any(|rest| rest.is_empty() || answers::begins(rest));
            let is_answer = line.starts_with(['=', '~', '#', '}']);
            return !is_answer && (opens_answers || (self.follows_blank && !lines.next_brace().starts_with('}')));
        }
        if self.has_answers {
            return self.follows_blank || (!self.runs_on && lines.has_brace_before_blank());
        }
        if !self.follows_blank {
            return false;
        }
        let head = &so_far[..so_far.floor_char_boundary(LONGEST_TITLE)];
        let (format, stem) = Format::strip(titled(head).1, Format::Moodle);
        !(line.starts_with('{') || stem.trim().is_empty() || (format == Format::Html && line.starts_with('<')))
    }
}

impl<'a> Lines<'a> {
    fn peek(&self) -> Option<&'a str> {
        self.rest.lines().next()
    }

    fn advance(&mut self) {
        self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest);
        self.number += 1;
    }

    /// The text from the next brace on.
    fn next_brace(&mut self) -> &'a str {
        if self.left_at_brace > self.rest.len() {
            self.left_at_brace = self.rest.find(['{', '}']).map_or(0, |at| self.rest.len() - at);
        }
        &self.rest[self.rest.len() - self.left_at_brace..]
    }

    /// Whether another question follows within a few lines, with no blank line or title before it.
    fn has_brace_before_blank(&self) -> bool {
        const LONGEST_STEM: usize = 8;
        let lines = self.rest.lines().take(LONGEST_STEM).map(str::trim);
        lines.take_while(|line| !line.is_empty() && !line.starts_with("::")).any(|line| line.contains('{'))
    }
}
