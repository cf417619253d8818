//! The car race's question and result.

use super::{Choice, Question, act_of};
use crate::domain::Language;
use crate::games;
use crate::games::race::{Car, Event, FIELD, Move, View};
use crate::screen::{Block, Context, Entry, Look, Medium, Menu, Tone};

pub(super) fn menu(language: Language, view: &View, question: &Question) -> Menu {
    let act = |chosen: Move| act_of(Choice::Move(games::Move::Race(chosen)), question.thing);
    if !view.takes_bets() {
        return Menu::default().with(Entry::new("start", t!(language, "arcade-start"), act(Move::Start)));
    }
    let entry = |(index, car): (usize, &Car)| {
        let odds = car.odds?;
        let (start, chance) = (car.head_start, view.chance_of_place(index, question.place));
        let mut cells = vec![format!("+{start}"), format!("{chance}%")];
        let figure = if question.is_paid {
            let pays = format!("×{}.{}", odds.pays_tenths / 10, odds.pays_tenths % 10);
            cells.push(pays.clone());
            t!(language, "race-car", start = start, chance = chance, pays = pays)
        } else {
            t!(language, "race-car-unpaid", start = start, chance = chance)
        };
        Some(Entry::new(&car.name, name(language, car), act(Move::Back(index))).figure(figure).look(Look::Cells(cells)))
    };
    let mut menu = Menu::asking(match question.place {
        1 => t!(language, "race-ask-bet", rounds = view.rounds),
        place => t!(language, "race-ask-place", rounds = view.rounds, place = place),
    });
    menu.headings = vec![t!(language, "race-column-start"), t!(language, "race-column-chance")];
    if question.is_paid {
        menu.headings.push(t!(language, "race-column-pays"));
    }
    menu.with_all(view.cars.iter().enumerate().filter_map(entry))
}

pub(super) fn tell(cx: &Context, rounds: &[&Event], view: &View) -> Vec<Block> {
    let language = cx.language();
    if !view.is_over {
        return Vec::new();
    }
    let name = |car: &Car| name(language, car);
    let mut blocks = Vec::new();
    // In words a long race takes megabytes, which only line mode would read.
    if !rounds.is_empty() && cx.medium == Medium::Lines {
        let line = |(car, &steps): (&Car, &u16)| format!("{} : {}\n", name(car), "-".repeat(steps.into()));
        let round = |round: &&Event| view.cars.iter().zip(&round.positions).map(line).collect::<String>();
        let heading = format!("\n{}", t!(language, "race-heading"));
        blocks.push(Block::Spoken([heading].into_iter().chain(rounds.iter().map(round)).collect()));
    }
    blocks.push(Block::Text(
        Tone::Good,
        match view.leaders().map(name).collect::<Vec<_>>().as_slice() {
            [name] => t!(language, "race-winner", name = name),
            names => t!(language, "race-winners", names = names.join(", ")),
        },
    ));
    blocks.extend(view.backed_car().map(name).zip(view.backed_place()).map(|(name, place)| match place {
        1 => Block::Text(Tone::Good, t!(language, "race-bet-won", name = name)),
        _ => Block::plain(t!(language, "race-bet-lost", name = name, place = place)),
    }));
    blocks
}

/// The fixed field's cars are named in the player's language.
pub(crate) fn name(language: Language, car: &Car) -> String {
    match FIELD.iter().position(|&keyword| keyword == car.name && car.odds.is_some()) {
        Some(0) => t!(language, "race-bolt"),
        Some(1) => t!(language, "race-comet"),
        Some(2) => t!(language, "race-dart"),
        Some(3) => t!(language, "race-ember"),
        Some(4) => t!(language, "race-snail"),
        _ => car.name.clone(),
    }
}
