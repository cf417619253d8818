//! Line mode: no escape codes, no redrawing and no pauses. One answer per line.

use std::io::{self, BufRead, BufWriter, Read, Stdout, Write};

use super::menu::Question;
use super::{Block, Flow, LONGEST_LINE, Stop, Unreadable};
use crate::domain::typed;
use crate::platform;

pub(super) struct Lines {
    output: BufWriter<Stdout>,
    /// The first failed write, kept for the next question so that showing need not be checked.
    failure: Option<io::Error>,
}

impl Lines {
    pub(super) fn new() -> Self {
        Self { output: BufWriter::new(io::stdout()), failure: None }
    }

    pub(super) fn show_title(&mut self, title: &str) {
        self.print(&format!("\n{title}"));
    }

    pub(super) fn show(&mut self, block: &Block) {
        match block {
            Block::Text(_, text) => self.print(text),
            Block::Reminder(..) => {}
            Block::Table(table) => table.lines(None).iter().for_each(|line| self.print(line)),
            Block::Figure { plain, .. } => plain.iter().for_each(|line| self.print(line)),
        }
    }

    /// The index of the answer, or why the line was not one.
    pub(super) fn choose(&mut self, question: &Question) -> Flow<Result<usize, String>> {
        let mut text = question.text.clone();
        for (place, (_, keyword, label)) in question.listed().enumerate() {
            text += &format!("\n{}. {label} [{keyword}]", place + 1);
        }
        let line = match self.read(text.trim_start(), false)? {
            Ok(line) => line,
            Err(unreadable) => return Ok(Err(unreadable.words())),
        };
        let keyword = typed::fold(&line);
        let by_keyword = question.answers.iter().position(|answer| answer.keyword == keyword);
        let by_number = || Some(question.listed().nth(typed::whole_number(&line)?.checked_sub(1)?)?.0);
        Ok(by_keyword.or_else(by_number).ok_or_else(|| {
            let last = question.listed().count();
            if keyword.is_empty() {
                t!("menu-empty", last = last)
            } else {
                t!("menu-unknown", answer = typed::excerpt(&line), last = last)
            }
        }))
    }

    pub(super) fn read(&mut self, question: &str, is_secret: bool) -> Flow<Result<String, Unreadable>> {
        self.print(question);
        // Echo goes off before the question appears, or a quick answer would be shown.
        let mut ask = || self.flush_output().and_then(|()| read_line(&mut io::stdin().lock()));
        let line = if is_secret { platform::hide_typing(ask) } else { ask() };
        line?.ok_or(Stop::EndOfInput)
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

/// None at the end of input. Never holds more than the longest line in memory.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, Unreadable>>> {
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
        return Ok(Some(Err(Unreadable::TooLong)));
    }
    // A script saved on Windows may start with a byte order mark.
    let text = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
    Ok(Some(str::from_utf8(text).map(str::to_owned).map_err(|_| Unreadable::NotUtf8)))
}
