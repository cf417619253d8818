//! The terminal's screens: ask, call a service, show what came back. No rules and no SQL.

pub(crate) mod arcade;
pub(crate) mod errors;
pub(crate) mod format;
pub(crate) mod front;
pub(crate) mod grades;
pub(crate) mod hall;
mod home;
pub(crate) mod members;
mod pages;
pub(crate) mod problems;
pub(crate) mod profile;
pub(crate) mod prompt;
pub(crate) mod receipts;
pub(crate) mod room;
mod rooms;
mod shop;
pub(crate) mod status;
