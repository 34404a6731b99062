//! The exact chance of winning a series.

use rayon::prelude::*;

use super::cards::Cards;
use super::{Series, Setup};
use crate::analysis::real::odds::PointOdds;
use crate::game::real::model::GameState;
use crate::game::{Pair, Side};

/// The chances of every game that one series can have, with the automatic managers.
#[derive(Clone, Debug)]
pub struct SeriesOdds {
    /// For each game, the chance that the away team of the first game wins it.
    games: Vec<f64>,
    wins_needed: usize,
}

impl SeriesOdds {
    /// Works out each game, which takes some tens of milliseconds.
    pub fn new(setup: &Setup, series: &Series) -> SeriesOdds {
        let cards = Cards::new(&setup.teams);
        let chance_of_game = |index: usize| {
            let teams = series.teams_in_game(index);
            let selections = cards.for_a_series(teams, teams.map(|team| setup.roster(team)), index);
            let start = GameState::new(cards.ratings(teams), &selections, setup.playoff_format());
            let away_wins = PointOdds::default().at(&start).win[Side::Away];
            if teams == series.teams {
                away_wins
            } else {
                1.0 - away_wins
            }
        };
        SeriesOdds {
            games: (0..series.best_of.games())
                .into_par_iter()
                .map(chance_of_game)
                .collect(),
            wins_needed: series.best_of.wins_needed(),
        }
    }

    /// Returns each team's chance of the game at `index`, by the sides of the first game.
    pub fn of_game(&self, index: usize) -> Pair<f64> {
        Pair::new(self.games[index], 1.0 - self.games[index])
    }

    /// Returns each team's chance of the series, once they have these `wins`.
    pub fn of_series(&self, wins: Pair<usize>) -> Pair<f64> {
        let chance = self.chance_after(wins[Side::Away], wins[Side::Home]);
        Pair::new(chance, 1.0 - chance)
    }

    fn chance_after(&self, wins: usize, losses: usize) -> f64 {
        if wins >= self.wins_needed || losses >= self.wins_needed {
            return f64::from(wins > losses);
        }
        let wins_next = self.games[wins + losses];
        wins_next * self.chance_after(wins + 1, losses)
            + (1.0 - wins_next) * self.chance_after(wins, losses + 1)
    }
}
