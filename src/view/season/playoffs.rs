//! The rounds of the playoffs, and the best player of the last.

use super::TeamNames;
use super::status::round_name;
use crate::formats::table::innings_text;
use crate::game::Side;
use crate::game::roster::Era;
use crate::season::{BestPlayer, Season, TeamId};
use crate::view::BattingAverage;
use crate::view::figures::or_unknown;
use crate::view::table::{Column, Look, Need, Row, Table};
use crate::words::{Words, text};

/// Returns a table for each round that has begun, with a row for each series and its leader first.
pub fn playoff_tables(season: &Season, words: Words) -> Vec<Table> {
    let names = TeamNames(season.setup());
    let mut tables = Vec::new();
    for (index, round) in season.playoff_rounds().iter().enumerate() {
        let widths = season
            .setup()
            .team_ids()
            .map(|team| text::width(&names.short(team)));
        let columns = vec![
            Column::figures("", 5, Need::Always),
            Column::text(
                words.best_of(round[0].best_of),
                widths.max().unwrap_or(0),
                Need::Always,
            ),
        ];
        let mut table = Table::new(round_name(season, index, words), columns);
        for series in round {
            let first = Side::ahead(series.wins).unwrap_or(Side::Home);
            let (first_look, second_look) = match series.winner() {
                Some(_) => (Look::Lit, Look::Quiet),
                None => (Look::Plain, Look::Plain),
            };
            let cells = vec![
                Look::Plain.cell(format!("{} - {}", series.wins[first], series.wins[!first])),
                second_look.cell(names.short(series.teams[!first])),
            ];
            table.rows.push(Row::new(
                first_look.cell(names.short(series.teams[first])),
                cells,
            ));
        }
        tables.push(table);
    }
    tables
}

/// Returns the best player's name, and what he did.
pub fn best_player_in_words(
    season: &Season,
    team: TeamId,
    best: &BestPlayer,
    words: Words,
) -> String {
    let figures = match best {
        BestPlayer::Batter(batter) => {
            let line = batter.line;
            vec![
                or_unknown(BattingAverage::of(line.hits, line.at_bats)),
                words.batter_day(line.hits, line.at_bats),
                words.season_home_runs(line.home_runs),
                words.season_rbi(line.runs_batted_in),
            ]
        }
        BestPlayer::Pitcher(pitcher) => {
            let line = pitcher.line;
            let mut figures = vec![words.season_record(pitcher.wins, pitcher.losses)];
            figures.extend((pitcher.saves > 0).then(|| words.season_saves(pitcher.saves)));
            figures.push(words.day_innings(&innings_text(line.outs)));
            figures.extend(Era::of(line.earned_runs, line.outs).map(|era| words.season_era(era)));
            figures.push(words.day_strikeouts(line.strikeouts));
            figures
        }
    };
    let name = season.setup().roster(team).player(best.player()).name();
    words.best_player_is(name, &figures.join(" · "))
}
