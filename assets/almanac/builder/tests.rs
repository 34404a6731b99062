//! Builds the data file from a tiny invented database.

use std::fs;

use miniz_oxide::inflate::decompress_to_vec_zlib;
use tempfile::TempDir;

use crate::build;

const TEAMS: &str = "\
yearID,lgID,teamID,teamIDBR,franchID,divID,name,W,L,LgWin,WSWin,E,G,R,RA
1950,AL,GUL,HGU,HAR,E,Harbor Gulls,90,64,Y,N,120,155,800,650
1900,NL,OLD,OLD,OLD,,Old Otters,70,70,N,,300,140,700,700
1914,FL,FED,FED,FED,,Federal Foxes,70,70,N,,300,140,700,700
";

/// Caught stealing is mostly missing here, and strikeouts and sacrifice flies are zero throughout.
const BATTING: &str = "\
playerID,yearID,lgID,teamID,G,AB,R,H,2B,3B,HR,RBI,BB,HBP,SO,SB,CS,SF,SH
ace,1950,AL,GUL,30,60,2,9,1,0,0,3,2,0,0,0,1,0,5
moss1,1950,AL,GUL,10,40,5,12,2,1,1,6,4,1,0,2,,0,1
moss1,1950,AL,GUL,20,60,7,18,3,0,2,9,6,0,0,1,,0,
moss2,1950,AL,GUL,1,1,0,0,0,0,0,0,0,0,0,0,,0,0
reed1,1950,AL,GUL,1,1,0,0,0,0,0,0,0,0,0,0,,0,0
reed2,1950,AL,GUL,1,1,0,0,0,0,0,0,0,0,0,0,,0,0
vale1,1950,AL,GUL,1,1,0,0,0,0,0,0,0,0,0,0,,0,0
vale2,1950,AL,GUL,1,1,0,0,0,0,0,0,0,0,0,0,,0,0
wren1,1950,AL,GUL,1,1,0,0,0,0,0,0,0,0,0,0,,0,0
wren2,1950,AL,GUL,1,1,0,0,0,0,0,0,0,0,0,0,,0,0
runner,1950,AL,GUL,3,0,2,0,0,0,0,0,0,0,0,1,,0,0
moss1,1914,FL,FED,9,9,9,9,0,0,0,0,0,0,0,0,,0,0
";

const PITCHING: &str = "\
playerID,yearID,lgID,teamID,G,GS,W,L,SV,IPouts,BFP,H,ER,HR,BB,HBP,SO
ace,1950,AL,GUL,30,28,18,6,1,600,820,170,60,12,50,3,140
wren2,1950,AL,GUL,1,0,0,0,0,3,40,1,1,0,1,0,2
";

const APPEARANCES: &str = "\
playerID,yearID,lgID,teamID,G_c,G_1b,G_2b,G_3b,G_ss,G_lf,G_cf,G_rf,G_dh
moss1,1950,AL,GUL,0,0,4,0,25,0,0,0,0
";

const PEOPLE: &str = "\
playerID,nameFirst,nameLast,nameGiven,birthYear
ace,Abe,Peña,Abel,1920
moss1,Bo,Moss,Robert Gale,1921
moss2,Bo,Moss,Robert Lee,1922
reed1,Cy,Reed,Cyrus John,1905
reed2,Cy,Reed,Cyrus John,1928
vale1,Doc,Vale,Homer,1920
vale2,Doc,Vale,Miles,1920
wren1,Ed,Wren,Edward,
wren2,Ed,Wren,Edward,
";

/// Returns a folder of the five files, each changed by `edit`.
fn database(edit: impl Fn(&str) -> String) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (file, text) in [
        ("Teams.csv", TEAMS),
        ("Batting.csv", BATTING),
        ("Pitching.csv", PITCHING),
        ("Appearances.csv", APPEARANCES),
        ("People.csv", PEOPLE),
    ] {
        fs::write(folder.path().join(file), edit(text)).unwrap();
    }
    folder
}

/// Returns the index and the only block, with commas in place of tabs.
fn index_and_block() -> (String, String) {
    let file = build(database(str::to_owned).path()).unwrap();
    let (length, rest) = file.split_first_chunk().unwrap();
    let (index, block) = rest.split_at(u32::from_le_bytes(*length) as usize);
    let text = |bytes| {
        let text = String::from_utf8(decompress_to_vec_zlib(bytes).unwrap()).unwrap();
        text.replace('\t', ",")
    };
    let index = text(index).replace(&format!(",0,{},", block.len()), ",START,END,");
    (index, text(block))
}

#[test]
fn the_index_has_only_the_two_leagues_from_1901_with_their_totals() {
    // The strikeouts are the pitchers', and the runs and steals include the pinch runner's.
    let league = "1950,AL,120,61,603,70,167,16,39,6,1,3,18,12,1,142,4,,,";
    let team = "1950,AL,GUL,HGU,HAR,Harbor Gulls,90,64,pennant,START,END,0,E,155,800,650";
    assert_eq!(index_and_block().0, format!("{league}\n\n{team}"));
}

#[test]
fn stints_are_summed_and_counts_that_were_not_kept_are_unknown() {
    let (_, block) = index_and_block();
    let shortstop = "Bo G. Moss,30,100,12,30,5,1,3,15,10,1,,3,,,,0,0,4,0,25,0,0,0,0";
    assert_eq!(block.lines().nth(1), Some(shortstop));
}

#[test]
fn batters_faced_are_kept_only_if_they_fit_the_other_counts() {
    let (_, block) = index_and_block();
    assert!(block.contains(",30,28,18,6,1,600,820,170,60,12,50,3,140\n"));
    assert!(block.ends_with(",1,0,0,0,0,3,,1,1,0,1,0,2"));
}

#[test]
fn everyone_who_batted_or_pitched_has_a_name_of_his_own() {
    let (_, block) = index_and_block();
    let names = block.lines().map(|row| row.split(',').next().unwrap());
    let expected = [
        "Abe Peña",
        "Bo G. Moss",
        "Bo L. Moss",
        "Cy Reed (1905)",
        "Cy Reed (1928)",
        "Doc Vale (Homer)",
        "Doc Vale (Miles)",
        "Ed Wren (wren1)",
        "Ed Wren (wren2)",
    ];
    assert_eq!(names.collect::<Vec<_>>(), expected);
}

#[test]
fn another_edition_of_the_same_data_gives_the_same_bytes() {
    let other_edition = database(|text| {
        let reversed_cells = |row: &str| row.rsplit(',').collect::<Vec<_>>().join(",");
        let mut rows: Vec<String> = text.lines().map(reversed_cells).collect();
        rows[0] = rows[0].to_uppercase();
        rows[1..].reverse();
        format!("\u{feff}{}", rows.join("\r\n"))
    });
    assert_eq!(
        build(other_edition.path()).unwrap(),
        build(database(str::to_owned).path()).unwrap()
    );
}

#[test]
fn an_error_names_the_cause_and_the_place() {
    let error_after = |old: &str, new: &str| {
        let folder = database(|text| text.replace(old, new));
        build(folder.path()).unwrap_err().to_string()
    };
    assert_eq!(error_after("BFP", "BF"), "Pitching.csv has no column BFP");
    assert_eq!(
        error_after(",820,", ",many,"),
        "Pitching.csv, line 2: BFP is \"many\", which is not a count"
    );
    assert_eq!(error_after(",90,", ",,"), "Teams.csv, line 2: W is empty");
    assert_eq!(
        error_after("Harbor ", "Harbor\t"),
        "Teams.csv, line 2: name holds a control character"
    );
    assert_eq!(
        error_after("1900,NL,OLD", "1950,AL,GUL"),
        "Teams.csv, line 3: an earlier row has the same year and team"
    );
    assert_eq!(
        error_after("runner,1950", "runner,1951"),
        "Batting.csv, line 12: Teams.csv has no team GUL in 1951"
    );
    assert_eq!(
        error_after("ace,Abe", "other,Abe"),
        "People.csv has no row for ace, who played for GUL in 1950"
    );
    assert_eq!(
        error_after("vale2,1950,AL", "vale2,1950,FL"),
        "GUL of 1950 has too few players: a team needs nine batters and a pitcher"
    );
    assert_eq!(
        error_after(",AL,", ",AA,"),
        "Teams.csv has no team of the American or National League from 1901"
    );
}

#[test]
fn a_missing_file_is_named() {
    let folder = database(str::to_owned);
    fs::remove_file(folder.path().join("People.csv")).unwrap();
    let error = build(folder.path()).unwrap_err().to_string();
    assert!(error.starts_with("cannot read ") && error.contains("People.csv"));
}
