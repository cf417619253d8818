//! Who sits where, and one seat's changes.

use std::collections::BTreeSet;

use axum::extract::Path;
use axum::response::Response;
use maud::html;

use super::{Desk, event_address};
use crate::domain::Language;
use crate::service::gathering::board::{self, SeatLine};
use crate::web::blocking;
use crate::web::trouble::Trouble;

pub(super) async fn list(desk: Desk, Path(code): Path<String>) -> Result<Response, Trouble> {
    blocking(move || {
        let (board, language) = (board::live(&desk.host, &code)?, desk.language);
        let (title, gathering) = (board.overview.title.get(language), &board.overview.gathering);
        let event = event_address(&gathering.terms.code);
        Ok(desk.page(title, "", &html! {
            (desk.heading(title))
            (desk.tabs(&gathering.terms.code))
            p.quiet { @if board.seats.is_empty() { (t!(language, "desk-nobody")) } @else { (t!(language, "host-seats-help")) } }
            @if !board.seats.is_empty() { table {
                thead { tr {
                    th scope="col" { (t!(language, "desk-column-name")) }
                    th.optional scope="col" { (t!(language, "desk-column-pupil-id")) }
                    th scope="col" { (t!(language, "desk-column-team")) }
                    th scope="col" { (t!(language, "desk-column-status")) }
                } }
                tbody { @for seat in &board.seats { tr #{ "seat-" (seat.id.0) } {
                    td { a href={ (event) "/seats/" (seat.id.0) } { (seat.name) } }
                    td.optional { (seat.pupil_id.as_deref().unwrap_or_default()) }
                    td { (seat.team.as_deref().unwrap_or_default()) }
                    td { (state(language, seat)) }
                } } }
            } }
            (desk.form("panel row", &event, &html! {
                label.field.grows { span { (t!(language, "host-add-seat")) } input name="seat" autocomplete="off" required; }
                button.button name="do" value="add" { (t!(language, "host-add")) }
            }))
            (super::board::marker(gathering))
        }))
    })
    .await
}

pub(super) async fn show(desk: Desk, Path((code, id)): Path<(String, String)>) -> Result<Response, Trouble> {
    blocking(move || {
        let (board, language) = (board::live(&desk.host, &code)?, desk.language);
        let seat = board.seats.iter().find(|seat| seat.id.0.to_string() == id).ok_or(Trouble::NotFound)?;
        let code = &board.overview.gathering.terms.code;
        let teams: BTreeSet<&String> = board.seats.iter().filter_map(|seat| seat.team.as_ref()).collect();
        let form = |order: &str, button: String, content| desk.form("panel row", &event_address(code), &html! {
            input type="hidden" name="seat" value=(seat.name);
            (content)
            button.button name="do" value=(order) { (button) }
        });
        let field = |name: &str, label: String, value: Option<&String>| html! {
            label.field.grows { span { (label) } input name=(name) value=[value] list=[(name == "team").then_some("teams")] autocomplete="off" required; }
        };
        let reason = |words: String| html! { p.grows { (words) } };
        Ok(desk.page(&seat.name, "plain", &html! {
            (desk.heading(&seat.name))
            (desk.tabs(code))
            (form("rename", t!(language, "host-rename"), field("name", t!(language, "desk-column-name"), Some(&seat.name))))
            (form("move", t!(language, "host-move"), field("team", t!(language, "host-move-help"), None)))
            datalist #teams { @for team in teams { option value=(team) {} } }
            @if let Some(team) = &seat.team {
                (form("rename-team", t!(language, "host-rename"), html! {
                    input type="hidden" name="team" value=(team);
                    (field("name", t!(language, "host-team-name"), Some(team)))
                }))
            }
            @if seat.has_come { (form("pass", t!(language, "host-pass"), reason(t!(language, "host-pass-help")))) }
            @if seat.is_taken { (form("free", t!(language, "host-free"), reason(t!(language, "host-free-help")))) }
            details.grave { summary { (t!(language, "host-remove")) } (form("remove", t!(language, "host-remove"), reason(t!(language, "host-remove-help")))) }
        }))
    })
    .await
}

fn state(language: Language, seat: &SeatLine) -> String {
    match (seat.has_come, seat.is_taken) {
        (_, true) => t!(language, "host-seat-taken"),
        (true, false) => t!(language, "host-seat-free"),
        (false, false) => t!(language, "desk-absent"),
    }
}
