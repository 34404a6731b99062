//! What holds for every team and for every file.

use proptest::prelude::*;

use super::helpers::{import, import_both, imported_roster, imported_team, sample_file};
use crate::formats::import::ImportOptions;
use crate::formats::table::to_csv;
use crate::formats::team_file::TeamFile;
use crate::game::{Average, Batter, Name, Team};
use crate::testing::{damaged, herons, seeded};

/// Names that a spreadsheet or the importer could take for something else.
const AWKWARD_NAMES: &[&str] = &[
    "=1+1",
    "'=x",
    "Name",
    "Totals",
    "P",
    "007",
    "a*",
    "\"q\"",
    "x (40-man)",
    "a;b,c",
    "-",
    "'",
];

/// A sample of each way in which a table is read.
const FIELD_FILES: &[&str] = &[
    "amateur_over_499.csv",
    "gameone_box.txt",
    "html_table.xls",
    "league_average_row.csv",
    "markdown_rule.md",
    "shift_jis.csv",
    "space_separated.txt",
    "workbook.xlsx",
];

fn any_name() -> impl Strategy<Value = Name> {
    let awkward = prop::sample::select(AWKWARD_NAMES).prop_map(String::from);
    let ascii_or_hangul = "[ -~가-힣]{1,9}";
    let any_printable = "\\PC{1,30}";
    prop_oneof![awkward, ascii_or_hangul, any_printable]
        .prop_filter_map("not a name", |text| Name::new(&text).ok())
}

fn any_batter() -> impl Strategy<Value = Batter> {
    (any_name(), 101..=499_u32).prop_map(|(name, thousandths)| Batter {
        name,
        average: Average::new(thousandths).unwrap(),
    })
}

fn any_team() -> impl Strategy<Value = Team> {
    (any_name(), prop::array::uniform9(any_batter()), any_name())
        .prop_map(|(name, batters, pitcher)| Team::new(name, batters, pitcher))
}

/// Returns noise, or a sample roster with some damage.
fn any_file() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![
        any::<Vec<u8>>(),
        damaged(sample_file("reference_site.csv")),
        damaged(sample_file("excel_unicode.txt")),
        damaged(sample_file("no_header.txt")),
        damaged(sample_file("typed.json")),
        damaged(to_csv(herons().roster()).into_bytes()),
        prop::sample::select(FIELD_FILES).prop_flat_map(|name| damaged(field_file(name))),
    ]
}

fn field_file(name: &str) -> Vec<u8> {
    sample_file(&format!("field/{name}"))
}

/// Returns a table whose headings and cells are known ones, in any arrangement.
fn any_table() -> impl Strategy<Value = String> {
    const HEADINGS: &str =
        "Name Team Year Lg Date No Pos AVG AB H PA HR BB SH SF BB% SB-ATT IP ERA G K/9 BABIP";
    const CELLS: &str =
        "A B C P 31달C 0 1 3 40 500 4294967295 .312 .900 1e300 12/40 5.1 - Totals LgAvg Name";
    let line_of = |words: &'static str| {
        let word = prop::sample::select(words.split(' ').collect::<Vec<_>>());
        prop::collection::vec(word, 4)
    };
    let rows = prop::collection::vec(line_of(CELLS), 9..30);
    let separator = prop::sample::select(&[",", " ", "\t"][..]);
    (line_of(HEADINGS), rows, separator).prop_map(|(headings, rows, separator)| {
        let mut table = [&["Name", "AVG"], &headings[..]].concat().join(separator);
        for (index, row) in rows.iter().enumerate() {
            let name = format!("\nP{}", index % 12);
            table += &[&[&name, ".250"], &row[..]].concat().join(separator);
        }
        table
    })
}

/// Checks that a team which was accepted comes back whole from both kinds of export.
fn assert_can_be_saved(file: &TeamFile) {
    let roster = file.roster();
    assert_eq!(&imported_roster(file.to_text()), roster);
    assert_eq!(&imported_roster(to_csv(roster)), roster);
}

fn to_json(team: &Team) -> String {
    TeamFile::new(team.clone()).to_text()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_exported_team_imports_as_itself(team in any_team()) {
        prop_assert_eq!(&imported_team(to_csv(&team.clone().into())), &team);
        prop_assert_eq!(&imported_team(to_json(&team)), &team);
    }

    #[test]
    fn no_exported_cell_is_a_formula(team in any_team()) {
        let exported = to_csv(&team.clone().into());
        for row in csv::Reader::from_reader(exported.as_bytes()).records() {
            for cell in &row.unwrap() {
                prop_assert!(!cell.starts_with(['=', '+', '-', '@']), "{}", cell);
            }
        }
    }

    #[test]
    fn any_bytes_give_a_refusal_or_a_team_that_can_be_saved(bytes in any_file()) {
        if let Ok(imported) = import(bytes) {
            assert_can_be_saved(&imported.contents);
        }
    }

    #[test]
    fn any_table_gives_a_refusal_or_a_team_that_can_be_saved(table in any_table()) {
        if let Ok(imported) = import(table) {
            assert_can_be_saved(&imported.contents);
        }
    }

    #[test]
    fn any_pitchers_give_a_refusal_or_a_team_that_can_be_saved(
        bytes in damaged(field_file("site_pitching.csv")),
    ) {
        let batting = String::from_utf8(field_file("site_batting.csv")).unwrap();
        let pitching = String::from_utf8_lossy(&bytes);
        if let Ok(imported) = import_both(&batting, &pitching, ImportOptions::default()) {
            assert_can_be_saved(&imported.contents);
        }
    }
}
