//! The rooms that the operator added, and the texts that runs are pinned to.

use std::borrow::Cow;
use std::fmt;

use blake2::{Blake2s256, Digest};
use rusqlite::params;

use super::{Result, Tx};
use crate::domain::{MemberId, RoomId, Text};

/// Names one exact version of a room's text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct RoomHash(pub(super) [u8; 32]);

impl RoomHash {
    pub(crate) fn of(source: &str) -> Self {
        Self(Blake2s256::digest(with_line_feeds(source).as_bytes()).into())
    }
}

/// A built-in room has the line ends of the checkout that the program was built from, and is the same room with either.
fn with_line_feeds(source: &str) -> Cow<'_, str> {
    if source.contains('\r') { source.replace("\r\n", "\n").into() } else { source.into() }
}

impl fmt::Display for RoomHash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(formatter, "{byte:02x}"))
    }
}

/// Enough to list a room without parsing it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct AddedRoom {
    pub(crate) id: RoomId,
    pub(crate) hash: RoomHash,
    pub(crate) title: Text,
    pub(crate) difficulty: u8,
}

/// Texts are never changed or deleted: a run may point to any of them.
pub(crate) fn keep_text(tx: &Tx, hash: RoomHash, source: &str) -> Result<()> {
    let source = with_line_feeds(source);
    tx.execute("INSERT INTO room_texts VALUES (?, ?) ON CONFLICT DO NOTHING", params![hash, source]).map(drop)
}

pub(crate) fn text(tx: &Tx, hash: RoomHash) -> Result<String> {
    tx.one("SELECT source FROM room_texts WHERE hash = ?", [hash], |row| row.get(0))
}

/// A new room is the operator's. One that is replaced stays its host's.
pub(crate) fn put(tx: &Tx, room: &AddedRoom) -> Result<()> {
    tx.execute(
        "INSERT OR REPLACE INTO rooms VALUES (?1, ?, ?, ?, ?, (SELECT host_id FROM rooms WHERE id = ?1))",
        params![room.id, room.hash, room.title.en, room.title.ko, room.difficulty],
    )
    .map(drop)
}

/// Returns whether there was such a room.
pub(crate) fn remove(tx: &Tx, id: &RoomId) -> Result<bool> {
    Ok(tx.execute("DELETE FROM rooms WHERE id = ?", [id])? > 0)
}

pub(crate) fn hash_of(tx: &Tx, id: &RoomId) -> Result<Option<RoomHash>> {
    tx.optional("SELECT hash FROM rooms WHERE id = ?", [id], |row| row.get(0))
}

/// None if there is no such room, and Some(None) if it is the operator's.
pub(crate) fn host_of(tx: &Tx, id: &RoomId) -> Result<Option<Option<MemberId>>> {
    tx.optional("SELECT host_id FROM rooms WHERE id = ?", [id], |row| row.get(0))
}

pub(crate) fn set_host(tx: &Tx, id: &RoomId, host: Option<MemberId>) -> Result<()> {
    tx.execute("UPDATE rooms SET host_id = ? WHERE id = ?", params![host, id]).map(drop)
}

pub(crate) fn all(tx: &Tx) -> Result<Vec<AddedRoom>> {
    tx.all("SELECT id, hash, title_en, title_ko, difficulty FROM rooms ORDER BY id", [], |row| {
        Ok(AddedRoom {
            id: row.get(0)?,
            hash: row.get(1)?,
            title: Text { en: row.get(2)?, ko: row.get(3)? },
            difficulty: row.get(4)?,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::repository::Database;

    #[test]
    fn line_ends_change_neither_a_room_s_hash_nor_its_stored_text() {
        let (unix, windows) = ("format = 1\nid = 'a'\n", "format = 1\r\nid = 'a'\r\n");
        let database = Database::in_memory().unwrap();
        database.write(|tx| keep_text(tx, RoomHash::of(windows), windows)).unwrap();
        assert_eq!(database.read(|tx| text(tx, RoomHash::of(unix))).unwrap(), unix);
    }
}
