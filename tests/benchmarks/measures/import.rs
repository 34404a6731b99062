//! Importing one team from large tables: those shaped like the Lahman database's, and one of short
//! rows, which has the most players for its size.

use std::fmt::Write;

use super::meters::{median, peak_megabytes_of, timed};
use crate::test_dir::TestDir;

const RUNS: usize = 5;

const PLAYERS: usize = 21_000;
const FIRST_YEAR: usize = 1871;
const TEAMS: usize = 30;
const PLAYERS_IN_A_TEAM: usize = 25;

const BATTING_HEADER: &str =
    "playerID,yearID,stint,teamID,lgID,G,AB,R,H,2B,3B,HR,RBI,SB,CS,BB,SO,IBB,HBP,SH,SF,GIDP\n";

/// The cells after a row's hits, which the import reads past.
const OTHER_FIGURES: &str = "20,3,15,60,5,2,40,80,2,3,1,4,9";

pub fn import() {
    let dir = TestDir::new();
    dir.write("People.csv", people_table());
    let command = "teams import Batting.csv --people People.csv --team T07 --year 1990 --replace";
    let arguments: Vec<&str> = command.split(' ').collect();

    for rows in [115_000, 1_150_000] {
        dir.write("Batting.csv", batting_table(rows));
        let time = median(RUNS, || timed(|| dir.ok(&arguments)));
        let megabytes = peak_megabytes_of(&dir, &arguments);
        println!("import {rows} rows: {time:.1?}, {megabytes:.0} MB");
    }

    let table = table_of_short_rows();
    dir.write("short.csv", &table);
    let arguments = ["teams", "import", "short.csv", "--replace"];
    let time = median(RUNS, || timed(|| dir.ok(&arguments)));
    let megabytes = peak_megabytes_of(&dir, &arguments);
    let size = table.len() / 1_000_000;
    println!("import {size} MB of short rows with no team: {time:.1?}, {megabytes:.0} MB");
}

fn table_of_short_rows() -> String {
    let mut table = String::from("Name,AVG\n");
    for player in 0..800_000 {
        writeln!(table, "P{player},.{}", 200 + player % 100).unwrap();
    }
    table
}

fn people_table() -> String {
    let mut table = String::from("playerID,birthYear,nameFirst,nameLast\n");
    for player in 0..PLAYERS {
        writeln!(table, "player{player:05},1950,First{player},Last{player}").unwrap();
    }
    table
}

fn batting_table(rows: usize) -> String {
    let mut table = String::from(BATTING_HEADER);
    for row in 0..rows {
        let player = row % PLAYERS;
        let year = FIRST_YEAR + row / (TEAMS * PLAYERS_IN_A_TEAM);
        let team = row / PLAYERS_IN_A_TEAM % TEAMS;
        let at_bats = 300 + row % 250;
        let hits = at_bats / 4;
        writeln!(
            table,
            "player{player:05},{year},1,T{team:02},AL,150,{at_bats},70,{hits},{OTHER_FIGURES}"
        )
        .unwrap();
    }
    table
}
