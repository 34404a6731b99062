use proptest::prelude::*;

use std::path::Path;

use super::*;
use crate::formats::encoding::decode;
use crate::formats::table::{Grouping, People, to_csv};
use crate::formats::team_file::TeamFile;
use crate::formats::{ErrorKind, JsonError, Reason};
use crate::game::Average;
use crate::testing::{damaged, gulls, otters, seeded};

fn import_with(
    bytes: impl Into<Vec<u8>>,
    options: &Options,
    people: Option<&People>,
) -> Result<Imported, LocatedError> {
    team(&decode(bytes.into())?, "file", options, people)
}

fn import(bytes: impl Into<Vec<u8>>) -> Result<Imported, LocatedError> {
    import_with(bytes, &Options::default(), None)
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures/rosters")
            .join(name),
    )
    .unwrap()
}

/// The Gulls under `header`, with `#` standing for the place, `@` the name and `$` the thousandths.
fn gulls_as(header: &str, row: &str) -> String {
    let line = |(index, batter): (usize, &Batter)| {
        let row = row
            .replace('#', &(index + 1).to_string())
            .replace('@', batter.name.as_str());
        row.replace('$', &batter.average.thousandths().to_string()) + "\n"
    };
    header.to_owned()
        + &gulls()
            .batters
            .iter()
            .enumerate()
            .map(line)
            .collect::<String>()
}

fn choosing(team: Option<&str>, year: Option<&str>) -> Options {
    Options {
        filter: Filter {
            team: team.map(Into::into),
            year: year.map(Into::into),
        },
        ..Options::default()
    }
}

#[test]
fn the_shapes_that_people_bring_give_the_clean_team() {
    for file in [
        "typed.json",
        "no_header.txt",
        "excel_unicode.txt",
        "kbo_cp949.csv",
    ] {
        assert_eq!(
            import(fixture(file)).unwrap().team.batters,
            otters().batters,
            "{file}"
        );
    }
    assert_eq!(
        import(fixture("excel_semicolon.csv")).unwrap().team.batters,
        gulls().batters
    );
    let reference = import(fixture("reference_site.csv")).unwrap().team;
    assert_eq!(
        (reference.averages(), reference.pitcher),
        (gulls().averages(), gulls().pitcher)
    );
    assert_eq!(reference.batters[2].name.as_str(), "Inés Caldér");
    assert_eq!(reference.batters[3].name.as_str(), "Bruno Vale");
}

#[test]
fn either_position_column_names_the_pitcher_and_a_name_keeps_its_number() {
    let table = gulls_as("Pos,Name,BA,Pos\n", "*#,@,.$,CF") + "1,Sam Lark,,P\n";
    assert_eq!(import(table).unwrap().team.pitcher, gulls().pitcher);
    let lines = gulls_as("", "# @, .$").replace("2 Theo", "50 Theo");
    let names = import(lines)
        .unwrap()
        .team
        .batters
        .map(|batter| batter.name.to_string());
    assert_eq!(names[..2], ["Rowan Pike", "50 Theo Marsh"]);
}

#[test]
fn an_order_column_and_a_team_line_are_followed_and_two_lineups_refused() {
    let reversed: String = gulls_as("", "#,@,.$")
        .lines()
        .rev()
        .map(|line| format!("\n{line}"))
        .collect();
    assert_eq!(
        import(format!("타순,이름,타율{reversed}"))
            .unwrap()
            .team
            .batters,
        gulls().batters
    );
    assert_eq!(
        import(gulls_as("Team: Harbor Gulls\n", "@, .$") + "Pitcher: Sam Lark")
            .unwrap()
            .team,
        gulls()
    );
    assert!(matches!(
        import(gulls_as("Name,AVG,,Name,AVG\n", "@,.$,,X#,.$"))
            .unwrap_err()
            .kind,
        ErrorKind::Table(TableError::TwoLineups([1, 4]))
    ));
}

#[test]
fn each_kind_of_variation_gives_the_clean_team() {
    for (header, row) in [
        ("", "@ .$"),
        ("", "#. @: 0.$"),
        ("", "@, 0,$"),
        ("", "#번 @ (.$)"),
        ("", "@, .$/.400/.500"),
        (
            "\"last_name, first_name\",player_id,batting_avg\n",
            "@,#,.$",
        ),
        ("선수 이름,시즌 타율\n", "@,.$"),
        ("", "#\t@\tSS\t450\t0.$"),
        ("My team\n\n", "@;$"),
        ("sep=;\nAVG;PLAYER\n", "0,$;@"),
        ("타율(AVG),선수 이름\r", "$E-3,@"),
        ("name,avg\n", "@,0,$"),
        ("| Name | BA |\n|---|---|\n", "| @ | .$0 |"),
        ("Name,AVG+,H,AB\n", "@,110,$,\"1,000\""),
        ("Rk, Name, BA\n", "#, \"@*\\id01\", .$"),
    ] {
        let text = gulls_as(header, row);
        assert_eq!(
            import(text.clone()).expect(&text).team.batters,
            gulls().batters,
            "{text}"
        );
    }
}

#[test]
fn averages_are_read_in_any_ordinary_spelling() {
    for text in [
        "31.2%",
        "31,2 %",
        "3.12E-01",
        "3할1푼2리",
        "'.312",
        "0.31200000000000006",
        "0.3115",
    ] {
        assert_eq!(
            table::average(text, &mut Vec::new()),
            Average::new(312),
            "{text}"
        );
    }
}

#[test]
fn whoever_is_left_out_is_named_with_the_reason() {
    let notes = import(fixture("kbo_cp949.csv")).unwrap().notes;
    let Some(ImportNote::LeftOut(left_out)) = notes.last() else {
        panic!("{notes:?}")
    };
    let lines: Vec<_> = left_out
        .iter()
        .map(|player| (player.line, player.name.as_str()))
        .collect();
    assert_eq!(lines, [(2, "차새벽"), (3, "표나래"), (13, "석여울")]);
    assert_eq!(left_out[1].reason, Reason::FewerAtBats(14));
    assert!(notes.contains(&ImportNote::Encoding("CP949")));
}

#[test]
fn a_league_table_needs_a_choice() {
    let error_at = import(fixture("leaderboard.csv")).unwrap_err();
    assert!(
        matches!(error_at.kind, ErrorKind::Table(TableError::MustChoose { by: Grouping::Team, among }) if among == ["Gulls", "Otters"])
    );
    let team = import_with(
        fixture("leaderboard.csv"),
        &choosing(Some("gulls"), None),
        None,
    )
    .unwrap()
    .team;
    assert_eq!(
        (team.name.as_str(), &team.batters),
        ("Gulls", &gulls().batters)
    );
}

#[test]
fn a_lahman_table_joins_people_and_adds_up_stints() {
    let people = People::parse(&gulls_as("playerID,nameFirst,nameLast\n", "id#,,@")).unwrap();
    let table = gulls_as(
        "playerID,yearID,teamID,AB,H\n",
        "id#,1901,GUL,700,$\nid#,1902,GUL,10,3",
    ) + &gulls_as("", "id#,1901,GUL,300,0");
    let read = |year| import_with(table.clone(), &choosing(Some("GUL"), year), Some(&people));
    assert_eq!(read(Some("1901")).unwrap().team.batters, gulls().batters);
    assert!(matches!(
        read(None).unwrap_err().kind,
        ErrorKind::Table(TableError::MustChoose {
            by: Grouping::Year,
            ..
        })
    ));
    assert!(matches!(
        import(table.clone()).unwrap_err().kind,
        ErrorKind::Table(TableError::NeedsPeople)
    ));
}

#[test]
fn what_is_ambiguous_is_refused_with_its_line() {
    let error_at = |header, row| import(gulls_as(header, row)).unwrap_err();
    assert!(matches!(
        error_at("\nName,OBP\n", "@,.$"),
        LocatedError {
            line: Some(2),
            kind: ErrorKind::Table(TableError::NoAverageColumn)
        }
    ));
    assert!(matches!(
        error_at("", "@,.$,.350"),
        LocatedError {
            line: Some(1),
            kind: ErrorKind::Table(TableError::TwoAverages([2, 3]))
        }
    ));
    assert!(matches!(
        error_at("Name,AVG,BA\n", "@,.$,.350"),
        LocatedError {
            line: Some(2),
            kind: ErrorKind::Table(TableError::TwoAverages(_))
        }
    ));
    assert!(matches!(
        error_at("Name,H,AB\n\n", "Jr, @,$,1000"),
        LocatedError {
            line: Some(3),
            kind: ErrorKind::Table(TableError::ExtraCells)
        }
    ));
    assert!(matches!(
        error_at("Name,AVG\n\"", "@,.$"),
        LocatedError {
            line: Some(2),
            kind: ErrorKind::Table(TableError::UnclosedQuote)
        }
    ));
    assert!(matches!(
        import(*b"PK\x03\x04sheet").unwrap_err().kind,
        ErrorKind::Text(TextError::Binary)
    ));
}

#[test]
fn a_fault_in_a_team_file_has_its_line() {
    let text = TeamFile::new(gulls()).to_text();
    let error_at = |from, to| import(text.replace(from, to)).unwrap_err();
    assert!(matches!(
        error_at("0.287", "0.5"),
        LocatedError {
            line: Some(11),
            kind: ErrorKind::Team(TeamError::Average { .. })
        }
    ));
    assert!(matches!(
        error_at("0.287", ".287"),
        LocatedError {
            line: Some(11),
            kind: ErrorKind::Json(JsonError::Syntax { .. })
        }
    ));
    assert!(matches!(
        error_at(": 1,", ": 2,"),
        LocatedError {
            line: Some(2),
            kind: ErrorKind::Json(JsonError::Newer { version: 2 })
        }
    ));
}

fn any_team() -> impl Strategy<Value = Team> {
    let awkward = vec![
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
    let text = prop_oneof![
        prop::sample::select(awkward).prop_map(String::from),
        "[ -~가-힣]{1,9}",
        "\\PC{1,30}"
    ];
    let name = text.prop_filter_map("not a name", |text| Name::new(&text).ok());
    let batter = (name.clone(), 101..=499_u32).prop_map(|(name, n)| Batter {
        name,
        average: Average::new(n).unwrap(),
    });
    (name.clone(), prop::array::uniform9(batter), name)
        .prop_map(|(name, batters, arm)| Team::new(name, batters, arm))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn export_then_import_is_the_identity(team in any_team()) {
        prop_assert_eq!(&import(to_csv(&team)).unwrap().team, &team);
        prop_assert_eq!(&import(TeamFile::new(team.clone()).to_text()).unwrap().team, &team);
    }

    #[test]
    fn no_exported_cell_is_a_formula(team in any_team()) {
        for row in csv::Reader::from_reader(to_csv(&team).as_bytes()).records() {
            prop_assert!(!row.unwrap().iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])));
        }
    }

    #[test]
    fn any_bytes_give_a_refusal_or_a_team_that_can_be_saved(bytes in prop_oneof![
        any::<Vec<u8>>(),
        damaged(fixture("reference_site.csv")),
        damaged(fixture("excel_unicode.txt")),
        damaged(fixture("no_header.txt")),
        damaged(fixture("typed.json")),
    ]) {
        if let Ok(Imported { team, .. }) = import(bytes) {
            prop_assert_eq!(import(TeamFile::new(team.clone()).to_text()).unwrap().team, team);
        }
    }
}
