//! A stage's menu: its things, and the ways to get help or to leave.

use super::Intent;
use crate::room::{Listed, Move, Progress, ThingId, View, keyword};
use crate::ui::prompt::{Flow, Menu, Tone, Ui};
use crate::words;

enum Choice {
    Do(Intent),
    Retrace,
    Stay,
}

/// `cursor` is the thing that was opened last.
pub(super) fn ask(ui: &mut Ui, view: &View, cursor: Option<ThingId>) -> Flow<Intent> {
    if !view.items.is_empty() {
        let items: Vec<&str> = view.items.iter().map(words::local).collect();
        ui.remind(Tone::Quiet, t!("room-carrying", items = items.join(", ")));
    }
    let start = view.things.iter().find(|thing| Some(thing.id) == cursor).map_or("", |thing| &thing.keyword);
    let mut choice = ui.choose(menu(view).start_on(start))?;
    if let Choice::Retrace = choice {
        choice = ui.choose(with_things(Menu::new(t!("room-retrace-question")), &view.behind).back(Choice::Stay))?;
    }
    Ok(match choice {
        // A slip of the finger in a menu must not throw a run away.
        Choice::Do(Intent::GiveUp) if ui.terminal().is_some() && !ui.confirm(t!("room-give-up-question"))? => {
            Intent::Back
        }
        Choice::Do(intent) => intent,
        Choice::Retrace | Choice::Stay => Intent::Back,
    })
}

fn menu(view: &View) -> Menu<Choice> {
    let menu = with_things(Menu::new(view.goal.as_ref().map_or("", words::local)), &view.things)
        .item_if(
            !view.behind.is_empty(),
            keyword::RETRACE,
            t!("room-retrace", count = view.behind.len()),
            Choice::Retrace,
        )
        .item(keyword::NOTES, t!("room-notes"), Choice::Do(Intent::Notes))
        .item(keyword::HINT, t!("room-hint"), Choice::Do(Intent::Move(Move::Hint(None))))
        .item(keyword::LEAVE, t!("room-leave"), Choice::Do(Intent::Leave))
        .item(keyword::GIVE_UP, t!("room-give-up"), Choice::Do(Intent::GiveUp));
    view.behind.iter().fold(menu, |menu, thing| menu.unlisted(&thing.keyword, open(thing)))
}

fn with_things(menu: Menu<Choice>, things: &[Listed]) -> Menu<Choice> {
    things.iter().fold(menu, |menu, thing| menu.item(&thing.keyword, label(thing), open(thing)))
}

fn open(thing: &Listed) -> Choice {
    Choice::Do(Intent::Move(Move::Open(thing.id)))
}

fn label(thing: &Listed) -> String {
    match thing.progress {
        Progress::New => words::local(&thing.name).to_owned(),
        Progress::Blocked => t!("room-thing-blocked", name = thing.name),
        Progress::Unsolved => t!("room-thing-unsolved", name = thing.name),
        Progress::Seen => t!("room-thing-seen", name = thing.name),
        Progress::Solved => t!("room-thing-solved", name = thing.name),
    }
}
