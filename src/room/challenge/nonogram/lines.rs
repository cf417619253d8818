//! Solves a nonogram as a person does, a line at a time, to find the cells that must be given.

use super::{Axis, Runs};
use crate::room::challenge::grid::Cell;

struct Line {
    /// Indices into the picture, row by row.
    cells: Vec<usize>,
    /// Every way to shade it that has its runs and suits what is known.
    ways: Vec<Vec<bool>>,
}

pub(super) fn runs_along(shading: &[Vec<bool>], axis: Axis) -> Runs {
    let flat = shading.concat();
    cells_along(shading, axis).iter().map(|cells| runs(cells.iter().map(|cell| flat[*cell]))).collect()
}

/// Shaded cells with which no guess is needed. Most pictures need none.
pub(super) fn givens(shading: &[Vec<bool>]) -> Vec<Cell> {
    let (flat, width) = (shading.concat(), shading.first().map_or(0, Vec::len));
    let line = |cells: Vec<usize>| Line { ways: ways(&runs(cells.iter().map(|cell| flat[*cell])), cells.len()), cells };
    let mut lines: Vec<Line> =
        [Axis::Rows, Axis::Columns].into_iter().flat_map(|axis| cells_along(shading, axis)).map(line).collect();
    let (mut known, mut givens) = (vec![None; flat.len()], Vec::new());
    loop {
        while lines.iter_mut().any(|line| line.settle(&mut known)) {}
        // Once every shaded cell is known, so is the rest.
        let Some(stuck) = (0..flat.len()).find(|cell| flat[*cell] && known[*cell].is_none()) else { return givens };
        known[stuck] = Some(true);
        givens.push(Cell { row: stuck / width + 1, column: stuck % width + 1 });
    }
}

impl Line {
    /// Fills in what all its ways agree on, and returns whether that was anything new.
    fn settle(&mut self, known: &mut [Option<bool>]) -> bool {
        let cells = &self.cells;
        self.ways.retain(|way| cells.iter().zip(way).all(|(cell, shade)| known[*cell] != Some(!shade)));
        let Some(first) = self.ways.first() else { return false };
        let mut is_news = false;
        for (place, &cell) in cells.iter().enumerate() {
            if known[cell].is_none() && self.ways.iter().all(|way| way[place] == first[place]) {
                (known[cell], is_news) = (Some(first[place]), true);
            }
        }
        is_news
    }
}

fn cells_along(shading: &[Vec<bool>], axis: Axis) -> Vec<Vec<usize>> {
    let (height, width) = (shading.len(), shading.first().map_or(0, Vec::len));
    match axis {
        Axis::Rows => (0..height).map(|row| (row * width..(row + 1) * width).collect()).collect(),
        Axis::Columns => (0..width).map(|column| (column..height * width).step_by(width).collect()).collect(),
    }
}

fn runs(line: impl Iterator<Item = bool>) -> Vec<usize> {
    let line: Vec<bool> = line.collect();
    line.split(|is_shaded| !is_shaded).map(<[bool]>::len).filter(|length| *length > 0).collect()
}

fn ways(runs: &[usize], length: usize) -> Vec<Vec<bool>> {
    let Some((&run, rest)) = runs.split_first() else { return vec![vec![false; length]] };
    let gap = usize::from(!rest.is_empty());
    let mut found = Vec::new();
    for start in (0..length).take_while(|start| start + run + gap <= length) {
        let head = [vec![false; start], vec![true; run], vec![false; gap]].concat();
        found.extend(ways(rest, length - head.len()).into_iter().map(|tail| [head.as_slice(), &tail].concat()));
    }
    found
}
