//! The battle screen: health bars, and what to throw.

use console::{Alignment, measure_text_width, pad_str};

use super::Intent;
use crate::room::battle::{DuelView, Event, Health, Move, View};
use crate::room::keyword;
use crate::ui::format;
use crate::ui::prompt::{Block, Flow, Menu, Scene, Tone, Ui};
use crate::words;

const WIDEST_BAR: usize = 30;
const WIDEST_NAME: usize = 20;

pub(super) fn ask(ui: &mut Ui, view: &View) -> Flow<Intent> {
    ui.set_scene(Scene {
        art: words::local(&view.art).to_owned(),
        ..Scene::titled(t!("battle-title", name = view.name))
    });
    let mut fighters = vec![(words::local(&view.name).to_owned(), view.monster)];
    fighters.extend(view.duel.as_ref().map(|duel| (t!("battle-you"), duel.player)));
    show_health(ui, &fighters);
    let menu = match &view.duel {
        Some(duel) => duel_menu(ui, duel),
        None => Menu::new("").item(keyword::THROW, t!("battle-throw"), Intent::Strike(Move::Throw)),
    };
    ui.choose(menu.item(keyword::LEAVE, t!("room-leave"), Intent::Leave).unlisted(keyword::GIVE_UP, Intent::GiveUp))
}

pub(super) fn tell(ui: &mut Ui, event: &Event) {
    match event {
        Event::Hit { text, damage } => ui.say(t!("battle-hit", text = text, damage = damage)),
        Event::Healed { text, amount: 0 } => ui.say(words::local(text)),
        Event::Healed { text, amount } => ui.say(t!("battle-healed", text = text, amount = amount)),
        Event::Teeters => ui.note(Tone::Good, t!("battle-teeters")),
        Event::Stopped(text) => {
            ui.note(Tone::Good, text.as_ref().map_or_else(|| t!("battle-stopped"), |it| words::local(it).to_owned()))
        }
        Event::Struck { text, damage } => ui.note(Tone::Bad, t!("battle-struck", text = text, damage = damage)),
        Event::Guarded { damage } => ui.say(t!("battle-guarded", damage = damage)),
        // The wallet's receipt says it.
        Event::CoinsSpent(_) => {}
    }
}

fn duel_menu(ui: &mut Ui, duel: &DuelView) -> Menu<Intent> {
    ui.remind(Tone::Quiet, t!("battle-rules"));
    let menu = duel.at_hand.iter().fold(Menu::new(words::local(&duel.signal)), |menu, it| {
        menu.item(
            &it.keyword,
            t!("battle-missile", name = it.name, damage = it.damage),
            Intent::Strike(Move::ThrowObject(it.object)),
        )
    });
    menu.item(keyword::GUARD, t!("battle-guard"), Intent::Strike(Move::Guard))
        .unlisted(keyword::THROW, Intent::Strike(Move::Throw))
}

fn show_health(ui: &mut Ui, fighters: &[(String, Health)]) {
    let width = ui.terminal().map_or(0, |terminal| terminal.width());
    let name_width =
        fighters.iter().map(|(name, _)| measure_text_width(name)).max().unwrap_or(0).min(WIDEST_NAME).min(width / 3);
    let bar_width = width.saturating_sub(name_width + " HP 1000/1000".len()).min(WIDEST_BAR);
    let drawn = |(name, Health { left, full }): &(String, Health)| -> String {
        let bar = format::bar((*left).max(0).unsigned_abs() as usize, full.unsigned_abs() as usize, bar_width);
        let tone = if left.saturating_mul(3) <= *full { Tone::Bad } else { Tone::Good };
        format!("{} {} HP {left}/{full}", pad_str(name, name_width, Alignment::Left, Some("…")), tone.paint(&bar))
    };
    let plain = |(name, health): &(String, Health)| format!("{name}: HP {}/{}", health.left, health.full);
    ui.show(Block::Figure { drawn: fighters.iter().map(drawn).collect(), plain: fighters.iter().map(plain).collect() });
}
