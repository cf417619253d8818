//! Looking at a place, and answering its screen. An answer leads to another address, so reloading repeats nothing.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use axum::Extension;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::State;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{AppendHeaders, Html, IntoResponse, Redirect, Response};

use super::cookies::LANGUAGE;
use super::listener::Peer;
use super::page::invitation::Origin;
use super::trouble::Trouble;
use super::visitor::{self, Told, Visitor};
use super::{Server, address, blocking, page, sign_ups};
use crate::domain::{Language, Secret, Turn};
use crate::screen::{self, Block, Context, Input, Next, Place, Reply, Screen, Tone};

const IN_PLACE: &str = "x-in-place";
const LONGEST_FORM: usize = 32 * 1024;
const TIME_FOR_BODY: Duration = Duration::from_secs(10);
/// Within this, the same form from the same page is a double tap or a retry, and gets the first one's answer.
const REPEAT_WINDOW: Duration = Duration::from_secs(60);
/// Per browser, so that a move in one tab does not take away what another was told.
const RESULTS_KEPT: usize = 4;

/// Keyed afresh by each process, since a form may hold a password.
static FORM_HASH: LazyLock<RandomState> = LazyLock::new(RandomState::new);

/// A form's fields, or an address's query.
pub(super) struct Fields(pub(super) Vec<(String, String)>);

impl Fields {
    pub(super) fn parse(bytes: &[u8]) -> Self {
        Self(form_urlencoded::parse(bytes).into_owned().collect())
    }

    pub(super) fn of_query(uri: &Uri) -> Self {
        Self::parse(uri.query().unwrap_or_default().as_bytes())
    }

    pub(super) async fn of_body(body: Body) -> Result<Self, Trouble> {
        Ok(Self::parse(&read_body(body, LONGEST_FORM, TIME_FOR_BODY).await?))
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }
}

pub(super) async fn read_body(body: Body, most: usize, time: Duration) -> Result<Bytes, Trouble> {
    if body.size_hint().lower() > most as u64 {
        return Err(Trouble::TooBig(most));
    }
    let read = tokio::time::timeout(time, axum::body::to_bytes(body, most)).await;
    read.map_err(|_| Trouble::TooSlow)?.map_err(|_| Trouble::TooBig(most))
}

pub(super) async fn look(State(server): State<Arc<Server>>, uri: Uri, headers: HeaderMap) -> Result<Response, Trouble> {
    blocking(move || page_at(&server, &uri, &headers)).await
}

fn page_at(server: &Server, uri: &Uri, headers: &HeaderMap) -> Result<Response, Trouble> {
    let place = address::place(uri.path()).ok_or(Trouble::NotFound)?;
    let (visitor, screen) = arrive(server, headers, visitor::browser(headers), &place, true)?;
    let has_desk = place == Place::Front && visitor.host(server, headers)?.is_some();
    let (language, origin) = (visitor.cx.language(), Origin::of(server, headers));
    let page = visitor.with_told(server, uri, |told| page::screen(language, &screen, told, has_desk, &origin));
    // A page that looks again by itself leaves a dead cookie be, so that the page shown next can say why it died.
    let is_by_script = ["x-looking-again", IN_PLACE].iter().any(|name| headers.contains_key(*name));
    Ok(with_cookies(if is_by_script { &[] } else { &visitor.cookies }, Html(page.into_string())))
}

/// Follows a redirect for a script that has asked for that, unless the browser must first be given a cookie.
fn in_place(server: &Server, headers: &HeaderMap, redirect: Response) -> Result<Response, Trouble> {
    let is_wanted = headers.contains_key(IN_PLACE) && !redirect.headers().contains_key(header::SET_COOKIE);
    let Some(address) = redirect.headers().get(header::LOCATION).filter(|_| is_wanted) else { return Ok(redirect) };
    let Ok(uri) = Uri::try_from(address.as_bytes()) else { return Ok(redirect) };
    Ok(([(header::CONTENT_LOCATION, address.clone())], page_at(server, &uri, headers)?).into_response())
}

pub(super) async fn act(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<Peer>,
    uri: Uri,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Trouble> {
    let place = address::place(uri.path()).ok_or(Trouble::NotFound)?;
    let fields = Fields::of_body(body).await?;
    let source = sign_ups::source(peer.0, &headers, server.settings.public_url.is_some());
    if place == Place::SignUp && !server.sign_ups.has_room(source, Instant::now()) {
        return Err(Trouble::TooManySignUps);
    }
    // Those who wait for their turn to hash hold no thread, so other people's moves go on.
    let mut turn_to_hash = None;
    if may_hash(&place) {
        let _waiting = server.hash_queue.try_acquire().map_err(|_| Trouble::Crowded)?;
        turn_to_hash = Arc::clone(&server.hashing).acquire_owned().await.ok();
    }
    blocking(move || {
        let _turn_to_hash = turn_to_hash;
        let browser = visitor::browser(&headers);
        let redirect = once(&server, browser, uri.path(), &fields, || {
            let (mut visitor, screen) = arrive(&server, &headers, browser, &place, false)?;
            match place {
                Place::SignUp => sign_up(&server, &mut visitor, screen, source, &fields),
                _ => answer(&server, &mut visitor, screen, &place, &fields),
            }
        })?;
        in_place(&server, &headers, redirect)
    })
    .await
}

/// Judged by the place and not by the fields sent, since a password that is left out is hashed as an empty one.
fn may_hash(place: &Place) -> bool {
    matches!(place, Place::SignUp | Place::LogIn | Place::ChangePassword | Place::DeleteAccount { is_confirmed: true })
}

fn sign_up(
    server: &Server,
    visitor: &mut Visitor,
    screen: Screen,
    source: IpAddr,
    fields: &Fields,
) -> Result<Told, Trouble> {
    if !server.sign_ups.reserve(source, Instant::now()) {
        return Err(Trouble::TooManySignUps);
    }
    let before = visitor.cx.member().cloned();
    let told = answer(server, visitor, screen, &Place::SignUp, fields);
    if visitor.cx.member().is_none_or(|member| Some(member) == before.as_ref()) {
        server.sign_ups.release(source, Instant::now());
    }
    told
}

/// Does `work` unless the form is a repeat, and leads on to the page that tells what came of it.
pub(super) fn once(
    server: &Server,
    browser: Secret,
    path: &str,
    fields: &Fields,
    work: impl FnOnce() -> Result<Told, Trouble>,
) -> Result<Response, Trouble> {
    let tab = server.tabs.update(browser, Option::unwrap_or_default);
    // In any order: the script and the browser put the pressed button in different places.
    let form = FORM_HASH.hash_one((path, BTreeSet::from_iter(&fields.0)));
    let mut results = tab.lock();
    let redirect = |told: &Told| {
        let joint = if told.address.contains('?') { '&' } else { '?' };
        with_cookies(&told.cookies, Redirect::to(&format!("{}{joint}told={}", told.address, told.id)))
    };
    let is_repeat =
        |told: &&Told| told.form == form && fields.get("page").is_some() && told.at.elapsed() < REPEAT_WINDOW;
    if let Some(first) = results.iter().find(is_repeat) {
        return Ok(redirect(first));
    }
    let told = Told { form, ..work()? };
    let response = redirect(&told);
    // New cookies may mean a new player, who must get neither the last one's news nor their cookies back.
    results.truncate(if told.cookies.is_empty() { RESULTS_KEPT - 1 } else { 0 });
    results.insert(0, told);
    Ok(response)
}

pub(super) async fn switch_language(State(server): State<Arc<Server>>, body: Body) -> Result<Response, Trouble> {
    let fields = Fields::of_body(body).await?;
    let language = fields.get("to").and_then(Language::from_keyword).ok_or(Trouble::NotFound)?;
    let back = fields.get("back").filter(|path| address::is_local(path)).unwrap_or("/");
    Ok(with_cookies(&[LANGUAGE.line(&server, Some(language.keyword()))], Redirect::to(back)))
}

pub(super) fn with_cookies(cookies: &[String], response: impl IntoResponse) -> Response {
    (AppendHeaders(cookies.iter().map(|line| (header::SET_COOKIE, line.clone()))), response).into_response()
}

/// Who is asking, and what they see at `place`.
fn arrive(
    server: &Server,
    headers: &HeaderMap,
    browser: Secret,
    place: &Place,
    is_read: bool,
) -> Result<(Visitor, Screen), Trouble> {
    let look = || {
        let mut visitor = Visitor::in_browser(server, headers, browser)?;
        visitor.cx.is_read = is_read;
        let screen = show(&mut visitor, place)?;
        Ok((visitor, screen))
    };
    // In a flood of wrong codes, a code waits for its turn.
    if matches!(place, Place::Join(Some(_))) { look() } else { server.backend.glance(look) }
}

/// The address `/` is each visitor's home.
fn show(visitor: &mut Visitor, place: &Place) -> Result<Screen, Trouble> {
    let is_sent_home = *place == Place::Front || (visitor.farewell.is_some() && !matches!(place, Place::Join(_)));
    let place = if is_sent_home { &visitor.cx.home() } else { place };
    let mut screen = screen::show(&mut visitor.cx, place)?;
    screen.lead.splice(..0, visitor.farewell.take());
    Ok(screen)
}

fn answer(
    server: &Server,
    visitor: &mut Visitor,
    screen: Screen,
    place: &Place,
    fields: &Fields,
) -> Result<Told, Trouble> {
    let told = respond(&mut visitor.cx, screen, place, fields, "")?;
    visitor.remember(server)?;
    Ok(Told { cookies: visitor.cookies.clone(), ..told })
}

/// Answers the screen of `place`. The page that tells what came of it is below `base`.
pub(super) fn respond(
    cx: &mut Context,
    mut screen: Screen,
    place: &Place,
    fields: &Fields,
    base: &str,
) -> Result<Told, Trouble> {
    let seen = fields.get("turn").and_then(|turn| turn.parse().ok()).map(Turn);
    let asked = screen.form.as_ref().map_or(&[][..], |form| &form.fields);
    // A widget's buttons send the answer under another name, so that `answer` names one field on the page.
    let value = |name: &str| {
        fields.get(name).or(fields.get("press").filter(|_| name == "answer")).unwrap_or_default().to_owned()
    };
    let kept: Vec<_> =
        asked.iter().filter(|field| !field.is_secret).map(|field| (field.name, value(field.name))).collect();
    let input = match fields.get("choice") {
        Some(choice) => Input::Choice(choice.to_owned()),
        None => Input::Fields(asked.iter().map(|field| value(field.name)).collect()),
    };
    let is_same_place = address::of(&screen.place) == address::of(place);
    let Reply { news, next } = screen::answer_page(cx, &mut screen, is_same_place, seen, &input)?;
    let is_refused = news.iter().any(|block| matches!(block, Block::Text(Tone::Error, _)));
    let (place, kept, wanted) = match next {
        Next::Go(place) if is_refused && place == screen.place => (place, kept, None),
        Next::Go(place) => (place, Vec::new(), None),
        Next::Ask(field) => (screen.place, kept, Some(field)),
        Next::Again | Next::Wait | Next::Window => (screen.place, kept, None),
    };
    let news = news.into_iter().filter(|block| !matches!(block, Block::Spoken(_))).map(page::lighten).collect();
    Ok(Told { kept, wanted, ..Told::at(address::under(base, &place), Vec::new(), news) })
}
