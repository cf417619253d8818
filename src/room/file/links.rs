//! Reads what ties a thing to others: the items that open it, and the texts that change.

use std::collections::HashSet;

use crate::domain::{Language, typed};
use crate::room::limits;
use crate::room::model::{Later, Thing};
use crate::room::parts::ThingId;
use crate::room::problem::{Fault, Space};
use crate::room::reader::{Fields, Node, Reader, Unique};
use crate::room::template::{Piece, Template};

/// The things whose items open this one, and whether those are to be used on each other.
pub(super) fn uses<'a>(fields: &Fields<'a>) -> (Vec<(ThingId, Node<'a>)>, bool) {
    let (nodes, is_combination) = match fields.one_of(&["use", "combine"]) {
        Some(("use", node)) => (node.one_or_more(1..=limits::SHORT_LIST), false),
        Some((_, node)) => (node.list(2..=2), true),
        None => (Vec::new(), false),
    };
    let mut names = Unique::default();
    let read = |node: Node<'a>| {
        let item = node.reference(Space::Thing)?;
        names.claim(&typed::fold(node.value.as_str()?), node).then_some((ThingId(item), node))
    };
    (nodes.into_iter().filter_map(read).collect(), is_combination)
}

/// A player may never see what a text replaces, so it must tell again all that `first` and the others before it do.
pub(super) fn later(fields: &Fields, first: Option<&Template>) -> Vec<Later> {
    let mut changes: Vec<Later> = Vec::new();
    for change in fields.list("later", limits::SHORT_LIST).into_iter().filter_map(Node::fields) {
        let (once, text) =
            (change.required("once").and_then(|once| once.reference(Space::Thing)), change.required_prose("text"));
        let before = first.map(|first| changes.last().map_or(first, |last| &last.text));
        if before.is_some_and(|before| {
            (before.is_marked() && !text.is_marked())
                || !Language::ALL.iter().all(|language| told(before, *language).is_subset(&told(&text, *language)))
        }) {
            change.node.report(Fault::LaterForgets);
        }
        changes.extend(once.map(|once| Later { once: ThingId(once), text }));
    }
    changes
}

fn told(text: &Template, language: Language) -> HashSet<&Piece> {
    text.pieces(language).iter().filter(|piece| piece.draw().is_some()).collect()
}

/// Tells each item where it goes, and each thing whether a puzzle rests on it.
pub(super) fn link_items(reader: &Reader, things: &mut [Thing]) {
    for target in 0..things.len() {
        let span = things[target].span.clone();
        if things[target].look.is_some() && things[target].item.is_none() {
            reader.report(span.clone(), Fault::MissingKey("item"));
        }
        things[target].rests_on.clone().into_iter().for_each(|clue| things[clue.0].is_rested_on = true);
        for item in things[target].uses.clone() {
            match &mut things[item.0] {
                giver if giver.item.is_some() => giver.used_on.push(ThingId(target)),
                giver => reader.report(span.clone(), Fault::NoItem { name: giver.id.clone() }),
            }
        }
    }
}
