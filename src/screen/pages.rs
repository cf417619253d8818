//! One page of a list that may be too long to load.

use super::{Block, Context, Entry, Look, Menu, Place, Scene, Screen, Table};
use crate::service::Result;

pub(super) struct Pages {
    pub(super) title: String,
    pub(super) if_empty: String,
    pub(super) place: fn(usize) -> Place,
    pub(super) back: Place,
}

impl Pages {
    /// `fetch` is given the rows to skip, and the most to return.
    pub(super) fn screen<T>(
        self,
        cx: &Context,
        page: usize,
        fetch: impl FnOnce(usize, usize) -> Result<Vec<T>>,
        table: impl FnOnce(&[T]) -> Table,
    ) -> Result<Screen> {
        let mut rows = fetch(page.saturating_mul(cx.page_rows), cx.page_rows + 1)?;
        let has_next = rows.len() > cx.page_rows;
        rows.truncate(cx.page_rows);
        let body = vec![if rows.is_empty() { Block::plain(self.if_empty) } else { Block::Table(table(&rows)) }];
        if !has_next && page == 0 {
            return Ok(Screen::reading(cx, self.title, body, self.back));
        }
        let turn =
            |keyword: &str, name: String, to: usize| Entry::link(keyword, name, (self.place)(to)).look(Look::Tool);
        let menu = Menu::default()
            .with_if(has_next, turn("next", t!(cx.language(), "menu-next"), page.saturating_add(1)))
            .with_if(page > 0, turn("previous", t!(cx.language(), "menu-previous"), page.saturating_sub(1)));
        Ok(Screen { body, ..Screen::new(Scene::titled(self.title), menu.back(cx, self.back)) })
    }
}
