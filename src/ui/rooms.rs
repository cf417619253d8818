//! Choosing a room: the list, and today's room.

use super::prompt::{Flow, Menu, Scene, Tone, Ui};
use super::{format, hall, room, status};
use crate::domain::{Board, Seed, tariff};
use crate::service::daily::{self};
use crate::service::progress::{self, Prospect};
use crate::service::{Session, stage};
use crate::words;

const HARDEST: usize = 5;

pub(super) fn choose(ui: &mut Ui, session: &Session) -> Flow<()> {
    ui.set_scene(Scene::titled(t!("menu-play")));
    let Some(rooms) = ui.attempt(progress::rooms(session))? else { return Ok(()) };
    let width = ui.terminal().map(|terminal| terminal.width());
    let labels = format::menu_columns(&rooms.iter().map(|it| row(it, width.is_some())).collect::<Vec<_>>(), width);
    let menu = Menu::new(t!("room-question", fee = tariff::ROOM_FEE));
    let menu = rooms.iter().zip(labels).fold(menu, |menu, (it, label)| menu.item(it.room.id.as_str(), label, Some(it)));
    let suggested = rooms.iter().find(|it| it.stage.is_some()).or_else(|| next(&rooms));
    let Some(chosen) = ui.choose(menu.back(None).start_on(suggested.map_or("", |it| it.room.id.as_str())))? else {
        return Ok(());
    };
    let Some(entered) = ui.attempt(stage::enter(session, &chosen.room.id, Seed::fresh()))? else { return Ok(()) };
    if room::run(ui, session, entered)? {
        suggest(ui, session)?;
    }
    Ok(())
}

pub(super) fn daily(ui: &mut Ui, session: &Session) -> Flow<()> {
    let Some(today) = ui.attempt(daily::today(session))? else { return Ok(()) };
    if !today.can_enter {
        status::enter(ui, session, Scene::titled(t!("menu-daily")))?;
    }
    if let Some(entered) = ui.attempt(daily::enter(session))? {
        ui.note(
            Tone::Quiet,
            t!("room-daily-rules", streak = today.streak, prize = tariff::daily_prize(today.streak + 1)),
        );
        room::run(ui, session, entered)?;
    } else {
        ui.say(t!("room-streak", days = today.streak));
        hall::show_board(ui, session.backend(), Some(session), &Board::Daily(today.day))?;
    }
    ui.pause()
}

fn suggest(ui: &mut Ui, session: &Session) -> Flow<()> {
    let rooms = ui.attempt(progress::rooms(session))?.unwrap_or_default();
    ui.say(next(&rooms).map_or_else(|| t!("room-all-escaped"), |it| t!("room-next", title = it.room.title)));
    ui.pause()
}

/// The first room that the member has not escaped.
fn next(rooms: &[Prospect]) -> Option<&Prospect> {
    rooms.iter().find(|it| it.best.is_none())
}

fn row(progress: &Prospect, has_stars: bool) -> [String; 3] {
    let level = usize::from(progress.room.difficulty).min(HARDEST);
    let stage = progress.stage.map(|(number, count)| t!("room-inside", number = number, count = count));
    let best = progress.best.map(|mark| t!("room-best", figures = hall::figures(mark)));
    let standing: Vec<String> = stage.into_iter().chain(best).collect();
    [
        words::local(&progress.room.title).to_owned(),
        if has_stars {
            "*".repeat(level) + &"·".repeat(HARDEST - level)
        } else {
            t!("room-difficulty", level = level, most = HARDEST)
        },
        if standing.is_empty() { t!("room-not-escaped") } else { standing.join("; ") },
    ]
}
