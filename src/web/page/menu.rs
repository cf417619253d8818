//! A menu as things to tap: a link where an entry only leads somewhere, and otherwise a button.

use maud::{Markup, html};

use super::{Page, address, icons};
use crate::room::Progress;
use crate::room::limits::HARDEST;
use crate::screen::{Act, Entry, Look, Place};

pub(super) fn menu(page: &Page) -> Markup {
    let menu = &page.screen.menu;
    let is_tool = |entry: &&Entry| matches!(entry.look, Look::Tool | Look::WayOut);
    let (tools, choices): (Vec<&Entry>, Vec<&Entry>) = menu.entries.iter().partition(is_tool);
    let list = |class: &str, entries: &[&Entry]| {
        html! {
            @if !entries.is_empty() { ul class=(class) { @for entry in entries { li { (item(page, entry)) } } } }
        }
    };
    page.post(
        "menu",
        &html! {
            @if !menu.question.is_empty() && !choices.is_empty() { h2.question { (menu.question) } }
            (list("choices", &choices))
            (list("tools", &tools))
        },
    )
}

fn item(page: &Page, entry: &Entry) -> Markup {
    let is_suggested =
        page.screen.menu.start.as_ref() == Some(&entry.keyword) && matches!(entry.look, Look::Room { .. });
    let class = format!("entry {}{}", class(&entry.look), if is_suggested { " suggested" } else { "" });
    let content = content(page, entry);
    match &entry.act {
        Act::Go(place) => {
            let current = (*place == page.screen.place).then_some("page");
            html! { a class=(class) href=(address::under(page.base, place)) data-choice=(entry.keyword) aria-current=[current] { (content) } }
        }
        _ => {
            html! { button class=(class) name="choice" value=(entry.keyword) data-choice=(entry.keyword) { (content) } }
        }
    }
}

pub(super) fn icon<'a>(page: &Page, entry: &'a Entry) -> &'a str {
    // A room's own ids may be spelt like the game's keywords.
    let is_authors = matches!(page.screen.place, Place::Room(..)) && entry.look == Look::Plain;
    match &entry.look {
        Look::Thing(Progress::New) => "magnifier",
        Look::Thing(Progress::Blocked) => "padlock",
        Look::Thing(Progress::Unsolved) => "hint",
        Look::Thing(Progress::Seen | Progress::Declined) => "eye",
        Look::Thing(Progress::Solved) => "yes",
        Look::Room { is_escaped: true, .. } => "hall",
        Look::Room { .. } => "play",
        Look::Ware { .. } if matches!(page.screen.place, Place::Bonus(_)) => &entry.keyword,
        Look::Ware { .. } => "grades",
        Look::Cells(_) => "race",
        Look::Plain if is_authors && !["guard", "throw", "fight", "yes"].contains(&entry.keyword.as_str()) => "next",
        Look::Plain | Look::Tool | Look::WayOut => &entry.keyword,
    }
}

fn content(page: &Page, entry: &Entry) -> Markup {
    html! {
        (icons::icon(icon(page, entry)))
        span.name { (entry.name) }
        @match (&entry.look, &entry.figure) {
            (Look::Room { difficulty, .. }, Some(words)) => span.figure.keys role="img" aria-label=(words) {
                @for level in 1..=HARDEST { i.on[level <= *difficulty] {} }
            },
            (_, Some(figure)) => span.figure { (figure) },
            (_, None) => {}
        }
        @if let Some(remark) = &entry.remark { span.remark { (remark) } }
    }
}

pub(super) fn class(look: &Look) -> &'static str {
    match look {
        Look::Plain => "choice",
        Look::Tool | Look::WayOut => "tool",
        Look::Thing(Progress::New) => "thing new",
        Look::Thing(Progress::Unsolved) => "thing open",
        Look::Thing(Progress::Blocked | Progress::Seen | Progress::Declined) => "thing dim",
        Look::Thing(Progress::Solved) => "thing solved",
        Look::Room { is_escaped: true, .. } => "door solved",
        Look::Room { .. } => "door",
        Look::Ware { is_within_reach: true } => "ware",
        Look::Ware { .. } => "ware dim",
        Look::Cells(_) => "car",
    }
}
