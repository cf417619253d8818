//! The Aiken format: a question, lettered options, and a line that names the right letter.

use super::{Answer, Cause, Kind, Omission, Question, Quiz, QuizFault};
use crate::domain::typed;

/// How many questions look like Aiken.
pub(super) fn signs(text: &str) -> usize {
    let count = |is_sign: fn(&str) -> bool| text.lines().filter(|line| is_sign(line.trim())).count();
    count(|line| key(line).is_some()).min(count(|line| option(line).is_some()))
}

pub(super) fn read(text: &str) -> Result<Quiz, QuizFault> {
    let mut lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty()).peekable();
    Quiz::gather(std::iter::from_fn(|| {
        let (_, start) = *lines.peek()?;
        let mut stem = Vec::new();
        // A question may itself begin like an option, as "A. Lincoln was born in" does.
        let is_stem = |line: &str, next: Option<&str>| match option(line) {
            Some(('a', _)) => matches!(next.and_then(option), Some(('a', _))),
            _ => key(line).is_none(),
        };
        let mut ahead = lines.clone().skip(1).map(|(line, _)| line);
        while let Some((line, _)) = lines.next_if(|(line, _)| is_stem(line, ahead.next())) {
            stem.push(line);
        }
        let mut options: Vec<(char, String)> = Vec::new();
        while let Some((line, _)) = lines.peek().copied().filter(|(line, _)| key(line).is_none()) {
            let goes_on = |line: &str| key(line).is_some() || option(line).is_some_and(|(letter, _)| letter != 'a');
            match (option(line), options.last_mut()) {
                (Some((letter, _)), Some((last, _))) if letter <= *last => break,
                (Some((letter, text)), _) => options.push((letter, text.to_owned())),
                // An option wrapped onto a second line, unless the next question has begun.
                (None, Some((_, text))) if lines.clone().nth(1).is_some_and(|(next, _)| goes_on(next)) => {
                    *text += &format!(" {line}");
                }
                (None, _) => break,
            }
            lines.next();
        }
        let key = lines.next_if(|(line, _)| key(line).is_some()).and_then(|(line, _)| key(line));
        let stem = stem.join("\n");
        let question = kind(&options, key).map(|kind| Question::new(start, &stem, kind));
        Some(question.map_err(|cause| Omission::new(start, &stem, cause)))
    }))
}

fn kind(options: &[(char, String)], key: Option<&str>) -> Result<Kind, Cause> {
    let key = key.filter(|key| !key.is_empty()).ok_or(Cause::NoAnswer)?;
    // `B) Paris` repeats the option after its letter.
    let letters = option(key).map_or_else(|| typed::fold(key), |(letter, _)| letter.to_string());
    let letters: Vec<_> =
        letters.split([',', ' ', '.', '(', ')', '&']).filter(|word| !["", "and"].contains(word)).collect();
    let is_named = |letter: char, word: &str| word.chars().eq([letter]);
    if !letters.iter().all(|word| options.iter().any(|(letter, _)| is_named(*letter, word))) {
        return Err(Cause::NoSuchOption(key.to_owned()));
    }
    let answer =
        |(letter, text): &(char, String)| Answer::new(text, letters.iter().any(|word| is_named(*letter, word)));
    Ok(Kind::of_options(options.iter().map(answer).collect()))
}

/// `A. text`, `a) text` or `(A) text`, with its letter in lower case.
fn option(line: &str) -> Option<(char, &str)> {
    let mut characters = line.strip_prefix('(').unwrap_or(line).chars();
    let letter = characters.next().filter(char::is_ascii_alphabetic)?;
    let text = characters.as_str().strip_prefix(['.', ')'])?;
    let is_abbreviation = matches!(text.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b'.', ..]);
    (!is_abbreviation).then(|| (letter.to_ascii_lowercase(), text.trim()))
}

/// What follows `ANSWER:`.
fn key(line: &str) -> Option<&str> {
    let (label, key) = line.split_once([':', '：'])?;
    ["answer", "correct answer", "정답", "답"]
        .iter()
        .any(|known| label.trim().eq_ignore_ascii_case(known))
        .then(|| key.trim())
}
