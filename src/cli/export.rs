//! Writes rows as JSON or CSV, one at a time, so that a listing of any length needs little memory.

use std::io::{self, BufWriter, Seek, Write};

use clap::Args;
use serde_json::Value;
use tempfile::SpooledTempFile;

use super::context::CommandError;
use crate::domain::typed;
use crate::screen::Table;

/// A longer listing waits in a temporary file.
const MOST_BYTES_IN_MEMORY: usize = 256 << 10;
/// Excel refuses a formula with a longer text in it.
const LONGEST_FORMULA_TEXT: usize = 255;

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
    pub(super) fn export(&self, fields: &'static [&'static str]) -> io::Result<Option<Export>> {
        match (self.json, self.csv) {
            (true, _) => Ok(Some(Export::json(fields))),
            (_, true) => Export::csv(fields, self.keep_text).map(Some),
            _ => Ok(None),
        }
    }
}

/// Nothing is printed before [`Export::finish`]. Rows come from inside a read of the database, and a
/// pipe that stalled there would make its log grow with every player's move.
pub(super) enum Export {
    Json { output: BufWriter<SpooledTempFile>, fields: &'static [&'static str], is_empty: bool },
    Csv { writer: Box<csv::Writer<SpooledTempFile>>, keeps_text: bool },
}

impl Export {
    pub(super) fn json(fields: &'static [&'static str]) -> Self {
        Self::Json { output: BufWriter::new(SpooledTempFile::new(MOST_BYTES_IN_MEMORY)), fields, is_empty: true }
    }

    fn csv(fields: &[&str], keeps_text: bool) -> io::Result<Self> {
        let mut output = SpooledTempFile::new(MOST_BYTES_IN_MEMORY);
        // Without a byte order mark, Excel reads Korean as some other encoding.
        output.write_all("\u{FEFF}".as_bytes())?;
        let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(output);
        writer.write_record(fields).map_err(io_error)?;
        Ok(Self::Csv { writer: Box::new(writer), keeps_text })
    }

    /// One value per field, in their order.
    pub(super) fn row(&mut self, values: &[Value]) -> io::Result<()> {
        match self {
            Self::Csv { writer, keeps_text } => {
                writer.write_record(values.iter().map(|value| cell(value, *keeps_text))).map_err(io_error)
            }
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
        let mut whole = match self {
            Self::Csv { writer, .. } => writer.into_inner().map_err(csv::IntoInnerError::into_error)?,
            Self::Json { mut output, is_empty, .. } => {
                output.write_all(if is_empty { b"[]\n" } else { b"\n]\n" })?;
                output.into_inner()?
            }
        };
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

/// A spreadsheet runs text that starts like a formula; an apostrophe keeps it text. Text that it
/// would convert is kept by a formula that is nothing but that text, which shows no apostrophe.
fn cell(value: &Value, keeps_text: bool) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if keeps_text && could_be_converted(text) => format!("=\"{}\"", text.replace('"', "\"\"")),
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) => {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Every number and date holds a digit, as `1e5` and `mar-1` do.
fn could_be_converted(text: &str) -> bool {
    let is_truth = ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    (is_truth || text.contains(char::is_numeric)) && text.encode_utf16().count() <= LONGEST_FORMULA_TEXT
}

fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
