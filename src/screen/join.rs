//! Coming into an event by its code, and opening a room for friends.

use super::form::{Filled, Subject};
use super::{Act, Block, Context, Entry, Field, Form, Medium, Menu, Next, Place, Reply, Scene, Screen, Tone};
use super::{commands, team};
use crate::domain::RoomId;
use crate::service::gathering::join::{Door, Visitor};
use crate::service::gathering::{Hindsight, Obstacle, PassKind, Seat, setup};
use crate::service::{Error, Refusal, Result, library};

/// Without a code, it cannot yet be known which of the other fields are needed: they may be left empty.
pub(super) fn screen(cx: &Context, code: Option<&str>) -> Result<Screen> {
    let (language, title) = (cx.language(), t!(cx.language(), "event-join"));
    let name = || Field::new("name", t!(language, "event-ask-name")).labelled(t!(language, "event-label-name"));
    let team = || Field::new("team", t!(language, "event-ask-team")).labelled(t!(language, "event-label-team"));
    let Some(code) = code else {
        let mut fields =
            vec![Field::new("code", t!(language, "event-ask-code")).labelled(t!(language, "event-label-code"))];
        if cx.member().is_none() {
            fields.push(Field { is_optional: true, ..name() });
        }
        fields.push(Field { is_optional: true, ..team() });
        return Ok(Screen::asking(cx, title.clone(), Form::new(Subject::Join(None), title, fields), cx.home()));
    };
    let door = visitor(cx).knock(code)?;
    let (mut fields, mut body) = (Vec::new(), vec![Block::plain(t!(language, "event-door", title = door.title))]);
    let mut offer = |field: Field, choices: Vec<String>, listed: String| {
        if !choices.is_empty() && cx.medium != Medium::Browser {
            body.push(Block::Text(Tone::Quiet, listed));
        }
        fields.push(Field { choices, ..field });
    };
    if let Some(names) = door.names {
        let listed = t!(language, "event-names", names = names.join(", "));
        offer(name(), names, listed);
    }
    if let Some(teams) = door.teams {
        let listed = t!(language, "event-teams", names = teams.join(", "));
        offer(Field { label: None, ..team() }, teams, listed);
    }
    if fields.is_empty() {
        // Following a link must not take a seat by itself.
        let menu = Menu::default().with(Entry::new("join", &title, Act::Join(door.code))).back(cx, cx.home());
        return Ok(Screen { body, ..Screen::new(Scene::titled(title), menu) });
    }
    let form = Form::new(Subject::Join(Some(door.code)), title.clone(), fields);
    Ok(Screen { body, ..Screen::asking(cx, title, form, cx.home()) })
}

pub(super) fn fill(cx: &mut Context, known: Option<&str>, filled: &Filled) -> Result<Reply> {
    let given = |field: &str| filled.get(field).filter(|value| !value.trim().is_empty());
    let Some(code) = known.or(given("code")).filter(|code| !commands::is_back(code)) else {
        return Ok(Reply::go(cx.home()));
    };
    let Door { code, names, teams, .. } = match visitor(cx).knock(code) {
        Ok(door) => door,
        Err(error) => return Reply::of_error(cx, error, known.map_or(Next::Ask("code"), |_| Next::Go(cx.home()))),
    };
    let (name, team) = (given("name"), given("team"));
    if names.is_some() && name.is_none() {
        let is_leaving = known.is_some() && cx.medium != Medium::Browser;
        return Ok(Reply::go(if is_leaving { cx.home() } else { Place::Join(Some(code)) }));
    }
    if teams.is_some() && (filled.get("team").is_none() || known.is_none() && team.is_none()) {
        return Ok(if known.is_some() { Reply::ask("team") } else { Reply::go(Place::Join(Some(code))) });
    }
    match visitor(cx).join(&code, name, team) {
        Ok(seat) => sit_down(cx, seat, Vec::new()),
        Err(error) => {
            let next = field_at_fault(&error, name).map_or(Next::Go(cx.home()), Next::Ask);
            Reply::of_error(cx, error, next)
        }
    }
}

fn field_at_fault(error: &Error, name: Option<&str>) -> Option<&'static str> {
    let Error::Refused(Refusal::Gathering(obstacle)) = error else { return None };
    match obstacle {
        Obstacle::BadName(quoted) if name.map(crate::domain::typed::excerpt).as_ref() != Some(quoted) => Some("team"),
        Obstacle::BadName(_) | Obstacle::NameTaken | Obstacle::NotOnRoster => Some("name"),
        Obstacle::TeamNeeded | Obstacle::TeamFull | Obstacle::TeamOut => Some("team"),
        _ => None,
    }
}

/// For a door that asks nothing.
pub(super) fn enter(cx: &mut Context, code: &str) -> Result<Reply> {
    let seat = visitor(cx).join(code, None, None)?;
    sit_down(cx, seat, Vec::new())
}

pub(super) fn teams(cx: &Context) -> Result<Screen> {
    let (title, choices) = (t!(cx.language(), "event-change-team"), cx.require_seat()?.other_teams()?);
    let field = Field { choices, ..Field::new("team", t!(cx.language(), "event-ask-team")) };
    Ok(Screen::asking(cx, title.clone(), Form::new(Subject::Team, title, vec![field]), Place::Team))
}

pub(super) fn change_team(cx: &Context, name: &str) -> Result<Reply> {
    cx.require_seat()?.change_team(name)?;
    Ok(Reply::go(Place::Team))
}

pub(super) fn friends(cx: &Context) -> Result<Screen> {
    cx.require_member()?;
    let language = cx.language();
    let entry = |room: library::Shelved| {
        Entry::new(room.id.as_str(), room.title.get(language), Act::WithFriends(room.id.clone()))
    };
    let rooms = library::list(&cx.backend)?.into_iter().map(entry);
    let menu = Menu::asking(t!(language, "event-friends-question")).with_all(rooms).back(cx, Place::Lobby);
    Ok(Screen::new(Scene::titled(t!(language, "event-friends")), menu))
}

pub(super) fn with_friends(cx: &mut Context, room: &RoomId) -> Result<Reply> {
    let seat = setup::with_friends(cx.require_member()?, room)?;
    let code = seat.look(Hindsight::None)?.team.gathering.terms.code;
    let news = vec![Block::plain(t!(cx.language(), "event-friends-code")), Block::Text(Tone::Good, code), Block::Beat];
    sit_down(cx, seat, news)
}

/// A browser keeps the seat's secret, and a member can log in again. Anyone else needs a way back.
fn sit_down(cx: &mut Context, seat: Seat, mut news: Vec<Block>) -> Result<Reply> {
    if cx.medium != Medium::Browser && cx.member().is_none() {
        news.extend(team::pass(cx, &seat, PassKind::Return)?);
    }
    cx.seat = Some(seat);
    Ok(Reply::tell(news, Place::Team))
}

fn visitor(cx: &Context) -> Visitor<'_> {
    Visitor { backend: &cx.backend, member: cx.member(), seat: cx.seat.as_ref() }
}
