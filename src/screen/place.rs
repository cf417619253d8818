//! Every place that a player can be, and the screen of each. Looking at one stores nothing.

use super::{Block, BonusPage, Context, Menu, Scene, Screen, Status};
use super::{
    account, arcade, bonus, errors, format, front, grades, hall, join, lobby, members, profile, room, rooms, shop, team,
};
use crate::domain::{LoginId, RunId, StandardGrade};
use crate::room::ThingId;
use crate::service::arcade::Mode;
use crate::service::gathering::Obstacle;
use crate::service::{Error, Failure, Refusal, Result};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Place {
    Front,
    SignUp,
    LogIn,
    Lobby,
    Rooms,
    Daily,
    Room(RunId, RoomPage),
    /// With an event's code or a pass, as from a link.
    Join(Option<String>),
    Friends,
    /// The seat's waiting room, its team's room or its result.
    Team,
    ChangeTeam,
    LeaveEvent,
    Arcade,
    GameSetup(Mode),
    Game(RunId),
    Bonus(BonusPage),
    Shop,
    Buy(StandardGrade),
    /// With the keyword of a board.
    Hall(Option<String>),
    /// Pages count from 0.
    Members(usize),
    Profile,
    Statement(usize),
    Grades,
    Goals,
    ChangePassword,
    DeleteAccount {
        is_confirmed: bool,
    },
    /// The operator's, so no address leads to it.
    ResetPassword(LoginId),
    /// There is nothing more to show.
    End,
}

/// Each holds the puzzle that the player has open, if any.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RoomPage {
    Scene(Option<ThingId>),
    Notes(Option<ThingId>),
    Transcript(Option<ThingId>),
    Jot(Option<ThingId>),
    GiveUp(Option<ThingId>),
    Retrace,
    /// Holds the item that has been chosen, if any.
    Items(Option<ThingId>),
}

/// A place that cannot be shown gives the reason, and the player's home instead.
pub(crate) fn show(cx: &mut Context, place: &Place) -> std::result::Result<Screen, Failure> {
    let (mut place, mut reasons) = (place.clone(), Vec::new());
    loop {
        match build(cx, &place) {
            Ok(mut screen) => {
                screen.lead.splice(..0, reasons);
                return Ok(screen);
            }
            Err(Error::Failed(failure)) => return Err(failure),
            Err(Error::Refused(refusal)) => {
                reasons.push(Block::error(errors::refusal(cx.language(), &refusal)));
                if refusal == Refusal::Gathering(Obstacle::SeatEnded) || place == Place::Team {
                    cx.seat = None;
                } else if refusal.ends_login() || place == cx.home() {
                    // Whoever is refused their home has no login left to speak of.
                    cx.log_out();
                }
                place = cx.home();
            }
        }
    }
}

/// Another place's screen, after `lead`.
pub(super) fn instead(cx: &Context, place: &Place, lead: Vec<Block>) -> Result<Screen> {
    let mut screen = build(cx, place)?;
    screen.lead.splice(..0, lead);
    Ok(screen)
}

fn build(cx: &Context, place: &Place) -> Result<Screen> {
    if cx.home() == Place::Team {
        match place {
            Place::Front => return build(cx, &Place::Team),
            Place::Team | Place::ChangeTeam | Place::LeaveEvent | Place::Room(..) | Place::Join(_) | Place::End => {}
            _ => return Err(Obstacle::OutOfBounds.into()),
        }
    }
    let mut screen = match place {
        Place::Front => front::screen(cx),
        Place::SignUp => account::sign_up_screen(cx)?,
        Place::LogIn => account::log_in_screen(cx),
        Place::Lobby => lobby::screen(cx)?,
        Place::Rooms => rooms::list(cx)?,
        Place::Daily => rooms::daily(cx)?,
        Place::Room(run, page) => room::screen(cx, *run, *page)?,
        Place::Join(code) => join::screen(cx, code.as_deref())?,
        Place::Friends => join::friends(cx)?,
        Place::Team => team::screen(cx)?,
        Place::ChangeTeam => join::teams(cx)?,
        Place::LeaveEvent => team::confirm_leaving(cx)?,
        Place::Arcade => arcade::menu(cx)?,
        Place::GameSetup(mode) => arcade::setup::screen(cx, *mode)?,
        Place::Game(run) => arcade::screen(cx, *run)?,
        Place::Bonus(page) => bonus::screen(cx, *page)?,
        Place::Shop => shop::screen(cx)?,
        Place::Buy(grade) => shop::confirmation(cx, *grade)?,
        Place::Hall(board) => hall::screen(cx, board.as_deref())?,
        Place::Members(page) => members::screen(cx, *page)?,
        Place::Profile => profile::screen(cx)?,
        Place::Statement(page) => profile::statement(cx, *page)?,
        Place::Grades => profile::collection(cx)?,
        Place::Goals => profile::goals(cx)?,
        Place::ChangePassword => account::change_password_screen(cx)?,
        Place::DeleteAccount { is_confirmed } => account::delete_screen(cx, *is_confirmed)?,
        Place::ResetPassword(login) => account::reset_password_screen(cx, login),
        Place::End => return Ok(Screen::new(Scene::default(), Menu::default())),
    };
    // A screen that stands in for this one is complete already.
    if screen.place == Place::End && !screen.menu.entries.is_empty() {
        screen.place = place.clone();
    }
    if screen.status.is_none() && cx.is_read {
        screen.status = status(cx, matches!(place, Place::Room(..)))?;
    }
    Ok(screen)
}

/// A guest's money matters only in a room, which hands it out.
pub(super) fn status(cx: &Context, is_in_room: bool) -> Result<Option<Status>> {
    let player = if is_in_room { cx.player.as_ref() } else { cx.member() };
    let Some(session) = player else { return Ok(None) };
    let member = session.member()?;
    Ok(Some(Status {
        name: member.login.to_string(),
        grade: grades::name(cx.language(), &member.grade),
        money: format::won(cx.language(), member.money),
    }))
}

/// For a menu at which a member should know where they stand, even without a line at the top.
pub(super) fn with_standing(cx: &Context, mut screen: Screen) -> Result<Screen> {
    cx.require_member()?;
    screen.status = status(cx, false)?;
    screen.body.splice(..0, screen.status.iter().map(|status| standing(cx, status)));
    Ok(screen)
}

pub(super) fn standing(cx: &Context, status: &Status) -> Block {
    Block::Spoken(vec![t!(cx.language(), "menu-status", id = status.name, grade = status.grade, money = status.money)])
}
