//! The rooms that can be played: those built in, and those that the operator has added.

use std::sync::Arc;

use super::{Backend, Failure, Refusal, Result};
use crate::domain::{RoomId, Text};
use crate::repository::Tx;
use crate::repository::rooms::{self, AddedRoom, RoomHash};
use crate::room::Room;
use crate::room::builtin::{self, Builtin};

/// A line of the room list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Shelved {
    pub(crate) id: RoomId,
    pub(crate) title: Text,
    pub(crate) difficulty: u8,
    pub(crate) is_builtin: bool,
}

/// The story's rooms in order, then the added ones.
pub(crate) fn list(backend: &Backend) -> Result<Vec<Shelved>> {
    let added = backend.database.read(rooms::all)?;
    let story = builtin::CAMPAIGN.iter().filter_map(|room| {
        let (title, difficulty) = room.cover()?;
        Some(Shelved { id: RoomId::new(room.id), title, difficulty, is_builtin: true })
    });
    let shelved = |AddedRoom { id, title, difficulty, .. }| Shelved { id, title, difficulty, is_builtin: false };
    Ok(story.chain(added.into_iter().map(shelved)).collect())
}

pub(super) fn campaign(backend: &Backend) -> Result<Vec<Arc<Room>>> {
    builtin::CAMPAIGN.iter().map(|room| Ok(backend.rooms.parse(room.source)?.1)).collect()
}

/// The title of any room that is built in or on the list.
pub(crate) fn titles(backend: &Backend) -> Result<Vec<(RoomId, Text)>> {
    let daily = builtin::daily().filter_map(|room| Some((RoomId::new(room.id), room.cover()?.0)));
    Ok(list(backend)?.into_iter().map(|room| (room.id, room.title)).chain(daily).collect())
}

/// The current text of a room in the list.
pub(crate) fn source(backend: &Backend, id: &RoomId) -> Result<String> {
    if let Some(Builtin { source, .. }) = builtin::CAMPAIGN.iter().find(|room| room.id == id.as_str()) {
        return Ok((*source).to_owned());
    }
    backend.database.read(|tx| {
        let hash = rooms::hash_of(tx, id)?.ok_or_else(|| Refusal::NoSuchRoom(id.clone()))?;
        Ok(rooms::text(tx, hash)?)
    })
}

/// Stores a checked room for everyone, and returns whether it replaced an earlier version. Runs in
/// progress keep the text that they started with.
pub(crate) fn add(backend: &Backend, room: &Room, source: &str) -> Result<bool> {
    refuse_builtin(&room.id)?;
    backend.database.write(|tx| shelve(tx, room, source))
}

pub(super) fn shelve(tx: &Tx, room: &Room, source: &str) -> Result<bool> {
    let (hash, is_update) = (RoomHash::of(source), rooms::hash_of(tx, &room.id)?.is_some());
    rooms::keep_text(tx, hash, source)?;
    rooms::put(tx, &AddedRoom { id: room.id.clone(), hash, title: room.title.clone(), difficulty: room.difficulty })?;
    Ok(is_update)
}

/// Only new runs are stopped: those in progress, past rewards and the board all stay.
pub(crate) fn remove(backend: &Backend, id: &RoomId) -> Result<()> {
    if backend.database.write(|tx| rooms::remove(tx, id))? {
        return Ok(());
    }
    refuse_builtin(id)?;
    Err(Refusal::NoSuchRoom(id.clone()).into())
}

/// The exact version of a room that a run was started in.
pub(super) fn pinned(backend: &Backend, tx: &Tx, hash: Option<RoomHash>) -> std::result::Result<Arc<Room>, Failure> {
    let hash = hash.ok_or_else(|| Failure::Damaged("runs: a room's run has no room_hash".to_owned()))?;
    if let Some(room) = backend.rooms.get(hash) {
        return Ok(room);
    }
    let source = rooms::text(tx, hash)?;
    if RoomHash::of(&source) != hash {
        return Err(Failure::Damaged("room_texts: a text does not match its hash".to_owned()));
    }
    Ok(backend.rooms.parse(&source)?.1)
}

fn refuse_builtin(id: &RoomId) -> Result<()> {
    builtin::find(id).map_or(Ok(()), |_| Err(Refusal::BuiltinRoom(id.clone()).into()))
}
