//! The line of the league that a team's counts were made in, if its table shows that.

use std::collections::HashMap;

use super::figures::Figures;
use super::groups::Groups;
use super::shape::TableShape;
use super::split::RawRow;
use super::{Filter, TableKind, batting_line, keywords, pitching_line, rows};
use crate::formats::{LeagueSource, LocatedError, possible_counts};
use crate::game::Team;
use crate::game::roster::{BattingStats, Era};

/// Fewer teams than this are somebody's choice of teams, and not a league.
const FEWEST_TEAMS: usize = 4;
/// A table with fewer pitchers than this for a team has only the best of them.
const FEWEST_PITCHERS: usize = 5;
/// How many teams are told apart, which bounds the memory that they take.
const MOST_TEAMS: usize = 3_000;

/// What a table says of a league.
#[derive(Clone, Copy, Debug)]
pub struct LeagueLine {
    pub source: LeagueSource,
    totals: Totals,
}

impl LeagueLine {
    /// Returns the line in a row that is labelled as the league's average.
    pub(super) fn in_row(row: &RawRow, shape: &TableShape) -> Option<LeagueLine> {
        if !keywords::is_league_average(row.optional_cell(shape.columns.player())) {
            return None;
        }
        let mut totals = Totals::default();
        totals.add(row, shape);
        Some(LeagueLine {
            source: LeagueSource::Row { line: row.line },
            totals,
        })
    }

    /// Returns the sum of all the teams that have the year and the league of `team`, if they are a
    /// whole league.
    pub(super) fn of_all_teams(
        text: &str,
        shape: &TableShape,
        team: &Filter,
    ) -> Result<Option<LeagueLine>, LocatedError> {
        let season = Filter {
            team: None,
            ..team.clone()
        };
        let mut groups = Groups::new(&season, &shape.columns)?;
        let mut teams = TeamSizes::default();
        let mut totals = Totals::default();
        rows::for_each(text, shape, |shape, row| {
            if shape.is_player_row(row)
                && groups.advance_to(row, &shape.columns)
                && teams.count_player_of(groups.current_team())
            {
                totals.add(row, shape);
            }
            Ok(())
        })?;
        let source = teams.whole_league(shape.kind);
        Ok(source.map(|source| LeagueLine { source, totals }))
    }

    /// Returns the batters' counts, if they are enough to measure a player by and can be true.
    pub fn batting(&self) -> Option<BattingStats> {
        let stats = self.totals.batting;
        let is_usable = stats.hits.is_some()
            && stats.at_bats > Some(0)
            && possible_counts::check_league(&stats).is_ok();
        is_usable.then_some(stats)
    }

    pub fn era(&self) -> Option<Era> {
        let Totals {
            outs,
            era_times_outs,
            ..
        } = self.totals;
        let hundredths = (era_times_outs / outs).round() as u32;
        let is_usable = (1..=100 * possible_counts::HIGHEST_ERA).contains(&hundredths);
        is_usable.then_some(Era { hundredths })
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    batting: BattingStats,
    /// The outs of the pitchers whose ERA is known.
    outs: f64,
    /// The sum of each pitcher's ERA in hundredths, times his outs.
    era_times_outs: f64,
}

impl Totals {
    fn add(&mut self, row: &RawRow, shape: &TableShape) {
        // What is odd in another team's row is not worth a note.
        let notes = &mut Vec::new();
        let mut figures = Figures { row, shape, notes };
        match shape.kind {
            TableKind::Batting => self.batting.add(&batting_line::read(&mut figures)),
            TableKind::Pitching => {
                let stats = pitching_line::read(&mut figures);
                if let Some(era) = stats.era() {
                    // A league's average may be stated without innings.
                    let outs = f64::from(stats.outs.unwrap_or(1));
                    self.outs += outs;
                    self.era_times_outs += outs * f64::from(era.hundredths);
                }
            }
        }
    }
}

/// How many rows each team has. A cell that stands for several teams has `None`.
#[derive(Default)]
struct TeamSizes(HashMap<String, Option<usize>>);

impl TeamSizes {
    /// Counts one more row, and returns whether it belongs to one team.
    fn count_player_of(&mut self, team: &str) -> bool {
        if !self.0.contains_key(team) && self.0.len() < MOST_TEAMS {
            let size = keywords::is_one_team(team).then_some(0);
            self.0.insert(team.to_owned(), size);
        }
        let Some(Some(size)) = self.0.get_mut(team) else {
            return false;
        };
        *size += 1;
        true
    }

    /// Returns the league, if there are enough whole teams and they have nearly all the rows. A
    /// list of leaders has a few players of each team, and they are better than their league.
    fn whole_league(&self, kind: TableKind) -> Option<LeagueSource> {
        let fewest_players = match kind {
            TableKind::Batting => Team::BATTERS,
            TableKind::Pitching => FEWEST_PITCHERS,
        };
        let sizes = self.0.values().flatten().copied();
        let whole_teams = sizes.clone().filter(|&size| size >= fewest_players);
        let teams = whole_teams.clone().count();
        let has_nearly_all = 4 * whole_teams.sum::<usize>() >= 3 * sizes.sum::<usize>();
        (teams >= FEWEST_TEAMS && has_nearly_all).then_some(LeagueSource::AllTeams { teams })
    }
}
