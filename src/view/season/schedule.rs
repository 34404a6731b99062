//! The games of one day.

use super::TeamNames;
use crate::game::{Pair, Side};
use crate::season::{Day, ScheduledGame, Season};
use crate::view::real::commentary::surname;
use crate::view::table::{Cell, Column, Look, Need, Row, Table};
use crate::words::{Words, text};

pub fn games_of_day(season: &Season, day: Day) -> &[ScheduledGame] {
    let games = season.games();
    &games[games.partition_point(|game| game.day < day)
        ..games.partition_point(|game| game.day <= day)]
}

/// Returns a row for each game of `day`: its teams, its score and its starters.
pub fn day_table(season: &Season, day: Day, words: Words) -> Table {
    let names = TeamNames(season.setup());
    let short_name = |team| text::cut(&names.short(team), WIDEST_TEAM);
    // The columns are as wide on every day, so that nothing jumps as the days are turned.
    let widths = season
        .setup()
        .team_ids()
        .map(|team| text::width(&short_name(team)));
    let team_width = widths.max().unwrap_or(0);
    let columns = game_columns(team_width, words);
    let mut table = Table::new(text::fit(words.side(Side::Away), team_width), columns);
    for game in games_of_day(season, day) {
        let looks = looks_of(game);
        let cells = vec![
            score(season, game, words),
            looks[Side::Home].cell(short_name(game.teams[Side::Home])),
            starters(season, game),
        ];
        table.rows.push(Row::new(
            looks[Side::Away].cell(short_name(game.teams[Side::Away])),
            cells,
        ));
    }
    table
}

/// A table of games cuts a team's name to this width.
pub(super) const WIDEST_TEAM: usize = 20;
const STARTERS_WIDTH: usize = 26;

/// Returns the columns that follow the away team: the score, the home team and the starters.
pub(super) fn game_columns(team_width: usize, words: Words) -> Vec<Column> {
    vec![
        Column::figures("", 7, Need::Always),
        Column::text(words.side(Side::Home), team_width, Need::Always),
        Column::text(words.starters_heading(), STARTERS_WIDTH, Need::IfRoom),
    ]
}

/// The winner's name is lit.
pub(super) fn looks_of(game: &ScheduledGame) -> Pair<Look> {
    let winner = game.runs.and_then(Side::ahead);
    Pair::by_side(|side| match winner {
        Some(winner) if winner == side => Look::Lit,
        Some(_) => Look::Quiet,
        None => Look::Plain,
    })
}

pub(super) fn score(season: &Season, game: &ScheduledGame, words: Words) -> Cell {
    match game.runs {
        Some(Pair([away, home])) => Look::Plain.cell(format!("{away:>2} - {home:<2}")),
        None if season.is_begun(game.id) => Look::Gain.cell(words.game_is_on()),
        None => Look::Heading.cell(text::fit(words.away_at_home(), 5)),
    }
}

pub(super) fn starters(season: &Season, game: &ScheduledGame) -> Cell {
    let (rosters, selections) = (
        season.rosters(game.teams),
        season.instructions(game.id).selections,
    );
    let Pair([away, home]) = Pair::by_side(|side| {
        let starter = rosters[side].player(selections[side].lineup.pitcher);
        surname(starter.name().as_str())
    });
    Look::Quiet.cell(text::cut(&format!("{away} · {home}"), STARTERS_WIDTH))
}
