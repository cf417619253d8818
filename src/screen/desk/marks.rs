//! An event's marks: as tables for people, and as rows for a spreadsheet or a script.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::domain::Language;
use crate::room::PuzzleName;
use crate::screen::export::{Format, Rows};
use crate::screen::{Column, Table, format};
use crate::service::gathering::marks::{Attendance, Holdup, Marks, PupilMark};
use crate::service::gathering::{HINT_COST, LEAST_POINTS, WRONG_COST};

const FIELDS: [&str; 10] =
    ["name", "pupil_id", "team", "status", "solved", "puzzles", "wrong_answers", "hints", "seconds", "mark"];

pub(crate) fn rule(language: Language) -> String {
    t!(language, "desk-rule", wrong = WRONG_COST, hint = HINT_COST, least = LEAST_POINTS)
}

/// A row for each seat.
pub(crate) fn write(marks: &Marks, format: Format, output: impl Write) -> io::Result<()> {
    // No id holds a colon, so a puzzle called `name` or `team` clashes with nothing.
    let field = |id: &str| if FIELDS.contains(&id) { format!("puzzle:{id}") } else { id.to_owned() };
    let of_puzzles = marks.puzzles.iter().map(|puzzle| field(&puzzle.keyword));
    let mut rows = Rows::begin(format, FIELDS.map(str::to_owned).into_iter().chain(of_puzzles).collect(), output)?;
    for pupil in &marks.pupils {
        rows.row(&values(pupil, marks.puzzles.len()))?;
    }
    rows.finish()?.flush()
}

fn values(pupil: &PupilMark, puzzles: usize) -> Vec<Value> {
    let status = match pupil.status {
        Attendance::Absent => "absent",
        Attendance::Inside => "inside",
        Attendance::Escaped => "escaped",
        Attendance::OutOfTime => "out-of-time",
    };
    let mut values = vec![json!(pupil.name), json!(pupil.pupil_id), json!(pupil.team), json!(status)];
    match &pupil.score {
        Some(score) => {
            values.extend([score.solved, puzzles].map(Value::from));
            values.extend([score.wrong_answers, score.hints].map(Value::from));
            values.extend([json!(score.time.as_secs()), json!(score.mark)]);
            values.extend(score.points().map(Value::from));
        }
        None => values.extend([0, puzzles].map(Value::from)),
    }
    values.resize(FIELDS.len() + puzzles, json!(0));
    values
}

pub(crate) fn status(language: Language, status: Attendance) -> String {
    match status {
        Attendance::Absent => t!(language, "desk-absent"),
        Attendance::Inside => t!(language, "desk-inside"),
        Attendance::Escaped => t!(language, "admin-report-escaped"),
        Attendance::OutOfTime => t!(language, "desk-out-of-time"),
    }
}

pub(crate) fn pupils(language: Language, marks: &Marks, heading: impl Fn(&PuzzleName) -> &str) -> Table {
    let mut columns = vec![
        Column::left(t!(language, "desk-column-name")),
        Column::left(t!(language, "desk-column-pupil-id")).optional(),
        Column::left(t!(language, "desk-column-team")).optional(),
        Column::left(t!(language, "desk-column-status")),
        Column::right(t!(language, "desk-column-mark")),
        Column::right(t!(language, "admin-column-solved")),
        Column::right(t!(language, "admin-column-wrong")).optional(),
        Column::right(t!(language, "admin-column-hints")).optional(),
        Column::right(t!(language, "admin-column-time")).optional(),
    ];
    columns.extend(marks.puzzles.iter().map(|puzzle| Column::right(heading(puzzle).to_owned()).optional()));
    let row = |pupil: &PupilMark| {
        let [id, team] = [&pupil.pupil_id, &pupil.team].map(|text| text.clone().unwrap_or_default());
        let mut cells = vec![pupil.name.clone(), id, team, status(language, pupil.status)];
        if let Some(score) = &pupil.score {
            cells.extend([score.mark.to_string(), format!("{}/{}", score.solved, score.puzzles)]);
            cells.extend([score.wrong_answers.to_string(), score.hints.to_string(), format::duration(score.time)]);
            cells.extend(score.points().map(|points| points.to_string()));
        }
        cells.resize(columns.len(), String::new());
        cells
    };
    let rows = marks.pupils.iter().map(row).collect();
    Table { columns, rows }
}

pub(crate) fn holdups(language: Language, marks: &Marks) -> Table {
    let columns = vec![
        Column::left(t!(language, "admin-column-puzzle")),
        Column::right(t!(language, "admin-column-solved")),
        Column::right(t!(language, "desk-column-mean-time")),
        Column::right(t!(language, "admin-column-wrong")),
        Column::right(t!(language, "admin-column-hints")).optional(),
        Column::left(t!(language, "desk-column-commonest")),
    ];
    let row = |holdup: &Holdup| {
        let answers: Vec<String> =
            holdup.commonest.iter().map(|(answer, teams)| format!("{answer} ({teams})")).collect();
        vec![
            holdup.puzzle.name.get(language).to_owned(),
            format!("{}/{}", holdup.solved, holdup.reached),
            format::duration(holdup.mean_time),
            holdup.wrong_answers.to_string(),
            holdup.hints.to_string(),
            answers.join(", "),
        ]
    };
    Table { columns, rows: marks.holdups.iter().map(row).collect() }
}
