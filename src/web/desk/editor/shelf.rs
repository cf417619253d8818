//! The editor's first page: the ways to begin a room, and the host's drafts.

use axum::extract::Request;
use axum::response::Response;
use maud::{Markup, html};

use super::{Desk, HOME, address, in_turn};
use crate::domain::Language;
use crate::room::limits::BUNDLE_BYTES;
use crate::room::starters;
use crate::screen::editor::intake;
use crate::screen::{Tone, format};
use crate::service::drafts::{self, Beginning};
use crate::sheet::limits;
use crate::web::blocking;
use crate::web::page::{self, icons};
use crate::web::trouble::Trouble;
use crate::web::upload::Upload;

const LONGEST_UPLOAD: usize = BUNDLE_BYTES + (1 << 20);

pub(super) async fn show(desk: Desk) -> Result<Response, Trouble> {
    blocking(move || page(&desk, None, "")).await
}

pub(super) async fn create(desk: Desk, request: Request) -> Result<Response, Trouble> {
    let upload = Upload::of(request, LONGEST_UPLOAD).await?;
    in_turn(desk, move |desk| match beginning_of(desk.language, &upload) {
        Ok(beginning) => {
            desk.act(&upload.fields, HOME, || Ok((address(drafts::create(&desk.host, &beginning)?), Vec::new())))
        }
        Err(cause) => page(desk, Some(&cause), upload.fields.get("pasted").unwrap_or_default()),
    })
    .await
}

fn beginning_of(language: Language, upload: &Upload) -> Result<Beginning, String> {
    let order = upload.fields.get("do").unwrap_or_default();
    match (starters::find(order), upload.file("file"), upload.fields.get("pasted")) {
        _ if order == "grid" => Ok(intake::empty_grid(language)),
        (Some(starter), ..) => Ok(intake::template(language, starter)),
        (None, Some(file), _) => intake::read(language, &file.name, &file.bytes),
        (None, None, Some(pasted)) => intake::read(language, "", pasted.as_bytes()),
        (None, None, None) => Err(t!(language, "editor-no-file")),
    }
}

fn page(desk: &Desk, refusal: Option<&str>, pasted: &str) -> Result<Response, Trouble> {
    let (language, title, labels) = (desk.language, t!(desk.language, "editor-title"), drafts::list(&desk.host)?);
    Ok(desk.editor_page(
        &title,
        "",
        &html! {
            (desk.heading(&title))
            @if let Some(cause) = refusal { (page::text(Tone::Error, cause)) }
            div.halves {
                div.action { (uploading(desk, pasted)) (beginning(desk)) }
                div.action {
                    h2 { (t!(language, "editor-drafts")) }
                    @if labels.is_empty() { p.quiet { (t!(language, "editor-no-drafts")) } }
                    ul.choices #drafts { @for label in &labels {
                        li { a.entry href=(address(label.id)) {
                            (icons::icon("notes"))
                            span.name { (super::bench::title(language, &label.name)) }
                            span.remark { (format::date_and_time(label.saved_at)) }
                        } }
                    } }
                }
            }
        },
    ))
}

fn uploading(desk: &Desk, pasted: &str) -> Markup {
    let (language, most) = (desk.language, limits::FILE_BYTES);
    html! {
        div.fields {
            h2 { (t!(language, "editor-upload")) }
            form.action #upload method="post" action=(HOME) enctype="multipart/form-data" {
                input type="hidden" name="page" value=(desk.page_id);
                label.field.drop {
                    span { (t!(language, "editor-upload-file")) }
                    input type="file" name="file" required aria-describedby="upload-help" data-most=(BUNDLE_BYTES)
                        data-too-big=(t!(language, "sheet-too-big", most = BUNDLE_BYTES >> 20));
                }
                p.quiet #upload-help { (t!(language, "editor-upload-help", most = most >> 20, questions = limits::QUESTIONS, packed = BUNDLE_BYTES >> 20)) }
                button.button.main name="do" value="upload" data-sends-file { (t!(language, "editor-open")) }
            }
            details open[!pasted.is_empty()] {
                summary { (t!(language, "editor-paste")) }
                form.action method="post" action=(HOME) enctype="multipart/form-data" {
                    input type="hidden" name="page" value=(desk.page_id);
                    label.field {
                        span { (t!(language, "editor-paste-help")) }
                        textarea name="pasted" rows="6" required spellcheck="false" { (pasted) }
                    }
                    button.button name="do" value="paste" { (t!(language, "editor-open")) }
                }
            }
        }
    }
}

fn beginning(desk: &Desk) -> Markup {
    let language = desk.language;
    desk.form(
        "menu",
        HOME,
        &html! {
            h2 { (t!(language, "editor-begin")) }
            ul.choices.beginnings {
                li { button.entry name="do" value="grid" {
                    (icons::icon("jot"))
                    span.name { (t!(language, "editor-type")) }
                    span.remark { (t!(language, "editor-type-help")) }
                } }
                @for starter in starters::ALL {
                    li { button.entry name="do" value=(starter.keyword) {
                        (icons::icon("star"))
                        span.name { (starter.title().get(language)) }
                        span.remark { (about_template(language, starter.keyword)) }
                    } }
                }
            }
        },
    )
}

fn about_template(language: Language, keyword: &str) -> String {
    match keyword {
        "algebra" => t!(language, "editor-template-algebra"),
        "science" => t!(language, "editor-template-science"),
        "history" => t!(language, "editor-template-history"),
        _ => String::new(),
    }
}
