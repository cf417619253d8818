//! A codebreaker: guess distinct digits, and be told how many are in place (strikes) and how many
//! are in the code but elsewhere (balls).

use serde::{Deserialize, Serialize};

use super::{Form, Instance, Puzzle, Rules, Shares, Verdict};
use crate::domain::{Dice, Language, Text};
use crate::room::draw::Drawn;
use crate::room::marking::{self, Strictness};
use crate::room::reader::Node;
use crate::room::refusal::Refusal;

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
}

impl Rules for Codebreaker {
    fn needs_told(&self, _: Language) -> Vec<Vec<usize>> {
        vec![Vec::new()]
    }

    fn accepted(&self, _: Drawn) -> Vec<String> {
        Vec::new()
    }

    fn view(&self, instance: Instance, _: Shares) -> Option<super::View> {
        Some(super::View::Codebreaker(state(instance.puzzle)?.view()))
    }

    fn form(&self, instance: Instance) -> Option<Form> {
        state(instance.puzzle).map(State::form)
    }

    fn solution(&self, instance: Instance) -> Option<Text> {
        Some(Text::same(&state(instance.puzzle)?.code))
    }

    fn generate(&self, _: usize, dice: &mut Dice) -> Option<Puzzle> {
        let mut digits: Vec<char> = ('0'..='9').collect();
        dice.shuffle(&mut digits);
        Some(Puzzle::Codebreaker(State { code: digits.into_iter().take(self.digits).collect(), guesses: Vec::new() }))
    }

    fn fits(&self, puzzle: Option<&Puzzle>) -> bool {
        state(puzzle).is_some()
    }

    fn judge(&self, instance: Instance, line: &str) -> Result<Verdict<'_>, Refusal> {
        let mut state = state(instance.puzzle).ok_or(Refusal::NotNow)?.clone();
        let is_right = state.guess(line).map_err(Refusal::Malformed)?;
        Ok(if is_right { Verdict::Right } else { Verdict::NotYet(Puzzle::Codebreaker(state)) })
    }
}

fn state(puzzle: Option<&Puzzle>) -> Option<&State> {
    if let Puzzle::Codebreaker(state) = puzzle? { Some(state) } else { None }
}

impl State {
    fn view(&self) -> View {
        View { digits: self.code.len(), guesses: self.guesses.iter().map(|guess| self.score(guess)).collect() }
    }

    fn form(&self) -> Form {
        Form::DistinctDigits(self.code.len())
    }

    /// Returns whether it is right.
    fn guess(&mut self, line: &str) -> Result<bool, Form> {
        let typed = marking::Guess::new(line, Strictness::USUAL);
        let is_distinct = |digits: &str| digits.char_indices().all(|(at, digit)| digits.find(digit) == Some(at));
        let guess = typed.digits().filter(|digits| digits.len() == self.code.len() && is_distinct(digits));
        let guess = guess.ok_or(self.form())?;
        self.guesses.retain(|earlier| earlier != guess);
        self.guesses.push(guess.to_owned());
        self.guesses.drain(..self.guesses.len().saturating_sub(REMEMBERED));
        Ok(guess == self.code)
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
        for guess in ["024", "420", "1,3,5", "０４９"] {
            assert_eq!(state.guess(guess), Ok(false));
        }
        for typo in ["04", "0421", "044", "abc"] {
            assert_eq!(state.guess(typo), Err(Form::DistinctDigits(3)), "{typo}");
        }
        let scores: Vec<_> = state.view().guesses.iter().map(|guess| (guess.strikes, guess.balls)).collect();
        assert_eq!(scores, [(1, 2), (0, 3), (0, 0), (2, 0)]);
        assert_eq!(state.guess("042"), Ok(true));
    }
}
