//! Columns that line up in any script.

use comfy_table::{CellAlignment, ContentArrangement};
use console::measure_text_width;

use crate::domain::typed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) columns: Vec<Column>,
    pub(crate) rows: Vec<Vec<String>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Column {
    title: String,
    alignment: CellAlignment,
    is_optional: bool,
}

impl Column {
    pub(crate) fn left(title: String) -> Self {
        Self { title, alignment: CellAlignment::Left, is_optional: false }
    }

    pub(crate) fn right(title: String) -> Self {
        Self { alignment: CellAlignment::Right, ..Self::left(title) }
    }

    /// Left out on a terminal that is too narrow for the whole table.
    pub(crate) fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }
}

impl Table {
    /// The heading, then the rows. Given a width, drops optional columns from the right and then
    /// wraps cells until the table fits.
    pub(crate) fn lines(&self, width: Option<usize>) -> Vec<String> {
        let mut shown: Vec<usize> = (0..self.columns.len()).collect();
        loop {
            let lines = self.draw(&shown, None);
            if width.is_none_or(|width| lines.iter().all(|line| measure_text_width(line) <= width)) {
                return lines;
            }
            match shown.iter().rposition(|&index| self.columns[index].is_optional) {
                Some(last) => shown.remove(last),
                None => return self.draw(&shown, width),
            };
        }
    }

    fn draw(&self, shown: &[usize], width: Option<usize>) -> Vec<String> {
        let mut table = comfy_table::Table::new();
        table.load_style(comfy_table::presets::NOTHING);
        table.set_header(shown.iter().map(|&index| &self.columns[index].title));
        for row in &self.rows {
            table.add_row(shown.iter().filter_map(|&index| row.get(index)).map(|cell| typed::printable(cell)));
        }
        for (place, (column, &index)) in table.column_iter_mut().zip(shown).enumerate() {
            column.set_padding((if place == 0 { 0 } else { 2 }, 0)).set_cell_alignment(self.columns[index].alignment);
        }
        if let Some(width) = width {
            table
                .set_content_arrangement(ContentArrangement::Dynamic)
                .set_width(u16::try_from(width).unwrap_or(u16::MAX));
        }
        table.lines().map(|line| line.trim_end().to_owned()).collect()
    }
}
