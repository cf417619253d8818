//! Paying a room's gain once per member, however the room is edited. Most gains are keyed on ids.
//! A near miss is keyed on its place in a list, which means something only in one version of the room.

use std::collections::HashSet;

use super::run::Run;
use super::session::Action;
use super::snapshot::Saved;
use super::{Receipt, Result};
use crate::domain::{Money, Reason, RoomId};
use crate::repository::rooms::{self, RoomHash};
use crate::repository::runs::Origin;
use crate::repository::{ledger, report};
use crate::room::NearMisses;

/// `origin` is that of the run in which the gain was made.
pub(super) fn pay(action: &mut Action, origin: &Origin, amount: Money, reason: Reason, key: &str) -> Result<Receipt> {
    let room = &origin.subject;
    let Some((miss, version)) = NearMiss::from_key(room, key).zip(origin.room_hash) else {
        return action.pay_once(amount, reason, room, key);
    };
    if was_paid(action, miss, version)? {
        return Ok(Receipt::AlreadyPaid(amount));
    }
    action.pay_once(amount, reason, room, &miss.key_in(version))
}

#[derive(Clone, Copy)]
struct NearMiss<'a> {
    room: &'a str,
    thing: &'a str,
    place: usize,
}

impl<'a> NearMiss<'a> {
    fn from_key(room: &'a str, key: &'a str) -> Option<Self> {
        let (thing, place) = key.strip_prefix(&format!("room:{room}:thing/"))?.split_once("/near/")?;
        Some(Self { room, thing, place: place.parse().ok()? })
    }

    fn key_in_run(self) -> String {
        format!("thing/{}/near/{}", self.thing, self.place)
    }

    /// As the engine gives it, and as version 0.1.0 stored it.
    fn bare_key(self) -> String {
        format!("room:{}:{}", self.room, self.key_in_run())
    }

    fn key_in(self, version: RoomHash) -> String {
        format!("{}@{version}", self.bare_key())
    }
}

/// The member's runs tell in which versions a near miss was met, which a bare key does not.
fn was_paid(action: &Action, miss: NearMiss, version: RoomHash) -> Result<bool> {
    let keys = ledger::once_keys(action.tx, action.member.id)?;
    let is_of_this_lock = |key: &String| key.starts_with(&format!("room:{}:thing/{}/near/", miss.room, miss.thing));
    let paid: HashSet<String> = keys.into_iter().filter(is_of_this_lock).collect();
    if paid.is_empty() {
        return Ok(false);
    }
    let misses_in = |version| rooms::text(action.tx, version).map(|source| NearMisses::of(&source, miss.thing));
    let misses = misses_in(version)?;
    let mut runs =
        report::room_runs(action.tx, action.member.id, Some(&RoomId::new(miss.room)))?.into_iter().peekable();
    // A version's runs follow each other, and its text is parsed once for them all.
    while let Some(earlier_version) = runs.peek().map(|row| row.origin.room_hash) {
        let rows = std::iter::from_fn(|| runs.next_if(|row| row.origin.room_hash == earlier_version));
        // A run that cannot be read is the doctor's business, and bars no later one.
        let states: Vec<Saved> = rows.filter_map(|row| Run::decode(row).ok()).map(|run| run.state).collect();
        let Some(earlier_version) = earlier_version else { continue };
        let earlier_misses = misses_in(earlier_version)?;
        let has_paid = |earlier: NearMiss| {
            let was_met = || states.iter().any(|saved| saved.room.has_settled(&earlier.key_in_run()));
            paid.contains(&earlier.key_in(earlier_version)) || (paid.contains(&earlier.bare_key()) && was_met())
        };
        let mut same = (0..earlier_misses.count()).filter(|place| misses.is_same(miss.place, &earlier_misses, *place));
        if same.any(|place| has_paid(NearMiss { place, ..miss })) {
            return Ok(true);
        }
    }
    Ok(false)
}
