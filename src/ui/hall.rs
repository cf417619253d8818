//! The hall of fame: the honorary members and the boards.

use super::format;
use super::prompt::{Block, Column, Flow, Menu, Scene, Table, Tone, Ui};
use crate::domain::{Board, Mark};
use crate::service::{self, Backend, Honoured, Session, Standing, hall, library};
use crate::words;

/// Places shown from the top of a list, and from the bottom of the money board.
const TOP: usize = 10;
const DEEPEST: usize = 5;

pub(super) fn run(ui: &mut Ui, backend: &Backend, session: Option<&Session>) -> Flow<()> {
    let mut last = String::new();
    ui.set_scene(Scene::titled(t!("menu-hall")));
    show_honoured(ui, backend, session)?;
    let Some(boards) = ui.attempt(titled_boards(backend))? else { return Ok(()) };
    loop {
        ui.pause()?;
        ui.set_scene(Scene::titled(t!("menu-hall")));
        let menu =
            boards.iter().fold(Menu::new(t!("hall-question")), |menu, it| menu.item(it.0.keyword(), &it.1, Some(it)));
        let Some((board, title)) = ui.choose(menu.back(None).start_on(&last))? else { return Ok(()) };
        board.keyword().clone_into(&mut last);
        ui.set_scene(Scene::titled(title));
        show_board(ui, backend, session, board)?;
    }
}

fn titled_boards(backend: &Backend) -> service::Result<Vec<(Board, String)>> {
    let rooms = library::list(backend)?.into_iter();
    let mut boards: Vec<(Board, String)> =
        rooms.map(|it| (Board::Room(it.id), words::local(&it.title).to_owned())).collect();
    boards.extend([
        (Board::Daily(service::daily::current_day(backend)?), t!("hall-board-daily")),
        (Board::Race, t!("hall-board-race")),
        (Board::Cards, t!("hall-board-cards")),
        (Board::Bowling, t!("hall-board-bowling")),
        (Board::Money, t!("hall-board-money")),
    ]);
    Ok(boards)
}

fn show_honoured(ui: &mut Ui, backend: &Backend, session: Option<&Session>) -> Flow<()> {
    let Some(top) = ui.attempt(hall::gather(|visit| hall::each_honoured(backend, Some(TOP), visit)))? else {
        return Ok(());
    };
    if top.is_empty() {
        ui.say(t!("hall-nobody-escaped"));
        return Ok(());
    }
    ui.note(Tone::Heading, t!("hall-honorary"));
    ui.show(Block::Table(honoured_table(&top)));
    if let Some(own) = ui.attempt(session.map_or(Ok(None), hall::own_entry))?.flatten() {
        ui.note(Tone::Good, t!("hall-own-entry", place = own.place, date = format::date(own.escaped_at)));
    }
    Ok(())
}

pub(super) fn show_board(ui: &mut Ui, backend: &Backend, session: Option<&Session>, board: &Board) -> Flow<()> {
    let Some(top) = ui.attempt(hall::gather(|visit| hall::each_standing(backend, board, Some(TOP), visit)))? else {
        return Ok(());
    };
    if top.is_empty() {
        ui.say(t!("hall-board-empty"));
        return Ok(());
    }
    ui.show(Block::Table(board_table(board, &top)));
    if let Some(own) = ui.attempt(session.map_or(Ok(None), |session| hall::own_standing(session, board)))?.flatten() {
        ui.note(Tone::Good, t!("hall-own-place", place = own.rank, figures = figures(own.mark)));
    }
    if let Some(debtors) = ui.attempt(debtors_table(backend, board))?.flatten() {
        ui.note(Tone::Heading, t!("hall-deepest"));
        ui.show(Block::Table(debtors));
    }
    Ok(())
}

/// The other end of the money board, if anyone is in debt.
pub(crate) fn debtors_table(backend: &Backend, board: &Board) -> service::Result<Option<Table>> {
    let debtors = if *board == Board::Money { hall::debtors(backend, DEEPEST)? } else { Vec::new() };
    Ok((!debtors.is_empty()).then(|| board_table(board, &debtors)))
}

pub(crate) fn honoured_table(entries: &[Honoured]) -> Table {
    Table {
        columns: vec![
            Column::right("#".to_owned()),
            Column::left(t!("hall-column-id")),
            Column::left(t!("hall-column-escaped")),
        ],
        rows: entries
            .iter()
            .map(|it| vec![it.place.to_string(), it.login.to_string(), format::date_and_time(it.escaped_at)])
            .collect(),
    }
}

pub(crate) fn board_table(board: &Board, standings: &[Standing]) -> Table {
    let figures = match board {
        Board::Room(_) | Board::Daily(_) => vec![t!("hall-column-slips"), t!("hall-column-time")],
        Board::Race => vec![t!("hall-column-wins")],
        Board::Cards => vec![t!("hall-column-tries"), t!("hall-column-misses")],
        Board::Bowling => vec![t!("hall-column-score")],
        Board::Money => vec![t!("hall-column-money")],
    };
    let mut columns = vec![Column::right("#".to_owned()), Column::left(t!("hall-column-id"))];
    columns.extend(figures.into_iter().map(Column::right));
    columns.extend((*board != Board::Money).then(|| Column::left(t!("hall-column-date")).optional()));
    let row = |standing: &Standing| -> Vec<String> {
        let mut cells = vec![standing.rank.to_string(), standing.login.to_string()];
        cells.extend(match standing.mark {
            Mark::Escape { slips, time } => vec![slips.to_string(), format::duration(time)],
            Mark::Cards { tries, misses } => vec![tries.to_string(), misses.to_string()],
            Mark::Race { wins: figure } | Mark::Bowling { score: figure } => vec![figure.to_string()],
            Mark::Money(balance) => vec![format::won(balance)],
        });
        cells.extend(standing.achieved_at.map(format::date));
        cells
    };
    Table { columns, rows: standings.iter().map(row).collect() }
}

/// A mark as a short phrase, such as "2 slips, 4:05".
pub(super) fn figures(mark: Mark) -> String {
    match mark {
        Mark::Escape { slips, time } => t!("hall-figures-escape", slips = slips, time = format::duration(time)),
        Mark::Race { wins } => t!("hall-figures-race", wins = wins),
        Mark::Cards { tries, .. } => t!("hall-figures-cards", tries = tries),
        Mark::Bowling { score } => t!("hall-figures-bowling", score = score),
        Mark::Money(balance) => format::won(balance),
    }
}
