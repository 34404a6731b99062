//! Workbooks in .xls.

use super::helpers::{
    CLUB, assert_sheets, cell_record, compound_file_of, number_record, only_text, record, refusal,
    sample_file, xls_of,
};
use crate::formats::TextError;

#[test]
fn each_visible_sheet_has_a_line_for_each_row() {
    assert_sheets(sample_file("club.xls"), &CLUB);
}

#[test]
fn strings_may_run_on_through_several_records() {
    let expected = format!("{}\n{}\nRowan Pike\n", "a".repeat(9000), "가".repeat(5000));
    assert_eq!(only_text(sample_file("long_texts.xls")), expected);
}

#[test]
fn damage_to_what_holds_no_value_does_no_harm() {
    let broken_name = record(0x0018, &[1]);
    let broken_merged_range = record(0x00E5, &[9, 0]);
    let sheet = [number_record((0, 0), 0.25), broken_merged_range].concat();
    assert_eq!(only_text(xls_of(&broken_name, &sheet)), "0.25\n");
}

#[test]
fn cells_too_far_apart_to_lay_out_are_refused() {
    let sheet = [
        number_record((0, 0), 1.0),
        number_record((65_535, 255), 2.0),
    ]
    .concat();
    assert!(matches!(
        refusal(xls_of(&[], &sheet)),
        TextError::TooMuchInside
    ));
}

#[test]
fn one_long_string_in_many_cells_is_refused() {
    let counts_and_header = [&[0; 8][..], &8000_u16.to_le_bytes(), &[0]].concat();
    let strings = record(0x00FC, &[counts_and_header, vec![b'a'; 8000]].concat());
    let cell = cell_record(0x00FD, (0, 0), &[0; 4]);
    assert_eq!(only_text(xls_of(&strings, &cell)).len(), 8001);

    let file = xls_of(&strings, &cell.repeat(3000));
    assert!(matches!(refusal(file), TextError::TooMuchInside));
}

#[test]
fn what_cannot_be_opened_is_refused_with_its_cause() {
    let cut_short = &sample_file("club.xls")[..2000];
    assert!(matches!(refusal(cut_short), TextError::DamagedWorkbook));

    let sheet_out_of_place = record(0x0085, &[5, 0, 0, 0, 0, 0, 1, 0, b'T']);
    assert!(matches!(
        refusal(xls_of(&sheet_out_of_place, &[])),
        TextError::DamagedWorkbook
    ));

    let password = record(0x002F, &[0, 0]);
    assert!(matches!(
        refusal(xls_of(&password, &[])),
        TextError::EncryptedWorkbook
    ));

    let letter = compound_file_of("WordDocument", b"Dear coach");
    assert!(matches!(refusal(letter), TextError::NotAWorkbook));
}
