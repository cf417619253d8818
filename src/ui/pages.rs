//! Turning the pages of a list that may be too long to load.

use super::prompt::{Block, Flow, Menu, Table, Ui};
use crate::service;

/// Rows on a page in line mode.
const PLAIN_ROWS: usize = 20;

/// Shows a list page by page. `fetch` is given the pages before the one wanted and the most rows
/// to return. In line mode, a list of one page asks nothing.
pub(super) fn browse<T>(
    ui: &mut Ui,
    mut fetch: impl FnMut(&[Vec<T>], usize) -> service::Result<Vec<T>>,
    table: impl Fn(&[T]) -> Table,
    if_empty: &str,
) -> Flow<()> {
    // The heading, a gap and three menu items need room too.
    let size = ui.terminal().map_or(PLAIN_ROWS, |terminal| terminal.height().saturating_sub(5).max(1));
    let mut earlier = Vec::new();
    loop {
        let Some(mut rows) = ui.attempt(fetch(&earlier, size + 1))? else { return Ok(()) };
        let has_next = rows.len() > size;
        rows.truncate(size);
        if rows.is_empty() {
            ui.say(if_empty);
        } else {
            ui.show(Block::Table(table(&rows)));
        }
        if !has_next && earlier.is_empty() {
            return ui.pause();
        }
        let menu = Menu::new("").item_if(has_next, "next", t!("menu-next"), Some(true)).item_if(
            !earlier.is_empty(),
            "previous",
            t!("menu-previous"),
            Some(false),
        );
        match ui.choose(menu.back(None))? {
            Some(true) => earlier.push(rows),
            Some(false) => drop(earlier.pop()),
            None => return Ok(()),
        }
    }
}
