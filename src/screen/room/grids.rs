//! What nonograms, grilles and mazes show above their question, and the same in words.

use super::lists;
use crate::domain::Language;
use crate::room::challenge::grid::{Cell, Way};
use crate::room::challenge::grille::{self, Card};
use crate::room::challenge::maze;
use crate::room::challenge::nonogram::{self, Axis, Runs};
use crate::room::pad::Pad;
use crate::screen::{Block, Figure, Tone};

pub(super) fn nonogram(language: Language, view: &nonogram::View, missing: usize) -> Vec<Block> {
    let mut words = vec![t!(language, "puzzle-nonogram-size", rows = view.height, columns = view.width)];
    for (axis, found) in [(Axis::Rows, &view.rows), (Axis::Columns, &view.columns)] {
        words.extend(found.as_ref().map(|found| runs(language, axis, found)));
    }
    words.extend(view.given.iter().map(|given| t!(language, "puzzle-nonogram-given", cell = cell(language, *given))));
    let rule = view.is_explained.then(|| t!(language, "puzzle-nonogram-rules"));
    panel(language, rule, missing, Block::Figure(Figure::Nonogram(view.clone()), words))
}

pub(super) fn runs(language: Language, axis: Axis, runs: &Runs) -> String {
    let lines = (0..runs.len()).map(|line| format!("({})", numbers(Some(runs), line).join(" ")));
    let lines = lines.collect::<Vec<_>>().join(" ");
    match axis {
        Axis::Rows => t!(language, "puzzle-nonogram-rows", lines = lines),
        Axis::Columns => t!(language, "puzzle-nonogram-columns", lines = lines),
    }
}

/// What stands beside one row or column, counted from 0.
pub(crate) fn numbers(found: Option<&Runs>, line: usize) -> Vec<String> {
    match found.and_then(|runs| runs.get(line)) {
        None => vec!["?".to_owned()],
        Some(runs) if runs.is_empty() => vec!["0".to_owned()],
        Some(runs) => runs.iter().map(usize::to_string).collect(),
    }
}

pub(crate) fn cell(language: Language, cell: Cell) -> String {
    t!(language, "puzzle-grid-cell", row = cell.row, column = cell.column)
}

pub(super) fn grille(language: Language, view: &grille::View) -> Vec<Block> {
    let (block, card) = (view.blocks.get(language), view.cards.as_ref().map(|cards| cards.get(language)));
    let side = block.rows.len();
    let mut words =
        vec![t!(language, "puzzle-grille-block", side = side, place = in_frame(language, block.mark, side))];
    words.extend((1..).zip(&block.rows).map(|(number, letters)| {
        row(language, number, letters.chars().map(String::from).collect::<Vec<_>>().join(" "))
    }));
    words.extend(card.into_iter().flat_map(|card| card_in_words(language, card)));
    let rule = view.is_explained.then(|| {
        let rule = t!(language, "puzzle-grille-rules");
        if block.rows.iter().any(|row| row.contains(grille::BLANK)) {
            format!("{rule} {}", t!(language, "puzzle-grille-blank", blank = grille::BLANK))
        } else {
            rule
        }
    });
    let figure = Figure::Grille(block.clone(), card.cloned());
    panel(language, rule, usize::from(card.is_none()), Block::Figure(figure, words))
}

pub(super) fn card_in_words(language: Language, card: &Card) -> Vec<String> {
    let heading =
        t!(language, "puzzle-grille-card", side = card.side, place = in_frame(language, card.notch, card.side));
    let holes = card.holes.chunk_by(|one, other| one.row == other.row).map(|holes| {
        let columns = holes.iter().map(|hole| hole.column.to_string()).collect::<Vec<_>>().join(", ");
        row(language, holes[0].row, t!(language, "puzzle-grille-holes", count = holes.len(), columns = columns))
    });
    [heading].into_iter().chain(holes).collect()
}

pub(super) fn maze(language: Language, view: &maze::View) -> Vec<Block> {
    let plan = &view.plan;
    let doors: Vec<String> = plan.doors.iter().map(|door| in_frame(language, *door, plan.size)).collect();
    let mut words = vec![
        t!(language, "puzzle-maze-size", size = plan.size, start = cell(language, plan.start)),
        t!(language, "puzzle-maze-doors", doors = doors.join("; ")),
        t!(language, "puzzle-maze-guides", guides = legend(language, view).join(", ")),
    ];
    words.extend((1..).zip(plan.signs.chunks(plan.size)).map(|(number, signs)| {
        let signs = signs.iter().map(|sign| {
            format!("{} {}", view.guides[sign.guide].initial.get(language), lists::name(language, sign.arrow.key()))
        });
        row(language, number, signs.collect::<Vec<_>>().join(", "))
    }));
    let strangers: Vec<&str> = view.strangers.iter().map(|name| name.get(language)).collect();
    let habits = (!strangers.is_empty())
        .then(|| t!(language, "puzzle-maze-strangers", count = strangers.len(), names = strangers.join(", ")));
    let rules = [t!(language, "puzzle-maze-rules")].into_iter().chain(habits).filter(|_| view.is_explained);
    // Last, so that on a low terminal the maze is what stays beside the question.
    let figure = Block::Figure(Figure::Maze(view.clone()), words);
    rules
        .map(|rule| Block::Rule(Tone::Plain, rule))
        .chain(lists::pad(language, Pad::Directions))
        .chain([figure])
        .collect()
}

/// Whose each initial is.
pub(crate) fn legend(language: Language, view: &maze::View) -> Vec<String> {
    view.guides.iter().map(|guide| format!("{} = {}", guide.initial.get(language), guide.name.get(language))).collect()
}

fn panel(language: Language, rule: Option<String>, missing: usize, figure: Block) -> Vec<Block> {
    let missing = (missing > 0).then(|| Block::plain(t!(language, "puzzle-clues-missing", count = missing)));
    rule.map(|rule| Block::Rule(Tone::Plain, rule)).into_iter().chain(missing).chain([figure]).collect()
}

fn row(language: Language, number: usize, cells: String) -> String {
    t!(language, "puzzle-grid-row", number = number, cells = cells)
}

fn in_frame(language: Language, cell: Cell, side: usize) -> String {
    match cell.edge(side) {
        Some((Way::Up, along)) => t!(language, "puzzle-grid-top", along = along),
        Some((Way::Right, along)) => t!(language, "puzzle-grid-right", along = along),
        Some((Way::Down, along)) => t!(language, "puzzle-grid-bottom", along = along),
        Some((Way::Left, along)) => t!(language, "puzzle-grid-left", along = along),
        None => String::new(),
    }
}
