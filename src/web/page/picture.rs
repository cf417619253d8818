//! An author's picture, with the things in it to tap. The menu below lists the same things.

use maud::{Markup, html};

use super::{Page, icons, menu};
use crate::screen::Illustration;
use crate::web::pictures;

/// Of a spot's box, in pixels: a fingertip, and room for its focus ring.
const SPOT: i32 = 60;

pub(super) fn picture(page: &Page, picture: &Illustration) -> Markup {
    let entry = |keyword: &String| page.screen.menu.entries.iter().find(|entry| entry.keyword == *keyword);
    let spots: Vec<_> = picture.spots.iter().filter_map(|(keyword, at)| Some((entry(keyword)?, at))).collect();
    // SVG places them by attributes, where HTML would need an inline style.
    let overlay = html! {
        svg.spots { @for (entry, [across, down]) in &spots {
            svg x={ (across) "%" } y={ (down) "%" } {
                foreignObject x=(-SPOT / 2) y=(-SPOT / 2) width=(SPOT) height=(SPOT) {
                    button class={ "entry spot " (menu::class(&entry.look)) } name="choice" value=(entry.keyword)
                        title=(entry.name) aria-label=(entry.label()) { (icons::icon(menu::icon(page, entry))) }
                }
            }
        } }
    };
    html! {
        div.picture {
            img src={ (page.base) (pictures::address(&picture.hash)) } alt=(picture.alt);
            @if !spots.is_empty() { (page.post("", &overlay)) }
        }
    }
}
