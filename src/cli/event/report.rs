//! `event watch`, `marks` and `list`.

use std::thread;
use std::time::Duration;

use console::Term;
use serde_json::json;

use crate::cli::context::{CommandError, Context};
use crate::cli::export::{self, ListOptions, print_line, print_lines, print_table};
use crate::domain::{Language, Phase};
use crate::screen::{Block, desk};
use crate::service::gathering::host::{self, Overview};
use crate::service::gathering::{Host, board, marks};
use crate::terminal::table;

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

/// On a terminal, until the event is ended or Ctrl-C.
pub(super) fn watch(context: &Context, host: &Host, code: &str) -> Result<(), CommandError> {
    let (term, mut shown) = (Term::stdout(), Vec::new());
    loop {
        let board = board::live(host, code)?;
        let size = term.size_checked().map(|(rows, columns)| (usize::from(rows), usize::from(columns)));
        let to_lines = |block: Block| match block {
            Block::Table(rows) => table::lines(&rows, size.map(|(_, columns)| columns)),
            Block::Text(_, text) => vec![text],
            _ => Vec::new(),
        };
        let mut lines: Vec<String> = desk::board(context.language(), &board).into_iter().flat_map(to_lines).collect();
        if !context.is_fancy() || board.overview.gathering.clock.phase == Phase::Ended {
            return print_lines(&lines);
        }
        lines.truncate(size.map_or(usize::MAX, |(rows, _)| rows.saturating_sub(1)));
        if lines != shown {
            term.clear_screen()?;
            print_lines(&lines)?;
            shown = lines;
        }
        thread::sleep(BETWEEN_LOOKS);
    }
}

pub(super) fn marks(language: Language, host: &Host, code: &str, options: &ListOptions) -> Result<(), CommandError> {
    let mut marks = marks::of(host, code)?;
    marks.pupils.truncate(options.limit.unwrap_or(usize::MAX));
    if let Some(format) = options.format()? {
        let mut spool = export::spool();
        desk::marks::write(&marks, format, &mut spool)?;
        return Ok(options.deliver(spool)?);
    }
    print_line(&desk::heading(language, &marks.overview))?;
    print_table(&desk::marks::pupils(language, &marks, |puzzle| &puzzle.keyword))?;
    print_line(&format!("\n{}", desk::marks::rule(language)))?;
    if !marks.holdups.is_empty() {
        print_line("")?;
        print_table(&desk::marks::holdups(language, &marks))?;
    }
    Ok(())
}

pub(super) fn list(language: Language, host: &Host, options: &ListOptions) -> Result<(), CommandError> {
    let mut events = host::list(host)?;
    events.truncate(options.limit.unwrap_or(usize::MAX));
    let Some(mut export) = options.export(&["code", "room", "status", "seconds_left", "seats", "created_at"])? else {
        return Ok(if events.is_empty() {
            print_line(&t!(language, "desk-no-events"))
        } else {
            print_table(&desk::list(language, &events))
        }?);
    };
    for Overview { gathering, seats, .. } in &events {
        let (terms, clock) = (&gathering.terms, gathering.clock);
        export.row(&[
            json!(terms.code),
            json!(terms.room.as_str()),
            json!(clock.phase.keyword()),
            json!(clock.left().map(|left| left.as_secs())),
            json!(seats),
            json!(terms.created_at.rfc3339()),
        ])?;
    }
    Ok(export.finish()?)
}
