//! Signing up, logging in, and the forms that take a password.

use super::Act;
use super::form::{Filled, Subject};
use super::{
    Block, Context, Field, Form, Medium, Next, Place, Reply, Scene, Screen, Tone, commands, errors, format, place,
};
use crate::domain::{LoginId, tariff};
use crate::service::admin::accounts;
use crate::service::{Error, Password, Refusal, Result, account};

pub(super) fn sign_up_screen(cx: &Context) -> Result<Screen> {
    let (language, mut fields) = (cx.language(), Vec::new());
    let title = t!(language, "menu-signup");
    match account::may_sign_up(&cx.backend, "") {
        Ok(()) => {}
        Err(Error::Refused(Refusal::WrongInvite)) => {
            fields.push(
                Field::new("invite", t!(language, "account-ask-invite")).labelled(t!(language, "account-label-invite")),
            );
        }
        Err(Error::Refused(refusal)) => {
            let lead = vec![Block::title(title), Block::error(errors::refusal(language, &refusal))];
            return place::instead(cx, &Place::Front, lead);
        }
        Err(failure) => return Err(failure),
    }
    let (least, most) = LoginId::LENGTH.into_inner();
    let id = Field::new("id", t!(language, "account-ask-new-id", least = least, most = most));
    fields.push(id.labelled(t!(language, "account-label-new-id", least = least, most = most)));
    fields.extend(new_password_fields(cx));
    Ok(Screen::asking(cx, title.clone(), Form::new(Subject::SignUp, title, fields), Place::Front))
}

pub(super) fn sign_up(cx: &mut Context, filled: &Filled) -> Result<Reply> {
    let invite = filled.get("invite");
    if let Some(code) = invite {
        if code.trim().is_empty() || commands::is_back(code) {
            return Ok(Reply::go(Place::Front));
        }
        if let Err(error) = account::may_sign_up(&cx.backend, code) {
            let is_wrong = matches!(error, Error::Refused(Refusal::WrongInvite));
            return Reply::of_error(cx, error, if is_wrong { Next::Ask("invite") } else { Next::Go(Place::Front) });
        }
    }
    let Some(typed) = filled.get("id") else { return Ok(Reply::ask("id")) };
    if typed.trim().is_empty() {
        return Ok(Reply::go(Place::Front));
    }
    let login = match account::free_id(&cx.backend, typed) {
        Ok(login) => login,
        Err(error) => return Reply::of_error(cx, error, Next::Ask("id")),
    };
    with_new_password(cx, filled, |cx, password| {
        match account::sign_up(&cx.backend, invite.unwrap_or_default(), &login, &password, cx.asked_language) {
            Ok(session) => cx.log_in(session, None),
            // The operator may have changed the rule meanwhile, and then no other ID would do better.
            Err(barred @ Error::Refused(Refusal::SignupClosed | Refusal::WrongInvite)) => {
                return Reply::of_error(cx, barred, Next::Go(Place::Front));
            }
            Err(error) => return Reply::of_error(cx, error, Next::Ask("id")),
        }
        let welcome = t!(cx.language(), "account-welcome", id = login, gift = tariff::WELCOME_GIFT);
        Ok(Reply::note(Tone::Good, welcome, Place::Lobby))
    })
}

pub(super) fn log_in_screen(cx: &Context) -> Screen {
    let language = cx.language();
    let fields = vec![
        Field::new("id", t!(language, "account-ask-id")).labelled(t!(language, "account-label-id")),
        Field::new("password", t!(language, "account-ask-password")).secret(),
    ];
    let title = t!(language, "menu-login");
    Screen::asking(cx, title.clone(), Form::new(Subject::LogIn, title, fields), Place::Front)
}

pub(super) fn log_in(cx: &mut Context, filled: &Filled) -> Result<Reply> {
    let Some(id) = filled.get("id").filter(|id| !id.trim().is_empty()) else { return Ok(Reply::go(Place::Front)) };
    let Some(password) = filled.get("password") else { return Ok(Reply::ask("password")) };
    let session = match account::log_in(&cx.backend, id, &Password::attempt(password), cx.browser) {
        Ok(session) => session,
        Err(error) => return Reply::of_error(cx, error, retry(cx, "password", Place::Front)),
    };
    let (member, future) = (session.member()?, account::last_move_in_the_future(&session)?);
    cx.log_in(session, member.language);
    let language = cx.language();
    let mut news = vec![Block::Text(Tone::Good, t!(language, "account-welcome-back", id = member.login))];
    if let Some(last) = future {
        news.push(Block::Text(Tone::Bad, t!(language, "account-clock-set-back", last = format::date_and_time(last))));
    }
    Ok(Reply::tell(news, Place::Lobby))
}

pub(super) fn change_password_screen(cx: &Context) -> Result<Screen> {
    cx.require_member()?;
    let title = t!(cx.language(), "account-change-password");
    let fields = [current_password_field(cx)].into_iter().chain(new_password_fields(cx)).collect();
    Ok(Screen::asking(cx, title.clone(), Form::new(Subject::ChangePassword, title, fields), Place::Profile))
}

pub(super) fn change_password(cx: &mut Context, filled: &Filled) -> Result<Reply> {
    let Some(current) = current_password(filled) else { return Ok(Reply::go(Place::Profile)) };
    with_new_password(cx, filled, |cx, new| {
        match account::change_password(cx.require_member()?, &current, &new, cx.browser) {
            Ok(renewed) => cx.player = Some(renewed),
            Err(error) => return Reply::of_error(cx, error, retry(cx, "current", Place::Profile)),
        }
        Ok(Reply::note(Tone::Good, t!(cx.language(), "account-password-changed"), Place::Profile))
    })
}

pub(super) fn delete_screen(cx: &Context, is_confirmed: bool) -> Result<Screen> {
    cx.require_member()?;
    let title = t!(cx.language(), "account-delete");
    if is_confirmed {
        let form = Form::new(Subject::DeleteAccount, title.clone(), vec![current_password_field(cx)]);
        return Ok(Screen::asking(cx, title, form, Place::Profile));
    }
    let (question, yes) = (t!(cx.language(), "account-delete-question"), Place::DeleteAccount { is_confirmed: true });
    Ok(Screen::confirming(cx, Scene::titled(title), question, Act::Go(yes), Place::Profile))
}

pub(super) fn delete(cx: &mut Context, filled: &Filled) -> Result<Reply> {
    let Some(password) = current_password(filled) else { return Ok(Reply::go(Place::Profile)) };
    if let Err(error) = account::delete(cx.require_member()?, &password, cx.browser) {
        return Reply::of_error(cx, error, retry(cx, "current", Place::Profile));
    }
    let farewell = t!(cx.language(), "account-deleted");
    cx.log_out();
    Ok(Reply::note(Tone::Plain, farewell, Place::Front))
}

pub(super) fn reset_password_screen(cx: &Context, login: &LoginId) -> Screen {
    let form = Form::new(Subject::ResetPassword(login.clone()), String::new(), new_password_fields(cx).into());
    Screen::asking(cx, String::new(), form, Place::End)
}

pub(super) fn reset_password(cx: &mut Context, login: &LoginId, filled: &Filled) -> Result<Reply> {
    with_new_password(cx, filled, |cx, password| {
        accounts::reset_password(&cx.backend, login, &password)?;
        Ok(Reply::note(Tone::Plain, t!(cx.language(), "admin-password-reset", id = login), Place::End))
    })
}

/// A page keeps its form for another try. A prompt goes back to its menu, from which it is one key away.
fn retry(cx: &Context, field: &'static str, menu: Place) -> Next {
    if cx.medium == Medium::Browser { Next::Ask(field) } else { Next::Go(menu) }
}

fn new_password_fields(cx: &Context) -> [Field; 2] {
    let (least, most) = Password::LENGTH.into_inner();
    [
        Field::new("password", t!(cx.language(), "account-ask-new-password", least = least, most = most)).secret(),
        Field::new("again", t!(cx.language(), "account-ask-password-again")).secret(),
    ]
}

fn current_password_field(cx: &Context) -> Field {
    let field = Field::new("current", t!(cx.language(), "account-ask-current-password"));
    field.labelled(t!(cx.language(), "account-label-current-password")).secret()
}

/// None if the member leaves it empty.
fn current_password(filled: &Filled) -> Option<Password> {
    filled.get("current").filter(|typed| !typed.is_empty()).map(Password::attempt)
}

/// Asks on until a valid password has been typed twice alike.
fn with_new_password(
    cx: &mut Context,
    filled: &Filled,
    then: impl FnOnce(&mut Context, Password) -> Result<Reply>,
) -> Result<Reply> {
    let Some(typed) = filled.get("password") else { return Ok(Reply::ask("password")) };
    let password = match Password::choose(typed) {
        Ok(password) => password,
        Err(refusal) => return Reply::of_error(cx, refusal.into(), Next::Ask("password")),
    };
    match filled.get("again") {
        None => Ok(Reply::ask("again")),
        Some(again) if Password::attempt(again) == password => then(cx, password),
        Some(_) => Ok(Reply::refuse(t!(cx.language(), "account-passwords-differ"), Next::Ask("password"))),
    }
}
