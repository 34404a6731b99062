//! The table of a team's pitchers.

use super::Role;
use super::table::{Column, Counted, Detail, Figure, PlayerRow, Table, columns_of, figures_of};
use crate::formats::table::innings_text;
use crate::game::Side;
use crate::game::real::{Game, PitchingLine, TeamBox};
use crate::view::real::commentary::ShortNames;
use crate::words::Words;

#[rustfmt::skip]
const COUNTED: [Counted<PitchingLine>; 8] = [
    (Detail::Least, Words::box_hits_allowed, |line| line.hits),
    (Detail::Least, Words::box_runs_allowed, |line| line.runs),
    (Detail::Least, Words::box_earned_runs, |line| line.earned_runs),
    (Detail::Brief, Words::box_walks, |line| line.walks),
    (Detail::Brief, Words::box_strikeouts_thrown, |line| line.strikeouts),
    (Detail::Usual, Words::box_home_runs_allowed, |line| line.home_runs),
    (Detail::Most, Words::box_batters_faced, |line| line.batters_faced),
    (Detail::Brief, Words::box_pitches, |line| line.pitches),
];

/// Returns the pitchers of `side`, whose figures so far are `team`.
pub fn table(game: &Game, side: Side, team: &TeamBox, names: &ShortNames, words: Words) -> Table {
    let mut columns = vec![Column {
        heading: words.box_innings_pitched(),
        detail: Detail::Least,
    }];
    columns.extend(columns_of(&COUNTED, words));

    let mut players = Vec::new();
    for pitcher in &team.pitchers {
        players.push(PlayerRow {
            position: "",
            is_substitute: false,
            whole_name: game.name_of(side, pitcher.player).to_string(),
            short_name: names.of(side, pitcher.player).to_string(),
            decision: pitcher.decision.map(|it| words.decision_mark(it)),
            figures: figures(&pitcher.line),
        });
    }

    Table {
        side,
        title: words.table_pitchers().to_owned(),
        short_title: words.table_pitchers().to_owned(),
        columns,
        players,
        totals_label: words.box_totals(),
        totals: figures(&team.pitching),
    }
}

fn figures(line: &PitchingLine) -> Vec<Figure> {
    let innings = Figure {
        text: innings_text(line.outs),
        role: Role::Text,
    };
    let mut figures = vec![innings];
    figures.extend(figures_of(&COUNTED, line));
    figures
}
