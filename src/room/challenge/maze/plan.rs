//! A maze as a player sees it.

use serde::{Deserialize, Serialize};

use crate::room::challenge::grid::{Cell, Way};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) size: usize,
    pub(crate) start: Cell,
    /// In the frame: one in each wall, clockwise from the top.
    pub(crate) doors: [Cell; 4],
    /// One in each room, row by row.
    pub(crate) signs: Vec<Sign>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sign {
    pub(crate) guide: usize,
    pub(crate) arrow: Way,
}

impl Plan {
    /// None outside.
    pub(crate) fn sign(&self, room: Cell) -> Option<Sign> {
        self.signs.get(room.index(self.size)?).copied()
    }

    pub(super) fn is_wall(&self, room: Cell, way: Way) -> bool {
        let next = room.step(way);
        next.index(self.size).is_none() && !self.doors.contains(&next)
    }

    /// The door that the arrows lead to if they are believed, and in how many steps.
    pub(super) fn at_face_value(&self) -> Option<(Cell, usize)> {
        let walk = std::iter::successors(Some(self.start), |room| Some(room.step(self.sign(*room)?.arrow)));
        walk.zip(0..=self.signs.len()).find(|(cell, _)| self.doors.contains(cell))
    }
}
