//! Splits an answer into words, numbers and marks, to tell a separator from a sign.

use unicode_normalization::char::is_combining_mark;

use super::korean;
use crate::domain::typed;

/// With one of these about, a hyphen is a minus and a comma parts coordinates.
const OPERATORS: &str = "+*/^=<>()[]{}";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    /// Digits, with any points and commas between them.
    Number(&'a str),
    Mark(char),
    Space,
}

pub(super) fn is_letter(character: char) -> bool {
    character.is_alphabetic() || is_combining_mark(character)
}

pub(super) fn split(mut text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let may_start_with_point = matches!(tokens.last(), None | Some(Token::Space | Token::Mark('-' | '=' | '(')));
        let digits = if first.is_ascii_digit() || (first == '.' && may_start_with_point) { number(text) } else { 0 };
        let letters = text.find(|character| !is_letter(character)).unwrap_or(text.len());
        let (taken, rest) = text.split_at(digits.max(letters).max(first.len_utf8()));
        tokens.push(match first {
            ' ' => Token::Space,
            _ if digits > 0 => Token::Number(taken),
            _ if letters > 0 => Token::Word(taken),
            _ => Token::Mark(first),
        });
        text = rest;
    }
    tokens
}

/// The length of the number that the text starts with.
fn number(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    (0..bytes.len()).take_while(|at| is_digit(*at) || (b".,".contains(&bytes[*at]) && is_digit(at + 1))).count()
}

/// Without separators, and with each number written one way.
pub(super) fn loose(tokens: &[Token]) -> String {
    let is_formula = tokens.iter().any(|token| matches!(token, Token::Mark(mark) if OPERATORS.contains(*mark)));
    let has_brackets = tokens.iter().any(|token| matches!(token, Token::Mark('(' | '[' | '{')));
    let is_spelt_out = tokens.iter().filter(|token| matches!(token, Token::Word(_))).count() > 2
        && !tokens.iter().any(|token| matches!(token, Token::Number(_)));
    let solid: Vec<(usize, Token)> =
        tokens.iter().copied().enumerate().filter(|(_, token)| *token != Token::Space).collect();
    let mut loose = String::new();
    for (place, &(at, token)) in solid.iter().enumerate() {
        let before = place.checked_sub(1).map(|place| solid[place].1);
        let after = solid.get(place + 1).map(|(_, token)| *token);
        let [word_before, word_after] = [before, after].map(|side| matches!(side, Some(Token::Word(_))));
        let [number_before, number_after] = [before, after].map(|side| matches!(side, Some(Token::Number(_))));
        let is_hyphen = || {
            let is_joined = word_before && tokens[at - 1] != Token::Space;
            (word_before && word_after && (is_spelt_out || is_long(before) || is_long(after)))
                || (is_joined && number_after && is_long(before))
        };
        match token {
            Token::Word("x") if number_before && number_after => loose.push('*'),
            Token::Word(word) => loose.push_str(word),
            Token::Number(number) => {
                if number_before {
                    loose.push(' ');
                }
                loose.push_str(&if has_brackets && number.contains(',') { number.to_owned() } else { decimal(number) });
            }
            Token::Mark(',' | '.' | '·') if word_before && (word_after || number_after) => {}
            Token::Mark(',') if number_before && word_after => {}
            Token::Mark('-') if !is_formula && is_hyphen() => {}
            Token::Mark('^') if word_before && number_after => {}
            Token::Mark('°') if number_before => {}
            Token::Mark('~') if number_before && number_after => loose.push('-'),
            Token::Mark(mark) => loose.push(mark),
            Token::Space => {}
        }
    }
    loose
}

/// A real word, and not a letter that stands for a number.
fn is_long(token: Option<Token>) -> bool {
    matches!(token, Some(Token::Word(word)) if word.chars().count() > 1 || word.contains(korean::is_syllable))
}

/// `2,400` is 2400, and `0,25`, `.25` and `0.250` are 0.25. Leading zeros stay: they are part of a code.
pub(super) fn decimal(number: &str) -> String {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let groups: Vec<&str> = whole.split(',').collect();
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !whole.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let (whole, fraction) = match groups[..] {
        _ if !fraction.is_empty() && !typed::is_digits(fraction) => return number.to_owned(),
        [""] => ("0".to_owned(), fraction),
        [whole] => (whole.to_owned(), fraction),
        _ if is_grouped => (groups.concat(), fraction),
        [whole, decimals] if fraction.is_empty() => (whole.to_owned(), decimals),
        _ => return number.to_owned(),
    };
    match fraction.trim_end_matches('0') {
        "" => whole,
        decimals => format!("{whole}.{decimals}"),
    }
}

/// The [`loose`] form of words and one number, with the number at the other end.
pub(super) fn turned_round(tokens: &[Token]) -> Option<String> {
    let are_words = |words: &[Token]| words.iter().all(|token| *token == Token::Space || is_long(Some(*token)));
    match tokens {
        [number @ Token::Number(_), words @ ..] if are_words(words) => Some(loose(&[words, &[*number]].concat())),
        [words @ .., number @ Token::Number(_)] if are_words(words) => Some(loose(&[&[*number], words].concat())),
        _ => None,
    }
}
