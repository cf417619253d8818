//! Files that teachers upload, as their programs save them: bytes give rows, and rows give a roster or a quiz.

mod delimited;
pub(crate) mod limits;
pub(crate) mod quiz;
pub(crate) mod roster;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod workbook;

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use crate::domain::{encoding, typed};

/// A row with something in it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Row {
    /// From 1: the line of a text file on which it starts, or its row in a workbook.
    pub(crate) line: usize,
    /// Trimmed, and without the empty ones at the end.
    pub(crate) cells: Vec<String>,
    /// The columns that a workbook stores as dates, as it does with a typed `1/2`.
    dates: BTreeSet<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum SheetFault {
    TooBig,
    UnpacksTooBig,
    TooManyRows,
    TooManyCells,
    TooManySheets,
    TooManyColumns {
        line: usize,
    },
    /// Neither text nor xlsx.
    OtherFormat,
    /// An xls file and an xlsx file with a password come in the same container.
    OldOrLocked,
    Damaged,
    Encoding {
        line: usize,
    },
    UnclosedQuote {
        line: usize,
    },
    /// More cells than the header has, so some are under the wrong heading.
    Overflow {
        line: usize,
        separator: char,
    },
    /// Two sheets of a workbook both have a header.
    SeveralSheets {
        first: String,
        second: String,
    },
}

/// Whether a [`heading`] names a column that the caller wants. That tells the separator, the header and the sheet.
pub(crate) type IsKnown = fn(&str) -> bool;

impl Row {
    /// None if there is nothing in it.
    pub(crate) fn new<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let is_padding = |character: char| character.is_whitespace() || matches!(character, '\u{200B}' | '\u{FEFF}');
        let mut cells: Vec<_> = cells.into_iter().map(|cell| tidy(cell.trim_matches(is_padding))).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Self { line, cells, dates: BTreeSet::new() })
    }

    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn known_headings(&self, is_known: IsKnown) -> usize {
        self.cells.iter().filter(|cell| is_known(&heading(cell))).count()
    }
}

/// The rows of a CSV, TSV or xlsx file. Text with no known heading is parted only at tabs.
pub(crate) fn rows(bytes: &[u8], is_known: IsKnown) -> Result<Vec<Row>, SheetFault> {
    if is_workbook(bytes) { workbook::rows(bytes, is_known) } else { delimited::rows(&text(bytes)?, is_known) }
}

fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

fn text(bytes: &[u8]) -> Result<String, SheetFault> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(SheetFault::TooBig);
    }
    if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(SheetFault::OldOrLocked);
    }
    let decoded = encoding::decode(bytes);
    // Some editors double the byte order mark, and old ones end a file with Ctrl-Z.
    let text = tidy(decoded.text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}'));
    let markup = ["{\\rtf", "%PDF", "<?xml", "<html", "<!DOCTYPE"];
    if text.contains('\0') || markup.iter().any(|start| text.starts_with(start)) {
        return Err(SheetFault::OtherFormat);
    }
    match text.lines().position(|line| decoded.is_garbled && line.contains(char::REPLACEMENT_CHARACTER)) {
        Some(index) => Err(SheetFault::Encoding { line: index + 1 }),
        None => Ok(unfenced(&text).unwrap_or(&text).to_owned()),
    }
}

/// What is inside the fence of a block copied from a chat. Lines keep their numbers.
fn unfenced(text: &str) -> Option<&str> {
    let inside = text.strip_prefix("```")?.trim_end().strip_suffix("```")?;
    Some(&inside[inside.find('\n')?..])
}

fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if text.is_ascii() { text } else { text.nfc().collect() }
}

/// One form for `First name`, `first_name` and `FirstName *`. Empty for a cell too long to be a heading.
fn heading(cell: &str) -> String {
    if cell.len() > limits::HEADING_BYTES {
        return String::new();
    }
    typed::fold(cell).chars().filter(|character| character.is_alphanumeric()).collect()
}

/// The index of the header: the first of the top rows with the most known headings. What is above it is a title.
fn header(rows: &[Row], is_known: IsKnown) -> Option<usize> {
    let counts = rows.iter().take(limits::HEADER_SEARCH).map(|row| row.known_headings(is_known));
    counts.enumerate().filter(|(_, count)| *count > 0).rev().max_by_key(|(_, count)| *count).map(|(index, _)| index)
}
