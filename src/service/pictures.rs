//! Storing a room's pictures, and finding them again.

use std::collections::BTreeMap;

use super::{Backend, Failure, Result};
use crate::repository::Tx;
use crate::repository::audit::{self, Finding};
use crate::repository::pictures::{self, StoredPicture};
use crate::room::builtin;
use crate::room::picture::{self, Pictures};

/// Returns the text to add or to start a run of, which names the pictures by their hashes.
pub(crate) fn keep(backend: &Backend, text: &str, pictures: &Pictures) -> Result<String> {
    let sealed = picture::sealed(text, pictures);
    // An author's own `stored_picture` key could clash with those added.
    if !pictures.is_empty() {
        backend.rooms.parse(&sealed)?;
    }
    // One by one, so that no player waits for them all.
    for picture in pictures.values() {
        let hash = picture.hash();
        backend.database.write(|tx| pictures::keep(tx, &hash, picture.media_type(), picture.bytes()))?;
    }
    Ok(sealed)
}

pub(crate) fn find(backend: &Backend, hash: &str) -> Result<Option<StoredPicture>> {
    if let Some(drawing) = builtin::picture_by_key(hash) {
        return Ok(Some(StoredPicture { media_type: picture::SVG.to_owned(), bytes: drawing.into() }));
    }
    Ok(backend.database.read(|tx| pictures::by_hash(tx, hash))?)
}

/// The files of a stored text, by name.
pub(crate) fn files_of(backend: &Backend, text: &str) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut files = BTreeMap::new();
    for (file, hash) in backend.rooms.parse(text)?.1.stored_pictures() {
        files.extend(find(backend, hash)?.map(|picture| (file.clone(), picture.bytes)));
    }
    Ok(files)
}

/// For the doctor: each picture that a stored text names, and that is gone or has changed.
pub(super) fn lost(backend: &Backend, tx: &Tx) -> std::result::Result<Vec<Finding>, Failure> {
    let mut findings = Vec::new();
    audit::each_illustrated_text(tx, |(row, text)| {
        // A text that is damaged itself is another check's finding.
        let Ok((_, room)) = backend.rooms.parse(&text) else { return Ok(()) };
        for (file, hash) in room.stored_pictures() {
            if pictures::by_hash(tx, hash)?.is_none_or(|stored| picture::hash_of(&stored.bytes) != *hash) {
                findings.push(Finding::Unreadable { table: "room_texts", row, cause: format!("pictures, {file}") });
            }
        }
        Ok(())
    })?;
    Ok(findings)
}
