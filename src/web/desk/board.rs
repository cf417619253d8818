//! An event's main page: the code, the clock's controls, and every team at every puzzle.

use std::time::Duration;

use axum::Extension;
use axum::extract::Path;
use axum::http::Uri;
use axum::response::Response;
use maud::{Markup, html};

use super::{Desk, event_address, projector};
use crate::domain::{Language, Phase};
use crate::screen::{desk, format};
use crate::service::gathering::board::{self, LiveBoard, Stuck, TeamLine};
use crate::service::gathering::{Gathering, LONGEST_MESSAGE, host};
use crate::web::blocking;
use crate::web::listener::Stopping;
use crate::web::live::{self, Topic};
use crate::web::page::{self, icons};
use crate::web::trouble::Trouble;

/// Times spent at a puzzle grow with no move made.
const STALE_AFTER: Duration = Duration::from_secs(5);
/// A team that has been this long at one puzzle stands out.
const LONG_STUCK: Duration = Duration::from_secs(180);
const LATEST_MESSAGES: usize = 2;
const MORE_MINUTES: u32 = 5;

pub(super) async fn show(desk: Desk, Path(code): Path<String>) -> Result<Response, Trouble> {
    blocking(move || {
        let mut board = board::live(&desk.host, &code)?;
        // Rows that changed places would move under the host's finger.
        board.teams.sort_by_key(|line| line.standing.team);
        let (language, gathering) = (desk.language, &board.overview.gathering);
        let (title, code) = (board.overview.title.get(language), &gathering.terms.code);
        let is_ended = gathering.clock.phase == Phase::Ended;
        let has_begun = gathering.clock.phase != Phase::Waiting && !board.teams.is_empty();
        Ok(desk.page(title, "wide", &html! {
            (desk.heading(title))
            (desk.tabs(code))
            div.halves {
                @if !is_ended { (desk.origin.invitation(language, code, gathering.is_door_open)) }
                section.panel { (page::clock(language, &gathering.clock)) (controls(&desk, gathering)) }
            }
            @if !is_ended { (messages(&desk, &board)) }
            @if has_begun { (grid(language, &board)) (struggles(language, &board.teams)) } @else { (arrivals(language, &board.teams)) }
            @if let Some(names) = desk::not_here(language, &board.seats) { p #absent .quiet { (names) } }
            (marker(gathering))
        }))
    })
    .await
}

pub(super) async fn follow(
    desk: Desk,
    Path(code): Path<String>,
    Extension(stopping): Extension<Stopping>,
    uri: Uri,
) -> Result<Response, Trouble> {
    blocking(move || {
        let gathering = || host::overview(&desk.host, &code).map(|overview| overview.gathering);
        live::follow(&desk.server, &uri, stopping, Topic::Gathering(gathering()?.id), || Ok(gathering()?.revision))
    })
    .await
}

pub(super) fn marker(gathering: &Gathering) -> Markup {
    let aging = (gathering.clock.phase == Phase::Running).then_some(STALE_AFTER);
    let changes_in = gathering.clock.changes_in().into_iter().chain(aging).min();
    live::marker(&format!("{}/live", event_address(&gathering.terms.code)), gathering.revision, changes_in)
}

fn controls(desk: &Desk, gathering: &Gathering) -> Markup {
    let (language, clock) = (desk.language, gathering.clock);
    let button = |order: &str, is_main: bool, name: String| {
        html! {
            button.button.main[is_main] #(order) name="do" value=(order) { (name) }
        }
    };
    desk.form("controls", &desk.path, &html! {
        input type="hidden" name="minutes" value=(MORE_MINUTES);
        @match clock.phase {
            Phase::Waiting => (button("start", true, t!(language, "host-start"))),
            Phase::Running => (button("pause", true, t!(language, "host-pause"))),
            Phase::Paused => (button("resume", true, t!(language, "host-resume"))),
            Phase::TimeUp | Phase::Ended => a.button.main href={ (desk.path) "/marks" } { (t!(language, "host-marks")) },
        }
        @if clock.phase != Phase::Ended {
            @if clock.limit.is_some() { (button("extend", false, t!(language, "host-extend", minutes = MORE_MINUTES))) }
            @if gathering.is_door_open { (button("close-door", false, t!(language, "host-close-door"))) }
            @else { (button("open-door", false, t!(language, "host-open-door"))) }
            details.grave { summary { (t!(language, "host-end")) } p.quiet { (t!(language, "host-end-warning")) } (button("end", false, t!(language, "host-end-now"))) }
        }
    })
}

fn arrivals(language: Language, teams: &[TeamLine]) -> Markup {
    html! {
        section #arrivals .action {
            h2 { (t!(language, "host-here", count = teams.iter().map(|line| line.standing.players.len()).sum::<usize>())) }
            ul.chips { @for line in teams { li #{ "team-" (line.standing.team.0) } { (projector::team_name(&line.standing)) } } }
        }
    }
}

fn grid(language: Language, board: &LiveBoard) -> Markup {
    html! {
        div #grid .scrolls tabindex="0" role="region" aria-label=(t!(language, "host-board")) { table.grid {
            thead { tr {
                th scope="col" { (t!(language, "desk-column-team")) }
                @for puzzle in &board.puzzles { th scope="col" { (puzzle.name.get(language)) } }
            } }
            tbody { @for line in &board.teams { tr #{ "team-" (line.standing.team.0) } {
                th scope="row" { (line.standing.place) ". " (projector::team_name(&line.standing)) small { (desk::whereabouts(language, line)) } }
                @for (puzzle, tally) in board.puzzles.iter().zip(&line.standing.score.tallies) {
                    @let stuck = line.stuck.iter().find(|stuck| stuck.puzzle.id == puzzle.id);
                    td.solved[tally.is_solved].open[stuck.is_some()].long[stuck.is_some_and(is_long)] {
                        @if tally.is_solved { (icons::icon("yes")) span.unseen { (t!(language, "admin-column-solved")) } }
                        @if let Some(stuck) = stuck { b { (format::duration(stuck.time)) } }
                        @if tally.wrong > 0 { small { (t!(language, "host-wrong", count = tally.wrong)) } }
                        @if tally.hints > 0 { small { (t!(language, "host-hinted", count = tally.hints)) } }
                    }
                }
            } } }
        } }
    }
}

fn is_long(stuck: &Stuck) -> bool {
    stuck.time >= LONG_STUCK
}

/// A right answer stays folded, for whoever looks over the host's shoulder.
fn struggles(language: Language, teams: &[TeamLine]) -> Markup {
    html! {
        ul #struggles .struggles { @for line in teams.iter().filter(|line| !line.stuck.is_empty()) {
            li.panel #{ "stuck-" (line.standing.team.0) } {
                h2 { (projector::team_name(&line.standing)) }
                @for stuck in &line.stuck { div.long[is_long(stuck)] #{ "stuck-" (line.standing.team.0) "-" (stuck.puzzle.id.0) } {
                    p { (desk::struggle(language, stuck)) }
                    @if let Some(answer) = &stuck.right_answer {
                        details { summary { (t!(language, "host-their-answer")) } b { (answer.get(language)) } }
                    }
                } }
            }
        } }
    }
}

fn messages(desk: &Desk, board: &LiveBoard) -> Markup {
    let language = desk.language;
    let name_of = |team| board.teams.iter().map(|line| &line.standing).find(|standing| Some(standing.team) == team);
    html! {
        section #messages .panel {
            (desk.form("row", &desk.path, &html! {
                label.field.grows { span { (t!(language, "host-message")) } input name="words" maxlength=(LONGEST_MESSAGE) autocomplete="off" required; }
                label.field { span { (t!(language, "host-to")) } select name="team" {
                    option value="" { (t!(language, "host-everyone")) }
                    @for line in &board.teams { option #{ "to-" (line.standing.team.0) } value=(line.standing.name) { (line.standing.name) } }
                } }
                button.button name="do" value="say" { (t!(language, "host-send")) }
            }))
            // A team that has been emptied has no name here, and its messages were not for everyone.
            @let shown = board.messages.iter().filter(|message| message.team.is_none() || name_of(message.team).is_some());
            ul.quiet { @for message in shown.take(LATEST_MESSAGES) {
                li { b { (name_of(message.team).map_or_else(|| t!(language, "host-everyone"), |team| team.name.clone())) } ": " (message.words) }
            } }
        }
    }
}
