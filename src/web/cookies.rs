//! The cookies that the game sets. None can be read by a script or is sent from another site's form.

use std::time::Duration;

use axum::http::{HeaderMap, header};

use super::Server;
use crate::domain::Secret;
use crate::service::logins;

const YEAR: Duration = Duration::from_secs(365 * 86_400);

#[derive(Clone, Copy)]
pub(super) struct Cookie {
    name: &'static str,
    lifetime: Duration,
}

/// Tells one browser from another, and gives no access.
pub(super) const BROWSER: Cookie = Cookie { name: "escape_browser", lifetime: YEAR };
pub(super) const LOGIN: Cookie = Cookie { name: "escape_login", lifetime: logins::LIFETIME };
pub(super) const SEAT: Cookie = Cookie { name: "escape_seat", lifetime: logins::LIFETIME };
pub(super) const DESK: Cookie = Cookie { name: "escape_desk", lifetime: logins::DESK_LIFETIME };
pub(super) const LANGUAGE: Cookie = Cookie { name: "escape_language", lifetime: YEAR };

impl Cookie {
    pub(super) fn read(self, headers: &HeaderMap) -> Option<&str> {
        // Another program on this host may have set a cookie that is not ASCII.
        let lines =
            headers.get_all(header::COOKIE).into_iter().flat_map(|line| line.as_bytes().split(|byte| *byte == b';'));
        lines
            .filter_map(|pair| str::from_utf8(pair).ok())
            .find_map(|pair| pair.trim().strip_prefix(self.name)?.strip_prefix('='))
    }

    pub(super) fn secret(self, headers: &HeaderMap) -> Option<Secret> {
        Secret::parse(self.read(headers)?)
    }

    /// A `Set-Cookie` line. No value removes the cookie. Browsers drop a `Secure` one over plain HTTP.
    pub(super) fn line(self, server: &Server, value: Option<impl ToString>) -> String {
        let seconds = value.as_ref().map_or(0, |_| self.lifetime.as_secs());
        let is_https = server.settings.public_url.as_ref().is_some_and(|url| url.is_https);
        let (value, secure) =
            (value.map(|value| value.to_string()).unwrap_or_default(), if is_https { "; Secure" } else { "" });
        format!("{}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}", self.name)
    }
}
