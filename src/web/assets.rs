//! The stylesheet, the script and the icon, built into the program.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use super::trouble::Trouble;
use crate::room::builtin;

macro_rules! joined {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../../assets/web/", $file))),+) };
}

/// Each with its type and its text. The parts of one are sent together, to save requests.
const ASSETS: [(&str, &str, &str); 5] = [
    (
        "game.css",
        "text/css; charset=utf-8",
        joined!("base.css", "room.css", "lists.css", "grids.css", "arcade.css", "event.css", "motion.css"),
    ),
    (
        "game.js",
        "text/javascript; charset=utf-8",
        joined!("forms.js", "widgets.js", "lists.js", "grids.js", "share.js", "moves.js", "live.js"),
    ),
    ("editor.css", "text/css; charset=utf-8", joined!("editor.css")),
    ("editor.js", "text/javascript; charset=utf-8", joined!("editor.js")),
    ("icon.svg", "image/svg+xml", joined!("icon.svg")),
];

/// Part of each address, so that browsers can keep them for good and still get a new version's.
static VERSION: LazyLock<u32> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    ASSETS.hash(&mut hasher);
    builtin::pictures().for_each(|picture| picture.hash(&mut hasher));
    hasher.finish() as u32
});

pub(super) fn address(name: &str) -> String {
    versioned(&format!("/assets/{name}"))
}

pub(super) fn versioned(path: &str) -> String {
    format!("{path}?{:x}", *VERSION)
}

pub(super) async fn send(Path(name): Path<String>) -> Result<Response, Trouble> {
    let (_, kind, text) = ASSETS.into_iter().find(|(known, ..)| *known == name).ok_or(Trouble::NotFound)?;
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "public, max-age=31536000, immutable")], text)
        .into_response())
}
