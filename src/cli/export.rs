//! Writes rows as JSON or CSV, one at a time, so that a listing of any length needs little memory.

mod file;

use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;

use clap::Args;
use serde_json::Value;
use tempfile::SpooledTempFile;

pub(super) use self::file::Unwritten;
use super::context::CommandError;
use crate::domain::typed;
use crate::screen::Table;
use crate::screen::export::{Format, Rows};

/// Rows in a table of members or places, unless `--limit` says otherwise.
pub(super) const TABLE_ROWS: usize = 50;
/// A longer listing waits in a temporary file.
const MOST_BYTES_IN_MEMORY: usize = 256 << 10;

type Spool = BufWriter<SpooledTempFile>;

#[derive(Args)]
pub(super) struct ListOptions {
    /// Print a JSON array
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV that opens rightly in a spreadsheet
    #[arg(long)]
    csv: bool,
    /// With --csv, keep a spreadsheet from turning IDs such as 00417 and 3-1 into numbers and dates
    #[arg(long, requires = "csv", conflicts_with = "json")]
    keep_text: bool,
    /// The most rows to print [default: 50 in a table of members or places, otherwise all]
    #[arg(long, value_name = "N")]
    pub(super) limit: Option<usize>,
    /// Write to this file, in UTF-8; a name that ends in .csv or .json chooses the format
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl ListOptions {
    pub(super) fn is_table(&self) -> bool {
        !self.json && !self.csv && self.output.is_none()
    }

    /// None if a table for people is wanted.
    pub(super) fn format(&self) -> Result<Option<Format>, Unwritten> {
        match (self.json, self.csv) {
            (true, _) => Ok(Some(Format::Json)),
            (_, true) => Ok(Some(Format::Csv { keeps_text: self.keep_text })),
            _ => self.output.as_deref().map(file::format_of).transpose(),
        }
    }

    pub(super) fn export(&self, fields: &[&str]) -> Result<Option<Export<'_>>, CommandError> {
        let Some(format) = self.format()? else { return Ok(None) };
        let rows = Rows::begin(format, fields.iter().map(|field| (*field).to_owned()).collect(), spool())?;
        Ok(Some(Export { rows, options: self }))
    }

    /// Sends a whole listing where it is wanted.
    pub(super) fn deliver(&self, spool: Spool) -> Result<(), Unwritten> {
        let mut whole = spool.into_inner().map_err(io::Error::from)?;
        whole.rewind()?;
        if let Some(output) = &self.output {
            return file::write(output, whole);
        }
        io::copy(&mut whole, &mut io::stdout().lock())?;
        Ok(io::stdout().flush()?)
    }
}

pub(super) fn spool() -> Spool {
    BufWriter::new(SpooledTempFile::new(MOST_BYTES_IN_MEMORY))
}

/// Nothing is printed before [`Export::finish`]. Rows come from inside a read of the database, and a
/// pipe that stalled there would make its log grow with every player's move.
pub(super) struct Export<'a> {
    rows: Rows<Spool>,
    options: &'a ListOptions,
}

impl Export<'_> {
    /// One value per field, in their order.
    pub(super) fn row(&mut self, values: &[Value]) -> io::Result<()> {
        self.rows.row(values)
    }

    pub(super) fn finish(self) -> Result<(), Unwritten> {
        self.options.deliver(self.rows.finish()?)
    }
}

/// Prints a table for people, fitted to the terminal if there is one.
pub(super) fn print_table(table: &Table) -> io::Result<()> {
    let width = console::Term::stdout().size_checked().map(|(_, columns)| columns.into());
    crate::terminal::table::lines(table, width).iter().try_for_each(|line| print_line(line))
}

/// Not `println!`, which panics on a closed pipe.
pub(super) fn print_line(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", typed::printable(line))
}

pub(super) fn print_lines(lines: &[String]) -> Result<(), CommandError> {
    Ok(lines.iter().try_for_each(|line| print_line(line))?)
}

pub(super) fn print_error(cause: &str) {
    print_notice(&format!("[ERROR] {cause}"));
}

/// Not `eprintln!`, which panics once the terminal has hung up.
pub(super) fn print_notice(notice: &str) {
    let _ = writeln!(io::stderr(), "{}", typed::printable(notice));
}
