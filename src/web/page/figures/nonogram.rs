//! A nonogram as scratch paper. Its squares are checkboxes outside any form, so they work without the script.

use maud::{Markup, html};

use crate::domain::Language;
use crate::room::challenge::grid::Cell;
use crate::room::challenge::nonogram::{Runs, View};
use crate::screen::room::grids;
use crate::web::page::icons;

pub(super) fn paper(language: Language, view: &View) -> Markup {
    let numbers = |runs: &Option<Runs>, line: usize| {
        html! { @for number in grids::numbers(runs.as_ref(), line) { span { (number) } " " } }
    };
    html! {
        div.nonogram data-nonogram=(view.width) {
            table aria-label=(t!(language, "puzzle-nonogram-size", rows = view.height, columns = view.width)) {
                thead { tr { td {} @for column in 0..view.width { th scope="col" { (numbers(&view.columns, column)) } } } }
                tbody { @for row in 1..=view.height { tr {
                    th scope="row" { (numbers(&view.rows, row - 1)) }
                    @for cell in (1..=view.width).map(|column| Cell { row, column }) {
                        @let (is_given, name) = (view.given.contains(&cell), grids::cell(language, cell));
                        td { input type="checkbox" checked[is_given] disabled[is_given] aria-label=(name); }
                    }
                } } }
            }
            div.tools hidden {
                p.quiet { (t!(language, "puzzle-nonogram-how")) }
                button.entry.tool type="button" { (icons::icon("erase")) (t!(language, "puzzle-nonogram-clear")) }
            }
        }
    }
}
