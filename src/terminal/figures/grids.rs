//! Nonograms, grilles and mazes, in characters. The largest of each fits 40 columns.

use console::{Alignment, measure_text_width};

use super::fit;
use crate::domain::{Language, typed};
use crate::room::challenge::grid::{Cell, Way};
use crate::room::challenge::grille::{Block, Card};
use crate::room::challenge::{maze, nonogram};
use crate::screen::Tone;
use crate::screen::room::grids;
use crate::terminal::page::{self, paint};

const GAP: usize = 2;
/// Both the block's mark and the card's notch, since one is to lie on the other.
const MARK: char = '@';

pub(super) fn nonogram(view: &nonogram::View) -> Vec<String> {
    let numbers = |runs: &Option<nonogram::Runs>, count: usize| -> Vec<Vec<String>> {
        (0..count).map(|line| grids::numbers(runs.as_ref(), line)).collect()
    };
    let rows: Vec<String> = numbers(&view.rows, view.height).iter().map(|row| row.join(" ")).collect();
    let columns = numbers(&view.columns, view.width);
    let (margin, depth) = (widest(&rows), columns.iter().map(Vec::len).max().unwrap_or(0));
    let heads = (0..depth).rev().map(|above| {
        let number = |column: &Vec<String>| format!("{:>2}", column.iter().rev().nth(above).map_or("", String::as_str));
        " ".repeat(margin + 1) + &paint(Tone::Heading, &columns.iter().map(number).collect::<String>())
    });
    let body = (1..).zip(&rows).map(|(row, numbers)| {
        let cell = |column: usize| if view.given.contains(&Cell { row, column }) { " #" } else { " ." };
        let numbers = paint(Tone::Heading, &fit(numbers, margin, Alignment::Right));
        format!("{numbers} {}", (1..=view.width).map(cell).collect::<String>())
    });
    heads.chain(body).collect()
}

/// The numbers without the grid, which takes a row more than a low terminal has.
pub(super) fn nonogram_in_words(words: &[String], width: usize) -> Vec<String> {
    // Unbreakable spaces keep one line's numbers together.
    let glue = |words: &String| {
        let parts = words.split_inclusive(['(', ')']);
        parts.map(|part| if part.ends_with(')') { part.replace(' ', "\u{A0}") } else { part.to_owned() }).collect()
    };
    page::wrap(&words.iter().map(glue).collect::<Vec<String>>().join(" "), width)
}

/// `is_low` leaves out the top and the bottom of a frame, unless the mark is there.
pub(super) fn grille(
    block: &Block,
    card: Option<&Card>,
    language: Language,
    width: usize,
    is_low: bool,
) -> Vec<String> {
    let letter = |cell: Cell| {
        let letter = block.rows.get(cell.row - 1).and_then(|row| row.chars().nth(cell.column - 1));
        typed::printable(&letter.map(String::from).unwrap_or_default())
    };
    let side = block.rows.len();
    let letter_width = widest(&Cell::all(side).map(letter).collect::<Vec<_>>());
    let trim = |mut lines: Vec<String>| {
        lines.retain(|line| !is_low || line.contains(MARK) || !line.contains('─'));
        lines
    };
    let letters = trim(marked_square(side, letter_width, block.mark, letter));
    let Some(card) = card else { return letters };
    // The same size as the block if there is room, since the eye has to carry one onto the other.
    let has_room = 2 * widest(&letters) + GAP <= width;
    let both = beside(letters, trim(holes(card, if has_room { letter_width } else { 1 })), width);
    with_key(both, &[t!(language, "puzzle-grille-legend")], width)
}

pub(super) fn card(card: &Card, language: Language, width: usize) -> Vec<String> {
    with_key(holes(card, 1), &[t!(language, "puzzle-grille-legend")], width)
}

pub(super) fn maze(view: &maze::View, language: Language, width: usize) -> Vec<String> {
    let plan = &view.plan;
    let initials: Vec<String> = view.guides.iter().map(|guide| guide.initial.get(language).to_owned()).collect();
    let room_width = widest(&initials) + "[^]".len();
    let room = |room: Cell| {
        let Some(sign) = plan.sign(room) else { return String::new() };
        let sign = format!("{}{}", fit(&initials[sign.guide], room_width - 3, Alignment::Right), arrow(sign.arrow));
        if room == plan.start { paint(Tone::Heading, &format!("[{sign}]")) } else { format!(" {sign} ") }
    };
    let door = |cell: Cell, width: usize| {
        plan.doors.contains(&cell).then(|| paint(Tone::Good, &fit("#", width, Alignment::Center)))
    };
    let key = [grids::legend(language, view), vec![t!(language, "puzzle-maze-legend")]].concat();
    with_key(framed(plan.size, room_width, "", door, room), &key, width)
}

fn arrow(way: Way) -> char {
    match way {
        Way::Up => '↑',
        Way::Right => '→',
        Way::Down => '↓',
        Way::Left => '←',
    }
}

fn holes(card: &Card, hole_width: usize) -> Vec<String> {
    let cell =
        |cell: Cell| if card.holes.contains(&cell) { paint(Tone::Heading, "O") } else { paint(Tone::Quiet, ".") };
    marked_square(card.side, hole_width, card.notch, cell)
}

fn marked_square(side: usize, cell_width: usize, mark: Cell, content: impl Fn(Cell) -> String) -> Vec<String> {
    let mark = |cell: Cell, width: usize| {
        (cell == mark).then(|| paint(Tone::Heading, &MARK.to_string()) + &"─".repeat(width - 1))
    };
    framed(side, cell_width + 1, " ", mark, |cell| fit(&content(cell), cell_width + 1, Alignment::Left))
}

/// `opening` is asked what stands in each part of the frame, and in how many columns, if not a wall.
fn framed(
    side: usize,
    cell_width: usize,
    indent: &str,
    opening: impl Fn(Cell, usize) -> Option<String>,
    content: impl Fn(Cell) -> String,
) -> Vec<String> {
    let across = |row: usize, [left, right]: [char; 2]| {
        let part = |column| opening(Cell { row, column }, cell_width).unwrap_or_else(|| "─".repeat(cell_width));
        format!("{left}{}{}{right}", "─".repeat(indent.len()), (1..=side).map(part).collect::<String>())
    };
    let inside = (1..=side).map(|row| {
        let [left, right] =
            [0, side + 1].map(|column| opening(Cell { row, column }, 1).unwrap_or_else(|| "│".to_owned()));
        format!("{left}{indent}{}{right}", (1..=side).map(|column| content(Cell { row, column })).collect::<String>())
    });
    [across(0, ['┌', '┐'])].into_iter().chain(inside).chain([across(side + 1, ['└', '┘'])]).collect()
}

/// Beside the drawing if it fits. If not it goes above, since a low terminal keeps the end.
fn with_key(drawing: Vec<String>, key: &[String], width: usize) -> Vec<String> {
    let quiet = |lines: Vec<String>| lines.iter().map(|line| paint(Tone::Quiet, line)).collect::<Vec<_>>();
    let stacked = page::wrap(&key.join("\n"), width);
    if widest(&drawing) + GAP + widest(&stacked) <= width {
        beside(drawing, quiet(stacked), width)
    } else {
        [quiet(page::wrap(&key.join(", "), width)), drawing].concat()
    }
}

/// One above the other if they do not fit.
fn beside(left: Vec<String>, right: Vec<String>, width: usize) -> Vec<String> {
    let margin = widest(&left) + GAP;
    if margin + widest(&right) > width {
        return [left, right].concat();
    }
    let line = |row: usize| {
        let [left, right] = [&left, &right].map(|lines| lines.get(row).map_or("", String::as_str));
        fit(left, margin, Alignment::Left) + right
    };
    (0..left.len().max(right.len())).map(line).collect()
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| measure_text_width(line)).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use crate::domain::Language;
    use crate::screen::testing::Player;
    use crate::screen::{Block, Figure};
    use crate::terminal::figures::{draw, lowered};

    /// What a terminal of 40 by 12 leaves above a question and its prompt.
    const WIDTH: usize = 39;
    const ROWS: usize = 7;

    #[test]
    fn the_largest_of_each_fits_a_small_terminal_with_its_frame_lined_up() {
        let mut kinds = std::collections::HashSet::new();
        for &language in Language::ALL {
            let room = include_str!("../../../tests/rooms/squared-paper.toml");
            Player::in_room(room, language).read_everything_and_escape(|player| {
                let screen = &player.screen;
                let Some(Block::Figure(figure, words)) = screen.body.last() else { return };
                let (whole, low) = (draw(figure, language, WIDTH), lowered(figure, words, language, WIDTH, ROWS));
                let low = low.unwrap_or_else(|| whole.clone());
                assert!(super::widest(&whole).max(super::widest(&low)) <= WIDTH, "{whole:#?}");
                // A key to the signs may stand above, and scroll away.
                let is_drawing = |line: &&String| matches!(figure, Figure::Nonogram(_)) || line.contains(['│', '─']);
                assert!(low.iter().filter(is_drawing).count() <= ROWS, "{low:#?}");
                if let Figure::Grille(_, Some(_)) = figure {
                    let widths: Vec<usize> =
                        whole.iter().filter(is_drawing).map(|line| console::measure_text_width(line)).collect();
                    assert!(widths.len() == 8 && widths[1..].iter().all(|width| *width == widths[1]), "{whole:#?}");
                    assert_eq!(low.iter().filter(is_drawing).flat_map(|line| line.matches('@')).count(), 2);
                }
                kinds.insert(std::mem::discriminant(figure));
            });
        }
        assert_eq!(kinds.len(), 3);
    }
}
