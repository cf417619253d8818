//! Each member's best result on each board. Suspended members hold no place.

use rusqlite::{Row, params};

use super::members::Member;
use super::tx::limit;
use super::{Failure, Result, Tx};
use crate::domain::{Board, LoginId, Mark, MemberId, Timestamp};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) rank: i64,
    pub(crate) login: LoginId,
    pub(crate) mark: Mark,
    /// None on the money board, which is read from the balances as they are.
    pub(crate) achieved_at: Option<Timestamp>,
}

/// The board's name in the table. A room's id cannot hold a colon.
pub(super) fn key(board: &Board) -> String {
    match board {
        Board::Daily(day) => format!("daily:{day}"),
        _ => board.keyword().to_owned(),
    }
}

/// Keeps the better of this mark and the member's earlier one. Returns whether it was this one.
pub(crate) fn record(tx: &Tx, board: &Board, member: MemberId, mark: Mark, now: Timestamp) -> Result<bool> {
    let (score, tiebreak) = mark.sort_key();
    let changed = tx.execute(
        "INSERT INTO boards VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET score = ?3, tiebreak = ?4, achieved_at = ?5 WHERE (?3, ?4) < (score, tiebreak)",
        params![member, key(board), score, tiebreak, now],
    )?;
    Ok(changed > 0)
}

pub(crate) fn mark_of(tx: &Tx, board: &Board, member: MemberId) -> Result<Option<Mark>> {
    tx.optional(
        "SELECT score, tiebreak FROM boards WHERE member_id = ? AND board = ?",
        params![member, key(board)],
        |row| Ok(board.mark((row.get(0)?, row.get(1)?))),
    )
}

/// From the top.
pub(crate) fn each<E: From<Failure>>(
    tx: &Tx,
    board: &Board,
    most: Option<usize>,
    visit: impl FnMut(Standing) -> std::result::Result<(), E>,
) -> std::result::Result<(), E> {
    let mut rank: i64 = 0;
    let read = |row: &Row| {
        rank += 1;
        match board {
            Board::Money => read_balance(row, rank),
            _ => read_result(row, board, rank),
        }
    };
    match board {
        Board::Money => tx.each(
            "SELECT login, money FROM members WHERE NOT suspended ORDER BY money DESC, id LIMIT ?",
            [limit(most)],
            read,
            visit,
        ),
        _ => tx.each(
            "SELECT login, score, tiebreak, achieved_at FROM boards CROSS JOIN members ON id = member_id
             WHERE board = ? AND NOT suspended ORDER BY score, tiebreak, achieved_at, member_id LIMIT ?",
            params![key(board), limit(most)],
            read,
            visit,
        ),
    }
}

/// The money board from its other end, ranked from the deepest debt.
pub(crate) fn debtors(tx: &Tx, most: usize) -> Result<Vec<Standing>> {
    let mut rank: i64 = 0;
    tx.all(
        "SELECT login, money FROM members WHERE NOT suspended AND money < 0 ORDER BY money, id DESC LIMIT ?",
        [limit(Some(most))],
        |row| {
            rank += 1;
            read_balance(row, rank)
        },
    )
}

/// Counts everyone ahead on the index alone, then takes the few suspended away. There is a count for
/// each column of the index: given them all at once, SQLite compares them again on every row.
pub(crate) fn standing_of(tx: &Tx, board: &Board, member: &Member) -> Result<Option<Standing>> {
    if *board == Board::Money {
        return tx.optional(
            "SELECT login, money,
                    (SELECT count(*) FROM members WHERE NOT suspended AND money > own.money)
                  + (SELECT count(*) FROM members WHERE NOT suspended AND money = own.money AND id <= own.id)
             FROM members AS own WHERE id = ?",
            [member.id],
            |row| read_balance(row, row.get(2)?),
        );
    }
    tx.optional(
        "SELECT login, score, tiebreak, achieved_at,
                (SELECT count(*) FROM boards WHERE board = own.board AND score < own.score)
              + (SELECT count(*) FROM boards WHERE board = own.board AND score = own.score AND tiebreak < own.tiebreak)
              + (SELECT count(*) FROM boards WHERE board = own.board AND score = own.score AND tiebreak = own.tiebreak
                   AND achieved_at < own.achieved_at)
              + (SELECT count(*) FROM boards WHERE board = own.board AND score = own.score AND tiebreak = own.tiebreak
                   AND achieved_at = own.achieved_at AND member_id <= own.member_id)
              - (SELECT count(*) FROM members CROSS JOIN boards ON member_id = id AND board = own.board WHERE suspended
                   AND (score, tiebreak, achieved_at, member_id) < (own.score, own.tiebreak, own.achieved_at, own.member_id))
         FROM boards AS own JOIN members AS me ON me.id = own.member_id WHERE own.member_id = ? AND own.board = ?",
        params![member.id, key(board)],
        |row| read_result(row, board, row.get(4)?),
    )
}

pub(crate) fn has_entries(tx: &Tx, board: &Board) -> Result<bool> {
    tx.one("SELECT EXISTS (SELECT 1 FROM boards WHERE board = ?)", [key(board)], |row| row.get(0))
}

fn read_result(row: &Row, board: &Board, rank: i64) -> rusqlite::Result<Standing> {
    Ok(Standing { rank, login: row.get(0)?, mark: board.mark((row.get(1)?, row.get(2)?)), achieved_at: row.get(3)? })
}

fn read_balance(row: &Row, rank: i64) -> rusqlite::Result<Standing> {
    Ok(Standing { rank, login: row.get(0)?, mark: Mark::Money(row.get(1)?), achieved_at: None })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::repository::{Database, members};

    #[test]
    fn a_member_s_own_place_is_their_place_in_the_list_whatever_ties_with_them() {
        let board = Board::Room(crate::domain::RoomId::new("attic"));
        let check = |tx: &Tx| -> Result<()> {
            // Every mix of two scores, two times and two dates, three times over.
            for number in 0..24_u32 {
                let login = LoginId::stored(&format!("player{number:02}"));
                let member = members::insert(tx, &login, "", None, Timestamp(0))?;
                let mark = Mark::Escape { slips: number % 2, time: Duration::from_secs((number / 2 % 2).into()) };
                record(tx, &board, member.id, mark, Timestamp((1 - number / 4 % 2).into()))?;
                members::set_suspended(tx, member.id, number % 7 == 0)?;
            }
            let mut listed = 0;
            each(tx, &board, None, |row| -> Result<()> {
                let member = members::by_login(tx, &row.login.folded())?.unwrap();
                assert_eq!(standing_of(tx, &board, &member)?, Some(row));
                listed += 1;
                Ok(())
            })?;
            assert_eq!(listed, 20);
            Ok(())
        };
        Database::in_memory().unwrap().write(check).unwrap();
    }
}
