//! Tells what a move did: the story, the receipts, and the summary of an escape.

use super::{battle, panels, puzzle, scene};
use crate::room::challenge::View;
use crate::room::{Event, Passage};
use crate::service::stage::{Summary, Told, Visit};
use crate::service::{Session, hall};
use crate::ui::prompt::{Flow, Scene, Tone, Ui};
use crate::ui::{arcade, format, receipts};
use crate::words;

pub(super) fn tell(ui: &mut Ui, session: &Session, visit: &Visit, told: &[Told]) -> Flow<()> {
    for told in told {
        match told {
            Told::Story(event) => tell_event(ui, visit, event)?,
            Told::Receipt(receipt) => receipts::show(ui, receipt),
            Told::Resumed => ui.note(Tone::Quiet, t!("room-resumed")),
            Told::Escaped(summary) => summarise(ui, session, summary)?,
        }
    }
    Ok(())
}

fn tell_event(ui: &mut Ui, visit: &Visit, event: &Event) -> Flow<()> {
    match event {
        Event::Read(passage) => show(ui, passage),
        Event::Arrived(passage) => {
            ui.pause()?;
            ui.set_scene(visit.view().map(|view| scene(visit, &view)).unwrap_or_default());
            show(ui, passage);
        }
        Event::Narrated(text) => ui.say(words::local(text)),
        Event::Blocked => ui.say(t!("room-blocked")),
        Event::Wrong => ui.note(Tone::Bad, t!("puzzle-wrong")),
        Event::Solved => ui.note(Tone::Good, t!("puzzle-solved")),
        Event::Found(item) => ui.note(Tone::Good, t!("room-found", item = item)),
        Event::NoHint { unseen: Some(name) } => ui.say(t!("room-no-hint-look", name = name)),
        Event::NoHint { unseen: None } => ui.say(t!("room-no-hint")),
        Event::Battle(event) => battle::tell(ui, event),
        Event::Played(played) => {
            arcade::tell(ui, &played.events, &played.view)?;
            if played.is_reached == Some(false) {
                ui.note(Tone::Bad, t!("puzzle-arcade-short"));
            }
            if played.is_reached.is_some() {
                ui.pause()?;
            }
        }
        Event::GameReady => {
            if let Some(View::Arcade(mark, game)) = visit.view().and_then(|view| Some(view.puzzle?.challenge)) {
                puzzle::introduce(ui, mark, &game)?;
            }
        }
        Event::Escaped => {
            ui.pause()?;
            ui.set_scene(Scene::titled(t!("room-escaped", title = visit.room().title)));
        }
        // The service turns these into receipts.
        Event::Money { .. } | Event::Grade(_) => {}
    }
    Ok(())
}

pub(super) fn show(ui: &mut Ui, passage: &Passage) {
    if let Some((number, count)) = passage.hint {
        ui.note(Tone::Heading, t!("room-hint-heading", name = passage.source, number = number, count = count));
    }
    ui.say(words_of(passage));
}

/// A terminal starts with the newest, which is usually what is wanted. In line mode the newest
/// comes last, nearest to the prompt.
pub(super) fn notes(ui: &mut Ui, notes: &[Passage]) -> Flow<()> {
    ui.set_scene(Scene::titled(t!("room-notes-title")));
    let mut entries: Vec<Vec<&Passage>> = Vec::new();
    for passage in notes {
        // Whatever was read about one thing stays together, at the place of the latest.
        let earlier: Option<usize> = entries.iter().rposition(|entry| entry[0].source == passage.source);
        let mut entry = earlier.map(|index| entries.remove(index)).unwrap_or_default();
        entry.push(passage);
        entries.push(entry);
    }
    if ui.terminal().is_some() {
        entries.reverse();
    }
    for entry in entries {
        ui.note(Tone::Heading, format!("* {}", words::local(&entry[0].source)));
        ui.say(entry.into_iter().map(words_of).collect::<Vec<String>>().join("\n"));
    }
    ui.pause()
}

fn words_of(passage: &Passage) -> String {
    let text = passage.text.as_ref().map(|text| words::local(text).to_owned());
    text.into_iter().chain(passage.clue.as_ref().map(panels::clue)).collect::<Vec<String>>().join("\n")
}

fn summarise(ui: &mut Ui, session: &Session, summary: &Summary) -> Flow<()> {
    ui.pause()?;
    let slips = summary.wrong_answers.saturating_add(summary.hints);
    let mut lines = vec![
        t!("room-summary-time", time = format::duration(summary.time)),
        t!("room-summary-slips", slips = slips, wrong = summary.wrong_answers, hints = summary.hints),
        t!("room-summary-money", money = format::signed_won(summary.money)),
    ];
    if !session.is_guest() {
        let place = ui.attempt(hall::own_standing(session, &summary.board))?.flatten().map(|own| own.rank);
        lines.extend(place.map(|place| {
            if summary.is_best {
                t!("room-summary-place", place = place)
            } else {
                t!("room-summary-place-kept", place = place)
            }
        }));
        lines.extend(summary.streak.map(|days| t!("room-streak", days = days)));
    }
    ui.note(Tone::Heading, t!("room-summary"));
    ui.say(lines.join("\n"));
    if summary.is_first_escape && !session.is_guest() {
        ui.note(Tone::Good, t!("room-summary-hall"));
    }
    Ok(())
}
