//! What each generated puzzle shows above its question, and the words of its clues.

use super::{grids, lists};
use crate::domain::{Language, Text};
use crate::room::challenge::cipher::{self, Key};
use crate::room::challenge::order::Fact;
use crate::room::challenge::{Clue, Listing, Shares, codebreaker, switches};
use crate::screen::{Block, Figure, Tone};

pub(super) fn cipher(language: Language, view: &cipher::View, shares: &Shares) -> Vec<Block> {
    let rule = match (&view.alphabet, view.hangul_in.contains(&language)) {
        (Some(_), true) => t!(language, "puzzle-cipher-shift-hangul"),
        (Some(_), false) => t!(language, "puzzle-cipher-shift"),
        (None, true) => t!(language, "puzzle-cipher-numbers-hangul"),
        (None, false) => t!(language, "puzzle-cipher-numbers"),
    };
    let mut blocks = vec![Block::Rule(Tone::Plain, rule)];
    if let Some(letters) = view.alphabet.as_ref().map(|alphabet| alphabet.get(language)) {
        let spaced = letters.chars().map(String::from).collect::<Vec<_>>().join(" ");
        blocks.push(Block::Figure(Figure::Alphabet(letters.to_owned()), vec![spaced]));
    }
    blocks.push(Block::Text(Tone::Heading, t!(language, "puzzle-cipher-coded", coded = view.coded)));
    blocks.push(found(language, shares));
    blocks
}

pub(super) fn order(language: Language, listing: &Listing, shares: &Shares) -> Vec<Block> {
    let items = lists::labelled(language, listing);
    let line = lists::in_a_line(&items);
    let clues = (shares.missing > 0 || !shares.found.is_empty()).then(|| found(language, shares));
    // Last, so that on a low terminal the numbers are what stays beside the question.
    clues.into_iter().chain([Block::Figure(Figure::Items(items), vec![line])]).collect()
}

pub(super) fn switches(language: Language, view: &switches::View) -> Vec<Block> {
    let is_grid = view.lights.len() > view.columns;
    let rule = if is_grid { t!(language, "puzzle-switches-grid") } else { t!(language, "puzzle-switches-row") };
    let lights: Vec<String> = (1..).zip(&view.lights).map(|(number, is_on)| light(language, number, *is_on)).collect();
    let rows = lights.chunks(view.columns).map(|row| row.join(", ")).collect();
    vec![Block::Rule(Tone::Plain, rule), Block::Figure(Figure::Lights(view.clone()), rows)]
}

pub(crate) fn light(language: Language, number: usize, is_on: bool) -> String {
    if is_on {
        t!(language, "puzzle-switch-on", number = number)
    } else {
        t!(language, "puzzle-switch-off", number = number)
    }
}

pub(super) fn codebreaker(language: Language, view: &codebreaker::View) -> Vec<Block> {
    let line = |guess: &codebreaker::Guess| {
        t!(language, "puzzle-codebreaker-guess", digits = guess.digits, strikes = guess.strikes, balls = guess.balls)
    };
    vec![
        Block::Rule(Tone::Plain, t!(language, "puzzle-codebreaker-rules", count = view.digits)),
        Block::Figure(Figure::Guesses(view.clone()), view.guesses.iter().map(line).collect()),
    ]
}

fn found(language: Language, shares: &Shares) -> Block {
    let mut lines: Vec<String> = shares.found.iter().map(|share| clue(language, share)).collect();
    if shares.missing > 0 {
        lines.push(t!(language, "puzzle-clues-missing", count = shares.missing));
    }
    Block::plain(lines.join("\n"))
}

pub(super) fn clue(language: Language, clue: &Clue) -> String {
    match clue {
        Clue::Cipher(Key::Shift(places)) => t!(language, "puzzle-key-shift", places = places),
        Clue::Cipher(key) => {
            let pairs =
                key.table(language).iter().map(|(number, letter)| format!("{number}={}", letter.to_uppercase()));
            pairs.collect::<Vec<String>>().join("  ")
        }
        Clue::Nonogram(axis, runs) => grids::runs(language, *axis, runs),
        Clue::Card(cards) => grids::card_in_words(language, cards.get(language)).join("\n"),
        Clue::Order(facts) => {
            facts.iter().map(|known| format!("- {}", fact(language, known))).collect::<Vec<String>>().join("\n")
        }
    }
}

fn fact(language: Language, fact: &Fact<Text>) -> String {
    match fact {
        Fact::First(a) => t!(language, "puzzle-fact-first", a = a),
        Fact::Last(a) => t!(language, "puzzle-fact-last", a = a),
        Fact::NotAtAnEnd(a) => t!(language, "puzzle-fact-inside", a = a),
        Fact::Before(a, b) => t!(language, "puzzle-fact-before", a = a, b = b),
        Fact::RightBefore(a, b) => t!(language, "puzzle-fact-right-before", a = a, b = b),
        Fact::NotNextTo(a, b) => t!(language, "puzzle-fact-apart", a = a, b = b),
        Fact::OneBetween(a, b) => t!(language, "puzzle-fact-one-between", a = a, b = b),
    }
}
