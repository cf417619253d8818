//! Where the day turns.

use crate::domain::{Calendar, Timestamp, Turnover, Zone};
use crate::repository::{report, settings};
use crate::service::{Backend, Result};

/// Whatever the zones, nobody's try or prize of today or yesterday is older than this.
const RECENT_MILLIS: i64 = 3 * 86_400_000;

/// The zone, and when today ends.
pub(crate) fn current(backend: &Backend) -> Result<(Zone, Turnover)> {
    let calendar = backend.database.read(settings::calendar)?;
    let turnover = calendar.turnover(backend.now());
    Ok((calendar.zone, turnover))
}

/// Takes hold at once if no try, cap or streak could depend on it, and otherwise when today is over.
pub(crate) fn set(backend: &Backend, zone: Zone) -> Result<()> {
    backend.database.write(|tx| {
        let now = backend.now();
        let calendar = if report::was_played_by_day(tx, Timestamp(now.0.saturating_sub(RECENT_MILLIS)))? {
            settings::calendar(tx)?.moved_to(zone, now)
        } else {
            Calendar { zone, carried: None }
        };
        Ok(settings::set_calendar(tx, &calendar)?)
    })
}
