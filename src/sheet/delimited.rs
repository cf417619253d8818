//! Rows from text with a separator between its cells.

use super::{IsKnown, Row, SheetFault, header, limits};

/// A tab comes first and wins a tie, so that the comma in a lone column of `Park, Lan` parts nothing.
const SEPARATORS: [u8; 4] = *b"\t,;|";
/// Put after the text, which holds no NUL. Only a quote that is never closed keeps it from being a row of its own.
const END: &str = "\0";

struct Record {
    row: Row,
    /// With the empty cells at its end.
    width: usize,
}

pub(super) fn rows(text: &str, is_known: IsKnown) -> Result<Vec<Row>, SheetFault> {
    let text = format!("{text}\n{END}");
    let (separator, _) = separator(&text, is_known);
    let (mut rows, mut widths, mut cells) = (Vec::new(), Vec::new(), 0);
    for record in records(&text, separator) {
        let Record { row, width } = record?;
        cells += row.cells.len();
        if cells > limits::CELLS {
            return Err(SheetFault::TooManyCells);
        }
        if rows.len() == limits::ROWS {
            return Err(SheetFault::TooManyRows);
        }
        rows.push(row);
        widths.push(width);
    }
    if let Some(header) = header(&rows, is_known)
        && let Some(row) = rows[header..].iter().find(|row| row.cells.len() > widths[header])
    {
        return Err(SheetFault::Overflow { line: row.line, separator: separator.into() });
    }
    Ok(rows)
}

/// The one that brings out the most known headings in a row, and how many those are.
pub(super) fn separator(text: &str, is_known: IsKnown) -> (u8, usize) {
    let headings = |separator: u8| {
        let top = records(text, separator).take(limits::HEADER_SEARCH).map_while(Result::ok);
        (separator, top.map(|record| record.row.known_headings(is_known)).max().unwrap_or(0))
    };
    SEPARATORS.into_iter().map(headings).rev().max_by_key(|(_, count)| *count).unwrap_or((b'\t', 0))
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = Result<Record, SheetFault>> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    // Text in memory, with rows of any length, gives the reader nothing to fail on.
    reader.into_records().map_while(Result::ok).filter_map(move |record| {
        let position = record.position()?;
        // The reader's position is before the empty lines that it skipped.
        let skipped = text.bytes().skip(position.byte() as usize).take_while(|byte| *byte == b'\n').count();
        let line = position.line() as usize + skipped;
        if record.as_slice().ends_with(END) {
            return (record.as_slice() != END).then_some(Err(SheetFault::UnclosedQuote { line }));
        }
        if record.iter().skip(limits::COLUMNS).any(|cell| !cell.is_empty()) {
            return Some(Err(SheetFault::TooManyColumns { line }));
        }
        Some(Ok(Record { row: Row::new(line, record.iter().take(limits::COLUMNS))?, width: record.len() }))
    })
}
