//! The sentences and tables of a host's desk, for the commands and the browser alike.

pub(crate) mod marks;

use super::{Block, Column, Table, Tone, format};
use crate::domain::{Clock, Language, Phase};
use crate::service::gathering::Pass;
use crate::service::gathering::board::{LiveBoard, SeatLine, Stuck, TeamLine};
use crate::service::gathering::host::Overview;
use crate::service::gathering::setup::Expected;
use crate::sheet::roster::Pupil;

pub(crate) fn expected(roster: Vec<Pupil>) -> Vec<Expected> {
    roster.into_iter().map(|pupil| Expected { name: pupil.name, pupil_id: pupil.pupil_id, team: pupil.team }).collect()
}

pub(crate) fn phase(language: Language, phase: Phase) -> String {
    match phase {
        Phase::Waiting => t!(language, "desk-waiting"),
        Phase::Running => t!(language, "desk-running"),
        Phase::Paused => t!(language, "desk-paused"),
        Phase::TimeUp => t!(language, "desk-time-up"),
        Phase::Ended => t!(language, "desk-ended"),
    }
}

pub(crate) fn clock(language: Language, clock: &Clock) -> String {
    let state = phase(language, clock.phase);
    match clock.left().filter(|_| !clock.phase.is_over()) {
        Some(left) => t!(language, "desk-time-left", state = state, time = format::duration(left)),
        None => state,
    }
}

pub(crate) fn heading(language: Language, overview: &Overview) -> String {
    let gathering = &overview.gathering;
    format!("{} · {} · {}", overview.title.get(language), gathering.terms.code, clock(language, &gathering.clock))
}

pub(crate) fn list(language: Language, events: &[Overview]) -> Table {
    let columns = vec![
        Column::left(t!(language, "desk-column-code")),
        Column::left(t!(language, "admin-column-room")),
        Column::left(t!(language, "desk-column-status")),
        Column::right(t!(language, "desk-column-seats")),
        Column::left(t!(language, "desk-column-made")).optional(),
    ];
    let row = |Overview { gathering, title, seats }: &Overview| {
        let (terms, title) = (&gathering.terms, title.get(language).to_owned());
        let made = format::date_and_time(terms.created_at);
        vec![terms.code.clone(), title, clock(language, &gathering.clock), seats.to_string(), made]
    };
    Table { columns, rows: events.iter().map(row).collect() }
}

/// The whole board, as text and a table.
pub(crate) fn board(language: Language, board: &LiveBoard) -> Vec<Block> {
    let mut blocks = vec![Block::Text(Tone::Heading, heading(language, &board.overview))];
    blocks.push(if board.teams.is_empty() {
        Block::plain(t!(language, "desk-nobody"))
    } else {
        Block::Table(teams(language, &board.teams))
    });
    for line in &board.teams {
        let team = &line.standing.name;
        blocks.extend(line.stuck.iter().map(|at| Block::plain(format!("{team}: {}", stuck(language, at)))));
    }
    blocks.extend(not_here(language, &board.seats).map(|names| Block::Text(Tone::Quiet, names)));
    blocks
}

pub(crate) fn not_here(language: Language, seats: &[SeatLine]) -> Option<String> {
    let absent: Vec<&str> = seats.iter().filter(|seat| !seat.has_come).map(|seat| seat.name.as_str()).collect();
    (!absent.is_empty()).then(|| t!(language, "desk-not-here", names = absent.join(", ")))
}

pub(crate) fn whereabouts(language: Language, line: &TeamLine) -> String {
    if line.standing.score.is_escaped {
        t!(language, "desk-out-in", time = format::duration(line.standing.score.time))
    } else {
        t!(language, "desk-at-stage", stage = line.stage, time = format::duration(line.idle_for))
    }
}

pub(crate) fn teams(language: Language, lines: &[TeamLine]) -> Table {
    let columns = vec![
        Column::right("#".to_owned()),
        Column::left(t!(language, "desk-column-team")),
        Column::left(t!(language, "admin-column-where")),
        Column::right(t!(language, "admin-column-solved")),
        Column::right(t!(language, "admin-column-wrong")),
        Column::right(t!(language, "admin-column-hints")).optional(),
        Column::left(t!(language, "desk-column-players")).optional(),
    ];
    let row = |line: &TeamLine| {
        let (standing, score, place) = (&line.standing, &line.standing.score, whereabouts(language, line));
        let (solved, wrong) = (format!("{}/{}", score.solved, score.puzzles), score.wrong_answers.to_string());
        let (rank, players) = (standing.place.to_string(), standing.players.join(", "));
        vec![rank, standing.name.clone(), place, solved, wrong, score.hints.to_string(), players]
    };
    Table { columns, rows: lines.iter().map(row).collect() }
}

/// It holds the team's right answer.
fn stuck(language: Language, stuck: &Stuck) -> String {
    let answer = stuck.right_answer.as_ref().map(|answer| t!(language, "desk-answer", answer = answer));
    [struggle(language, stuck)].into_iter().chain(answer).collect::<Vec<_>>().join(" · ")
}

pub(crate) fn struggle(language: Language, stuck: &Stuck) -> String {
    let mut parts = vec![t!(language, "desk-stuck", puzzle = stuck.puzzle.name, time = format::duration(stuck.time))];
    if !stuck.players.is_empty() {
        parts.push(stuck.players.join(", "));
    }
    if !stuck.wrong_answers.is_empty() {
        parts.push(t!(language, "desk-tried", answers = stuck.wrong_answers.join(" | ")));
    }
    parts.join(" · ")
}

pub(crate) fn door(language: Language, is_open: bool) -> String {
    if is_open { t!(language, "desk-door-open") } else { t!(language, "desk-door-closed") }
}

pub(crate) fn deleted(language: Language, is_traceless: bool) -> String {
    if is_traceless { t!(language, "desk-deleted") } else { t!(language, "desk-deleted-with-traces") }
}

pub(crate) fn pass(language: Language, pass: &Pass) -> String {
    t!(language, "event-pass", pass = pass.code, minutes = pass.minutes)
}

pub(crate) fn roster(language: Language, roster: &[Expected]) -> Table {
    let titles =
        [t!(language, "desk-column-name"), t!(language, "desk-column-pupil-id"), t!(language, "desk-column-team")];
    let row = |pupil: &Expected| {
        vec![pupil.name.clone(), pupil.pupil_id.clone().unwrap_or_default(), pupil.team.clone().unwrap_or_default()]
    };
    Table { columns: titles.map(Column::left).into(), rows: roster.iter().map(row).collect() }
}
