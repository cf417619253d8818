//! The questions before a game starts.

use crate::domain::Language;
use crate::games::cards::Strength;
use crate::games::{Refusal, Setup, bowling, cards, race};
use crate::screen::form::{Filled, Subject};
use crate::screen::{Act, Context, Entry, Field, Form, Medium, Menu, Next, Reply, Scene, Screen, commands, errors};
use crate::service::arcade::Mode;
use crate::service::{Result, Session};

const PLAYERS: [&str; 2] = ["first", "second"];

/// The setup of a mode that has nothing to ask.
pub(super) fn settled(session: &Session, mode: Mode) -> Result<Option<Setup>> {
    Ok(match mode {
        Mode::Race => Some(Setup::Race(race::Setup::Field)),
        Mode::Cards => Some(Setup::Cards(cards::Setup::Alone)),
        Mode::Bowling => Some(bowlers(mode, vec![session.member()?.login.to_string()])),
        Mode::Versus | Mode::Derby | Mode::Duel | Mode::Party | Mode::Scorecard => None,
    })
}

pub(in crate::screen) fn screen(cx: &Context, mode: Mode) -> Result<Screen> {
    let (language, is_guest) = (cx.language(), cx.player()?.is_guest());
    let (title, back) = (super::title(language, mode), super::outside(cx));
    let fields = match mode {
        Mode::Race | Mode::Cards | Mode::Bowling => return crate::screen::place::instead(cx, &back, Vec::new()),
        Mode::Versus => {
            let entry = |&strength: &Strength| {
                let start = Act::Start(Setup::Cards(cards::Setup::Computer(strength)));
                Entry::new(strength.keyword(), strength_label(language, strength), start)
            };
            let menu = Menu::asking(t!(language, "cards-ask-strength")).with_all(Strength::ALL.iter().map(entry));
            return Ok(Screen::new(Scene::titled(title), menu.back(cx, back)));
        }
        Mode::Derby => vec![
            Field::new("names", t!(language, "race-ask-names", most = race::NAMES.longest)),
            Field::new("rounds", t!(language, "race-ask-rounds")),
        ],
        Mode::Duel => (1..)
            .zip(PLAYERS)
            .map(|(number, name): (usize, _)| Field::new(name, t!(language, "cards-ask-name", number = number)))
            .collect(),
        Mode::Party | Mode::Scorecard => {
            let (least, most) = mode.bowlers(is_guest).count.into_inner();
            vec![Field::new("names", t!(language, "bowling-ask-names", least = least, most = most))]
        }
    };
    Ok(Screen::asking(cx, title, Form::new(Subject::GameSetup(mode), t!(language, "arcade-start"), fields), back))
}

pub(in crate::screen) fn fill(cx: &Context, mode: Mode, filled: &Filled) -> Result<Reply> {
    if cx.medium != Medium::Browser && filled.values.iter().any(|line| commands::is_back(line)) {
        return Ok(Reply::go(super::outside(cx)));
    }
    match read(mode, filled, cx.player()?.is_guest()) {
        Ok(setup) => super::start(cx, setup),
        Err(Wanted { field, refusal: None }) => Ok(Reply::ask(field)),
        Err(Wanted { field, refusal: Some(refusal) }) => {
            Ok(Reply::refuse(errors::games::refusal(cx.language(), &refusal), Next::Ask(field)))
        }
    }
}

/// A field that has yet to be filled in, or filled in again.
struct Wanted {
    field: &'static str,
    refusal: Option<Refusal>,
}

fn read(mode: Mode, filled: &Filled, is_guest: bool) -> std::result::Result<Setup, Wanted> {
    Ok(match mode {
        Mode::Derby => {
            let names = parse(filled, "names", |line| race::NAMES.list(line))?;
            Setup::Race(race::Setup::Named { names, rounds: parse(filled, "rounds", race::parse_rounds)? })
        }
        Mode::Duel => {
            let first = parse(filled, PLAYERS[0], |line| cards::NAMES.one(line, &[]))?;
            let second = parse(filled, PLAYERS[1], |line| cards::NAMES.one(line, std::slice::from_ref(&first)))?;
            Setup::Cards(cards::Setup::TwoPlayers([first, second]))
        }
        _ => bowlers(mode, parse(filled, "names", |line| mode.bowlers(is_guest).list(line))?),
    })
}

fn parse<T, E: Into<Refusal>>(
    filled: &Filled,
    field: &'static str,
    read: impl FnOnce(&str) -> std::result::Result<T, E>,
) -> std::result::Result<T, Wanted> {
    let line = filled.get(field).ok_or(Wanted { field, refusal: None })?;
    read(line).map_err(|refusal| Wanted { field, refusal: Some(refusal.into()) })
}

fn bowlers(mode: Mode, names: Vec<String>) -> Setup {
    Setup::Bowling(bowling::Setup { names, frames: bowling::FRAMES, is_manual: mode == Mode::Scorecard })
}

pub(crate) fn strength_label(language: Language, strength: Strength) -> String {
    match strength {
        Strength::Easy => t!(language, "cards-easy", count = strength.span()),
        Strength::Normal => t!(language, "cards-normal", count = strength.span()),
        Strength::Hard => t!(language, "cards-hard"),
    }
}
