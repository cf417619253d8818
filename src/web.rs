//! Serves the screens to browsers: plain forms, with styles and scripts that are built in. It draws and
//! collects input; the game's rules and sentences come from `screen`.

mod address;
mod assets;
mod compression;
mod cookies;
mod desk;
mod guard;
mod listener;
mod live;
mod page;
mod pictures;
mod play;
mod recent;
mod sign_ups;
mod trouble;
mod upload;
mod visitor;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Router, middleware};
use tokio::sync::Semaphore;

pub(crate) use self::desk::key_path;
pub(crate) use self::guard::PublicUrl;
use self::recent::Recent;
use self::sign_ups::SignUps;
use self::trouble::Trouble;
use self::visitor::Tab;
use crate::domain::{Language, Secret};
use crate::service::gathering::Lookout;
use crate::service::{Backend, Session};

/// Threads that may be inside a service at once. Most of them wait for a shared commit.
const WORKERS: usize = 64;
/// Each takes 19 MiB and a whole core.
const HASHES_AT_ONCE: usize = 2;
const MOST_WAITING_FOR_A_HASH: usize = 1_500;

pub(crate) struct Settings {
    pub(crate) public_url: Option<PublicUrl>,
    /// For every browser that has not chosen one, whatever it prefers.
    pub(crate) language: Option<Language>,
    /// Where other devices find the server, if they can.
    pub(crate) shared_origin: Option<String>,
    /// Opens the operator's desk for as long as this process runs.
    pub(crate) desk_key: Secret,
}

/// What all requests share.
struct Server {
    backend: Backend,
    settings: Settings,
    /// This machine's own name, in lower case.
    machine: Option<String>,
    /// By the browser's cookie.
    tabs: Recent<Secret, Arc<Tab>>,
    guests: Recent<Secret, Session>,
    sign_ups: SignUps,
    hashing: Arc<Semaphore>,
    hash_queue: Semaphore,
    bells: live::Bells,
    workshop: desk::Workshop,
}

/// Returns once the process has been asked to stop and the last request has been answered. `ready` is called when
/// such a signal would be heard.
pub(crate) fn serve(
    backend: Backend,
    listener: TcpListener,
    settings: Settings,
    ready: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    let lookout = Lookout::from_now(&backend).map_err(io::Error::other)?;
    let server = Arc::new(Server {
        backend,
        settings,
        machine: crate::platform::machine_name(),
        tabs: Recent::new(visitor::MOST_TABS, visitor::TAB_LIFETIME),
        guests: Recent::new(visitor::MOST_GUESTS, visitor::GUEST_LIFETIME),
        sign_ups: SignUps::new(),
        hashing: Arc::new(Semaphore::new(HASHES_AT_ONCE)),
        hash_queue: Semaphore::new(MOST_WAITING_FOR_A_HASH),
        bells: live::Bells::default(),
        workshop: desk::Workshop::default(),
    });
    let runtime = tokio::runtime::Builder::new_multi_thread().max_blocking_threads(WORKERS).enable_all().build()?;
    runtime.block_on(async {
        let stop = crate::platform::stop_requested()?;
        tokio::spawn(live::keep_watch(Arc::clone(&server), lookout));
        ready()?;
        listener::run(listener, routes(server), stop).await
    })
}

fn routes(server: Arc<Server>) -> Router {
    Router::new()
        .route("/assets/{name}", get(assets::send))
        .route("/pictures/{hash}", get(pictures::send))
        .route("/language", post(play::switch_language))
        .route("/team/{team}/live", get(live::of_seat))
        .merge(desk::routes())
        .fallback(get(play::look).post(play::act))
        .layer(middleware::from_fn_with_state(Arc::clone(&server), guard::check))
        .route("/healthz", get(|| async { "ok\n" }))
        .with_state(server)
}

/// Runs services off the threads that carry connections. A panic ends this one request.
async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T, Trouble> + Send + 'static) -> Result<T, Trouble> {
    tokio::task::spawn_blocking(work).await.unwrap_or(Err(Trouble::Bug))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_ends_one_request_only() {
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
            assert!(matches!(blocking::<()>(|| panic!("a bug")).await, Err(Trouble::Bug)));
            assert!(matches!(blocking(|| Ok(7)).await, Ok(7)));
        });
    }
}
