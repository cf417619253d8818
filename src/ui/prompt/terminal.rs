//! The full-screen side of the prompt. Each question is a page of its own: header, scene, news,
//! the question, and a line of help at the bottom.

use std::io::{self, Write};
use std::mem;
use std::time::Duration;

use console::{Key, Term};

use super::menu::Question;
use super::page::{self, Body};
use super::select::Labels;
use super::{Block, Flow, LONGEST_LINE, Scene, Stop, Tone, Unreadable, editor};
use crate::platform;

const FEWEST_ROWS: usize = 8;
const FEWEST_COLUMNS: usize = 24;
/// The header's two rows and the help line.
const FRAME_ROWS: usize = 3;
/// A longer menu is split into pages before the text above it is.
const FEWEST_MENU_ROWS: usize = 4;

pub(crate) struct Terminal {
    term: Term,
    status: Option<[String; 3]>,
    scene: Scene,
    /// Shown since the last question.
    news: Vec<Block>,
}

impl Terminal {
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
        Ok(Self { term: Term::buffered_stdout(), status: None, scene: Scene::default(), news: Vec::new() })
    }

    pub(super) fn close(self) -> Flow<()> {
        platform::restore_terminal();
        let mut lines = self.news.iter().flat_map(|block| page::block_lines(block, self.width()));
        Ok(lines.try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
    }

    /// The columns that a line may fill.
    pub(crate) fn width(&self) -> usize {
        (usize::from(self.term.size().1).max(FEWEST_COLUMNS) - 1).min(page::WIDEST)
    }

    /// The rows between the header and the help line.
    pub(crate) fn height(&self) -> usize {
        usize::from(self.term.size().0).max(FEWEST_ROWS) - FRAME_ROWS
    }

    /// Draws one frame of an animation or a picker. Pending news stays for the next question.
    pub(crate) fn draw(&mut self, lines: &[String], help: &str) -> Flow<()> {
        self.paint(lines, help, false)
    }

    /// Takes the pending news as lines, for a screen that draws its own frames.
    pub(crate) fn take_news(&mut self) -> Vec<String> {
        page::body(&Scene::default(), &mem::take(&mut self.news), self.width(), 0).lines
    }

    /// Waits for a key. Ctrl-C and Ctrl-D stop the game.
    pub(crate) fn key(&mut self) -> Flow<Key> {
        match self.term.read_key_raw()? {
            Key::CtrlC => Err(Stop::Interrupted),
            Key::Char('\x04') => Err(Stop::EndOfInput),
            key => Ok(key),
        }
    }

    /// Waits for `time`, or until a key is pressed.
    pub(crate) fn key_within(&mut self, time: Duration) -> Flow<Option<Key>> {
        if platform::wait_for_key(time)? { self.key().map(Some) } else { Ok(None) }
    }

    pub(super) fn set_status(&mut self, status: Option<[String; 3]>) {
        self.status = status;
    }

    pub(super) fn set_scene(&mut self, scene: Scene) {
        self.scene = scene;
    }

    pub(super) fn show(&mut self, block: Block) {
        self.news.push(block);
    }

    pub(super) fn pause(&mut self) -> Flow<()> {
        if self.news.iter().all(|block| page::block_lines(block, self.width()).is_empty()) {
            return Ok(());
        }
        let body = self.lay_out(self.height(), self.height())?;
        if !body.lines.is_empty() {
            self.draw(&body.lines, &t!("menu-help-continue"))?;
            self.key()?;
        }
        Ok(())
    }

    pub(super) fn choose(&mut self, question: &Question) -> Flow<usize> {
        let labels: Vec<&str> = question.listed().map(|(_, _, label)| label).collect();
        let body = self.lay_out_question(&question.text, labels.len(), labels.len().min(FEWEST_MENU_ROWS))?;
        let per_page = self.height().saturating_sub(body.lines.len()).clamp(1, labels.len().max(1));
        let mut help = vec![t!("menu-help-choose")];
        help.extend((per_page < labels.len()).then(|| t!("menu-help-pages")));
        help.extend(question.way_out.map(|_| t!("menu-help-back")));
        let start =
            question.listed().position(|(_, keyword, _)| Some(keyword) == question.start.as_deref()).unwrap_or(0);
        loop {
            self.paint(&body.lines, &help.join("  "), false)?;
            let menu = Labels { labels: &labels, art: &body.spare_art, width: self.width(), per_page };
            let place = menu.select(&self.term, start)?;
            if let Some(index) = place.and_then(|place| Some(question.listed().nth(place)?.0)).or(question.way_out) {
                return Ok(index);
            }
        }
    }

    pub(super) fn read(&mut self, question: &str, help: &str, is_secret: bool) -> Flow<Result<String, Unreadable>> {
        let body = self.lay_out_question(question, 1, 1)?;
        self.paint(&body.lines, help, true)?;
        let line = if is_secret { Ok(self.read_masked()?) } else { editor::read()? };
        Ok(line.and_then(|line| if line.len() > LONGEST_LINE { Err(Unreadable::TooLong) } else { Ok(line) }))
    }

    /// dialoguer's `Password` would ignore Ctrl-D and take a line of any length.
    fn read_masked(&mut self) -> Flow<String> {
        let mut secret = String::new();
        loop {
            let mask = "*".repeat(secret.chars().take(self.width() - 2).count());
            self.term.write_str(&format!("\r> {mask}\x1b[K"))?;
            self.term.flush()?;
            match self.key()? {
                Key::Enter => return Ok(secret),
                Key::Backspace => drop(secret.pop()),
                Key::Char('\x15') => secret.clear(),
                Key::Tab if secret.len() <= LONGEST_LINE => secret.push('\t'),
                Key::Char(character) if secret.len() <= LONGEST_LINE => secret.push(character),
                _ => {}
            }
        }
    }

    /// The body with the question under it, leaving `wanted` rows free, or at least `needed`.
    fn lay_out_question(&mut self, question: &str, wanted: usize, needed: usize) -> Flow<Body> {
        let question = if question.is_empty() { Vec::new() } else { page::wrap(question, self.width()) };
        let room = self.height().saturating_sub(question.len());
        let mut body = self.lay_out(room.saturating_sub(wanted + 1), room.saturating_sub(needed))?;
        if !body.lines.is_empty() && body.lines.len() + needed < room {
            body.lines.push(String::new());
        }
        body.lines.extend(question.iter().map(|line| console::style(line).bold().to_string()));
        Ok(body)
    }

    /// Uses up the news. The scene is added within `roomy` rows. News of more than `most` rows is
    /// paged through here, and its end is returned.
    fn lay_out(&mut self, roomy: usize, most: usize) -> Flow<Body> {
        let mut body = page::body(&self.scene, &mem::take(&mut self.news), self.width(), roomy);
        let count = body.lines.len();
        let mut read: usize = 0;
        while count - read > most {
            let page = &body.lines[read..count.min(read + self.height())];
            read += page.len();
            self.draw(page, &t!("menu-help-more"))?;
            if self.key()? == Key::Escape {
                read = count;
            }
        }
        // The very end stays in sight, even if it was read: it is what the question is about.
        let kept = if roomy < most { roomy.max(FEWEST_MENU_ROWS).min(most) } else { 0 };
        body.lines.drain(..read.min(count.saturating_sub(kept)));
        body.lines.drain(..body.lines.iter().take_while(|line| line.is_empty()).count());
        Ok(body)
    }

    /// Overwrites the screen line by line, which flickers less than clearing it, and leaves the
    /// cursor under the last line.
    fn paint(&mut self, lines: &[String], help: &str, has_cursor: bool) -> Flow<()> {
        let (width, height) = (self.width(), self.height());
        let mut frame = String::from("\x1b[?25l\x1b[H");
        let header = page::header(&self.scene.title, self.status.as_ref(), width);
        for line in header.iter().chain(lines.iter().take(height)) {
            frame += &format!("{}\x1b[K\r\n", page::cut(line, width));
        }
        frame += &format!("\x1b[J\x1b[{}H{}", height + FRAME_ROWS, Tone::Quiet.paint(&page::cut(help, width)));
        frame +=
            &format!("\x1b[{}H{}", lines.len().min(height) + FRAME_ROWS, if has_cursor { "\x1b[?25h" } else { "" });
        self.term.write_str(&frame)?;
        Ok(self.term.flush()?)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        platform::restore_terminal();
    }
}
