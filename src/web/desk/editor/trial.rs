//! Trying a draft as a player: the game's own pages, for a guest whose database is in memory.

use std::time::Duration;

use axum::body::Body;
use axum::http::Uri;
use axum::response::{Html, IntoResponse, Redirect, Response};
use maud::html;

use super::orders::Outcome;
use super::{Desk, address, bench, stylesheet};
use crate::domain::{DraftId, Secret, Seed};
use crate::screen::{self, Context, Medium, Next, Place};
use crate::service::{Session, account, drafts, stage};
use crate::web::page::{self, icons};
use crate::web::play::{self, Fields};
use crate::web::recent::Recent;
use crate::web::trouble::Trouble;
use crate::web::visitor::Told;
use crate::web::{self, blocking};

const MOST_TRIALS: usize = 40;
const LIFETIME: Duration = Duration::from_secs(2 * 3_600);

/// By the browser's cookie and the draft.
pub(super) type Trials = Recent<(Secret, DraftId), Session>;

pub(super) fn trials() -> Trials {
    Recent::new(MOST_TRIALS, LIFETIME)
}

/// What stands before each of the game's own addresses.
pub(super) fn base(draft: DraftId) -> String {
    format!("{}/try", address(draft))
}

fn context(desk: &Desk, guest: Session) -> Context {
    Context::for_one_game(guest, Seed::fresh(), Medium::Browser, desk.language)
}

pub(super) fn begin(desk: &Desk, draft: DraftId, source: &str) -> Outcome {
    let guest = account::guest(&t!(desk.language, "menu-guest"))?;
    let mut entered = stage::start(&guest, source, None, Seed::fresh())?;
    // The guest's fee would read as a charge to the host.
    entered.told.clear();
    let greeting = screen::room::greet(&context(desk, guest.clone()), &entered)?;
    desk.server.workshop.trials.update((desk.visitor.browser, draft), |_| guest);
    let place = if let Next::Go(place) = greeting.next { place } else { Place::End };
    Ok((web::address::under(&base(draft), &place), greeting.news))
}

/// A trial under way, at the place that the request names.
struct Trial {
    draft: DraftId,
    name: String,
    cx: Context,
    place: Place,
}

/// None once it has been forgotten.
fn find(desk: &Desk) -> Result<Option<Trial>, Trouble> {
    let label = drafts::label(&desk.host, desk.draft()?)?;
    let place = match desk.path.strip_prefix(&base(label.id)).and_then(web::address::place) {
        Some(Place::Front) => Place::End,
        Some(place @ Place::Room(..)) => place,
        _ => return Err(Trouble::NotFound),
    };
    let guest = desk.server.workshop.trials.get(&(desk.visitor.browser, label.id));
    Ok(guest.map(|guest| Trial { draft: label.id, name: label.name, cx: context(desk, guest), place }))
}

pub(super) async fn look(desk: Desk, uri: Uri) -> Result<Response, Trouble> {
    blocking(move || {
        let (language, editor) = (desk.language, address(desk.draft()?));
        let Some(mut trial) = find(&desk)? else { return Ok(Redirect::to(&editor).into_response()) };
        let mut screen = screen::show(&mut trial.cx, &trial.place)?;
        if screen.place == Place::End {
            screen.scene.title = bench::title(language, &trial.name);
        }
        let banner = html! {
            (stylesheet())
            div.trial {
                p { (t!(language, "editor-trial")) }
                a.entry.tool href=(editor) { (icons::icon("back")) (t!(language, "editor-back")) }
            }
        };
        let base = base(trial.draft);
        let page = desk
            .visitor
            .with_told(&desk.server, &uri, |told| page::under(language, &screen, told, &desk.origin, &base, &banner));
        Ok(play::with_cookies(&desk.visitor.cookies, Html(page.into_string())))
    })
    .await
}

pub(super) async fn act(desk: Desk, body: Body) -> Result<Response, Trouble> {
    let fields = Fields::of_body(body).await?;
    blocking(move || {
        let Some(mut trial) = find(&desk)? else { return Ok(Redirect::to(&address(desk.draft()?)).into_response()) };
        play::once(&desk.server, desk.visitor.browser, &desk.path, &fields, || {
            let screen = screen::show(&mut trial.cx, &trial.place)?;
            let told = play::respond(&mut trial.cx, screen, &trial.place, &fields, &base(trial.draft))?;
            Ok(Told { cookies: desk.visitor.cookies.clone(), ..told })
        })
    })
    .await
}
