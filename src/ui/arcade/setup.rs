//! The questions before a game starts.

use super::controls;
use crate::domain::typed;
use crate::games::cards::Strength;
use crate::games::{Refusal, Setup, bowling, cards, names, race};
use crate::service::Session;
use crate::service::arcade::Mode;
use crate::ui::prompt::{Flow, Menu, Ui};

/// None if the player goes back.
pub(super) fn ask(ui: &mut Ui, session: &Session, mode: Mode) -> Flow<Option<Setup>> {
    let bowl = |names: Vec<String>| -> Setup {
        Setup::Bowling(bowling::Setup { names, frames: bowling::FRAMES, is_manual: mode == Mode::Scorecard })
    };
    Ok(match mode {
        Mode::Race => Some(Setup::Race(race::Setup::Field)),
        Mode::Cards => Some(Setup::Cards(cards::Setup::Alone)),
        Mode::Bowling => Some(bowl(vec![session.member().login.to_string()])),
        Mode::Versus => strength(ui)?.map(|strength| Setup::Cards(cards::Setup::Computer(strength))),
        Mode::Derby => cars(ui)?.map(Setup::Race),
        Mode::Duel => two_players(ui)?.map(Setup::Cards),
        Mode::Party | Mode::Scorecard => {
            // A member who bowls alone plays for stakes, which is another item of the menu.
            let least = if mode == Mode::Party && !session.is_guest() { 2 } else { 1 };
            let most = *bowling::NAMES.count.end();
            let rules = names::Rules { count: least..=most, ..bowling::NAMES };
            answer(ui, &t!("bowling-ask-names", least = least, most = most), |line| rules.list(line))?.map(bowl)
        }
    })
}

fn cars(ui: &mut Ui) -> Flow<Option<race::Setup>> {
    let question = t!("race-ask-names", most = race::NAMES.longest);
    let Some(names) = answer(ui, &question, |line| race::NAMES.list(line))? else { return Ok(None) };
    Ok(answer(ui, &t!("race-ask-rounds"), race::parse_rounds)?.map(|rounds| race::Setup::Named { names, rounds }))
}

fn two_players(ui: &mut Ui) -> Flow<Option<cards::Setup>> {
    let mut names = Vec::new();
    for number in 1..=*cards::NAMES.count.end() {
        let question = t!("cards-ask-name", number = number);
        let Some(name) = answer(ui, &question, |line| cards::NAMES.one(line, &names))? else { return Ok(None) };
        names.push(name);
    }
    Ok(names.try_into().ok().map(cards::Setup::TwoPlayers))
}

fn strength(ui: &mut Ui) -> Flow<Option<Strength>> {
    let menu = Strength::ALL
        .iter()
        .fold(Menu::new(t!("cards-ask-strength")), |menu, &it| menu.item(it.keyword(), strength_label(it), Some(it)));
    ui.choose(menu.back(None))
}

pub(crate) fn strength_label(strength: Strength) -> String {
    match strength {
        Strength::Easy => t!("cards-easy", count = strength.span()),
        Strength::Normal => t!("cards-normal", count = strength.span()),
        Strength::Hard => t!("cards-hard"),
    }
}

fn answer<T, E: Into<Refusal>>(ui: &mut Ui, question: &str, parse: impl Fn(&str) -> Result<T, E>) -> Flow<Option<T>> {
    controls::until_valid(ui, question, |line| {
        if typed::fold(line) == "back" { Ok(None) } else { parse(line).map(Some).map_err(Into::into) }
    })
}
