//! The scoreboard: ruled if there is room, in bare columns if not.

use console::{Alignment, measure_text_width};

use crate::domain::typed;
use crate::games::bowling::{Frame, Mark, Sheet};
use crate::screen::Tone;
use crate::terminal::figures::fit;
use crate::terminal::page::paint;

/// The columns that ten frames take, ruled and bare, and the most that a name may ask for.
const RULED_WIDTH: usize = 55;
const BARE_WIDTH: usize = 40;
const LONGEST_NAME: usize = 18;

/// A name, and a cell per frame.
type Row = (String, Vec<String>);

/// For line mode and for written games.
pub(crate) fn plain(players: &[(String, Sheet)]) -> Vec<String> {
    bare(&rows(players, None, ""), name_width(players))
}

/// `up` is the player to point out, who stays in sight when not all fit.
pub(super) fn drawn(players: &[(String, Sheet)], up: Option<usize>, width: usize, height: usize) -> Vec<String> {
    let names = |frames: usize| -> usize { (name_width(players) + 2).min(width.saturating_sub(frames)) };
    let name = (name_width(players) + 2).min(LONGEST_NAME);
    if width > RULED_WIDTH + name && 3 * players.len() + 3 <= height {
        return ruled(&rows(players, up, " "), names(RULED_WIDTH));
    }
    // Without a column of names, a line above each player's marks holds the name.
    let has_names = width >= BARE_WIDTH + name;
    let mut rows = rows(players, up, "");
    let shown = (height.saturating_sub(1) / if has_names { 2 } else { 3 }).max(1);
    let skipped = up.map_or(0, |up| (up + 1).saturating_sub(shown));
    rows.drain(1..(1 + 2 * skipped).min(rows.len()));
    rows.truncate(1 + 2 * shown);
    let mut lines = Vec::new();
    for (index, (line, (name, _))) in
        bare(&rows, if has_names { names(BARE_WIDTH) } else { 0 }).iter().zip(&rows).enumerate()
    {
        if !has_names && index % 2 == 1 && height > 3 {
            lines.push(name.clone());
        }
        lines.push(if index == 0 { paint(Tone::Quiet, line) } else { line.clone() });
    }
    lines
}

fn name_width(players: &[(String, Sheet)]) -> usize {
    players.iter().map(|(name, _)| measure_text_width(name)).max().unwrap_or(0)
}

/// The frames' numbers, then each player's marks and running totals.
fn rows(players: &[(String, Sheet)], up: Option<usize>, between_marks: &str) -> Vec<Row> {
    let frames = players.first().map_or(0, |(_, sheet)| sheet.frames.len());
    let mut rows = vec![(String::new(), (1..=frames).map(|frame| frame.to_string()).collect())];
    let marks = |frame: &Frame| frame.marks.iter().map(Mark::to_string).collect::<Vec<String>>().join(between_marks);
    let total = |frame: &Frame| frame.total.map(|total| total.to_string()).unwrap_or_default();
    for (player, (name, sheet)) in players.iter().enumerate() {
        let name = match (typed::printable(name), up) {
            (name, Some(up)) if up == player => paint(Tone::Heading, &format!("> {name}")),
            (name, Some(_)) => format!("  {name}"),
            (name, None) => name,
        };
        rows.push((name, sheet.frames.iter().map(marks).collect()));
        rows.push((String::new(), sheet.frames.iter().map(total).collect()));
    }
    rows
}

fn bare(rows: &[Row], name_width: usize) -> Vec<String> {
    let line = |(name, cells): &Row| -> String {
        let name = (name_width > 0).then(|| fit(name, name_width, Alignment::Left));
        let cells: Vec<String> = name.into_iter().chain(cells.iter().map(|cell| format!("{cell:>3}"))).collect();
        cells.join(" ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

fn ruled(rows: &[Row], name_width: usize) -> Vec<String> {
    let frames = rows.first().map_or(0, |(_, cells)| cells.len());
    let widths: Vec<usize> = (1..=frames).map(|frame| if frame == frames { 6 } else { 4 }).collect();
    let rule = |[left, cross, right]: [&str; 3]| -> String {
        let spans: Vec<String> = [name_width + 1].iter().chain(&widths).map(|&width| "─".repeat(width)).collect();
        paint(Tone::Quiet, &format!("{left}{}{right}", spans.join(cross)))
    };
    let bar = paint(Tone::Quiet, "│");
    let mut lines = vec![rule(["┌", "┬", "┐"])];
    for (index, (name, cells)) in rows.iter().enumerate() {
        if index % 2 == 1 {
            lines.push(rule(["├", "┼", "┤"]));
        }
        let cells: String = cells.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}{bar}")).collect();
        lines.push(format!("{bar}{} {bar}{cells}", fit(name, name_width, Alignment::Left)));
    }
    lines.push(rule(["└", "┴", "┘"]));
    lines
}
