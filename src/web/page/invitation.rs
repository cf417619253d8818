//! How others come into an event: its address, its code and a QR code.

use axum::http::HeaderMap;
use maud::{Markup, html};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::domain::Language;
use crate::screen::{Place, desk};
use crate::web::{Server, address, guard};

/// Light modules around a QR code, without which a camera cannot find it.
const QUIET_ZONE: i32 = 3;

/// Where to send others, which is not where a browser on the server's own computer found it.
pub(in crate::web) struct Origin {
    url: String,
    is_shared: bool,
}

impl Origin {
    pub(in crate::web) fn of(server: &Server, headers: &HeaderMap) -> Self {
        let shared = server.settings.shared_origin.clone();
        let own = || format!("http://{}", guard::text(headers, "host").unwrap_or_default());
        Self { is_shared: shared.is_some(), url: shared.unwrap_or_else(own) }
    }

    pub(in crate::web) fn invitation(&self, language: Language, code: &str, is_door_open: bool) -> Markup {
        let link = format!("{}{}", self.url, address::of(&Place::Join(Some(code.to_owned()))));
        html! {
            section.panel.invitation {
                (qr_code(&link, &t!(language, "host-qr")))
                div {
                    p { (t!(language, "host-go-to")) " " a href=(link) { b { (self.url) (address::of(&Place::Join(None))) } } }
                    p.code { (code) }
                    @if !is_door_open { p.bad { (desk::door(language, false)) } }
                    @if !self.is_shared { p.quiet { (t!(language, "host-only-here")) " " code { "escape-room serve --lan" } } }
                }
            }
        }
    }
}

fn qr_code(link: &str, label: &str) -> Markup {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Medium) else { return html! {} };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let squares: Vec<String> =
        modules.filter(|(x, y)| code.get_module(*x, *y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    html! { svg.qr role="img" aria-label=(label) viewBox=(format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")) { path d=(squares.concat()) {} } }
}
