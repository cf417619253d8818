//! One draft's page. It is a single form, so that every button saves what has been typed.

use axum::http::Uri;
use axum::response::Response;
use maud::{Markup, html};

use super::{Desk, HOME, address, findings, gallery, grid, in_turn, map};
use crate::domain::Language;
use crate::screen::editor::{self, Review};
use crate::screen::{Tone, errors};
use crate::service::drafts::{self, Content, Listing, Snag, Stored};
use crate::service::{self, Refusal};
use crate::web::page::{self, icons};
use crate::web::play::Fields;
use crate::web::trouble::Trouble;

/// A draft as it is shown, which is not as it is stored if it could not be saved.
pub(super) struct Bench<'a> {
    pub(super) desk: &'a Desk,
    pub(super) stored: Stored,
    pub(super) review: Review,
    unsaved: Option<Refusal>,
    listing: Option<Listing>,
}

pub(super) async fn show(desk: Desk, uri: Uri) -> Result<Response, Trouble> {
    let row = Fields::of_query(&uri).get("row").and_then(|row| row.parse().ok());
    in_turn(desk, move |desk| Ok(Bench::new(desk, drafts::open(&desk.host, desk.draft()?)?, None)?.page(row))).await
}

pub(super) fn title(language: Language, name: &str) -> String {
    if name.trim().is_empty() { t!(language, "editor-untitled") } else { name.to_owned() }
}

fn button(class: &str, order: &str, icon: &str, words: &str) -> Markup {
    html! { button class=(class) name="do" value=(order) { (icons::icon(icon)) (words) } }
}

impl<'a> Bench<'a> {
    pub(super) fn new(desk: &'a Desk, stored: Stored, unsaved: Option<Refusal>) -> service::Result<Self> {
        let is_too_big = unsaved == Some(Snag::TooBig.into());
        let review = if is_too_big { Review::default() } else { editor::review(desk.language, &stored) };
        let listing =
            review.room.as_ref().map(|room| drafts::listing(&desk.host, &room.id, &review.source, &stored.pictures));
        Ok(Self { desk, stored, listing: listing.transpose()?, review, unsaved })
    }

    pub(super) fn is_grid(&self) -> bool {
        matches!(self.stored.draft.content, Content::Grid(_))
    }

    /// What a check can change, each with its element's id. None holds a field, so the script can replace them all.
    pub(super) fn parts(&self) -> [(&'static str, Markup); 4] {
        let language = self.desk.language;
        let map = match &self.review.room {
            Some(room) => map::draw(language, &room.chart(language)),
            None => html! { p.quiet { (t!(language, "editor-no-map")) } },
        };
        [("verdict", self.verdict()), ("findings", findings::list(self)), ("listing", self.listing()), ("map", map)]
    }

    pub(super) fn is_saved(&self) -> bool {
        self.unsaved.is_none()
    }

    /// `row` is that of a grid which is to have the focus.
    pub(super) fn page(&self, row: Option<usize>) -> Response {
        let (desk, language, Stored { label, draft, left_out, pictures }) =
            (self.desk, self.desk.language, &self.stored);
        let [verdict, findings, listing, map] = self.parts().map(|(id, part)| {
            html! { div id=(id) aria-live=[(id == "verdict").then_some("polite")] { (part) } }
        });
        let title = t!(language, "editor-title");
        desk.editor_page(&title, "wide", &html! {
            div.crumbs { a.entry.tool href=(HOME) { (icons::icon("back")) (t!(language, "editor-drafts")) } (desk.heading(&title)) }
            form #draft .action method="post" action=(address(label.id)) enctype="multipart/form-data" autocomplete="off" {
                input type="hidden" name="page" value=(desk.page_id);
                input type="hidden" name="revision" value=(label.revision);
                div.toolbar {
                    // Enter in a field presses the first button, so that must be the harmless one.
                    div.controls {
                        (button("button", "check", "yes", &t!(language, "editor-check")))
                        (button("button", "try", "play", &t!(language, "editor-try")))
                        (button("button main", "event", "join", &t!(language, "editor-event")))
                    }
                    (verdict)
                    p #saving .quiet data-saved=(t!(language, "editor-saved")) data-saving=(t!(language, "editor-saving"))
                        data-failed=(t!(language, "editor-not-saved")) {}
                }
                @if !left_out.is_empty() {
                    details.panel.left-out open[label.revision == 0] {
                        summary { (t!(language, "editor-left-out", count = left_out.len())) }
                        ul { @for sentence in left_out { li { (sentence) } } }
                    }
                }
                (findings)
                div.row {
                    label.field.grows {
                        span { @if self.is_grid() { (t!(language, "editor-room-title")) } @else { (t!(language, "editor-draft-name")) } }
                        input name="name" value=(draft.name) maxlength=(drafts::LONGEST_NAME) placeholder=(t!(language, "editor-untitled"));
                    }
                    @if let Content::Grid(rows) = &draft.content { (grid::story_language(language, rows)) }
                }
                @match &draft.content {
                    Content::Grid(rows) => (grid::fields(language, rows, pictures, &self.review, row)),
                    Content::Text(text) => (text_field(language, text)),
                }
                (gallery::panel(self))
                section.panel aria-labelledby="finish" {
                    h2 #finish { (t!(language, "editor-finish")) }
                    (listing)
                    div.controls {
                        (button("button", "add", "star", &t!(language, "editor-add")))
                        (button("button", "download", "down", &t!(language, "editor-download")))
                        @if self.is_grid() { (button("button", "text", "transcript", &t!(language, "editor-as-text"))) }
                    }
                    @if self.is_grid() { p.quiet { (t!(language, "editor-as-text-help")) } }
                }
                section.action aria-labelledby="map-title" { h2 #map-title { (t!(language, "editor-map")) } (map) }
                details.grave {
                    summary { (t!(language, "editor-delete")) }
                    div.panel.row {
                        p.grows { (t!(language, "editor-delete-warning")) }
                        button.button name="do" value="delete" { (t!(language, "editor-delete-now")) }
                    }
                }
            }
        })
    }

    fn verdict(&self) -> Markup {
        let language = self.desk.language;
        let Some(refusal) = &self.unsaved else {
            let (tone, words) = self.review.verdict(language);
            return match tone {
                Tone::Good => html! {
                    p.good { (icons::icon("yes")) " " (words) }
                    @match self.listing {
                        Some(Listing::Replaces) => a.quiet href="#finish" { (t!(language, "editor-replaces")) },
                        Some(Listing::Taken) => a.bad href="#finish" { (t!(language, "editor-taken")) },
                        Some(Listing::New | Listing::Current) | None => {}
                    }
                },
                Tone::Bad => html! { p.bad { (icons::icon("no")) " " a href="#findings" { (words) } } },
                _ => html! { p { (words) } },
            };
        };
        html! {
            (page::text(Tone::Error, &errors::refusal(language, refusal)))
            @if *refusal == Snag::Changed.into() {
                p.tools {
                    button.entry.tool name="do" value="overwrite" { (t!(language, "editor-keep-this")) }
                    a.entry.tool #other-version href=(address(self.stored.label.id)) { (t!(language, "editor-open-other")) }
                }
            }
        }
    }

    fn listing(&self) -> Markup {
        let language = self.desk.language;
        let Some((listing, room)) = self.listing.zip(self.review.room.as_ref()) else { return html! {} };
        html! {
            @match listing {
                Listing::New => p { (t!(language, "editor-listing-new")) },
                Listing::Current => p.good { (t!(language, "editor-listing-current", id = room.id)) },
                Listing::Replaces => p { b { (t!(language, "editor-listing-replaces", id = room.id)) } },
                Listing::Taken => p.bad { (errors::refusal(language, &Snag::RoomTaken(room.id.clone()).into())) },
            }
            @if matches!(listing, Listing::Current | Listing::Replaces) {
                (button("entry tool", "withdraw", "erase", &t!(language, "editor-withdraw")))
            }
            p.quiet { (t!(language, "check-caveat")) }
        }
    }
}

fn text_field(language: Language, text: &str) -> Markup {
    html! {
        label.caption-of-text for="text" { (t!(language, "editor-text")) }
        div.source {
            // A parser drops one line break after the opening tag.
            textarea #text name="text" rows="30" spellcheck="false" autocapitalize="off" autocorrect="off" { "\n" (text) }
        }
    }
}
