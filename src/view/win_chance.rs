//! The win chance through a game of any source, and whom it was worked out for.

use crate::analysis::real::{odds, stand_ins};
use crate::analysis::{Chances, Odds};
use crate::formats::almanac;
use crate::game::real::model::Model;
use crate::game::real::{Format, Game, Situation, Source};
use crate::game::roster::Roster;
use crate::game::{AnyGame, Pair, Side};
use crate::words::Words;

/// Whom a win chance is worked out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The teams just as they play, which is so only for dice.
    Exact,
    /// The two starting lineups, with no substitutes.
    Starters,
    /// Two average teams, of this season if the game has one.
    AverageTeams(Option<u16>),
}

impl Basis {
    /// Returns what stands beneath a bar, such as `average teams of 1986`. It is `None` if exact.
    pub fn in_words(self, words: Words) -> Option<String> {
        match self {
            Basis::Exact => None,
            Basis::Starters => Some(words.for_the_starters().to_owned()),
            Basis::AverageTeams(None) => Some(words.for_average_teams().to_owned()),
            Basis::AverageTeams(Some(year)) => Some(words.for_average_teams_of(year)),
        }
    }

    /// Returns the title of a chart.
    pub fn title(self, words: Words) -> String {
        match self.in_words(words) {
            Some(basis) => words.win_chance_with(&basis),
            None => words.win_chance().to_owned(),
        }
    }
}

/// The chances before the first step of a game, and after each.
pub struct WinChances {
    pub chances: Vec<Chances>,
    pub basis: Basis,
}

/// Who stands in for the teams of a game that was really played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandIns {
    rosters: Pair<Roster>,
    format: Format,
    basis: Basis,
}

impl StandIns {
    /// Returns `None` for dice, and under a limit on runs, which the odds know nothing of.
    pub fn of(game: &Game) -> Option<StandIns> {
        let (rosters, basis) = match game.source() {
            Source::Dice { .. } => return None,
            _ if game.format().run_limit.is_some() => return None,
            Source::Retrosheet(about) => {
                let league = match about.date {
                    Some(date) if !about.is_our_own => {
                        almanac::league_of(&about.codes[about.hosts], date.year())
                    }
                    _ => None,
                };
                let team = stand_ins::average_team(league.map(|(league, _)| league))?;
                (
                    Pair::new(team.clone(), team),
                    Basis::AverageTeams(league.map(|(_, year)| year)),
                )
            }
            Source::Scorer { rosters, .. } => {
                let league_of = |side: Side| rosters[side].as_ref()?.league.as_ref();
                match Pair::by_side(|side| stand_ins::starting_team(game, side, league_of(side))) {
                    Pair([Some(away), Some(home)]) => (Pair::new(away, home), Basis::Starters),
                    _ => {
                        let team = stand_ins::average_team(
                            league_of(Side::Home).or(league_of(Side::Away)),
                        )?;
                        (Pair::new(team.clone(), team), Basis::AverageTeams(None))
                    }
                }
            }
        };
        Some(StandIns {
            rosters,
            format: game.format(),
            basis,
        })
    }

    /// Works out their odds, which takes some tens of milliseconds.
    pub fn odds(self) -> StandInOdds {
        StandInOdds {
            odds: odds::Odds::new(&Model::new(&self.rosters, self.format)),
            stand_ins: self,
        }
    }
}

pub struct StandInOdds {
    stand_ins: StandIns,
    odds: odds::Odds,
}

impl StandInOdds {
    pub fn basis(&self) -> Basis {
        self.stand_ins.basis
    }

    pub fn at(&self, situation: &Situation) -> Chances {
        self.odds.with_the_starters_at(situation)
    }
}

/// Works out games' win chances. The games of one event file share their odds, so it keeps the last.
#[derive(Default)]
pub struct Forecaster {
    last: Option<StandInOdds>,
}

impl Forecaster {
    /// Returns the chances through `game`, or `None` if the odds do not cover it.
    pub fn chances(&mut self, game: &AnyGame) -> Option<WinChances> {
        let exact = |chances| WinChances {
            chances,
            basis: Basis::Exact,
        };
        let game = match game {
            AnyGame::Classic(game) => return Some(exact(Odds::through(game))),
            AnyGame::Real(game) => game,
        };
        let Some(stand_ins) = StandIns::of(game) else {
            return odds::Odds::through(game).map(exact);
        };
        self.last.take_if(|last| last.stand_ins != stand_ins);
        let odds = self.last.get_or_insert_with(|| stand_ins.odds());
        let book = game.book();
        Some(WinChances {
            chances: (0..=book.steps())
                .map(|step| odds.at(&book.situation(step)))
                .collect(),
            basis: odds.basis(),
        })
    }
}
