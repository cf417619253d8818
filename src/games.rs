//! The pure rules of the three arcade games.
//!
//! Each has a `State` that is saved, a `Move`, the `Event`s that a move causes, and a `View` that
//! holds no secret. The enums here join them, so that callers handle all three alike.

pub(crate) mod bowling;
pub(crate) mod cards;
pub(crate) mod names;
pub(crate) mod race;

use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::domain::Dice;

/// What is settled before the first move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Setup {
    Race(race::Setup),
    Cards(cards::Setup),
    Bowling(bowling::Setup),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum State {
    Race(race::State),
    Cards(cards::State),
    Bowling(bowling::State),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    Race(race::Move),
    Cards(cards::Move),
    Bowling(bowling::Move),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Event {
    Race(race::Event),
    Cards(cards::Event),
    Bowling(bowling::Event),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum View {
    Race(race::View),
    Cards(cards::View),
    Bowling(bowling::View),
}

/// How a finished game went for its first player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Race(race::Outcome),
    Cards(cards::Outcome),
    Bowling { score: u32 },
}

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Name(#[from] names::Refusal),
    #[error(transparent)]
    Race(#[from] race::Refusal),
    #[error(transparent)]
    Cards(#[from] cards::Refusal),
    #[error(transparent)]
    Bowling(#[from] bowling::Refusal),
    #[error("the game is over, or has no such move")]
    NoSuchMove,
}

impl State {
    pub(crate) fn new(setup: Setup, dice: &mut Dice) -> Self {
        match setup {
            Setup::Race(setup) => Self::Race(race::State::new(setup, dice)),
            Setup::Cards(setup) => Self::Cards(cards::State::new(setup, dice)),
            Setup::Bowling(setup) => Self::Bowling(bowling::State::new(setup, dice)),
        }
    }

    /// A refused move changes nothing.
    pub(crate) fn apply(&mut self, chosen: Move, dice: &mut Dice) -> Result<Vec<Event>, Refusal> {
        if self.view().outcome().is_some() {
            return Err(Refusal::NoSuchMove);
        }
        Ok(match (self, chosen) {
            (Self::Race(race), Move::Race(chosen)) => race.apply(chosen, dice)?.into_iter().map(Event::Race).collect(),
            (Self::Cards(cards), Move::Cards(chosen)) => {
                cards.apply(chosen, dice)?.into_iter().map(Event::Cards).collect()
            }
            (Self::Bowling(bowling), Move::Bowling(chosen)) => vec![Event::Bowling(bowling.apply(chosen, dice)?)],
            _ => return Err(Refusal::NoSuchMove),
        })
    }

    pub(crate) fn view(&self) -> View {
        match self {
            Self::Race(race) => View::Race(race.view()),
            Self::Cards(cards) => View::Cards(cards.view()),
            Self::Bowling(bowling) => View::Bowling(bowling.view()),
        }
    }
}

macro_rules! events_of {
    ($($name:ident: $variant:ident, $game:ident;)+) => {
        impl Event {
            $(pub(crate) fn $name(events: &[Self]) -> Vec<&$game::Event> {
                events.iter().filter_map(|event| if let Self::$variant(own) = event { Some(own) } else { None }).collect()
            })+
        }
    };
}
events_of! {
    of_race: Race, race;
    of_cards: Cards, cards;
    of_bowling: Bowling, bowling;
}

impl View {
    /// None until the game is over.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Race(race) => race.outcome().map(Outcome::Race),
            Self::Cards(cards) => cards.outcome().map(Outcome::Cards),
            Self::Bowling(bowling) => bowling.final_score().map(|score| Outcome::Bowling { score }),
        }
    }
}

/// The one line that makes this move in line mode.
impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // A race that nobody bets on starts without a question.
            Self::Race(race::Move::Start) => Ok(()),
            Self::Race(race::Move::Back(car)) => write!(formatter, "{}", car.saturating_add(1)),
            Self::Cards(cards::Move(spot)) => write!(formatter, "{},{}", spot.row(), spot.column()),
            Self::Bowling(bowling::Move::Roll(throw)) => write!(formatter, "{} {}", throw.aim, throw.power.keyword()),
            Self::Bowling(bowling::Move::Record(ball)) => ball.fmt(formatter),
            Self::Bowling(bowling::Move::Undo) => formatter.write_str("undo"),
        }
    }
}

#[cfg(test)]
pub(crate) fn test_dice(seed: u64) -> Dice {
    Dice::new(crate::domain::Seed::from_number(seed), crate::domain::Turn(0))
}

/// The same cases on every run.
#[cfg(test)]
pub(crate) fn seeded_cases() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
