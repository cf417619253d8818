//! A room file's problems as its author reads them: where, what is wrong, and how to mend it.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::domain::Language;
use crate::domain::typed;
use crate::room::Problem;
use crate::screen::faults;

/// Characters of a line that are quoted on each side of the fault.
const CONTEXT: usize = 200;

/// One report per problem, which must be in the order of the file.
pub(crate) fn reports<'a>(
    language: Language,
    path: &'a str,
    source: &'a str,
    problems: &'a [Problem],
    has_colour: bool,
) -> impl Iterator<Item = String> + 'a {
    let renderer = if has_colour { Renderer::styled() } else { Renderer::plain() }.term_width(100);
    let (mut counted_to, mut line_number) = (0, 1);
    problems.iter().map(move |problem| {
        let start = faults::quote::start(source, problem);
        line_number += source.get(counted_to..start).map_or(0, |passed| passed.matches('\n').count());
        counted_to = start;
        let [before, marked, after] =
            faults::quote::parts(source, problem, CONTEXT).map(|part| typed::printable(&part));
        let (cause, fix) = faults::words(language, &problem.fault);
        let level = if problem.fault.is_warning() {
            Level::WARNING.with_name(t!(language, "check-warning"))
        } else {
            Level::ERROR.with_name(t!(language, "check-error"))
        };
        let snippet = Snippet::source(format!("{before}{marked}{after}"))
            .path(typed::printable(path))
            .line_start(line_number)
            .annotation(AnnotationKind::Primary.span(before.len()..before.len() + marked.len()));
        let help = Level::HELP.with_name(t!(language, "check-fix")).message(typed::printable(&fix));
        renderer.render(&[level.primary_title(typed::printable(&cause)).element(snippet).element(help)]) + "\n"
    })
}
