//! A class list, as a school exports it or a teacher pastes it. Only names, ids and teams are kept.

mod columns;
mod names;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use self::columns::Columns;
use super::{Row, SheetFault, limits};
use crate::domain::typed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Pupil {
    pub(crate) name: String,
    /// No two pupils have the same, and pupils who share a name each have one.
    pub(crate) pupil_id: Option<String>,
    /// Spelled as on the row of its first member.
    pub(crate) team: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum RosterFault {
    Sheet(SheetFault),
    Empty,
    TooMany,
    /// More than a name on a line, and no heading to say which part the name is.
    NoHeader {
        line: usize,
    },
    NoNameColumn {
        line: usize,
    },
    RepeatedColumn {
        line: usize,
        heading: String,
    },
    NoName {
        line: usize,
    },
    TooLong {
        line: usize,
    },
    SameName {
        line: usize,
        earlier: usize,
        name: String,
    },
    SameId {
        line: usize,
        earlier: usize,
        id: String,
    },
}

impl From<SheetFault> for RosterFault {
    fn from(fault: SheetFault) -> Self {
        Self::Sheet(fault)
    }
}

/// The pupils in the file's order.
pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Pupil>, RosterFault> {
    let rows = super::rows(bytes, columns::is_known)?;
    let listed = match super::header(&rows, columns::is_known) {
        Some(header) => Columns::of(&rows[header])?.pupils(&rows[header + 1..]),
        None => pasted(&rows)?,
    };
    match listed.len() {
        0 => Err(RosterFault::Empty),
        count if count > limits::PUPILS => Err(RosterFault::TooMany),
        _ => told_apart(listed),
    }
}

/// A name a line, perhaps under a title that ends with a colon.
fn pasted(rows: &[Row]) -> Result<Vec<(usize, Pupil)>, RosterFault> {
    let mut lines = Vec::new();
    for row in rows {
        let mut filled = row.cells.iter().filter(|cell| !cell.is_empty());
        let (Some(cell), None) = (filled.next(), filled.next()) else {
            return Err(RosterFault::NoHeader { line: row.line });
        };
        let name = names::plain(names::without_bullet(cell));
        let name = name.trim_matches([',', ';', ' ']);
        if !cell.ends_with(':') && !cell.chars().all(|character| ",;".contains(character)) {
            lines.push((row.line, name.to_owned()));
        }
    }
    // `Park, Lan` is one name, but a second part that keeps coming back is a team.
    let second_parts: Vec<_> = lines.iter().filter_map(|(_, name)| Some(name.split_once(", ")?.1)).collect();
    let are_given_names = lines.len() > 1 && second_parts.iter().collect::<HashSet<_>>().len() * 2 > lines.len();
    let pupil = |(line, name): &(usize, String)| {
        let is_inverted = are_given_names && name.contains(", ") && !name.contains(char::is_numeric);
        if name.matches([',', ';', '|']).count() > usize::from(is_inverted) {
            return Err(RosterFault::NoHeader { line: *line });
        }
        Ok((*line, Pupil { name: names::upright(name), pupil_id: None, team: None }))
    };
    lines.iter().map(pupil).collect()
}

fn told_apart(mut listed: Vec<(usize, Pupil)>) -> Result<Vec<Pupil>, RosterFault> {
    let (mut names, mut ids, mut teams) = (HashMap::new(), HashMap::new(), HashMap::new());
    for (line, Pupil { name, pupil_id, team }) in &mut listed {
        let line = *line;
        if !name.contains(char::is_alphabetic) {
            return Err(RosterFault::NoName { line });
        }
        if [&*name].into_iter().chain(&*pupil_id).chain(&*team).any(|text| text.chars().count() > limits::NAME) {
            return Err(RosterFault::TooLong { line });
        }
        if let Some((earlier, has_id)) = names.insert(typed::squeeze(name), (line, pupil_id.is_some()))
            && !(has_id && pupil_id.is_some())
        {
            return Err(RosterFault::SameName { line, earlier, name: name.clone() });
        }
        if let Some(id) = pupil_id
            && let Some(earlier) = ids.insert(typed::fold(id), line)
        {
            return Err(RosterFault::SameId { line, earlier, id: id.clone() });
        }
        if let Some(team) = team {
            *team = teams.entry(typed::squeeze(team)).or_insert_with(|| team.clone()).clone();
        }
    }
    Ok(listed.into_iter().map(|(_, pupil)| pupil).collect())
}
