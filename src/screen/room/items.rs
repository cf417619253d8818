//! What a player carries: looking at an item, and trying it on something.

use super::{Intent, Spot};
use crate::room::{Carried, Listed, Move, Progress, ThingId, View};
use crate::screen::{Act, Context, Entry, Look, Menu, Place, RoomPage};

/// The menu of one item, or the list of them all if that one is not carried.
pub(super) fn menu(cx: &Context, spot: Spot, view: &View, chosen: Option<ThingId>) -> Menu {
    let (language, page) = (cx.language(), |item: Option<ThingId>| Place::Room(spot.run, RoomPage::Items(item)));
    let Some(item) = view.items.iter().find(|item| Some(item.id) == chosen) else {
        let entry = |item: &Carried| Entry::link(&item.keyword, item.name.get(language), page(Some(item.id)));
        return Menu::asking(t!(language, "room-items-question"))
            .with_all(view.items.iter().map(entry))
            .back(cx, spot.stage());
    };
    let entry =
        |keyword: &str, name: String, chosen: Move| Entry::new(keyword, name, Act::InRoom(Intent::Move(chosen)));
    let use_on = |thing: &Listed| {
        entry(&thing.keyword, t!(language, "room-item-use", name = thing.name), Move::Use(item.id, thing.id))
    };
    let combine = |other: &Carried| {
        entry(&other.keyword, t!(language, "room-item-combine", name = other.name), Move::Combine(item.id, other.id))
    };
    // Every thing but those that stand in the list as items, so that the menu gives nothing away.
    let is_target =
        |thing: &&Listed| thing.progress != Progress::Solved && view.items.iter().all(|item| item.id != thing.id);
    Menu::asking(t!(language, "room-item-question", item = item.name))
        .with(
            entry(&item.keyword, t!(language, "room-item-look"), Move::Look(item.id)).look(Look::Thing(Progress::New)),
        )
        .with_all(view.things.iter().chain(&view.behind).filter(is_target).map(use_on))
        .with_all(view.items.iter().filter(|other| other.id != item.id).map(combine))
        .back(cx, page(None))
}
