//! Squared paper, for the puzzles that are drawn on it.

use serde::{Deserialize, Serialize};

use crate::room::pad::Key;

/// Counted from 1. Row or column 0, and the one past the last, are the frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
pub(crate) struct Cell {
    pub(crate) row: usize,
    pub(crate) column: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Way {
    Up,
    Right,
    Down,
    Left,
}

/// One of the eight ways to put a square down: flipped left to right or not, and then turned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Pose {
    pub(super) is_flipped: bool,
    /// Quarter turns clockwise.
    pub(super) turns: usize,
}

impl Cell {
    /// Row by row.
    pub(crate) fn all(side: usize) -> impl Iterator<Item = Self> {
        (1..=side).flat_map(move |row| (1..=side).map(move |column| Self { row, column }))
    }

    /// Its place in [`Cell::all`]. None in the frame.
    pub(super) fn index(self, side: usize) -> Option<usize> {
        let is_inside = (1..=side).contains(&self.row) && (1..=side).contains(&self.column);
        is_inside.then(|| (self.row - 1) * side + self.column - 1)
    }

    /// The side of the frame that it is in, and how far along that, from the top or the left.
    pub(crate) fn edge(self, side: usize) -> Option<(Way, usize)> {
        let on = |way: Way| [self.row, self.column].map(|along| (way, along));
        Way::ALL
            .into_iter()
            .flat_map(on)
            .find(|&(way, along)| (1..=side).contains(&along) && Self::in_frame(way, along, side) == self)
    }

    pub(super) fn in_frame(edge: Way, along: usize, side: usize) -> Self {
        match edge {
            Way::Up => Self { row: 0, column: along },
            Way::Right => Self { row: along, column: side + 1 },
            Way::Down => Self { row: side + 1, column: along },
            Way::Left => Self { row: along, column: 0 },
        }
    }

    pub(super) fn step(self, way: Way) -> Self {
        match way {
            Way::Up => Self { row: self.row.saturating_sub(1), ..self },
            Way::Right => Self { column: self.column.saturating_add(1), ..self },
            Way::Down => Self { row: self.row.saturating_add(1), ..self },
            Way::Left => Self { column: self.column.saturating_sub(1), ..self },
        }
    }
}

impl From<[usize; 2]> for Cell {
    fn from([row, column]: [usize; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for [usize; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

impl Way {
    /// Clockwise.
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub(crate) fn key(self) -> Key {
        match self {
            Self::Up => Key::Up,
            Self::Right => Key::Right,
            Self::Down => Key::Down,
            Self::Left => Key::Left,
        }
    }
}

impl Pose {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        [false, true].into_iter().flat_map(|is_flipped| (0..4).map(move |turns| Self { is_flipped, turns }))
    }

    pub(super) fn turned(turns: usize) -> Self {
        Self { is_flipped: false, turns }
    }

    /// Where a cell of the square, or of its frame, comes to lie.
    pub(super) fn carry(self, cell: Cell, side: usize) -> Cell {
        let across = |place: usize| (side + 1).saturating_sub(place);
        let flipped = if self.is_flipped { Cell { column: across(cell.column), ..cell } } else { cell };
        (0..self.turns % 4).fold(flipped, |cell, _| Cell { row: cell.column, column: across(cell.row) })
    }

    /// Where an arrow on the square comes to point.
    pub(super) fn point(self, way: Way) -> Way {
        let flipped = if self.is_flipped { 4 - way as usize } else { way as usize };
        Way::ALL[(flipped + self.turns) % 4]
    }
}
