//! The desk's first page: making an event, and the events that there are.

use axum::extract::Request;
use axum::http::Uri;
use axum::response::Response;
use maud::{Markup, html};

use super::{Desk, HOME, event_address};
use crate::domain::{RoomId, typed};
use crate::room::limits::HARDEST;
use crate::screen::{Tone, desk, errors, format};
use crate::service::gathering::setup::{self, Expected, Plan};
use crate::service::gathering::{Host, MINUTES, TEAM_SIZE, Teaming, host};
use crate::service::{self, library};
use crate::sheet::{limits, roster};
use crate::web::blocking;
use crate::web::page::{self, icons};
use crate::web::play::{self, Fields};
use crate::web::trouble::Trouble;
use crate::web::upload::Upload;
use crate::web::visitor::Told;

const USUAL_MINUTES: &str = "40";
/// Room for a pasted roster beside the file.
const LONGEST_FORM: usize = limits::FILE_BYTES + (1 << 20);

/// Why the form is shown again.
enum Remark {
    Refusal(String),
    Preview(Vec<Expected>),
}

pub(super) async fn show(desk: Desk, uri: Uri) -> Result<Response, Trouble> {
    blocking(move || page(&desk, &Fields::of_query(&uri), None)).await
}

pub(super) async fn create(desk: Desk, request: Request) -> Result<Response, Trouble> {
    let upload = Upload::of(request, LONGEST_FORM).await?;
    blocking(move || {
        let (language, fields) = (desk.language, &upload.fields);
        let roster = match roster_of(&desk, &upload) {
            Ok(roster) => roster,
            Err(cause) => return page(&desk, fields, Some(&Remark::Refusal(cause))),
        };
        // No event is made from a roster that its host has not seen as it was read.
        if !roster.is_empty() && fields.get("seen").map(|seen| seen.replace('\r', "")) != Some(as_text(&roster)) {
            return page(&desk, fields, Some(&Remark::Preview(roster)));
        }
        let plan = match plan_of(&desk, fields, roster) {
            Ok(plan) => plan,
            Err(cause) => return page(&desk, fields, Some(&Remark::Refusal(cause))),
        };
        let made = play::once(&desk.server, desk.visitor.browser, HOME, fields, || {
            let code = setup::create(&desk.host, &plan)?.gathering.terms.code;
            Ok(Told::at(event_address(&code), desk.visitor.cookies.clone(), Vec::new()))
        });
        match made {
            Err(Trouble::Refused(why)) => page(&desk, fields, Some(&Remark::Refusal(errors::refusal(language, &why)))),
            made => made,
        }
    })
    .await
}

fn roster_of(desk: &Desk, upload: &Upload) -> Result<Vec<Expected>, String> {
    let pasted = upload.fields.get("names").filter(|names| !names.trim().is_empty());
    let (bytes, source) = match (upload.file("roster"), pasted) {
        (Some(file), _) => (&*file.bytes, format!("{}: ", typed::excerpt(&file.name))),
        (None, Some(names)) => (names.as_bytes(), String::new()),
        (None, None) => return Ok(Vec::new()),
    };
    roster::read(bytes).map(desk::expected).map_err(|fault| source + &errors::sheets::roster(desk.language, &fault))
}

/// What was kept of a roster, as text that reads back the same. A page cannot hand a file back to its form.
fn as_text(roster: &[Expected]) -> String {
    let quoted = |cell: &str| {
        if cell.contains([',', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.to_owned() }
    };
    let line = |pupil: &Expected| {
        [Some(&pupil.name), pupil.pupil_id.as_ref(), pupil.team.as_ref()]
            .map(|cell| quoted(cell.map_or("", String::as_str)))
            .join(",")
    };
    ["name,id,team".to_owned()].into_iter().chain(roster.iter().map(line)).collect::<Vec<_>>().join("\n")
}

fn plan_of(desk: &Desk, fields: &Fields, roster: Vec<Expected>) -> Result<Plan, String> {
    let given = |name: &str| fields.get(name).map(str::trim).filter(|value| !value.is_empty());
    let number = |name: &str| {
        let read = |value: &str| {
            value.parse::<u32>().map_err(|_| t!(desk.language, "host-not-a-number", typed = typed::excerpt(value)))
        };
        given(name).map(read).transpose()
    };
    let starts_at = given("starts").map(|time| setup::start_time(desk.host.backend(), time)).transpose();
    Ok(Plan {
        room: RoomId::new(given("room").unwrap_or_default()),
        minutes: number("minutes")?,
        team_size: number("team_size")?.unwrap_or(1),
        hint_limit: number("hints")?,
        starts_at: starts_at.map_err(|error| words_of(desk, &error))?,
        teaming: Teaming::for_roster(&roster, given("teams") == Some("dealt")),
        roster,
    })
}

fn words_of(desk: &Desk, error: &service::Error) -> String {
    match error {
        service::Error::Refused(refusal) => errors::refusal(desk.language, refusal),
        service::Error::Failed(failure) => errors::failure(desk.language, failure),
    }
}

fn page(desk: &Desk, fields: &Fields, remark: Option<&Remark>) -> Result<Response, Trouble> {
    let (language, title) = (desk.language, t!(desk.language, "host-desk"));
    let (rooms, events) = (library::list(desk.host.backend())?, host::list(&desk.host)?);
    Ok(desk.page(&title, "", &html! {
        (desk.heading(&title))
        div.halves {
            (form(desk, &rooms, fields, remark))
            div.action {
                a.entry href=(super::editor::HOME) { (icons::icon("jot")) (t!(language, "editor-link")) }
                h2 { (t!(language, "host-events")) }
                @if events.is_empty() { p.quiet { (t!(language, "desk-no-events")) } }
                ul.choices { @for event in &events {
                    @let terms = &event.gathering.terms;
                    li { a.entry href=(event_address(&terms.code)) {
                        span.name { (event.title.get(language)) } span.figure { (terms.code) }
                        span.remark { (desk::clock(language, &event.gathering.clock)) " · " (format::date_and_time(terms.created_at)) }
                    } }
                } }
                @if let Host::Operator(_) = desk.host {
                    (desk.form("tools", "/desk/lock", &html! { button.entry.tool { (icons::icon("padlock")) (t!(language, "host-lock")) } }))
                }
            }
        }
    }))
}

fn form(desk: &Desk, rooms: &[library::Shelved], fields: &Fields, remark: Option<&Remark>) -> Markup {
    let language = desk.language;
    let seen = if let Some(Remark::Preview(roster)) = remark { Some(as_text(roster)) } else { None };
    let names = seen.as_deref().or(fields.get("names")).unwrap_or_default();
    let number = |name: &str, label: String, usual: &str, least: u32, most: u32| {
        html! {
            label.field { span { (label) } input type="number" name=(name) value=(fields.get(name).unwrap_or(usual)) min=(least) max=(most) placeholder=(t!(language, "host-no-limit")) required[name == "team_size"]; }
        }
    };
    html! {
        form.fields method="post" action=(HOME) enctype="multipart/form-data" {
            input type="hidden" name="page" value=(desk.page_id);
            input type="hidden" name="seen" value=[seen.as_deref().or(fields.get("seen"))];
            h2 { (t!(language, "host-new-event")) }
            @match remark {
                Some(Remark::Refusal(cause)) => (page::text(Tone::Error, cause)),
                Some(Remark::Preview(roster)) => {
                    p.good role="status" { (t!(language, "host-preview", count = roster.len())) }
                    button.button.main name="do" value="create" { (t!(language, "host-create")) }
                    div.scrolls.preview tabindex="0" role="region" aria-label=(t!(language, "host-roster")) { (page::table(&desk::roster(language, roster))) }
                }
                None => {}
            }
            label.field { span { (t!(language, "admin-column-room")) } select name="room" {
                @for room in rooms { option value=(room.id) selected[fields.get("room") == Some(room.id.as_str())] { (t!(language, "host-room", title = room.title, level = room.difficulty, most = HARDEST)) } }
            } }
            div.row {
                (number("minutes", t!(language, "host-minutes"), USUAL_MINUTES, *MINUTES.start(), *MINUTES.end()))
                (number("team_size", t!(language, "host-team-size"), "1", *TEAM_SIZE.start(), *TEAM_SIZE.end()))
                (number("hints", t!(language, "host-hints"), "", 0, u32::from(u16::MAX)))
            }
            label.field { span { (t!(language, "host-teams")) } select name="teams" {
                option value="chosen" { (t!(language, "host-teams-chosen")) }
                option value="dealt" selected[fields.get("teams") == Some("dealt")] { (t!(language, "host-teams-dealt")) }
            } }
            details open[matches!(remark, Some(Remark::Refusal(_)))] {
                summary { (t!(language, "host-roster")) }
                p.quiet { (t!(language, "host-roster-help", most = limits::FILE_BYTES >> 20)) }
                label.field { span { (t!(language, "host-roster-file")) } input type="file" name="roster" accept=".csv,.tsv,.txt,.xlsx"; }
                label.field { span { (t!(language, "host-roster-names")) } textarea name="names" rows="5" spellcheck="false" { (names) } }
            }
            details open[fields.get("starts").is_some_and(|time| !time.is_empty())] {
                summary { (t!(language, "host-starts")) }
                label.field { span { (t!(language, "host-starts-help")) } input name="starts" value=[fields.get("starts")] placeholder="09:10" autocomplete="off"; }
            }
            button.button.main name="do" value="create" { (t!(language, "host-create")) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_previewed_roster_reads_back_the_same() {
        let file = "Student;ID;Team\n\"Park, Lan\";007;Owls, A\nO'Neil \"Bo\" Jr.;;\n김민아;12;1\n김민아;13;1\n";
        let read = |text: &str| desk::expected(roster::read(text.as_bytes()).unwrap());
        assert_eq!(read(file).len(), 4);
        assert_eq!(read(&as_text(&read(file))), read(file));
    }
}
