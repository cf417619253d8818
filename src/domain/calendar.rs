//! Time zones, and where one day ends and the next begins for the members of a database.

use std::fmt;
use std::ops::Range;

use jiff::tz::TimeZone;

use super::{Day, Timestamp};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Zone(TimeZone);

impl Zone {
    pub(crate) const UTC: Self = Self(TimeZone::UTC);

    /// By its name in the IANA database, in any letter case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        TimeZone::get(name.trim()).ok().filter(|zone| !zone.is_unknown()).map(Self)
    }

    /// May have no name, as with `TZ=KST-9` or a copied `/etc/localtime`.
    pub(crate) fn of_this_machine() -> Self {
        TimeZone::try_system().map_or(Self::UTC, Self)
    }

    /// One that can be stored: this zone, or else the one that is as many whole hours from UTC `now`.
    pub(crate) fn with_a_name(self, now: Timestamp) -> Self {
        if self.0.iana_name().is_some() {
            return self;
        }
        match self.0.to_offset(instant(now)).seconds() / 3_600 {
            0 => Self::UTC,
            // These names have the opposite sign.
            hours => Self::named(&format!("Etc/GMT{:+}", -hours)).unwrap_or(Self::UTC),
        }
    }

    pub(crate) fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub(crate) fn date(&self, moment: Timestamp) -> Day {
        Day::of(moment, self.0.to_offset(instant(moment)).seconds())
    }

    /// As `09:05`.
    pub(crate) fn time(&self, moment: Timestamp) -> String {
        let clock = self.0.to_datetime(instant(moment));
        format!("{:02}:{:02}", clock.hour(), clock.minute())
    }

    /// Reads RFC 3339, or a date and time in this zone, or a time alone as the next time that it comes.
    pub(crate) fn coming_moment(&self, typed: &str, now: Timestamp) -> Option<Timestamp> {
        // Whoever types 09:00 a little after nine does not mean tomorrow.
        const JUST_PAST_MILLIS: i64 = 10 * 60_000;
        let typed = typed.trim();
        let local = |time| self.0.to_timestamp(time).ok().map(|moment| Timestamp(moment.as_millisecond()));
        if let Ok(moment) = typed.parse::<jiff::Timestamp>() {
            return Some(Timestamp(moment.as_millisecond()));
        }
        let Ok(time) = jiff::civil::Time::strptime("%H:%M", typed) else {
            return local(typed.parse().ok().filter(|_| typed.contains(':'))?);
        };
        let today = self.0.to_datetime(instant(now)).date();
        let days = [today.yesterday().ok()?, today, today.tomorrow().ok()?];
        days.into_iter()
            .filter_map(|day| local(day.to_datetime(time)))
            .find(|moment| moment.0.saturating_add(JUST_PAST_MILLIS) >= now.0)
    }

    /// The first moment of the day, which summer time may move off midnight.
    fn start_of(&self, day: Day) -> Timestamp {
        let midnight = TimeZone::UTC.to_datetime(instant(day.midnight_in_utc()));
        Timestamp(self.0.to_timestamp(midnight).map_or(i64::MAX, |start| start.as_millisecond()))
    }
}

fn instant(moment: Timestamp) -> jiff::Timestamp {
    jiff::Timestamp::from_millisecond(moment.0).unwrap_or_default()
}

/// A day, and the time for which it is today.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct DaySpan {
    pub(crate) day: Day,
    pub(crate) time: Range<Timestamp>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Calendar {
    pub(crate) zone: Zone,
    /// The day on which the zone was last changed, which the new zone's dates do not cut short.
    pub(crate) carried: Option<DaySpan>,
}

/// When today ends, as `00:00 (Asia/Seoul)`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Turnover {
    zone: Zone,
    at: Timestamp,
}

impl Calendar {
    pub(crate) fn today(&self, now: Timestamp) -> DaySpan {
        let day = self.zone.date(now);
        let mut time = self.zone.start_of(day)..self.zone.start_of(day.next());
        match &self.carried {
            Some(carried) if carried.time.contains(&now) => return carried.clone(),
            Some(carried) if carried.time.end <= now => time.start = time.start.max(carried.time.end),
            _ => {}
        }
        DaySpan { day, time }
    }

    pub(crate) fn turnover(&self, now: Timestamp) -> Turnover {
        Turnover { zone: self.zone.clone(), at: self.today(now).time.end }
    }

    /// Today goes on until it is over in both zones, so nobody's try or cap comes back early.
    pub(crate) fn moved_to(&self, zone: Zone, now: Timestamp) -> Self {
        let mut today = self.today(now);
        today.time.end = today.time.end.max(zone.start_of(today.day.next()));
        Self { zone, carried: Some(today) }
    }
}

impl fmt::Display for Turnover {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} ({})", self.zone.time(self.at), self.zone.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: i64 = 3_600_000;

    fn at(time: &str) -> Timestamp {
        Timestamp(time.parse::<jiff::Timestamp>().unwrap().as_millisecond())
    }

    fn calendar(name: &str) -> Calendar {
        Calendar { zone: Zone::named(name).unwrap(), carried: None }
    }

    #[test]
    fn a_day_runs_from_midnight_to_midnight_whatever_summer_time_does() {
        for (zone, now, date, start, hours) in [
            ("UTC", "2027-01-10T23:50Z", "2027-01-10", "2027-01-10T00:00:00Z", 24),
            ("asia/seoul", "2027-01-10T23:50Z", "2027-01-11", "2027-01-10T15:00:00Z", 24),
            ("Europe/Berlin", "2024-10-27T12:00Z", "2024-10-27", "2024-10-26T22:00:00Z", 25),
            // There was no midnight that day.
            ("America/Santiago", "2024-09-08T12:00Z", "2024-09-08", "2024-09-08T04:00:00Z", 23),
        ] {
            let DaySpan { day, time } = calendar(zone).today(at(now));
            assert_eq!([day.to_string(), time.start.rfc3339()], [date, start]);
            assert_eq!(time.end.0 - time.start.0, hours * HOUR, "{zone}");
        }
    }

    #[test]
    fn a_change_of_zone_never_ends_a_day_early_and_neither_repeats_nor_skips_one() {
        let zones = ["UTC", "Asia/Seoul", "America/Los_Angeles", "Asia/Kathmandu"];
        for (from, to) in zones.into_iter().flat_map(|from| zones.map(|to| (calendar(from), calendar(to)))) {
            for hour in 0..24 {
                let now = Timestamp(at("2027-01-10T00:30Z").0 + hour * HOUR);
                let (before, moved) = (from.today(now), from.moved_to(to.zone.clone(), now));
                let today = moved.today(now);
                assert!((today.day, today.time.start) == (before.day, before.time.start));
                assert!(today.time.end >= before.time.end);
                let next = moved.today(today.time.end);
                assert_eq!((next.day, next.time.start), (today.day.next(), today.time.end));
                assert_eq!(moved.today(next.time.end), to.today(next.time.end));
            }
        }
    }

    #[test]
    fn a_start_time_is_read_in_the_zone() {
        let read = |typed| calendar("Asia/Seoul").zone.coming_moment(typed, at("2027-01-10T00:05Z"));
        assert_eq!(read("9:00"), Some(at("2027-01-10T00:00Z")));
        assert_eq!(read("08:30"), Some(at("2027-01-10T23:30Z")));
        assert_eq!(read("2027-03-02 09:30"), Some(at("2027-03-02T00:30Z")));
        assert_eq!(read("2027-03-02T09:30:00Z"), Some(at("2027-03-02T09:30Z")));
        assert_eq!(["", "25:00", "2027-03-02", "soon"].map(read), [None; 4]);
        assert_eq!(calendar("UTC").zone.coming_moment("23:58", at("2027-01-10T00:03Z")), Some(at("2027-01-09T23:58Z")));
    }

    #[test]
    fn any_stored_time_can_be_written() {
        assert_eq!(Timestamp(1_800_000_000_999).rfc3339(), "2027-01-15T08:00:00Z");
        for extreme in [i64::MIN, i64::MAX].map(Timestamp) {
            assert_eq!(extreme.rfc3339(), "1970-01-01T00:00:00Z");
            assert_eq!(calendar("Asia/Seoul").today(extreme).day.to_string(), "1970-01-01");
        }
    }
}
