//! Line mode: no escape codes, no redrawing and no pauses. One answer per line.

use std::io::{self, BufRead, BufWriter, Read, Stdout, Write};

use super::{Flow, LONGEST_LINE, Stop, Typed, marked, plain_scoreboard, table};
use crate::domain::{Language, typed};
use crate::platform;
use crate::screen::{Block, Field, Figure, Menu, Purpose, Screen};

pub(super) struct Lines {
    output: BufWriter<Stdout>,
    /// The first failed write, kept for the next question so that showing need not be checked.
    failure: Option<io::Error>,
    title: String,
    /// The rules that have been printed under this title.
    rules: Vec<String>,
}

impl Lines {
    pub(super) fn new() -> Self {
        Self { output: BufWriter::new(io::stdout()), failure: None, title: String::new(), rules: Vec::new() }
    }

    pub(super) fn show(&mut self, block: &Block) {
        match block {
            Block::Text(tone, text) => self.print(&marked(*tone, text)),
            Block::Rule(_, text) if self.rules.contains(text) => {}
            Block::Rule(_, text) => {
                self.rules.push(text.clone());
                self.print(text);
            }
            Block::Table(rows) => self.print_all(&table::lines(rows, None)),
            Block::Figure(Figure::Scores(players), _) => self.print_all(&plain_scoreboard(players)),
            Block::Figure(_, words) | Block::Spoken(words) => self.print_all(words),
            Block::Scene(scene) => self.move_to(&scene.title),
            Block::Beat => {}
        }
    }

    /// All of a screen but its question.
    pub(super) fn present(&mut self, language: Language, screen: &Screen) {
        let is_new = self.title != screen.scene.title;
        self.move_to(&screen.scene.title);
        for clue in screen.clues.iter().filter(|_| is_new) {
            self.print(&t!(language, "room-clue-line", source = clue.source, text = clue.text));
        }
        screen.body.iter().for_each(|block| self.show(block));
    }

    pub(super) fn ask(&mut self, language: Language, screen: &Screen, field: Option<&Field>) -> Flow<Typed> {
        match field {
            Some(field) if screen.form.as_ref().is_some_and(|form| form.shape.is_some()) => {
                self.read(&format!("{} {}", field.question, t!(language, "puzzle-help-plain")), false)
            }
            Some(field) => self.read(&field.question, field.is_secret),
            None if screen.purpose == Purpose::Read => Ok(Typed::Choice("back".to_owned())),
            None => Ok(match self.read(&listing(language, &screen.menu), false)? {
                Typed::Line(line) => Typed::Choice(line),
                unreadable => unreadable,
            }),
        }
    }

    fn read(&mut self, question: &str, is_secret: bool) -> Flow<Typed> {
        self.print(question);
        // Echo goes off before the question appears, or a quick answer would be shown.
        let mut ask = || self.flush_output().and_then(|()| read_line(&mut io::stdin().lock()));
        let line = if is_secret { platform::hide_typing(ask) } else { ask() };
        line?.ok_or(Stop::EndOfInput)
    }

    fn move_to(&mut self, title: &str) {
        if self.title != title {
            title.clone_into(&mut self.title);
            self.rules.clear();
            self.print(&format!("\n{title}"));
        }
    }

    fn print_all(&mut self, lines: &[String]) {
        lines.iter().for_each(|line| self.print(line));
    }

    pub(super) fn flush(&mut self) -> Flow<()> {
        Ok(self.flush_output()?)
    }

    fn flush_output(&mut self) -> io::Result<()> {
        self.failure.take().map_or_else(|| self.output.flush(), Err)
    }

    fn print(&mut self, text: &str) {
        if self.failure.is_none() {
            self.failure = writeln!(self.output, "{}", typed::printable(text)).err();
        }
    }
}

fn listing(language: Language, menu: &Menu) -> String {
    let mut text = menu.question.clone();
    if menu.has_numbers_for_names() {
        text += &format!(" {}", t!(language, "menu-numbers-are-places"));
    }
    for (number, entry) in (1..).zip(&menu.entries) {
        text += &format!("\n{number}. {} [{}]", entry.label(), entry.keyword);
    }
    text.trim_start().to_owned()
}

/// None at the end of input. Never holds more than the longest line in memory.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Typed>> {
    let mut bytes = Vec::new();
    if input.take((LONGEST_LINE + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let is_whole = bytes.pop_if(|last| *last == b'\n').is_some();
    bytes.pop_if(|last| *last == b'\r');
    if bytes.len() > LONGEST_LINE {
        if !is_whole {
            input.skip_until(b'\n')?;
        }
        return Ok(Some(Typed::TooLong));
    }
    // A script saved on Windows may start with a byte order mark.
    let text = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
    Ok(Some(str::from_utf8(text).map_or(Typed::NotUtf8, |line| Typed::Line(line.to_owned()))))
}
