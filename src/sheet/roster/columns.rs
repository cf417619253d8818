//! Which of a roster's columns hold the name, the id and the team.

use std::collections::HashSet;

use super::{Pupil, RosterFault, names};
use crate::domain::typed;
use crate::sheet::{Row, heading};

// In each list, an earlier heading is preferred to a later one.
const WHOLE_NAME: &[&str] = &[
    "fullname",
    "studentname",
    "pupilname",
    "성명",
    "학생명",
    "학생이름",
    "학생성명",
    "name",
    "names",
    "student",
    "students",
    "pupil",
    "pupils",
    "displayname",
    "player",
    "이름",
    "학생",
    "참가자",
];
const GIVEN_NAME: &[&str] = &["firstname", "givenname", "forename", "first", "이름", "name"];
const FAMILY_NAME: &[&str] = &["lastname", "familyname", "surname", "last", "성"];
const ID: &[&str] = &[
    "pupilid",
    "studentid",
    "studentnumber",
    "studentno",
    "학번",
    "sisuserid",
    "idnumber",
    "id번호",
    "학생개인번호",
    "id",
    "userid",
    "username",
    "아이디",
    "sisloginid",
];
/// A place in the register, which another class repeats.
const NUMBER: &[&str] = &["번호", "출석번호", "number", "no"];
const TEAM: &[&str] =
    &["team", "teamname", "팀", "팀명", "팀이름", "모둠", "모둠명", "조", "group", "groupname", "그룹"];
/// What gradebooks put in the name's column on rows that are no pupil.
const NOT_PUPILS: &[&str] =
    &["pointspossible", "date", "points", "classaverage", "total", "날짜", "점수", "합계", "총원"];
/// Canvas adds this pupil, with an id, to a course that was previewed.
const TEST_STUDENT: &str = "Student, Test";

pub(super) fn is_known(heading: &str) -> bool {
    [WHOLE_NAME, GIVEN_NAME, FAMILY_NAME, ID, NUMBER, TEAM].iter().any(|list| list.contains(&heading))
}

#[derive(Clone, Copy)]
enum Name {
    Whole(usize),
    Parts { given: usize, family: usize },
}

pub(super) struct Columns {
    headings: Vec<String>,
    name: Name,
    team: Option<usize>,
}

fn find_all(headings: &[String], wanted: &[&str]) -> Vec<usize> {
    wanted.iter().filter_map(|wanted| headings.iter().position(|heading| heading == wanted)).collect()
}

impl Columns {
    pub(super) fn of(header: &Row) -> Result<Self, RosterFault> {
        let headings: Vec<_> = header.cells.iter().map(|cell| heading(cell)).collect();
        let find = |wanted: &[&str]| find_all(&headings, wanted).first().copied();
        let (name, column) = match (find(GIVEN_NAME), find(FAMILY_NAME), find(WHOLE_NAME)) {
            (Some(given), Some(family), _) => (Name::Parts { given, family }, given),
            (_, _, Some(whole)) | (Some(whole), ..) => (Name::Whole(whole), whole),
            _ => return Err(RosterFault::NoNameColumn { line: header.line }),
        };
        let team = find(TEAM);
        // Two lists side by side: reading one would lose the other's pupils.
        if let Some(column) =
            [column].into_iter().chain(team).find(|column| headings[column + 1..].contains(&headings[*column]))
        {
            return Err(RosterFault::RepeatedColumn { line: header.line, heading: header.cell(column).to_owned() });
        }
        Ok(Self { headings, name, team })
    }

    /// Each with its line.
    pub(super) fn pupils(&self, rows: &[Row]) -> Vec<(usize, Pupil)> {
        let id_columns = find_all(&self.headings, ID);
        let rows: Vec<_> = rows.iter().filter(|row| self.is_pupil(row, &id_columns)).collect();
        let pupil = |(row, pupil_id): (&&Row, Option<String>)| {
            let name = match self.name {
                Name::Whole(column) => names::upright(&names::plain(row.cell(column))),
                Name::Parts { given, family } => {
                    names::joined(&names::plain(row.cell(given)), &names::plain(row.cell(family)))
                }
            };
            (row.line, Pupil { name, pupil_id, team: self.team.and_then(|column| kept(row, column)) })
        };
        rows.iter().zip(self.ids(&rows, &id_columns)).map(pupil).collect()
    }

    fn is_pupil(&self, row: &Row, id_columns: &[usize]) -> bool {
        let (column, name) = match self.name {
            Name::Whole(column) => (column, row.cell(column).to_owned()),
            Name::Parts { given, family } => (given, format!("{}{}", row.cell(given), row.cell(family))),
        };
        // A printed list repeats its header on every page.
        if heading(row.cell(column)) == self.headings[column] || name == TEST_STUDENT {
            return false;
        }
        let is_someone =
            id_columns.iter().any(|id| !row.cell(*id).is_empty()) || row.cells.iter().any(|cell| cell.contains('@'));
        let has_team = self.team.is_some_and(|team| !row.cell(team).is_empty());
        is_someone || has_team || !(name.is_empty() || NOT_PUPILS.contains(&heading(&name).as_str()))
    }

    /// The first column that gives every pupil an id, or else the first that gives anyone one.
    fn ids(&self, rows: &[&Row], id_columns: &[usize]) -> Vec<Option<String>> {
        let of_column = |column: &usize| rows.iter().map(|row| kept(row, *column)).collect::<Vec<_>>();
        let mut candidates: Vec<_> = id_columns.iter().map(of_column).collect();
        let [numbers, years, classes] = [NUMBER, &["학년"], &["반"]].map(|wanted| find_all(&self.headings, wanted));
        if let Some(number) = numbers.first() {
            let places: Vec<_> = rows.iter().map(|row| place(row, years.first(), classes.first(), *number)).collect();
            let mut seen = HashSet::new();
            let are_distinct = places.iter().flatten().all(|place| seen.insert(place));
            if are_distinct {
                candidates.push(places);
            }
        }
        let complete = candidates.iter().find(|ids| ids.iter().all(Option::is_some));
        let partial = || candidates.iter().find(|ids| ids.iter().any(Option::is_some));
        complete.or_else(partial).cloned().unwrap_or_else(|| vec![None; rows.len()])
    }
}

fn kept(row: &Row, column: usize) -> Option<String> {
    Some(names::plain(row.cell(column))).filter(|text| !text.is_empty())
}

/// Year 2, class 3, number 1 is 20301, as Korean schools write it. A spreadsheet would take 2-3-1 for a date.
fn place(row: &Row, year: Option<&usize>, class: Option<&usize>, number: usize) -> Option<String> {
    let part = |column: Option<&usize>| {
        let text = kept(row, *column?)?;
        let bare = text.trim_end_matches(['학', '년', '반', '번']);
        Some(typed::whole_number(bare).map_or(text.clone(), |number| number.to_string()))
    };
    Some(match (part(year), part(class), part(Some(&number))?) {
        (Some(year), Some(class), number) => format!("{year}{class:0>2}{number:0>2}"),
        (None, Some(class), number) => format!("{class}{number:0>2}"),
        (_, None, _) => kept(row, number)?,
    })
}
