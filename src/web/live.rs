//! Tells open pages that their event has changed. A stream carries no content: the page fetches itself again.

mod bells;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, Uri};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use maud::{Markup, html};
use parking_lot::Mutex;

pub(super) use self::bells::{Bells, Topic};
use super::cookies::SEAT;
use super::listener::Stopping;
use super::play::Fields;
use super::trouble::Trouble;
use super::{Server, blocking};
use crate::domain::{Revision, TeamId};
use crate::service::gathering::{Lookout, Obstacle, Seat};

const BETWEEN_LOOKS: Duration = Duration::from_millis(30);
/// How soon a browser tries again after losing its stream.
const RETRY: Duration = Duration::from_secs(1);

/// Asks the database, so that moves from terminals and commands are seen like the server's own.
pub(super) async fn keep_watch(server: Arc<Server>, lookout: Lookout) {
    let lookout = Arc::new(Mutex::new(lookout));
    loop {
        tokio::time::sleep(BETWEEN_LOOKS).await;
        if !server.bells.has_listeners() {
            continue;
        }
        let lookout = Arc::clone(&lookout);
        // Broken storage is reported by the next page that anyone asks for.
        if let Ok(Some(changes)) = blocking(move || Ok(lookout.lock().news()?)).await {
            server.bells.ring(&changes);
        }
        server.bells.ring_waiting();
    }
}

/// What makes a page follow `stream`. It also looks again after `changes_in`, since a clock rings no bell.
pub(super) fn marker(stream: &str, revision: Revision, changes_in: Option<Duration>) -> Markup {
    html! { span #live hidden data-stream=(stream) data-revision=(revision.0) data-changes-in=[changes_in.map(|time| time.as_millis())] {} }
}

pub(super) async fn of_seat(
    State(server): State<Arc<Server>>,
    Extension(stopping): Extension<Stopping>,
    Path(team): Path<String>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Trouble> {
    blocking(move || {
        let secret = SEAT.secret(&headers).ok_or(Trouble::Refused(Obstacle::SeatEnded.into()))?;
        let team = TeamId(team.parse().map_err(|_| Trouble::NotFound)?);
        follow(&server, &uri, stopping, Topic::Team(team), || {
            let (own, revision) = Seat::standing(&server.backend, secret)?;
            // The seat has been moved since. Losing its stream makes a page look again.
            if own == team { Ok(revision) } else { Err(Trouble::NotFound) }
        })
    })
    .await
}

/// `latest` is asked once the bell is hung, so that no change can fall between the page and its stream.
pub(super) fn follow(
    server: &Server,
    uri: &Uri,
    stopping: Stopping,
    topic: Topic,
    latest: impl FnOnce() -> Result<Revision, Trouble>,
) -> Result<Response, Trouble> {
    let shown = Fields::of_query(uri).get("since").and_then(|number| number.parse().ok()).map(Revision);
    let mut bell = server.bells.listen(topic);
    bell.start_from(shown, latest()?);
    let changes = stream::unfold((bell, stopping), |(mut bell, mut stopping)| async move {
        let revision = tokio::select! {
            rung = bell.rung() => rung?,
            _ = stopping.0.changed() => return None,
        };
        // By this a page knows its own move, which it shows already.
        Some((Event::default().id(revision.0.to_string()).data("changed"), (bell, stopping)))
    });
    let events = stream::StreamExt::chain(stream::iter([Event::default().retry(RETRY)]), changes);
    let events = Sse::new(stream::StreamExt::map(events, Ok::<Event, Infallible>)).keep_alive(KeepAlive::new());
    // Or nginx would hold the events back.
    Ok(([("x-accel-buffering", "no")], events).into_response())
}
