//! Writes rows as JSON or CSV, one at a time, so that a listing of any length streams.

use std::io::{self, BufWriter, StdoutLock, Write};

use clap::Args;
use serde_json::Value;

use super::context::CommandError;
use crate::domain::typed;
use crate::screen::Table;

#[derive(Args)]
pub(super) struct ListOptions {
    /// Print a JSON array
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV that opens rightly in a spreadsheet
    #[arg(long)]
    csv: bool,
    /// The most rows to print [default: 50 in a table, otherwise all]
    #[arg(long, value_name = "N")]
    pub(super) limit: Option<usize>,
}

impl ListOptions {
    pub(super) fn is_table(&self) -> bool {
        !self.json && !self.csv
    }

    /// None if a table for people is wanted.
    pub(super) fn export(&self, fields: &'static [&'static str]) -> io::Result<Option<Export>> {
        match (self.json, self.csv) {
            (true, _) => Ok(Some(Export::json(fields))),
            (_, true) => Export::csv(fields).map(Some),
            _ => Ok(None),
        }
    }
}

type Output = BufWriter<StdoutLock<'static>>;

pub(super) enum Export {
    Json { output: Output, fields: &'static [&'static str], is_empty: bool },
    Csv(Box<csv::Writer<StdoutLock<'static>>>),
}

impl Export {
    pub(super) fn json(fields: &'static [&'static str]) -> Self {
        Self::Json { output: BufWriter::new(io::stdout().lock()), fields, is_empty: true }
    }

    fn csv(fields: &[&str]) -> io::Result<Self> {
        let mut output = io::stdout().lock();
        // Without a byte order mark, Excel reads Korean as some other encoding.
        output.write_all("\u{FEFF}".as_bytes())?;
        let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(output);
        writer.write_record(fields).map_err(io_error)?;
        Ok(Self::Csv(Box::new(writer)))
    }

    /// One value per field, in their order.
    pub(super) fn row(&mut self, values: &[Value]) -> io::Result<()> {
        match self {
            Self::Csv(writer) => writer.write_record(values.iter().map(cell)).map_err(io_error),
            Self::Json { output, fields, is_empty } => {
                output.write_all(if std::mem::take(is_empty) { b"[\n{" } else { b",\n{" })?;
                for (index, (field, value)) in fields.iter().zip(values).enumerate() {
                    write!(output, "{}\"{field}\":{value}", if index == 0 { "" } else { "," })?;
                }
                output.write_all(b"}")
            }
        }
    }

    pub(super) fn finish(self) -> io::Result<()> {
        match self {
            Self::Csv(mut writer) => writer.flush(),
            Self::Json { mut output, is_empty, .. } => {
                output.write_all(if is_empty { b"[]\n" } else { b"\n]\n" })?;
                output.flush()
            }
        }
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

/// Not `eprintln!`, which panics once the terminal has hung up.
pub(super) fn print_error(cause: &str) {
    let _ = writeln!(io::stderr(), "[ERROR] {}", typed::printable(cause));
}

/// A spreadsheet runs text that starts like a formula; an apostrophe keeps it text.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) => {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Keeps the kind of error, by which a closed pipe is recognised.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
