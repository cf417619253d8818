//! What every request must pass, and the headers that every answer carries.

use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Uri};
use axum::middleware::Next;
use axum::response::Response;

use super::trouble::Trouble;
use super::{Server, compression, visitor};

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; \
    form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// `no-referrer` would make forms send `Origin: null`.
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// The address of a proxy in front of the server.
#[derive(Debug, Clone)]
pub(crate) struct PublicUrl {
    /// As a browser writes it in `Origin`.
    pub(crate) origin: String,
    host: String,
    pub(crate) is_https: bool,
}

impl FromStr for PublicUrl {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let url = text.to_ascii_lowercase().parse::<Uri>().map_err(drop)?;
        let (scheme, host) = url.scheme_str().zip(url.host()).ok_or(())?;
        let usual_port = [("http", 80), ("https", 443)].into_iter().find(|(known, _)| *known == scheme).ok_or(())?.1;
        let has_bad_port = url.port().is_none() && url.authority().is_some_and(|authority| authority != host);
        if url.path() != "/" || url.query().is_some() || has_bad_port {
            return Err(());
        }
        let port = url.port_u16().filter(|port| *port != usual_port).map(|port| format!(":{port}")).unwrap_or_default();
        Ok(Self { origin: format!("{scheme}://{host}{port}"), host: host.to_owned(), is_https: scheme == "https" })
    }
}

/// Also the one place where trouble becomes a page, and where a page is packed.
pub(super) async fn check(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let (language, back) = (visitor::language(&server, request.headers()), request.uri().path().to_owned());
    let takes_gzip = compression::is_accepted(request.headers());
    let mut response = if !is_our_host(&server, request.headers()) {
        Trouble::UnknownHost.page(language, &back)
    } else if !request.method().is_safe() && !is_our_origin(&server, request.headers()) {
        Trouble::ForeignOrigin.page(language, &back)
    } else {
        let response = next.run(request).await;
        match response.extensions().get::<Arc<Trouble>>() {
            Some(trouble) => trouble.page(language, &back),
            None => response,
        }
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    compression::pack(response, takes_gzip).await
}

pub(super) fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// A stranger's site can point a name of its own at this machine, but not a bare address.
fn is_our_host(server: &Server, headers: &HeaderMap) -> bool {
    let Some(authority) = text(headers, "host").and_then(|host| host.parse::<Authority>().ok()) else { return false };
    let host = authority.host().to_ascii_lowercase();
    host == "localhost"
        || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || server.machine.as_deref() == Some(host.strip_suffix(".local").unwrap_or(&host))
        || server.settings.public_url.as_ref().is_some_and(|url| url.host == host)
}

/// Over plain HTTP browsers send no `Sec-Fetch-Site`, but always `Origin`. A request with neither is no browser's.
fn is_our_origin(server: &Server, headers: &HeaderMap) -> bool {
    let is_ours = |origin: &HeaderValue| {
        let origin = origin.to_str().unwrap_or_default();
        let public = server.settings.public_url.as_ref().map(|url| url.origin.as_str());
        // Anyone on the way can forge a plain page under a name that is served by HTTPS.
        let is_plainly_ours =
            |host: &str| Some(host) == text(headers, "host") && public != Some(&format!("https://{host}"));
        public == Some(origin) || origin.strip_prefix("http://").is_some_and(is_plainly_ours)
    };
    matches!(text(headers, "sec-fetch-site"), None | Some("same-origin" | "none"))
        && headers.get(header::ORIGIN).is_none_or(is_ours)
}
