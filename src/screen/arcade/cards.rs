//! Card match's question and result.

use crate::domain::{Language, typed};
use crate::games::cards::{COLUMNS, Cell, Effect, Event, Player, Seat, Spot, View};
use crate::screen::{Block, Tone};

pub(super) fn question(language: Language, view: &View) -> String {
    if view.turned().is_some() { t!(language, "cards-ask-second") } else { t!(language, "cards-ask-first") }
}

pub(super) fn tell(language: Language, events: &[&Event], view: &View) -> Vec<Block> {
    let mut spoken = Vec::new();
    if events.is_empty() && !view.is_over {
        spoken.push(t!(language, "cards-how"));
        spoken.extend(begin_try(language, view));
    }
    for event in events {
        if event.effect != Effect::First {
            spoken.extend(table(&event.shown()));
        } else if event.before.tally.is_computers_turn() {
            spoken.extend(begin_try(language, &event.before));
        }
        spoken.push(verdict(language, event).1);
    }
    if view.is_over {
        spoken.extend(table(view));
        return [vec![Block::Spoken(spoken)], result(language, view)].concat();
    }
    if events.last().is_some_and(|event| event.effect != Effect::First) {
        spoken.extend(begin_try(language, view));
    }
    vec![Block::Spoken(spoken)]
}

fn begin_try(language: Language, view: &View) -> Vec<String> {
    let (mut lines, tally) = (table(view), &view.tally);
    if let Some(player) = tally.player().filter(|_| tally.players.len() > 1) {
        lines.push(t!(
            language,
            "cards-turn",
            name = name(language, player),
            score = player.score,
            combo = tally.combo
        ));
    }
    lines.push(t!(language, "cards-status", tries = tally.tries, left = view.cards_left()));
    lines.extend(view.turned().map(|(spot, face)| card(language, spot, face)));
    lines
}

fn table(view: &View) -> Vec<String> {
    let cell = |cell: &Cell| match cell {
        Cell::Down => "X".to_owned(),
        Cell::Up(face) => face.to_string(),
        Cell::Taken => " ".to_owned(),
    };
    view.cells.chunks(COLUMNS).map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ")).collect()
}

/// The counts that stand above the table, the most needed first.
pub(crate) fn counts(language: Language, view: &View) -> Vec<String> {
    let tally = &view.tally;
    let mut counts =
        vec![t!(language, "cards-tries", tries = tally.tries), t!(language, "cards-left", left = view.cards_left())];
    if tally.players.len() == 1 {
        counts.push(t!(language, "cards-misses", misses = tally.misses));
    }
    counts.push(t!(language, "cards-combo", combo = tally.combo));
    counts
}

pub(crate) fn verdict(language: Language, event: &Event) -> (Tone, String) {
    let this = card(language, event.spot, event.face);
    let first = event.before.turned().map(|(spot, face)| card(language, spot, face)).unwrap_or_default();
    match event.effect {
        Effect::First => (Tone::Plain, this),
        Effect::Miss => (Tone::Bad, t!(language, "cards-miss", first = first, second = this)),
        Effect::Match { points } if event.before.tally.players.len() > 1 => {
            (Tone::Good, t!(language, "cards-match-points", face = event.face, points = points))
        }
        Effect::Match { .. } => (Tone::Good, t!(language, "cards-match", face = event.face)),
    }
}

fn card(language: Language, spot: Spot, face: u8) -> String {
    t!(language, "cards-card", row = spot.row(), column = spot.column(), face = face)
}

fn result(language: Language, view: &View) -> Vec<Block> {
    let tally = &view.tally;
    let mut blocks = vec![Block::plain(t!(language, "cards-over", tries = tally.tries, misses = tally.misses))];
    if tally.players.len() > 1 {
        let score = |player: &Player| t!(language, "cards-score", name = name(language, player), score = player.score);
        blocks.extend(tally.players.iter().map(score).map(Block::plain));
        blocks.push(Block::Text(
            Tone::Good,
            match tally.leader() {
                Some(leader) => t!(language, "cards-winner", name = name(language, leader)),
                None => t!(language, "cards-draw"),
            },
        ));
    }
    blocks
}

pub(crate) fn name(language: Language, player: &Player) -> String {
    match &player.seat {
        Seat::You => t!(language, "cards-you"),
        Seat::Named(name) => typed::printable(name),
        Seat::Computer(_) => t!(language, "cards-computer"),
    }
}
