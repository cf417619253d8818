//! Money and times, as every screen writes them.

use std::time::Duration;

use crate::domain::Language;
use crate::domain::{Money, Timestamp, Zone};

pub(crate) fn won(language: Language, amount: Money) -> String {
    t!(language, "money-won", amount = amount.to_string())
}

/// With a plus sign on a gain.
pub(crate) fn signed_won(language: Language, amount: Money) -> String {
    format!("{}{}", if amount > Money::ZERO { "+" } else { "" }, won(language, amount))
}

pub(crate) fn date(moment: Timestamp) -> String {
    Zone::of_this_machine().date(moment).to_string()
}

pub(crate) fn date_and_time(moment: Timestamp) -> String {
    format!("{} {}", date(moment), Zone::of_this_machine().time(moment))
}

/// `4:05`, or `1:04:05` from an hour up.
pub(crate) fn duration(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3_600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
