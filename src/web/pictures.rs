//! Serves rooms' pictures. An author's goes by its hash, which only a page that may show it gives out.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};

use super::trouble::Trouble;
use super::{Server, assets, blocking};
use crate::service::pictures;

/// An SVG is its author's document: it may style itself, and do nothing else.
const POLICY: &str = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

pub(super) fn address(hash: &str) -> String {
    assets::versioned(&format!("/pictures/{hash}"))
}

pub(super) async fn send(State(server): State<Arc<Server>>, Path(hash): Path<String>) -> Result<Response, Trouble> {
    let picture = blocking(move || pictures::find(&server.backend, &hash)?.ok_or(Trouble::NotFound)).await?;
    Ok(respond(&picture.media_type, picture.bytes))
}

pub(super) fn respond(media_type: &str, bytes: Vec<u8>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        // An <img> ignores this. A link to it gives a download, never a page.
        (header::CONTENT_DISPOSITION, "attachment"),
        (header::CACHE_CONTROL, "private, max-age=31536000, immutable"),
    ];
    (headers, bytes).into_response()
}
