//! The pictures of stored rooms.

use rusqlite::params;

use super::{Result, Tx};

pub(crate) struct StoredPicture {
    pub(crate) media_type: String,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) fn keep(tx: &Tx, hash: &str, media_type: &str, bytes: &[u8]) -> Result<()> {
    tx.execute("INSERT INTO pictures VALUES (?, ?, ?) ON CONFLICT DO NOTHING", params![hash, media_type, bytes])
        .map(drop)
}

pub(crate) fn by_hash(tx: &Tx, hash: &str) -> Result<Option<StoredPicture>> {
    tx.optional("SELECT media_type, bytes FROM pictures WHERE hash = ?", [hash], |row| {
        Ok(StoredPicture { media_type: row.get(0)?, bytes: row.get(1)? })
    })
}

/// Each room text that may name stored pictures, with its row.
pub(crate) fn each_illustrated_text(tx: &Tx, visit: impl FnMut((i64, String)) -> Result<()>) -> Result<()> {
    let sql = "SELECT rowid, source FROM room_texts WHERE instr(source, 'stored_picture')";
    tx.each(sql, [], |row| Ok((row.get(0)?, row.get(1)?)), visit)
}
