//! The game's menus and sentences, as data. No files, no escape codes, no widths.
//!
//! A front end is a renderer and a loop: it draws what [`show`] gives for a [`Place`], collects an
//! [`Input`], and hands it to [`answer`], which says what happened and where the player is now.

mod account;
mod act;
pub(crate) mod arcade;
mod block;
mod blows;
mod bonus;
pub(crate) mod commands;
mod context;
pub(crate) mod desk;
pub(crate) mod editor;
pub(crate) mod errors;
pub(crate) mod export;
pub(crate) mod faults;
mod figure;
mod form;
pub(crate) mod format;
mod front;
pub(crate) mod grades;
pub(crate) mod hall;
mod join;
mod lobby;
pub(crate) mod members;
mod menu;
mod pages;
mod place;
mod profile;
pub(crate) mod quiz_room;
pub(crate) mod receipts;
pub(crate) mod room;
mod rooms;
mod shop;
pub(crate) mod team;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use self::act::{Act, Input, Next, Reply, answer, answer_page};
pub(crate) use self::block::{Block, Clue, Column, Illustration, Scene, Table, Tone};
pub(crate) use self::bonus::{BonusPage, Door};
pub(crate) use self::context::{Context, Medium};
pub(crate) use self::figure::{Fighter, Figure};
pub(crate) use self::form::{Field, Form};
pub(crate) use self::menu::{Entry, Look, Menu};
pub(crate) use self::place::{Place, RoomPage, show};
pub(crate) use self::team::TeamStatus;
use crate::service::Position;

pub(crate) struct Screen {
    /// Where the player is, which is not the place asked for if that has gone.
    pub(crate) place: Place,
    /// Read before the scene is set.
    pub(crate) lead: Vec<Block>,
    pub(crate) scene: Scene,
    pub(crate) status: Option<Status>,
    /// What has been read elsewhere that bears on the question.
    pub(crate) clues: Vec<Clue>,
    pub(crate) body: Vec<Block>,
    /// For a page, which has room to keep it open.
    pub(crate) notebook: Vec<Block>,
    pub(crate) menu: Menu,
    /// If there is one, it is the question, and the menu holds the ways round it.
    pub(crate) form: Option<Form>,
    /// The run and turn that a move from here is made on.
    pub(crate) seen: Option<Position>,
    pub(crate) purpose: Purpose,
    /// On every screen of a seat in an event.
    pub(crate) team: Option<TeamStatus>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Ask,
    /// Its menu only leads back, so line mode asks nothing.
    Read,
    /// A long text to leaf through, with its menu always at hand.
    Consult,
    /// Keys that were pressed before it appeared must not answer it.
    Confirm,
}

/// Who is playing, in words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Status {
    pub(crate) name: String,
    pub(crate) grade: String,
    pub(crate) money: String,
}

impl Screen {
    /// [`show`] fills in the place and the status.
    fn new(scene: Scene, menu: Menu) -> Self {
        Self {
            place: Place::End,
            lead: Vec::new(),
            scene,
            status: None,
            clues: Vec::new(),
            body: Vec::new(),
            notebook: Vec::new(),
            menu,
            form: None,
            seen: None,
            purpose: Purpose::Ask,
            team: None,
        }
    }

    fn reading(cx: &Context, title: String, body: Vec<Block>, back: Place) -> Self {
        Self { body, purpose: Purpose::Read, ..Self::new(Scene::titled(title), Menu::default().back(cx, back)) }
    }

    /// Starts on "no".
    fn confirming(cx: &Context, scene: Scene, question: String, yes: Act, no: Place) -> Self {
        let menu = Menu::asking(question)
            .with(Entry::new("yes", t!(cx.language(), "menu-yes"), yes))
            .with(Entry::new("no", t!(cx.language(), "menu-no"), Act::Go(no.clone())).look(Look::WayOut))
            .unlisted("back", Act::Go(no));
        Self { purpose: Purpose::Confirm, ..Self::new(scene, menu.start_on("no")) }
    }

    fn asking(cx: &Context, title: String, form: Form, back: Place) -> Self {
        Self { form: Some(form), ..Self::new(Scene::titled(title), Menu::default().back(cx, back)) }
    }
}
