//! Reads the stages and their things.

use super::{links, pictures};
use crate::domain::typed;
use crate::room::challenge::{self, Challenge, Rules};
use crate::room::limits;
use crate::room::model::{Later, Stage, Thing};
use crate::room::parts::ThingId;
use crate::room::picture::Placed;
use crate::room::problem::{Fault, Space};
use crate::room::reader::{Fields, Node, Reader, Unique};
use crate::room::template::Template;

/// A stage's table with its things' tables.
pub(super) type StageFields<'a> = (Fields<'a>, Vec<Fields<'a>>);

/// Notes every thing's id first, so that one can refer to another further down. None if there are
/// too many to go on.
pub(super) fn declare<'a>(reader: &Reader, nodes: &[Node<'a>]) -> Option<Vec<StageFields<'a>>> {
    let count_things =
        |stage: &Node| stage.value.get("thing").and_then(|things| things.as_list()).map_or(0, |things| things.len());
    let total: usize = nodes.iter().map(count_things).sum();
    if nodes
        .first()
        .is_some_and(|first| !Node { key: "thing", ..*first }.has_count(total.max(1), &(1..=limits::THINGS)))
    {
        return None;
    }
    let with_things = |stage: Fields<'a>| -> StageFields {
        let things = stage.required("thing").map(|things| things.list(1..=limits::THINGS)).unwrap_or_default();
        (stage, things.into_iter().filter_map(Node::fields).collect())
    };
    let stages: Vec<StageFields> = nodes.iter().filter_map(|node| node.fields()).map(with_things).collect();
    for (index, thing) in stages.iter().flat_map(|(_, things)| things).enumerate() {
        if let Some(id) = thing.optional("id").and_then(|id| id.value.as_str()) {
            reader.declare(Space::Thing, &typed::fold(id), index, thing.node.span());
        }
    }
    Some(stages)
}

pub(super) fn read(reader: &Reader, tables: Vec<StageFields>) -> (Vec<Stage>, Vec<Thing>) {
    let (mut stages, mut things) = (Vec::new(), Vec::new());
    let (mut stage_ids, mut thing_ids): (Unique, Unique) = Default::default();
    for (fields, thing_tables) in tables {
        let range = things.len()..things.len() + thing_tables.len();
        let id = fields.id(&mut stage_ids);
        let exits: Vec<usize> = range
            .clone()
            .zip(&thing_tables)
            .filter(|(_, thing)| thing.is_set("exit"))
            .map(|(index, _)| index)
            .collect();
        if exits.len() != 1 && !thing_tables.is_empty() {
            fields.node.report(Fault::ExitCount { stage: id.clone(), count: exits.len() });
        }
        let (picture, has_picture) = (pictures::placed(&fields), fields.optional("picture").is_some());
        for (index, table) in range.clone().zip(&thing_tables) {
            let thing = read_thing(table, ThingId(index), stages.len(), range.end, &mut thing_ids);
            things.push(Thing { spot: pictures::spot(table, has_picture), ..thing });
        }
        let alt = picture.as_ref().and_then(Placed::description);
        stages.push(Stage {
            id,
            name: fields.optional("name").and_then(Node::name),
            text: fields.required_prose("text").described(alt),
            later: described(links::later(&fields, None), alt),
            picture,
            goal: fields.prose("goal"),
            art: fields.optional("art").and_then(Node::art).unwrap_or_default(),
            things: range,
            exit: exits.last().copied().map(ThingId),
        });
    }
    link_clues(reader, &mut things);
    links::link_items(reader, &mut things);
    (stages, things)
}

fn described(changes: Vec<Later>, alt: Option<&Template>) -> Vec<Later> {
    changes.into_iter().map(|Later { once, text }| Later { once, text: text.described(alt) }).collect()
}

/// `stage_end` is the index of the first thing of a later stage.
fn read_thing(fields: &Fields, index: ThingId, stage: usize, stage_end: usize, ids: &mut Unique) -> Thing {
    let (id, name, text) = (fields.id(ids), fields.required_name("name"), fields.required_prose("text"));
    let is_in_time = |(need, node): (ThingId, Node)| {
        let fault = || Fault::NeedsLater { name: node.value.as_str().unwrap_or_default().to_owned() };
        node.or_report((need.0 < stage_end).then_some(need), fault)
    };
    let given = fields.one_of(challenge::KEYS);
    let challenge = given.and_then(|(key, node)| Challenge::read(key, node, fields));
    // A challenge that could not be read has been reported; its `{answer}` need not be.
    let has_answer = fields.misplaced(challenge::LOCK_KEYS, Fault::BelongsInLock)
        || challenge.as_ref().map_or(given.is_some(), |challenge| challenge.rules().has_solution());
    let ((uses, is_combination), picture) = (links::uses(fields), pictures::placed(fields));
    let alt = picture.as_ref().and_then(Placed::description);
    let after = fields.optional("after").and_then(|after| after.prose_with_answer(has_answer));
    let rests_on = fields.list("rests_on", limits::SHORT_LIST).into_iter();
    Thing {
        id,
        index,
        span: fields.optional("id").unwrap_or(fields.node).span(),
        stage,
        name,
        later: described(links::later(fields, Some(&text)), alt),
        text: text.described(alt),
        picture,
        spot: None,
        look: fields.prose("look"),
        uses: uses.into_iter().filter_map(is_in_time).collect(),
        is_combination,
        used_on: Vec::new(),
        is_rested_on: false,
        rests_on: rests_on.filter_map(|other| other.reference(Space::Thing)).map(ThingId).collect(),
        has_clues_beside: fields.optional("clues_beside").and_then(Node::flag).unwrap_or(true),
        needs: fields.needs().into_iter().filter_map(is_in_time).collect(),
        locked: fields.prose("locked"),
        is_hidden: fields.is_set("hidden"),
        after: match &challenge {
            Some(challenge) => challenge.rules().after(after),
            None => after,
        },
        item: fields.optional("item").and_then(Node::name),
        effects: fields.effects(),
        hints: fields
            .list("hints", limits::LIST)
            .into_iter()
            .filter_map(|hint| hint.prose_with_answer(has_answer))
            .collect(),
        clue_for: fields.optional("clue_for").and_then(|target| target.reference(Space::Thing)).map(ThingId),
        clue_holders: Vec::new(),
        challenge,
    }
}

/// Tells each cipher and order which things hold its clues.
fn link_clues(reader: &Reader, things: &mut [Thing]) {
    for holder in 0..things.len() {
        let span = things[holder].span.clone();
        match things[holder].clue_for.and_then(|target| things.get_mut(target.0)) {
            Some(target) if target.rules().and_then(Rules::clue_holders).is_some() => {
                target.clue_holders.push(ThingId(holder))
            }
            Some(target) => reader.report(span, Fault::TakesNoClues { name: target.id.clone() }),
            None => {}
        }
    }
}
