//! A place on the table.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::domain::typed;

pub(crate) const ROWS: usize = 3;
pub(crate) const COLUMNS: usize = 6;

/// Counted from 0, row by row.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Spot(u8);

impl Spot {
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..(ROWS * COLUMNS) as u8).map(Self)
    }

    /// Rows and columns count from 1.
    pub(crate) fn at(row: usize, column: usize) -> Result<Self, Refusal> {
        Self::all().find(|spot| (spot.row(), spot.column()) == (row, column)).ok_or(Refusal::OffTable)
    }

    /// `(1, 2)`, `1,2` or `1 2`.
    pub(crate) fn parse(line: &str) -> Result<Self, Refusal> {
        let text = typed::fold(line);
        let inner = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(&text).trim();
        let (row, column) = inner.split_once(',').or_else(|| inner.split_once(char::is_whitespace)).unwrap_or_default();
        match (typed::whole_number(row), typed::whole_number(column)) {
            (Some(row), Some(column)) => Self::at(row, column),
            _ => Err(Refusal::NotASpot),
        }
    }

    /// This many rows down and columns to the right, going round at the table's edges.
    pub(crate) fn moved(self, down: isize, right: isize) -> Self {
        let wrapped = |place: usize, step: isize, count: usize| -> usize {
            (place - 1 + step.rem_euclid(count as isize) as usize) % count + 1
        };
        Self::at(wrapped(self.row(), down, ROWS), wrapped(self.column(), right, COLUMNS)).unwrap_or(self)
    }

    pub(crate) fn row(self) -> usize {
        self.index() / COLUMNS + 1
    }

    pub(crate) fn column(self) -> usize {
        self.index() % COLUMNS + 1
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}
