//! Everything that a host can do to an event, named by the form's `do`.

use axum::body::Body;
use axum::extract::Path;
use axum::response::Response;

use super::{Desk, HOME, event_address};
use crate::screen::{Block, Tone, desk};
use crate::service::gathering::host::{self, Order};
use crate::service::gathering::seating;
use crate::service::{self, Refusal};
use crate::web::blocking;
use crate::web::play::Fields;
use crate::web::trouble::Trouble;

pub(super) async fn give(desk: Desk, Path(code): Path<String>, body: Body) -> Result<Response, Trouble> {
    let fields = Fields::of_body(body).await?;
    blocking(move || {
        let event = event_address(&host::overview(&desk.host, &code)?.gathering.terms.code);
        let order = fields.get("do").unwrap_or_default();
        let back = if fields.get("seat").is_some() { format!("{event}/seats") } else { event };
        desk.act(&fields, &back, || {
            let done = carry_out(&desk, &code, order, &fields)?;
            let address = if order == "delete" { HOME } else { &back };
            Ok((address.to_owned(), vec![Block::Text(Tone::Good, done)]))
        })
    })
    .await
}

/// Returns what to tell the host. The clock speaks for itself.
fn carry_out(desk: &Desk, code: &str, order: &str, fields: &Fields) -> service::Result<String> {
    let (host, language, value) = (&desk.host, desk.language, |name: &str| fields.get(name).unwrap_or_default());
    let steer = |order: Order| host::steer(host, code, order).map(|_| String::new());
    let (seat, changed) = (value("seat"), |()| t!(language, "desk-seat-changed"));
    let set_door = |is_open: bool| host::set_door(host, code, is_open).map(|()| desk::door(language, is_open));
    match order {
        "start" => steer(Order::Start),
        "pause" => steer(Order::Pause),
        "resume" => steer(Order::Resume),
        "extend" => steer(Order::Extend(value("minutes").parse().unwrap_or(0))),
        "end" => steer(Order::End),
        "open-door" => set_door(true),
        "close-door" => set_door(false),
        "say" => {
            let team = fields.get("team").filter(|team| !team.is_empty());
            host::say(host, code, team, value("words")).map(|()| t!(language, "desk-sent"))
        }
        "add" => seating::add(host, code, seat).map(changed),
        "rename" => seating::rename(host, code, seat, value("name")).map(changed),
        "move" => seating::move_to(host, code, seat, value("team")).map(changed),
        "rename-team" => seating::rename_team(host, code, value("team"), value("name")).map(changed),
        "free" => seating::free(host, code, seat).map(changed),
        "remove" => seating::remove(host, code, seat).map(changed),
        "pass" => seating::pass(host, code, seat).map(|pass| format!("{seat}: {}", desk::pass(language, &pass))),
        "delete" => host::delete(host, code).map(|is_traceless| desk::deleted(language, is_traceless)),
        _ => Err(Refusal::Stale.into()),
    }
}
