//! A stage's menu: its things, and the ways to get help or to leave.

use super::{Intent, Spot};
use crate::domain::Language;
use crate::room::{Listed, Move, Progress, View, keyword};
use crate::screen::{
    Act, Block, Context, Entry, Illustration, Look, Medium, Menu, Place, RoomPage, Scene, Screen, Tone,
};
use crate::service::Snapshot;

/// The stage's picture, and its text if there is no goal to keep in sight instead. A page has room for both.
pub(super) fn scene(cx: &Context, snapshot: &Snapshot, view: &View) -> Scene {
    let (language, room) = (cx.language(), snapshot.room());
    let name = view.stage_name.as_ref().unwrap_or(&room.title);
    let has_backdrop = view.goal.is_none() || cx.medium == Medium::Browser;
    Scene {
        title: t!(language, "room-stage-title", name = name, number = view.stage_number, count = room.stage_count()),
        art: view.art.get(language).to_owned(),
        backdrop: if has_backdrop { view.text.get(language).to_owned() } else { String::new() },
        is_story: true,
        is_puzzle: false,
        picture: view.picture.as_ref().map(|picture| Illustration {
            spots: view.things.iter().filter_map(|thing| Some((thing.keyword.clone(), thing.spot?))).collect(),
            ..Illustration::of(language, picture)
        }),
    }
}

pub(super) fn screen(cx: &Context, spot: Spot, scene: Scene, view: &View) -> Screen {
    let language = cx.language();
    let retrace = t!(language, "room-retrace", count = view.behind.len());
    let tool = |keyword: &str, name: String, act: Act| Entry::new(keyword, name, act).look(Look::Tool);
    let items =
        |keyword| Entry::link(keyword, t!(language, "room-items"), Place::Room(spot.run, RoomPage::Items(None)));
    let menu = Menu::asking(view.goal.as_ref().map_or("", |goal| goal.get(language)))
        .with_all(view.things.iter().map(|thing| entry(language, thing)))
        .with_all(view.items_keyword.filter(|_| !view.items.is_empty()).map(items))
        .with_if(
            !view.behind.is_empty(),
            tool(keyword::RETRACE, retrace, Act::Go(Place::Room(spot.run, RoomPage::Retrace))),
        )
        .with(tool(keyword::NOTES, t!(language, "room-notes"), Act::Go(spot.place(RoomPage::Notes))))
        .with(tool(keyword::HINT, t!(language, "room-hint"), Act::InRoom(Intent::Move(Move::Hint(None)))))
        .with(tool(keyword::LEAVE, t!(language, "room-leave"), Act::InRoom(Intent::Leave)))
        .with(tool(keyword::GIVE_UP, t!(language, "room-give-up"), spot.give_up(cx)));
    let menu = view.behind.iter().fold(menu, |menu, thing| menu.unlisted(&thing.keyword, open(thing)));
    // Last, since a room may have things of these names. Elsewhere than in line mode, the notebook leads to them.
    let menu = menu
        .unlisted("jot", Act::Go(spot.place(RoomPage::Jot)))
        .unlisted("transcript", Act::Go(spot.place(RoomPage::Transcript)));
    let mut screen = Screen::new(scene, menu);
    if !view.items.is_empty() {
        let items: Vec<&str> = view.items.iter().map(|item| item.name.get(language)).collect();
        screen.body.push(Block::Rule(Tone::Quiet, t!(language, "room-carrying", items = items.join(", "))));
    }
    screen
}

pub(super) fn retrace(cx: &Context, spot: Spot, view: &View) -> Menu {
    let things = view.behind.iter().map(|thing| entry(cx.language(), thing));
    Menu::asking(t!(cx.language(), "room-retrace-question")).with_all(things).back(cx, spot.stage())
}

fn open(thing: &Listed) -> Act {
    Act::InRoom(Intent::Move(Move::Open(thing.id)))
}

fn entry(language: Language, thing: &Listed) -> Entry {
    let remark = match thing.progress {
        Progress::New => None,
        Progress::Blocked => Some(t!(language, "room-thing-blocked")),
        Progress::Unsolved => Some(t!(language, "room-thing-unsolved")),
        Progress::Declined => Some(t!(language, "room-thing-declined")),
        Progress::Seen => Some(t!(language, "room-thing-seen")),
        Progress::Solved => Some(t!(language, "room-thing-solved")),
    };
    Entry::new(&thing.keyword, thing.name.get(language), open(thing)).remark(remark).look(Look::Thing(thing.progress))
}
