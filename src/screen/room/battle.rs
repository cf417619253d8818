//! The battle screen: health, and what to throw.

use super::{Intent, Spot};
use crate::domain::Language;
use crate::room::battle::{DuelView, Event, Missile, Move, View};
use crate::room::keyword;
use crate::screen::{Act, Block, Context, Entry, Fighter, Figure, Look, Menu, Scene, Screen, Tone};

pub(super) fn screen(cx: &Context, spot: Spot, view: &View) -> Screen {
    let language = cx.language();
    let mut fighters = vec![Fighter { name: view.name.get(language).to_owned(), health: view.monster }];
    fighters.extend(view.duel.as_ref().map(|duel| Fighter { name: t!(language, "battle-you"), health: duel.player }));
    let in_words = |Fighter { name, health }: &Fighter| format!("{name}: HP {}/{}", health.left, health.full);
    let words = fighters.iter().map(in_words).collect();
    let mut body = vec![Block::Figure(Figure::Health(fighters), words)];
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

pub(super) fn tell(language: Language, event: &Event) -> Vec<Block> {
    let (tone, words) = match event {
        Event::Hit { text, damage } => (Tone::Plain, t!(language, "battle-hit", text = text, damage = damage)),
        Event::Healed { text, amount: 0 } => (Tone::Plain, text.get(language).to_owned()),
        Event::Healed { text, amount } => (Tone::Plain, t!(language, "battle-healed", text = text, amount = amount)),
        Event::Teeters => (Tone::Good, t!(language, "battle-teeters")),
        Event::Stopped(Some(text)) => (Tone::Good, text.get(language).to_owned()),
        Event::Stopped(None) => (Tone::Good, t!(language, "battle-stopped")),
        Event::Struck { text, damage } => (Tone::Bad, t!(language, "battle-struck", text = text, damage = damage)),
        Event::Guarded { damage } => (Tone::Plain, t!(language, "battle-guarded", damage = damage)),
        // The wallet's receipt says it.
        Event::CoinsSpent(_) => return Vec::new(),
    };
    let blow = match *event {
        Event::Hit { damage, .. } => Some((false, -damage)),
        Event::Healed { amount, .. } => Some((false, amount)),
        Event::Struck { damage, .. } | Event::Guarded { damage } => Some((true, -damage)),
        Event::Teeters | Event::Stopped(_) | Event::CoinsSpent(_) => None,
    };
    let figure = blow.map(|(is_on_player, change)| Block::Figure(Figure::Blow { is_on_player, change }, Vec::new()));
    [Block::Text(tone, words)].into_iter().chain(figure).collect()
}
