//! `admin report`.

use clap::Args;
use serde_json::{Value, json};

use crate::cli::context::{CommandError, Context};
use crate::cli::export::{self, Export, ListOptions};
use crate::domain::Language;
use crate::domain::RoomId;
use crate::screen::format;
use crate::screen::{Column, Table};
use crate::service::Backend;
use crate::service::admin::report::{self, LatestRun, Line, Puzzle, RunStatus};

const MEMBER_FIELDS: &[&str] = &[
    "id",
    "suspended",
    "status",
    "room",
    "stage",
    "stages",
    "stuck_at",
    "slips",
    "hints",
    "seconds",
    "escapes",
    "last_move_at",
    "solved",
    "puzzles",
    "attempts",
    "total_slips",
];
const PUZZLE_FIELDS: &[&str] = &["room", "puzzle", "name", "reached", "solved", "stuck", "wrong_answers", "hints"];
const BAR_WIDTH: usize = 12;

#[derive(Args)]
pub(in crate::cli) struct Options {
    /// A room's id [default: every room that has been entered]
    room: Option<String>,
    /// Only the puzzles; with --json or --csv, a row per puzzle instead of per member
    #[arg(long)]
    puzzles: bool,
    #[command(flatten)]
    list: ListOptions,
}

pub(super) fn run(context: &Context, options: &Options) -> Result<(), CommandError> {
    let backend = context.backend()?;
    let room = options.room.as_deref().map(|typed| report::room_named(&backend, typed)).transpose()?;
    match options.list.export(if options.puzzles { PUZZLE_FIELDS } else { MEMBER_FIELDS })? {
        Some(export) => write_rows(context.language(), &backend, room.as_ref(), options, export),
        None => print_tables(context.language(), &backend, room.as_ref(), options, context.is_fancy()),
    }
}

fn write_rows(
    language: Language,
    backend: &Backend,
    room: Option<&RoomId>,
    options: &Options,
    mut export: Export,
) -> Result<(), CommandError> {
    let mut allowed = 0..options.list.limit.unwrap_or(usize::MAX);
    let mut write = |values: Vec<Value>| allowed.next().map_or(Ok(()), |_| export.row(&values));
    let puzzles = report::survey::<CommandError>(backend, room, &mut |line| {
        if options.puzzles { Ok(()) } else { Ok(write(member_values(&line))?) }
    })?;
    for (room, of_room) in puzzles.iter().filter(|_| options.puzzles) {
        for puzzle in of_room {
            let names = [room.as_str(), &puzzle.thing, puzzle.name.get(language)].map(Value::from);
            write(names.into_iter().chain(figures(puzzle).map(Value::from)).collect())?;
        }
    }
    Ok(export.finish()?)
}

fn member_values(line: &Line) -> Vec<Value> {
    let status = match line.run.as_ref().map(|run| run.status) {
        None => "not-started",
        Some(RunStatus::Open) => "inside",
        Some(RunStatus::Finished) => "escaped",
        Some(RunStatus::GivenUp) => "gave-up",
    };
    let mut values = vec![json!(line.member.login.as_str()), json!(line.member.suspended), json!(status)];
    values.extend(line.run.iter().flat_map(|run| {
        [
            json!(run.room.as_str()),
            json!(run.stage),
            json!(run.stages),
            json!(run.stuck_at.as_ref().map(|puzzle| &puzzle.thing)),
            json!(run.slips),
            json!(run.hints),
            json!(run.time.as_secs()),
            json!(run.escapes),
            json!(run.moved_at.rfc3339()),
            json!(run.solved),
            json!(run.puzzles),
            json!(run.attempts),
            json!(run.total_slips),
        ]
    }));
    values.resize(MEMBER_FIELDS.len(), Value::Null);
    values
}

fn figures(puzzle: &Puzzle) -> [usize; 5] {
    [puzzle.reached, puzzle.solved, puzzle.stuck(), puzzle.wrong_answers, puzzle.hints]
}

fn print_tables(
    language: Language,
    backend: &Backend,
    room: Option<&RoomId>,
    options: &Options,
    has_bars: bool,
) -> Result<(), CommandError> {
    let most = options.list.limit.unwrap_or(export::TABLE_ROWS);
    let (mut rows, mut total) = (Vec::new(), 0);
    let puzzles = report::survey::<CommandError>(backend, room, &mut |line| {
        if total < most {
            rows.push(member_row(language, &line));
        }
        total += 1;
        Ok(())
    })?;
    if total > 0 && !options.puzzles {
        export::print_table(&Table { columns: member_columns(language), rows })?;
        if total > most && options.list.limit.is_none() {
            export::print_line(&t!(language, "hall-more-rows", shown = most))?;
        }
    }
    if puzzles.is_empty() {
        export::print_line(&t!(language, "admin-report-empty"))?;
    }
    for (room, of_room) in puzzles.iter().filter(|(_, of_room)| !of_room.is_empty()) {
        export::print_line(&format!("\n{}", t!(language, "admin-report-puzzles", room = room)))?;
        export::print_table(&puzzle_table(language, of_room, has_bars))?;
    }
    Ok(())
}

fn member_columns(language: Language) -> Vec<Column> {
    vec![
        Column::left(t!(language, "admin-column-member")),
        Column::left(t!(language, "admin-column-room")),
        Column::left(t!(language, "admin-column-where")),
        Column::right(t!(language, "admin-column-solved")),
        Column::right(t!(language, "admin-column-slips")),
        Column::right(t!(language, "admin-column-hints")).optional(),
        Column::right(t!(language, "admin-column-time")).optional(),
        Column::left(t!(language, "admin-column-stuck-at")).optional(),
        Column::right(t!(language, "admin-column-attempts")).optional(),
        Column::right(t!(language, "admin-column-total-slips")).optional(),
    ]
}

fn member_row(language: Language, Line { member, run }: &Line) -> Vec<String> {
    let name = if member.suspended {
        t!(language, "admin-report-suspended", id = member.login)
    } else {
        member.login.to_string()
    };
    let Some(run) = run else { return vec![name, String::new(), t!(language, "admin-report-not-started")] };
    vec![
        name,
        run.room.to_string(),
        place(language, run),
        format!("{}/{}", run.solved, run.puzzles),
        run.slips.to_string(),
        run.hints.to_string(),
        format::duration(run.time),
        run.stuck_at.as_ref().map(|puzzle| puzzle.name.get(language).to_owned()).unwrap_or_default(),
        run.attempts.to_string(),
        run.total_slips.to_string(),
    ]
}

fn place(language: Language, run: &LatestRun) -> String {
    match run.status {
        RunStatus::Open => t!(language, "admin-report-inside", stage = run.stage, stages = run.stages),
        RunStatus::Finished => t!(language, "admin-report-escaped"),
        RunStatus::GivenUp => t!(language, "admin-report-gave-up", stage = run.stage, stages = run.stages),
    }
}

fn puzzle_table(language: Language, puzzles: &[Puzzle], has_bars: bool) -> Table {
    let mut columns = vec![
        Column::left(t!(language, "admin-column-puzzle")),
        Column::right(t!(language, "admin-column-reached")),
        Column::right(t!(language, "admin-column-solved")).optional(),
        Column::right(t!(language, "admin-column-stuck")),
        Column::right(t!(language, "admin-column-wrong")),
        Column::right(t!(language, "admin-column-hints")).optional(),
    ];
    if has_bars {
        columns.push(Column::left(t!(language, "admin-column-slips")).optional());
    }
    let worst = puzzles.iter().map(Puzzle::slips).max().unwrap_or(0);
    let row = |puzzle: &Puzzle| -> Vec<String> {
        let mut cells = vec![puzzle.name.get(language).to_owned()];
        cells.extend(figures(puzzle).map(|figure| figure.to_string()));
        if has_bars {
            cells.push(crate::terminal::figures::bar(puzzle.slips(), worst, BAR_WIDTH));
        }
        cells
    };
    Table { columns, rows: puzzles.iter().map(row).collect() }
}
