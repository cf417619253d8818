//! Events: a room's pinned text, a code, a clock, and teams of seats. `docs/events.md` has the rules.
//!
//! A [`Host`] makes and steers one. A player joins, and from then on acts through a [`Seat`].

pub(crate) mod board;
mod code;
mod gate;
pub(crate) mod host;
pub(crate) mod join;
pub(crate) mod marks;
mod obstacle;
mod play;
mod score;
mod seat;
pub(crate) mod seating;
pub(crate) mod setup;
mod sight;
#[cfg(test)]
mod tests;
mod venue;

use std::ops::RangeInclusive;

pub(super) use self::gate::Gate;
pub(crate) use self::host::Host;
pub(crate) use self::obstacle::Obstacle;
pub(crate) use self::score::{HINT_COST, LEAST_POINTS, Score, WRONG_COST};
pub(crate) use self::seat::{Pass, PassKind, Seat};
pub(crate) use self::sight::{Happening, Hindsight, Sight};
pub(super) use self::venue::require_readable;
use super::{Backend, Result};
use crate::domain::Revision;
pub(crate) use crate::repository::gatherings::{Changes, Gathering, Teaming};
pub(crate) use crate::repository::moves::{Deed, Message};
use crate::repository::{DataVersion, gatherings};

pub(crate) const MINUTES: RangeInclusive<u32> = 1..=10_080;
pub(crate) const TEAM_SIZE: RangeInclusive<u32> = 1..=50;
pub(crate) const MOST_SEATS: u32 = crate::sheet::limits::PUPILS as u32;
/// In characters, of a player, a team or a pupil's id.
pub(crate) const LONGEST_NAME: usize = 100;
pub(crate) const LONGEST_MESSAGE: usize = 500;

/// Finds out which events and teams have changed, in this process or any other.
pub(crate) struct Lookout {
    backend: Backend,
    version: Option<DataVersion>,
    since: Revision,
}

impl Lookout {
    pub(crate) fn from_now(backend: &Backend) -> Result<Self> {
        Ok(Self { backend: backend.clone(), version: None, since: changes_since(backend, Revision(i64::MAX))?.latest })
    }

    /// None if nothing at all has been committed since the last call.
    pub(crate) fn news(&mut self) -> Result<Option<Changes>> {
        let version = Some(self.backend.database.data_version()?);
        if version == self.version {
            return Ok(None);
        }
        let changes = changes_since(&self.backend, self.since)?;
        (self.version, self.since) = (version, changes.latest);
        Ok(Some(changes))
    }
}

fn changes_since(backend: &Backend, since: Revision) -> Result<Changes> {
    Ok(backend.database.read(|tx| gatherings::changes_since(tx, since))?)
}
