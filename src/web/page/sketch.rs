//! Pictures. A room's own is written in characters, and is redrawn here as lines of ink.

use std::fmt::Write;

use maud::{Markup, html};
use unicode_width::UnicodeWidthChar;

/// One character's cell.
const WIDTH: usize = 10;
const HEIGHT: usize = 20;
/// Past this it is not a picture, and would make a heavy page.
const MOST_CELLS: usize = 4_000;

/// None if there is no picture.
pub(super) fn of(art: &str) -> Option<Markup> {
    let rows: Vec<Vec<char>> = art.lines().map(cells).collect();
    let columns = rows.iter().map(Vec::len).max().filter(|columns| (1..=MOST_CELLS / rows.len()).contains(columns))?;
    let margin = rows.iter().filter_map(|row| row.iter().position(|cell| *cell != ' ')).min()?;
    let (mut ink, mut letters) = (String::new(), Vec::new());
    for (row, line) in rows.iter().enumerate() {
        for (column, &cell) in line.iter().enumerate() {
            let beside = |step: isize| {
                column.checked_add_signed(step).and_then(|column| line.get(column)).copied().unwrap_or(' ')
            };
            let (x, y) = (column * WIDTH, row * HEIGHT);
            // A line along the bottom of a row joins an upright that starts below it, too.
            let joined = |step: isize| {
                let below = column.checked_add_signed(step).and_then(|column| rows.get(row + 1)?.get(column));
                if cell == '_' && below == Some(&'|') { '|' } else { beside(step) }
            };
            match stroke(joined(-1), cell, joined(1)) {
                Some(stroke) => drop(write!(ink, "M{x} {y}{stroke}")),
                None if cell == ' ' => {}
                None => letters.push((x + WIDTH * cell.width().unwrap_or(1) / 2, y + 15, cell)),
            }
        }
    }
    let frame = format!(
        "{} -8 {} {}",
        (margin * WIDTH) as isize - 8,
        (columns - margin) * WIDTH + 16,
        rows.len() * HEIGHT + 16
    );
    Some(html! {
        svg.sketch viewBox=(frame) aria-hidden="true" {
            path d=(ink) {}
            @for (x, y, letter) in letters { text x=(x) y=(y) { (letter) } }
        }
    })
}

/// A wide character is followed by an empty cell.
fn cells(line: &str) -> Vec<char> {
    line.chars().flat_map(|character| [character, ' '].into_iter().take(character.width().unwrap_or(0))).collect()
}

/// The line that a character stands for, from the top left of its cell. Beside a letter, punctuation is only that.
fn stroke(left: char, cell: char, right: char) -> Option<&'static str> {
    let is_in_a_word = left.is_alphanumeric() && right.is_alphanumeric();
    Some(match (left, cell, right) {
        ('|', '_', '|') => "m-5 20h20",
        ('|', '_', _) => "m-5 20h15",
        (_, '_', '|') => "m0 20h15",
        (_, '_', _) => "m0 20h10",
        (_, '|', _) => "m5 0v20",
        (_, '/', _) if !is_in_a_word => "m0 20 10-20",
        (_, '\\', _) => "l10 20",
        ('|', '-', _) => "m-5 10h15",
        (_, '-', '|') => "m0 10h15",
        (_, '-', _) if !is_in_a_word => "m0 10h10",
        (_, '=', _) if !is_in_a_word => "m0 7h10m0 6h-10",
        (_, '~', _) => "m0 10q2.5-5 5 0t5 0",
        (_, '(', _) => "m8 1q-8 9 0 18",
        (_, ')', _) => "m2 1q8 9 0 18",
        (_, '[', _) => "m9 2h-5v16h5",
        (_, ']', _) => "m1 2h5v16h-5",
        ('-', '+', '-') => "m0 10h10m-5-10v20",
        ('-', '.', '-') => return None,
        (' ', '.', '-') => "m5 20q0-10 5-10",
        ('-', '.', ' ') => "m0 10q5 0 5 10",
        (_, '\'', '-') => "m5 0q0 10 5 10",
        ('-', '\'', _) => "m0 10q5 0 5-10",
        _ => return None,
    })
}

/// The café's hallway: three doors, one of them ajar, and the assistant manager on the desk.
pub(super) fn reception() -> Markup {
    html! {
        svg.reception viewBox="0 0 420 170" aria-hidden="true" {
            path.floor d="M-400 150h1220v30H-400z" {}
            path.glow d="M186 150 150 180h130l-30-30z" {}
            path.teal d="M20 150V52a30 30 0 0 1 60 0v98z" {}
            path.tomato d="M102 150V36h60v114z" {}
            path.gold d="M186 150V28h64v122z" {}
            path.plum d="M186 150V28l36 12v122z" {}
            path.line d="M114 50h36v34h-36zM114 104h36v32h-36zM50 50v26M37 63h26" {}
            path.gold d="M64 104h12v13H64z" {}
            path.line d="M67 104v-4a3 3 0 0 1 6 0v4" {}
            circle.gold cx="155" cy="94" r="3.5" {}
            circle.gold cx="215" cy="102" r="3.5" {}
            path.teal d="M202 6h32v14h-32z" {}
            path.line d="M210 13h15m-4-3 4 3-4 3" {}
            path.line.tail d="M366 106c26 2 30-16 20-28" {}
            path.paper d="M316 110c-8-30 8-42 24-42s34 12 28 42z" {}
            path.paper d="M316 58V26l15 11h18l15-11v32c0 12-11 18-24 18s-24-6-24-18z" {}
            path.line d="M326 53h8m12 0h8m-17 8 3 3 3-3M306 58l12 2m-12 8 12-3m56-7-12 2m12 8-12-3M333 110v-12m16 12v-12" {}
            path.tomato d="m340 80-10-5v11zl10-5v11z" {}
            path.wood d="M282 120h118v42H282z" {}
            path.tomato d="M274 110h134v11H274z" {}
            path.gold d="M284 110a11 11 0 0 1 22 0zm11-11v-4" {}
            path.paper d="M318 131h46v18h-46z" {}
            path.line d="M326 140h30" {}
        }
    }
}
