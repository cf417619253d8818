//! Workbooks made in memory.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
/// Style 1 pads to five digits, 2 is a percentage and 3 a date.
const STYLES: &str = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>
<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs></styleSheet>"#;

/// Each sheet is the XML inside its `worksheet`, and is named `S0`, `S1` and so on. `shared` is string 0.
pub(super) fn workbook(sheets: &[&str], shared: &str) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: &str| {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    };
    let relation = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#)
    };
    let (mut listed, mut relations) = (String::new(), String::new());
    for (index, sheet) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="S{index}" sheetId="{index}" r:id="r{index}"/>"#);
        relations += &relation(index, "worksheet", &format!("worksheets/{index}.xml"));
        add(&format!("xl/worksheets/{index}.xml"), &format!("<worksheet>{sheet}</worksheet>"));
    }
    let root = relation(0, "officeDocument", "xl/workbook.xml");
    add("_rels/.rels", &format!("<Relationships>{root}</Relationships>"));
    add("xl/workbook.xml", &format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>"#));
    add("xl/_rels/workbook.xml.rels", &format!("<Relationships>{relations}</Relationships>"));
    add("xl/sharedStrings.xml", &format!("<sst><si><t>{shared}</t></si></sst>"));
    add("xl/styles.xml", STYLES);
    archive.finish().unwrap().into_inner()
}

/// A sheet of text cells, from lines with commas between them.
pub(super) fn sheet_of(text: &str) -> String {
    let cell = |cell: &str| format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#);
    let rows = text.lines().map(|line| format!("<row>{}</row>", line.split(',').map(cell).collect::<String>()));
    format!("<sheetData>{}</sheetData>", rows.collect::<String>())
}
