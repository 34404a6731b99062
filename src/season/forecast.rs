//! A season played many times, of which only each team's totals are kept.

use super::cards::Cards;
use super::playoffs::Playoffs;
use super::{Setup, Standings, TeamId};
use crate::analysis::real::simulation::{BaseRunners, TurnByTurn};
use crate::game::real::Format;
use crate::game::real::model::{Model, Selection};
use crate::game::{Dice, Pair};

/// A season that is ready to be played many times.
pub struct Forecast<'a> {
    setup: &'a Setup,
    cards: Cards,
    earlier_games: Vec<Pair<u32>>,
    /// One for each of the cards' ratings.
    runners: Vec<BaseRunners>,
    games: TurnByTurn,
}

/// One team's sums over some seasons. They are whole numbers, so they add up the same in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TeamSums {
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
    pub runs: u64,
    pub runs_allowed: u64,
    pub times_in_playoffs: u64,
    pub titles: u64,
}

/// Each team's sums, by its id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ForecastTotals(pub Vec<TeamSums>);

impl ForecastTotals {
    pub fn merge(mut self, other: ForecastTotals) -> ForecastTotals {
        self.0
            .resize(self.0.len().max(other.0.len()), TeamSums::default());
        for (sums, more) in self.0.iter_mut().zip(other.0) {
            sums.games += more.games;
            sums.wins += more.wins;
            sums.losses += more.losses;
            sums.runs += more.runs;
            sums.runs_allowed += more.runs_allowed;
            sums.times_in_playoffs += more.times_in_playoffs;
            sums.titles += more.titles;
        }
        self
    }
}

impl Forecast<'_> {
    pub fn new(setup: &Setup) -> Forecast<'_> {
        let cards = Cards::new(&setup.teams);
        Forecast {
            setup,
            earlier_games: setup.earlier_games(),
            runners: cards
                .all_ratings()
                .iter()
                .map(|ratings| BaseRunners::new(ratings))
                .collect(),
            cards,
            games: TurnByTurn::new(),
        }
    }

    /// Plays the season that has this `number`, which with the setup's seed decides all of it.
    pub fn play(&self, number: u64) -> ForecastTotals {
        let setup = self.setup;
        let mut dice = Dice::new(setup.seed.of_game(number));
        let standings = self.play_regular_season(&mut dice);
        let mut playoffs = Playoffs::new(&setup.playoffs, &setup.teams, standings.clone());
        while playoffs.champion().is_none() {
            for (index, series) in playoffs.open_series() {
                let teams = series.teams_in_game(series.games_played());
                let rosters = teams.map(|team| setup.roster(team));
                let selections = self
                    .cards
                    .for_a_series(teams, rosters, series.games_played());
                playoffs.add(
                    index,
                    self.play_game(teams, &selections, setup.playoff_format(), &mut dice),
                );
            }
        }

        let sums_of = |team: TeamId| {
            let record = standings.record(team);
            let mut all_series = playoffs.rounds().iter().flatten();
            TeamSums {
                games: record.games().into(),
                wins: record.wins.into(),
                losses: record.losses.into(),
                runs: record.runs.into(),
                runs_allowed: record.runs_allowed.into(),
                times_in_playoffs: all_series
                    .any(|series| series.teams.0.contains(&team))
                    .into(),
                titles: (playoffs.champion() == Some(team)).into(),
            }
        };
        ForecastTotals(setup.team_ids().map(sums_of).collect())
    }

    fn play_regular_season(&self, dice: &mut Dice) -> Standings {
        let setup = self.setup;
        let openings = self.cards.draw_openings(dice);
        let mut standings = Standings::new(setup.teams.len());
        for (meeting, &earlier_games) in setup.schedule.iter().zip(&self.earlier_games) {
            let teams = meeting.teams;
            let rosters = teams.map(|team| setup.roster(team));
            let selections = self
                .cards
                .for_the_day(teams, rosters, earlier_games, &openings);
            standings.add(
                teams,
                self.play_game(teams, &selections, setup.format, dice),
            );
        }
        standings
    }

    fn play_game(
        &self,
        teams: Pair<TeamId>,
        selections: &Pair<Selection>,
        format: Format,
        dice: &mut Dice,
    ) -> Pair<u32> {
        let model = Model::of_selections(self.cards.ratings(teams), selections, format);
        let runners = self
            .cards
            .indices_of_ratings(teams)
            .map(|index| &self.runners[index]);
        self.games.play(&model, runners, dice)
    }
}
