//! A grid of questions, read just as a sheet is.

use super::{Finding, Review, of_source};
use crate::domain::{Language, typed};
use crate::screen::errors::sheets;
use crate::screen::quiz_room;
use crate::service::drafts::{Grid, GridRow, Held};
use crate::sheet::Row;
use crate::sheet::quiz::{Answer, Kind, Question, Quiz, QuizFault, grid};

/// None if a grid would lose something of it, such as an option's own feedback.
pub(super) fn of_quiz(quiz: &Quiz) -> Option<Grid> {
    let row =
        |row: &Row| GridRow { cells: std::array::from_fn(|column| row.cell(column).to_owned()), ..GridRow::default() };
    let lines = quiz.questions.iter().map(|question| question.line);
    let mut rows: Vec<_> = lines.zip(grid::to_rows(quiz).iter().skip(1).map(row)).collect();
    // A forgotten answer is mended in the grid, with nothing else to type again.
    for omission in &quiz.omitted {
        if let Some(cells) = &omission.unanswered {
            rows.push((omission.line, GridRow { cells: (**cells).clone(), ..GridRow::default() }));
        }
    }
    rows.sort_by_key(|(line, _)| *line);
    let made =
        Grid { is_korean: quiz.language == Language::Korean, rows: rows.into_iter().map(|(_, row)| row).collect() };
    let is_whole = read(&made).ok()?.questions.iter().map(essence).eq(quiz.questions.iter().map(essence));
    is_whole.then_some(made)
}

/// Without what makes no difference to a player: its line, and the order of options that are shuffled.
fn essence(question: &Question) -> Question {
    let mut question = Question { line: 0, ..question.clone() };
    if let Kind::Choice(options) | Kind::Select(options) = &mut question.kind
        && !options.iter().any(Answer::refers_to_others)
    {
        options.sort_by(|one, other| one.text.cmp(&other.text));
    }
    question
}

/// A question's line is its row, from 1.
fn read(written: &Grid) -> Result<Quiz, QuizFault> {
    let language = if written.is_korean { Language::Korean } else { Language::English };
    let mut rows = grid::to_rows(&Quiz { language, questions: Vec::new(), omitted: Vec::new() });
    let filled =
        written.rows.iter().zip(1..).filter_map(|(row, line)| Row::new(line, row.cells.iter().map(String::as_str)));
    rows.extend(filled);
    Ok(Quiz { language, ..grid::from_rows(&rows)? })
}

/// A row that makes no puzzle stops the room, so that none is lost unnoticed.
pub(super) fn review(language: Language, name: &str, written: &Grid, held: &[Held]) -> Review {
    let error = |at: Option<usize>, cause: String| Finding { at, is_warning: false, cause, fix: None, quote: None };
    let mut quiz = match read(written) {
        Ok(quiz) => quiz,
        Err(QuizFault::Empty) => return Review::default(),
        Err(fault) => {
            return Review {
                findings: vec![error(None, sheets::quiz(language, &fault))],
                errors: 1,
                ..Review::default()
            };
        }
    };
    let mut faulty: Vec<_> =
        quiz.omitted.iter().map(|omission| (omission.line, sheets::cause(language, &omission.cause))).collect();
    for question in &mut quiz.questions {
        let row = question.line.checked_sub(1).and_then(|index| written.rows.get(index));
        match row.filter(|row| held.iter().any(|picture| picture.name == row.picture)) {
            Some(row) if row.alt.trim().is_empty() => faulty.push((question.line, t!(language, "editor-no-alt"))),
            Some(row) => question.picture = Some([row.picture.clone(), typed::printable(row.alt.trim())]),
            None => {}
        }
    }
    faulty.sort();
    let mut review = quiz_room::write(&quiz, name).map(|source| of_source(language, source, held)).unwrap_or_default();
    // These are about lines of a file that the grid's author has never seen.
    review.findings.iter_mut().for_each(|finding| finding.at = None);
    review.errors += faulty.len();
    review.room.take_if(|_| !faulty.is_empty());
    review.findings.splice(..0, faulty.into_iter().map(|(row, cause)| error(Some(row), cause)));
    review.readings =
        quiz.questions.iter().map(|question| (question.line, reading(language, &question.kind))).collect();
    review
}

fn reading(language: Language, kind: &Kind) -> String {
    match kind {
        Kind::Lock(answers) if answers.len() == 1 && answers.iter().any(|only| only.text.contains(' ')) => {
            t!(language, "editor-kind-phrase")
        }
        Kind::Lock(_) => t!(language, "editor-kind-lock"),
        Kind::Number { .. } => t!(language, "editor-kind-number"),
        Kind::Choice(options) => t!(language, "editor-kind-choice", count = options.len()),
        Kind::Truth { .. } => t!(language, "editor-kind-truth"),
        Kind::Select(options) => t!(language, "editor-kind-select", count = options.len()),
        Kind::Match(pairs) => t!(language, "editor-kind-match", count = pairs.len()),
        Kind::Order(items) => t!(language, "editor-kind-order", count = items.len()),
    }
}
