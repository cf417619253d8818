//! The car race. One move runs it from start to finish.

mod bookmaker;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::names;
use crate::domain::{Dice, typed};

pub(crate) const NAMES: names::Rules = names::Rules { count: 2..=100, longest: 5, allows_spaces: false };
pub(crate) const MOST_ROUNDS: u16 = 1_000;

/// The cars that can be backed. Screens show these keywords in the player's language.
pub(crate) const FIELD: [&str; 5] = ["bolt", "comet", "dart", "ember", "snail"];
const FIELD_ROUNDS: u16 = 12;
const LONGEST_HEAD_START: i64 = 2;

/// A car draws one of this many numbers, from 0, and moves on `LEAST_TO_MOVE` or more.
const DRAWS: usize = 10;
const LEAST_TO_MOVE: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Setup {
    /// The fixed field, with head starts and odds: the player backs one car.
    Field,
    Named {
        names: Vec<String>,
        rounds: u16,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) cars: Vec<Car>,
    pub(crate) rounds: u16,
    pub(crate) backed: Option<usize>,
    pub(crate) is_over: bool,
}

/// A race has no secret: its dice are not rolled until it is run.
pub(crate) type View = State;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Car {
    pub(crate) name: String,
    pub(crate) head_start: u16,
    /// Steps from the start line, the head start included.
    pub(crate) position: u16,
    pub(crate) odds: Option<Odds>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Odds {
    /// The true chance of winning, alone or jointly.
    pub(crate) chance_percent: u16,
    /// What a win pays, in tenths of the stake.
    pub(crate) pays_tenths: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    Start,
    /// Backs the car with this index, and starts.
    Back(usize),
}

/// Where every car stands after a round.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) positions: Vec<u16>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// The odds of the backed car, if it won.
    pub(crate) won_at: Option<Odds>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub(crate) enum Refusal {
    #[error("the rounds are not a whole number")]
    RoundsNotNumber,
    #[error("no rounds")]
    NoRounds,
    #[error("too many rounds")]
    TooManyRounds,
    #[error("no such car can be backed")]
    NoSuchCar,
}

pub(crate) fn parse_rounds(line: &str) -> Result<u16, Refusal> {
    let number = typed::whole_number(line).filter(|_| !line.contains(char::is_whitespace));
    match u16::try_from(number.ok_or(Refusal::RoundsNotNumber)?) {
        Ok(0) => Err(Refusal::NoRounds),
        Ok(rounds @ ..=MOST_ROUNDS) => Ok(rounds),
        _ => Err(Refusal::TooManyRounds),
    }
}

impl State {
    pub(super) fn new(setup: Setup, dice: &mut Dice) -> Self {
        let car = |name: String, head_start: u16, odds: Option<Odds>| -> Car {
            Car { name, head_start, position: head_start, odds }
        };
        let (cars, rounds) = match setup {
            Setup::Named { names, rounds } => (names.into_iter().map(|name| car(name, 0, None)).collect(), rounds),
            Setup::Field => {
                let starts = FIELD.map(|_| dice.between(0..=LONGEST_HEAD_START) as u16);
                let entries = FIELD.into_iter().zip(starts).zip(bookmaker::quote(&starts, FIELD_ROUNDS, dice));
                (entries.map(|((name, start), odds)| car(name.to_owned(), start, Some(odds))).collect(), FIELD_ROUNDS)
            }
        };
        Self { cars, rounds, backed: None, is_over: false }
    }

    pub(super) fn apply(&mut self, chosen: Move, dice: &mut Dice) -> Result<Vec<Event>, Refusal> {
        self.backed = match chosen {
            Move::Start if !self.takes_bets() => None,
            Move::Back(index) if self.takes_bets() && index < self.cars.len() => Some(index),
            _ => return Err(Refusal::NoSuchCar),
        };
        self.is_over = true;
        Ok((0..self.rounds.min(MOST_ROUNDS)).map(|_| self.run_round(dice)).collect())
    }

    pub(super) fn view(&self) -> View {
        self.clone()
    }

    pub(crate) fn takes_bets(&self) -> bool {
        self.cars.iter().any(|car| car.odds.is_some())
    }

    /// In percent, before the start. Cars that are level share a place.
    pub(crate) fn chance_of_place(&self, car: usize, place: usize) -> u16 {
        let head_starts: Vec<u16> = self.cars.iter().map(|car| car.head_start).collect();
        (100.0 * bookmaker::place_chance(car, place, &head_starts, self.rounds)).round() as u16
    }

    /// The furthest cars, in the order of entry.
    pub(crate) fn leaders(&self) -> impl Iterator<Item = &Car> {
        let furthest = self.cars.iter().map(|car| car.position).max();
        self.cars.iter().filter(move |car| Some(car.position) == furthest)
    }

    pub(crate) fn backed_car(&self) -> Option<&Car> {
        self.cars.get(self.backed?)
    }

    /// Counted from 1; cars that are level share a place.
    pub(crate) fn backed_place(&self) -> Option<usize> {
        let backed = self.backed_car()?;
        Some(1 + self.cars.iter().filter(|car| car.position > backed.position).count())
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let winner = self.leaders().find(|&car| Some(car) == self.backed_car());
        self.is_over.then_some(Outcome { won_at: winner.and_then(|car| car.odds) })
    }

    fn run_round(&mut self, dice: &mut Dice) -> Event {
        for car in &mut self.cars {
            car.position = car.position.saturating_add(u16::from(dice.below(DRAWS) >= LEAST_TO_MOVE));
        }
        Event { positions: self.cars.iter().map(|car| car.position).collect() }
    }
}
