//! Card match. Each card turned is a move, so stopping the game gives no free look.

mod computer;
mod spot;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub(crate) use self::computer::{Memory, Strength};
pub(crate) use self::spot::{COLUMNS, ROWS, Spot};
use super::names;
use crate::domain::Dice;

pub(crate) const NAMES: names::Rules = names::Rules { count: 2..=2, longest: 16, allows_spaces: true };

const FACES: u8 = 8;
const COPIES: usize = 3;
const FIRST_MATCH_POINTS: u32 = 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Setup {
    Alone,
    /// Names that [`NAMES`] has accepted.
    TwoPlayers([String; 2]),
    /// The person goes first.
    Computer(Strength),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    /// The faces, row by row; None where a card was taken.
    table: [Option<u8>; ROWS * COLUMNS],
    /// The first card of the try in progress.
    turned: Option<Spot>,
    tally: Tally,
    /// What the computer, if one plays, recalls of the cards that were shown.
    memory: Option<Memory>,
}

/// Everything about a game but its cards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) players: Vec<Player>,
    /// The index of the player whose turn it is.
    pub(crate) current: usize,
    /// Matches in a row by that player.
    pub(crate) combo: u32,
    pub(crate) tries: u32,
    pub(crate) misses: u32,
    /// The card that was turned last.
    pub(crate) last: Spot,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) seat: Seat,
    pub(crate) score: u32,
    pub(crate) best_combo: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Seat {
    /// The only person at the table, who needs no name.
    You,
    Named(String),
    Computer(Strength),
}

/// Turns one card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Move(pub(crate) Spot);

/// A card was turned, by the player whose turn it is in `before`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) before: View,
    pub(crate) spot: Spot,
    pub(crate) face: u8,
    pub(crate) effect: Effect,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    /// It is the first of a try, and stays up.
    First,
    Miss,
    Match {
        points: u32,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    /// Row by row, as [`Spot::all`] goes.
    pub(crate) cells: Vec<Cell>,
    pub(crate) tally: Tally,
    pub(crate) is_over: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cell {
    Down,
    Up(u8),
    Taken,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub(crate) tries: u32,
    pub(crate) misses: u32,
    pub(crate) best_combo: u32,
    /// The computer that was played, and how the person's score compares with its own.
    pub(crate) against: Option<(Strength, Ordering)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub(crate) enum Refusal {
    #[error("not a row and a column")]
    NotASpot,
    #[error("off the table")]
    OffTable,
    #[error("the card was taken")]
    Taken,
    #[error("the card is already up")]
    SameCard,
}

impl State {
    pub(super) fn new(setup: Setup, dice: &mut Dice) -> Self {
        let mut deck: Vec<u8> = (1..=FACES).flat_map(|face| [face; COPIES]).collect();
        dice.shuffle(&mut deck);
        let (seats, memory) = match setup {
            Setup::Alone => (vec![Seat::You], None),
            Setup::TwoPlayers(names) => (names.map(Seat::Named).into(), None),
            Setup::Computer(strength) => (vec![Seat::You, Seat::Computer(strength)], Some(Memory::new(strength))),
        };
        let players: Vec<Player> = seats.into_iter().map(|seat| Player { seat, score: 0, best_combo: 0 }).collect();
        Self {
            table: std::array::from_fn(|index| deck.get(index).copied()),
            turned: None,
            tally: Tally { players, current: 0, combo: 0, tries: 0, misses: 0, last: Spot::default() },
            memory,
        }
    }

    /// If the move passes the turn to the computer, its whole turn follows.
    pub(super) fn apply(&mut self, Move(spot): Move, dice: &mut Dice) -> Result<Vec<Event>, Refusal> {
        let mut events = vec![self.turn(spot)?];
        while let Some(event) = self.computer_choice(dice).and_then(|spot| self.turn(spot).ok()) {
            let has_missed = event.effect == Effect::Miss;
            events.push(event);
            if has_missed {
                break;
            }
        }
        Ok(events)
    }

    pub(super) fn view(&self) -> View {
        let cell = |spot: Spot| -> Cell {
            self.face(spot)
                .map_or(Cell::Taken, |face| if self.turned == Some(spot) { Cell::Up(face) } else { Cell::Down })
        };
        let has_pair = self
            .table
            .iter()
            .flatten()
            .any(|face| self.table.iter().flatten().filter(|&other| other == face).count() > 1);
        View { cells: Spot::all().map(cell).collect(), tally: self.tally.clone(), is_over: !has_pair }
    }

    fn computer_choice(&self, dice: &mut Dice) -> Option<Spot> {
        let view = self.view();
        if view.tally.is_computers_turn() && !view.is_over { self.memory.as_ref()?.choose(&view, dice) } else { None }
    }

    fn face(&self, spot: Spot) -> Option<u8> {
        self.table.get(spot.index()).copied().flatten()
    }

    fn turn(&mut self, spot: Spot) -> Result<Event, Refusal> {
        let face = self.face(spot).ok_or(Refusal::Taken)?;
        let before = self.view();
        let effect = match self.turned {
            None => Effect::First,
            Some(first) if first == spot => return Err(Refusal::SameCard),
            Some(first) if self.face(first) == Some(face) => {
                for (_, card) in Spot::all().zip(&mut self.table).filter(|(at, _)| [first, spot].contains(at)) {
                    *card = None;
                }
                self.tally.count_match()
            }
            Some(_) => self.tally.count_miss(),
        };
        self.turned = (effect == Effect::First).then_some(spot);
        self.tally.last = spot;
        let event = Event { before, spot, face, effect };
        if let Some(memory) = &mut self.memory {
            memory.watch(&event);
        }
        Ok(event)
    }
}

impl Tally {
    pub(crate) fn player(&self) -> Option<&Player> {
        self.players.get(self.current)
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        matches!(self.player(), Some(Player { seat: Seat::Computer(_), .. }))
    }

    /// Of two players, the one ahead. None alone, or on a draw.
    pub(crate) fn leader(&self) -> Option<&Player> {
        let [first, second] = self.players.as_slice() else { return None };
        (first.score != second.score).then_some(if first.score > second.score { first } else { second })
    }

    fn count_match(&mut self) -> Effect {
        let points = FIRST_MATCH_POINTS.saturating_mul(2_u32.saturating_pow(self.combo));
        self.tries = self.tries.saturating_add(1);
        self.combo = self.combo.saturating_add(1);
        if let Some(player) = self.players.get_mut(self.current) {
            player.score = player.score.saturating_add(points);
            player.best_combo = player.best_combo.max(self.combo);
        }
        Effect::Match { points }
    }

    fn count_miss(&mut self) -> Effect {
        self.tries = self.tries.saturating_add(1);
        self.misses = self.misses.saturating_add(1);
        self.combo = 0;
        self.current = self.current.saturating_add(1).checked_rem(self.players.len()).unwrap_or(0);
        Effect::Miss
    }
}

impl View {
    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        self.cells.get(spot.index()).copied().unwrap_or(Cell::Taken)
    }

    pub(crate) fn cards_left(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell != Cell::Taken).count()
    }

    /// The first card of the try in progress.
    pub(crate) fn turned(&self) -> Option<(Spot, u8)> {
        Spot::all().find_map(|spot| if let Cell::Up(face) = self.cell(spot) { Some((spot, face)) } else { None })
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let (best_combo, against) = match self.tally.players.as_slice() {
            [person, Player { seat: Seat::Computer(strength), score, .. }] => {
                (person.best_combo, Some((*strength, person.score.cmp(score))))
            }
            players => (players.first().map_or(0, |player| player.best_combo), None),
        };
        self.is_over.then_some(Outcome { tries: self.tally.tries, misses: self.tally.misses, best_combo, against })
    }
}

impl Event {
    /// The table at the moment when the card lies face up, before a pair is taken or turned back.
    pub(crate) fn shown(&self) -> View {
        let cell = |spot: Spot| if spot == self.spot { Cell::Up(self.face) } else { self.before.cell(spot) };
        View { cells: Spot::all().map(cell).collect(), ..self.before.clone() }
    }
}
