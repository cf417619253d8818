//! What every battle shows, in a room or on the ladder: the health bars, and what a throw did.

use super::{Block, Fighter, Figure, Tone};
use crate::domain::Language;
use crate::room::battle::Event;

pub(super) fn health(fighters: Vec<Fighter>) -> Block {
    let in_words = |fighter: &Fighter| format!("{}: {}", fighter.name, fighter.points());
    let words = fighters.iter().map(in_words).collect();
    Block::Figure(Figure::Health(fighters), words)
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
