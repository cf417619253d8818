//! The handle through which the other files of this layer run their statements.

use std::cell::OnceCell;

use rusqlite::{CachedStatement, Connection, OptionalExtension, Params, Row};

use super::{Failure, Result};

/// An open transaction. Statements are prepared once per process and take only bound values.
pub(crate) struct Tx<'a> {
    pub(super) connection: &'a Connection,
    /// The failure after which SQLite may have undone the whole transaction. A later statement
    /// would then be committed on its own.
    fatal: OnceCell<Failure>,
}

impl<'a> Tx<'a> {
    pub(super) fn new(connection: &'a Connection) -> Self {
        Self { connection, fatal: OnceCell::new() }
    }

    /// Returns the number of rows changed.
    pub(super) fn execute(&self, sql: &str, values: impl Params) -> Result<usize> {
        self.statement(sql)?.execute(values).map_err(|error| self.failure(error))
    }

    pub(super) fn one<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.statement(sql)?.query_row(values, read).map_err(|error| self.failure(error))
    }

    pub(super) fn optional<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        self.statement(sql)?.query_row(values, read).optional().map_err(|error| self.failure(error))
    }

    pub(super) fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.statement(sql)?.query_map(values, read).and_then(Iterator::collect).map_err(|error| self.failure(error))
    }

    /// Streams rows to `visit`, so that a listing of any length needs the memory of one row.
    pub(super) fn each<T, E: From<Failure>>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
        mut visit: impl FnMut(T) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let mut statement = self.statement(sql)?;
        for row in statement.query_map(values, read).map_err(|error| self.failure(error))? {
            visit(row.map_err(|error| self.failure(error))?)?;
        }
        Ok(())
    }

    pub(super) fn require_alive(&self) -> Result<()> {
        self.fatal.get().cloned().map_or(Ok(()), Err)
    }

    fn statement(&self, sql: &str) -> Result<CachedStatement<'a>> {
        self.require_alive()?;
        self.connection.prepare_cached(sql).map_err(|error| self.failure(error))
    }

    fn failure(&self, error: rusqlite::Error) -> Failure {
        let failure = Failure::from(error);
        if matches!(failure, Failure::Full | Failure::Io(_)) || self.connection.is_autocommit() {
            self.fatal.get_or_init(|| failure.clone());
        }
        failure
    }
}

/// A `LIMIT` value; SQLite reads a negative one as no limit.
pub(super) fn limit(rows: Option<usize>) -> i64 {
    rows.and_then(|rows| i64::try_from(rows).ok()).unwrap_or(-1)
}
