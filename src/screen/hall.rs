//! The hall of fame: the honorary members and the boards.

use super::{Block, Column, Context, Entry, Menu, Place, Scene, Screen, Table, Tone, format};
use crate::domain::{Board, Language, Mark, Text};
use crate::service::{Backend, Honoured, Result, Standing, hall};

/// Places shown from the top of a list, and from the bottom of the money board.
const TOP: usize = 10;
const DEEPEST: usize = 5;

pub(super) fn screen(cx: &Context, keyword: Option<&str>) -> Result<Screen> {
    let language = cx.language();
    let (title, boards) = (t!(language, "menu-hall"), hall::boards(&cx.backend)?);
    let (heading, rows) = match boards.iter().find(|(board, _)| Some(board.keyword()) == keyword) {
        Some((board, room)) => (board_title(language, board, room.as_ref()), standings(cx, board)?),
        None => (title.clone(), honoured(cx)?),
    };
    let is_alias_free = boards.iter().all(|(board, _)| board.keyword() != Board::LADDER_ALIAS);
    let entry = |(board, room): &(Board, Option<Text>)| {
        let place = Place::Hall(Some(board.keyword().to_owned()));
        let keyword = if *board == Board::Ladder && is_alias_free { Board::LADDER_ALIAS } else { board.keyword() };
        Entry::link(keyword, board_title(language, board, room.as_ref()), place)
    };
    let (newer, older): (Vec<_>, Vec<_>) = boards.iter().partition(|(board, _)| *board == Board::Ladder);
    let menu = Menu::asking(t!(language, "hall-question")).with_all(older.into_iter().map(entry)).back(cx, cx.home());
    let menu = newer.into_iter().map(entry).fold(menu, |menu, entry| menu.with_newer(cx, entry));
    let lead = [vec![Block::title(heading)], rows, vec![Block::Beat]].concat();
    Ok(Screen { lead, ..Screen::new(Scene::titled(title), menu) })
}

fn board_title(language: Language, board: &Board, room: Option<&Text>) -> String {
    match board {
        Board::Room(id) => room.map_or(id.as_str(), |title| title.get(language)).to_owned(),
        Board::Daily(_) => t!(language, "hall-board-daily"),
        Board::Race => t!(language, "hall-board-race"),
        Board::Cards => t!(language, "hall-board-cards"),
        Board::Bowling => t!(language, "hall-board-bowling"),
        Board::Money => t!(language, "hall-board-money"),
        Board::Ladder => t!(language, "battle-bonus"),
    }
}

fn honoured(cx: &Context) -> Result<Vec<Block>> {
    let language = cx.language();
    let top = hall::gather(|sink| hall::each_honoured(&cx.backend, Some(TOP), sink))?;
    if top.is_empty() {
        return Ok(vec![Block::plain(t!(language, "hall-nobody-escaped"))]);
    }
    let mut blocks =
        vec![Block::Text(Tone::Heading, t!(language, "hall-honorary")), Block::Table(honoured_table(language, &top))];
    if let Some(own) = cx.member().map_or(Ok(None), hall::own_entry)? {
        let date = format::date(own.escaped_at);
        blocks.push(Block::Text(Tone::Good, t!(language, "hall-own-entry", place = own.place, date = date)));
    }
    Ok(blocks)
}

pub(super) fn standings(cx: &Context, board: &Board) -> Result<Vec<Block>> {
    let language = cx.language();
    let top = hall::gather(|sink| hall::each_standing(&cx.backend, board, Some(TOP), sink))?;
    if top.is_empty() {
        return Ok(vec![Block::plain(t!(language, "hall-board-empty"))]);
    }
    let mut blocks = vec![Block::Table(board_table(language, board, &top))];
    if let Some(own) = cx.member().map_or(Ok(None), |session| hall::own_standing(session, board))? {
        let figures = figures(language, own.mark);
        blocks.push(Block::Text(Tone::Good, t!(language, "hall-own-place", place = own.rank, figures = figures)));
    }
    if let Some(debtors) = debtors_table(language, &cx.backend, board)? {
        blocks.extend([Block::Text(Tone::Heading, t!(language, "hall-deepest")), Block::Table(debtors)]);
    }
    Ok(blocks)
}

/// The other end of the money board, if anyone is in debt.
pub(crate) fn debtors_table(language: Language, backend: &Backend, board: &Board) -> Result<Option<Table>> {
    let debtors = if *board == Board::Money { hall::debtors(backend, DEEPEST)? } else { Vec::new() };
    Ok((!debtors.is_empty()).then(|| board_table(language, board, &debtors)))
}

pub(crate) fn honoured_table(language: Language, entries: &[Honoured]) -> Table {
    Table {
        columns: vec![
            Column::right("#".to_owned()),
            Column::left(t!(language, "hall-column-id")),
            Column::left(t!(language, "hall-column-escaped")),
        ],
        rows: entries
            .iter()
            .map(|entry| {
                vec![entry.place.to_string(), entry.login.to_string(), format::date_and_time(entry.escaped_at)]
            })
            .collect(),
    }
}

pub(crate) fn board_table(language: Language, board: &Board, standings: &[Standing]) -> Table {
    let figures = match board {
        Board::Room(_) | Board::Daily(_) => vec![t!(language, "hall-column-slips"), t!(language, "hall-column-time")],
        Board::Race => vec![t!(language, "hall-column-wins")],
        Board::Cards => vec![t!(language, "hall-column-tries"), t!(language, "hall-column-misses")],
        Board::Bowling => vec![t!(language, "hall-column-score")],
        Board::Money => vec![t!(language, "hall-column-money")],
        Board::Ladder => vec![t!(language, "hall-column-rung"), t!(language, "hall-column-hp")],
    };
    let mut columns = vec![Column::right("#".to_owned()), Column::left(t!(language, "hall-column-id"))];
    columns.extend(figures.into_iter().map(Column::right));
    if *board != Board::Money {
        columns.push(Column::left(t!(language, "hall-column-date")).optional());
    }
    let row = |standing: &Standing| -> Vec<String> {
        let mut cells = vec![standing.rank.to_string(), standing.login.to_string()];
        cells.extend(match standing.mark {
            Mark::Escape { slips, time } => vec![slips.to_string(), format::duration(time)],
            Mark::Cards { tries, misses } => vec![tries.to_string(), misses.to_string()],
            Mark::Race { wins: figure } | Mark::Bowling { score: figure } => vec![figure.to_string()],
            Mark::Money(balance) => vec![format::won(language, balance)],
            Mark::Ladder { rung, hp } => vec![rung.0.to_string(), hp.to_string()],
        });
        cells.extend(standing.achieved_at.map(format::date));
        cells
    };
    Table { columns, rows: standings.iter().map(row).collect() }
}

/// A mark as a short phrase, such as "2 slips, 4:05".
pub(super) fn figures(language: Language, mark: Mark) -> String {
    match mark {
        Mark::Escape { slips, time } => {
            t!(language, "hall-figures-escape", slips = slips, time = format::duration(time))
        }
        Mark::Ladder { rung, hp } => t!(language, "hall-figures-ladder", rung = rung.0, hp = hp),
        Mark::Race { wins } => t!(language, "hall-figures-race", wins = wins),
        Mark::Cards { tries, .. } => t!(language, "hall-figures-cards", tries = tries),
        Mark::Bowling { score } => t!(language, "hall-figures-bowling", score = score),
        Mark::Money(balance) => format::won(language, balance),
    }
}
