//! A draft's pictures: listed, added and served.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};

use super::bench::Bench;
use super::{Desk, trial};
use crate::domain::DraftId;
use crate::room::limits;
use crate::room::picture::Pictures;
use crate::screen::editor::intake;
use crate::screen::{Block, Tone};
use crate::service::{self, drafts};
use crate::web::page::icons;
use crate::web::trouble::Trouble;
use crate::web::upload::File;
use crate::web::{blocking, pictures};

pub(super) fn panel(bench: &Bench) -> Markup {
    let (language, stored, most) = (bench.desk.language, &bench.stored, limits::PICTURE_BYTES);
    let base = trial::base(stored.label.id);
    html! {
        section.panel #pictures aria-labelledby="pictures-title" {
            h2 #pictures-title { (t!(language, "editor-pictures")) }
            @if !stored.pictures.is_empty() {
                p { @if bench.is_grid() { (t!(language, "editor-pictures-in-grid")) } @else { (t!(language, "editor-pictures-in-text")) } }
                ul.gallery { @for picture in &stored.pictures {
                    li {
                        img src={ (base) (pictures::address(&picture.hash)) } alt="";
                        div {
                            b { (picture.name) }
                            @if !bench.is_grid() { code.aligned { "picture = { file = \"" (picture.name) "\", alt = \"…\" }" } }
                        }
                        button.remove name="do" value={ "drop-" (picture.name) }
                            aria-label=(t!(language, "editor-remove-picture", file = picture.name)) { (icons::icon("delete")) }
                    }
                } }
            }
            div.row {
                label.field.drop.grows {
                    span { (t!(language, "editor-picture-file", most = most >> 20, svg = limits::SVG_BYTES >> 20, count = limits::PICTURES)) }
                    input type="file" name="pictures" multiple accept="image/png,image/jpeg,image/webp,image/svg+xml" data-most=(most)
                        data-too-big=(t!(language, "editor-pictures-too-big", most = most >> 20));
                }
                button.button name="do" value="picture" data-sends-file { (t!(language, "editor-add-picture")) }
            }
        }
    }
}

/// Adds those that can be used, and says what came of each.
pub(super) fn add(desk: &Desk, draft: DraftId, files: &[File]) -> service::Result<Vec<Block>> {
    let (language, mut pictures, mut news) = (desk.language, Pictures::new(), Vec::new());
    // One more than a draft holds is enough to be refused.
    for file in files.iter().take(limits::PICTURES + 1) {
        match intake::picture(language, &file.name, &file.bytes) {
            Ok((name, picture)) => {
                news.push(Block::Text(Tone::Good, t!(language, "editor-picture-added", file = name)));
                pictures.insert(name, picture);
            }
            Err(cause) => news.push(Block::error(cause)),
        }
    }
    drafts::pictures::add(&desk.host, draft, &pictures)?;
    Ok(news)
}

pub(super) async fn send(desk: Desk, Path((_, hash)): Path<(String, String)>) -> Result<Response, Trouble> {
    blocking(move || {
        let picture = drafts::pictures::find(&desk.host, desk.draft()?, &hash)?.ok_or(Trouble::NotFound)?;
        Ok(pictures::respond(&picture.media_type, picture.bytes))
    })
    .await
}
