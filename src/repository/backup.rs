//! Copying a database while it is in use, and putting a copy in its place.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::backup::{Backup, StepResult};

use super::database::connection;
use super::files::{self, Draft, JOURNALS, SHARED_MEMORY, SIDE_FILES, resolved};
use super::{Database, Failure, Result, audit};
use crate::platform;

const PAGES_PER_STEP: i32 = 1_024;

/// Told the bytes copied so far, and the bytes in all.
pub(crate) type OnCopied<'a> = &'a mut dyn FnMut(u64, u64);

/// What came of putting a copy in the database's place.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Swap {
    /// The old database, if there was one, is kept under this name.
    Done(Option<PathBuf>),
    /// Nothing was changed, because another process has the database open.
    InUse,
}

/// Writes one checked snapshot to a new file, which gets its name only once it is whole.
pub(crate) fn write(source: &Database, target: &Path, progress: OnCopied) -> Result<()> {
    copy_beside(source, target, progress)?.publish(target)
}

/// One snapshot of `source`, whatever is written to it meanwhile, as a single file.
pub(crate) fn copy_beside(source: &Database, target: &Path, progress: OnCopied) -> Result<Draft> {
    copy_into(Draft::beside(&resolved(target))?, source, progress)
}

/// The same data in today's schema: the database itself, or a passing copy of an older one.
pub(crate) fn as_if_upgraded(database: Database) -> Result<Database> {
    if database.version()? == database.migrations.len() {
        return Ok(database);
    }
    let copy = copy_into(Draft::scratch()?, &database, &mut |_, _| {})?;
    Ok(Database::open_draft(&copy)?.standing_on(copy))
}

fn copy_into(draft: Draft, source: &Database, progress: OnCopied) -> Result<Draft> {
    match fill(&draft, source, progress) {
        // SQLite calls it a plain I/O error when it is a side file that finds no room.
        Err(Failure::Io(_)) if audit::full_disk(&draft.path).is_some() => Err(Failure::Full),
        outcome => outcome.map(|()| draft),
    }
}

fn fill(draft: &Draft, source: &Database, progress: OnCopied) -> Result<()> {
    let mut copy = connection::open(&draft.path)?;
    copy.pragma_update(None, "journal_mode", "OFF")?;
    // Without the open transaction, every move by a player would start the copy again.
    source.read(|tx| -> Result<()> {
        let page_size: u32 = tx.one("PRAGMA page_size", [], |row| row.get(0))?;
        let bytes = |pages: i32| u64::from(pages.unsigned_abs()) * u64::from(page_size);
        let backup = Backup::new(tx.connection, &mut copy)?;
        loop {
            let step = backup.step(PAGES_PER_STEP)?;
            let pages = backup.progress();
            progress(bytes(pages.pagecount - pages.remaining), bytes(pages.pagecount));
            match step {
                StepResult::Done => return Ok(()),
                StepResult::More => {}
                _ => return Err(Failure::Busy),
            }
        }
    })?;
    drop(copy);
    if let Some(fault) = Database::examine(&draft.path)?.read(audit::broken_pages)?.into_iter().next() {
        return Err(Failure::Damaged(fault));
    }
    Ok(connection::open(&draft.path)?.pragma_update(None, "journal_mode", "DELETE")?)
}

/// Replaces the database, whatever state it is in, unless any process has it open.
pub(crate) fn swap_in(draft: Draft, path: &Path) -> Result<Swap> {
    let path = &resolved(path);
    // The last connection to close folds the log into the file, so a kill below cannot part them.
    drop(Database::examine(path));
    // Players of a database that was deleted under them still hold the index of its log.
    let Some(index) = hold(&files::with_suffix(path, SHARED_MEMORY))? else { return Ok(Swap::InUse) };
    let model = fs::metadata(path).or_else(|_| fs::metadata(platform::folder_of(path)))?;
    files::create_if_missing(path)?;
    let Some(file) = hold(path)? else { return Ok(Swap::InUse) };
    platform::copy_owner(&model, &draft.path);

    let holds_data = |suffix: &&str| files::holds_data(path, suffix);
    let kept = JOURNALS.iter().chain(&[""]).any(holds_data).then(|| files::numbered(path, "before-restore"));
    if let Some(kept) = &kept {
        for suffix in JOURNALS.into_iter().filter(holds_data).chain([""]) {
            files::link(&files::with_suffix(path, suffix), &files::with_suffix(kept, suffix))?;
        }
    }
    // SQLite would apply the old database's log to the new one.
    for suffix in SIDE_FILES {
        if_found(fs::remove_file(files::with_suffix(path, suffix)))?;
    }
    platform::sync_folder_of(path);
    // Where the hold would bar the replacement, so does any process that opens the file after it is let go.
    let _holds = platform::REPLACES_OPEN_FILES.then_some((index, file));
    fs::rename(&draft.path, path)?;
    platform::sync_folder_of(path);
    Ok(Swap::Done(kept))
}

/// Keeps SQLite out of a file until dropped. Holds nothing if there is no such file.
struct Hold {
    _file: Option<File>,
}

/// None if another process has a lock on the file, as every open connection does.
fn hold(path: &Path) -> Result<Option<Hold>> {
    let file = if_found(OpenOptions::new().write(true).open(path))?;
    let is_alone = file.as_ref().map_or(Ok(true), platform::lock_out_sqlite)?;
    Ok(is_alone.then_some(Hold { _file: file }))
}

fn if_found<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}
