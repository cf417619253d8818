//! Rows as JSON or CSV, written one at a time to wherever a front end wants them.

use std::io::{self, Write};

use serde_json::Value;

/// Excel refuses a formula with a longer text in it.
const LONGEST_FORMULA_TEXT: usize = 255;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Json,
    /// `keeps_text` stops a spreadsheet from turning text into numbers and dates.
    Csv {
        keeps_text: bool,
    },
}

pub(crate) enum Rows<W: Write> {
    Json { output: W, fields: Vec<String>, is_empty: bool },
    Csv { writer: Box<csv::Writer<W>>, keeps_text: bool },
}

impl<W: Write> Rows<W> {
    pub(crate) fn begin(format: Format, fields: Vec<String>, mut output: W) -> io::Result<Self> {
        let fields = fields.into_iter().map(Value::String);
        let Format::Csv { keeps_text } = format else {
            return Ok(Self::Json { output, fields: fields.map(|field| field.to_string()).collect(), is_empty: true });
        };
        // Without a byte order mark, Excel reads Korean as some other encoding.
        output.write_all("\u{FEFF}".as_bytes())?;
        let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(output);
        writer.write_record(fields.map(|field| cell(&field, false))).map_err(io_error)?;
        Ok(Self::Csv { writer: Box::new(writer), keeps_text })
    }

    /// One value per field, in their order.
    pub(crate) fn row(&mut self, values: &[Value]) -> io::Result<()> {
        match self {
            Self::Csv { writer, keeps_text } => {
                writer.write_record(values.iter().map(|value| cell(value, *keeps_text))).map_err(io_error)
            }
            Self::Json { output, fields, is_empty } => {
                output.write_all(if std::mem::take(is_empty) { b"[\n{" } else { b",\n{" })?;
                for (index, (field, value)) in fields.iter().zip(values).enumerate() {
                    write!(output, "{}{field}:{value}", if index == 0 { "" } else { "," })?;
                }
                output.write_all(b"}")
            }
        }
    }

    pub(crate) fn finish(self) -> io::Result<W> {
        match self {
            Self::Csv { writer, .. } => writer.into_inner().map_err(csv::IntoInnerError::into_error),
            Self::Json { mut output, is_empty, .. } => {
                output.write_all(if is_empty { b"[]\n" } else { b"\n]\n" })?;
                Ok(output)
            }
        }
    }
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
