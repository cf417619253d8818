//! What a player can do in a room, and what can come of it.

use super::battle;
use super::challenge::arcade::Played;
use super::notes::Passage;
use super::parts::ThingId;
use crate::domain::{Grade, Money, Reason, Text};
use crate::games;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Move {
    Open(ThingId),
    /// An option of a choice, by its place in the run's list.
    Choose(ThingId, usize),
    /// A line typed at a lock, cipher, order, switch panel or codebreaker.
    Answer(ThingId, String),
    /// A move in a thing's arcade game; none gives that game up for a new one.
    Play(ThingId, Option<games::Move>),
    /// An item, by the thing that gave it, on a thing.
    Use(ThingId, ThingId),
    Combine(ThingId, ThingId),
    Look(ThingId),
    /// Takes on a thing's monster.
    Fight(ThingId),
    Battle(battle::Move),
    /// For one puzzle, or for whichever the player seems to be stuck on.
    Hint(Option<ThingId>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Event {
    /// Something that is also kept in the notes.
    Read(Passage),
    /// The text of the stage that the player has just reached.
    Arrived(Passage),
    /// The story's own words, not worth keeping.
    Narrated(Text),
    /// The thing's needs are not met, and its author gave no text for that.
    Blocked,
    /// An item was tried where it does nothing.
    NoUse,
    /// An item fits, and the thing wants another as well.
    PartlyFitted,
    /// Items have made this puzzle ready to be opened.
    Unlocked(Text),
    Wrong,
    Solved,
    Found(Text),
    /// A gain has a key, under which a member is paid only once, ever.
    Money {
        amount: Money,
        reason: Reason,
        once_key: Option<String>,
    },
    Grade(Grade),
    /// With something that the player has not looked at yet, if there is any.
    NoHint {
        unseen: Option<Text>,
    },
    Battle(battle::Event),
    /// The open puzzle's arcade game waits for a move.
    GameReady,
    Played(Played),
    /// The player was let past an arcade game.
    Passed,
    Escaped,
}
