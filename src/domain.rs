//! The vocabulary that every layer shares.

mod board;
mod calendar;
mod clock;
mod dice;
pub(crate) mod encoding;
mod gear;
mod grade;
mod ids;
mod language;
mod login_id;
mod money;
mod secret;
pub(crate) mod tariff;
mod time;

pub(crate) mod typed;

pub(crate) use board::{Board, Mark, Rung};
pub(crate) use calendar::{Calendar, DaySpan, Turnover, Zone};
pub(crate) use clock::{Clock, Phase};
pub(crate) use dice::{Dice, Seed};
pub(crate) use gear::Gear;
pub(crate) use grade::{Grade, StandardGrade};
pub(crate) use ids::{DraftId, GatheringId, LoginToken, MemberId, Revision, RoomId, RunId, SeatId, TeamId, Turn};
pub(crate) use language::{Language, Text};
pub(crate) use login_id::{LoginId, LoginIdFault};
pub(crate) use money::{Money, Reason};
pub(crate) use secret::{Secret, SecretHash};
pub(crate) use time::{Day, Timestamp};

/// Declares an enum whose variants are stored, typed or exported as fixed keywords.
macro_rules! keywords {
    ($(#[$meta:meta])* enum $name:ident { $($(#[$doc:meta])* $variant:ident = $keyword:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum $name {
            $($(#[$doc])* $variant,)+
        }

        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)+];

            pub(crate) const fn keyword(self) -> &'static str {
                match self {
                    $(Self::$variant => $keyword,)+
                }
            }

            #[allow(dead_code, reason = "some keywords are only ever shown")]
            pub(crate) fn from_keyword(keyword: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|known| known.keyword() == keyword)
            }
        }
    };
}
pub(crate) use keywords;
