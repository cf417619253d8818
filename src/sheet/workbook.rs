//! Rows from an xlsx workbook. Cells are streamed, because a range of them is as large as its corners are far apart.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Dimensions, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{IsKnown, Row, SheetFault, header, limits};
use crate::domain::typed;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The visible sheet that has a header, or else the first that has anything.
pub(super) fn rows(bytes: &[u8], is_known: IsKnown) -> Result<Vec<Row>, SheetFault> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(SheetFault::TooBig);
    }
    weigh(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names: Vec<_> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    if names.len() > limits::SHEETS {
        return Err(SheetFault::TooManySheets);
    }
    let mut spent = Spent::default();
    let mut sheets = Vec::new();
    for name in names {
        let rows = sheet(&mut workbook, &name, &mut spent)?;
        let headings = header(&rows, is_known).map_or(0, |index| rows[index].known_headings(is_known));
        sheets.extend((!rows.is_empty()).then_some((headings, name, rows)));
    }
    let most = sheets.iter().map(|(headings, ..)| *headings).max().unwrap_or(0);
    let mut best = sheets.into_iter().filter(|(headings, ..)| *headings == most);
    match (best.next(), best.next()) {
        (Some((1.., first, _)), Some((_, second, _))) => Err(SheetFault::SeveralSheets { first, second }),
        (first, _) => Ok(first.map(|(.., rows)| rows).unwrap_or_default()),
    }
}

fn damaged<E>(_: E) -> SheetFault {
    SheetFault::Damaged
}

/// Unpacks every part into nothing, since the sizes that an archive declares can be false.
fn weigh(bytes: &[u8]) -> Result<(), SheetFault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("xl/workbook.xml").is_none() {
        return Err(SheetFault::OtherFormat);
    }
    let mut left = limits::UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or(SheetFault::UnpacksTooBig)?;
    }
    Ok(())
}

/// Over all of a workbook's sheets.
#[derive(Default)]
struct Spent {
    cells: usize,
    bytes: usize,
}

impl Spent {
    fn put(&mut self, cells: &mut Vec<String>, column: usize, text: String) -> Result<(), SheetFault> {
        self.cells += (column + 1).saturating_sub(cells.len()).max(1);
        self.bytes += text.len();
        if self.cells > limits::CELLS {
            return Err(SheetFault::TooManyCells);
        }
        if self.bytes > limits::UNPACKED_BYTES {
            return Err(SheetFault::UnpacksTooBig);
        }
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    }
}

fn sheet(workbook: &mut Workbook, name: &str, spent: &mut Spent) -> Result<Vec<Row>, SheetFault> {
    let mut grid = BTreeMap::<u32, Vec<String>>::new();
    let mut dates = BTreeMap::<u32, BTreeSet<usize>>::new();
    let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
        let text = shown(cell.get_value(), format.map_or("", |format| &format.format_code));
        let (row, column) = cell.get_position();
        if text.is_empty() {
            continue;
        }
        if column as usize >= limits::COLUMNS {
            return Err(SheetFault::TooManyColumns { line: row as usize + 1 });
        }
        spent.put(grid.entry(row).or_default(), column as usize, text)?;
        if matches!(cell.get_value(), DataRef::DateTime(moment) if moment.as_f64() >= 1.0) {
            dates.entry(row).or_default().insert(column as usize);
        }
        if grid.len() > limits::ROWS {
            return Err(SheetFault::TooManyRows);
        }
    }
    drop(reader);
    // A team's name is often merged down the side of its members, and is stored in the top cell only.
    for Dimensions { start: (top, column), end: (bottom, _), .. } in
        workbook.merge_cells_by_sheet_name(name).map_err(damaged)?
    {
        let Some(text) = grid.get(&top).and_then(|cells| cells.get(column as usize)).cloned() else { continue };
        for (_, cells) in grid.range_mut(top..=bottom.max(top)) {
            spent.put(cells, column as usize, text.clone())?;
        }
    }
    let row = |(index, cells): (u32, Vec<String>)| {
        let row = Row::new(index as usize + 1, cells.iter().map(String::as_str))?;
        Some(Row { dates: dates.remove(&index).unwrap_or_default(), ..row })
    };
    Ok(grid.into_iter().filter_map(row).collect())
}

/// A cell as its author sees it.
fn shown(value: &DataRef, format: &str) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Int(number) => shown_number(*number as f64, format),
        DataRef::Float(number) => shown_number(*number, format),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::DateTime(moment) => shown_moment(moment),
        DataRef::Error(error) => error.to_string(),
    }
}

fn shown_number(number: f64, format: &str) -> String {
    // A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3.
    let rounded = |number: f64| format!("{number:.14e}").parse().unwrap_or(number);
    match format {
        _ if format.len() > limits::HEADING_BYTES => rounded(number).to_string(),
        _ if format.ends_with('%') => format!("{}%", rounded(number * 100.0)),
        _ if typed::is_digits(format) => format!("{:0width$}", rounded(number), width = format.len()),
        _ => rounded(number).to_string(),
    }
}

fn shown_moment(moment: &ExcelDateTime) -> String {
    /// The day after 9999-12-31, where a spreadsheet's calendar ends.
    const LAST: f64 = 2_958_466.0;
    let days = moment.as_f64();
    if !(0.0..LAST).contains(&days) {
        return days.to_string();
    }
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    match (days < 1.0, days.fract() == 0.0) {
        (true, _) => format!("{hour}:{minute:02}"),
        (false, true) => format!("{year}-{month:02}-{day:02}"),
        (false, false) => format!("{year}-{month:02}-{day:02} {hour}:{minute:02}"),
    }
}
