//! The battle screen: health, and what to throw.

use super::{Intent, Spot};
use crate::domain::Language;
use crate::room::battle::{DuelView, Missile, Move, View};
use crate::room::keyword;
use crate::screen::blows::health;
pub(super) use crate::screen::blows::tell;
use crate::screen::{Act, Block, Context, Entry, Fighter, Look, Menu, Scene, Screen, Tone};

pub(super) fn screen(cx: &Context, spot: Spot, view: &View) -> Screen {
    let language = cx.language();
    let mut fighters = vec![Fighter { name: view.name.get(language).to_owned(), health: view.monster }];
    fighters.extend(view.duel.as_ref().map(|duel| Fighter { name: t!(language, "battle-you"), health: duel.player }));
    let mut body = vec![health(fighters)];
    let menu = match &view.duel {
        Some(duel) => {
            body.push(Block::Rule(Tone::Quiet, t!(language, "battle-rules")));
            duel_menu(language, duel)
        }
        None => Menu::default().with(Entry::new(keyword::THROW, t!(language, "battle-throw"), strike(Move::Throw))),
    };
    let leave = Entry::new(keyword::LEAVE, t!(language, "room-leave"), Act::InRoom(Intent::Leave)).look(Look::Tool);
    let title = t!(language, "battle-title", name = view.name);
    let scene = Scene { art: view.art.get(language).to_owned(), is_story: true, ..Scene::titled(title) };
    Screen { body, ..Screen::new(scene, menu.with(leave).unlisted(keyword::GIVE_UP, spot.give_up(cx))) }
}

fn duel_menu(language: Language, duel: &DuelView) -> Menu {
    let throw = |missile: &Missile| {
        let name = t!(language, "battle-missile", name = missile.name, damage = missile.damage);
        Entry::new(&missile.keyword, name, strike(Move::ThrowObject(missile.object)))
    };
    Menu::asking(duel.signal.get(language))
        .with_all(duel.at_hand.iter().map(throw))
        .with(Entry::new(keyword::GUARD, t!(language, "battle-guard"), strike(Move::Guard)))
        .unlisted(keyword::THROW, strike(Move::Throw))
}

fn strike(blow: Move) -> Act {
    Act::InRoom(Intent::Strike(blow))
}
