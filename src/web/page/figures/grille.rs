//! A block of letters and its card. They lie side by side until the script lets the card be moved.

use maud::{Markup, html};

use super::square::{self, Square};
use crate::domain::Language;
use crate::room::challenge::grid::{Cell, Way};
use crate::room::challenge::grille::{Block, Card};

/// The rim of the paper and of the card, and the room around that for the mark.
const RIM: i32 = 44;
const MARGIN: i32 = 84;
const HOLE: i32 = 41;
const NOTCH: i32 = 36;

pub(super) fn table(language: Language, block: &Block, card: Option<&Card>, words: &[String]) -> Markup {
    let tool = |name: &str, icon: &str, label: String| {
        html! {
            button.entry.tool type="button" value=(name) aria-pressed=[(name == "lay").then_some("false")] {
                svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(icon) {} }
                (label)
            }
        }
    };
    html! {
        // The class comes first and differs, so that a live update replaces the whole when the card is found.
        div class=(if card.is_some() { "with-card grille" } else { "grille" }) data-grille[card.is_some()] {
            (square::in_words(words))
            @if card.is_some() {
                div.tools hidden {
                    (tool("lay", "M4 4h11v11H4zm11 5h5v11H9v-5", t!(language, "puzzle-grille-lay")))
                    (tool("turn", "M20 12a8 8 0 1 1-2.5-5.8L20 9m0-5v5h-5", t!(language, "puzzle-grille-turn")))
                    (tool("flip", "M12 3v18M8 7l-5 10h5zm8 0 5 10h-5z", t!(language, "puzzle-grille-flip")))
                }
                output.unseen data-on-mark=(t!(language, "puzzle-grille-on-mark")) data-shows=(t!(language, "puzzle-grille-shows")) {}
            }
            div.sheets aria-hidden="true" { (letters(block)) @if let Some(card) = card { (stencil(card)) } }
        }
    }
}

pub(super) fn found(card: &Card, words: &[String]) -> Markup {
    html! { div.grille { (square::in_words(words)) div.sheets aria-hidden="true" { (stencil(card)) } } }
}

fn letters(block: &Block) -> Markup {
    let square = Square { side: block.rows.len() };
    let (reach, letters) = (square.reach() + RIM, block.rows.iter().flat_map(|row| row.chars()));
    html! {
        svg.letters viewBox=(square.view_box(MARGIN)) data-mark=(place(square, block.mark)) {
            rect x=(-reach) y=(-reach) width=(2 * reach) height=(2 * reach) rx="12" {}
            path.ruled d=(square.lines()) {}
            @for (cell, letter) in Cell::all(square.side).zip(letters) {
                text x=(square.along(cell.column)) y=(square.along(cell.row)) { (letter) }
            }
            path.mark d="M0-6-46-76h92z" transform=(square.move_to_edge(block.mark)) {}
        }
    }
}

fn stencil(card: &Card) -> Markup {
    let square = Square { side: card.side };
    let hole = |hole: &Cell| {
        let (left, middle, width) = (square.along(hole.column) - HOLE, square.along(hole.row), 2 * HOLE);
        format!("M{left} {middle}a{HOLE} {HOLE} 0 0 0 {width} 0a{HOLE} {HOLE} 0 0 0 -{width} 0z")
    };
    let holes: Vec<String> = card.holes.iter().map(|hole| place(square, *hole)).collect();
    html! {
        svg.stencil viewBox=(square.view_box(MARGIN)) data-holes=(holes.join(" ")) data-notch=(place(square, card.notch)) {
            g data-flip { g data-turn {
                path.board d={ (outline(square, card.notch)) (card.holes.iter().map(hole).collect::<String>()) } {}
                @for cell in Cell::all(card.side).filter(|cell| !card.holes.contains(cell)) {
                    circle cx=(square.along(cell.column)) cy=(square.along(cell.row)) r="5" {}
                }
            } }
        }
    }
}

/// Clockwise round the card, with a bite out of one edge.
fn outline(square: Square, notch: Cell) -> String {
    let reach = square.reach() + RIM;
    let mut points = Vec::new();
    for (edge, onwards) in [(Way::Up, 1), (Way::Right, 1), (Way::Down, -1), (Way::Left, -1)] {
        let point = |along: i32, out: i32| match edge {
            Way::Up => format!("{along} {}", -out),
            Way::Right => format!("{out} {along}"),
            Way::Down => format!("{along} {out}"),
            Way::Left => format!("{} {along}", -out),
        };
        points.push(point(-onwards * reach, reach));
        if let Some((_, place)) = notch.edge(square.side).filter(|(notched, _)| *notched == edge) {
            let (middle, half) = (square.along(place), onwards * NOTCH);
            points.extend([
                point(middle - half, reach),
                point(middle, square.reach() - 4),
                point(middle + half, reach),
            ]);
        }
    }
    format!("M{}z", points.join("L"))
}

fn place(square: Square, cell: Cell) -> String {
    format!("{},{}", square.along(cell.column), square.along(cell.row))
}
