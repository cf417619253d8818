//! All SQL, a file per entity. No rules and no sentences.
//!
//! Every function takes a [`Tx`], which only [`Database::read`] and [`Database::write`] hand out.

pub(crate) mod audit;
pub(crate) mod backup;
pub(crate) mod boards;
mod columns;
mod database;
pub(crate) mod drafts;
mod failure;
pub(crate) mod files;
pub(crate) mod gatherings;
pub(crate) mod gear;
pub(crate) mod grades;
pub(crate) mod hall;
pub(crate) mod ledger;
pub(crate) mod login_failures;
pub(crate) mod logins;
pub(crate) mod members;
pub(crate) mod moves;
pub(crate) mod pictures;
pub(crate) mod report;
pub(crate) mod rooms;
pub(crate) mod runs;
mod schema;
pub(crate) mod seats;
pub(crate) mod settings;
pub(crate) mod teams;
mod tx;
mod upgrade;

pub(crate) use database::{DataVersion, Database};
pub(crate) use failure::Failure;
pub(crate) use tx::Tx;

type Result<T> = std::result::Result<T, Failure>;
