//! The figures of a room: health bars, lights, guesses, things to put in order, and the escape.

mod grille;
mod maze;
mod nonogram;
mod square;

use maud::{Markup, html};

use super::{Page, bowling, cards, icons, lists, race};
use crate::games::{Event, View};
use crate::room::challenge::{codebreaker, switches};
use crate::screen::room::panels;
use crate::screen::{Block, Figure};

const CONFETTI: usize = 24;

pub(super) fn figure(page: &Page, figure: &Figure, words: &[String]) -> Markup {
    match figure {
        Figure::Lights(view) => lights(page, view),
        Figure::Guesses(view) => guesses(view, words),
        Figure::Nonogram(view) => nonogram::paper(page.language, view),
        Figure::Grille(block, card) => grille::table(page.language, block, card.as_ref(), words),
        Figure::Card(card) => grille::found(card, words),
        Figure::Maze(view) => maze::plan(page.language, view, words),
        Figure::Alphabet(letters) => html! { ol.alphabet { @for letter in letters.chars() { li { (letter) } } } },
        Figure::Items(items) => order(page, items),
        Figure::Selection(items) => lists::selection(items),
        Figure::Matching { prompts, partners } => lists::matching(page, prompts, partners),
        Figure::Picture(shown) if page.screen.scene.picture.as_ref() == Some(shown) => html! {},
        Figure::Picture(shown) => super::picture::picture(page, shown),
        Figure::Share(heading, text) => super::blocks::share(page, heading, text),
        Figure::Escape(heading, lines) => escape(heading, lines),
        Figure::Game(view) => game(page, last_move(page), view, true),
        // A game that goes on shows its last move on its own table.
        Figure::Played(_, view) if page.game() == Some(view) => html! {},
        Figure::Played(events, view) => game(page, events, view, false),
        Figure::Health(_) | Figure::Pad(..) | Figure::Blow { .. } | Figure::Scores(_) => html! {},
    }
}

fn last_move<'a>(page: &'a Page) -> &'a [Event] {
    let played = |block: &'a Block| match block {
        Block::Figure(Figure::Played(events, view), _) if page.game() == Some(view) => Some(events.as_slice()),
        _ => None,
    };
    page.news().iter().find_map(played).unwrap_or_default()
}

fn game(page: &Page, events: &[Event], view: &View, is_on: bool) -> Markup {
    match view {
        View::Race(view) => race::track(page.language, &Event::of_race(events), view),
        View::Cards(view) => cards::table(page, &Event::of_cards(events), view, is_on),
        View::Bowling(view) => bowling::alley(page, &Event::of_bowling(events), view, is_on),
    }
}

/// A battle's bars, each with what the last turn did to it. They stand in the scene, by the monster.
pub(super) fn health(page: &Page) -> Markup {
    let fighters = page
        .screen
        .body
        .iter()
        .find_map(|block| if let Block::Figure(Figure::Health(all), _) = block { Some(all) } else { None });
    let change = |is_player: bool| {
        page.news().iter().find_map(|block| match block {
            Block::Figure(Figure::Blow { is_on_player, change }, _) if *is_on_player == is_player => Some(*change),
            _ => None,
        })
    };
    html! {
        @for (index, fighter) in fighters.into_iter().flatten().enumerate() {
            @let (health, change) = (fighter.health, change(index > 0).filter(|change| *change != 0));
            div.fighter.monster[index == 0].struck[change.is_some_and(|change| change < 0)] {
                b #{ "fighter-" (index) } { (fighter.name) }
                span { (fighter.points()) }
                progress.low[fighter.is_low()] max=(health.full) value=(health.left.max(0))
                    aria-labelledby={ "fighter-" (index) } {}
                @if let Some(change) = change { strong.blow aria-hidden="true" { (format!("{change:+}")) } }
            }
        }
    }
}

fn lights(page: &Page, view: &switches::View) -> Markup {
    let lights: Vec<(usize, bool)> = (1..).zip(view.lights.iter().copied()).collect();
    page.post("lights", &html! {
        @for row in lights.chunks(view.columns) {
            div { @for &(number, is_on) in row {
                button.light.on[is_on] name="press" value=(number) aria-label=(panels::light(page.language, number, is_on)) {
                    (icons::icon(if is_on { "lit" } else { "bulb" })) span { (number) }
                }
            } }
        }
    })
}

fn guesses(view: &codebreaker::View, words: &[String]) -> Markup {
    html! {
        @if !view.guesses.is_empty() {
            ol.guesses { @for (guess, words) in view.guesses.iter().zip(words) {
                li {
                    span.unseen { (words) }
                    span aria-hidden="true" {
                        @for digit in guess.digits.chars() { b { (digit) } }
                        @for _ in 0..guess.strikes { i.strike { "S" } }
                        @for _ in 0..guess.balls { i.ball { "B" } }
                        @for _ in guess.strikes + guess.balls..view.digits { i {} }
                    }
                }
            } }
        }
    }
}

/// Without the script it is a list whose labels are typed.
fn order(page: &Page, items: &[(String, String)]) -> Markup {
    html! {
        ol.order data-order {
            @for (label, name) in items {
                li data-label=(label) {
                    b { (label) } span { (name) }
                    button type="button" data-move="-1" aria-label=(t!(page.language, "web-earlier", name = name)) hidden { (icons::icon("up")) }
                    button type="button" data-move="1" aria-label=(t!(page.language, "web-later", name = name)) hidden { (icons::icon("down")) }
                }
            }
        }
    }
}

fn escape(heading: &str, lines: &[String]) -> Markup {
    html! {
        div.out {
            div.confetti aria-hidden="true" { @for _ in 0..CONFETTI { i {} } }
            div.doorway aria-hidden="true" { div.leaf {} }
            h2 { (heading) }
            ul { @for line in lines { li { (line) } } }
        }
    }
}
