//! A grid of questions as fields, and back.

use maud::{Markup, html};

use crate::domain::Language;
use crate::screen::editor::Review;
use crate::service::drafts::{Grid, GridRow, Held};
use crate::sheet::limits;
use crate::web::page::icons;
use crate::web::play::Fields;

/// In the order of a row's cells.
const COLUMNS: [&str; 6] = ["question", "answer", "wrong", "hint", "stage", "feedback"];
/// Under the filled ones. The script adds more as they are used.
const BLANK_ROWS: usize = 3;
/// Enough for the fault of having too many to be seen and mended.
const MOST_ROWS: usize = 2 * limits::QUESTIONS;

/// Each row sends its fields in order, the question first. None if there are too many.
pub(super) fn read(fields: &Fields) -> Option<Grid> {
    let mut rows = Vec::new();
    for (name, value) in &fields.0 {
        if name == COLUMNS[0] {
            rows.push(GridRow::default());
        }
        let field = rows.last_mut().and_then(|row| match name.as_str() {
            "picture" => Some(&mut row.picture),
            "alt" => Some(&mut row.alt),
            _ => COLUMNS.iter().position(|column| column == name).map(|column| &mut row.cells[column]),
        });
        if let Some(field) = field {
            *field = value.replace("\r\n", "\n");
        }
        if rows.len() > MOST_ROWS + BLANK_ROWS {
            return None;
        }
    }
    Some(Grid { is_korean: fields.get("story") == Some(Language::Korean.keyword()), rows })
}

pub(super) fn story_language(language: Language, grid: &Grid) -> Markup {
    html! {
        label.field { span { (t!(language, "editor-story-language")) } select name="story" {
            @for story in Language::ALL {
                option value=(story.keyword()) lang=(story.keyword()) selected[grid.is_korean == (*story == Language::Korean)] {
                    (t!(*story, "web-own-language"))
                }
            }
        } }
    }
}

pub(super) fn fields(
    language: Language,
    grid: &Grid,
    pictures: &[Held],
    review: &Review,
    focus: Option<usize>,
) -> Markup {
    let headings = [
        t!(language, "editor-question"),
        t!(language, "editor-answer"),
        t!(language, "editor-wrong"),
        t!(language, "editor-hint"),
        t!(language, "editor-stage"),
        t!(language, "editor-feedback"),
    ];
    let examples = [
        t!(language, "editor-example-question"),
        t!(language, "editor-example-answer"),
        t!(language, "editor-example-wrong"),
    ];
    let (blank, remove) = (GridRow::default(), t!(language, "editor-remove-row"));
    let rows = grid.rows.iter().chain([&blank; BLANK_ROWS]).zip(1..);
    html! {
        (help(language))
        div.questions {
            div.headings aria-hidden="true" { span {} @for heading in &headings { span { (heading) } } }
            @for (row, number) in rows {
                div.question-row role="group" aria-labelledby={ "number-" (number) } {
                    b.number id={ "number-" (number) } { (number) }
                    @for (column, name) in COLUMNS.iter().enumerate() {
                        label class={ "field " (name) } {
                            span { (headings[column]) }
                            textarea id={ (name) "-" (number) } name=(name) rows="1" autofocus[column == 0 && focus == Some(number)]
                                placeholder=[examples.get(column).filter(|_| number == 1 && grid.rows.is_empty())]
                                aria-describedby=[(column < 2).then(|| format!("remark-{number}"))] { (row.cells[column]) }
                        }
                    }
                    button.remove name="do" value={ "remove-" (number) } aria-label=(remove) title=(remove) { (icons::icon("delete")) }
                    div.row-remark id={ "remark-" (number) } { (remark(review, number)) }
                    @if !pictures.is_empty() { (picture_fields(language, row, number, pictures)) }
                }
            }
        }
        p { button.entry.tool #more name="do" value="more" { (icons::icon("down")) (t!(language, "editor-more-rows")) } }
    }
}

fn picture_fields(language: Language, row: &GridRow, number: usize, pictures: &[Held]) -> Markup {
    let alt = t!(language, "editor-alt");
    html! {
        label.field.row-picture {
            span { (t!(language, "editor-picture")) }
            select id={ "picture-" (number) } name="picture" {
                option value="" { (t!(language, "editor-no-picture")) }
                @for picture in pictures { option value=(picture.name) selected[picture.name == row.picture] { (picture.name) } }
            }
        }
        label.field.row-alt { span { (alt) } textarea id={ "alt-" (number) } name="alt" rows="1" placeholder=(alt) { (row.alt) } }
    }
}

/// What stands beside a row: its fault, or the kind of puzzle that it makes.
pub(super) fn remark(review: &Review, number: usize) -> Markup {
    let finding = review.findings.iter().find(|finding| finding.at == Some(number));
    match (finding, review.readings.iter().find(|(row, _)| *row == number)) {
        (Some(finding), _) => html! { p.bad { (icons::icon("no")) " " (finding.cause) } },
        (None, Some((_, reading))) => html! { p.reading { (icons::icon("yes")) " " (reading) } },
        (None, None) => html! {},
    }
}

fn help(language: Language) -> Markup {
    let ways = [
        (t!(language, "editor-way-lock"), t!(language, "editor-way-lock-example")),
        (t!(language, "editor-way-choice"), t!(language, "editor-way-choice-example")),
        (t!(language, "editor-way-number"), "56 · -2.5 · 3/4 · 9.81 ± 0.05 g".to_owned()),
        (t!(language, "editor-way-truth"), t!(language, "editor-way-truth-example")),
        (t!(language, "editor-way-match"), t!(language, "editor-way-match-example")),
        (t!(language, "editor-way-order"), t!(language, "editor-way-order-example")),
    ];
    html! {
        details {
            summary { (t!(language, "editor-ways")) }
            dl.panel.ways { @for (way, example) in ways { div { dt { (way) } dd.aligned { (example) } } } }
            p.quiet { (t!(language, "editor-ways-rest")) }
        }
    }
}
