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
