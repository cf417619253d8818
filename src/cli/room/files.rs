//! Writes a room's pictures beside it, or a room with its pictures as one file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use clap::builder::{PossibleValue, PossibleValuesParser};

use super::source::Checked;
use crate::cli::context::CommandError;
use crate::cli::export::print_lines;
use crate::domain::Language;
use crate::room::picture::bundle;
use crate::room::starters;

pub(super) fn starter_names() -> PossibleValuesParser {
    PossibleValuesParser::new(starters::ALL.iter().map(|starter| PossibleValue::new(starter.keyword)))
}

/// A picture that is there already will do if it is the same one.
pub(super) fn write_beside(language: Language, room: &Path, files: &[(&str, &[u8])]) -> Result<(), CommandError> {
    let files = files.iter().map(|(name, bytes)| (room.with_file_name(name), *bytes));
    files
        .filter(|(path, bytes)| !fs::read(path).is_ok_and(|there| there == *bytes))
        .try_for_each(|(path, bytes)| write_new(language, &path, Ok(bytes)))
}

pub(super) fn pack(language: Language, checked: &Checked, out: &Path) -> Result<(), CommandError> {
    let files = checked.pictures.iter().map(|(name, picture)| (name.as_str(), picture.bytes()));
    write_new(language, out, bundle::pack(&checked.text, files))?;
    print_lines(&[t!(language, "check-packed", path = out.display().to_string())])
}

/// Never overwrites.
pub(super) fn write_new(
    language: Language,
    file: &Path,
    bytes: io::Result<impl AsRef<[u8]>>,
) -> Result<(), CommandError> {
    let path = file.display().to_string();
    bytes.and_then(|bytes| File::create_new(file)?.write_all(bytes.as_ref())).map_err(|error| {
        CommandError::Refused(if error.kind() == io::ErrorKind::AlreadyExists {
            t!(language, "check-exists", path = path)
        } else {
            t!(language, "check-unwritable", path = path, cause = error.to_string())
        })
    })
}
