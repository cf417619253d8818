//! The car race's screen.

mod track;

use console::Alignment;

use self::track::Track;
use super::controls::{Choice, fit};
use crate::games;
use crate::games::race::{Car, Event, FIELD, Move, Odds, View};
use crate::ui::prompt::{Block, Flow, Menu, Tone, Ui};

pub(super) fn ask(ui: &mut Ui, view: &View, is_paid: bool) -> Flow<Choice> {
    let choice = |chosen: Move| Choice::Move(games::Move::Race(chosen));
    if !view.takes_bets() {
        return Ok(choice(Move::Start));
    }
    let has_columns = ui.terminal().is_some();
    let if_paid = |text: String| if is_paid { text } else { String::new() };
    let mut question = t!("race-ask-bet", rounds = view.rounds);
    if has_columns {
        let heading =
            [String::new(), t!("race-column-start"), t!("race-column-chance"), if_paid(t!("race-column-pays"))];
        question += &format!("\n  {}", columns(heading));
    }
    let mut menu = Menu::new(question);
    for (index, car) in view.cars.iter().enumerate() {
        let Some(Odds { chance_percent: chance, pays_tenths: tenths }) = car.odds else { continue };
        let (name, pays) = (name(car), format!("×{}.{}", tenths / 10, tenths % 10));
        let label = if has_columns {
            columns([name, format!("+{}", car.head_start), format!("{chance}%"), if_paid(pays)])
        } else if !is_paid {
            t!("race-car-unpaid", name = name, start = car.head_start, chance = chance)
        } else {
            t!("race-car", name = name, start = car.head_start, chance = chance, pays = pays)
        };
        menu = menu.item(&car.name, label, choice(Move::Back(index)));
    }
    let menu = menu.way_out("leave", t!("arcade-leave"), Choice::Leave).unlisted("back", Choice::Leave);
    ui.choose(menu.item("giveup", t!("arcade-give-up"), Choice::GiveUp))
}

pub(super) fn tell(ui: &mut Ui, events: &[&Event], view: &View) -> Flow<()> {
    if !view.is_over {
        return Ok(());
    }
    let names: Vec<String> = view.cars.iter().map(name).collect();
    if let Some(terminal) = ui.terminal() {
        let drawn = Track::new(view, &names).animate(terminal, events)?;
        ui.show(Block::Figure { drawn, plain: Vec::new() });
    } else if !events.is_empty() {
        ui.say(format!("\n{}", t!("race-heading")));
        for round in events {
            let line = |(name, &steps): (&String, &u16)| format!("{name} : {}\n", "-".repeat(steps.into()));
            ui.say(names.iter().zip(&round.positions).map(line).collect::<String>());
        }
    }
    let winners: Vec<String> = view.leaders().map(name).collect();
    match winners.as_slice() {
        [name] => ui.note(Tone::Good, t!("race-winner", name = name)),
        names => ui.note(Tone::Good, t!("race-winners", names = names.join(", "))),
    }
    match view.backed_car().map(name).zip(view.backed_place()) {
        Some((name, 1)) => ui.note(Tone::Good, t!("race-bet-won", name = name)),
        Some((name, place)) => ui.say(t!("race-bet-lost", name = name, place = place)),
        None => {}
    }
    Ok(())
}

fn columns([name, figures @ ..]: [String; 4]) -> String {
    figures.iter().fold(fit(&name, 7, Alignment::Left), |line, figure| line + &fit(figure, 8, Alignment::Right))
}

/// The fixed field's cars are named in the player's language.
fn name(car: &Car) -> String {
    match FIELD.iter().position(|&keyword| keyword == car.name && car.odds.is_some()) {
        Some(0) => t!("race-bolt"),
        Some(1) => t!("race-comet"),
        Some(2) => t!("race-dart"),
        Some(3) => t!("race-ember"),
        Some(4) => t!("race-snail"),
        _ => car.name.clone(),
    }
}
