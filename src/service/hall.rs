//! The public lists: members, the honorary members and the boards.

use super::{Backend, Failure, Honoured, Member, Refusal, Result, Session, Standing, daily, library};
use crate::domain::{Board, Text};
use crate::repository::{boards, hall, members, rooms};
use crate::room::builtin;

/// Receives a listing row by row, so that exporting any number takes the memory of one.
pub(crate) type Sink<'a, T, E> = &'a mut dyn FnMut(T) -> std::result::Result<(), E>;

pub(crate) fn each_member<E: From<Failure>>(
    backend: &Backend,
    most: Option<usize>,
    visit: Sink<Member, E>,
) -> std::result::Result<(), E> {
    backend.database.read(|tx| members::each(tx, most, visit))
}

pub(crate) fn each_honoured<E: From<Failure>>(
    backend: &Backend,
    most: Option<usize>,
    visit: Sink<Honoured, E>,
) -> std::result::Result<(), E> {
    backend.database.read(|tx| hall::each(tx, most, visit))
}

pub(crate) fn each_standing<E: From<Failure>>(
    backend: &Backend,
    board: &Board,
    most: Option<usize>,
    visit: Sink<Standing, E>,
) -> std::result::Result<(), E> {
    backend.database.read(|tx| boards::each(tx, board, most, visit))
}

/// Gathers one of the listings above, for a screen that shows a page of it.
pub(crate) fn gather<T>(list: impl FnOnce(Sink<T, Failure>) -> std::result::Result<(), Failure>) -> Result<Vec<T>> {
    let mut rows = Vec::new();
    list(&mut |row| {
        rows.push(row);
        Ok(())
    })?;
    Ok(rows)
}

pub(crate) fn debtors(backend: &Backend, most: usize) -> Result<Vec<Standing>> {
    Ok(backend.database.read(|tx| boards::debtors(tx, most))?)
}

pub(crate) fn own_entry(session: &Session) -> Result<Option<Honoured>> {
    session.read(|action| Ok(hall::entry_of(action.tx, action.member.id)?))
}

pub(crate) fn own_standing(session: &Session, board: &Board) -> Result<Option<Standing>> {
    session.read(|action| Ok(boards::standing_of(action.tx, board, &action.member)?))
}

/// A removed room's board is still found, for as long as anyone stands on it.
pub(crate) fn board_named(backend: &Backend, keyword: &str) -> Result<Board> {
    let board = Board::named(keyword, daily::current_day(backend)?);
    let Board::Room(id) = &board else {
        return Ok(board);
    };
    let exists = backend
        .database
        .read(|tx| -> Result<bool> { Ok(rooms::hash_of(tx, id)?.is_some() || boards::has_entries(tx, &board)?) })?;
    if exists || builtin::find(id).is_some() {
        Ok(board)
    } else if id.as_str() == Board::LADDER_ALIAS {
        Ok(Board::Ladder)
    } else {
        Err(Refusal::NoSuchBoard(id.clone()).into())
    }
}

pub(crate) fn members_page(backend: &Backend, skip: usize, most: usize) -> Result<Vec<Member>> {
    Ok(backend.database.read(|tx| members::page(tx, skip, most))?)
}

/// Every board in the hall, a room's with its title.
pub(crate) fn boards(backend: &Backend) -> Result<Vec<(Board, Option<Text>)>> {
    let rooms = library::list(backend)?.into_iter().map(|room| (Board::Room(room.id), Some(room.title)));
    let others = [Board::Daily(daily::current_day(backend)?)]
        .into_iter()
        .chain(Board::ARCADE)
        .chain([Board::Money, Board::Ladder]);
    Ok(rooms.chain(others.map(|board| (board, None))).collect())
}
