//! Writes the leagues and teams as rows of text, and compresses them into the data file.

use std::ops::Range;

use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::counts::{BATTING, Counts, POSITIONS, cell};
use crate::league::League;
use crate::source::{Player, Team};

/// A bigger block compresses better, but all of it is unpacked to read one team.
const TEAMS_IN_A_BLOCK: usize = 20;
const BEST_COMPRESSION: u8 = 10;

pub fn data_file(leagues: &[League], mut teams: Vec<Team>) -> Vec<u8> {
    // Successive seasons of a franchise share most of their names, so they compress well together.
    teams.sort_by_key(|team| (team.franchise.clone(), team.year));

    let mut blocks = Vec::new();
    let mut team_rows = Vec::new();
    for teams_in_block in teams.chunks(TEAMS_IN_A_BLOCK) {
        let start = blocks.len();
        let rosters: Vec<String> = teams_in_block.iter().map(player_rows).collect();
        blocks.extend(compress(&rosters.join("\n\n")));
        for (place, team) in teams_in_block.iter().enumerate() {
            team_rows.push(team_row(team, start..blocks.len(), place));
        }
    }

    let league_rows: Vec<String> = leagues.iter().map(league_row).collect();
    let index = compress(&[league_rows.join("\n"), team_rows.join("\n")].join("\n\n"));
    let index_length = (index.len() as u32).to_le_bytes().to_vec();
    [index_length, index, blocks].concat()
}

fn compress(text: &str) -> Vec<u8> {
    compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION)
}

fn league_row(league: &League) -> String {
    let cells = [
        league.year.to_string(),
        league.code.clone(),
        cell(league.errors),
        cell(league.pitching.get("ER")),
        cell(league.pitching.get("IPouts")),
        league.batting.to_string(),
    ];
    cells.join("\t")
}

fn team_row(team: &Team, block: Range<usize>, place: usize) -> String {
    let honour = if team.won_world_series {
        "WS"
    } else if team.won_pennant {
        "pennant"
    } else {
        ""
    };
    let cells: [&str; 16] = [
        &team.year.to_string(),
        &team.league,
        &team.code,
        &team.reference_code,
        &team.franchise,
        &team.name,
        &team.wins.to_string(),
        &team.losses.to_string(),
        honour,
        &block.start.to_string(),
        &block.end.to_string(),
        &place.to_string(),
        &team.division,
        &cell(team.games),
        &cell(team.runs),
        &cell(team.runs_allowed),
    ];
    cells.join("\t")
}

fn player_rows(team: &Team) -> String {
    let rows: Vec<String> = team.players.values().map(player_row).collect();
    rows.join("\n")
}

fn player_row(player: &Player) -> String {
    let batting = player.batting.clone().unwrap_or(Counts::unknown(BATTING));
    let positions = player.positions.clone();
    let positions = positions.unwrap_or(Counts::unknown(POSITIONS));
    let name = &player.name;
    match &player.pitching {
        Some(pitching) => format!("{name}\t{batting}\t{positions}\t{pitching}"),
        None => format!("{name}\t{batting}\t{positions}"),
    }
}
