//! Columns that line up in any script.

use comfy_table::{CellAlignment, ContentArrangement};
use console::measure_text_width;

use crate::domain::typed;
use crate::screen::Table;

/// The heading, then the rows. Given a width, drops optional columns from the right and then
/// wraps cells until the table fits.
pub(crate) fn lines(source: &Table, width: Option<usize>) -> Vec<String> {
    let mut shown: Vec<usize> = (0..source.columns.len()).collect();
    loop {
        let lines = draw(source, &shown, None);
        if width.is_none_or(|width| lines.iter().all(|line| measure_text_width(line) <= width)) {
            return lines;
        }
        match shown.iter().rposition(|&index| source.columns[index].is_optional) {
            Some(last) => shown.remove(last),
            None => return draw(source, &shown, width),
        };
    }
}

fn draw(source: &Table, shown: &[usize], width: Option<usize>) -> Vec<String> {
    let mut table = comfy_table::Table::new();
    table.load_style(comfy_table::presets::NOTHING);
    table.set_header(shown.iter().map(|&index| &source.columns[index].title));
    for row in &source.rows {
        table.add_row(shown.iter().filter_map(|&index| row.get(index)).map(|cell| typed::printable(cell)));
    }
    for (place, (column, &index)) in table.column_iter_mut().zip(shown).enumerate() {
        column.set_padding((if place == 0 { 0 } else { 2 }, 0)).set_cell_alignment(
            if source.columns[index].is_figures { CellAlignment::Right } else { CellAlignment::Left },
        );
    }
    if let Some(width) = width {
        table.set_content_arrangement(ContentArrangement::Dynamic).set_width(u16::try_from(width).unwrap_or(u16::MAX));
    }
    table.lines().map(|line| line.trim_end().to_owned()).collect()
}
