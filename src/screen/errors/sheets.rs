//! What is wrong with an uploaded file, put into words.

use crate::domain::{Language, typed};
use crate::sheet::roster::RosterFault;
use crate::sheet::{SheetFault, limits};

pub(crate) fn roster(language: Language, fault: &RosterFault) -> String {
    match fault {
        RosterFault::Sheet(fault) => sheet(language, fault),
        RosterFault::Empty => t!(language, "sheet-roster-empty"),
        RosterFault::TooMany => t!(language, "sheet-roster-too-many", most = limits::PUPILS),
        RosterFault::NoHeader { line } => t!(language, "sheet-roster-no-header", line = line),
        RosterFault::NoNameColumn { line } => t!(language, "sheet-roster-no-name-column", line = line),
        RosterFault::RepeatedColumn { line, heading } => {
            t!(language, "sheet-repeated-column", line = line, heading = typed::excerpt(heading))
        }
        RosterFault::NoName { line } => t!(language, "sheet-roster-no-name", line = line),
        RosterFault::TooLong { line } => t!(language, "sheet-roster-too-long", line = line, most = limits::NAME),
        RosterFault::SameName { line, earlier, name } => {
            t!(language, "sheet-roster-same-name", line = line, earlier = earlier, name = name)
        }
        RosterFault::SameId { line, earlier, id } => {
            t!(language, "sheet-roster-same-id", line = line, earlier = earlier, id = id)
        }
    }
}

fn sheet(language: Language, fault: &SheetFault) -> String {
    match fault {
        SheetFault::TooBig => t!(language, "sheet-too-big", most = limits::FILE_BYTES >> 20),
        SheetFault::UnpacksTooBig => t!(language, "sheet-unpacks-too-big", most = limits::UNPACKED_BYTES >> 20),
        SheetFault::TooManyRows => t!(language, "sheet-too-many-rows", most = limits::ROWS),
        SheetFault::TooManyCells => t!(language, "sheet-too-many-cells", most = limits::CELLS),
        SheetFault::TooManySheets => t!(language, "sheet-too-many-sheets", most = limits::SHEETS),
        SheetFault::TooManyColumns { line } => {
            t!(language, "sheet-too-many-columns", line = line, most = limits::COLUMNS)
        }
        SheetFault::OtherFormat => t!(language, "sheet-other-format"),
        SheetFault::OldOrLocked => t!(language, "sheet-old-or-locked"),
        SheetFault::Damaged => t!(language, "sheet-damaged"),
        SheetFault::Encoding { line } => t!(language, "sheet-encoding", line = line),
        SheetFault::UnclosedQuote { line } => t!(language, "sheet-unclosed-quote", line = line),
        SheetFault::Overflow { line, separator } => {
            t!(language, "sheet-overflow", line = line, separator = separator.escape_default().to_string())
        }
        SheetFault::SeveralSheets { first, second } => {
            t!(language, "sheet-several-sheets", first = typed::excerpt(first), second = typed::excerpt(second))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_names_its_rows_in_both_languages() {
        let fault = crate::sheet::roster::read("Ann\n\n김민아\n김민아\n".as_bytes()).unwrap_err();
        assert!(roster(Language::English, &fault).starts_with("Rows 3 and 4 are both \"김민아\"."));
        assert!(roster(Language::Korean, &fault).starts_with("3행과 4행의 이름이 같습니다: \"김민아\"."));
    }
}
