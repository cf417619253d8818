//! Reading everyone's saved runs: for the report, and for the doctor's checks of them.

use std::collections::HashMap;
use std::rc::Rc;

use crate::repository::audit::{self, Finding};
use crate::repository::rooms::RoomHash;
use crate::repository::runs::{RunKind, RunRow};
use crate::repository::{Failure, Tx};
use crate::room::Room;
use crate::service::arcade::Ticket;
use crate::service::library;
use crate::service::run::Run;
use crate::service::stage::Visit;

/// Parses each version of a room once, however many runs are pinned to it.
#[derive(Default)]
pub(super) struct Reader {
    rooms: HashMap<Option<RoomHash>, Rc<Room>>,
}

impl Reader {
    pub(super) fn visit(&mut self, tx: &Tx, row: RunRow) -> Result<Visit, Failure> {
        let hash = row.origin.room_hash;
        let room = self.rooms.get(&hash).cloned().map_or_else(|| library::pinned(tx, hash).map(Rc::new), Ok)?;
        self.rooms.insert(hash, Rc::clone(&room));
        Visit::decode(room, row)
    }
}

pub(super) fn unreadable(tx: &Tx) -> Result<Vec<Finding>, Failure> {
    let mut reader = Reader::default();
    audit::unreadable_runs(tx, |row| match row.origin.kind {
        RunKind::Room | RunKind::Daily => reader.visit(tx, row).map(drop),
        RunKind::Arcade => Run::<Ticket>::decode(row).map(drop),
    })
}
