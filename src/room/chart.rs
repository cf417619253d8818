//! A room's puzzles and what each depends on, as data and as a Mermaid flowchart.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::check::deduce::Deducer;
use super::check::reach::{Milestone, Reach, ways_to_solve};
use super::model::{Gate, Room, Stage, Thing};
use super::parts::ThingId;
use crate::domain::Language;

pub(crate) struct Chart {
    pub(crate) stages: Vec<ChartStage>,
    pub(crate) things: Vec<ChartThing>,
}

pub(crate) struct ChartStage {
    pub(crate) name: String,
    /// Indices into the chart's things, as is the exit.
    pub(crate) things: Range<usize>,
    pub(crate) exit: Option<usize>,
}

pub(crate) struct ChartThing {
    pub(crate) name: String,
    /// By its key in the file.
    pub(crate) challenge: Option<&'static str>,
    pub(crate) needs: Vec<ChartNode>,
    /// What tells the parts of its answer.
    pub(crate) clues: Vec<ChartNode>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ChartNode {
    Stage(usize),
    Thing(usize),
}

impl Room {
    pub(crate) fn chart(&self, language: Language) -> Chart {
        let stage = |stage: &Stage| ChartStage {
            name: stage.name.as_ref().map_or(stage.id.as_str(), |name| name.get(language)).to_owned(),
            things: stage.things.clone(),
            exit: stage.exit.map(|exit| exit.0),
        };
        let mut deducer = Deducer::new(self);
        let reach = deducer.reach(language);
        let premises = deducer.deductions.iter().map(|deduction| (deduction.then, deduction.told.as_slice())).collect();
        let thing = |(id, thing): (ThingId, &Thing)| ChartThing {
            name: thing.name.get(language).to_owned(),
            challenge: thing.challenge.as_ref().map(|challenge| challenge.key()),
            needs: thing.gates().filter_map(Gate::thing).map(|need| ChartNode::Thing(need.0)).collect(),
            clues: clue_sources(&reach, &premises, id, thing, language).into_iter().collect(),
        };
        Chart { stages: self.stages.iter().map(stage).collect(), things: self.each_thing().map(thing).collect() }
    }
}

/// Solid arrows are needs, dotted ones clues, and thick ones lead from an exit to the next stage.
pub(crate) fn mermaid(room: &Room, language: Language) -> Vec<String> {
    let (Chart { stages, things }, mut lines) = (room.chart(language), vec!["flowchart TD".to_owned()]);
    for (index, stage) in stages.iter().enumerate() {
        lines.push(format!("  subgraph s{index}[\"{}\"]", escape(&stage.name)));
        for place in stage.things.clone() {
            let name = escape(&things[place].name);
            lines.push(match things[place].challenge {
                Some(challenge) => format!("    t{place}{{{{\"{name} ({challenge})\"}}}}"),
                None => format!("    t{place}[\"{name}\"]"),
            });
        }
        lines.push("  end".to_owned());
    }
    lines.push(format!("  s{}(((\"{}\")))", stages.len(), escape(room.title.get(language))));
    let key = |node: &ChartNode| match node {
        ChartNode::Stage(stage) => format!("s{stage}"),
        ChartNode::Thing(thing) => format!("t{thing}"),
    };
    for (place, thing) in things.iter().enumerate() {
        lines.extend(thing.needs.iter().map(|need| format!("  {} --> t{place}", key(need))));
        lines.extend(thing.clues.iter().map(|source| format!("  {} -.-> t{place}", key(source))));
    }
    let exits = stages.iter().zip(1..).filter_map(|(stage, next)| Some(format!("  t{} ==> s{next}", stage.exit?)));
    lines.extend(exits);
    lines
}

/// The nodes, other than the thing and its own stage, that tell what its answer is made of.
fn clue_sources(
    reach: &Reach,
    premises: &HashMap<Milestone, &[usize]>,
    id: ThingId,
    thing: &Thing,
    language: Language,
) -> BTreeSet<ChartNode> {
    let told_for = |worked_out: Milestone| premises.get(&worked_out).into_iter().flat_map(|told| told.iter().copied());
    let told_by = |draw: usize| reach.sources(draw, |_| false);
    let tellers = |wanted: Milestone| -> Vec<Milestone> {
        match wanted {
            Milestone::Known(draw) => {
                let sources = told_by(draw);
                let behind =
                    sources.iter().flat_map(|(source, _)| told_for(Milestone::Known(*source))).flat_map(told_by);
                behind.chain(sources.iter().copied()).filter_map(|(_, teller)| teller).collect()
            }
            Milestone::Reached(_) | Milestone::Opened(_) | Milestone::Done(_) => vec![wanted],
        }
    };
    let node = |teller: Milestone| match teller {
        Milestone::Opened(other) | Milestone::Done(other) if other != id => Some(ChartNode::Thing(other.0)),
        Milestone::Reached(stage) if stage != thing.stage => Some(ChartNode::Stage(stage)),
        Milestone::Reached(_) | Milestone::Opened(_) | Milestone::Done(_) | Milestone::Known(_) => None,
    };
    let wanted = ways_to_solve(thing, language).into_iter().flatten();
    wanted.chain(told_for(Milestone::Done(id)).map(Milestone::Known)).flat_map(tellers).filter_map(node).collect()
}

/// Mermaid reads markup inside labels; its numeric entities keep a name plain text.
fn escape(name: &str) -> String {
    let entity = |character: char| match character {
        '"' | '#' | '<' | '>' | '&' | '`' | '%' => format!("#{};", u32::from(character)),
        _ => character.to_string(),
    };
    name.chars().map(entity).collect()
}
