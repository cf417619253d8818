//! The front menu.

use super::{Act, Context, Entry, Look, Medium, Menu, Place, Scene, Screen};
use crate::domain::Language;

const TITLE_ART: &str = include_str!("../../assets/title.txt");

pub(super) fn screen(cx: &Context) -> Screen {
    let language = cx.language();
    let menu = Menu::default()
        .with(Entry::link("signup", t!(language, "menu-signup"), Place::SignUp))
        .with(Entry::link("login", t!(language, "menu-login"), Place::LogIn))
        .with(Entry::link("arcade", t!(language, "menu-arcade"), Place::Arcade))
        .with(Entry::link("hall", t!(language, "menu-hall"), Place::Hall(None)))
        .with(Entry::link("members", t!(language, "menu-members"), Place::Members(0)));
    let menu = with_quit(cx, with_languages(cx, menu, Act::Speak)).with(Entry::link(
        "join",
        t!(language, "event-join"),
        Place::Join(None),
    ));
    let scene = Scene::titled(t!(language, "menu-title"));
    Screen::new(Scene { art: TITLE_ART.to_owned(), backdrop: t!(language, "menu-tagline"), ..scene }, menu)
}

/// An entry for the other language. Line mode also takes either by its code.
pub(super) fn with_languages(cx: &Context, menu: Menu, act: fn(Language) -> Act) -> Menu {
    let switch = Entry::new("language", t!(cx.language(), "menu-language"), act(cx.language().other()));
    let menu = menu.with(switch.look(Look::Tool));
    Language::ALL.iter().fold(menu, |menu, &language| menu.unlisted(language.keyword(), act(language)))
}

/// A page is left by closing it.
pub(super) fn with_quit(cx: &Context, menu: Menu) -> Menu {
    menu.with_if(cx.medium != Medium::Browser, Entry::new("quit", t!(cx.language(), "menu-quit"), Act::Quit))
}
