//! A room with its pictures as one file: a zip archive, which anyone can also open or make by hand.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};

use unicode_normalization::UnicodeNormalization;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{is_file_name, unsealed};
use crate::domain::encoding;
use crate::room::limits;

const ROOM_FILE: &str = "room.toml";
/// Room for a folder's hidden files too.
const MOST_ENTRIES: usize = 10 * limits::PICTURES;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Bundle {
    /// For [`decode`](crate::room::decode).
    pub(crate) room: Vec<u8>,
    /// By name, for [`check_illustrated`](super::check_illustrated).
    pub(crate) files: BTreeMap<String, Vec<u8>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unpackable {
    Broken,
    TooBig,
    /// It holds no `.toml` file, or several.
    NoRoom,
}

pub(crate) fn is_bundle(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub(crate) fn pack<'a>(text: &'a str, files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [(ROOM_FILE, unsealed(text).as_bytes())].into_iter().chain(files) {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// Folders are ignored, so a zipped folder will do. Nothing is ever written to a disk under a name from it.
pub(crate) fn unpack(bytes: &[u8]) -> Result<Bundle, Unpackable> {
    if bytes.len() > limits::BUNDLE_BYTES {
        return Err(Unpackable::TooBig);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Unpackable::Broken)?;
    if archive.len() > MOST_ENTRIES {
        return Err(Unpackable::TooBig);
    }
    let (mut files, mut rooms, mut left) = (BTreeMap::new(), Vec::new(), limits::BUNDLE_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| Unpackable::Broken)?;
        let path = encoding::decode(entry.name_raw()).text;
        let name: String = path.rsplit(['/', '\\']).next().unwrap_or_default().nfc().collect();
        if !is_file_name(&name) {
            continue;
        }
        // The size that an entry claims may be a lie.
        let mut content = Vec::new();
        entry.take(left as u64 + 1).read_to_end(&mut content).map_err(|_| Unpackable::Broken)?;
        left = left.checked_sub(content.len()).ok_or(Unpackable::TooBig)?;
        if name.to_lowercase().ends_with(".toml") { rooms.push(content) } else { drop(files.insert(name, content)) }
    }
    let [room] = rooms.try_into().map_err(|_| Unpackable::NoRoom)?;
    Ok(Bundle { room, files })
}
