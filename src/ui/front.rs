//! The front menu, with signing up and logging in.

use super::prompt::{Flow, Menu, Scene, Stop, Tone, Ui};
use super::{arcade, format, hall, home, members, profile};
use crate::domain::{Language, LoginId, tariff, typed};
use crate::service::{self, Backend, Password, Refusal, Session, account};
use crate::words;

const TITLE_ART: &str = include_str!("../../assets/title.txt");

#[derive(Clone, Copy)]
enum Choice {
    SignUp,
    LogIn,
    Arcade,
    Hall,
    Members,
    Speak(Language),
    Quit,
}

/// Runs the whole game. `chosen` is a language that was asked for, which outranks a saved one.
pub(crate) fn run(ui: &mut Ui, backend: &Backend, mut chosen: Option<Language>) -> Flow<()> {
    loop {
        ui.set_status(None);
        ui.set_scene(Scene { title: t!("menu-title"), art: TITLE_ART.to_owned(), backdrop: t!("menu-tagline") });
        let choice = ui.choose(menu())?;
        let language = words::spoken();
        let visit = match choice {
            Choice::SignUp => sign_up(ui, backend, chosen).and_then(|session| stay(ui, session)),
            Choice::LogIn => log_in(ui, backend, chosen).and_then(|session| stay(ui, session)),
            Choice::Arcade => arcade::for_guest(ui).map(|()| home::Exit::ToFront),
            Choice::Hall => hall::run(ui, backend, None).map(|()| home::Exit::ToFront),
            Choice::Members => members::run(ui, backend).map(|()| home::Exit::ToFront),
            Choice::Speak(language) => {
                chosen = Some(language);
                words::speak(language);
                continue;
            }
            Choice::Quit => Ok(home::Exit::Quit),
        };
        match visit {
            Ok(home::Exit::ToFront) | Err(Stop::LoggedOut) => words::speak(language),
            Ok(home::Exit::Quit) => {
                ui.say(t!("menu-goodbye"));
                return Ok(());
            }
            Err(stop) => return Err(stop),
        }
    }
}

fn menu() -> Menu<Choice> {
    let menu = Menu::new("")
        .item("signup", t!("menu-signup"), Choice::SignUp)
        .item("login", t!("menu-login"), Choice::LogIn)
        .item("arcade", t!("menu-arcade"), Choice::Arcade)
        .item("hall", t!("menu-hall"), Choice::Hall)
        .item("members", t!("menu-members"), Choice::Members)
        .item("language", t!("menu-language"), Choice::Speak(words::spoken().other()))
        .item("quit", t!("menu-quit"), Choice::Quit);
    Language::ALL.iter().fold(menu, |menu, &language| menu.unlisted(language.keyword(), Choice::Speak(language)))
}

fn stay(ui: &mut Ui, session: Option<Session>) -> Flow<home::Exit> {
    session.map_or(Ok(home::Exit::ToFront), |session| home::run(ui, &session))
}

fn sign_up(ui: &mut Ui, backend: &Backend, language: Option<Language>) -> Flow<Option<Session>> {
    ui.set_scene(Scene::titled(t!("menu-signup")));
    let Some(invite) = ask_invite(ui, backend)? else { return Ok(None) };
    loop {
        let typed =
            ui.line(&t!("account-ask-new-id", least = LoginId::LENGTH.start(), most = LoginId::LENGTH.end()))?;
        if typed.trim().is_empty() {
            return Ok(None);
        }
        let Some(login) = ui.attempt(account::free_id(backend, &typed))? else { continue };
        let password = profile::ask_new_password(ui)?;
        let outcome = account::sign_up(backend, &invite, &login, &password, language);
        // The operator may have changed the rule meanwhile, and then no other ID would do better.
        let is_barred = matches!(outcome, Err(service::Error::Refused(Refusal::SignupClosed | Refusal::WrongInvite)));
        if let Some(session) = ui.attempt(outcome)? {
            ui.note(Tone::Good, t!("account-welcome", id = login, gift = tariff::WELCOME_GIFT));
            return Ok(Some(session));
        }
        if is_barred {
            return Ok(None);
        }
    }
}

/// The code that lets the player sign up, empty if none is needed. None if they cannot.
fn ask_invite(ui: &mut Ui, backend: &Backend) -> Flow<Option<String>> {
    let mut code = String::new();
    loop {
        match account::may_sign_up(backend, &code) {
            Err(service::Error::Refused(Refusal::WrongInvite)) if code.is_empty() => {}
            wrong @ Err(service::Error::Refused(Refusal::WrongInvite)) => drop(ui.attempt(wrong)?),
            outcome => return Ok(ui.attempt(outcome)?.map(|()| code)),
        }
        code = ui.line(&t!("account-ask-invite"))?;
        if matches!(typed::fold(&code).as_str(), "" | "back") {
            return Ok(None);
        }
    }
}

fn log_in(ui: &mut Ui, backend: &Backend, chosen: Option<Language>) -> Flow<Option<Session>> {
    ui.set_scene(Scene::titled(t!("menu-login")));
    let typed = ui.line(&t!("account-ask-id"))?;
    if typed.trim().is_empty() {
        return Ok(None);
    }
    let password = Password::attempt(&ui.secret(&t!("account-ask-password"))?);
    let Some(session) = ui.attempt(account::log_in(backend, &typed, &password))? else { return Ok(None) };
    let member = session.member();
    words::speak(chosen.or(member.language).unwrap_or(words::spoken()));
    ui.note(Tone::Good, t!("account-welcome-back", id = member.login));
    if let Some(last) = ui.attempt(account::last_move_in_the_future(&session))?.flatten() {
        ui.note(Tone::Bad, t!("account-clock-set-back", last = format::date_and_time(last)));
    }
    Ok(Some(session))
}
