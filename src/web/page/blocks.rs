//! Texts and tables.

use maud::{Markup, html};

use super::{Page, figures};
use crate::domain::typed;
use crate::screen::{Block, Table, Tone};

pub(super) fn block(page: &Page, block: &Block) -> Markup {
    match block {
        Block::Text(tone, words) => text(*tone, words),
        Block::Rule(_, words) => html! { p.rule { (words) } },
        Block::Table(rows) => table(rows),
        Block::Figure(figure, words) => figures::figure(page, figure, words),
        Block::Scene(scene) if scene.title != page.screen.scene.title => html! { h2.elsewhere { (scene.title) } },
        Block::Scene(_) | Block::Spoken(_) | Block::Beat => html! {},
    }
}

pub(in crate::web) fn text(tone: Tone, words: &str) -> Markup {
    html! {
        @match tone {
            _ if words.is_empty() => {}
            Tone::Plain => (prose(words)),
            Tone::Heading => h2 { (words) },
            Tone::Good => p.good { (words) },
            Tone::Bad => p.bad { (words) },
            Tone::Quiet => p.quiet { (words) },
            Tone::Error => p.alert role="alert" { (words) },
        }
    }
}

/// An author's line breaks are kept, and a paragraph that is lined up with spaces keeps its columns.
pub(super) fn prose(words: &str) -> Markup {
    html! {
        @for paragraph in typed::printable(words).split("\n\n") {
            p.prose.aligned[paragraph.contains('\n') && paragraph.contains("   ")] { (paragraph) }
        }
    }
}

/// One tap selects the whole text. The script adds the button.
pub(super) fn share(page: &Page, heading: &str, text: &str) -> Markup {
    html! {
        section.share {
            h2 { (heading) }
            pre { (text) }
            button.button type="button" hidden { (t!(page.language, "room-share-copy")) }
            p.quiet role="status" data-copied=(t!(page.language, "room-share-copied")) {
                (t!(page.language, "room-share-how"))
            }
        }
    }
}

pub(in crate::web) fn table(table: &Table) -> Markup {
    html! {
        table {
            thead { tr { @for column in &table.columns {
                th.figures[column.is_figures].optional[column.is_optional] scope="col" { (column.title) }
            } } }
            tbody { @for row in &table.rows { tr { @for (cell, column) in row.iter().zip(&table.columns) {
                td.figures[column.is_figures].optional[column.is_optional] { (typed::printable(cell)) }
            } } } }
        }
    }
}
