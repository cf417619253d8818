//! The handle through which the other files of this layer run their statements.

use rusqlite::{Connection, OptionalExtension, Params, Row};

use super::{Failure, Result};

/// An open transaction. Statements are prepared once per process and take only bound values.
pub(crate) struct Tx<'a>(pub(super) &'a Connection);

impl Tx<'_> {
    /// Returns the number of rows changed.
    pub(super) fn execute(&self, sql: &str, values: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(values)?)
    }

    pub(super) fn one<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<T> {
        Ok(self.0.prepare_cached(sql)?.query_row(values, read)?)
    }

    pub(super) fn optional<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.0.prepare_cached(sql)?.query_row(values, read).optional()?)
    }

    pub(super) fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.0.prepare_cached(sql)?.query_map(values, read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// Streams rows to `visit`, so that a listing of any length needs the memory of one row.
    pub(super) fn each<T, E: From<Failure>>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
        mut visit: impl FnMut(T) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let mut statement = self.0.prepare_cached(sql).map_err(Failure::from)?;
        for row in statement.query_map(values, read).map_err(Failure::from)? {
            visit(row.map_err(Failure::from)?)?;
        }
        Ok(())
    }
}

/// A `LIMIT` value; SQLite reads a negative one as no limit.
pub(super) fn limit(rows: Option<usize>) -> i64 {
    rows.and_then(|rows| i64::try_from(rows).ok()).unwrap_or(-1)
}
