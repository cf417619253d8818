//! The host's desk: who gets to it, and what its pages share.

mod board;
mod editor;
mod marks;
mod orders;
mod plan;
mod projector;
mod seats;

use std::sync::Arc;

use axum::Router;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use maud::{Markup, html};

pub(super) use self::editor::Workshop;
use super::cookies::DESK;
use super::page::invitation::Origin;
use super::page::{self, Frame, icons};
use super::play::{self, Fields, with_cookies};
use super::trouble::Trouble;
use super::visitor::{Told, Visitor};
use super::{Server, blocking};
use crate::domain::{Language, Secret};
use crate::screen::{Block, errors};
use crate::service::gathering::Host;
use crate::service::{self, logins};

pub(super) const HOME: &str = "/desk";

/// A request from a host. No handler that takes one runs, and no body is read, for anyone else.
struct Desk {
    server: Arc<Server>,
    host: Host,
    language: Language,
    visitor: Visitor,
    path: String,
    origin: Origin,
    /// What came of the form that led here.
    news: Vec<Block>,
    /// Goes into each form of the page, so that a double tap does one thing.
    page_id: Secret,
}

pub(super) fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route(HOME, get(plan::show).post(plan::create))
        .route("/desk/key/{key}", get(unlock))
        .route("/desk/lock", post(lock))
        .route("/desk/events/{code}", get(board::show).post(orders::give))
        .route("/desk/events/{code}/live", get(board::follow))
        .route("/desk/events/{code}/seats", get(seats::list))
        .route("/desk/events/{code}/seats/{seat}", get(seats::show))
        .route("/desk/events/{code}/projector", get(projector::show))
        .route("/desk/events/{code}/marks", get(marks::show))
        .route("/desk/events/{code}/marks/{format}", get(marks::download))
        .merge(editor::routes())
}

/// What follows the server's address in the link that opens the operator's desk.
pub(crate) fn key_path(key: Secret) -> String {
    format!("/desk/key/{key}")
}

fn event_address(code: &str) -> String {
    format!("/desk/events/{code}")
}

/// The key leaves the address bar at once, since this screen may be on a projector.
async fn unlock(State(server): State<Arc<Server>>, Path(key): Path<String>) -> Result<Response, Trouble> {
    if Secret::parse(&key).map(Secret::hashed) != Some(server.settings.desk_key.hashed()) {
        return Ok(Redirect::to(HOME).into_response());
    }
    blocking(move || {
        let secret = logins::open_desk(&server.backend)?;
        Ok(with_cookies(&[DESK.line(&server, Some(secret))], Redirect::to(HOME)))
    })
    .await
}

async fn lock(desk: Desk) -> Result<Response, Trouble> {
    blocking(move || {
        if let Host::Operator(backend) = &desk.host {
            logins::lock_desk(backend)?;
        }
        Ok(with_cookies(&[DESK.line(&desk.server, None::<Secret>)], Redirect::to("/")))
    })
    .await
}

impl FromRequestParts<Arc<Server>> for Desk {
    type Rejection = Trouble;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Trouble> {
        let (server, headers, uri) = (Arc::clone(server), parts.headers.clone(), parts.uri.clone());
        blocking(move || {
            let visitor = Visitor::recognise(&server, &headers)?;
            let host = visitor.host(&server, &headers)?.ok_or(Trouble::NoDesk)?;
            let news = visitor.with_told(&server, &uri, |told| told.map(|told| told.news.clone()).unwrap_or_default());
            let origin = Origin::of(&server, &headers);
            let (language, path) = (visitor.cx.language(), uri.path().to_owned());
            Ok(Self { server, host, language, visitor, path, origin, news, page_id: Secret::fresh() })
        })
        .await
    }
}

impl Desk {
    /// `kind` is classes for the stylesheet.
    fn page(&self, title: &str, kind: &str, main: &Markup) -> Response {
        let kind = format!("desk {kind}");
        let frame =
            Frame { language: self.language, title, address: &self.path, status: None, kind: &kind, has_desk: true };
        with_cookies(&self.visitor.cookies, Html(frame.around(main).into_string()))
    }

    fn heading(&self, title: &str) -> Markup {
        html! {
            h1 { (title) }
            div #told { @for block in &self.news { @if let Block::Text(tone, words) = block { (page::text(*tone, words)) } } }
        }
    }

    fn form(&self, class: &str, action: &str, content: &Markup) -> Markup {
        html! { form class=(class) method="post" action=(action) { input type="hidden" name="page" value=(self.page_id); (content) } }
    }

    /// Does what a form asks, once however often it is sent. `work` gives the address to go on to and what to tell
    /// there; a refusal is told at `back`.
    fn act(
        &self,
        fields: &Fields,
        back: &str,
        work: impl FnOnce() -> service::Result<(String, Vec<Block>)>,
    ) -> Result<Response, Trouble> {
        play::once(&self.server, self.visitor.browser, &self.path, fields, || {
            let (address, news) = match work() {
                Ok(done) => done,
                Err(service::Error::Refused(why)) => {
                    (back.to_owned(), vec![Block::error(errors::refusal(self.language, &why))])
                }
                Err(failure) => return Err(failure.into()),
            };
            Ok(Told::at(address, self.visitor.cookies.clone(), news))
        })
    }

    /// The way between one event's pages.
    fn tabs(&self, code: &str) -> Markup {
        let (language, event) = (self.language, event_address(code));
        let tabs = [
            ("", "eye", t!(language, "host-board")),
            ("/seats", "members", t!(language, "host-seats")),
            ("/marks", "grades", t!(language, "host-marks")),
        ];
        html! {
            nav { ul.tools {
                @for (page, icon, name) in tabs {
                    @let address = format!("{event}{page}");
                    li { a.entry.tool href=(address) aria-current=[(address == self.path).then_some("page")] { (icons::icon(icon)) (name) } }
                }
                li { a.entry.tool href={ (event) "/projector" } target="_blank" { (icons::icon("projector")) (t!(language, "host-projector")) } }
            } }
        }
    }
}
