//! The database as files on a disk: its side files, and copies that appear whole or not at all.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{Failure, Result};
use crate::platform;

/// SQLite's smallest page. It would take a file shorter than this for an empty one.
const SMALLEST_DATABASE: u64 = 512;
const MAGIC: &[u8] = b"SQLite format 3\0";

pub(super) const LOG: &str = "-wal";
const ROLLBACK_JOURNAL: &str = "-journal";
/// The index of the write-ahead log. Every open connection holds a lock on it.
pub(super) const SHARED_MEMORY: &str = "-shm";
/// The files in which SQLite keeps changes that are not yet in the database itself.
pub(super) const JOURNALS: [&str; 2] = [LOG, ROLLBACK_JOURNAL];
pub(super) const SIDE_FILES: [&str; 3] = [LOG, ROLLBACK_JOURNAL, SHARED_MEMORY];

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name: OsString = path.into();
    name.push(suffix);
    name.into()
}

/// SQLite follows a symbolic link, and keeps its side files beside the real file. The standard library's
/// form of a path on Windows starts with `\\?\`, which reads as a network share.
pub(super) fn resolved(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

pub(super) fn holds_data(path: &Path, suffix: &str) -> bool {
    fs::metadata(with_suffix(path, suffix)).is_ok_and(|file| file.len() > 0)
}

/// A side file that SQLite would apply to any database that took this name.
pub(crate) fn side_file_of(path: &Path) -> Option<PathBuf> {
    SIDE_FILES.into_iter().map(|suffix| with_suffix(path, suffix)).find(|side| is_taken(side))
}

/// The file whose side file this name would be taken for, and so overwritten or deleted. Many file
/// systems ignore letter case.
pub(crate) fn claimant_of(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str()?;
    let (stem, suffix) = name.split_at_checked(name.rfind('-')?)?;
    let is_side_name = SIDE_FILES.iter().any(|side| side.eq_ignore_ascii_case(suffix));
    Some(path.with_file_name(stem)).filter(|claimant| is_side_name && claimant.is_file())
}

/// Whether the name is any SQLite database's, or kept for one's side file.
pub(crate) fn is_part_of_a_database(path: &Path) -> bool {
    // One that this process has open has side files, so its header is not read.
    claimant_of(path).is_some()
        || side_file_of(path).is_some()
        || header(path).is_some_and(|header| header.starts_with(MAGIC))
}

/// To read a database that keeps a log, SQLite makes the side files that are missing. Those of a
/// file that cannot be written stay behind, and then bar the game even once it can be.
pub(super) fn reading_would_litter(path: &Path) -> bool {
    let is_missing = |suffix: &str| !is_taken(&with_suffix(&resolved(path), suffix));
    let keeps_a_log = || header(path).is_some_and(|header| header.starts_with(MAGIC) && header[18] == 2);
    !platform::may_write(path) && (is_missing(LOG) || is_missing(SHARED_MEMORY)) && keeps_a_log()
}

/// The first of `PATH.label-1`, `PATH.label-2`... that is free.
pub(super) fn numbered(path: &Path, label: &str) -> PathBuf {
    let names = (1_u64..).map(|number| with_suffix(path, &format!(".{label}-{number}")));
    names.into_iter().find(|name| !is_taken(name) && side_file_of(name).is_none()).unwrap_or_default()
}

/// True for a dangling link too.
pub(crate) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub(super) fn create_if_missing(path: &Path) -> Result<()> {
    match platform::create_private_file(path) {
        Err(error) if !is_taken(path) => Err(error.into()),
        _ => Ok(()),
    }
}

/// Refuses what SQLite would mistake for a new database, and so overwrite.
pub(super) fn require_plausible(path: &Path) -> Result<()> {
    // The log first: a new database gets its first page before its log gets any.
    let has_log = holds_data(&resolved(path), LOG);
    let found = fs::metadata(path)?;
    match found.len() {
        _ if !found.is_file() => Err(Failure::NotOurs),
        0 if has_log => Err(Failure::Damaged("0 bytes, beside a write-ahead log".to_owned())),
        1..SMALLEST_DATABASE => Err(Failure::NotOurs),
        _ => Ok(()),
    }
}

/// Not for a file that this process has open: closing a second handle would drop SQLite's locks.
fn header(path: &Path) -> Option<[u8; 32]> {
    let mut header = [0; 32];
    File::open(path).ok()?.read_exact(&mut header).ok()?;
    Some(header)
}

/// The file's length and the length that its [`header`] gives, if it is shorter than that.
pub(super) fn shortfall(path: &Path) -> Option<(u64, u64)> {
    let length = fs::metadata(path).ok().filter(fs::Metadata::is_file)?.len();
    let header = header(path)?;
    let [.., a, b, c, d] = header;
    let page_size: u64 = u16::from_be_bytes([header[16], header[17]]).into();
    let expected = page_size * u64::from(u32::from_be_bytes([a, b, c, d]));
    (header.starts_with(MAGIC) && length < expected).then_some((length, expected))
}

/// Gives a file a second name, never overwriting. Where there are no hard links, as on most USB
/// sticks, the file is moved instead.
pub(super) fn link(from: &Path, to: &Path) -> io::Result<()> {
    fs::hard_link(from, to).or_else(|error| if is_taken(to) { Err(error) } else { fs::rename(from, to) })
}

/// A private file under a temporary name, removed when dropped.
pub(crate) struct Draft {
    pub(super) path: PathBuf,
}

impl Draft {
    /// In the same folder as `target`, so that it can take that name in one step.
    pub(super) fn beside(target: &Path) -> Result<Self> {
        let path = with_suffix(target, &format!(".{:08x}.partial", rand::random::<u32>()));
        platform::create_private_file(&path)?;
        Ok(Self { path })
    }

    /// In the system's temporary folder, for a copy that is only looked at.
    pub(super) fn scratch() -> Result<Self> {
        Self::beside(&std::env::temp_dir().join("escape-room"))
    }

    /// The bytes of a database that nobody has open, and of its journals.
    pub(super) fn copy_of(path: &Path) -> Result<Self> {
        let (path, copy) = (resolved(path), Self::scratch()?);
        io::copy(&mut File::open(&path)?, &mut File::create(&copy.path)?)?;
        for suffix in JOURNALS.into_iter().filter(|suffix| holds_data(&path, suffix)) {
            let mut journal = platform::create_private_file(&with_suffix(&copy.path, suffix))?;
            io::copy(&mut File::open(with_suffix(&path, suffix))?, &mut journal)?;
        }
        Ok(copy)
    }

    /// Fails if `target` exists.
    pub(super) fn publish(self, target: &Path) -> Result<()> {
        link(&self.path, target)?;
        platform::sync_folder_of(target);
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        for suffix in SIDE_FILES.into_iter().chain([""]) {
            // Most of these do not exist, and one that stays behind does no harm.
            let _ = fs::remove_file(with_suffix(&self.path, suffix));
        }
    }
}
