//! What a seat sees of its team on every page: the clock, who is where, and what they have done.

use maud::{Markup, html};

use super::{Page, icons};
use crate::domain::{Clock, Language, Phase, typed};
use crate::screen::team::Notice;
use crate::screen::{desk, format};
use crate::web::live;

/// The script counts down from the time left, since a device's own clock may be wrong.
pub(in crate::web) fn clock(language: Language, clock: &Clock) -> Markup {
    let shown = if clock.phase == Phase::Waiting { clock.changes_in().or(clock.left()) } else { clock.left() };
    html! {
        p.clock {
            @if let Some(time) = shown.filter(|_| !clock.phase.is_over()) {
                (icons::icon("hourglass"))
                b role="timer" data-left=[clock.changes_in().map(|time| time.as_millis())] { (format::duration(time)) }
            }
            @if clock.phase == Phase::Waiting && clock.starts_at.is_some() { span { (t!(language, "host-until-start")) } }
            @else if clock.phase != Phase::Running || shown.is_none() { span { (desk::phase(language, clock.phase)) } }
        }
    }
}

pub(super) fn panel(page: &Page) -> Markup {
    let Some(team) = &page.screen.team else { return html! {} };
    let (messages, deeds): (Vec<&Notice>, Vec<&Notice>) = team.notices.iter().partition(|notice| notice.is_from_host);
    let latest = |notices: &[&Notice]| {
        html! {
            @for notice in notices { p #{ "notice-" (notice.revision.0) } { (typed::printable(&notice.text)) } }
        }
    };
    html! {
        section #team .team {
            div.chips { @if !team.is_escaped && team.code.is_none() { (clock(page.language, &team.time)) } p { (team.progress) } }
            @if let Some(company) = team.company(page.language) {
                // Its height is fixed, so that a teammate's move shifts nothing under a finger.
                div.company {
                    p { (icons::icon("members")) " " (company) }
                    @if team.is_ticking() { div.feed role="log" { (latest(&deeds)) } }
                }
            }
            @if let Some(code) = team.code.as_ref().filter(|_| !team.is_escaped) {
                details open[!page.screen.lead.is_empty() && team.mates.is_empty()] {
                    summary { (t!(page.language, "host-invite")) }
                    (page.origin.invitation(page.language, code, true))
                }
            }
            div.messages role="log" { (latest(&messages)) }
            (live::marker(&format!("/team/{}/live", team.team.0), team.revision, team.changes_in))
        }
    }
}
