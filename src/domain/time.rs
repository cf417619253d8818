//! Moments and dates. Which date a moment falls on depends on a [`Calendar`](super::Calendar).

use std::fmt;
use std::time::Duration;

use chrono::{DateTime, Datelike, SecondsFormat, Utc, Weekday};

const MILLIS_PER_DAY: i64 = 86_400_000;

/// Milliseconds since 1970, UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Timestamp(pub(crate) i64);

impl Timestamp {
    /// Zero if the clock was set back in between.
    pub(crate) fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(u64::try_from(self.0.saturating_sub(earlier.0)).unwrap_or(0))
    }

    pub(crate) fn now() -> Self {
        Self(Utc::now().timestamp_millis())
    }

    pub(crate) fn rfc3339(self) -> String {
        self.utc().to_rfc3339_opts(SecondsFormat::Secs, true)
    }

    /// 1970 for a time that no calendar holds.
    fn utc(self) -> DateTime<Utc> {
        DateTime::from_timestamp_millis(self.0).unwrap_or_default()
    }
}

/// A date, as days since 1970. Income caps and the daily room turn over with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub(crate) i64);

impl Day {
    pub(crate) fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub(crate) fn weekday(self) -> Weekday {
        self.midnight_in_utc().utc().weekday()
    }

    pub(super) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The date on a clock that is this many seconds ahead of UTC.
    pub(super) fn of(moment: Timestamp, offset: i32) -> Self {
        Self(moment.0.saturating_add(i64::from(offset) * 1_000).div_euclid(MILLIS_PER_DAY))
    }

    pub(super) fn midnight_in_utc(self) -> Timestamp {
        Timestamp(self.0.saturating_mul(MILLIS_PER_DAY))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.midnight_in_utc().utc().date_naive().fmt(formatter)
    }
}
