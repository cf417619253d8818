//! Accepts connections, and holds each to limits that `axum::serve` does not set.

use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncWriteExt, copy, sink};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;
use tower_layer::Layer;

use crate::platform;

/// A browser opens up to six, so this is room for well over a thousand.
const MOST_CONNECTIONS: usize = 8_000;
/// Left for the database and the rest, if the system allows fewer files than that.
const OTHER_FILES: usize = 64;
const LONGEST_HEAD: usize = 16 * 1024;
/// Also how long a connection may stay idle between requests.
const TIME_FOR_HEAD: Duration = Duration::from_secs(10);
/// For a client to take any more of its answer. One that does may stay for good, as a live page's stream has to.
const TIME_TO_READ: Duration = Duration::from_secs(20);
const TIME_TO_FINISH: Duration = Duration::from_secs(5);
const TIME_TO_LINGER: Duration = Duration::from_secs(5);
/// Refused connections that may linger. They come out of [`OTHER_FILES`].
const MOST_LINGERING: usize = 16;
const TOO_MANY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 5\r\nconnection: close\r\n\
    content-type: text/plain\r\ncontent-length: 22\r\n\r\nToo many connections.\n";

/// Where a request came from.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub(super) IpAddr);

/// Changes when the server begins to stop.
#[derive(Clone)]
pub(super) struct Stopping(pub(super) watch::Receiver<()>);

pub(super) async fn run(
    listener: std::net::TcpListener,
    routes: Router,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let most = platform::allow_open_files(MOST_CONNECTIONS + OTHER_FILES).saturating_sub(OTHER_FILES).max(1);
    platform::lengthen_queue(&listener);
    listener.set_nonblocking(true)?;
    let (listener, places) = (TcpListener::from_std(listener)?, Arc::new(Semaphore::new(most)));
    let porch = Arc::new(Semaphore::new(MOST_LINGERING));
    let (stopper, stopping) = watch::channel(());
    let mut stop = pin!(stop);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        let Ok((stream, peer)) = accepted else {
            // Out of files or memory for now. Those who are connected go on.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let (place, routes, stopping) = (Arc::clone(&places).try_acquire_owned(), routes.clone(), stopping.clone());
        let porch = Arc::clone(&porch);
        tokio::spawn(async move {
            match place {
                Ok(_place) => converse(stream, Peer(peer.ip()), routes, Stopping(stopping)).await,
                Err(_) => turn_away(stream, &porch).await,
            }
        });
    }
    drop((listener, stopping));
    stopper.send_replace(());
    stopper.closed().await;
    Ok(())
}

async fn turn_away(mut stream: TcpStream, porch: &Semaphore) {
    if stream.write_all(TOO_MANY).await.is_ok()
        && let Ok(_place) = porch.try_acquire()
    {
        linger(stream).await;
    }
}

/// Closing with a request unread would reset the connection, and the client would never see why it was refused.
async fn linger(mut stream: TcpStream) {
    if stream.shutdown().await.is_ok() {
        let _ = timeout(TIME_TO_LINGER, copy(&mut stream, &mut sink())).await;
    }
}

async fn converse(mut stream: TcpStream, peer: Peer, routes: Router, mut stopping: Stopping) {
    answer_requests(&mut stream, peer, routes, stopping.clone()).await;
    tokio::select! {
        () = linger(stream) => {}
        _ = stopping.0.changed() => {}
    }
}

async fn answer_requests(stream: &mut TcpStream, peer: Peer, routes: Router, mut stopping: Stopping) {
    // Without it pages are only slower.
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(TIME_TO_READ));
    let stream = pin!(stream);
    let service = TowerToHyperService::new((Extension(peer), Extension(stopping.clone())).layer(routes));
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_HEAD).max_buf_size(LONGEST_HEAD);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), service));
    tokio::select! {
        // A connection that fails is the client's affair.
        _ = &mut connection => return,
        _ = stopping.0.changed() => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(TIME_TO_FINISH, connection).await;
}
