//! The page for the whole class. It is made from a `Projection`, which has no place for an answer.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Desk, event_address};
use crate::domain::{Language, Phase};
use crate::screen::{Place, desk, format};
use crate::service::gathering::board::{self, TeamStanding};
use crate::web::trouble::Trouble;
use crate::web::{address, blocking, live, page};

/// Light modules around a QR code, without which a camera cannot find it.
const QUIET_ZONE: i32 = 3;

pub(super) async fn show(desk: Desk, Path(code): Path<String>) -> Result<Response, Trouble> {
    blocking(move || {
        let (shown, language) = (board::projection(&desk.host, &code)?, desk.language);
        let (title, podium, phase) = (shown.title.get(language), shown.podium(), shown.clock.phase);
        let stream = format!("{}/live", event_address(&shown.code));
        Ok(desk.page(title, &format!("projector {}", phase.keyword()), &html! {
            h1 { (title) }
            div.halves {
                @if podium.is_empty() && !phase.is_over() {
                    section.panel.invitation { (invitation(&desk, &shown.code, shown.is_door_open)) }
                }
                div.action {
                    @if podium.is_empty() { (page::clock(language, &shown.clock)) } @else { (steps(language, podium)) }
                    @if phase == Phase::Waiting {
                        ul.chips { @for team in &shown.teams { li #{ "team-" (team.team.0) } { (team_name(team)) } } }
                    } @else {
                        ol.runners { @for team in &shown.teams { (runner(language, team)) } }
                    }
                }
            }
            (live::marker(&stream, shown.revision, shown.clock.changes_in()))
        }))
    })
    .await
}

pub(super) fn invitation(desk: &Desk, code: &str, is_door_open: bool) -> Markup {
    let (language, shared) = (desk.language, desk.server.settings.shared_origin.as_ref());
    let origin = shared.unwrap_or(&desk.origin);
    let link = format!("{origin}{}", address::of(&Place::Join(Some(code.to_owned()))));
    html! {
        (qr_code(&link, &t!(language, "host-qr")))
        div {
            p { (t!(language, "host-go-to")) " " a href=(link) { b { (origin) (address::of(&Place::Join(None))) } } }
            p.code { (code) }
            @if !is_door_open { p.bad { (desk::door(language, false)) } }
            @if shared.is_none() { p.quiet { (t!(language, "serve-only-here")) } }
        }
    }
}

fn qr_code(link: &str, label: &str) -> Markup {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Medium) else { return html! {} };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let squares: Vec<String> =
        modules.filter(|(x, y)| code.get_module(*x, *y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    html! { svg.qr role="img" aria-label=(label) viewBox=(format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")) { path d=(squares.concat()) {} } }
}

/// With its players, unless it is just one player's name.
pub(super) fn team_name(team: &TeamStanding) -> Markup {
    html! { b { (team.name) } @if team.players != [team.name.as_str()] { " " small { (team.players.join(", ")) } } }
}

fn runner(language: Language, team: &TeamStanding) -> Markup {
    let score = &team.score;
    html! {
        li.out-already[score.is_escaped] #{ "team-" (team.team.0) } {
            b { (team.place) ". " (team.name) }
            span { (achievement(language, team)) }
            progress aria-hidden="true" max=(score.puzzles.max(1)) value=(if score.is_escaped { score.puzzles.max(1) } else { score.solved }) {}
        }
    }
}

fn achievement(language: Language, TeamStanding { score, .. }: &TeamStanding) -> String {
    if score.is_escaped {
        t!(language, "desk-out-in", time = format::duration(score.time))
    } else {
        format!("{}/{}", score.solved, score.puzzles)
    }
}

fn steps(language: Language, podium: &[TeamStanding]) -> Markup {
    html! {
        ol.podium { @for step in podium.chunk_by(|one, other| one.place == other.place) {
            li data-place=[step.first().map(|team| team.place)] {
                @for team in step { p { (team_name(team)) } }
                @if let Some(team) = step.first() { div { b { (team.place) } (achievement(language, team)) } }
            }
        } }
    }
}
