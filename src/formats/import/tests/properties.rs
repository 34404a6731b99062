//! What holds for every team and for every file.

use proptest::prelude::*;

use super::helpers::{import, imported_team, sample_file};
use crate::formats::table::to_csv;
use crate::formats::team_file::TeamFile;
use crate::game::{Average, Batter, Name, Team};
use crate::testing::{damaged, seeded};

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
    ]
}

fn to_json(team: &Team) -> String {
    TeamFile::new(team.clone()).to_text()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_exported_team_imports_as_itself(team in any_team()) {
        prop_assert_eq!(&imported_team(to_csv(&team)), &team);
        prop_assert_eq!(&imported_team(to_json(&team)), &team);
    }

    #[test]
    fn no_exported_cell_is_a_formula(team in any_team()) {
        let exported = to_csv(&team);
        for row in csv::Reader::from_reader(exported.as_bytes()).records() {
            for cell in &row.unwrap() {
                prop_assert!(!cell.starts_with(['=', '+', '-', '@']), "{}", cell);
            }
        }
    }

    #[test]
    fn any_bytes_give_a_refusal_or_a_team_that_can_be_saved(bytes in any_file()) {
        if let Ok(imported) = import(bytes) {
            let team = imported.contents.team();
            prop_assert_eq!(&imported_team(to_json(team)), team);
        }
    }
}
