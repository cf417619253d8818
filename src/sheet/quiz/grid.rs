//! A quiz as a sheet with a row for each question, both ways.

mod cells;
#[cfg(test)]
mod tests;

use super::number::{self, Mark};
use super::{Answer, Cause, Kind, Omission, Question, Quiz, QuizFault, alphabetise, language_of, stage_name};
use crate::domain::{Language, typed};
use crate::sheet::{self, Row, heading, limits};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Column {
    Question,
    Answer,
    Wrong,
    Hint,
    Stage,
    Feedback,
    /// One of several, of which the answer names the right one.
    Option,
}

/// [`to_rows`] writes these in this order, by their first two headings: English, then Korean.
const HEADINGS: [(Column, &[&str]); 6] = [
    (Column::Question, &["question", "문제", "questions", "questiontext", "prompt", "질문", "문항"]),
    (Column::Answer, &["answer", "정답", "answers", "correct", "correctanswer", "correctanswers", "rightanswer", "답"]),
    (Column::Wrong, &["wrong", "오답", "wronganswer", "wronganswers", "incorrect", "incorrectanswer", "distractor"]),
    (Column::Hint, &["hint", "힌트", "hints"]),
    (Column::Stage, &["stage", "단계"]),
    (Column::Feedback, &["feedback", "해설", "explanation"]),
];
const OPTION_HEADINGS: &[&str] = &["option", "options", "choice", "choices", "보기", "선택지", ""];

/// `wrong 2` is one more column of `wrong`, and `answer (required)` is `answer`.
fn named(heading: &str) -> Option<Column> {
    let stem = heading.trim_end_matches(|character: char| character.is_ascii_digit());
    let stem = ["optional", "required", "선택", "필수"].iter().fold(stem, |stem, note| stem.trim_end_matches(note));
    HEADINGS.iter().find(|(_, headings)| headings.contains(&stem)).map(|(column, _)| *column)
}

pub(super) fn is_known(heading: &str) -> bool {
    named(heading).is_some()
}

/// Each with its index in a row.
struct Columns(Vec<(usize, Column)>);

/// The header comes first, or under a title. A row's line comes back in its question or its omission.
pub(crate) fn from_rows(rows: &[Row]) -> Result<Quiz, QuizFault> {
    let missing = if rows.is_empty() { QuizFault::Empty } else { QuizFault::UnknownFormat };
    let index = sheet::header(rows, is_known).ok_or(missing)?;
    let (header, rows) = (&rows[index], &rows[index + 1..]);
    let columns = Columns::of(header)?;
    let is_korean = language_of(columns.cells(header, Column::Question)) == Language::Korean;
    let is_in_korean =
        language_of(rows.iter().flat_map(|row| columns.cells(row, Column::Question))) == Language::Korean;
    let answers = rows.iter().flat_map(|row| columns.cells(row, Column::Answer));
    let mark = if is_korean || is_in_korean { Mark::Point } else { Mark::of(answers) };
    let mut stage = None;
    let drafts = rows.iter().filter(|row| row.cells != header.cells).filter_map(|row| {
        // A stage is often written only on its first row.
        stage = columns.cells(row, Column::Stage).next().or(stage);
        let question = columns.question(row, mark)?;
        Some(question.map(|question| Question { stage: stage.map(stage_name), ..question }))
    });
    let quiz = Quiz::gather(drafts)?;
    Ok(Quiz { language: if is_korean { Language::Korean } else { quiz.language }, ..quiz })
}

/// A header, then a row for each question. An option's own feedback has no cell, and is not kept.
pub(crate) fn to_rows(quiz: &Quiz) -> Vec<Row> {
    let header = HEADINGS.map(|(_, headings)| headings[usize::from(quiz.language == Language::Korean)].to_owned());
    let row = |question: &Question| {
        let [answer, wrong] = cells::of_kind(&question.kind);
        let [stage, feedback] = [&question.stage, &question.feedback].map(|text| text.clone().unwrap_or_default());
        [question.text.clone(), answer, wrong, cells::joined(&question.hints), stage, feedback]
    };
    let all = [header].into_iter().chain(quiz.questions.iter().map(row));
    all.zip(1..).filter_map(|(cells, line)| Row::new(line, cells.iter().map(String::as_str))).collect()
}

impl Columns {
    fn of(header: &Row) -> Result<Self, QuizFault> {
        let (line, headings) = (header.line, header.cells.iter().map(|cell| heading(cell)).collect::<Vec<_>>());
        let is_numbered = |heading: &str| heading.ends_with(|character: char| character.is_ascii_digit());
        let has_key = headings.iter().any(|heading| named(heading) == Some(Column::Answer) && !is_numbered(heading));
        let is_option = |heading: &str| {
            let stem = heading.strip_suffix(|label: char| matches!(label, '1'..='9' | 'a'..='f'));
            [Some(heading), stem]
                .into_iter()
                .flatten()
                .any(|stem| !heading.is_empty() && OPTION_HEADINGS.contains(&stem))
                || (has_key && stem == Some("answer"))
        };
        let column = |heading: &String| if is_option(heading) { Some(Column::Option) } else { named(heading) };
        let known = headings.iter().enumerate().filter_map(|(index, heading)| Some((index, column(heading)?)));
        let mut columns = Self(known.collect());
        // The answer B means the column headed B, wherever that stands.
        let label = |heading: &str| heading.chars().last().filter(|_| !OPTION_HEADINGS.contains(&heading));
        columns.0.sort_by_key(|(index, column)| label(&headings[*index]).filter(|_| *column == Column::Option));
        columns.cells(header, Column::Question).next().ok_or(QuizFault::NoQuestionColumn { line })?;
        columns.cells(header, Column::Answer).next().ok_or(QuizFault::NoAnswerColumn { line })?;
        if let Some(heading) = columns.cells(header, Column::Question).nth(1) {
            return Err(QuizFault::RepeatedColumn { line, heading: heading.to_owned() });
        }
        Ok(columns)
    }

    fn indices(&self, wanted: Column) -> impl Iterator<Item = usize> + Clone {
        self.0.iter().filter(move |(_, column)| *column == wanted).map(|(index, _)| *index)
    }

    /// The filled ones.
    fn cells<'a>(&self, row: &'a Row, wanted: Column) -> impl Iterator<Item = &'a str> + Clone {
        self.indices(wanted).map(|index| row.cell(index)).filter(|cell| !cell.is_empty())
    }

    /// None for a row that holds no part of a question, such as a number in the margin.
    fn question(&self, row: &Row, mark: Mark) -> Option<Result<Question, Omission>> {
        let parts = [Column::Question, Column::Answer, Column::Wrong, Column::Option, Column::Hint];
        parts.iter().find_map(|column| self.cells(row, *column).next())?;
        let text = self.cells(row, Column::Question).next().unwrap_or_default();
        let question = |kind: Kind| Question {
            hints: self.parts(row, Column::Hint).iter().map(|hint| cells::unescaped(hint)).collect(),
            feedback: self.cells(row, Column::Feedback).next().map(str::to_owned),
            ..Question::new(row.line, text, kind)
        };
        let omission = |cause: Cause| {
            let is_unanswered = cause == Cause::NoAnswer && self.cells(row, Column::Option).next().is_none();
            let cells = || HEADINGS.map(|(column, _)| self.cells(row, column).collect::<Vec<_>>().join(" | "));
            Omission { unanswered: is_unanswered.then(|| Box::new(cells())), ..Omission::new(row.line, text, cause) }
        };
        Some(self.kind(row, mark).map(question).map_err(omission))
    }

    /// One more than any list may hold is enough to refuse it.
    fn parts<'a>(&self, row: &'a Row, column: Column) -> Vec<&'a str> {
        self.cells(row, column).flat_map(cells::parts).take(2 * limits::OPTIONS + 1).collect()
    }

    fn kind(&self, row: &Row, mark: Mark) -> Result<Kind, Cause> {
        let mut answering =
            [Column::Answer, Column::Wrong, Column::Option].into_iter().flat_map(|column| self.indices(column));
        if let Some(index) = answering.find(|index| row.dates.contains(index) || cells::is_mangled(row.cell(*index))) {
            return Err(Cause::Mangled(row.cell(index).to_owned()));
        }
        let [right, wrong] = [Column::Answer, Column::Wrong].map(|column| self.parts(row, column));
        let answers = |texts: &[&str], is_right: bool| -> Vec<Answer> {
            texts.iter().map(|text| Answer::new(&cells::unescaped(text), is_right)).collect()
        };
        if right.is_empty() {
            return Err(Cause::NoAnswer);
        }
        if self.cells(row, Column::Option).next().is_some() {
            return self.keyed(row, &right, answers(&wrong, false));
        }
        if let Some(is_true) = cells::truth(&right, &wrong) {
            return Ok(Kind::Truth { is_true, if_wrong: None });
        }
        if !wrong.is_empty() {
            let mut options = [answers(&right, true), answers(&wrong, false)].concat();
            alphabetise(&mut options);
            return Ok(Kind::of_options(options));
        }
        let number = if let [only] = right[..] { number::kind(only, mark)? } else { None };
        Ok(number.or_else(|| cells::arrowed(&right)).unwrap_or_else(|| Kind::Lock(answers(&right, true))))
    }

    /// Options in columns of their own. The answer gives the right one's text, letter or number.
    fn keyed(&self, row: &Row, keys: &[&str], wrong: Vec<Answer>) -> Result<Kind, Cause> {
        let texts: Vec<_> = match self.indices(Column::Option).count() {
            1 => self.parts(row, Column::Option).into_iter().map(cells::unescaped).collect(),
            _ => self.indices(Column::Option).map(|index| row.cell(index).to_owned()).collect(),
        };
        let mut options: Vec<_> = texts.iter().map(|text| Answer::new(text, false)).collect();
        for key in keys {
            let plain = cells::unescaped(key);
            let folded = typed::fold(&plain);
            let by_text = texts.iter().position(|text| text == key || *text == plain);
            let by_text = by_text.or_else(|| texts.iter().position(|text| typed::fold(text) == folded));
            let by_label = match folded.trim_end_matches(['.', ')', '번']).as_bytes() {
                [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
                [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
                _ => None,
            };
            match (by_text, by_label.filter(|index| texts.get(*index).is_some_and(|text| !text.is_empty()))) {
                (Some(text), Some(label)) if text != label => return Err(Cause::OptionOrPosition((*key).to_owned())),
                (Some(index), _) | (_, Some(index)) => options[index].is_right = true,
                (None, None) => return Err(Cause::NoSuchOption((*key).to_owned())),
            }
        }
        options.extend(wrong);
        Ok(Kind::of_options(options))
    }
}
