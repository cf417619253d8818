//! Tells what a move on the ladder did.

use super::names;
use crate::domain::{Language, Money, Rung};
use crate::room::ladder::{Event, Move, Outcome, Reaction};
use crate::screen::{Block, Figure, Tone, blows, receipts};
use crate::service::battle::ladder::Step;

pub(super) fn tell(language: Language, step: &Step) -> Vec<Block> {
    let mut news: Vec<Block> = step.events.iter().flat_map(|event| tell_event(language, event)).collect();
    let is_won = step.events.iter().any(|event| matches!(event, Event::Beat(_)));
    if is_won {
        // The bars that come next are another monster's.
        news.retain(|block| !matches!(block, Block::Figure(Figure::Blow { .. }, _)));
    }
    news.extend(step.view.outcome().map(|outcome| ending(language, step, outcome)));
    news.extend(receipts::blocks(language, &step.receipts));
    if step.is_best {
        news.push(Block::Text(Tone::Good, t!(language, "battle-new-best")));
    }
    if is_won || !step.is_open {
        news.push(Block::Beat);
    }
    news
}

fn ending(language: Language, step: &Step, outcome: Outcome) -> Block {
    match outcome {
        Outcome::Stopped { rung: Rung::TOP, hp } => {
            let (heading, lines) = (t!(language, "battle-top"), vec![t!(language, "battle-top-hp", hp = hp)]);
            let words = [vec![heading.clone()], lines.clone()].concat();
            Block::Figure(Figure::Escape(heading, lines), words)
        }
        Outcome::Stopped { rung, .. } => Block::plain(t!(language, "battle-climbed-down", rung = rung.0)),
        Outcome::Fell { won, .. } if step.winnings(won) == Money::ZERO => {
            Block::Text(Tone::Bad, t!(language, "battle-fell-unpaid"))
        }
        Outcome::Fell { is_cushioned: true, .. } => Block::Text(Tone::Bad, t!(language, "battle-fell-cushioned")),
        Outcome::Fell { won, is_cushioned: false } => {
            Block::Text(Tone::Bad, t!(language, "battle-fell", amount = step.winnings(won)))
        }
    }
}

fn tell_event(language: Language, event: &Event) -> Vec<Block> {
    let (tone, words) = match *event {
        Event::Gateau(ref event) => return blows::tell(language, event),
        Event::Threw { chosen, reaction, damage } => throw(language, chosen, reaction, damage),
        Event::Teeters => (Tone::Good, t!(language, "battle-teeters")),
        Event::Struck { damage, is_halved: true } => (Tone::Plain, t!(language, "battle-grazed", damage = damage)),
        Event::Struck { damage, is_halved: false } => (Tone::Bad, t!(language, "battle-walloped", damage = damage)),
        Event::Shielded => (Tone::Good, t!(language, "battle-shielded")),
        Event::Regrew(amount) => (Tone::Plain, t!(language, "battle-regrew", amount = amount)),
        Event::Turned(foe) => (Tone::Bad, t!(language, "battle-turned", foe = foe.keyword())),
        Event::Healed(gear, amount) => {
            (Tone::Good, t!(language, "battle-mended", thing = gear.keyword(), amount = amount))
        }
        Event::Revealed => (Tone::Plain, t!(language, "battle-revealed")),
        Event::Mauled(damage) => (Tone::Good, t!(language, "battle-mauled", damage = damage)),
        Event::Rested(amount) => (Tone::Good, t!(language, "battle-rested", amount = amount)),
        Event::Took(gear) => (Tone::Good, t!(language, "battle-took", name = names::gear(language, gear))),
        Event::Beat(foe) => {
            (Tone::Good, t!(language, "battle-beaten", foe = foe.map_or("gateau", |foe| foe.keyword())))
        }
        Event::FellTo(foe) => (Tone::Plain, t!(language, "battle-fell-to", foe = foe.keyword())),
    };
    let blow = match *event {
        Event::Threw { damage, .. } | Event::Mauled(damage) => Some((false, -damage)),
        Event::Struck { damage, .. } => Some((true, -damage)),
        Event::Healed(_, amount) | Event::Rested(amount) => Some((true, amount)),
        _ => None,
    };
    let figure = blow.map(|(is_on_player, change)| Block::Figure(Figure::Blow { is_on_player, change }, Vec::new()));
    [Block::Text(tone, words)].into_iter().chain(figure).collect()
}

fn throw(language: Language, chosen: Move, reaction: Reaction, damage: i32) -> (Tone, String) {
    let thing = match chosen {
        Move::Throw(missile) => missile.keyword(),
        Move::Use(gear) => gear.keyword(),
        _ => "",
    };
    let text = t!(language, "battle-thrown", thing = thing);
    match reaction {
        Reaction::Feared => (Tone::Good, t!(language, "battle-feared", text = text, damage = damage)),
        Reaction::Liked => (Tone::Bad, t!(language, "battle-liked", text = text, amount = -damage)),
        Reaction::Plain => (Tone::Plain, t!(language, "battle-hit", text = text, damage = damage)),
    }
}
