//! The words that a player types in a room, besides the ids in its file.

pub(crate) const BACK: &str = "back";
pub(crate) const HINT: &str = "hint";
pub(crate) const NOTES: &str = "notes";
pub(crate) const LEAVE: &str = "leave";
pub(crate) const GIVE_UP: &str = "giveup";
pub(crate) const RETRACE: &str = "retrace";
pub(super) const ITEMS: &str = "items";
/// For a room with a thing called `items`. No id can be spelt like this.
pub(super) const ITEMS_IF_TAKEN: &str = "_items";
pub(crate) const FIGHT: &str = "fight";
pub(crate) const THROW: &str = "throw";
pub(crate) const GUARD: &str = "guard";

/// No id or answer may be one of these. Released rooms rely on this list never growing.
pub(crate) const RESERVED: &[&str] = &[BACK, HINT, NOTES, LEAVE, GIVE_UP, RETRACE];
/// Nor may a monster's object be one of these.
pub(super) const RESERVED_IN_BATTLE: &[&str] = &[THROW, GUARD];
