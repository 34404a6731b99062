//! The table of a team's batters.

use super::Role;
use super::table::{Column, Counted, Detail, Figure, PlayerRow, Table, columns_of, figures_of};
use crate::game::Side;
use crate::game::real::{BatterBox, BattingLine, Entry, Event, Game, TeamBox};
use crate::view::real::commentary::ShortNames;
use crate::view::{BattingAverage, short_team_name};
use crate::words::Words;

#[rustfmt::skip]
const COUNTED: [Counted<BattingLine>; 8] = [
    (Detail::Least, Words::box_at_bats, |line| line.at_bats),
    (Detail::Least, Words::box_runs, |line| line.runs),
    (Detail::Least, Words::box_hits, |line| line.hits),
    (Detail::Least, Words::table_runs_batted_in, |line| line.runs_batted_in),
    (Detail::Brief, Words::box_walks, |line| line.walks),
    (Detail::Brief, Words::box_strikeouts, |line| line.strikeouts),
    (Detail::Most, Words::table_home_runs, |line| line.home_runs),
    (Detail::Most, Words::box_steals, |line| line.steals),
];

/// Returns the batters of `side`, whose figures so far are `team`.
pub fn table(game: &Game, side: Side, team: &TeamBox, names: &ShortNames, words: Words) -> Table {
    let squad = &game.squads()[side];
    let mut columns = columns_of(&COUNTED, words);
    columns.push(Column {
        heading: words.average_heading(),
        detail: Detail::Usual,
    });

    let mut players = Vec::new();
    for batter in &team.batters {
        let player = squad.member(batter.player);
        let mut figures = figures_of(&COUNTED, &batter.line);
        figures.push(average_cell(BattingAverage::of_member(player)));
        // A place that was added during the game has no starter, so its first batter counts as one.
        let mut rows = team.batters.iter();
        let is_substitute = rows.find(|row| row.place == batter.place) != Some(batter);
        let position = match batter.position {
            Some(position) => position.abbreviation(),
            None if !is_substitute => "",
            None if came_in_to_run(game, side, batter) => words.box_pinch_runner(),
            None => words.box_pinch_hitter(),
        };
        players.push(PlayerRow {
            position,
            is_substitute,
            whole_name: player.name.to_string(),
            short_name: names.of(side, batter.player).to_string(),
            decision: None,
            figures,
        });
    }

    let mut totals = figures_of(&COUNTED, &team.batting);
    totals.push(average_cell(None));
    Table {
        side,
        title: squad.name.to_string(),
        short_title: short_team_name(&squad.name),
        columns,
        players,
        totals_label: words.box_totals(),
        totals,
    }
}

fn average_cell(average: Option<BattingAverage>) -> Figure {
    Figure {
        text: average.map_or_else(String::new, |average| average.to_string()),
        role: Role::Season,
    }
}

/// Returns whether `batter` first came in for someone who was on base.
fn came_in_to_run(game: &Game, side: Side, batter: &BatterBox) -> bool {
    let brings_him_in = |entry: &&Entry| match entry.event {
        Event::Substitution(change) => change.side == side && change.player == batter.player,
        _ => false,
    };
    let Some(entry) = game.book().entries().iter().find(brings_him_in) else {
        return false;
    };
    entry.before.base_of(side, batter.place).is_some()
}
