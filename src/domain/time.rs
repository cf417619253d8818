//! Moments and dates. Which date a moment falls on depends on a [`Calendar`](super::Calendar).

use std::fmt;
use std::time::Duration;

use jiff::civil::DateTime;
use jiff::tz::Offset;

const MILLIS_PER_DAY: i64 = 86_400_000;

/// Milliseconds since 1970, UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Timestamp(pub(crate) i64);

impl Timestamp {
    /// Zero if the clock was set back in between.
    pub(crate) fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(u64::try_from(self.0.saturating_sub(earlier.0)).unwrap_or(0))
    }

    pub(crate) fn rfc3339(self) -> String {
        format!("{:.0}", self.instant())
    }

    /// 1970 for a time that no calendar holds.
    pub(super) fn instant(self) -> jiff::Timestamp {
        jiff::Timestamp::from_millisecond(self.0).unwrap_or_default()
    }
}

impl From<jiff::Timestamp> for Timestamp {
    fn from(instant: jiff::Timestamp) -> Self {
        Self(instant.as_millisecond())
    }
}

/// A date, as days since 1970. Income caps and the daily room turn over with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub(crate) i64);

impl Day {
    pub(crate) fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub(super) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The date on a clock that is `offset` ahead of UTC.
    pub(super) fn of(moment: Timestamp, offset: Offset) -> Self {
        Self(moment.0.saturating_add(i64::from(offset.seconds()) * 1_000).div_euclid(MILLIS_PER_DAY))
    }

    /// As a clock on the wall shows it.
    pub(super) fn midnight(self) -> DateTime {
        Offset::UTC.to_datetime(Timestamp(self.0.saturating_mul(MILLIS_PER_DAY)).instant())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.midnight().date().fmt(formatter)
    }
}
