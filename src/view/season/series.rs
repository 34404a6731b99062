//! A series on its own: its games, and its chances.

use super::TeamNames;
use super::schedule::{WIDEST_TEAM, game_columns, looks_of, score, starters};
use crate::game::roster::Roster;
use crate::game::{Name, Pair, Side};
use crate::season::{Season, Series, SeriesOdds};
use crate::view::short_team_name;
use crate::view::table::{Column, Look, Need, Row, Table};
use crate::words::{Words, text};

/// Returns `rosters` under names that differ, as a team's two sides must if it plays itself.
pub fn told_apart(mut rosters: Pair<Roster>) -> Pair<Roster> {
    if rosters[Side::Away].name.key() == rosters[Side::Home].name.key() {
        let name = short_team_name(&rosters[Side::Away].name);
        let start: String = name.chars().take(Name::LIMIT - " A".len()).collect();
        rosters[Side::Away].name = Name::salvaged(&format!("{start} A"));
        rosters[Side::Home].name = Name::salvaged(&format!("{start} B"));
    }
    rosters
}

/// Returns what a series between `rosters` is listed as.
pub fn name_of_series(rosters: Pair<&Roster>) -> Name {
    const JOIN: &str = " - ";
    let Pair([away, home]) = rosters.map(|roster| {
        let name = short_team_name(&roster.name);
        name.chars()
            .take((Name::LIMIT - JOIN.len()) / 2)
            .collect::<String>()
    });
    Name::salvaged(&format!("{away}{JOIN}{home}"))
}

/// The one series of a [`Season`] that has nothing else. Its pairs are by the sides of its first game.
#[derive(Clone, Copy)]
pub struct SeriesView<'a> {
    pub season: &'a Season,
    pub series: &'a Series,
}

impl<'a> SeriesView<'a> {
    /// Returns `None` if `season` is more than one series.
    pub fn of(season: &'a Season) -> Option<SeriesView<'a>> {
        let setup = season.setup();
        let series = season.playoff_rounds().first()?.first()?;
        (setup.is_series() && setup.teams.len() == 2).then_some(SeriesView { season, series })
    }

    pub fn names(self) -> Pair<&'a Name> {
        self.season
            .rosters(self.series.teams)
            .map(|roster| &roster.name)
    }

    pub fn short_names(self) -> Pair<String> {
        self.names().map(short_team_name)
    }

    /// Returns who leads or has won, and by how many games.
    pub fn standing(self, words: Words) -> String {
        let wins = self.series.wins;
        let Some(leader) = Side::ahead(wins) else {
            return match wins[Side::Away] {
                0 => words.series_begins().to_owned(),
                each => words.series_is_level(each),
            };
        };
        let name = &self.short_names()[leader];
        match self.series.winner() {
            Some(_) => words.wins_the_series(name, wins[leader], wins[!leader]),
            None => words.leads_the_series(name, wins[leader], wins[!leader]),
        }
    }

    /// Returns the chances of the series and of its next game, while there is one.
    pub fn chances(self, odds: &SeriesOdds, words: Words) -> [String; 2] {
        let Pair([one, other]) = self.short_names();
        let sentence = |what: &str, Pair([first, second]): Pair<f64>| {
            words.chances_of(what, &one, 100.0 * first, &other, 100.0 * second)
        };
        let next = self.series.games_played();
        [
            sentence(words.series_title(), odds.of_series(self.series.wins)),
            sentence(&words.game_number(next + 1), odds.of_game(next)),
        ]
    }

    /// Returns a row for each game that has been played or may be. With `odds`, those up to the next
    /// have the chance of the series that the first team had before it.
    pub fn games(self, odds: Option<&SeriesOdds>, words: Words) -> Table {
        let names = TeamNames(self.season.setup());
        let name_of = |team| text::cut(&names.short(team), WIDEST_TEAM);
        let team_width = self
            .series
            .teams
            .iter()
            .map(|&team| text::width(&name_of(team)))
            .max()
            .unwrap_or(0);
        let chance_heading = match odds {
            Some(_) => words.series_chance_heading(),
            None => "",
        };
        let mut columns = game_columns(team_width, words);
        columns.push(Column::figures(chance_heading, 0, Need::Extra));
        let mut table = Table::new(format!("  {}", words.side(Side::Away)), columns);
        let mut so_far = Series::new(self.series.teams, self.series.best_of);
        for (number, game) in (1..).zip(self.season.games()) {
            let chance = odds.map(|odds| {
                let percent = words.percent(odds.of_series(so_far.wins)[Side::Away]);
                format!("{} {percent:>4}", name_of(self.series.teams[Side::Away]))
            });
            let look_of = |side: Side| match looks_of(game)[side] {
                Look::Quiet => Look::Quiet,
                _ => Look::Side(game.teams[side].side_in(self.series.teams)),
            };
            let cells = vec![
                score(self.season, game, words),
                look_of(Side::Home).cell(name_of(game.teams[Side::Home])),
                starters(self.season, game),
                Look::Side(Side::Away).cell(chance.unwrap_or_default()),
            ];
            let away =
                look_of(Side::Away).cell(text::fit(&name_of(game.teams[Side::Away]), team_width));
            table.rows.push(Row::new(away, cells).labelled(number));
            if let Some(runs) = game.runs {
                so_far.add(runs);
            }
        }
        if self.series.winner().is_none() {
            for index in table.rows.len()..self.series.best_of.games() {
                let Pair([away, home]) = self.series.teams_in_game(index).map(name_of);
                let most_wins = self.series.wins.iter().max().copied().unwrap_or(0);
                let is_sure = most_wins + index - self.series.games_played()
                    < self.series.best_of.wins_needed();
                let note = if is_sure { "" } else { words.if_needed() };
                let cells = [&text::fit(words.away_at_home(), 5), &home, note, ""]
                    .map(|text| Look::Quiet.cell(text));
                table
                    .rows
                    .push(Row::new(Look::Quiet.cell(away), cells.into()).labelled(index + 1));
            }
        }
        table
    }
}
