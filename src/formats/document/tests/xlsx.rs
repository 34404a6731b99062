//! Workbooks in .xlsx.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::helpers::{
    CLUB, assert_sheets, compound_file_of, only_text, refusal, sample_file, xlsx_of, zip_of,
};
use crate::formats::TextError;

const ONE_CELL: &str = "<row><c><v>1</v></c></row>";

#[test]
fn each_visible_sheet_has_a_line_for_each_row() {
    assert_sheets(sample_file("club.xlsx"), &CLUB);
}

#[test]
fn a_number_is_written_without_the_error_of_a_float() {
    let row = "<row><c><v>0.28300000000000003</v></c><c><v>539.99999999999989</v></c><c><v>2.5E-2</v></c></row>";
    assert_eq!(only_text(xlsx_of(row, &[])), "0.283\t540\t0.025\n");
}

#[test]
fn the_farthest_cell_costs_only_its_own_row_and_column() {
    let rows = format!(r#"{ONE_CELL}<row><c r="XFD1048576"><v>2</v></c></row>"#);
    let expected = format!("1{}{}2\n", "\n".repeat(1_048_575), "\t".repeat(16_383));
    assert!(only_text(xlsx_of(rows, &[])) == expected);
}

#[test]
fn cells_out_of_order_are_not_put_in_the_wrong_column() {
    let row = r#"<row><c r="B1"><v>1</v></c><c r="A1"><v>2</v></c></row>"#;
    assert!(matches!(
        refusal(xlsx_of(row, &[])),
        TextError::DamagedWorkbook
    ));
}

#[test]
fn one_long_string_in_many_cells_is_refused() {
    let strings = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(30_000));
    let rows = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(1000);
    let file = xlsx_of(rows, &[("xl/sharedStrings.xml", strings.as_bytes())]);
    assert!(matches!(refusal(file), TextError::TooMuchInside));
}

#[test]
fn a_part_that_would_fill_the_memory_is_refused() {
    let many_strings = format!("<sst>{}</sst>", "<si/>".repeat(400_000));
    let long_string = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(2_000_000));
    let deep_nesting = format!("<sst>{}</sst>", "<a>".repeat(1000));
    let copied_font = format!(
        r#"<styleSheet><fonts><font><name val="{}"/></font></fonts><cellXfs>{}</cellXfs></styleSheet>"#,
        "a".repeat(50_000),
        r#"<xf fontId="0"/>"#.repeat(1000)
    );
    for (name, part) in [
        ("xl/sharedStrings.xml", many_strings),
        ("xl/sharedStrings.xml", long_string),
        ("xl/sharedStrings.xml", deep_nesting),
        ("xl/styles.xml", copied_font),
    ] {
        let file = xlsx_of(ONE_CELL, &[(name, part.as_bytes())]);
        assert!(
            matches!(refusal(file), TextError::TooMuchInside),
            "{}",
            &part[..20]
        );
    }
}

#[test]
fn a_sheet_cannot_escape_being_measured_by_its_name() {
    let to_picture = br#"<Relationship Type="/relationships/worksheet" Target="sheet.png"/>"#;
    let file = xlsx_of(ONE_CELL, &[("xl/_rels/other.xml.rels", to_picture)]);
    assert!(matches!(refusal(file), TextError::DamagedWorkbook));
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    let mut filler = ZipWriter::new(Cursor::new(Vec::new()));
    filler
        .start_file("filler", SimpleFileOptions::default())
        .unwrap();
    filler.write_all(&vec![0; 1024 * 1024]).unwrap();
    let mut filler = ZipArchive::new(filler.finish().unwrap()).unwrap();

    let mut workbook = ZipWriter::new_append(Cursor::new(xlsx_of(ONE_CELL, &[]))).unwrap();
    for copy in 0..128 {
        let part = filler.by_index(0).unwrap();
        workbook
            .raw_copy_file_rename(part, format!("filler{copy}"))
            .unwrap();
    }
    let file = workbook.finish().unwrap().into_inner();
    assert!(matches!(
        refusal(file),
        TextError::UnpacksTooLarge { mebibytes: 128 }
    ));
}

#[test]
fn what_cannot_be_opened_is_refused_with_its_cause() {
    let whole = sample_file("club.xlsx");
    let cut_short = &whole[..whole.len() / 2];
    assert!(matches!(refusal(cut_short), TextError::DamagedWorkbook));

    let archive = zip_of(&[("Batting.csv", b"Name,AVG")]);
    assert!(matches!(refusal(archive), TextError::NotAWorkbook));

    let encrypted = compound_file_of("EncryptedPackage", b"secret");
    assert!(matches!(refusal(encrypted), TextError::EncryptedWorkbook));

    assert!(matches!(refusal(xlsx_of("", &[])), TextError::Empty));
}
