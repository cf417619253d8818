//! A dialoguer menu that stays whole with Korean, coloured or long labels.
//!
//! `Select` takes an item's bytes for its width and then erases lines above itself. So its items
//! are only indices, and the theme draws each label, cut to the width.

use std::fmt;

use console::{Alignment, Term, measure_text_width, pad_str};
use dialoguer::Select;
use dialoguer::theme::Theme;

use super::{Flow, Tone, page};

pub(super) struct Labels<'a> {
    pub(super) labels: &'a [&'a str],
    /// Drawn to the right of the labels, if it fits there.
    pub(super) art: &'a [String],
    pub(super) width: usize,
    /// Labels shown at a time.
    pub(super) per_page: usize,
}

impl Labels<'_> {
    /// The index of the chosen label; None for Esc.
    pub(super) fn select(&self, term: &Term, start: usize) -> Flow<Option<usize>> {
        let select = Select::with_theme(self).items(0..self.labels.len()).default(start).max_length(self.per_page);
        select.report(false).interact_on_opt(term).map_err(|dialoguer::Error::IO(error)| error.into())
    }

    /// The column at which the picture starts.
    fn art_column(&self) -> Option<usize> {
        let art_width = self.art.iter().map(|line| measure_text_width(line)).max()?;
        let label_width = self.labels.iter().map(|label| measure_text_width(label)).max()?;
        let column = self.width.checked_sub(art_width + 2)?;
        (self.art.len() <= self.per_page && self.labels.len() <= self.per_page && label_width + 4 <= column)
            .then_some(column)
    }
}

impl Theme for Labels<'_> {
    fn format_select_prompt_item(&self, out: &mut dyn fmt::Write, item: &str, is_active: bool) -> fmt::Result {
        let index: usize = item.parse().map_err(|_| fmt::Error)?;
        let has_more_below: bool = (index + 1).is_multiple_of(self.per_page) && index + 1 < self.labels.len();
        let has_more_above = index.is_multiple_of(self.per_page) && index > 0;
        let more = if has_more_below {
            " ↓"
        } else if has_more_above {
            " ↑"
        } else {
            ""
        };
        let label = page::cut(self.labels.get(index).ok_or(fmt::Error)?, self.width - 2 - measure_text_width(more));
        let line = if is_active { Tone::Heading.paint(&format!("> {label}")) } else { format!("  {label}") };
        match self.art.get(index).zip(self.art_column()) {
            Some((art, column)) => write!(out, "{}{art}", pad_str(&line, column, Alignment::Left, None)),
            None => write!(out, "{line}{}", Tone::Quiet.paint(more)),
        }
    }
}
