//! Taking one roster from a table of several teams or years.

use super::helpers::{
    gulls_rows, gulls_table, import, import_with, imported_team, sample_file, table_error,
};
use crate::formats::import::{ImportOptions, Imported};
use crate::formats::table::{Grouping, PeopleTable};
use crate::formats::{LocatedError, TableError};
use crate::testing::gulls;

fn choosing_team(team: &str) -> ImportOptions {
    let mut options = ImportOptions::default();
    options.filter.set(Grouping::Team, team.to_owned());
    options
}

/// Returns a Lahman table of two years. In 1901 each of the Gulls has two stints, which together
/// make 1,000 at-bats.
fn lahman_batting() -> String {
    let first_stints_and_next_year = gulls_table(
        "playerID,yearID,teamID,AB,H\n",
        "id{place},1901,GUL,700,{avg}\nid{place},1902,GUL,10,3",
    );
    first_stints_and_next_year + &gulls_rows("id{place},1901,GUL,300,0")
}

fn import_lahman(options: &ImportOptions) -> Result<Imported, LocatedError> {
    let people = gulls_table("playerID,nameFirst,nameLast\n", "id{place},,{name}");
    let people = PeopleTable::parse(&people).unwrap();
    import_with(lahman_batting(), options, Some(&people))
}

#[test]
fn a_table_of_several_teams_needs_a_choice() {
    let error = table_error(import(sample_file("leaderboard.csv")).unwrap_err());
    let TableError::MustChoose { by, among } = error else {
        panic!("no choice was asked for: {error:?}");
    };
    assert_eq!(by, Grouping::Team);
    assert_eq!(among, ["Gulls", "Otters"]);
}

#[test]
fn the_chosen_team_is_named_as_the_table_spells_it() {
    let table = sample_file("leaderboard.csv");
    let imported = import_with(table, &choosing_team("gulls"), None).unwrap();
    assert_eq!(imported.contents.team().name.as_str(), "Gulls");
    assert_eq!(imported.contents.team().batters, gulls().batters);
}

#[test]
fn nine_batters_and_a_pitcher_from_ten_teams_need_no_choice() {
    let batters = gulls_table("Name,AVG,Pos,Team\n", "{name},.{avg},CF,Club {place}");
    let team = imported_team(format!("{batters}Sam Lark,,P,Club 10"));
    assert_eq!(team.batters, gulls().batters);

    let error = import(format!("{batters}Sam Lark,.250,CF,Club 10")).unwrap_err();
    assert!(matches!(table_error(error), TableError::MustChoose { .. }));
}

#[test]
fn a_lahman_table_joins_people_and_adds_up_stints() {
    let mut options = choosing_team("GUL");
    options.filter.set(Grouping::Year, "1901".to_owned());
    let team = import_lahman(&options).unwrap().contents.team().clone();
    assert_eq!(team.batters, gulls().batters);
}

#[test]
fn a_table_of_several_years_needs_a_choice() {
    let error = table_error(import_lahman(&choosing_team("GUL")).unwrap_err());
    let TableError::MustChoose { by, .. } = error else {
        panic!("no choice was asked for: {error:?}");
    };
    assert_eq!(by, Grouping::Year);
}

#[test]
fn a_table_of_ids_needs_the_people() {
    let error = import(lahman_batting()).unwrap_err();
    assert!(matches!(table_error(error), TableError::NeedsPeople));
}
