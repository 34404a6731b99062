//! What is ambiguous or wrong is refused, with its line.

use super::helpers::{gulls_table, import, table_error};
use crate::formats::team_file::TeamFile;
use crate::formats::{ErrorKind, JsonError, LocatedError, TableError, TeamError};
use crate::testing::gulls;

/// Returns the error for a table of the Gulls that must be refused.
#[track_caller]
fn refused_table(top: &str, template: &str) -> LocatedError {
    import(gulls_table(top, template)).unwrap_err()
}

/// Returns the error for the Gulls' team file, once `right` has been replaced with `wrong`.
#[track_caller]
fn refused_team_file(right: &str, wrong: &str) -> LocatedError {
    let text = TeamFile::new(gulls()).to_text();
    import(text.replace(right, wrong)).unwrap_err()
}

#[test]
fn another_statistic_is_not_taken_for_the_average() {
    let error = refused_table("\nName,OBP\n", "{name},.{avg}");
    assert_eq!(error.line, Some(2));
    assert!(matches!(table_error(error), TableError::NoAverageColumn));
}

#[test]
fn two_columns_that_could_be_the_average_are_refused() {
    let error = refused_table("", "{name},.{avg},.350");
    assert_eq!(error.line, Some(1));
    assert!(matches!(
        table_error(error),
        TableError::TwoAverages([2, 3])
    ));
}

#[test]
fn two_columns_headed_as_averages_must_agree() {
    let error = refused_table("Name,AVG,BA\n", "{name},.{avg},.350");
    assert_eq!(error.line, Some(2));
    assert!(matches!(
        table_error(error),
        TableError::TwoAverages([2, 3])
    ));
}

#[test]
fn two_lineups_side_by_side_are_refused() {
    let error = refused_table("Name,AVG,,Name,AVG\n", "{name},.{avg},,X{place},.{avg}");
    assert!(matches!(table_error(error), TableError::TwoLineups([1, 4])));
}

#[test]
fn a_row_that_is_wider_than_the_header_is_refused() {
    let error = refused_table("Name,H,AB\n\n", "Jr, {name},{avg},1000");
    assert_eq!(error.line, Some(3));
    assert!(matches!(table_error(error), TableError::ExtraCells));
}

#[test]
fn a_quote_that_is_never_closed_is_refused() {
    let error = refused_table("Name,AVG\n\"", "{name},.{avg}");
    assert_eq!(error.line, Some(2));
    assert!(matches!(table_error(error), TableError::UnclosedQuote));
}

#[test]
fn a_row_past_the_limit_is_refused_on_its_line() {
    let error =
        import(gulls_table("Name,AVG\n", "{name},.{avg}") + &",".repeat(600_000)).unwrap_err();
    assert_eq!(error.line, Some(11));
    assert!(matches!(table_error(error), TableError::RowTooLong { .. }));
}

#[test]
fn a_header_that_does_not_fit_its_rows_is_refused() {
    for (top, template, wrong_heading) in [
        ("Rk,Name,AB,H,AVG\n", "{name},500,150,.{avg}", "H"),
        ("Rk,Name,AVG,OBP\n", "{name},.{avg},.400", "Name"),
        ("Name,AB,H,AVG\n", "{name},150,500,.{avg}", "H"),
        ("Name,AVG,AB,H\n", "{name},140,500,{avg}", "AVG"),
        ("Name,AB,H,AVG,OBP\n", "{name},1000,{avg},.480", "AVG"),
        ("Name,AB,AVG\n", "{name},SS,.{avg}", "AB"),
    ] {
        let error = refused_table(top, template);
        assert_eq!(error.line, Some(1), "{top}");
        let TableError::HeaderDoesNotFit { heading, .. } = table_error(error) else {
            panic!("refused for another cause: {top}");
        };
        assert_eq!(heading, wrong_heading, "{top}");
    }
}

#[test]
fn lines_of_several_figures_need_a_header() {
    let error = refused_table("", "{name} 500 .{avg} .400");
    assert!(matches!(table_error(error), TableError::NeedsHeader));
}

#[test]
fn a_table_of_pitchers_is_refused_as_batters() {
    for (top, template) in [
        ("Name,AB,H,AVG,IP\n", "{name},1000,{avg},.{avg},250"),
        ("Player,W,L,ERA,BA\n", "{name},3,2,3.10,.{avg}"),
        ("선수,이닝,타수,피안타\n", "{name},5,20,4"),
        ("選手,防御率,投球回\n", "{name},2.10,100"),
        ("Name IP H AB AVG\n", "{name} 250 {avg} 1000 .{avg}"),
    ] {
        let error = table_error(refused_table(top, template));
        assert!(matches!(error, TableError::Pitchers), "{top}: {error:?}");
    }
}

#[test]
fn a_wrong_average_in_a_team_file_has_its_line() {
    let error = refused_team_file("0.287", "0.5");
    assert_eq!(error.line, Some(11));
    assert!(matches!(
        error.kind,
        ErrorKind::Team(TeamError::Average { .. })
    ));
}

#[test]
fn wrong_syntax_in_a_team_file_has_its_line() {
    let error = refused_team_file("0.287", ".287");
    assert_eq!(error.line, Some(11));
    assert!(matches!(
        error.kind,
        ErrorKind::Json(JsonError::Syntax { .. })
    ));
}

#[test]
fn a_team_file_from_a_later_release_is_refused() {
    let error = refused_team_file(": 1,", ": 3,");
    assert_eq!(error.line, Some(2));
    assert!(matches!(
        error.kind,
        ErrorKind::Json(JsonError::Newer { version: 3 })
    ));
}

#[test]
fn averages_under_the_heading_of_pitchers_are_those_against_them() {
    let error = refused_table("Pitcher,AB,H,AVG\n", "{name},1000,{avg},.{avg}");
    assert!(matches!(table_error(error), TableError::Pitchers));
}
