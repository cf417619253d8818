//! The member menu.

use super::prompt::{Flow, Menu, Scene, Ui};
use super::{arcade, hall, members, profile, rooms, shop, status};
use crate::service::Session;

const LOBBY_ART: &str = include_str!("../../assets/lobby.txt");

/// Where a member goes from here.
pub(super) enum Exit {
    ToFront,
    Quit,
}

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Daily,
    Arcade,
    Shop,
    Hall,
    Members,
    Profile,
    LogOut,
    Quit,
}

pub(super) fn run(ui: &mut Ui, session: &Session) -> Flow<Exit> {
    loop {
        status::enter(ui, session, Scene { art: LOBBY_ART.to_owned(), ..Scene::titled(t!("menu-lobby")) })?;
        let menu = Menu::new("")
            .item("play", t!("menu-play"), Choice::Play)
            .item("daily", t!("menu-daily"), Choice::Daily)
            .item("arcade", t!("menu-arcade"), Choice::Arcade)
            .item("shop", t!("menu-shop"), Choice::Shop)
            .item("hall", t!("menu-hall"), Choice::Hall)
            .item("members", t!("menu-members"), Choice::Members)
            .item("profile", t!("menu-profile"), Choice::Profile)
            .item("logout", t!("menu-logout"), Choice::LogOut)
            .item("quit", t!("menu-quit"), Choice::Quit);
        match ui.choose(menu)? {
            Choice::Play => rooms::choose(ui, session)?,
            Choice::Daily => rooms::daily(ui, session)?,
            Choice::Arcade => arcade::for_member(ui, session)?,
            Choice::Shop => shop::run(ui, session)?,
            Choice::Hall => hall::run(ui, session.backend(), Some(session))?,
            Choice::Members => members::run(ui, session.backend())?,
            Choice::Profile => profile::run(ui, session)?,
            Choice::LogOut => return Ok(Exit::ToFront),
            Choice::Quit => return Ok(Exit::Quit),
        }
    }
}
