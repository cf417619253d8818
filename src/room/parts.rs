//! The small parts that things, challenges and monsters all use.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// A thing's place in its room's file. Safe to save, because a run is pinned to that text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct ThingId(pub(crate) usize);

/// What happens to a player's money and grade.
#[derive(Debug, Default)]
pub(super) struct Effects {
    pub(super) money: Option<RangeInclusive<i64>>,
    /// An index into the room's grades.
    pub(super) grade: Option<usize>,
}
