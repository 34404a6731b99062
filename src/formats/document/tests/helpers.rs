//! What the tests of documents share.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use cfb::CompoundFile;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::formats::document::Document;
use crate::formats::{ErrorKind, TextError};

/// The sheets of `club.xlsx` and of `club.xls`, apart from an empty one and a hidden one.
pub const CLUB: [(&str, &str); 2] = [
    (
        "Batting",
        "Harbor Gulls\n\
         \n\
         Name\tAB\tAVG\tSince\tCaptain\n\
         Rowan Pike\t540\t0.283\t2031-04-05\tTRUE\n\
         Teo Núñez\t12\t0.333333333333333\t2031-04-06 18:30:00\t\n\
         강솔\t7\t\t\t\n\
         Total\t559\t\t\t\n",
    ),
    ("투수", "\n\tName\tIP\n\t\"\"\"Lefty\"\" Lark\"\t180.1\n"),
];

pub fn sample_file(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/rosters/documents");
    fs::read(folder.join(name)).unwrap()
}

/// Checks the name and the text of each sheet. An empty name stands for none.
#[track_caller]
pub fn assert_sheets(file: impl Into<Vec<u8>>, expected: &[(&str, &str)]) {
    let document = Document::open(file.into(), None).unwrap();
    let mut sheets = Vec::new();
    for sheet in &document.sheets {
        sheets.push((sheet.name.as_deref().unwrap_or(""), sheet.text.as_str()));
    }
    assert_eq!(sheets, expected);
}

/// Returns the text of a file that has one sheet.
#[track_caller]
pub fn only_text(file: impl Into<Vec<u8>>) -> String {
    let mut document = Document::open(file.into(), None).unwrap();
    assert_eq!(document.sheets.len(), 1);
    document.sheets.remove(0).text
}

#[track_caller]
pub fn refusal(file: impl Into<Vec<u8>>) -> TextError {
    match Document::open(file.into(), None)
        .map(|_| ())
        .unwrap_err()
        .kind
    {
        ErrorKind::Text(error) => error,
        other => unreachable!("{other:?}"),
    }
}

pub fn zip_of(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(1));
    for (name, contents) in parts {
        archive.start_file(*name, options).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Returns an .xlsx workbook of one sheet, which has these rows of XML, and any further parts.
pub fn xlsx_of(rows: impl AsRef<[u8]>, more_parts: &[(&str, &[u8])]) -> Vec<u8> {
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r" Type="/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let to_workbook = relation("officeDocument", "xl/workbook.xml");
    let to_sheet = relation("worksheet", "sheet.xml");
    let workbook = br#"<workbook><sheets><sheet name="S" r:id="r"/></sheets></workbook>"#;
    let sheet = [
        br#"<worksheet><dimension ref="A1:XFD1048576"/><sheetData>"#,
        rows.as_ref(),
        b"</sheetData></worksheet>",
    ]
    .concat();
    let parts: [(&str, &[u8]); 4] = [
        ("_rels/.rels", to_workbook.as_bytes()),
        ("xl/_rels/workbook.xml.rels", to_sheet.as_bytes()),
        ("xl/workbook.xml", workbook),
        ("xl/sheet.xml", &sheet),
    ];
    zip_of(&[&parts, more_parts].concat())
}

pub fn compound_file_of(stream_name: &str, contents: &[u8]) -> Vec<u8> {
    let mut file = CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(stream_name)
        .unwrap()
        .write_all(contents)
        .unwrap();
    file.into_inner().into_inner()
}

/// Returns the records of an .xls workbook.
pub fn records_of(workbook: Vec<u8>) -> Vec<u8> {
    let mut file = CompoundFile::open(Cursor::new(workbook)).unwrap();
    let mut records = Vec::new();
    file.open_stream("Workbook")
        .unwrap()
        .read_to_end(&mut records)
        .unwrap();
    records
}

/// Returns one record of an .xls workbook.
pub fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    let length = u16::try_from(data.len()).unwrap();
    [&kind.to_le_bytes(), &length.to_le_bytes(), data].concat()
}

/// Returns the record of a cell, whose value follows its place and its style.
pub fn cell_record(kind: u16, (row, column): (u16, u16), value: &[u8]) -> Vec<u8> {
    record(
        kind,
        &[&row.to_le_bytes(), &column.to_le_bytes(), &[0, 0], value].concat(),
    )
}

pub fn number_record(place: (u16, u16), number: f64) -> Vec<u8> {
    cell_record(0x0203, place, &number.to_le_bytes())
}

/// Returns an .xls workbook of one sheet, from the records of the workbook and those of the sheet.
pub fn xls_of(workbook_records: &[u8], sheet_records: &[u8]) -> Vec<u8> {
    let beginning = record(0x0809, &[0, 6, 0, 0]);
    let end = record(0x000A, &[]);
    let workbook_with = |sheet_start: usize| {
        let start = u32::try_from(sheet_start).unwrap().to_le_bytes();
        let sheet = record(0x0085, &[&start[..], &[0, 0, 1, 0, b'S']].concat());
        [&beginning, workbook_records, &sheet, &end].concat()
    };
    let workbook = workbook_with(workbook_with(0).len());
    compound_file_of(
        "Workbook",
        &[&workbook, &beginning, sheet_records, &end].concat(),
    )
}
