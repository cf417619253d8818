//! The member menu.

use super::{Act, Context, Entry, Look, Medium, Menu, Place, Scene, Screen, bonus, front, place};
use crate::service::Result;

const LOBBY_ART: &str = include_str!("../../assets/lobby.txt");

pub(super) fn screen(cx: &Context) -> Result<Screen> {
    let language = cx.language();
    let daily = if cx.medium == Medium::Lines { Act::EnterDaily } else { Act::Go(Place::Daily) };
    // Only a browser can be in the lobby and still hold a seat.
    let is_seated = cx.medium == Medium::Browser && cx.seat.is_some();
    let menu = Menu::default()
        .with_if(is_seated, Entry::link("team", t!(language, "event-return"), Place::Team))
        .with(Entry::link("play", t!(language, "menu-play"), Place::Rooms))
        .with(Entry::new("daily", t!(language, "menu-daily"), daily))
        .with(Entry::link("arcade", t!(language, "menu-arcade"), Place::Arcade))
        .with(Entry::link("shop", t!(language, "menu-shop"), Place::Shop))
        .with(Entry::link("hall", t!(language, "menu-hall"), Place::Hall(None)))
        .with(Entry::link("members", t!(language, "menu-members"), Place::Members(0)))
        .with(Entry::link("profile", t!(language, "menu-profile"), Place::Profile))
        .with(Entry::new("logout", t!(language, "menu-logout"), Act::LogOut).look(Look::Tool));
    let scene = Scene { art: LOBBY_ART.to_owned(), ..Scene::titled(t!(language, "menu-lobby")) };
    let menu = front::with_quit(cx, menu)
        .with(Entry::link("join", t!(language, "event-join"), Place::Join(None)))
        .with(Entry::link("friends", t!(language, "event-friends"), Place::Friends))
        .with(bonus::entry(cx)?);
    place::with_standing(cx, Screen::new(scene, menu))
}
