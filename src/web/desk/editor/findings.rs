//! The list of what is wrong with a draft. The script also puts each beside its line.

use maud::{Markup, html};

use super::bench::Bench;
use crate::domain::Language;
use crate::screen::editor::Finding;

pub(super) fn list(bench: &Bench) -> Markup {
    let (language, review) = (bench.desk.language, &bench.review);
    html! {
        @if !review.findings.is_empty() {
            ul.findings tabindex="0" aria-label=(t!(language, "editor-findings")) {
                @for finding in &review.findings {
                    li.warning[finding.is_warning] data-at=[finding.at] {
                        @match finding.at {
                            Some(row) if bench.is_grid() => a href={ "#question-" (row) } { (t!(language, "editor-row", number = row)) },
                            Some(line) => a href="#text" { (t!(language, "editor-line", number = line)) },
                            None => {}
                        }
                        (words(language, finding))
                        @if let Some([before, marked, after]) = &finding.quote { code.aligned { (before) mark { (marked) } (after) } }
                    }
                }
                @if review.unshown > 0 { li { (t!(language, "check-more", count = review.unshown)) } }
            }
        }
    }
}

fn words(language: Language, finding: &Finding) -> Markup {
    html! {
        span.words {
            b { @if finding.is_warning { (t!(language, "check-warning")) ": " } (finding.cause) }
            @if let Some(fix) = &finding.fix { " " span { (fix) } }
        }
    }
}
