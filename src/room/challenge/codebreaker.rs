//! A codebreaker: guess distinct digits, and be told how many are in place (strikes) and how many
//! are in the code but elsewhere (balls).

use serde::{Deserialize, Serialize};

use super::{Form, Verdict};
use crate::domain::{Dice, Text, typed};
use crate::room::reader::Node;

/// Guesses kept in sight. Guessing is free, so the list must not grow without end.
const REMEMBERED: usize = 12;

#[derive(Debug)]
pub(in crate::room) struct Codebreaker {
    digits: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct State {
    code: String,
    guesses: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) digits: usize,
    pub(crate) guesses: Vec<Guess>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Guess {
    pub(crate) digits: String,
    pub(crate) strikes: usize,
    pub(crate) balls: usize,
}

impl Codebreaker {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        Some(Self { digits: fields.required("digits")?.number(3..=5)? })
    }

    pub(super) fn generate(&self, dice: &mut Dice) -> State {
        let mut digits: Vec<char> = ('0'..='9').collect();
        dice.shuffle(&mut digits);
        State { code: digits.into_iter().take(self.digits).collect(), guesses: Vec::new() }
    }
}

impl State {
    pub(super) fn view(&self) -> View {
        View { digits: self.code.len(), guesses: self.guesses.iter().map(|guess| self.score(guess)).collect() }
    }

    pub(super) fn judge(&mut self, line: &str) -> Result<Verdict<'static>, Form> {
        let guess = typed::squeeze(line);
        let is_distinct = || guess.char_indices().all(|(at, digit)| guess.find(digit) == Some(at));
        if !typed::is_digits(&guess) || guess.len() != self.code.len() || !is_distinct() {
            return Err(Form::DistinctDigits(self.code.len()));
        }
        if guess == self.code {
            return Ok(Verdict::Right);
        }
        self.guesses.retain(|earlier| *earlier != guess);
        self.guesses.push(guess);
        self.guesses.drain(..self.guesses.len().saturating_sub(REMEMBERED));
        Ok(Verdict::NotYet)
    }

    pub(super) fn solution(&self) -> Text {
        Text::same(&self.code)
    }

    fn score(&self, guess: &str) -> Guess {
        let strikes = guess.chars().zip(self.code.chars()).filter(|(one, other)| one == other).count();
        let in_code = guess.chars().filter(|digit| self.code.contains(*digit)).count();
        Guess { digits: guess.to_owned(), strikes, balls: in_code - strikes }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_are_told_strikes_and_balls() {
        let mut state = State { code: "042".into(), guesses: Vec::new() };
        for guess in ["024", "420", "135", "０４９"] {
            assert!(matches!(state.judge(guess), Ok(Verdict::NotYet)));
        }
        for typo in ["04", "0421", "044", "abc"] {
            assert!(matches!(state.judge(typo), Err(Form::DistinctDigits(3))), "{typo}");
        }
        let scores: Vec<_> = state.view().guesses.iter().map(|guess| (guess.strikes, guess.balls)).collect();
        assert_eq!(scores, [(1, 2), (0, 3), (0, 0), (2, 0)]);
        assert!(matches!(state.judge("042"), Ok(Verdict::Right)));
    }
}
