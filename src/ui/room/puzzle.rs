//! The prompt of one puzzle.

use super::{Intent, panels};
use crate::domain::{Text, typed};
use crate::games;
use crate::room::challenge::arcade::Arcade;
use crate::room::challenge::{Form, View};
use crate::room::{Move, OpenPuzzle, ThingId, keyword};
use crate::ui::arcade::{self, Choice};
use crate::ui::prompt::{Flow, Menu, Scene, Tone, Ui};
use crate::words;

pub(super) fn ask(ui: &mut Ui, puzzle: &OpenPuzzle) -> Flow<Intent> {
    let (id, name) = (puzzle.id, words::local(&puzzle.name));
    ui.set_scene(match puzzle.challenge {
        View::Arcade(mark, _) => Scene::titled(format!("{name}: {}", goal(mark))),
        _ => Scene { backdrop: words::local(&puzzle.text).to_owned(), ..Scene::titled(name) },
    });
    let form = match &puzzle.challenge {
        View::Choice(options) => return choose(ui, id, options),
        View::Battle => {
            return ui.choose(with_ways_out(Menu::new("").item(keyword::FIGHT, t!("battle-fight"), Intent::Fight(id))));
        }
        View::Arcade(_, game) => return play(ui, id, game),
        View::Lock(form) => *form,
        View::Cipher(cipher, shares) => panels::cipher(ui, cipher, shares),
        View::Order(order, shares) => panels::order(ui, order, shares),
        View::Switches(switches) => panels::switches(ui, switches),
        View::Codebreaker(codebreaker) => panels::codebreaker(ui, codebreaker),
    };
    type_answer(ui, id, puzzle.form.unwrap_or(form))
}

fn choose(ui: &mut Ui, id: ThingId, options: &[(String, Text)]) -> Flow<Intent> {
    let menu = options.iter().enumerate().fold(Menu::new(t!("puzzle-choose")), |menu, (index, (keyword, name))| {
        menu.item(keyword, words::local(name), Intent::Move(Move::Choose(id, index)))
    });
    ui.choose(with_ways_out(menu.unlisted(keyword::HINT, Intent::Move(Move::Hint(Some(id))))))
}

fn with_ways_out(menu: Menu<Intent>) -> Menu<Intent> {
    menu.back(Intent::Back).unlisted(keyword::NOTES, Intent::Notes).unlisted(keyword::LEAVE, Intent::Leave)
}

fn type_answer(ui: &mut Ui, id: ThingId, form: Form) -> Flow<Intent> {
    let question = match form {
        Form::Digits(count) => t!("puzzle-ask-digits", count = count),
        Form::DistinctDigits(count) => t!("puzzle-ask-distinct", count = count),
        Form::Word => t!("puzzle-ask-word"),
        Form::Anything => t!("puzzle-ask-anything"),
        Form::Ordering(count) => t!("puzzle-ask-order", count = count),
        Form::Lettering(count) => t!("puzzle-ask-letters", count = count),
        Form::Switches(count) => t!("puzzle-ask-switches", count = count),
    };
    let is_terminal = ui.terminal().is_some();
    let line = ui.line_with_help(&question, &if is_terminal { t!("puzzle-help") } else { t!("puzzle-help-plain") })?;
    let word = typed::fold(&line);
    Ok(match word.as_str() {
        keyword::BACK => Intent::Back,
        "" if is_terminal => Intent::Back,
        // One key each, which needs no switch from a Korean keyboard to an English one.
        keyword::NOTES => Intent::Notes,
        "." if is_terminal => Intent::Notes,
        keyword::HINT => Intent::Move(Move::Hint(Some(id))),
        "?" if is_terminal => Intent::Move(Move::Hint(Some(id))),
        keyword::LEAVE => Intent::Leave,
        keyword::GIVE_UP => Intent::GiveUp,
        _ => Intent::Move(Move::Answer(id, line)),
    })
}

fn play(ui: &mut Ui, id: ThingId, game: &games::View) -> Flow<Intent> {
    Ok(match arcade::ask(ui, game, false)? {
        Choice::Move(chosen) => Intent::Move(Move::Play(id, Some(chosen))),
        Choice::GiveUp => Intent::Move(Move::Play(id, None)),
        Choice::Leave => Intent::Back,
    })
}

/// Introduces an arcade game that has just been opened, or set up afresh.
pub(super) fn introduce(ui: &mut Ui, mark: Arcade, game: &games::View) -> Flow<()> {
    ui.note(Tone::Good, t!("puzzle-arcade-rules", goal = goal(mark)));
    ui.pause()?;
    arcade::tell(ui, &[], game)
}

fn goal(mark: Arcade) -> String {
    match mark {
        Arcade::Race { place } => t!("puzzle-goal-race", place = place),
        Arcade::Cards { tries } => t!("puzzle-goal-cards", tries = tries),
        Arcade::Bowling { frames, score } => t!("puzzle-goal-bowling", score = score, frames = frames),
    }
}
