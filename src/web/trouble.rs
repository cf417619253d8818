//! Why a request got no screen, and the page that says so.

use std::io::{self, Write};
use std::sync::Arc;

use axum::Extension;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};

use super::{address, desk, page};
use crate::domain::Language;
use crate::screen::errors;
use crate::service::{self, Failure, Refusal};

#[derive(Debug)]
pub(super) enum Trouble {
    NotFound,
    UnknownHost,
    ForeignOrigin,
    /// With the limit, in bytes.
    TooBig(usize),
    TooSlow,
    Garbled,
    NoDesk,
    Crowded,
    TooManySignUps,
    Refused(Refusal),
    Storage(Failure),
    Bug,
}

impl Trouble {
    /// `back` is the address that was asked for.
    pub(super) fn page(&self, language: Language, back: &str) -> Response {
        let (status, cause) = match self {
            Self::NotFound => (StatusCode::NOT_FOUND, t!(language, "web-not-found")),
            Self::UnknownHost => (StatusCode::MISDIRECTED_REQUEST, t!(language, "web-unknown-host")),
            Self::ForeignOrigin => (StatusCode::FORBIDDEN, t!(language, "web-foreign-origin")),
            Self::TooBig(most) => (StatusCode::PAYLOAD_TOO_LARGE, t!(language, "web-too-big", kibibytes = most >> 10)),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, t!(language, "web-too-slow")),
            Self::Garbled => (StatusCode::BAD_REQUEST, t!(language, "host-garbled")),
            Self::NoDesk => (StatusCode::FORBIDDEN, t!(language, "host-no-desk")),
            Self::Crowded => (StatusCode::SERVICE_UNAVAILABLE, t!(language, "web-crowded")),
            Self::TooManySignUps => (StatusCode::TOO_MANY_REQUESTS, t!(language, "web-too-many-sign-ups")),
            Self::Refused(refusal) => (StatusCode::FORBIDDEN, errors::refusal(language, refusal)),
            Self::Storage(failure) => {
                // The details may name a file, so they are for the operator only.
                let _ = writeln!(io::stderr(), "[ERROR] {}", errors::failure_in_detail(language, failure));
                (StatusCode::SERVICE_UNAVAILABLE, errors::failure(language, failure))
            }
            Self::Bug => (StatusCode::INTERNAL_SERVER_ERROR, t!(language, "web-bug")),
        };
        let home = if back.starts_with(desk::HOME) && !matches!(self, Self::NoDesk) { desk::HOME } else { "/" };
        let back = address::place(back).map_or_else(|| home.to_owned(), |place| address::of(&place));
        let mut response = (status, Html(page::trouble(language, &cause, &back).into_string())).into_response();
        if matches!(self, Self::TooBig(_) | Self::TooSlow) {
            response.headers_mut().insert(header::CONNECTION, header::HeaderValue::from_static("close"));
        }
        response
    }
}

/// The guard, which knows the language, makes the page.
impl IntoResponse for Trouble {
    fn into_response(self) -> Response {
        (StatusCode::INTERNAL_SERVER_ERROR, Extension(Arc::new(self))).into_response()
    }
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        Self::Storage(failure)
    }
}

impl From<service::Error> for Trouble {
    fn from(error: service::Error) -> Self {
        match error {
            service::Error::Refused(refusal) => Self::Refused(refusal),
            service::Error::Failed(failure) => Self::Storage(failure),
        }
    }
}
