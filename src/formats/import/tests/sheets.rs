//! Files that hold several tables. A Markdown page stands for a workbook, since both become sheets.

use super::helpers::{
    choosing_team, gulls_table, import, import_both, import_with, staff_names, table_error,
};
use crate::formats::import::ImportOptions;
use crate::formats::{ImportNote, TableError};
use crate::testing::gulls;

const NOTES: &str = "# Notes\n\n| Day | Field |\n|---|---|\n| Sunday | East |\n\n";
const PITCHERS: &str = "# Arms\n\n| Name | IP |\n|---|---|\n| Lark | 90 |\n\n";

fn batters(title: &str, average: &str) -> String {
    let top = format!("# {title}\n\n| Name | AVG |\n|---|---|\n");
    gulls_table(&top, &format!("| {{name}} | {average} |")) + "\n"
}

#[test]
fn the_only_sheet_of_each_kind_is_taken_and_named() {
    let page = [NOTES, PITCHERS, &batters("Bats", ".{avg}")].concat();
    let imported = import(&page).unwrap();
    assert_eq!(imported.contents.team().batters, gulls().batters);
    assert!(
        imported
            .notes
            .contains(&ImportNote::Sheet("Bats".to_owned()))
    );
    assert!(
        imported
            .notes
            .contains(&ImportNote::PitchingSheet("Arms".to_owned()))
    );

    let imported = import_both(&page, &page, ImportOptions::default()).unwrap();
    assert_eq!(staff_names(imported.contents.roster()), ["Lark"]);
}

#[test]
fn one_of_several_sheets_is_chosen_by_name_by_number_or_by_team() {
    let page = [
        NOTES,
        &batters("Otters", ".200"),
        &batters("Gulls", ".{avg}"),
    ]
    .concat();
    let error = table_error(import(&page).unwrap_err());
    assert!(
        matches!(error, TableError::MustChooseSheet { among, .. } if among == ["Otters", "Gulls"])
    );

    let choosing_sheet = |sheet: &str| ImportOptions {
        sheet: Some(sheet.to_owned()),
        ..ImportOptions::default()
    };
    for options in [
        choosing_sheet("gulls"),
        choosing_sheet("3"),
        choosing_team("gulls"),
    ] {
        let imported = import_with(&page, &options, None).unwrap();
        assert_eq!(imported.contents.team().batters, gulls().batters);
    }
    let error = table_error(import_with(&page, &choosing_sheet("4"), None).unwrap_err());
    assert!(matches!(error, TableError::NoSuchSheet { .. }));
}

#[test]
fn a_fault_on_a_line_names_its_sheet() {
    let error = table_error(import([NOTES, PITCHERS].concat()).unwrap_err());
    let TableError::InSheet { sheet, error } = error else {
        panic!("no sheet is named: {error:?}");
    };
    assert_eq!(sheet, "Arms");
    assert!(matches!(*error, TableError::Pitchers));
}

#[test]
fn a_sheet_past_the_first_thousand_is_read_only_when_asked_for() {
    let page = NOTES.repeat(1_000) + &batters("Bats", ".{avg}");
    assert!(import(&page).is_err());

    let options = ImportOptions {
        sheet: Some("Bats".to_owned()),
        ..ImportOptions::default()
    };
    let imported = import_with(&page, &options, None).unwrap();
    assert_eq!(imported.contents.team().batters, gulls().batters);
}
