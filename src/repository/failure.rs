//! The ways in which storage fails, told apart so that each gets a true message.

use std::io;

use rusqlite::ErrorCode;
use thiserror::Error;

#[derive(Debug, Clone, Error)]
pub(crate) enum Failure {
    #[error("not this game's database")]
    NotOurs,
    #[error("damaged: {0}")]
    Damaged(String),
    #[error("read-only")]
    ReadOnly,
    #[error("written by a newer version")]
    Newer,
    #[error("the disk is full")]
    Full,
    #[error("locked by another program")]
    Busy,
    #[error("moved, deleted or replaced while open")]
    Moved,
    #[error("cannot be opened: {0}")]
    CannotOpen(String),
    #[error("input or output failed: {0}")]
    Io(String),
}

impl Failure {
    pub(super) fn closed() -> Self {
        Self::CannotOpen("the connection is closed".to_owned())
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::NotOurs,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked | ErrorCode::FileLockingProtocolFailed) => {
                Self::Busy
            }
            Some(ErrorCode::CannotOpen) => Self::CannotOpen(error.to_string()),
            Some(ErrorCode::SystemIoFailure | ErrorCode::OutOfMemory) => Self::Io(error.to_string()),
            // A missing table, a broken constraint or a value of the wrong type: the game never
            // writes such things.
            _ => Self::Damaged(error.to_string()),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::CannotOpen(error.to_string()),
        }
    }
}
