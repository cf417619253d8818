//! Each member's collection of grades.

use rusqlite::{Row, params};

use super::{Result, Tx};
use crate::domain::{Grade, MemberId, StandardGrade, Text, Timestamp};

/// Reads `grade, name_en, name_ko`, starting at column `first`.
pub(super) fn read(row: &Row, first: usize) -> rusqlite::Result<Grade> {
    let keyword: String = row.get(first)?;
    if let Some(standard) = StandardGrade::from_keyword(&keyword) {
        return Ok(standard.into());
    }
    let name: Text = match (row.get(first + 1)?, row.get(first + 2)?) {
        (Some(en), Some(ko)) => Text { en, ko },
        _ => Text::same(&keyword),
    };
    Ok(Grade::Story { keyword, name })
}

/// Returns whether the grade is new to the collection.
pub(crate) fn collect(tx: &Tx, member: MemberId, grade: &Grade, now: Timestamp) -> Result<bool> {
    if let Grade::Story { keyword, name } = grade {
        tx.execute("INSERT OR REPLACE INTO story_grades VALUES (?, ?, ?)", [keyword, &name.en, &name.ko])?;
    }
    Ok(tx
        .execute("INSERT INTO grades VALUES (?, ?, ?) ON CONFLICT DO NOTHING", params![member, grade.keyword(), now])?
        > 0)
}

/// In the order earned.
pub(crate) fn collection(tx: &Tx, member: MemberId) -> Result<Vec<Grade>> {
    tx.all(
        "SELECT grade, name_en, name_ko FROM grades LEFT JOIN story_grades USING (grade)
         WHERE member_id = ? ORDER BY earned_at",
        [member],
        |row| read(row, 0),
    )
}
