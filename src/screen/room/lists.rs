//! What matchings, selections, and direction and colour locks show above their question.

use crate::domain::{Language, Text};
use crate::room::challenge::Listing;
use crate::room::pad::{Key, Pad};
use crate::screen::{Block, Figure};

pub(super) fn labelled(language: Language, listing: &Listing) -> Vec<(String, String)> {
    let item = |(label, name): (&String, &Text)| (label.clone(), name.get(language).to_owned());
    listing.labels.iter().zip(&listing.items).map(item).collect()
}

pub(super) fn in_a_line(items: &[(String, String)]) -> String {
    items.iter().map(|(label, name)| format!("({label}) {name}")).collect::<Vec<_>>().join("  ")
}

pub(super) fn selection(language: Language, listing: &Listing) -> Vec<Block> {
    let items = labelled(language, listing);
    let line = in_a_line(&items);
    vec![Block::Figure(Figure::Selection(items), vec![line])]
}

pub(super) fn matching(language: Language, prompts: &[Text], partners: &Listing) -> Vec<Block> {
    let prompts: Vec<String> = prompts.iter().map(|prompt| prompt.get(language).to_owned()).collect();
    let partners = labelled(language, partners);
    let words = vec![t!(language, "puzzle-match-prompts", prompts = prompts.join(" | ")), in_a_line(&partners)];
    vec![Block::Figure(Figure::Matching { prompts, partners }, words)]
}

pub(super) fn pad(language: Language, pad: Pad) -> Vec<Block> {
    let keys: Vec<(String, String)> = pad.keys().iter().map(|key| (key.letter(), name(language, *key))).collect();
    let line = in_a_line(&keys);
    vec![Block::Figure(Figure::Pad(pad, keys), vec![line])]
}

pub(super) fn name(language: Language, key: Key) -> String {
    match key {
        Key::Up => t!(language, "puzzle-up"),
        Key::Down => t!(language, "puzzle-down"),
        Key::Left => t!(language, "puzzle-left"),
        Key::Right => t!(language, "puzzle-right"),
        Key::Red => t!(language, "puzzle-red"),
        Key::Orange => t!(language, "puzzle-orange"),
        Key::Yellow => t!(language, "puzzle-yellow"),
        Key::Green => t!(language, "puzzle-green"),
        Key::Blue => t!(language, "puzzle-blue"),
        Key::Purple => t!(language, "puzzle-purple"),
    }
}
