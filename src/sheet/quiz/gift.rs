//! Moodle's GIFT format: a question, with its answers in braces.

mod answers;
mod blocks;
mod markup;
#[cfg(test)]
mod tests;

use std::ops::Range;

use self::blocks::Block;
use self::markup::Format;
use super::{Cause, Kind, Omission, Question, Quiz, QuizFault, alphabetise, stage_name};
use crate::domain::typed;
use crate::sheet::limits;

const GAP: &str = "_____";

/// How many questions look like GIFT.
pub(super) fn signs(text: &str) -> usize {
    let braces = text.split('{').skip(1).filter(|rest| answers::begins(rest)).count();
    braces.max(text.lines().filter(|line| line.trim_start().starts_with("::")).count())
}

pub(super) fn read(text: &str) -> Result<Quiz, QuizFault> {
    let text = markup::shielded(text);
    let mut quiz = Quiz::gather(blocks::split(&text).map(|block| question(&block)))?;
    // An export of one category names it, but that is no division into stages.
    if quiz.questions.windows(2).all(|two| two[0].stage == two[1].stage) {
        quiz.questions.iter_mut().for_each(|question| question.stage = None);
    }
    // Authors who count on Moodle to shuffle put the right option first every time.
    let choices = quiz.questions.iter_mut().filter_map(|question| match &mut question.kind {
        Kind::Choice(options) if !options.iter().any(|option| option.refers_to_others()) => Some(options),
        _ => None,
    });
    let choices: Vec<_> = choices.collect();
    if choices.len() > 1 && choices.iter().all(|options| options[0].is_right) {
        choices.into_iter().for_each(|options| alphabetise(options));
    }
    Ok(quiz)
}

fn question(block: &Block) -> Result<Question, Omission> {
    let (title, body) = titled(&block.text);
    let (format, body) = Format::strip(body, Format::Moodle);
    let read = || {
        if body.len() > limits::GIFT_QUESTION_BYTES {
            let cause = Cause::LongText { text: typed::excerpt(&markup::unshielded(body)), most: limits::PROSE };
            return Err(if body.contains("base64,") { Cause::Media } else { cause });
        }
        let braces = answer_braces(body)?;
        let (before, after) = (&body[..braces.start], &body[braces.end..]);
        let (kind, feedback) = answers::read(&body[braces.start + 1..braces.end - 1], format)?;
        let has_gap = !format.plain(after)?.is_empty();
        let mut text = format.question(&[before, if has_gap { GAP } else { "" }, after].concat())?;
        if text.is_empty() {
            text = Format::Moodle.plain(title)?;
        }
        let stage = block.category.map(|category| markup::unshielded(&stage_name(category)));
        Ok(Question { feedback, stage, ..Question::new(block.line, &text, kind) })
    };
    read().map_err(|cause| {
        let stem = body.split('{').next().filter(|stem| !stem.trim().is_empty()).unwrap_or(title);
        Omission::new(block.line, &format.plain(stem).unwrap_or_else(|_| markup::unshielded(stem)), cause)
    })
}

/// `::Title:: the rest`.
fn titled(text: &str) -> (&str, &str) {
    text.trim().strip_prefix("::").and_then(|rest| rest.split_once("::")).unwrap_or(("", text))
}

/// The braces that hold the answers. Others, such as those of `\frac{1}{2}`, are part of the text.
fn answer_braces(body: &str) -> Result<Range<usize>, Cause> {
    let (mut groups, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, brace) in body.match_indices(['{', '}']) {
        match (brace, depth) {
            ("{", limits::NESTING) => return Err(Cause::TooDeep),
            ("{", 0) => start = at,
            ("}", 0) => return Err(Cause::Unbalanced),
            ("}", 1) => groups.push(start..at + 1),
            _ => {}
        }
        depth = if brace == "{" { depth + 1 } else { depth - 1 };
    }
    let marked: Vec<_> = groups.iter().filter(|group| answers::begins(&body[group.start + 1..])).collect();
    match (&marked[..], &groups[..]) {
        _ if depth > 0 => Err(Cause::Unbalanced),
        ([only], _) => Ok((*only).clone()),
        // Moodle takes a lone `{word}` for a short answer.
        ([], [only]) => Ok(only.clone()),
        ([], _) => Err(Cause::NoAnswer),
        _ => Err(Cause::SeveralGaps),
    }
}
