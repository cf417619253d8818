//! Reading a game that someone wrote down.

use super::{Ball, FRAMES, Refusal, Sheet};
use crate::domain::typed;

/// Marks such as `X 7/ 9-`. Separators only part them: the rules say where a frame ends.
pub(crate) fn score_marks(text: &str) -> Result<Sheet, Refusal> {
    let marks = words(text).flat_map(|word| -> Vec<&str> {
        if typed::fold(word) == "10" { vec![word] } else { word.split_inclusive(|_| true).collect() }
    });
    score(marks, ball)
}

/// Plain numbers of pins, such as `10,7,3`.
pub(crate) fn score_pins(text: &str) -> Result<Sheet, Refusal> {
    score(words(text), |word, frame| {
        typed::whole_number(word).map(Ball::Pins).ok_or_else(|| Refusal::NotANumber { frame, text: word.to_owned() })
    })
}

/// One ball: a mark, or a number of pins.
pub(crate) fn ball(text: &str, frame: usize) -> Result<Ball, Refusal> {
    match typed::fold(text).as_str() {
        "x" => Ok(Ball::Strike),
        "/" => Ok(Ball::Spare),
        "-" | "f" => Ok(Ball::Pins(0)),
        other => {
            typed::whole_number(other).map(Ball::Pins).ok_or_else(|| Refusal::NotAMark { frame, text: text.to_owned() })
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| mark.is_whitespace() || matches!(mark, ',' | '|' | '，' | '｜'))
        .filter(|word| !word.is_empty())
}

fn score<'a>(
    written: impl Iterator<Item = &'a str>,
    read: impl Fn(&str, usize) -> Result<Ball, Refusal>,
) -> Result<Sheet, Refusal> {
    let mut balls = Vec::new();
    for text in written {
        let next = Sheet::new(&balls, FRAMES).next.ok_or(Refusal::AfterTheEnd { frame: FRAMES.into() })?;
        balls.push(next.pins_of(read(text, next.frame)?)?);
    }
    Ok(Sheet::new(&balls, FRAMES))
}
