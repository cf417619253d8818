//! A room's puzzles and what each depends on, as a Mermaid flowchart.

use std::collections::BTreeSet;

use super::check::reach::{Milestone, Reach, ways_to_solve};
use super::model::{Gate, Room, Thing};
use super::parts::ThingId;
use crate::domain::Language;

/// Solid arrows are needs, dotted ones clues, and thick ones lead from an exit to the next stage.
pub(crate) fn mermaid(room: &Room, language: Language) -> Vec<String> {
    let mut lines = vec!["flowchart TD".to_owned()];
    for (index, stage) in room.stages.iter().enumerate() {
        lines.push(format!(
            "  subgraph s{index}[\"{}\"]",
            escape(stage.name.as_ref().map_or(&stage.id, |name| name.get(language)))
        ));
        for place in stage.things.clone() {
            let thing = &room.things[place];
            let name = escape(thing.name.get(language));
            lines.push(match &thing.challenge {
                Some(challenge) => format!("    t{place}{{{{\"{name} ({})\"}}}}", challenge.key()),
                None => format!("    t{place}[\"{name}\"]"),
            });
        }
        lines.push("  end".to_owned());
    }
    lines.push(format!("  s{}(((\"{}\")))", room.stages.len(), escape(room.title.get(language))));
    let reach = Reach::new(room, language);
    for (id, thing) in room.each_thing() {
        lines.extend(thing.gates().filter_map(Gate::thing).map(|need| format!("  t{} --> t{}", need.0, id.0)));
        lines.extend(
            clue_sources(&reach, id, thing, language).iter().map(|source| format!("  {source} -.-> t{}", id.0)),
        );
    }
    let exits = room
        .stages
        .iter()
        .enumerate()
        .filter_map(|(index, stage)| Some(format!("  t{} ==> s{}", stage.exit?.0, index + 1)));
    lines.extend(exits);
    lines
}

/// The nodes, other than the thing and its own stage, that tell what its answer is made of.
fn clue_sources(reach: &Reach, id: ThingId, thing: &Thing, language: Language) -> BTreeSet<String> {
    let tellers = |wanted: Milestone| -> Vec<Milestone> {
        match wanted {
            Milestone::Known(draw) => {
                reach.sources(draw, |_| false).into_iter().filter_map(|(_, teller)| teller).collect()
            }
            Milestone::Reached(_) | Milestone::Opened(_) | Milestone::Done(_) => vec![wanted],
        }
    };
    let node = |teller: Milestone| match teller {
        Milestone::Opened(other) | Milestone::Done(other) if other != id => Some(format!("t{}", other.0)),
        Milestone::Reached(stage) if stage != thing.stage => Some(format!("s{stage}")),
        Milestone::Reached(_) | Milestone::Opened(_) | Milestone::Done(_) | Milestone::Known(_) => None,
    };
    ways_to_solve(thing, language).into_iter().flatten().flat_map(tellers).filter_map(node).collect()
}

/// Mermaid reads markup inside labels; its numeric entities keep a name plain text.
fn escape(name: &str) -> String {
    let entity = |character: char| match character {
        '"' | '#' | '<' | '>' | '&' | '`' | '%' => format!("#{};", u32::from(character)),
        _ => character.to_string(),
    };
    name.chars().map(entity).collect()
}
