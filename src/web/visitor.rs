//! Who a request is from. A screen's context is built afresh from the cookies, and what changes in it goes back to them.

use std::time::{Duration, Instant};

use axum::http::{HeaderMap, Uri};
use parking_lot::Mutex;

use super::cookies::{BROWSER, DESK, LANGUAGE, LOGIN, SEAT};
use super::play::Fields;
use super::trouble::Trouble;
use super::{Server, guard};
use crate::domain::{Language, Secret};
use crate::screen::{Block, Context, Medium, errors};
use crate::service::gathering::{Host, Seat};
use crate::service::{Error, Session, logins};

pub(super) const MOST_TABS: usize = 10_000;
pub(super) const TAB_LIFETIME: Duration = Duration::from_secs(3_600);
/// Each has a database in memory. A full table drops a quarter, which leaves over a thousand.
pub(super) const MOST_GUESTS: usize = 1_500;
pub(super) const GUEST_LIFETIME: Duration = Duration::from_secs(3_600);

/// Held while one browser's request is worked on, so that its second tap waits for its first. Newest first.
pub(super) type Tab = Mutex<Vec<Told>>;

/// What came of a form that a browser sent.
pub(super) struct Told {
    /// Names it in the address of the page that tells it.
    pub(super) id: Secret,
    /// A hash of the form, by which a repeat is known.
    pub(super) form: u64,
    pub(super) at: Instant,
    pub(super) address: String,
    pub(super) cookies: Vec<String>,
    pub(super) news: Vec<Block>,
    /// The fields to fill in again, and the one that is wanted.
    pub(super) kept: Vec<(&'static str, String)>,
    pub(super) wanted: Option<&'static str>,
}

impl Told {
    pub(super) fn at(address: String, cookies: Vec<String>, news: Vec<Block>) -> Self {
        Self {
            id: Secret::fresh(),
            form: 0,
            at: Instant::now(),
            address,
            cookies,
            news,
            kept: Vec::new(),
            wanted: None,
        }
    }
}

pub(super) struct Visitor {
    pub(super) cx: Context,
    pub(super) browser: Secret,
    /// To be set by the answer.
    pub(super) cookies: Vec<String>,
    /// Why the login that the browser sent is over.
    pub(super) farewell: Option<Block>,
    login: Option<(Secret, Session)>,
    seat_on_arrival: Option<Secret>,
    language_on_arrival: Language,
}

impl Visitor {
    pub(super) fn recognise(server: &Server, headers: &HeaderMap) -> Result<Self, Trouble> {
        server.backend.glance(|| Self::in_browser(server, headers, browser(headers)))
    }

    pub(super) fn in_browser(server: &Server, headers: &HeaderMap, browser: Secret) -> Result<Self, Trouble> {
        let mut cookies = Vec::new();
        if BROWSER.secret(headers) != Some(browser) {
            cookies.push(BROWSER.line(server, Some(browser)));
        }
        let mut cx = Context::new(
            server.backend.clone(),
            Medium::Browser,
            usual_language(server, headers),
            asked_language(headers),
        );
        cx.browser = Some(browser);
        let (mut login, mut farewell) = (None, None);
        if let Some(secret) = LOGIN.secret(headers)
            && let Some(session) = logins::find(&server.backend, secret)?
        {
            match session.member() {
                Ok(member) => {
                    cx.log_in(session.clone(), member.language);
                    login = Some((secret, session));
                }
                Err(Error::Refused(refusal)) => {
                    farewell = Some(Block::error(errors::refusal(cx.language(), &refusal)));
                    cookies.push(LOGIN.line(server, None::<Secret>));
                }
                Err(failure) => return Err(failure.into()),
            }
        }
        if cx.player.is_none() {
            cx.player = server.guests.get(&browser);
        }
        match SEAT.secret(headers).map(|secret| Seat::resume(&server.backend, secret)).transpose() {
            Ok(seat) => cx.seat = seat,
            Err(Error::Refused(refusal)) => {
                farewell.get_or_insert(Block::error(errors::refusal(cx.language(), &refusal)));
                cookies.push(SEAT.line(server, None::<Secret>));
            }
            Err(failure) => return Err(failure.into()),
        }
        let seat_on_arrival = cx.seat.as_ref().map(Seat::secret);
        Ok(Self { language_on_arrival: cx.language(), cx, browser, cookies, farewell, login, seat_on_arrival })
    }

    /// Whose desk this browser may open, if anyone's.
    pub(super) fn host(&self, server: &Server, headers: &HeaderMap) -> Result<Option<Host>, Trouble> {
        if let Some(secret) = DESK.secret(headers)
            && logins::is_at_desk(&server.backend, secret)?
        {
            return Ok(Some(Host::Operator(server.backend.clone())));
        }
        let Some(host) = self.cx.member().cloned().map(Host::Member) else { return Ok(None) };
        match host.require_allowed() {
            Ok(()) => Ok(Some(host)),
            Err(Error::Refused(_)) => Ok(None),
            Err(failure) => Err(failure.into()),
        }
    }

    /// Gives `read` what came of the form that led to this address.
    pub(super) fn with_told<T>(&self, server: &Server, uri: &Uri, read: impl FnOnce(Option<&Told>) -> T) -> T {
        let (id, tab) = (Fields::of_query(uri).get("told").and_then(Secret::parse), server.tabs.get(&self.browser));
        let tab = tab.as_ref().map(|tab| tab.lock());
        read(tab.as_ref().and_then(|results| results.iter().find(|told| Some(told.id) == id)))
    }

    /// Keeps whatever an answer changed about who this is.
    pub(super) fn remember(&mut self, server: &Server) -> Result<(), Trouble> {
        let is_same_login = self.login.as_ref().map(|(_, session)| session) == self.cx.member();
        if !is_same_login {
            let secret = self.cx.member().map(|session| logins::keep(session, self.browser)).transpose()?;
            self.login.as_ref().map_or(Ok(()), |(old, _)| logins::end(&server.backend, *old))?;
            self.cookies.push(LOGIN.line(server, secret));
        } else if self.cx.language() != self.language_on_arrival {
            self.cookies.push(LANGUAGE.line(server, Some(self.cx.language().keyword())));
        }
        let seat = self.cx.seat.as_ref().map(Seat::secret);
        if seat != self.seat_on_arrival {
            self.cookies.push(SEAT.line(server, seat));
        }
        if let Some(guest) = self.cx.player.as_ref().filter(|session| session.is_guest()) {
            server.guests.update(self.browser, |_| guest.clone());
        }
        Ok(())
    }
}

/// A fresh one for a browser that is new here.
pub(super) fn browser(headers: &HeaderMap) -> Secret {
    BROWSER.secret(headers).unwrap_or_else(Secret::fresh)
}

/// For a page that is made without looking anybody up.
pub(super) fn language(server: &Server, headers: &HeaderMap) -> Language {
    asked_language(headers).unwrap_or_else(|| usual_language(server, headers))
}

fn asked_language(headers: &HeaderMap) -> Option<Language> {
    Language::from_keyword(LANGUAGE.read(headers)?)
}

/// Browsers list their languages best first.
fn usual_language(server: &Server, headers: &HeaderMap) -> Language {
    let preferred = || {
        let mut tags = guard::text(headers, "accept-language")?.split(',');
        tags.find_map(|tag| Language::from_keyword(&tag.trim().split(['-', ';']).next()?.to_ascii_lowercase()))
    };
    server.settings.language.or_else(preferred).unwrap_or(Language::English)
}
