//! Members and their password hashes.

use rusqlite::{Row, params};

use super::tx::limit;
use super::{Failure, Result, Tx, grades};
use crate::domain::{Grade, Language, LoginId, LoginToken, MemberId, Money, StandardGrade, Timestamp};

/// What anyone may know about a member. The password hash is read separately.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Member {
    pub(crate) id: MemberId,
    pub(crate) login: LoginId,
    pub(crate) grade: Grade,
    pub(crate) money: Money,
    pub(crate) language: Option<Language>,
    pub(crate) joined_at: Timestamp,
    pub(crate) suspended: bool,
}

/// How an existing ID stands in the way of a new one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Clash {
    Same,
    LooksLike(LoginId),
}

macro_rules! select_members {
    ($rest:literal) => {
        concat!(
            "SELECT id, login, money, language, joined_at, suspended, login_token, grade, name_en, name_ko
             FROM members LEFT JOIN story_grades USING (grade) ",
            $rest
        )
    };
}

fn read(row: &Row) -> rusqlite::Result<Member> {
    Ok(Member {
        id: row.get(0)?,
        login: row.get(1)?,
        money: row.get(2)?,
        language: row.get(3)?,
        joined_at: row.get(4)?,
        suspended: row.get(5)?,
        grade: grades::read(row, 7)?,
    })
}

pub(crate) fn insert(
    tx: &Tx,
    login: &LoginId,
    password_hash: &str,
    language: Option<Language>,
    now: Timestamp,
) -> Result<Member> {
    let [look, folded_look] = login.looks();
    let id: MemberId = tx.one(
        "INSERT INTO members (login, folded, look, folded_look, password_hash, login_token, language, grade, joined_at)
         VALUES (?, ?, ?, ?, ?, random(), ?, ?, ?) RETURNING id",
        params![
            login,
            login.folded(),
            look,
            folded_look,
            password_hash,
            language,
            StandardGrade::Regular.keyword(),
            now
        ],
        |row| row.get(0),
    )?;
    tx.one(select_members!("WHERE id = ?"), [id], read)
}

pub(crate) fn by_id(tx: &Tx, id: MemberId) -> Result<Option<Member>> {
    tx.optional(select_members!("WHERE id = ?"), [id], read)
}

pub(crate) fn with_token(tx: &Tx, id: MemberId) -> Result<Option<(Member, LoginToken)>> {
    tx.optional(select_members!("WHERE id = ?"), [id], |row| Ok((read(row)?, row.get(6)?)))
}

pub(crate) fn by_login(tx: &Tx, folded: &str) -> Result<Option<Member>> {
    tx.optional(select_members!("WHERE folded = ?"), [folded], read)
}

pub(crate) fn clash(tx: &Tx, login: &LoginId) -> Result<Option<Clash>> {
    if by_login(tx, &login.folded())?.is_some() {
        return Ok(Some(Clash::Same));
    }
    tx.optional("SELECT login FROM members WHERE look = ? OR folded_look = ?", login.looks(), |row| {
        row.get(0).map(Clash::LooksLike)
    })
}

/// Members in order of joining. Suspended ones are left out.
pub(crate) fn each<E: From<Failure>>(
    tx: &Tx,
    most: Option<usize>,
    visit: impl FnMut(Member) -> std::result::Result<(), E>,
) -> std::result::Result<(), E> {
    tx.each(select_members!("WHERE id > 0 AND NOT suspended ORDER BY id LIMIT ?"), [limit(most)], read, visit)
}

/// A page of the same list.
pub(crate) fn page(tx: &Tx, skip: usize, most: usize) -> Result<Vec<Member>> {
    let values = [limit(Some(most)), limit(Some(skip))];
    tx.all(select_members!("WHERE id > 0 AND NOT suspended ORDER BY id LIMIT ? OFFSET ?"), values, read)
}

/// The password's hash, and the token that a login by it carries.
pub(crate) fn credentials(tx: &Tx, id: MemberId) -> Result<(String, LoginToken)> {
    tx.one("SELECT password_hash, login_token FROM members WHERE id = ?", [id], |row| Ok((row.get(0)?, row.get(1)?)))
}

pub(crate) fn set_password_hash(tx: &Tx, id: MemberId, hash: &str) -> Result<()> {
    tx.execute("UPDATE members SET password_hash = ? WHERE id = ?", params![hash, id]).map(drop)
}

/// Ends every login of this member, and returns the token that new ones carry.
pub(crate) fn end_logins(tx: &Tx, id: MemberId) -> Result<LoginToken> {
    tx.one("UPDATE members SET login_token = random() WHERE id = ? RETURNING login_token", [id], |row| row.get(0))
}

pub(crate) fn set_suspended(tx: &Tx, id: MemberId, is_suspended: bool) -> Result<()> {
    tx.execute("UPDATE members SET suspended = ? WHERE id = ?", params![is_suspended, id]).map(drop)
}

/// The latest time on any of the member's payments and moves.
pub(crate) fn last_active(tx: &Tx, id: MemberId) -> Result<Timestamp> {
    tx.one(
        "SELECT max(coalesce((SELECT max(at) FROM ledger WHERE member_id = ?1), 0),
                    coalesce((SELECT max(moved_at) FROM runs WHERE member_id = ?1), 0))",
        [id],
        |row| row.get(0),
    )
}

pub(crate) fn set_language(tx: &Tx, id: MemberId, language: Language) -> Result<()> {
    tx.execute("UPDATE members SET language = ? WHERE id = ?", params![language, id]).map(drop)
}

/// `is_own` says that the member chose or earned it.
pub(crate) fn set_grade(tx: &Tx, id: MemberId, grade: &Grade, is_own: bool) -> Result<()> {
    tx.execute("UPDATE members SET grade = ?, grade_is_own = ? WHERE id = ?", params![grade.keyword(), is_own, id])
        .map(drop)
}

pub(crate) fn wears_own_grade(tx: &Tx, id: MemberId) -> Result<bool> {
    tx.one("SELECT grade_is_own FROM members WHERE id = ?", [id], |row| row.get(0))
}

/// Takes the member's ledger, grades, runs and places with it.
pub(crate) fn delete(tx: &Tx, id: MemberId) -> Result<()> {
    tx.execute("DELETE FROM members WHERE id = ?", [id]).map(drop)
}
