//! What a player can do on a screen, and what comes of it.

use super::form::{Filled, Subject};
use super::{
    Block, Context, Form, Medium, Place, Screen, Tone, account, arcade, bonus, errors, join, profile, room, rooms,
    shop, team,
};
use crate::domain::tariff::Ware;
use crate::domain::{Language, RoomId, Turn, typed};
use crate::games::Setup;
use crate::service::arcade::Mode;
use crate::service::gathering::PassKind;
use crate::service::{Error, Failure, Position, Refusal, Result};

pub(crate) enum Input {
    /// A menu's entry: by its keyword, its number or its words.
    Choice(String),
    /// The form's fields in order, as many as have been filled in.
    Fields(Vec<String>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Act {
    /// Changes nothing.
    Go(Place),
    Speak(Language),
    SaveLanguage(Language),
    LogOut,
    Quit,
    Enter(RoomId),
    EnterDaily,
    InRoom(room::Intent),
    /// Resumes the unfinished game, or sets a new one up.
    Visit(Mode),
    Start(Setup),
    InGame(arcade::Choice),
    OpenWindow,
    Bonus(bonus::Intent),
    Buy(Ware),
    Wear(String),
    /// By this code, where nothing more is asked.
    Join(String),
    WithFriends(RoomId),
    MoveSeat,
    LeaveEvent,
}

pub(crate) struct Reply {
    /// What happened, to be told before the next screen.
    pub(crate) news: Vec<Block>,
    pub(crate) next: Next,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Next {
    Go(Place),
    /// The same question again.
    Again,
    /// This field of the same form. Those before it stand.
    Ask(&'static str),
    /// Card match in the desktop window, and then the same place.
    Window,
    /// Nothing was done, since the event's clock is stopped. The same input can be given once it runs.
    Wait,
}

impl Reply {
    pub(crate) fn go(place: Place) -> Self {
        Self::tell(Vec::new(), place)
    }

    pub(super) fn tell(news: Vec<Block>, place: Place) -> Self {
        Self { news, next: Next::Go(place) }
    }

    pub(super) fn note(tone: Tone, text: String, place: Place) -> Self {
        Self::tell(vec![Block::Text(tone, text)], place)
    }

    pub(super) fn ask(field: &'static str) -> Self {
        Self { news: Vec::new(), next: Next::Ask(field) }
    }

    pub(super) fn refuse(cause: String, next: Next) -> Self {
        Self { news: vec![Block::error(cause)], next }
    }

    /// Puts a refusal into words and leads on to `next`. One that ends the login is passed up, as is broken storage.
    pub(super) fn of_error(cx: &Context, error: Error, next: Next) -> Result<Self> {
        match error {
            Error::Refused(Refusal::Gathering(obstacle)) => Ok(team::of_obstacle(cx, obstacle, next)),
            Error::Refused(refusal) if !refusal.ends_login() => {
                Ok(Self::refuse(errors::refusal(cx.language(), &refusal), next))
            }
            Error::Failed(Failure::Busy) => Ok(Self::refuse(errors::failure(cx.language(), &Failure::Busy), next)),
            error => Err(error),
        }
    }
}

/// Only what the screen offers can be done. Unless the action knows better, a refusal leaves the player where they are.
pub(crate) fn answer(cx: &mut Context, screen: &Screen, input: &Input) -> std::result::Result<Reply, Failure> {
    let outcome = match (input, &screen.form) {
        (Input::Fields(values), Some(form)) => fill(cx, screen, form, values),
        (Input::Fields(_), None) => Err(team::why_not_asked(screen).into()),
        (Input::Choice(line), _) => match screen.menu.find(line) {
            Some(act) => perform(cx, screen, act),
            None => Ok(Reply::refuse(screen.menu.not_found(cx.language(), line), Next::Again)),
        },
    };
    match outcome.or_else(|error| Reply::of_error(cx, error, Next::Go(screen.place.clone()))) {
        Ok(reply) => Ok(reply),
        Err(Error::Failed(failure)) => Err(failure),
        Err(Error::Refused(refusal)) => {
            let cause = errors::refusal(cx.language(), &refusal);
            cx.log_out();
            Ok(Reply::refuse(cause, Next::Go(cx.home())))
        }
    }
}

/// For a page, which may have been open for long: `screen` is what its address shows now, and `seen` the turn that it
/// showed then.
pub(crate) fn answer_page(
    cx: &mut Context,
    screen: &mut Screen,
    is_same_place: bool,
    seen: Option<Turn>,
    input: &Input,
) -> std::result::Result<Reply, Failure> {
    let has_moved_on = screen.seen.zip(seen).is_some_and(|(now, then)| now.turn != then);
    let is_offered = match input {
        Input::Choice(keyword) => screen.menu.by_keyword(keyword).is_some(),
        Input::Fields(_) => screen.form.is_some(),
    };
    let refusals: Vec<Block> =
        screen.lead.iter().filter(|block| matches!(block, Block::Text(Tone::Error, _))).cloned().collect();
    if !refusals.is_empty() {
        return Ok(Reply::tell(refusals, screen.place.clone()));
    }
    if !is_same_place || ((has_moved_on || screen.team.is_some()) && !is_offered) {
        let next = Next::Go(screen.place.clone());
        return Ok(match team::why_not_asked(screen) {
            Refusal::Gathering(obstacle) => team::of_obstacle(cx, obstacle, next),
            refusal => Reply::refuse(errors::refusal(cx.language(), &refusal), next),
        });
    }
    if let Some((position, turn)) = screen.seen.as_mut().zip(seen) {
        position.turn = turn;
    }
    answer(cx, screen, input)
}

pub(super) fn perform(cx: &mut Context, screen: &Screen, act: &Act) -> Result<Reply> {
    match act {
        Act::Go(place) => Ok(Reply::go(place.clone())),
        Act::Speak(language) => {
            cx.asked_language = Some(*language);
            Ok(Reply::go(screen.place.clone()))
        }
        Act::SaveLanguage(language) => profile::save_language(cx, *language),
        Act::LogOut => {
            cx.log_out();
            Ok(Reply::go(Place::Front))
        }
        Act::Quit => Ok(Reply::note(Tone::Plain, t!(cx.language(), "menu-goodbye"), Place::End)),
        Act::Enter(id) => rooms::enter(cx, id),
        Act::EnterDaily => rooms::enter_daily(cx),
        Act::InRoom(room::Intent::Leave) if screen.team.is_some() => team::leave(cx, &screen.place),
        Act::InRoom(intent) => room::act(cx, screen, intent),
        Act::Visit(mode) => arcade::visit(cx, *mode, None),
        Act::Start(setup) => arcade::start(cx, setup.clone()),
        Act::InGame(choice) => arcade::act(cx, screen.position()?, *choice),
        Act::OpenWindow => {
            Ok(Reply { news: vec![Block::plain(t!(cx.language(), "window-is-open"))], next: Next::Window })
        }
        Act::Bonus(intent) => bonus::act(cx, screen, *intent),
        Act::Join(code) => join::enter(cx, code),
        Act::WithFriends(room) => join::with_friends(cx, room),
        Act::MoveSeat => Ok(Reply::tell(team::pass(cx, cx.require_seat()?, PassKind::Move)?, screen.place.clone())),
        Act::LeaveEvent => team::leave(cx, &screen.place),
        Act::Buy(ware) => shop::buy(cx, *ware),
        Act::Wear(keyword) => profile::wear(cx, keyword),
    }
}

fn fill(cx: &mut Context, screen: &Screen, form: &Form, values: &[String]) -> Result<Reply> {
    let filled = Filled { form, values };
    let command = || screen.menu.by_keyword(&typed::fold(filled.line()));
    match &form.subject {
        Subject::SignUp => account::sign_up(cx, &filled),
        Subject::LogIn => account::log_in(cx, &filled),
        Subject::ChangePassword => account::change_password(cx, &filled),
        Subject::ResetPassword(login) => account::reset_password(cx, login, &filled),
        Subject::DeleteAccount => account::delete(cx, &filled),
        Subject::GameSetup(mode) => arcade::setup::fill(cx, *mode, &filled),
        Subject::GameMove(view, thing) => match arcade::read_move(view, filled.line()) {
            Ok(choice) => perform(cx, screen, &arcade::act_of(choice, *thing)),
            Err(refusal) => match command() {
                Some(act) => perform(cx, screen, act),
                None => Ok(Reply::refuse(errors::games::refusal(cx.language(), &refusal), Next::Again)),
            },
        },
        Subject::Answer(thing) => room::answer(cx, screen, *thing, filled.line()),
        Subject::Join(code) => join::fill(cx, code.as_deref(), &filled),
        Subject::Team => join::change_team(cx, filled.line()),
        // A page has buttons for these, so there any words can be jotted down.
        Subject::Jotting => match command().filter(|_| cx.medium != Medium::Browser) {
            Some(act) => perform(cx, screen, act),
            None => room::act(cx, screen, &room::Intent::Jot(filled.line().to_owned())),
        },
    }
}

impl Screen {
    pub(super) fn position(&self) -> Result<Position> {
        self.seen.ok_or(Refusal::Stale.into())
    }
}
