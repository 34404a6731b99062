//! Taking one roster from a table of several teams or years.

use super::helpers::{
    choosing_team, gulls_rows, gulls_table, import, import_both, import_with, imported_team,
    sample_file, table_error,
};
use crate::formats::import::{ImportOptions, Imported};
use crate::formats::table::{Grouping, PeopleTable};
use crate::formats::{ImportNote, LocatedError, TableError};
use crate::game::roster::Era;
use crate::testing::gulls;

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
    let people = PeopleTable::parse(people).unwrap();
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
    options.filter.year = Some("1901".to_owned());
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

/// Returns a table in which each of `teams` has the Gulls' batters in each of `years`. All hit 100
/// times in 400 at-bats.
fn league(teams: &[&str], years: &[u32]) -> String {
    let mut table = "Name,Team,Year,AB,H\n".to_owned();
    for year in years {
        for team in teams {
            table += &gulls_rows(&format!("{{name}},{team},{year},400,100"));
        }
    }
    table
}

fn choosing(team: &str, year: &str) -> ImportOptions {
    let mut options = choosing_team(team);
    options.filter.year = Some(year.to_owned());
    options
}

#[test]
fn the_teams_on_offer_are_those_of_the_chosen_year() {
    let table = league(&["Ants", "Bees"], &[2030]) + &league(&["Cats", "Dogs"], &[2031]);
    let mut options = choosing("", "2031");
    options.filter.team = None;
    let error = table_error(import_with(&table, &options, None).unwrap_err());
    assert!(matches!(error, TableError::MustChoose { among, .. } if among == ["Cats", "Dogs"]));

    let error = table_error(import_with(&table, &choosing("Ants", "2031"), None).unwrap_err());
    assert!(matches!(error, TableError::NotInTable { among, .. } if among == ["2030"]));
}

#[test]
fn a_team_is_found_without_its_accents_or_by_its_code() {
    let table = gulls_table("team_id,Name,AVG,team_name\n", "7,{name},.{avg},Águilas")
        + &gulls_rows("8,{name},.200,Tigres");
    for asked in ["aguilas", "7"] {
        let imported = import_with(&table, &choosing_team(asked), None).unwrap();
        assert_eq!(imported.contents.team().name.as_str(), "Águilas");
        assert_eq!(imported.contents.team().batters, gulls().batters);
    }
}

#[test]
fn a_free_agent_under_the_last_of_a_team_is_not_on_it() {
    let table = league(&["Ants"], &[2031]) + "Free Agent,,2031,600,200\n";
    let imported = import_with(table, &choosing_team("Ants"), None).unwrap();
    assert_eq!(imported.contents.roster().hitters().count(), 9);
    assert!(imported.notes.contains(&ImportNote::WithoutTeam(1)));
}

#[test]
fn the_league_tells_two_clubs_of_one_city_apart() {
    let table = gulls_table(
        "Name,Lev,Tm,BA\n",
        "X{place},MLB-AL,Port,.200\n{name},MLB-NL,Port,.{avg}",
    );
    let mut options = choosing_team("Port");
    options.filter.league = Some("nl".to_owned());
    let imported = import_with(table, &options, None).unwrap();
    assert_eq!(imported.contents.team().batters, gulls().batters);
}

#[test]
fn a_whole_league_gives_its_line_for_the_team_s_year() {
    let teams = ["Ants", "Bees", "Cats", "Dogs"];
    let batting = league(&teams, &[2030, 2031]) + "Traded,2TM,2031,400,400\n";
    let mut pitching = "Name,Team,Year,IP,ER\n".to_owned();
    for (team, earned_runs) in teams.iter().zip([20, 30, 40, 70]) {
        pitching += &gulls_rows(&format!("Arm {{place}},{team},2031,90,{earned_runs}"));
    }
    let imported = import_both(&batting, &pitching, choosing("Bees", "2031")).unwrap();

    let league = imported.contents.roster().league.clone().unwrap();
    assert_eq!(league.name.unwrap().as_str(), "2031");
    assert_eq!(league.batting.at_bats, Some(4 * 9 * 400));
    assert_eq!(league.batting.hits, Some(4 * 9 * 100));
    assert_eq!(league.era, Some(Era { hundredths: 400 }));
}

#[test]
fn a_few_teams_or_a_list_of_leaders_are_no_league() {
    let few_teams = league(&["Ants", "Bees", "Cats"], &[2031]);
    let mut leaders = league(&["Ants", "Bees", "Cats", "Dogs"], &[2031]);
    for team in 0..20 {
        leaders += &format!("Star,Club {team},2031,500,170\n");
    }
    for table in [few_teams, leaders] {
        let imported = import_with(table, &choosing_team("Ants"), None).unwrap();
        assert_eq!(imported.contents.roster().league, None);
    }
}

#[test]
fn a_row_of_the_league_s_average_is_its_line() {
    let imported = import(sample_file("field/league_average_row.csv")).unwrap();
    let batting = imported.contents.roster().league.as_ref().unwrap().batting;
    assert_eq!((batting.hits, batting.at_bats), (Some(133), Some(538)));
}
