//! Rooms that hosts are writing. A host of None is the operator.

use rusqlite::params;

use super::pictures::StoredPicture;
use super::{Result, Tx};
use crate::domain::{DraftId, MemberId, Timestamp};

/// Enough to list a draft without reading it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) id: DraftId,
    pub(crate) name: String,
    pub(crate) revision: i64,
    pub(crate) writer: String,
    pub(crate) saved_at: Timestamp,
}

/// A draft's picture, without its bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Held {
    pub(crate) name: String,
    pub(crate) hash: String,
    pub(crate) bytes: u32,
}

fn label(row: &rusqlite::Row) -> rusqlite::Result<Label> {
    Ok(Label { id: row.get(0)?, name: row.get(1)?, revision: row.get(2)?, writer: row.get(3)?, saved_at: row.get(4)? })
}

pub(crate) fn insert(
    tx: &Tx,
    host: Option<MemberId>,
    name: &str,
    left_out: &str,
    content: &str,
    now: Timestamp,
) -> Result<DraftId> {
    tx.one(
        "INSERT INTO drafts VALUES (NULL, ?, ?, 0, '', ?, ?, ?) RETURNING id",
        params![host, name, now, left_out, content],
        |row| row.get(0),
    )
}

/// The newest first.
pub(crate) fn of_host(tx: &Tx, host: Option<MemberId>) -> Result<Vec<Label>> {
    tx.all("SELECT id, name, revision, writer, saved_at FROM drafts WHERE host_id IS ? ORDER BY id DESC", [host], label)
}

pub(crate) fn find(tx: &Tx, host: Option<MemberId>, id: DraftId) -> Result<Option<Label>> {
    tx.optional(
        "SELECT id, name, revision, writer, saved_at FROM drafts WHERE id = ? AND host_id IS ?",
        params![id, host],
        label,
    )
}

pub(crate) fn content(tx: &Tx, id: DraftId) -> Result<String> {
    tx.one("SELECT content FROM drafts WHERE id = ?", [id], |row| row.get(0))
}

pub(crate) fn left_out(tx: &Tx, id: DraftId) -> Result<String> {
    tx.one("SELECT left_out FROM drafts WHERE id = ?", [id], |row| row.get(0))
}

pub(crate) fn update(tx: &Tx, label: &Label, content: &str) -> Result<()> {
    tx.execute(
        "UPDATE drafts SET name = ?, revision = ?, writer = ?, saved_at = ?, content = ? WHERE id = ?",
        params![label.name, label.revision, label.writer, label.saved_at, content, label.id],
    )
    .map(drop)
}

pub(crate) fn delete(tx: &Tx, id: DraftId) -> Result<()> {
    tx.execute("DELETE FROM drafts WHERE id = ?", [id]).map(drop)
}

pub(crate) fn put_picture(tx: &Tx, id: DraftId, name: &str, hash: &str, media_type: &str, bytes: &[u8]) -> Result<()> {
    tx.execute(
        "INSERT OR REPLACE INTO draft_pictures VALUES (?, ?, ?, ?, ?)",
        params![id, name, hash, media_type, bytes],
    )
    .map(drop)
}

pub(crate) fn pictures(tx: &Tx, id: DraftId) -> Result<Vec<Held>> {
    tx.all("SELECT name, hash, length(bytes) FROM draft_pictures WHERE draft_id = ? ORDER BY name", [id], |row| {
        Ok(Held { name: row.get(0)?, hash: row.get(1)?, bytes: row.get(2)? })
    })
}

pub(crate) fn picture(tx: &Tx, id: DraftId, hash: &str) -> Result<Option<StoredPicture>> {
    tx.optional(
        "SELECT media_type, bytes FROM draft_pictures WHERE draft_id = ? AND hash = ?",
        params![id, hash],
        |row| Ok(StoredPicture { media_type: row.get(0)?, bytes: row.get(1)? }),
    )
}

pub(crate) fn delete_picture(tx: &Tx, id: DraftId, name: &str) -> Result<()> {
    tx.execute("DELETE FROM draft_pictures WHERE draft_id = ? AND name = ?", params![id, name]).map(drop)
}
