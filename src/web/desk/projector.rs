//! The page for the whole class. It is made from a `Projection`, which has no place for an answer.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};

use super::{Desk, event_address};
use crate::domain::{Language, Phase};
use crate::screen::format;
use crate::service::gathering::board::{self, TeamStanding};
use crate::web::trouble::Trouble;
use crate::web::{blocking, live, page};

pub(super) async fn show(desk: Desk, Path(code): Path<String>) -> Result<Response, Trouble> {
    blocking(move || {
        let (shown, language) = (board::projection(&desk.host, &code)?, desk.language);
        let (title, podium, phase) = (shown.title.get(language), shown.podium(), shown.clock.phase);
        let stream = format!("{}/live", event_address(&shown.code));
        Ok(desk.page(title, &format!("projector {}", phase.keyword()), &html! {
            h1 { (title) }
            div.halves {
                @if podium.is_empty() && !phase.is_over() {
                    (desk.origin.invitation(language, &shown.code, shown.is_door_open))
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
