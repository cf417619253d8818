//! How the domain's types are stored in a column.

use std::time::Duration;

use rusqlite::ToSql;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};

use super::gatherings::Teaming;
use super::moves::Deed;
use super::rooms::RoomHash;
use super::runs::{RunKind, RunStatus};
use crate::domain::{
    Day, DraftId, GatheringId, Gear, Language, LoginId, LoginToken, MemberId, Money, Phase, Reason, Revision, RoomId,
    RunId, SeatId, SecretHash, Seed, TeamId, Timestamp, Turn, Zone,
};

macro_rules! column {
    ($type:ty as $stored:ty, |$this:ident| $write:expr, $read:expr) => {
        impl ToSql for $type {
            fn to_sql(&self, target: Assign<'_>) -> rusqlite::Result<()> {
                let $this: &Self = self;
                $write.to_sql(target)
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                let read: Option<Self> = ($read)(<$stored>::column_result(value)?).into();
                read.ok_or(FromSqlError::InvalidType)
            }
        }
    };
}

macro_rules! keyword_columns {
    ($($type:ty),+) => {
        $(column!($type as String, |value| value.keyword(), |word: String| Self::from_keyword(&word));)+
    };
}

column!(MemberId as i64, |value| value.0, Self);
column!(LoginToken as i64, |value| value.0, Self);
column!(RunId as i64, |value| value.0, Self);
column!(Turn as u32, |value| value.0, Self);
column!(Timestamp as i64, |value| value.0, Self);
column!(Day as i64, |value| value.0, Self);
column!(Money as i64, |value| value.as_won(), Self::won);
column!(Seed as [u8; 32], |value| value.0.as_slice(), Self);
column!(RoomHash as [u8; 32], |value| value.0.as_slice(), Self);
column!(LoginId as String, |value| value.as_str(), |id: String| Self::stored(&id));
column!(RoomId as String, |value| value.as_str(), |id: String| Self::new(&id));
column!(Zone as String, |value| value.name(), |name: String| Self::named(&name));
column!(GatheringId as i64, |value| value.0, Self);
column!(DraftId as i64, |value| value.0, Self);
column!(TeamId as i64, |value| value.0, Self);
column!(SeatId as i64, |value| value.0, Self);
column!(Revision as i64, |value| value.0, Self);
column!(SecretHash as [u8; 32], |value| value.0.as_slice(), Self);
keyword_columns!(Deed, Gear, Language, Phase, Reason, RunKind, RunStatus, Teaming);

pub(super) fn millis(time: Duration) -> i64 {
    i64::try_from(time.as_millis()).unwrap_or(i64::MAX)
}

pub(super) fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.unsigned_abs())
}
