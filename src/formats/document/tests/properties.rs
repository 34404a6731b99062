//! What holds for every table and for every file.

use proptest::prelude::*;

use super::helpers::{
    cell_record, compound_file_of, number_record, only_text, records_of, sample_file, xls_of,
    xlsx_of,
};
use crate::formats::document::Document;
use crate::testing::{damaged, seeded};

type Rows = Vec<Vec<String>>;

/// Returns rows of equal width, whose cells have the marks that mean something in some format.
fn any_rows() -> impl Strategy<Value = Rows> {
    let word = r#"[a-cñ가0-9|"'<>&*_#,.\[\]`-]{1,4}"#;
    let cell = prop::string::string_regex(&format!("{word}a( {word})?"))
        .unwrap()
        .boxed();
    (2..5_usize).prop_flat_map(move |width| {
        prop::collection::vec(prop::collection::vec(cell.clone(), width), 1..5)
    })
}

/// Reads a file's only sheet as the importer would.
fn rows_in(file: impl Into<Vec<u8>>) -> Rows {
    let text = only_text(file);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .has_headers(false)
        .from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

/// Writes rows with a text around each row and each cell, in XML.
fn as_xml(rows: &Rows, around_row: [&str; 2], around_cell: [&str; 2]) -> String {
    let mut xml = String::new();
    for row in rows {
        xml += around_row[0];
        for cell in row {
            let escaped = cell.replace('&', "&amp;").replace('<', "&lt;");
            xml += &[around_cell[0], &escaped, around_cell[1]].concat();
        }
        xml += around_row[1];
    }
    xml
}

fn as_markdown(rows: &Rows) -> String {
    let mut lines = Vec::new();
    for row in rows {
        let mut line = String::from("|");
        for cell in row {
            for character in cell.chars() {
                if character.is_ascii_punctuation() {
                    line.push('\\');
                }
                line.push(character);
            }
            line.push('|');
        }
        lines.push(line);
    }
    lines.insert(1, "|-|-|".to_owned());
    lines.join("\n")
}

fn as_xls(rows: &Rows) -> Vec<u8> {
    let mut records = Vec::new();
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            let length = cell.encode_utf16().count() as u8;
            let mut text = vec![length, 0, 1];
            text.extend(cell.encode_utf16().flat_map(u16::to_le_bytes));
            records.extend(cell_record(0x0204, (row, column), &text));
        }
    }
    xls_of(&[], &records)
}

/// Returns `original` with a few bytes changed. A binary format has lengths and offsets, so it
/// would be refused at once if anything moved.
fn overwritten(original: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let change = (0..original.len(), any::<u8>());
    prop::collection::vec(change, 1..6).prop_map(move |changes| {
        let mut bytes = original.clone();
        for (position, byte) in changes {
            bytes[position] = byte;
        }
        bytes
    })
}

/// Returns the tags of a table in any order.
fn tag_soup() -> impl Strategy<Value = Vec<u8>> {
    let tags = vec![
        "<table>",
        "</table>",
        "<tr>",
        "</tr>",
        "<td>",
        "</td>",
        "<td rowspan=3>",
        "<th colspan=2 rowspan=0>",
        "<tbody>",
        "<caption>",
        "<h1>",
        "<!--",
        "-->",
        "<span hidden>",
        "</span>",
        "가\n",
    ];
    prop::collection::vec(prop::sample::select(tags), 0..40).prop_map(|tags| tags.concat().into())
}

fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let rows =
        br#"<row r="2"><c r="B2" t="str"><v>a</v></c><c r="C2"><f>1</f><v>0.25</v></c></row>"#;
    let records = records_of(sample_file("club.xls"));
    prop_oneof![
        any::<Vec<u8>>(),
        tag_soup(),
        damaged(sample_file("club.html")),
        damaged(sample_file("club.md")),
        overwritten(sample_file("club.xlsx")),
        overwritten(sample_file("club.xls")),
        damaged(rows.to_vec()).prop_map(|rows| xlsx_of(rows, &[])),
        overwritten(records).prop_map(|records| compound_file_of("Workbook", &records)),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_table_reads_back_from_html(rows in any_rows()) {
        let page = as_xml(&rows, ["<tr>", "</tr>"], ["<td>", "</td>"]);
        prop_assert_eq!(rows_in(format!("<table>{page}</table>")), rows);
    }

    #[test]
    fn a_table_reads_back_from_markdown(rows in any_rows()) {
        prop_assert_eq!(rows_in(as_markdown(&rows)), rows);
    }

    #[test]
    fn a_table_reads_back_from_xlsx(rows in any_rows()) {
        let around_cell = [r#"<c t="inlineStr"><is><t>"#, "</t></is></c>"];
        let sheet = as_xml(&rows, ["<row>", "</row>"], around_cell);
        prop_assert_eq!(rows_in(xlsx_of(sheet, &[])), rows);
    }

    #[test]
    fn a_table_reads_back_from_xls(rows in any_rows()) {
        prop_assert_eq!(rows_in(as_xls(&rows)), rows);
    }

    #[test]
    fn an_average_keeps_its_digits_and_its_place(
        thousandths in 1..1000_u32,
        row in 0..50_u16,
        column in 0..50_u16,
    ) {
        let cell = number_record((row, column), f64::from(thousandths) * 0.001);
        let above = "\n".repeat(row.into());
        let before = "\t".repeat(column.into());
        let digits = format!("{thousandths:03}");
        let expected = format!("{above}{before}0.{}\n", digits.trim_end_matches('0'));
        prop_assert_eq!(only_text(xls_of(&[], &cell)), expected);
    }

    #[test]
    fn any_bytes_give_a_refusal_or_sheets_with_plain_line_ends(bytes in any_file()) {
        if let Ok(document) = Document::open(bytes, None) {
            prop_assert!(!document.sheets.is_empty());
            for sheet in document.sheets {
                prop_assert!(!sheet.text.contains('\r'));
            }
        }
    }
}
