//! The notebook: clues first, the player's own jottings, and the full text behind them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Intent, Spot, story};
use crate::domain::Language;
use crate::room::Passage;
use crate::screen::form::Subject;
use crate::screen::{
    Act, Block, Context, Entry, Field, Form, Look, Medium, Menu, Purpose, Reply, RoomPage, Scene, Screen, Tone,
};
use crate::service::{Snapshot, jottings};

pub(super) fn screen(cx: &Context, spot: Spot, snapshot: &Snapshot) -> Screen {
    let (language, mut body) = (cx.language(), pages(cx.language(), snapshot));
    let (title, back) = (t!(language, "room-notes-title"), spot.place(RoomPage::Scene));
    if cx.medium == Medium::Lines {
        body.push(Block::Text(Tone::Quiet, t!(language, "room-notes-more")));
        return Screen::reading(cx, title, body, back);
    }
    let menu = Menu::default()
        .back(cx, back)
        .with(Entry::link("jot", t!(language, "room-jot"), spot.place(RoomPage::Jot)).look(Look::Tool))
        .with(
            Entry::link("transcript", t!(language, "room-transcript"), spot.place(RoomPage::Transcript))
                .look(Look::Tool),
        );
    Screen { body, purpose: Purpose::Consult, ..Screen::new(Scene::titled(title), menu.start_on("back")) }
}

pub(super) fn pages(language: Language, snapshot: &Snapshot) -> Vec<Block> {
    let (notebook, mut blocks) = (snapshot.notebook(), Vec::new());
    let mut section = |heading: String, lines: Vec<String>| {
        if !lines.is_empty() {
            blocks.push(Block::Text(Tone::Heading, heading));
            blocks.extend(lines.into_iter().map(Block::plain));
        }
    };
    let lines = |passages: &[Passage]| -> Vec<String> {
        by_source(language, passages).into_iter().map(|(source, words)| format!("{source}: {words}")).collect()
    };
    for (place, clues) in &notebook.clues {
        section(t!(language, "room-notes-clues", place = place), lines(clues));
    }
    section(t!(language, "room-notes-jottings"), snapshot.jottings().iter().map(|line| format!("- {line}")).collect());
    section(t!(language, "room-notes-nearby"), lines(&notebook.nearby));
    if !notebook.used_up.is_empty() {
        let names: Vec<&str> = notebook.used_up.iter().map(|name| name.get(language)).collect();
        blocks.push(Block::Text(Tone::Quiet, t!(language, "room-notes-used-up", names = names.join(", "))));
    }
    if blocks.is_empty() {
        blocks.push(Block::Text(Tone::Quiet, t!(language, "room-notes-empty")));
    }
    blocks
}

/// The newest comes first, except in line mode, where last is nearest to the prompt.
pub(super) fn transcript(cx: &Context, spot: Spot, snapshot: &Snapshot) -> Screen {
    let mut entries = by_source(cx.language(), &snapshot.transcript());
    if cx.medium != Medium::Lines {
        entries.reverse();
    }
    let entry = |(source, words)| [Block::Text(Tone::Heading, format!("* {source}")), Block::plain(words)];
    let body = entries.into_iter().flat_map(entry).collect();
    Screen::reading(cx, t!(cx.language(), "room-transcript"), body, opened_from(cx, spot))
}

pub(super) fn jot(cx: &Context, spot: Spot, snapshot: &Snapshot) -> Screen {
    let language = cx.language();
    let mut field = Field::new("answer", t!(language, "room-jot-question", most = jottings::LONGEST));
    let mut body = Vec::new();
    let numbered = || (1..).zip(snapshot.jottings());
    if cx.medium == Medium::Browser {
        field = field.labelled(t!(language, "room-jot-label", most = jottings::LONGEST));
    } else if !snapshot.jottings().is_empty() {
        body.push(Block::plain(
            numbered().map(|(number, line)| format!("({number}) {line}")).collect::<Vec<_>>().join("\n"),
        ));
        body.push(Block::Text(Tone::Quiet, t!(language, "room-jot-strike-how")));
    }
    let strike_out = |(number, line): (u64, &String)| {
        let name = t!(language, "room-jot-strike", jotting = line);
        // A page's numbers may be out of date by the time that its button is pressed.
        let key = match cx.medium {
            Medium::Browser => BuildHasherDefault::<DefaultHasher>::default().hash_one(line),
            Medium::Terminal | Medium::Lines => number,
        };
        Entry::new(&format!("del {key}"), name, Act::InRoom(Intent::StrikeOut(line.clone())))
    };
    let menu = Menu::default().with_all(numbered().map(strike_out)).back(cx, opened_from(cx, spot));
    let form = Form::new(Subject::Jotting, t!(language, "room-jot-keep"), vec![field]);
    Screen { body, form: Some(form), ..Screen::new(Scene::titled(t!(language, "room-jot")), menu) }
}

pub(super) fn after_jotting(cx: &Context, spot: Spot) -> Reply {
    Reply::go(opened_from(cx, spot))
}

/// In line mode the notebook asks nothing, so its other pages are opened from the room.
fn opened_from(cx: &Context, spot: Spot) -> crate::screen::Place {
    spot.place(if cx.medium == Medium::Lines { RoomPage::Scene } else { RoomPage::Notes })
}

/// Whatever was read about one thing stays together, at the place of the latest.
fn by_source(language: Language, passages: &[Passage]) -> Vec<(String, String)> {
    let mut entries: Vec<(String, String)> = Vec::new();
    for passage in passages {
        let label = story::hint_label(language, passage).map(|label| format!("({label}) ")).unwrap_or_default();
        let (source, words) = (passage.source.get(language).to_owned(), label + &story::words_of(language, passage));
        let earlier = entries.iter().rposition(|(known, _)| *known == source).map(|index| entries.remove(index).1);
        entries.push((source, earlier.map_or_else(|| words.clone(), |earlier| format!("{earlier}\n{words}"))));
    }
    entries
}
