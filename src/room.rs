//! The pure rules of rooms: the file, the engine that plays it, and the proof that it can be left.
//! No input or output, no clock and no database. `docs/room-format.md` describes the file.

// So that a new kind of challenge, draw or note cannot fall into an old arm unnoticed.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

pub(crate) mod battle;
pub(crate) mod builtin;
pub(crate) mod challenge;
mod chart;
mod check;
mod columns;
mod draw;
mod event;
mod file;
mod formula;
mod items;
pub(crate) mod keyword;
pub(crate) mod ladder;
pub(crate) mod limits;
mod marking;
mod model;
mod monster;
mod near_misses;
mod needed;
mod notebook;
mod notes;
mod number;
pub(crate) mod pad;
mod parts;
pub(crate) mod picture;
mod play;
mod problem;
mod reader;
mod refusal;
mod solve;
pub(crate) mod starters;
mod state;
mod team;
mod template;
#[cfg(test)]
pub(crate) mod testing;
mod view;

pub(crate) use chart::{Chart, ChartNode, ChartThing, mermaid};
pub(crate) use check::{Report, check};
pub(crate) use event::{Event, Move};
pub(crate) use file::{Undecodable, cover, decode, load, tidy};
pub(crate) use formula::Misspelling;
pub(crate) use items::Carried;
pub(crate) use model::Room;
pub(crate) use near_misses::NearMisses;
pub(crate) use notebook::{Lead, Notebook};
pub(crate) use notes::Passage;
pub(crate) use number::Undefined;
pub(crate) use parts::ThingId;
pub(crate) use problem::{Expected, Fault, Problem, Space, Twins};
pub(crate) use refusal::{Mend, Refusal};
pub(crate) use solve::{Purse, solve};
pub(crate) use state::{State, Tally};
pub(crate) use team::{PuzzleName, Stance};
pub(crate) use view::{Listed, OpenPuzzle, Progress, View};
