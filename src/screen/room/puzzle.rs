//! The screen of one puzzle.

use super::{Intent, Spot, grids, lists, panels, story};
use crate::domain::{Language, Text};
use crate::games;
use crate::room::challenge::arcade::{Arcade, Gate};
use crate::room::challenge::{self, View};
use crate::room::pad::Pad;
use crate::room::{Lead, Move, OpenPuzzle, ThingId, keyword};
use crate::screen::form::Subject;
use crate::screen::{
    Act, Block, Clue, Context, Entry, Field, Form, Illustration, Look, Medium, Menu, RoomPage, Scene, Screen, Tone,
    arcade,
};
use crate::service::Snapshot;

pub(super) fn screen(cx: &Context, spot: Spot, puzzle: &OpenPuzzle, snapshot: &Snapshot) -> Screen {
    let (language, id) = (cx.language(), puzzle.id);
    let name = puzzle.name.get(language);
    let scene = Scene {
        backdrop: puzzle.text.get(language).to_owned(),
        is_story: true,
        is_puzzle: true,
        picture: puzzle.picture.as_ref().map(|picture| Illustration::of(language, picture)),
        ..Scene::titled(name)
    };
    let typed = |body: Vec<Block>| {
        let menu = ways_round(cx, spot, Menu::default(), true).unlisted(keyword::GIVE_UP, spot.give_up(cx));
        Screen { body, form: puzzle.form.map(|shape| form(cx, puzzle, shape)), ..Screen::new(scene.clone(), menu) }
    };
    let screen = match &puzzle.challenge {
        View::Choice(options) => Screen::new(scene.clone(), ways_round(cx, spot, choices(language, id, options), true)),
        View::Battle => {
            let fight = Entry::new(keyword::FIGHT, t!(language, "battle-fight"), Act::InRoom(Intent::Fight(id)));
            return Screen::new(scene, ways_round(cx, spot, Menu::default().with(fight), false));
        }
        View::Arcade(Gate { mark, can_pass }, game) => {
            let place = if let Arcade::Race { place } = mark { *place } else { 1 };
            let question = arcade::Question {
                view: game,
                is_paid: false,
                place,
                thing: Some(id),
                can_pass: *can_pass,
                here: spot.place(RoomPage::Scene),
            };
            return question.screen(cx, format!("{name}: {}", goal(language, *mark)));
        }
        View::Lock(challenge::Form::Keys(pad)) => typed(lists::pad(language, *pad)),
        View::Lock(_) | View::Amount { .. } => typed(Vec::new()),
        View::Matching { prompts, partners } => typed(lists::matching(language, prompts, partners)),
        View::Selection(listing) => typed(lists::selection(language, listing)),
        View::Cipher(cipher, shares) => typed(panels::cipher(language, cipher, shares)),
        View::Order(order, shares) => typed(panels::order(language, order, shares)),
        View::Nonogram(nonogram, missing) => typed(grids::nonogram(language, nonogram, *missing)),
        View::Grille(grille) => typed(grids::grille(language, grille)),
        View::Maze(maze) => typed(grids::maze(language, maze)),
        View::Switches(switches) => typed(panels::switches(language, switches)),
        View::Codebreaker(codebreaker) => typed(panels::codebreaker(language, codebreaker)),
    };
    let leads = if cx.is_read { snapshot.leads(id) } else { Vec::new() };
    Screen { clues: leads.iter().map(|lead| clue(language, lead)).collect(), ..screen }
}

fn clue(language: Language, Lead { passage, gist }: &Lead) -> Clue {
    let hint = story::hint_label(language, passage);
    Clue {
        is_hint: hint.is_some(),
        source: hint.unwrap_or_else(|| passage.source.get(language).to_owned()),
        text: story::words_of(language, passage),
        gist: gist.get(language).to_owned(),
    }
}

fn choices(language: Language, id: ThingId, options: &[(String, Text)]) -> Menu {
    let entry = |(index, (keyword, name)): (usize, &(String, Text))| {
        Entry::new(keyword, name.get(language), Act::InRoom(Intent::Move(Move::Choose(id, index))))
    };
    Menu::asking(t!(language, "puzzle-choose")).with_all(options.iter().enumerate().map(entry))
}

/// Line mode takes these words without listing them.
fn ways_round(cx: &Context, spot: Spot, menu: Menu, has_hints: bool) -> Menu {
    let language = cx.language();
    let mut tools = vec![(keyword::NOTES, t!(language, "room-notes"), Act::Go(spot.place(RoomPage::Notes)))];
    if has_hints {
        tools.push((keyword::HINT, t!(language, "room-hint"), Act::InRoom(Intent::Move(Move::Hint(spot.at)))));
    }
    let menu = menu.back(cx, spot.stage()).unlisted(keyword::LEAVE, Act::InRoom(Intent::Leave));
    tools.into_iter().fold(menu, |menu, (keyword, name, act)| match cx.medium {
        Medium::Lines => menu.unlisted(keyword, act),
        Medium::Terminal | Medium::Browser => menu.with(Entry::new(keyword, name, act).look(Look::Tool)),
    })
}

fn form(cx: &Context, puzzle: &OpenPuzzle, shape: challenge::Form) -> Form {
    let language = cx.language();
    let question = match shape {
        challenge::Form::Digits(count) => t!(language, "puzzle-ask-digits", count = count),
        challenge::Form::DistinctDigits(count) => t!(language, "puzzle-ask-distinct", count = count),
        challenge::Form::Word => t!(language, "puzzle-ask-word"),
        challenge::Form::Anything => t!(language, "puzzle-ask-anything"),
        challenge::Form::Ordering(count) => t!(language, "puzzle-ask-order", count = count),
        challenge::Form::Lettering(count) => t!(language, "puzzle-ask-letters", count = count),
        challenge::Form::Switches(count) => t!(language, "puzzle-ask-switches", count = count),
        challenge::Form::Number => {
            if let View::Amount { unit: Some(unit) } = &puzzle.challenge {
                t!(language, "puzzle-ask-quantity", unit = unit)
            } else {
                t!(language, "puzzle-ask-number")
            }
        }
        challenge::Form::Matching(count) => t!(language, "puzzle-ask-match", count = count),
        challenge::Form::Selection => t!(language, "puzzle-ask-select"),
        challenge::Form::Keys(Pad::Directions) => t!(language, "puzzle-ask-directions"),
        challenge::Form::Keys(Pad::Colours) => t!(language, "puzzle-ask-colours"),
    };
    let fields = vec![Field::new("answer", question)];
    Form { shape: Some(shape), ..Form::new(Subject::Answer(puzzle.id), t!(language, "puzzle-try"), fields) }
}

/// Introduces an arcade game that has just been opened, or set up afresh.
pub(super) fn introduce(cx: &Context, gate: Gate, game: &games::View) -> Vec<Block> {
    let words = if gate.can_pass {
        t!(cx.language(), "room-pass-offer", name = t!(cx.language(), "room-pass"), keyword = arcade::PASS)
    } else {
        t!(cx.language(), "puzzle-arcade-rules", goal = goal(cx.language(), gate.mark))
    };
    [vec![Block::Text(Tone::Good, words), Block::Beat], arcade::tell(cx, &[], game)].concat()
}

fn goal(language: Language, mark: Arcade) -> String {
    match mark {
        Arcade::Race { place } => t!(language, "puzzle-goal-race", place = place),
        Arcade::Cards { tries } => t!(language, "puzzle-goal-cards", tries = tries),
        Arcade::Bowling { frames, score } => t!(language, "puzzle-goal-bowling", score = score, frames = frames),
    }
}
