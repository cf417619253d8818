//! A maze from above. The script traces on it the route that is typed.

use maud::{Markup, html};

use super::square::{self, Square};
use crate::domain::Language;
use crate::room::challenge::grid::Cell;
use crate::room::challenge::maze::View;

/// Room for the step through a door.
const MARGIN: i32 = 56;

pub(super) fn plan(language: Language, view: &View, words: &[String]) -> Markup {
    let (plan, square) = (&view.plan, Square { side: view.plan.size });
    let (reach, name) = (square.reach(), |cell: &Cell| format!("{},{}", cell.column, cell.row));
    let doors: Vec<String> = plan.doors.iter().map(name).collect();
    html! {
        div.maze data-maze=(plan.size) data-start=(name(&plan.start)) data-doors=(doors.join(" ")) {
            (square::in_words(words))
            svg viewBox=(square.view_box(MARGIN)) aria-hidden="true" {
                rect.floor x=(-reach) y=(-reach) width=(2 * reach) height=(2 * reach) {}
                path.ruled d=(square.lines()) {}
                @for door in plan.doors {
                    g transform=(square.move_to_edge(door)) {
                        path.mat d="M-34 9v-30a34 30 0 0 1 68 0v30z" {}
                        path.posts d="M-36-10v20M36-10v20" {}
                    }
                }
                rect.start transform=(square.move_to(plan.start)) x="-42" y="-42" width="84" height="84" rx="14" {}
                polyline.route {}
                circle.walker r="0" {}
                @for (room, sign) in Cell::all(plan.size).zip(&plan.signs) {
                    g.signpost data-guide=(sign.guide) transform=(square.move_to(room)) {
                        rect x="-39" y="-23" width="78" height="46" rx="10" {}
                        text x="-17" { (view.guides[sign.guide].initial.get(language)) }
                        path d="M0 14v-27m-11 11 11-12 11 12" transform={ "translate(18) rotate(" (square::degrees(sign.arrow)) ")" } {}
                    }
                }
            }
            ul.guides aria-hidden="true" {
                li { b.start {} (t!(language, "puzzle-maze-start")) }
                @for (index, guide) in view.guides.iter().enumerate() {
                    li data-guide=(index) { b { (guide.initial.get(language)) } (guide.name.get(language)) }
                }
            }
        }
    }
}
