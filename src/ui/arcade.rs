//! The arcade: its menu, and the one loop in which every game is played.
//!
//! A game's screen has two halves, [`ask`] and [`tell`], which know nothing of where the game is
//! kept. A room's arcade challenge drives them too.

mod bowling;
pub(crate) mod cards;
mod controls;
mod race;
pub(crate) mod setup;
pub(crate) mod stakes;

pub(crate) use self::bowling::scoreboard::plain as plain_scoreboard;
pub(crate) use self::controls::Choice;
use super::prompt::{Flow, Menu, Scene, Tone, Ui};
use super::status;
use crate::domain::Seed;
use crate::games::{Event, Setup, View};
use crate::service::arcade::{self, Mode, Step};
use crate::service::{Error, Refusal, Session, account};

/// Asks for the next move of a game that is not over. In line mode that takes one line: the
/// move's `Display`, `leave` or `giveup`. Odds are shown only if a fee was paid.
pub(crate) fn ask(ui: &mut Ui, view: &View, is_paid: bool) -> Flow<Choice> {
    match view {
        View::Race(view) => race::ask(ui, view, is_paid),
        View::Cards(view) => cards::ask(ui, view),
        View::Bowling(view) => bowling::ask(ui, view),
    }
}

/// Shows what one move did, and the `view` that it led to. Without events, shows a game that has
/// just been started or resumed.
pub(crate) fn tell(ui: &mut Ui, events: &[Event], view: &View) -> Flow<()> {
    macro_rules! own {
        ($game:path) => {
            &events.iter().filter_map(|event| if let $game(it) = event { Some(it) } else { None }).collect::<Vec<_>>()
        };
    }
    match view {
        View::Race(view) => race::tell(ui, own!(Event::Race), view),
        View::Cards(view) => cards::tell(ui, own!(Event::Cards), view),
        View::Bowling(view) => bowling::tell(ui, own!(Event::Bowling), view),
    }
}

/// One game without an account. `setup` is asked for unless the command line settled it.
/// Returns whether the game was played to its end.
pub(crate) fn play_as_guest(ui: &mut Ui, mode: Mode, setup: Option<Setup>, seed: Seed) -> Flow<bool> {
    match ui.attempt(account::guest("guest"))? {
        Some(session) => visit(ui, &session, mode, setup, seed),
        None => Ok(false),
    }
}

/// A guest's `race` and `bowling` ask for names, as the commands do.
pub(super) fn for_guest(ui: &mut Ui) -> Flow<()> {
    let offered = [
        (Mode::Race, Mode::Derby),
        (Mode::Cards, Mode::Cards),
        (Mode::Bowling, Mode::Party),
        (Mode::Versus, Mode::Versus),
        (Mode::Duel, Mode::Duel),
        (Mode::Scorecard, Mode::Scorecard),
    ];
    let mut last = Mode::Race;
    loop {
        ui.set_scene(Scene { backdrop: t!("arcade-patter-guest"), ..Scene::titled(t!("menu-arcade")) });
        let menu = offered.iter().fold(Menu::new(""), |menu, &(listed, played)| {
            menu.item(listed.keyword(), label(listed), Some((listed, played)))
        });
        let Some((listed, played)) = ui.choose(menu.back(None).start_on(last.keyword()))? else { return Ok(()) };
        last = listed;
        if play_as_guest(ui, played, None, Seed::fresh())? {
            ui.pause()?;
        }
    }
}

pub(super) fn for_member(ui: &mut Ui, session: &Session) -> Flow<()> {
    enum Pick {
        Game(Mode),
        Window,
        Back,
    }
    let mut last = Mode::Race.keyword();
    loop {
        let Some(lobby) = ui.attempt(arcade::lobby(session))? else { return Ok(()) };
        status::enter(ui, session, Scene::titled(t!("menu-arcade")))?;
        let games = Mode::ALL.iter().fold(Menu::new(stakes::today(&lobby)), |menu, &mode| {
            menu.item(mode.keyword(), format!("{} ({})", label(mode), stakes::terms(mode, &lobby)), Pick::Game(mode))
        });
        let menu = games.item_if(ui.has_window(), "window", t!("window-item"), Pick::Window);
        match ui.choose(menu.back(Pick::Back).start_on(last))? {
            Pick::Game(mode) => {
                last = mode.keyword();
                if visit(ui, session, mode, None, Seed::fresh())? {
                    ui.pause()?;
                }
            }
            Pick::Window => {
                last = "window";
                ui.open_window(session)?;
            }
            Pick::Back => return Ok(()),
        }
    }
}

fn label(mode: Mode) -> String {
    match mode {
        Mode::Race => t!("race-title"),
        Mode::Cards => t!("cards-title"),
        Mode::Bowling => t!("bowling-title"),
        Mode::Versus => t!("arcade-versus"),
        Mode::Derby => t!("arcade-derby"),
        Mode::Duel => t!("arcade-duel"),
        Mode::Party => t!("arcade-party"),
        Mode::Scorecard => t!("arcade-scorecard"),
    }
}

/// Resumes the mode's unfinished game, or starts one. Returns whether it was played to its end.
fn visit(ui: &mut Ui, session: &Session, mode: Mode, setup: Option<Setup>, seed: Seed) -> Flow<bool> {
    ui.set_scene(Scene::titled(match mode {
        Mode::Race | Mode::Derby => t!("race-title"),
        Mode::Cards | Mode::Versus | Mode::Duel => t!("cards-title"),
        Mode::Bowling | Mode::Party | Mode::Scorecard => t!("bowling-title"),
    }));
    let Some(saved) = ui.attempt(arcade::resume(session, mode))? else { return Ok(false) };
    let first = if saved.is_some() {
        ui.note(Tone::Quiet, t!("arcade-resumed"));
        saved
    } else {
        let setup = if setup.is_some() { setup } else { setup::ask(ui, session, mode)? };
        ui.attempt(setup.map(|setup| arcade::start(session, setup, seed)).transpose())?.flatten()
    };
    let Some(first) = first else { return Ok(false) };
    stakes::announce(ui, session, &first);
    tell(ui, &[], &first.view)?;
    play(ui, session, first)
}

fn play(ui: &mut Ui, session: &Session, mut step: Step) -> Flow<bool> {
    while step.is_open {
        // Only a damaged save is open and over at once. Closing it lets a new game start.
        let choice = if step.view.outcome().is_some() { Choice::GiveUp } else { ask(ui, &step.view, step.is_paid)? };
        let moved = match choice {
            Choice::Move(chosen) => arcade::play(session, step.position, chosen).map(Some),
            Choice::GiveUp => arcade::give_up(session, step.position).map(|()| None),
            Choice::Leave if session.is_guest() => return Ok(false),
            Choice::Leave => {
                ui.say(t!("arcade-saved"));
                return Ok(false);
            }
        };
        let is_stale = matches!(moved, Err(Error::Refused(Refusal::Stale)));
        step = match ui.attempt(moved)? {
            Some(Some(next)) => next,
            Some(None) => {
                ui.note(Tone::Bad, t!("arcade-given-up"));
                return Ok(false);
            }
            None if is_stale => ui.attempt(arcade::catch_up(session, step.position))?.unwrap_or(step),
            None => continue,
        };
        tell(ui, &step.events, &step.view)?;
    }
    stakes::settle(ui, session, &step);
    Ok(true)
}
