//! Lines up a table that was pasted into a text with tabs between its cells.

use console::measure_text_width;

const GAP: usize = 2;
/// A wider cell is a sentence, which the other rows do not make room for.
const WIDEST_CELL: usize = 40;

/// Each run of lines with tabs is one table.
pub(super) fn lined_up(text: String) -> String {
    if !text.contains('\t') {
        return text;
    }
    let rows: Vec<Vec<&str>> = text.split('\n').map(|line| line.split('\t').collect()).collect();
    rows.chunk_by(|row, next| row.len() > 1 && next.len() > 1).flat_map(table).collect::<Vec<_>>().join("\n")
}

fn table(rows: &[Vec<&str>]) -> Vec<String> {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(&row[..row.len() - 1]) {
            *width = measure_text_width(cell).min(WIDEST_CELL).max(*width);
        }
    }
    let line = |row: &Vec<&str>| {
        let padded = |(cell, width): (&&str, &usize)| {
            format!("{cell}{}", " ".repeat(width.saturating_sub(measure_text_width(cell)) + GAP))
        };
        row[..row.len() - 1].iter().zip(&widths).map(padded).collect::<String>() + row[row.len() - 1]
    };
    rows.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_line_up_by_their_width_on_the_screen() {
        let text = "Fares:\nDestination\tWon\tBay\n부산\t59,800\t3\nMind the gap.\na\tb";
        let lined = "Fares:\nDestination  Won     Bay\n부산         59,800  3\nMind the gap.\na  b";
        assert_eq!(lined_up(text.to_owned()), lined);
    }
}
