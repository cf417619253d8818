//! Health bars, lights, guesses and the like, in characters.

mod grids;

use console::{Alignment, measure_text_width, pad_str};

use super::page::{self, paint};
use crate::domain::Language;
use crate::room::battle::Health;
use crate::room::challenge::{codebreaker, switches};
use crate::screen::{Fighter, Figure, Tone};

const WIDEST_BAR: usize = 30;
const WIDEST_NAME: usize = 20;

pub(super) fn draw(figure: &Figure, language: Language, width: usize) -> Vec<String> {
    match figure {
        Figure::Health(fighters) => health(fighters, width),
        Figure::Lights(view) => lights(view, language),
        Figure::Guesses(view) => guesses(view, width),
        Figure::Nonogram(view) => grids::nonogram(view),
        Figure::Grille(block, card) => grids::grille(block, card.as_ref(), language, width, false),
        Figure::Card(card) => grids::card(card, language, width),
        Figure::Maze(view) => grids::maze(view, language, width),
        Figure::Alphabet(letters) => {
            // Counting along a row that wraps is hard, so a narrow terminal gets it without spaces.
            let spaced = letters.chars().map(String::from).collect::<Vec<_>>().join(" ");
            page::wrap(if measure_text_width(&spaced) <= width { &spaced } else { letters }, width)
        }
        Figure::Items(items) | Figure::Selection(items) | Figure::Pad(_, items) => labelled(items, width),
        Figure::Matching { prompts, partners } => matching(prompts, partners, width),
        Figure::Share(heading, text) => [vec![paint(Tone::Heading, heading)], page::wrap(text, width)].concat(),
        Figure::Escape(heading, lines) => {
            [vec![paint(Tone::Heading, heading)], page::wrap(&lines.join("\n"), width)].concat()
        }
        Figure::Blow { .. } | Figure::Picture(_) => Vec::new(),
        // The arcade draws these with its own keys and animations.
        Figure::Game(_) | Figure::Played(..) | Figure::Scores(_) => Vec::new(),
    }
}

/// A lower drawing of a figure that is taller than `rows`, if it has one. Cut short, these would be other puzzles.
pub(super) fn lowered(
    figure: &Figure,
    words: &[String],
    language: Language,
    width: usize,
    rows: usize,
) -> Option<Vec<String>> {
    let lower = match figure {
        Figure::Nonogram(_) => grids::nonogram_in_words(words, width),
        Figure::Grille(block, card) => grids::grille(block, card.as_ref(), language, width, true),
        _ => return None,
    };
    (draw(figure, language, width).len() > rows).then_some(lower)
}

/// `width` cells, filled in proportion. Anything above nothing fills at least one.
pub(crate) fn bar(part: usize, whole: usize, width: usize) -> String {
    let filled = part.saturating_mul(width).div_ceil(whole.max(1)).min(width);
    "█".repeat(filled) + &"░".repeat(width - filled)
}

/// Exactly `width` columns, in any script.
pub(super) fn fit(text: &str, width: usize, alignment: Alignment) -> String {
    pad_str(&page::cut(text, width), width, alignment, None).into_owned()
}

fn labelled(items: &[(String, String)], width: usize) -> Vec<String> {
    // Unbreakable spaces keep a label with its name when the line is wrapped.
    let items: Vec<String> =
        items.iter().map(|(label, name)| format!("({label}) {name}").replace(' ', "\u{A0}")).collect();
    page::wrap(&items.join("  "), width).iter().map(|line| paint(Tone::Heading, line)).collect()
}

/// Side by side, as on a worksheet, if that fits.
fn matching(prompts: &[String], partners: &[(String, String)], width: usize) -> Vec<String> {
    let left: Vec<String> = prompts.iter().map(|prompt| format!("{prompt} = ?")).collect();
    let right: Vec<String> = partners.iter().map(|(label, name)| format!("    ({label}) {name}")).collect();
    let widest = |column: &[String]| column.iter().map(|cell| measure_text_width(cell)).max().unwrap_or(0);
    if widest(&left) + widest(&right) > width {
        return [page::wrap(&left.join("\n"), width), labelled(partners, width)].concat();
    }
    let row = |row: usize| {
        let [prompt, partner] = [&left, &right].map(|column| column.get(row).map_or("", String::as_str));
        fit(prompt, widest(&left), Alignment::Right) + &paint(Tone::Heading, partner)
    };
    (0..left.len().max(right.len())).map(row).collect()
}

fn health(fighters: &[Fighter], width: usize) -> Vec<String> {
    let longest = fighters.iter().map(|fighter| measure_text_width(&fighter.name)).max().unwrap_or(0);
    let name_width = longest.min(WIDEST_NAME).min(width / 2);
    let bar_width = width.saturating_sub(name_width + " HP 1000/1000".len()).min(WIDEST_BAR);
    let line = |fighter @ Fighter { name, health: Health { left, full } }: &Fighter| {
        let bar = bar((*left).max(0).unsigned_abs() as usize, full.unsigned_abs() as usize, bar_width);
        let tone = if fighter.is_low() { Tone::Bad } else { Tone::Good };
        format!("{} {} {}", fit(name, name_width, Alignment::Left), paint(tone, &bar), fighter.points())
    };
    fighters.iter().map(line).collect()
}

fn lights(view: &switches::View, language: Language) -> Vec<String> {
    let light = |(number, is_on): (usize, &bool)| {
        if *is_on {
            paint(Tone::Good, &format!("{number:>2}[#]"))
        } else {
            paint(Tone::Quiet, &format!("{number:>2}[ ]"))
        }
    };
    let cells: Vec<String> = (1..).zip(&view.lights).map(light).collect();
    let legend = paint(Tone::Quiet, &t!(language, "puzzle-switches-legend"));
    cells.chunks(view.columns).map(|row| row.join(" ")).chain([legend]).collect()
}

fn guesses(view: &codebreaker::View, width: usize) -> Vec<String> {
    let cell = |guess: &codebreaker::Guess| {
        format!("{} {}S {}B", paint(Tone::Heading, &guess.digits), guess.strikes, guess.balls)
    };
    let cells: Vec<String> = view.guesses.iter().map(cell).collect();
    cells.chunks(((width + 3) / (view.digits + 9)).clamp(1, 4)).map(|row| row.join("   ")).collect()
}
