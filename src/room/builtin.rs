//! The rooms that come with the game. They are ordinary room files: no rule knows one by name.

use crate::domain::RoomId;

macro_rules! rooms {
    ($($id:literal),+) => {
        &[$(Builtin { id: $id, source: include_str!(concat!("../../assets/rooms/", $id, ".toml")) }),+]
    };
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Builtin {
    pub(crate) id: &'static str,
    pub(crate) source: &'static str,
}

/// In the order of the story.
pub(crate) const CAMPAIGN: &[Builtin] =
    rooms!["locked-in", "night-laundry", "last-train", "sunken-hotel", "head-office"];

/// Each day's room is one of these. They are not in the room list.
pub(crate) const DAILY: &[Builtin] = rooms!["daily-bakery", "daily-lighthouse", "daily-museum"];

pub(crate) fn all() -> impl Iterator<Item = &'static Builtin> {
    CAMPAIGN.iter().chain(DAILY)
}

pub(crate) fn find(id: &RoomId) -> Option<&'static Builtin> {
    all().find(|room| room.id == id.as_str())
}
