//! Turns blocks into the lines of a page that fits the terminal. Draws nothing itself.

use console::{Style, measure_text_width, truncate_str};

use super::display::Display;
use super::{figures, marked, table};
use crate::domain::{Language, typed};
use crate::screen::{Block, Clue, Screen, Status, Tone};

/// Longer lines are tiring to read, however wide the window.
pub(super) const WIDEST: usize = 88;

#[derive(Clone)]
pub(super) enum Item {
    Block(Block),
    /// Lines that are fitted to the width already.
    Drawn(Vec<String>),
}

/// All that could stand above a question. What has been read before gives way when space is short.
pub(super) struct Page<'a> {
    backdrop: &'a str,
    is_backdrop_new: bool,
    clues: Vec<&'a Clue>,
    are_clues_new: bool,
    last_hint: Option<&'a Clue>,
    /// Each with whether it is a rule that has been read.
    items: Vec<(Item, bool)>,
}

/// From the most to the least that a page can show.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Squeeze {
    None,
    Gists,
    NoOldRules,
    LastHint,
    /// A hint is of no use without its question, and the notes keep it.
    NoOldHints,
    NoOldBackdrop,
    NoOldClues,
}

impl Squeeze {
    const ALL: [Self; 7] = [
        Self::None,
        Self::Gists,
        Self::NoOldRules,
        Self::LastHint,
        Self::NoOldHints,
        Self::NoOldBackdrop,
        Self::NoOldClues,
    ];
}

impl<'a> Page<'a> {
    /// `familiar` holds what has been shown under this title, and gains what is on this page.
    pub(super) fn new(screen: &'a Screen, mut news: Vec<Item>, familiar: &mut Vec<String>) -> Self {
        let is_told = |item: &Item, words: &str| matches!(item, Item::Block(Block::Text(_, text)) if text == words);
        let backdrop = screen.scene.backdrop.as_str();
        let is_backdrop_new = news.iter().any(|item| is_told(item, backdrop));
        news.retain(|item| !is_told(item, backdrop));
        let clues: Vec<&Clue> =
            screen.clues.iter().filter(|clue| !news.iter().any(|item| is_told(item, &clue.text))).collect();
        let mut is_familiar = |text: &String| {
            familiar.contains(text) || {
                familiar.push(text.clone());
                false
            }
        };
        let are_clues_new = clues.iter().find(|clue| !clue.is_hint).is_some_and(|clue| !is_familiar(&clue.text));
        let last_hint = screen.clues.iter().rfind(|clue| clue.is_hint);
        let items = news.into_iter().chain(screen.body.iter().cloned().map(Item::Block)).map(|item| {
            let is_old_rule = matches!(&item, Item::Block(Block::Rule(_, text)) if is_familiar(text));
            (item, is_old_rule)
        });
        Self { backdrop, is_backdrop_new, clues, are_clues_new, last_hint, items: items.collect() }
    }

    /// As much as fits in `rows`, but never less than what is new.
    pub(super) fn lines(&self, display: &Display, rows: usize) -> Vec<String> {
        self.fitted(display.language, display.width(), rows)
    }

    fn fitted(&self, language: Language, width: usize, rows: usize) -> Vec<String> {
        let lowered = |item: Item| {
            let Item::Block(Block::Figure(figure, words)) = &item else { return item };
            figures::lowered(figure, words, language, width, rows).map_or(item, Item::Drawn)
        };
        let mut lines = Vec::new();
        for squeeze in Squeeze::ALL {
            lines = spaced(&self.items(squeeze, width).into_iter().map(lowered).collect::<Vec<_>>(), language, width);
            if lines.len() <= rows {
                break;
            }
        }
        lines
    }

    fn items(&self, squeeze: Squeeze, width: usize) -> Vec<Item> {
        let mut items = Vec::new();
        if self.is_backdrop_new || squeeze < Squeeze::NoOldBackdrop {
            let has_story = self.items.iter().any(|(item, _)| matches!(item, Item::Block(Block::Text(Tone::Plain, _))));
            let tone = if has_story && !self.is_backdrop_new { Tone::Quiet } else { Tone::Plain };
            items.push(Item::Block(Block::Text(tone, self.backdrop.to_owned())));
        }
        if self.are_clues_new || squeeze < Squeeze::NoOldClues {
            let lines = |clue: &&Clue| {
                let text = if squeeze == Squeeze::None { clue.text.clone() } else { on_one_line(&clue.gist) };
                let lines = wrap(&format!("{}: {text}", clue.source), width - 2);
                let lines = lines.into_iter().filter(|line| !line.is_empty());
                lines
                    .map(|line| {
                        format!("{} {}", paint(Tone::Heading, "│"), line.replacen(&clue.source, &bold(&clue.source), 1))
                    })
                    .collect::<Vec<_>>()
            };
            let is_kept = |clue: &&&Clue| {
                let is_last = self.last_hint == Some(**clue);
                !clue.is_hint || squeeze < Squeeze::LastHint || (is_last && squeeze != Squeeze::NoOldHints)
            };
            items.push(Item::Drawn(self.clues.iter().filter(is_kept).flat_map(lines).collect()));
        }
        let is_kept = |(_, is_old_rule): &&(Item, bool)| !is_old_rule || squeeze < Squeeze::NoOldRules;
        items.extend(self.items.iter().filter(is_kept).map(|(item, _)| item.clone()));
        items
    }
}

pub(super) fn paint(tone: Tone, text: &str) -> String {
    let style = match tone {
        Tone::Plain => return text.to_owned(),
        Tone::Heading => Style::new().cyan().bold(),
        Tone::Good => Style::new().green(),
        Tone::Bad => Style::new().yellow(),
        Tone::Quiet => Style::new().dim(),
        Tone::Error => Style::new().red().bold(),
    };
    style.apply_to(text).to_string()
}

fn on_one_line(text: &str) -> String {
    text.lines().filter(|line| !line.trim().is_empty()).collect::<Vec<_>>().join(" / ")
}

fn bold(text: &str) -> String {
    console::style(text).bold().to_string()
}

pub(super) fn cut(line: &str, width: usize) -> String {
    truncate_str(line, width, "…").into_owned()
}

/// Breaks at spaces only, as Korean is set too; indented lines keep their indent.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let wrap_line = |line: &str| -> Vec<String> {
        let indent = " ".repeat((line.len() - line.trim_start_matches(' ').len()).min(width / 2));
        textwrap::wrap(line, textwrap::Options::new(width).subsequent_indent(&indent))
            .into_iter()
            .map(Into::into)
            .collect()
    };
    typed::printable(text).split('\n').flat_map(wrap_line).collect()
}

pub(super) fn question(text: &str, width: usize) -> Vec<String> {
    if text.is_empty() { Vec::new() } else { wrap(text, width).iter().map(|line| bold(line)).collect() }
}

/// The end of a text stays in sight even if it was read: it is what the question is about.
pub(super) fn end_of(mut lines: Vec<String>, rows: usize) -> Vec<String> {
    lines.drain(..lines.len().saturating_sub(rows));
    lines.into_iter().skip_while(String::is_empty).collect()
}

/// Starts an end that fits `rows` at a paragraph, if no more is lost by that than the first `read` lines.
pub(super) fn without_stump(lines: &[String], rows: usize, read: usize) -> &[String] {
    let mut starts = lines.len().saturating_sub(rows)..=read.min(lines.len().saturating_sub(1));
    starts.find(|start| *start == 0 || lines[start - 1].is_empty()).map_or(lines, |start| &lines[start..])
}

/// Always two lines: the title and status with a rule under them, or one on each if narrow.
pub(super) fn header(title: &str, status: Option<&Status>, width: usize) -> [String; 2] {
    let title = cut(&typed::printable(title).replace('\n', " "), width);
    let status = status.map(|status| fit_status(status, width)).unwrap_or_default();
    match width.checked_sub(measure_text_width(&title) + measure_text_width(&status)) {
        Some(gap) if gap >= 2 || status.is_empty() => [
            format!("{}{}{status}", paint(Tone::Heading, &title), " ".repeat(gap)),
            paint(Tone::Quiet, &"─".repeat(width)),
        ],
        _ => [paint(Tone::Heading, &title), paint(Tone::Quiet, &status)],
    }
}

/// The grade goes before the name is cut, and the money is never cut.
fn fit_status(Status { name, grade, money }: &Status, width: usize) -> String {
    let whole = typed::printable(&format!("{name} · {grade} · {money}")).replace('\n', " ");
    if measure_text_width(&whole) <= width {
        return whole;
    }
    cut(&format!("{} · {money}", cut(name, width.saturating_sub(measure_text_width(money) + 3).max(2))), width)
}

/// A blank line parts items, except within a run of one-liners or after a heading.
pub(super) fn spaced(items: &[Item], language: Language, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut last = None;
    for item in items {
        let drawn = item_lines(item, language, width);
        if drawn.iter().all(String::is_empty) {
            continue;
        }
        let tone = if let Item::Block(Block::Text(tone, _)) = item { *tone } else { Tone::Plain };
        let is_heading = tone == Tone::Heading;
        let is_short = drawn.len() == 1 || matches!(tone, Tone::Good | Tone::Bad | Tone::Error);
        if last.is_some_and(|(was_heading, was_short)| is_heading || !(was_heading || was_short && is_short)) {
            lines.push(String::new());
        }
        lines.extend(drawn);
        last = Some((is_heading, is_short));
    }
    lines
}

fn item_lines(item: &Item, language: Language, width: usize) -> Vec<String> {
    match item {
        Item::Drawn(lines) => lines.iter().map(|line| cut(line, width)).collect(),
        Item::Block(Block::Text(_, text)) if text.is_empty() => Vec::new(),
        Item::Block(Block::Text(tone, text) | Block::Rule(tone, text)) => {
            wrap(&marked(*tone, text), width).iter().map(|line| paint(*tone, line)).collect()
        }
        Item::Block(Block::Table(rows)) => {
            let mut lines = table::lines(rows, Some(width));
            if let Some(heading) = lines.first_mut() {
                *heading = paint(Tone::Quiet, heading);
            }
            lines
        }
        Item::Block(Block::Figure(figure, _)) => figures::draw(figure, language, width),
        Item::Block(Block::Spoken(_) | Block::Scene(_) | Block::Beat) => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::builtin;
    use crate::screen::testing::Player;

    /// The rows left for text at 80x24, above a question and its prompt.
    const ROWS: usize = 19;

    fn flat(text: &str) -> String {
        typed::squeeze(&console::strip_ansi_codes(text).replace('│', ""))
    }

    #[test]
    fn an_end_starts_at_a_paragraph_unless_that_would_hide_what_is_unread() {
        let lines = ["a", "b", "c", "", "d", "e"].map(str::to_owned);
        assert_eq!(without_stump(&lines, 4, 5), ["d", "e"]);
        assert_eq!(without_stump(&lines, 4, 2), lines);
        assert_eq!(without_stump(&lines, 1, 6), lines);
        assert_eq!(without_stump(&lines, 9, 0), lines);
    }

    #[test]
    fn at_80_by_24_every_built_in_lock_has_its_question_and_its_clues_in_sight() {
        let mut with_clues = 0;
        for (room, &language) in
            builtin::all().flat_map(|room| Language::ALL.iter().map(move |language| (room, language)))
        {
            Player::in_room(room.source, language).read_everything_and_escape(|Player { screen, .. }| {
                let rows = if screen.form.is_some() { ROWS } else { ROWS - screen.menu.entries.len() };
                let text = Page::new(screen, Vec::new(), &mut Vec::new()).fitted(language, 79, rows);
                let (shown, title) = (text.join("\n"), &screen.scene.title);
                assert!(screen.clues.is_empty() || text.len() <= rows, "{} {title}:\n{shown}", room.id);
                for wanted in screen.clues.iter().flat_map(|clue| [&clue.gist, &screen.scene.backdrop]) {
                    assert!(
                        wanted.split(['.', '\n']).all(|part| flat(&shown).contains(&flat(part))),
                        "{} {title}: {wanted}\n{shown}",
                        room.id
                    );
                }
                with_clues += usize::from(!screen.clues.is_empty());
            });
        }
        assert!(with_clues > 30, "{with_clues}");
    }

    #[test]
    fn at_80_by_24_old_hints_push_no_built_in_question_out_of_sight() {
        let (mut hints, mut pushed) = (0, Vec::new());
        for (room, &language) in
            builtin::all().flat_map(|room| Language::ALL.iter().map(move |language| (room, language)))
        {
            Player::in_room(room.source, language).read_everything_and_escape(|player| {
                let (mut familiar, mut last) = (Vec::new(), String::new());
                Page::new(&player.screen, Vec::new(), &mut familiar);
                while player.screen.form.is_some() && player.types("hint").news != last {
                    last.clone_from(&player.news);
                    let news = last.lines().map(|line| Item::Block(Block::plain(line))).collect();
                    let text = Page::new(&player.screen, news, &mut familiar).fitted(language, 79, ROWS);
                    // A finale's many clues may take the question's place.
                    let is_bare = player.screen.clues.iter().all(|clue| clue.is_hint);
                    if is_bare && !flat(&text.join("\n")).contains(&flat(&player.screen.scene.backdrop)) {
                        pushed.push(format!("{}: {last}", room.id));
                    }
                    hints += 1;
                }
            });
        }
        assert!(pushed.is_empty(), "{}", pushed.join("\n"));
        assert!(hints > 300, "{hints}");
    }
}
