use super::testing::{sheet_of, workbook};
use super::*;

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<String>, SheetFault> {
    let rows = rows(bytes.as_ref(), |heading| ["name", "team"].contains(&heading))?;
    Ok(rows.iter().map(|row| format!("{} {}", row.line, row.cells.join("/"))).collect())
}

fn cells(xml: &str) -> Vec<u8> {
    workbook(&[&format!("<sheetData><row>{xml}</row></sheetData>")], &"long ".repeat(20_000))
}

#[test]
fn the_header_tells_the_separator_and_rows_keep_their_lines() {
    for separator in [",", ";", "\t", "|"] {
        for ending in ["\n", "\r\n", "\r"] {
            let text = "a, b; c\n\nName~Team\n~\n\n\"Ann\nLee\"~ Red ~\nBo\n".replace('~', separator);
            assert_eq!(read(text.replace('\n', ending)).unwrap()[1..], ["3 Name/Team", "6 Ann\nLee/Red", "8 Bo"]);
        }
    }
    assert_eq!(read("```csv\nname\nBo\n```\n").unwrap(), ["2 name", "3 Bo"]);
    assert_eq!(read("Name\nLee, Ann").unwrap(), ["1 Name", "2 Lee, Ann"]);
}

#[test]
fn text_that_would_be_misread_is_refused() {
    assert_eq!(read("name,team\n\n\"Ann,Red\nBo,Red\n"), Err(SheetFault::UnclosedQuote { line: 3 }));
    assert_eq!(read("name,team\nLee, Ann,Red\n"), Err(SheetFault::Overflow { line: 2, separator: ',' }));
    assert_eq!(read(b"\xEF\xBB\xBFname\nA\xFF\n"), Err(SheetFault::Encoding { line: 2 }));
    assert_eq!(read(b"\xD0\xCF\x11\xE0\xA1\xB1"), Err(SheetFault::OldOrLocked));
    assert_eq!(read("%PDF-1.7"), Err(SheetFault::OtherFormat));
    assert_eq!(read(&cells("")[..100]), Err(SheetFault::Damaged));
}

#[test]
fn a_workbook_s_cells_read_as_they_are_shown() {
    let xml = r#"<c s="1"><v>417</v></c><c s="2"><v>0.07</v></c><c s="3"><v>45292</v></c>
        <c><v>0.30000000000000004</v></c><c r="F1"><v>2025000001</v></c><c t="b"><v>1</v></c>"#;
    assert_eq!(read(cells(xml)).unwrap(), ["1 00417/7%/2024-01-01/0.3//2025000001/TRUE"]);
    let merged = sheet_of("team,name\nRed,Ann\n,Bo\n,Cy") + r#"<mergeCells><mergeCell ref="A2:A3"/></mergeCells>"#;
    assert_eq!(read(workbook(&[&merged], "")).unwrap()[1..], ["2 Red/Ann", "3 Red/Bo", "4 /Cy"]);
}

#[test]
fn the_sheet_with_the_header_is_read() {
    let (notes, list) = (sheet_of("Read me"), sheet_of("name\nAnn"));
    assert_eq!(read(workbook(&[&notes, &list], "")).unwrap(), ["1 name", "2 Ann"]);
    let several = SheetFault::SeveralSheets { first: "S0".into(), second: "S2".into() };
    assert_eq!(read(workbook(&[&list, &notes, &list], "")), Err(several));
}

#[test]
fn every_limit_is_held() {
    assert_eq!(read(vec![b'a'; limits::FILE_BYTES + 1]), Err(SheetFault::TooBig));
    assert_eq!(read("a\n".repeat(limits::ROWS + 1)), Err(SheetFault::TooManyRows));
    assert_eq!(read("a\t".repeat(limits::COLUMNS + 1)), Err(SheetFault::TooManyColumns { line: 1 }));
    assert_eq!(read(("\t".repeat(limits::COLUMNS - 1) + "a\n").repeat(1_001)), Err(SheetFault::TooManyCells));
    assert_eq!(read(workbook(&["<sheetData/>"; limits::SHEETS + 1], "")), Err(SheetFault::TooManySheets));
    assert_eq!(read(cells(&" ".repeat(limits::UNPACKED_BYTES))), Err(SheetFault::UnpacksTooBig));
    assert_eq!(read(cells(&r#"<c t="s"><v>0</v></c>"#.repeat(200))), Err(SheetFault::UnpacksTooBig));
}

#[test]
fn a_sparse_sheet_costs_only_its_cells() {
    let corners = |far: &str| read(cells(&format!(r#"<c r="A1"><v>1</v></c><c r="{far}"><v>2</v></c>"#)));
    assert_eq!(corners("B1048576").unwrap(), ["1 1", "1048576 /2"]);
    assert_eq!(corners("XFD1048576"), Err(SheetFault::TooManyColumns { line: 1_048_576 }));
}
