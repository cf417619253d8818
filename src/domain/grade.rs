//! The titles that members collect and wear. Their prices are in `tariff`.

use super::{RoomId, Text};

super::keywords! {
    /// The grades that the game itself gives. Their names are in the locale files.
    enum StandardGrade {
        Regular = "regular",
        Honorary = "honorary",
        Rich = "rich",
        Beggar = "beggar",
        Debtor = "debtor",
        Bug = "bug",
        HighRoller = "high-roller",
        Locksmith = "locksmith",
        Legend = "legend",
        Tycoon = "tycoon",
        /// A feat of bowling.
        Kingpin = "kingpin",
        /// A feat of card match.
        Elephant = "elephant",
        /// A feat of the car race.
        Tipster = "tipster",
        /// A streak of daily rooms.
        EarlyBird = "early-bird",
        /// The feats of the bonus stage.
        HeadForHeights = "head-for-heights",
        Steeplejack = "steeplejack",
        Icarus = "icarus",
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Grade {
    Standard(StandardGrade),
    /// Given by a room, which also names it.
    Story {
        keyword: String,
        name: Text,
    },
}

impl Grade {
    /// The keyword starts with the room's id, so that no room can hand out another's grade.
    pub(crate) fn story(room: &RoomId, id: &str, name: Text) -> Self {
        Self::Story { keyword: format!("{room}:{id}"), name }
    }

    pub(crate) fn keyword(&self) -> &str {
        match self {
            Self::Standard(grade) => grade.keyword(),
            Self::Story { keyword, .. } => keyword,
        }
    }
}

impl From<StandardGrade> for Grade {
    fn from(grade: StandardGrade) -> Self {
        Self::Standard(grade)
    }
}
