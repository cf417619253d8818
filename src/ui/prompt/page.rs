//! Turns blocks into the lines of a page that fits the terminal. Draws nothing itself.

use console::{measure_text_width, truncate_str};

use super::{Block, Scene, Tone};
use crate::domain::typed;

/// Longer lines are tiring to read, however wide the window.
pub(super) const WIDEST: usize = 88;

pub(super) fn cut(line: &str, width: usize) -> String {
    truncate_str(line, width, "…").into_owned()
}

/// Breaks at spaces only, as Korean is set too; indented lines keep their indent.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let text = typed::printable(text);
    let wrap_line = |line: &str| -> Vec<String> {
        let indent = (line.len() - line.trim_start_matches(' ').len()).min(width / 2);
        let indent = " ".repeat(indent);
        textwrap::wrap(line, textwrap::Options::new(width).subsequent_indent(&indent))
            .into_iter()
            .map(Into::into)
            .collect()
    };
    text.split('\n').flat_map(wrap_line).collect()
}

pub(super) fn block_lines(block: &Block, width: usize) -> Vec<String> {
    match block {
        Block::Text(tone, text) | Block::Reminder(tone, text) => {
            wrap(text, width).iter().map(|line| tone.paint(line)).collect()
        }
        Block::Table(table) => {
            let mut lines = table.lines(Some(width));
            if let Some(heading) = lines.first_mut() {
                *heading = Tone::Quiet.paint(heading);
            }
            lines
        }
        Block::Figure { drawn, .. } => drawn.iter().map(|line| cut(line, width)).collect(),
    }
}

/// Always two lines: the title and status with a rule under them, or one on each if narrow.
pub(super) fn header(title: &str, status: Option<&[String; 3]>, width: usize) -> [String; 2] {
    let title = cut(&typed::printable(title).replace('\n', " "), width);
    let status = status.map(|parts| fit_status(parts, width)).unwrap_or_default();
    match width.checked_sub(measure_text_width(&title) + measure_text_width(&status)) {
        Some(gap) if gap >= 2 || status.is_empty() => [
            format!("{}{}{status}", Tone::Heading.paint(&title), " ".repeat(gap)),
            Tone::Quiet.paint(&"─".repeat(width)),
        ],
        _ => [Tone::Heading.paint(&title), Tone::Quiet.paint(&status)],
    }
}

/// The money is the last thing to be cut.
fn fit_status([name, grade, money]: &[String; 3], width: usize) -> String {
    let who = typed::printable(&format!("{name} · {grade}")).replace('\n', " ");
    cut(&format!("{} · {money}", cut(&who, width.saturating_sub(measure_text_width(money) + 3).max(2))), width)
}

/// What stands between the header and the question.
pub(super) struct Body {
    pub(super) lines: Vec<String>,
    /// The scene's picture, if it found no room above.
    pub(super) spare_art: Vec<String>,
}

/// The news is kept whole, even past `height`, but for its reminders. The backdrop and then the picture are added
/// above it if they fit.
pub(super) fn body(scene: &Scene, news: &[Block], width: usize, height: usize) -> Body {
    let mut lines = spaced(news.iter(), width);
    if lines.len() > height {
        lines = spaced(news.iter().filter(|block| !matches!(block, Block::Reminder(..))), width);
    }
    let mut put_above = |mut part: Vec<String>| -> bool {
        if !lines.is_empty() {
            part.push(String::new());
        }
        let fits = part.len() + lines.len() <= height;
        if fits {
            lines.splice(..0, part);
        }
        fits
    };
    let is_repeated = news.iter().any(|block| matches!(block, Block::Text(_, text) if *text == scene.backdrop));
    if !scene.backdrop.is_empty() && !is_repeated {
        let tone = if news.iter().all(|block| !matches!(block, Block::Text(Tone::Plain, _))) {
            Tone::Plain
        } else {
            Tone::Quiet
        };
        put_above(block_lines(&Block::Text(tone, scene.backdrop.clone()), width));
    }
    let art: Vec<String> = typed::printable(&scene.art).lines().map(str::to_owned).collect();
    let is_narrow_enough = art.iter().all(|line| measure_text_width(line) <= width);
    let is_placed = art.is_empty() || !is_narrow_enough || put_above(art.clone());
    Body { lines, spare_art: if is_placed { Vec::new() } else { art } }
}

/// A blank line parts blocks, except within a run of one-liners or after a heading.
fn spaced<'a>(blocks: impl Iterator<Item = &'a Block>, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut last: Option<(bool, bool)> = None;
    for block in blocks {
        let drawn = block_lines(block, width);
        if drawn.is_empty() {
            continue;
        }
        let is_heading = matches!(block, Block::Text(Tone::Heading, _));
        let is_short = drawn.len() == 1 || matches!(block, Block::Text(Tone::Good | Tone::Bad | Tone::Error, _));
        if last.is_some_and(|(was_heading, was_short)| is_heading || !(was_heading || was_short && is_short)) {
            lines.push(String::new());
        }
        lines.extend(drawn);
        last = Some((is_heading, is_short));
    }
    lines
}
