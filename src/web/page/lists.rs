//! Matchings, selections, and the keys of direction and colour locks. Without the script each is a list whose labels
//! are typed.

use maud::{Markup, html};

use super::{Page, icons};
use crate::room::pad::Pad;
use crate::screen::{Block, Figure};

pub(super) fn selection(items: &[(String, String)]) -> Markup {
    html! {
        ul.selection data-selection {
            @for (label, name) in items {
                li { label { b { (label) } span { (name) } input type="checkbox" value=(label) hidden; } }
            }
        }
    }
}

pub(super) fn matching(page: &Page, prompts: &[String], partners: &[(String, String)]) -> Markup {
    html! {
        div.matching data-matching {
            ol { @for prompt in prompts {
                li { label {
                    span { (prompt) }
                    select hidden {
                        option value="?" { (t!(page.language, "web-match-choose")) }
                        @for (label, name) in partners { option value=(label) { "(" (label) ") " (name) } }
                    }
                } }
            } }
            ul.partners { @for (label, name) in partners { li { b { (label) } span { (name) } } } }
        }
    }
}

/// It stands inside the lock. The keys are a legend until the script makes them type.
pub(super) fn pad(page: &Page) -> Markup {
    let found =
        page.screen.body.iter().find_map(|block| {
            if let Block::Figure(Figure::Pad(pad, keys), _) = block { Some((*pad, keys)) } else { None }
        });
    let Some((pad, keys)) = found else { return html! {} };
    html! {
        div class={ "pad " (pad.keyword()) } data-pad {
            @for (letter, name) in keys {
                button type="button" value=(letter) disabled {
                    @if pad == Pad::Directions { (icons::icon("up")) }
                    b { (letter) } " " span { (name) }
                }
            }
            button type="button" value="" aria-label=(t!(page.language, "web-erase")) hidden { (icons::icon("erase")) }
        }
    }
}
