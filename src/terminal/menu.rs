//! A page that ends in a menu. The menu and the picture keep their places whatever text comes and goes above them.

use console::{Alignment, measure_text_width};

use super::Flow;
use super::display::{self, Display};
use super::figures::fit;
use super::page::{self, Page};
use super::select::{Outcome, Rows};
use crate::domain::typed;
use crate::platform::{self, Key};
use crate::room::limits::HARDEST;
use crate::screen::{Entry, Look, Menu, Purpose, Screen, Tone};

/// A longer menu is split into pages before the text above it is.
const FEWEST_MENU_ROWS: usize = 4;
/// Kept free above a menu, so that a line or two of news does not move it.
const NEWS_ROWS: usize = 4;
const STORY_ROWS: usize = 14;
/// The least that labels are left beside a picture.
const NARROWEST_LABELS: usize = 36;
const LONGEST_NUMBER: usize = 9;

/// Where everything goes, at the window's present size.
struct Layout {
    size: (usize, usize),
    /// Above the text, where it cannot stand beside the menu.
    art: Vec<String>,
    /// For the text, the gap under it included.
    text_rows: usize,
    question: Vec<String>,
    rows: Rows,
}

/// Returns the keyword of the entry that is chosen, by its number or with the arrow keys.
pub(super) fn choose(display: &mut Display, screen: &Screen, page: &Page) -> Flow<String> {
    let (menu, is_consulted) = (&screen.menu, screen.purpose == Purpose::Consult);
    let title = (screen.scene.title.clone(), menu.question.clone());
    let start = menu.start.as_ref().or(display.cursors.get(&title));
    let mut cursor = menu.entries.iter().position(|entry| Some(&entry.keyword) == start).unwrap_or(0);
    let mut layout = Layout::new(display, screen, page);
    let mut read = if is_consulted { 0 } else { display.read_up_to(page, layout.text_rows)? };
    if screen.purpose == Purpose::Confirm {
        platform::discard_typed_ahead();
    }
    let (mut number, mut leaf) = (String::new(), 0);
    let chosen = loop {
        if layout.size != (display.width(), display.height()) {
            (layout, read) = (Layout::new(display, screen, page), 0);
        }
        let text = page.lines(display, if is_consulted { usize::MAX } else { layout.text_rows });
        let leaves: Vec<&[String]> = text.chunks(layout.text_rows.saturating_sub(1).max(1)).collect();
        leaf = leaf.min(leaves.len().saturating_sub(1));
        let shown = match leaves.get(leaf) {
            Some(lines) if is_consulted => lines.to_vec(),
            // Half a clue is still of use.
            _ if screen.scene.is_puzzle => text.clone(),
            _ => page::without_stump(&text, layout.text_rows, read).to_vec(),
        };
        let help = help(
            display,
            menu,
            &layout.rows,
            &number,
            (is_consulted && leaves.len() > 1).then_some((leaf + 1, leaves.len())),
        );
        let top = layout.draw(display, shown, &help, cursor)?;
        let is_mistyped = !number.is_empty() && numbered(menu, &number).is_none();
        // These are not dialoguer's to act on.
        let is_ours = |key: Key| match key {
            Key::Enter => is_mistyped,
            Key::Left | Key::Right => is_consulted,
            Key::Up | Key::Down | Key::Tab => is_mistyped,
            _ => true,
        };
        let key = match layout.rows.select(display, top, cursor, is_ours)? {
            Outcome::Chosen(index) => break index,
            Outcome::Key(key, at) => {
                if std::mem::replace(&mut cursor, at) != at {
                    number.clear();
                }
                display::stop_on(key)?
            }
        };
        match (key, menu.entries.iter().position(|entry| entry.look == Look::WayOut)) {
            (Key::Escape, Some(way_out)) if number.is_empty() => break way_out,
            (Key::Char(digit), _) if digit.is_numeric() && number.len() < LONGEST_NUMBER => number.push(digit),
            (Key::Char(character), _) => {
                let keyword = crate::screen::commands::keyword_for(&character.to_string());
                if let Some(index) = menu.entries.iter().position(|entry| Some(entry.keyword.as_str()) == keyword) {
                    (cursor, number) = (index, String::new());
                }
            }
            (Key::Backspace, _) => drop(number.pop()),
            (Key::Left, _) => leaf = leaf.saturating_sub(1),
            (Key::Right, _) => leaf += 1,
            (Key::Redraw, _) => {}
            _ => number.clear(),
        }
        cursor = numbered(menu, &number).unwrap_or(cursor);
    };
    let entry = &menu.entries[chosen];
    // Coming back to a menu, nobody wants to leave it again at once.
    let is_leaving = entry.look == Look::WayOut || ["leave", "logout"].contains(&entry.keyword.as_str());
    // Nor to find a stage's things out of sight, on an earlier page.
    let hides_things = screen.scene.is_story && layout.rows.is_paged() && !matches!(entry.look, Look::Thing(_));
    if hides_things {
        display.cursors.remove(&title);
    } else if !is_leaving {
        display.cursors.insert(title, entry.keyword.clone());
    }
    Ok(entry.keyword.clone())
}

/// Where entries are named with numbers, positions are not shown, and a number means the name.
fn numbered(menu: &Menu, digits: &str) -> Option<usize> {
    let number = typed::whole_number(digits)?;
    if menu.has_numbers_for_names() {
        return menu.entries.iter().position(|entry| typed::whole_number(&entry.name) == Some(number));
    }
    number.checked_sub(1).filter(|index| *index < menu.entries.len())
}

fn help(display: &Display, menu: &Menu, rows: &Rows, number: &str, leaf: Option<(usize, usize)>) -> String {
    let language = display.language;
    if !number.is_empty() {
        return match numbered(menu, number) {
            Some(_) => t!(language, "menu-help-number", number = number),
            None => t!(language, "menu-help-no-number", number = number),
        };
    }
    let mut parts = vec![t!(language, "menu-help-choose")];
    match leaf {
        Some((page, pages)) => parts.push(t!(language, "menu-help-leaf", page = page, pages = pages)),
        None if rows.is_paged() => parts.push(t!(language, "menu-help-pages")),
        None => {}
    }
    parts.extend(menu.way_out().map(|_| t!(language, "menu-help-back")));
    while measure_text_width(&parts.join("  ")) > display.width() && parts.len() > 1 {
        parts.pop();
    }
    parts.join("  ")
}

impl Layout {
    fn new(display: &Display, screen: &Screen, page: &Page) -> Self {
        let (width, height, scene) = (display.width(), display.height(), &screen.scene);
        let art: Vec<String> = typed::printable(&scene.art).lines().map(str::to_owned).collect();
        let art_width = art.iter().map(|line| measure_text_width(line)).max().unwrap_or(0);
        let beside = width
            .checked_sub(art_width + 2)
            .filter(|left| art_width > 0 && *left >= NARROWEST_LABELS && 2 * art.len() <= height);
        let (headings, labels) = labels(&screen.menu, beside.unwrap_or(width));
        let mut question = page::question(&screen.menu.question, width);
        question.extend(headings);
        question.truncate(height - 2);
        let free = height - question.len();
        let wanted = labels.iter().map(Vec::len).sum::<usize>().max(beside.map_or(0, |_| art.len()));
        let text = page.lines(display, free.saturating_sub(wanted + 1)).len();
        let text = text + usize::from(text > 0);
        let kept_for_text = if scene.is_story { height / 3 } else { text };
        let menu_rows = wanted.min(free.saturating_sub(kept_for_text).max(FEWEST_MENU_ROWS)).min(free);
        let usual = if scene.is_story { STORY_ROWS } else { NEWS_ROWS };
        let is_above = beside.is_none() && art_width <= width && art.len() + usual.max(text) + menu_rows <= free;
        let above = if is_above { art.clone() } else { Vec::new() };
        Self {
            size: (width, height),
            text_rows: usual.max(text).min(free - menu_rows - above.len()),
            art: above,
            question,
            rows: Rows::new(labels, beside.map(|column| (column + 2, art)), menu_rows),
        }
    }

    /// Returns the row at which the menu starts.
    fn draw(&self, display: &mut Display, text: Vec<String>, help: &str, cursor: usize) -> Flow<usize> {
        let mut lines = [self.art.clone(), page::end_of(text, self.text_rows)].concat();
        lines.resize(self.art.len() + self.text_rows, String::new());
        lines.extend_from_slice(&self.question);
        let top = lines.len();
        lines.extend(self.rows.drawn(cursor));
        display.draw(&lines, help)?;
        Ok(top)
    }
}

/// A line of headings if the menu has any, and each entry's lines: in columns where they fit, and otherwise wrapped.
fn labels(menu: &Menu, width: usize) -> (Option<String>, Vec<Vec<String>>) {
    let digits = if menu.has_numbers_for_names() { 0 } else { menu.entries.len().to_string().len() };
    let margin = if digits == 0 { 0 } else { digits + 2 };
    // Two columns for the cursor, and two for the sign that there is more.
    let width = width - margin - 4;
    let cells: Vec<Vec<String>> = menu.entries.iter().map(cells).collect();
    let headings: Vec<String> = [String::new()].into_iter().chain(menu.headings.iter().cloned()).collect();
    let tabular = || cells.iter().chain([&headings]).filter(|row| row.len() > 1);
    let widths: Vec<usize> = (0..tabular().map(Vec::len).max().unwrap_or(0))
        .map(|column| {
            tabular().filter_map(|row| row.get(column)).map(|cell| measure_text_width(cell)).max().unwrap_or(0)
        })
        .collect();
    let gap = [3, 2, 1].into_iter().find(|gap| widths.iter().map(|column| column + gap).sum::<usize>() <= width + gap);
    let in_columns = |row: &[String]| {
        let is_words = |column: usize| column == 0 || (menu.headings.is_empty() && column == 2);
        let alignment = |column: usize| if is_words(column) { Alignment::Left } else { Alignment::Right };
        let row: Vec<String> =
            row.iter().enumerate().map(|(column, cell)| fit(cell, widths[column], alignment(column))).collect();
        Some(row.join(&" ".repeat(gap?)).trim_end().to_owned()).filter(|_| row.len() > 1)
    };
    let label = |(index, (entry, row)): (usize, (&Entry, &Vec<String>))| {
        let lines = match row.as_slice() {
            [name] => page::wrap(name, width),
            [name, figure, rest @ ..] => match in_columns(row) {
                Some(line) => vec![line],
                None => page::wrap(&format!("{name}: {figure}\n{}", rest.join(" ")), width),
            },
            [] => page::wrap(&entry.name, width),
        };
        let number = if digits == 0 { String::new() } else { format!("{:>digits$}. ", index + 1) };
        let lead = |line: usize| if line == 0 { number.clone() } else { " ".repeat(margin) };
        lines.into_iter().filter(|line| !line.is_empty()).enumerate().map(|(line, words)| lead(line) + &words).collect()
    };
    let heading = Some(&headings).filter(|row| row.len() > 1).and_then(|row| in_columns(row));
    (
        heading.map(|line| page::paint(Tone::Quiet, &format!("{}{line}", " ".repeat(margin + 2)))),
        menu.entries.iter().zip(&cells).enumerate().map(label).collect(),
    )
}

fn cells(entry: &Entry) -> Vec<String> {
    let figure = match &entry.look {
        Look::Cells(cells) => return [vec![entry.name.clone()], cells.clone()].concat(),
        Look::Room { difficulty, .. } => {
            Some("*".repeat((*difficulty).into()) + &"·".repeat((HARDEST - difficulty).into()))
        }
        _ => entry.figure.clone(),
    };
    match figure {
        Some(figure) => [entry.name.clone(), figure].into_iter().chain(entry.remark.clone()).collect(),
        None => vec![entry.label()],
    }
}
