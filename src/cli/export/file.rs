//! Puts a listing into the file that `--output` names, whole or not at all.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::cli::context::CommandError;
use crate::domain::Language;
use crate::platform;
use crate::screen::export::Format;
use crate::service::admin::backup;

/// Why a listing went nowhere, yet to be put into words.
pub(in crate::cli) enum Unwritten {
    UnknownFormat(PathBuf),
    Database(PathBuf),
    NotAFile(PathBuf),
    File(PathBuf, io::Error),
    /// Standard output, or the spool.
    Stream(io::Error),
}

/// A CSV under a name such as `marks.xlsx` would be taken for a damaged workbook, so nothing else is guessed.
pub(super) fn format_of(file: &Path) -> Result<Format, Unwritten> {
    match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("csv") => Ok(Format::Csv { keeps_text: false }),
        Some("json") => Ok(Format::Json),
        _ => Err(Unwritten::UnknownFormat(file.to_owned())),
    }
}

/// Replaces any file but a database's.
pub(super) fn write(file: &Path, listing: impl Read) -> Result<(), Unwritten> {
    // A link stays a link, and what it leads to is replaced.
    let real = dunce::canonicalize(file).unwrap_or_else(|_| file.to_owned());
    if fs::symlink_metadata(&real).is_ok_and(|found| !found.is_file()) {
        Err(Unwritten::NotAFile(file.to_owned()))
    } else if backup::is_part_of_a_database(&real) {
        Err(Unwritten::Database(file.to_owned()))
    } else {
        replace(&real, listing).map_err(|error| Unwritten::File(file.to_owned(), error))
    }
}

fn replace(file: &Path, mut listing: impl Read) -> io::Result<()> {
    let earlier = fs::metadata(file).ok();
    if earlier.is_some() && !platform::may_write(file) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut draft = tempfile::Builder::new().suffix(".partial").tempfile_in(platform::folder_of(file))?;
    io::copy(&mut listing, draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    if let Some(earlier) = earlier {
        platform::copy_owner(&earlier, draft.path());
    }
    draft.into_temp_path().persist(file)?;
    platform::sync_folder_of(file);
    Ok(())
}

impl Unwritten {
    pub(in crate::cli) fn in_words(self, language: Language) -> CommandError {
        let name = |file: PathBuf| file.display().to_string();
        match self {
            Self::UnknownFormat(file) => CommandError::Usage(t!(language, "usage-output-format", file = name(file))),
            Self::Database(file) => CommandError::Refused(t!(language, "usage-output-database", file = name(file))),
            Self::NotAFile(file) => CommandError::Refused(t!(language, "usage-output-not-a-file", file = name(file))),
            Self::File(file, error) => {
                let cause = error.to_string();
                CommandError::Refused(t!(language, "usage-output-unwritable", file = name(file), cause = cause))
            }
            Self::Stream(error) => error.into(),
        }
    }
}

impl From<io::Error> for Unwritten {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}
