//! The cards on the table, drawn as large as there is room for.

use console::{Alignment, Color, Style};

use crate::games::cards::{COLUMNS, Cell, ROWS, Spot, View};
use crate::screen::Tone;
use crate::terminal::figures::fit;
use crate::terminal::page::paint;

/// A second thing to remember each face by.
const SIGNS: [(char, Color); 8] = [
    ('@', Color::White),
    ('*', Color::Yellow),
    ('+', Color::Green),
    ('#', Color::Red),
    ('%', Color::Magenta),
    ('&', Color::Cyan),
    ('$', Color::Yellow),
    ('~', Color::Green),
];
/// A card's columns and rows, its border included, largest first.
const SIZES: [(usize, usize); 3] = [(9, 5), (7, 3), (5, 3)];
const SMALLEST: (usize, usize) = (3, 1);
const LABEL_WIDTH: usize = 2;

pub(super) fn drawn(view: &View, cursor: Option<Spot>, width: usize, rows: usize) -> Vec<String> {
    let fits = |&(across, down): &(usize, usize)| LABEL_WIDTH + COLUMNS * (across + 1) <= width && ROWS * down < rows;
    let size = SIZES.into_iter().find(fits).unwrap_or(SMALLEST);
    let pitch = ((width - LABEL_WIDTH) / COLUMNS).min(size.0 + 2);
    let line = |label: String, cells: Vec<String>| -> String {
        let label = paint(Tone::Quiet, &fit(&label, LABEL_WIDTH, Alignment::Left));
        cells.iter().fold(label, |line, cell| line + &fit(cell, pitch, Alignment::Center))
    };
    let mut lines =
        vec![line(String::new(), (1..=COLUMNS).map(|column| paint(Tone::Quiet, &column.to_string())).collect())];
    for row in 1..=ROWS {
        for part in 0..size.1 {
            let slice = |spot: Spot| card_line(view.cell(spot), cursor == Some(spot), size, part);
            let label = if part == size.1 / 2 { row.to_string() } else { String::new() };
            lines.push(line(label, Spot::all().filter(|spot| spot.row() == row).map(slice).collect()));
        }
    }
    lines
}

/// Line `part` of a card. The cursor is a border of another shape, not only of another colour.
fn card_line(cell: Cell, has_cursor: bool, (across, down): (usize, usize), part: usize) -> String {
    let inside = across - 2;
    let (middle, ink) = match cell {
        Cell::Down => ("░".repeat(inside), Style::new().blue()),
        Cell::Taken => (String::new(), Style::new()),
        Cell::Up(face) => {
            let (sign, colour) = SIGNS[usize::from(face) % SIGNS.len()];
            let text = if part == down / 2 { face.to_string() } else { format!("{sign}   {sign}") };
            (text, Style::new().fg(colour).bold())
        }
    };
    let [left, fill, right] = match (has_cursor, down, part) {
        (false, ..) if cell == Cell::Taken => return String::new(),
        (true, 1, _) => [">", "", "<"],
        (false, 1, _) => ["[", "", "]"],
        (true, _, 0) => ["╔", "═", "╗"],
        (false, _, 0) => ["┌", "─", "┐"],
        (true, ..) if part + 1 == down => ["╚", "═", "╝"],
        (false, ..) if part + 1 == down => ["└", "─", "┘"],
        (true, ..) => ["║", "", "║"],
        (false, ..) => ["│", "", "│"],
    };
    let edge = if has_cursor { Tone::Heading } else { Tone::Plain };
    let middle = match fill {
        "" => ink.apply_to(fit(&middle, inside, Alignment::Center)).to_string(),
        _ => paint(edge, &fill.repeat(inside)),
    };
    format!("{}{middle}{}", paint(edge, left), paint(edge, right))
}
