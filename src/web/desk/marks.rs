//! An event's marks, to read and to download, and its deletion once they are safe.

use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use maud::html;

use super::{Desk, event_address};
use crate::screen::export::Format;
use crate::screen::{Table, desk};
use crate::service::gathering::marks;
use crate::web::trouble::Trouble;
use crate::web::{blocking, page};

pub(super) async fn show(desk: Desk, Path(code): Path<String>) -> Result<Response, Trouble> {
    blocking(move || {
        let (marks, language) = (marks::of(&desk.host, &code)?, desk.language);
        let (title, code) = (marks.overview.title.get(language), &marks.overview.gathering.terms.code);
        let titled = |name: String, table: Table| html! {
            h2 { (name) }
            div.scrolls tabindex="0" role="region" aria-label=(name) { (page::table(&table)) }
        };
        Ok(desk.page(title, "wide", &html! {
            (desk.heading(title))
            (desk.tabs(code))
            (titled(t!(language, "host-marks"), desk::marks::pupils(language, &marks, |puzzle| puzzle.name.get(language))))
            p.quiet { (desk::marks::rule(language)) }
            p.controls {
                a.button.main href={ (desk.path) "/spreadsheet" } download { (t!(language, "host-download-sheet")) }
                a.button href={ (desk.path) "/csv" } download { (t!(language, "host-download-csv")) }
                a.button href={ (desk.path) "/json" } download { "JSON" }
            }
            @if !marks.holdups.is_empty() { (titled(t!(language, "host-holdups"), desk::marks::holdups(language, &marks))) }
            details.grave {
                summary { (t!(language, "host-delete")) }
                (desk.form("panel row", &event_address(code), &html! {
                    p.grows { (t!(language, "host-delete-warning")) }
                    button.button name="do" value="delete" { (t!(language, "host-delete-now")) }
                }))
            }
        }))
    })
    .await
}

pub(super) async fn download(desk: Desk, Path((code, kind)): Path<(String, String)>) -> Result<Response, Trouble> {
    let (format, extension, media) = match kind.as_str() {
        "json" => (Format::Json, "json", "application/json"),
        "csv" | "spreadsheet" => (Format::Csv { keeps_text: kind == "spreadsheet" }, "csv", "text/csv; charset=utf-8"),
        _ => return Err(Trouble::NotFound),
    };
    blocking(move || {
        let (marks, mut bytes) = (marks::of(&desk.host, &code)?, Vec::new());
        desk::marks::write(&marks, format, &mut bytes).map_err(|_| Trouble::Bug)?;
        let saving = format!("attachment; filename=\"marks-{}.{extension}\"", marks.overview.gathering.terms.code);
        Ok(([(header::CONTENT_TYPE, media), (header::CONTENT_DISPOSITION, &saving)], bytes).into_response())
    })
    .await
}
