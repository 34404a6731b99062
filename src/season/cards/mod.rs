//! Each day's lineup cards, drawn so that everyone plays about as much as he really did.
//!
//! This matters more than any rule of the model. Nine regulars alone score about 9% too much.

mod bullpens;
mod lineups;
mod rotation;

use std::sync::Arc;

use self::lineups::Lineups;
use self::rotation::Rotation;
use super::{SeasonTeam, TeamId};
use crate::game::real::model::{Face, Ratings, Selection};
use crate::game::roster::{NinthBatter, Roster};
use crate::game::{Dice, Pair};

/// All that the cards of one season's teams are drawn from.
pub struct Cards {
    teams: Vec<TeamCards>,
    /// Each team has one of these, unless it has no league. Then it has one for each opponent.
    ratings: Vec<Arc<Ratings>>,
}

struct TeamCards {
    with_designated_hitter: Lineups,
    with_pitcher_batting: Lineups,
    rotation: Rotation,
    /// The index of its ratings against each team.
    ratings: Vec<usize>,
}

/// Where in its lineups and its rotation each team begins one season.
pub struct Openings(Vec<Face>);

impl Cards {
    pub fn new(teams: &[SeasonTeam]) -> Cards {
        let mut cards = Cards {
            teams: Vec::new(),
            ratings: Vec::new(),
        };
        for SeasonTeam { roster, .. } in teams {
            let indices = cards.add_ratings(roster, teams);
            let ratings = &cards.ratings[indices[0]];
            cards.teams.push(TeamCards {
                with_designated_hitter: Lineups::new(
                    roster,
                    ratings,
                    NinthBatter::DesignatedHitter,
                ),
                with_pitcher_batting: Lineups::new(roster, ratings, NinthBatter::Pitcher),
                rotation: Rotation::new(roster, ratings),
                ratings: indices,
            });
        }
        cards
    }

    /// Rates `roster`, and returns the index of its ratings against each of `teams`.
    fn add_ratings(&mut self, roster: &Roster, teams: &[SeasonTeam]) -> Vec<usize> {
        let first = self.ratings.len();
        if let Some(ratings) = Ratings::in_its_own_league(roster) {
            self.ratings.push(ratings);
            return vec![first; teams.len()];
        }
        for opponent in teams {
            let Pair([ratings, _]) = Ratings::of_teams(Pair::new(roster, &opponent.roster));
            self.ratings.push(ratings);
        }
        (first..self.ratings.len()).collect()
    }

    pub fn all_ratings(&self) -> &[Arc<Ratings>] {
        &self.ratings
    }

    /// Returns where among [`Cards::all_ratings`] those of two `teams` that meet are.
    pub fn indices_of_ratings(&self, teams: Pair<TeamId>) -> Pair<usize> {
        Pair::by_side(|side| self.teams[teams[side].index()].ratings[teams[!side].index()])
    }

    pub fn ratings(&self, teams: Pair<TeamId>) -> Pair<Arc<Ratings>> {
        self.indices_of_ratings(teams)
            .map(|index| Arc::clone(&self.ratings[index]))
    }

    pub fn draw_openings(&self, dice: &mut Dice) -> Openings {
        Openings(self.teams.iter().map(|_| Face::roll(dice)).collect())
    }

    /// Returns who plays in a game of the regular season, for `teams` that have had so many
    /// `earlier_games`.
    pub fn for_the_day(
        &self,
        teams: Pair<TeamId>,
        rosters: Pair<&Roster>,
        earlier_games: Pair<u32>,
        openings: &Openings,
    ) -> Pair<Selection> {
        let ninth_batter = NinthBatter::between(rosters);
        Pair::by_side(|side| {
            let (cards, opening) = (
                &self.teams[teams[side].index()],
                openings.0[teams[side].index()],
            );
            let lineups = match ninth_batter {
                NinthBatter::DesignatedHitter => &cards.with_designated_hitter,
                NinthBatter::Pitcher => &cards.with_pitcher_batting,
            };
            let (starter, relievers) = cards.rotation.in_season(opening, earlier_games[side]);
            let order = lineups.for_game(opening, earlier_games[side], starter);
            let mut relievers = relievers.to_vec();
            relievers.retain(|pitcher| !order.cannot_pitch.contains(pitcher));
            Selection::new(order.rows.clone(), starter, relievers)
        })
    }

    /// Returns who plays in the game at `index` of a series: the regulars, behind the next starter.
    pub fn for_a_series(
        &self,
        teams: Pair<TeamId>,
        rosters: Pair<&Roster>,
        index: usize,
    ) -> Pair<Selection> {
        let ninth_batter = NinthBatter::between(rosters);
        Pair::by_side(|side| {
            let starter = self.teams[teams[side].index()].rotation.in_series(index);
            Selection::usual(rosters[side], ninth_batter, starter)
        })
    }
}
