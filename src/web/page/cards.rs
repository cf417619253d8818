//! Card match: a table of cards that turn over.

use maud::{Markup, html};

use super::{Page, blocks, icons};
use crate::games;
use crate::games::cards::{Cell, Effect, Event, Move, Spot, View};
use crate::screen::arcade::cards;

const FACES: [&str; 8] = ["key", "padlock", "candle", "hourglass", "magnifier", "gem", "ghost", "star"];
/// The stylesheet has this many steps of delay.
const LAST_STEP: usize = 9;

/// The cards that `events` turned are shown as they were turned, and only those.
pub(super) fn table(page: &Page, events: &[&Event], view: &View, is_on: bool) -> Markup {
    let (language, tally) = (page.language, &view.tally);
    let mut turned: Vec<(Spot, u8)> = events.first().and_then(|event| event.before.turned()).into_iter().collect();
    let already_up = turned.len();
    turned.extend(events.iter().map(|event| (event.spot, event.face)));
    let card = |spot: Spot| {
        let (cell, step) = (view.cell(spot), turned.iter().position(|(at, _)| *at == spot));
        let face = if let Cell::Up(face) = cell { Some(face) } else { step.map(|step| turned[step].1) };
        let (class, state) = match cell {
            Cell::Down => ("card", t!(language, "window-card-down")),
            Cell::Up(face) => ("card up", face.to_string()),
            Cell::Taken => ("card taken", t!(language, "window-card-taken")),
        };
        let delay = step.and_then(|step| step.checked_sub(already_up)).map(|step| step.min(LAST_STEP));
        html! {
            button class=(class) name="press" value=(games::Move::Cards(Move(spot))) disabled[cell != Cell::Down || !is_on]
                data-turns=[delay] aria-label=(format!("({}, {}) {state}", spot.row(), spot.column())) {
                @if let Some(face) = face {
                    span.face data-face=(face) { (icons::icon(FACES[usize::from(face.saturating_sub(1)) % FACES.len()])) b { (face) } }
                }
            }
        }
    };
    html! {
        div.felt {
            ul.counts {
                @for (index, player) in tally.players.iter().enumerate().filter(|_| tally.players.len() > 1) {
                    li.player aria-current=[(index == tally.current && is_on).then_some("true")] {
                        (t!(language, "cards-score", name = cards::name(language, player), score = player.score))
                    }
                }
                @for count in cards::counts(language, view) { li { (count) } }
            }
            (page.post("cards", &html! { @for spot in Spot::all() { (card(spot)) } }))
        }
        @if is_on {
            div.tries {
                @for event in events.iter().filter(|event| event.effect != Effect::First) {
                    @let (tone, words) = cards::verdict(language, event);
                    @let player = event.before.tally.player().filter(|_| tally.players.len() > 1);
                    (blocks::text(tone, &player.map_or(words.clone(), |player| format!("{} · {words}", cards::name(language, player)))))
                }
                @if tally.tries == 0 { p.rule { (t!(language, "window-how")) } }
            }
        }
    }
}
