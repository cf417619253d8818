//! The car race: a lane for each car, which drives its real rounds.

use maud::{Markup, html};

use crate::domain::{Language, typed};
use crate::games::race::{Event, View};
use crate::screen::arcade::race;
use crate::screen::{Block, Figure};

const MOST_FRAMES: usize = 30;
/// From the start to the flag, in the lane's own units.
const ROAD: u32 = 250;
/// The stylesheet holds the result back for as long.
const DURATION: &str = "4s";

/// A long race keeps only as many of its rounds as are drawn.
pub(in crate::web) fn lighten(mut block: Block) -> Block {
    if let Block::Figure(Figure::Played(events, crate::games::View::Race(_)), _) = &mut block {
        let step = events.len().div_ceil(MOST_FRAMES).max(1);
        *events = events.drain(..).rev().step_by(step).rev().collect();
    }
    block
}

pub(super) fn track(language: Language, rounds: &[&Event], view: &View) -> Markup {
    let furthest = if view.is_over { view.leaders().next().map_or(1, |car| car.position) } else { view.rounds };
    let along = |position: u16| u32::from(position) * ROAD / u32::from(furthest.max(1));
    html! {
        ol.track.running[!rounds.is_empty()] {
            @for (index, car) in view.cars.iter().enumerate() {
                @let positions = [car.head_start].into_iter().chain(rounds.iter().filter_map(|round| round.positions.get(index).copied()));
                li.backed[view.backed == Some(index)].winner[view.is_over && car.position == furthest] {
                    b { (typed::printable(&race::name(language, car))) }
                    svg viewBox="0 0 300 26" aria-hidden="true" {
                        path.flag d="M290 0v26M296 -4v30" {}
                        g.still transform=(format!("translate({})", along(car.position))) { (body()) }
                        @if !rounds.is_empty() {
                            g.moving {
                                (body())
                                animateTransform attributeName="transform" type="translate" dur=(DURATION) fill="freeze"
                                    values=(positions.map(|position| along(position).to_string()).collect::<Vec<_>>().join(";")) {}
                            }
                        }
                    }
                    span.steps { (car.position) }
                }
            }
        }
    }
}

fn body() -> Markup {
    html! {
        path.body d="M2 19v-7l7-2 5-6h11l5 6 9 3v6z" {}
        path.glass d="M15.5 6.5h8l3 4h-14z" {}
        circle cx="11" cy="20" r="4" {}
        circle cx="31" cy="20" r="4" {}
    }
}
