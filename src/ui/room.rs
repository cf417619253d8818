//! Inside a room: the one loop that members, guests and authors all play through.

mod battle;
mod panels;
mod puzzle;
mod stage;
mod story;

use super::prompt::{Flow, Scene, Tone, Ui};
use crate::room::{self, Move, ThingId, View};
use crate::service::stage::{Entered, Told, Visit};
use crate::service::{self, Session};
use crate::words;

/// What the player asks for, at whichever prompt.
enum Intent {
    Move(Move),
    Fight(ThingId),
    Strike(room::battle::Move),
    Notes,
    /// From a puzzle to the stage's menu.
    Back,
    Leave,
    GiveUp,
}

/// Plays until the player escapes, leaves or gives up. Returns whether they escaped.
pub(crate) fn run(ui: &mut Ui, session: &Session, (mut visit, told): Entered) -> Flow<bool> {
    greet(ui, session, &visit, &told)?;
    // Not saved: a run resumes at the stage's menu, from which its puzzle is one step away.
    let mut at_puzzle: Option<ThingId> = None;
    let mut cursor: Option<ThingId> = None;
    while let Some(view) = visit.view() {
        ui.set_status(Some(&session.member()));
        let puzzle = view.puzzle.as_ref().filter(|puzzle| Some(puzzle.id) == at_puzzle);
        let intent = match (&view.battle, puzzle) {
            (Some(battle), _) => battle::ask(ui, battle)?,
            (None, Some(puzzle)) => puzzle::ask(ui, puzzle)?,
            (None, None) => {
                at_puzzle = None;
                ui.set_scene(scene(&visit, &view));
                stage::ask(ui, &view, cursor)?
            }
        };
        let outcome = match intent {
            Intent::Move(chosen) => {
                if let Move::Open(thing) = chosen {
                    (at_puzzle, cursor) = (Some(thing), Some(thing));
                }
                service::stage::play(session, &mut visit, chosen)
            }
            Intent::Fight(thing) => service::battle::begin(session, &mut visit, thing),
            Intent::Strike(blow) => service::battle::strike(session, &mut visit, blow),
            Intent::Notes => story::notes(ui, &visit.notes()).map(|()| Ok(Vec::new()))?,
            Intent::Back => {
                at_puzzle = None;
                continue;
            }
            Intent::Leave => {
                ui.say(if session.is_guest() { t!("room-left-guest") } else { t!("room-left") });
                return Ok(false);
            }
            Intent::GiveUp => {
                if ui.attempt(service::stage::give_up(session, &mut visit))?.is_some() {
                    ui.note(Tone::Bad, t!("room-given-up"));
                }
                continue;
            }
        };
        let told = ui.attempt(outcome)?.unwrap_or_default();
        ui.set_status(Some(&session.member()));
        story::tell(ui, session, &visit, &told)?;
        if told.iter().any(|told| matches!(told, Told::Escaped(_))) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn greet(ui: &mut Ui, session: &Session, visit: &Visit, told: &[Told]) -> Flow<()> {
    let Some(view) = visit.view() else { return Ok(()) };
    ui.set_scene(scene(visit, &view));
    story::tell(ui, session, visit, told)?;
    if let Some(about) = visit.room().about.as_ref().filter(|_| !told.contains(&Told::Resumed)) {
        ui.say(words::local(about));
    }
    if let Some(passage) = visit.arrival().filter(|_| view.battle.is_none()) {
        story::show(ui, &passage);
    }
    Ok(())
}

/// The stage's picture, and its text if there is no goal to keep in sight instead.
fn scene(visit: &Visit, view: &View) -> Scene {
    let name = view.stage_name.as_ref().unwrap_or(&visit.room().title);
    Scene {
        title: t!("room-stage-title", name = name, number = view.stage_number, count = visit.room().stage_count()),
        art: words::local(&view.art).to_owned(),
        backdrop: if view.goal.is_some() { String::new() } else { words::local(&view.text).to_owned() },
    }
}
