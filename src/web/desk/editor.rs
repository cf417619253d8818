//! The room editor at the host's desk: its addresses, and what its pages share.

mod bench;
mod findings;
mod gallery;
mod grid;
mod map;
mod orders;
mod shelf;
mod trial;

use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use maud::{Markup, html};
use tokio::sync::Semaphore;

use super::Desk;
use crate::domain::DraftId;
use crate::room::limits;
use crate::service::drafts;
use crate::web::trouble::Trouble;
use crate::web::{Server, assets, blocking};

pub(super) const HOME: &str = "/desk/drafts";
const MOST_WAITING_FOR_A_CHECK: usize = 32;
/// More than a draft and a picture, so that one which is a little too big is told so in its own terms.
const LONGEST_FORM: usize = 2 * drafts::BYTES + limits::PICTURE_BYTES;

/// What the editor's requests share.
pub(in crate::web) struct Workshop {
    checking: Arc<Semaphore>,
    check_queue: Semaphore,
    trials: trial::Trials,
}

impl Default for Workshop {
    fn default() -> Self {
        // A check takes a whole core, and the other half of them are left to the players.
        let checks_at_once = (thread::available_parallelism().map_or(1, NonZero::get) / 2).clamp(1, 4);
        Self {
            checking: Arc::new(Semaphore::new(checks_at_once)),
            check_queue: Semaphore::new(MOST_WAITING_FOR_A_CHECK),
            trials: trial::trials(),
        }
    }
}

pub(super) fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route(HOME, get(shelf::show).post(shelf::create))
        .route("/desk/drafts/{draft}", get(bench::show).post(orders::give))
        .route("/desk/drafts/{draft}/check", post(orders::check))
        .route("/desk/drafts/{draft}/file", get(orders::download))
        .route("/desk/drafts/{draft}/try", get(trial::look).post(trial::act))
        .route("/desk/drafts/{draft}/try/pictures/{hash}", get(gallery::send))
        .route("/desk/drafts/{draft}/try/{*place}", get(trial::look).post(trial::act))
}

fn address(draft: DraftId) -> String {
    format!("{HOME}/{}", draft.0)
}

impl Desk {
    fn draft(&self) -> Result<DraftId, Trouble> {
        let number = self.path.strip_prefix(HOME).and_then(|rest| rest.split('/').nth(1)?.parse().ok());
        number.map(DraftId).ok_or(Trouble::NotFound)
    }

    /// With the editor's own stylesheet and script, which players never fetch.
    fn editor_page(&self, title: &str, kind: &str, main: &Markup) -> Response {
        self.page(
            title,
            kind,
            &html! {
                (stylesheet())
                script type="module" src=(assets::address("editor.js")) {}
                (main)
            },
        )
    }
}

fn stylesheet() -> Markup {
    html! { link rel="stylesheet" href=(assets::address("editor.css")); }
}

/// For work that reads a file or proves a room. Those who wait for their turn hold no thread.
async fn in_turn<T: Send + 'static>(
    desk: Desk,
    work: impl FnOnce(&Desk) -> Result<T, Trouble> + Send + 'static,
) -> Result<T, Trouble> {
    let turn = {
        let workshop = &desk.server.workshop;
        let _waiting = workshop.check_queue.try_acquire().map_err(|_| Trouble::Crowded)?;
        Arc::clone(&workshop.checking).acquire_owned().await
    };
    blocking(move || {
        // Held here, since the work goes on even if its browser has gone.
        let _turn = turn;
        work(&desk)
    })
    .await
}
