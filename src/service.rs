//! One function per player action. Each joins the pure rules to the repository in a single
//! transaction, which is committed before anything is shown.

pub(crate) mod account;
pub(crate) mod admin;
pub(crate) mod arcade;
mod backend;
pub(crate) mod bag;
pub(crate) mod battle;
mod cache;
pub(crate) mod daily;
pub(crate) mod drafts;
mod error;
mod gains;
pub(crate) mod gathering;
pub(crate) mod hall;
pub(crate) mod jottings;
pub(crate) mod library;
pub(crate) mod logins;
mod password;
pub(crate) mod pictures;
pub(crate) mod profile;
pub(crate) mod progress;
mod run;
mod session;
pub(crate) mod shop;
mod snapshot;
pub(crate) mod stage;
mod streak;
#[cfg(test)]
pub(crate) mod testing;
mod wallet;

pub(crate) use backend::Backend;
pub(crate) use error::{Barrier, Error, Refusal};
pub(crate) use password::Password;
pub(crate) use run::Position;
pub(crate) use session::Session;
pub(crate) use snapshot::Snapshot;
pub(crate) use wallet::Receipt;

// Plain records that screens show as they are.
pub(crate) use crate::repository::Failure;
pub(crate) use crate::repository::boards::Standing;
pub(crate) use crate::repository::hall::Honoured;
pub(crate) use crate::repository::ledger::Entry;
pub(crate) use crate::repository::members::Member;

pub(crate) type Result<T> = std::result::Result<T, Error>;
