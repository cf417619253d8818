//! Writes rows as JSON or CSV, one at a time, so that a listing of any length needs little memory.

use std::io::{self, BufWriter, Seek, Write};

use clap::Args;
use serde_json::Value;
use tempfile::SpooledTempFile;

use super::context::CommandError;
use crate::domain::typed;
use crate::screen::Table;
use crate::screen::export::{Format, Rows};

/// A longer listing waits in a temporary file.
const MOST_BYTES_IN_MEMORY: usize = 256 << 10;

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
    /// The most rows to print [default: 50 in a table, otherwise all]
    #[arg(long, value_name = "N")]
    pub(super) limit: Option<usize>,
}

impl ListOptions {
    pub(super) fn is_table(&self) -> bool {
        !self.json && !self.csv
    }

    /// None if a table for people is wanted.
    pub(super) fn format(&self) -> Option<Format> {
        if self.json { Some(Format::Json) } else { self.csv.then_some(Format::Csv { keeps_text: self.keep_text }) }
    }

    pub(super) fn export(&self, fields: &[&str]) -> io::Result<Option<Export>> {
        let begin = |format| {
            let spool = BufWriter::new(SpooledTempFile::new(MOST_BYTES_IN_MEMORY));
            Rows::begin(format, fields.iter().map(|field| (*field).to_owned()).collect(), spool).map(Export)
        };
        self.format().map(begin).transpose()
    }
}

/// Nothing is printed before [`Export::finish`]. Rows come from inside a read of the database, and a
/// pipe that stalled there would make its log grow with every player's move.
pub(super) struct Export(Rows<BufWriter<SpooledTempFile>>);

impl Export {
    /// One value per field, in their order.
    pub(super) fn row(&mut self, values: &[Value]) -> io::Result<()> {
        self.0.row(values)
    }

    pub(super) fn finish(self) -> io::Result<()> {
        let mut whole = self.0.finish()?.into_inner()?;
        whole.rewind()?;
        io::copy(&mut whole, &mut io::stdout().lock())?;
        io::stdout().flush()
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
