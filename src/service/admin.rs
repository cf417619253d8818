//! What the operator can do. Whoever can write the database file is the operator, so nothing here
//! asks for a login.

pub(crate) mod accounts;
pub(crate) mod backup;
pub(crate) mod doctor;
mod places;
pub(crate) mod report;
mod runs;
pub(crate) mod timezone;
