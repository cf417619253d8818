//! The full-screen side. Each question is a page of its own: a header, the text, the question, and a
//! line of help at the bottom.

use std::collections::HashMap;
use std::io::{self, Write};
use std::mem;
use std::time::Duration;

use console::Term;

use super::page::{self, Item, Page};
use super::{Flow, Stop, Typed, arcade, editor, menu};
use crate::domain::Language;
use crate::platform::{self, Key};
use crate::room::challenge::Form;
use crate::room::pad::Pad;
use crate::screen::{Block, Field, Figure, Purpose, Scene, Screen, Status, Tone};

const FEWEST_ROWS: usize = 8;
const FEWEST_COLUMNS: usize = 24;
/// The header's two rows and the help line.
const FRAME_ROWS: usize = 3;

pub(super) struct Display {
    pub(super) term: Term,
    pub(super) language: Language,
    pub(super) status: Option<Status>,
    pub(super) scene: Scene,
    /// Told since the last question.
    pub(super) news: Vec<Item>,
    /// The rules and clues that have been shown under this title.
    familiar: Vec<String>,
    /// The keyword last chosen under each title and question.
    pub(super) cursors: HashMap<(String, String), String>,
    pub(super) arcade: arcade::Hands,
}

impl Display {
    pub(super) fn is_big_enough() -> bool {
        let (rows, columns) = Term::stdout().size();
        usize::from(rows) >= FEWEST_ROWS && usize::from(columns) >= FEWEST_COLUMNS
    }

    pub(super) fn open() -> Flow<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            platform::restore_terminal();
            report_panic(panic);
        }));
        platform::enter_full_screen()?;
        Ok(Self {
            term: Term::buffered_stdout(),
            language: Language::English,
            status: None,
            scene: Scene::default(),
            news: Vec::new(),
            familiar: Vec::new(),
            cursors: HashMap::new(),
            arcade: arcade::Hands::default(),
        })
    }

    pub(super) fn close(mut self) -> Flow<()> {
        platform::restore_terminal();
        Ok(self.take_news().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
    }

    /// The columns that a line may fill.
    pub(super) fn width(&self) -> usize {
        (usize::from(self.term.size().1).max(FEWEST_COLUMNS) - 1).min(page::WIDEST)
    }

    /// The rows between the header and the help line.
    pub(super) fn height(&self) -> usize {
        usize::from(self.term.size().0).max(FEWEST_ROWS) - FRAME_ROWS
    }

    /// The rows of a list that fit on a page, beside its heading, a gap and three menu items.
    pub(super) fn list_rows(&self) -> usize {
        self.height().saturating_sub(5).max(1)
    }

    /// Most blocks wait for the next question, above which they appear.
    pub(super) fn show(&mut self, block: &Block) -> Flow<()> {
        match block {
            Block::Scene(scene) => self.set_scene(scene),
            Block::Beat => self.pause()?,
            Block::Figure(Figure::Played(events, view), _) => arcade::animate(self, events, view)?,
            _ => self.news.push(Item::Block(block.clone())),
        }
        Ok(())
    }

    pub(super) fn ask(&mut self, screen: &Screen, field: Option<&Field>) -> Flow<Typed> {
        self.set_scene(&screen.scene);
        if let Some(typed) = arcade::pick(self, screen)? {
            return Ok(typed);
        }
        let page = Page::new(screen, mem::take(&mut self.news), &mut self.familiar);
        let way_out = || Typed::Choice(screen.menu.way_out().map(|entry| entry.keyword.clone()).unwrap_or_default());
        match field {
            Some(field) => Ok(self.read(&page, field, screen)?.unwrap_or_else(way_out)),
            None if screen.purpose == Purpose::Read => {
                self.leaf_through(&|display| page.lines(display, display.height()), true)?;
                Ok(way_out())
            }
            None => menu::choose(self, screen, &page).map(Typed::Choice),
        }
    }

    /// Takes the pending news as lines, for a screen that draws its own frames.
    pub(super) fn take_news(&mut self) -> Vec<String> {
        page::spaced(&mem::take(&mut self.news), self.language, self.width())
    }

    pub(super) fn draw_news(&mut self) -> Flow<()> {
        let lines = self.take_news();
        self.draw(&lines, "")
    }

    /// Waits for a key. Ctrl-C and Ctrl-D stop the game.
    pub(super) fn key(&mut self) -> Flow<Key> {
        Ok(self.key_within(None)?.unwrap_or(Key::Redraw))
    }

    pub(super) fn key_within(&mut self, time: Option<Duration>) -> Flow<Option<Key>> {
        platform::read_key(time)?.map(stop_on).transpose()
    }

    /// Gives the news a page of its own.
    pub(super) fn pause(&mut self) -> Flow<()> {
        let news = mem::take(&mut self.news);
        self.leaf_through(&|display| page::spaced(&news, display.language, display.width()), true)
    }

    /// Shows a text page by page, forwards and backwards. Only the keys in the help line act, so that
    /// a number meant for the next menu does not skip it. `is_all` waits on the last page too.
    pub(super) fn leaf_through(&mut self, text: &dyn Fn(&Self) -> Vec<String>, is_all: bool) -> Flow<()> {
        let mut top = 0;
        loop {
            let (lines, height) = (text(self), self.height());
            let Some(rest) = lines.get(top..).filter(|rest| !rest.is_empty()) else { return Ok(()) };
            let help = match (top > 0, is_all && rest.len() <= height) {
                (false, true) => t!(self.language, "menu-help-continue"),
                (false, false) => t!(self.language, "menu-help-more"),
                (true, _) => t!(self.language, "menu-help-more-or-back"),
            };
            self.draw(rest, &help)?;
            match self.key()? {
                Key::Enter | Key::Char(' ') | Key::Down | Key::Right => top += height,
                Key::Up | Key::Left | Key::Backspace => top = top.saturating_sub(height),
                Key::Escape => return Ok(()),
                _ => {}
            }
        }
    }

    /// Lets a text that is too long for `rows` be read first, all but an end that fits. Gives the lines so read.
    pub(super) fn read_up_to(&mut self, page: &Page, rows: usize) -> Flow<usize> {
        let lines = page.lines(self, rows);
        if lines.len() <= rows {
            return Ok(0);
        }
        let height = self.height();
        let read = (lines.len() - rows).next_multiple_of(height);
        self.leaf_through(&|_| lines.iter().take(read).cloned().collect(), false)?;
        Ok(read)
    }

    /// Overwrites the screen line by line, which flickers less than clearing it.
    pub(super) fn draw(&mut self, lines: &[String], help: &str) -> Flow<()> {
        let (width, height) = (self.width(), self.height());
        let mut frame = String::from("\x1b[?25l\x1b[H");
        if Self::is_big_enough() {
            let header = page::header(&self.scene.title, self.status.as_ref(), width);
            for line in header.iter().chain(lines.iter().take(height)) {
                frame += &format!("{}\x1b[K\r\n", page::cut(line, width));
            }
            frame +=
                &format!("\x1b[J\x1b[{}H{}", height + FRAME_ROWS, page::paint(Tone::Quiet, &page::cut(help, width)));
        } else {
            frame += &format!("\x1b[J{}", t!(self.language, "menu-too-small"));
        }
        self.term.write_str(&frame)?;
        Ok(self.term.flush()?)
    }

    /// To the start of a row below the header, counted from 0.
    pub(super) fn move_to(&mut self, row: usize) -> Flow<()> {
        self.term.write_str(&format!("\x1b[{}H", row + FRAME_ROWS))?;
        Ok(self.term.flush()?)
    }

    fn set_scene(&mut self, scene: &Scene) {
        if self.scene.title != scene.title {
            self.familiar.clear();
        }
        self.scene = scene.clone();
    }

    /// None for Esc.
    fn read(&mut self, page: &Page, field: &Field, screen: &Screen) -> Flow<Option<Typed>> {
        let is_puzzle = screen.form.as_ref().is_some_and(|form| form.shape.is_some());
        let help = if is_puzzle { t!(self.language, "puzzle-help") } else { t!(self.language, "menu-help-back") };
        let room =
            |display: &Self| display.height().saturating_sub(page::wrap(&field.question, display.width()).len() + 1);
        self.read_up_to(page, room(self))?;
        let mut redraw = |display: &mut Self| -> Flow<()> {
            let room = room(display);
            let mut lines = page::end_of(page.lines(display, room), room);
            if !lines.is_empty() && lines.len() < room {
                lines.push(String::new());
            }
            lines.extend(page::question(&field.question, display.width()));
            display.draw(&lines, &help)?;
            display.term.show_cursor()?;
            display.move_to(lines.len().min(display.height() - 1))
        };
        let has_arrows = screen.form.as_ref().is_some_and(|form| form.shape == Some(Form::Keys(Pad::Directions)));
        if field.is_secret {
            editor::read_masked(self, &mut redraw)
        } else {
            editor::read(self, has_arrows, &mut redraw)
        }
    }
}

pub(super) fn stop_on(key: Key) -> Flow<Key> {
    match key {
        Key::Interrupt => Err(Stop::Interrupted),
        Key::EndOfInput => Err(Stop::EndOfInput),
        key => Ok(key),
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        platform::restore_terminal();
    }
}
