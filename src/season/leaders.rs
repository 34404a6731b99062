//! The best players of a regular season.

use super::{PitcherTotals, Season, TeamId};
use crate::game::real::BattingLine;
use crate::game::roster::PlayerId;

/// Something that a player can lead in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Average,
    HomeRuns,
    RunsBattedIn,
    OnBasePlusSlugging,
    Hits,
    Steals,
    Era,
    Wins,
    Strikeouts,
    Saves,
    Whip,
    /// Its figures are outs.
    Innings,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leader {
    pub team: TeamId,
    pub player: PlayerId,
    pub figure: f64,
}

impl Category {
    pub const BATTING: [Category; 6] = [
        Category::Average,
        Category::HomeRuns,
        Category::RunsBattedIn,
        Category::OnBasePlusSlugging,
        Category::Hits,
        Category::Steals,
    ];
    pub const PITCHING: [Category; 6] = [
        Category::Era,
        Category::Wins,
        Category::Strikeouts,
        Category::Saves,
        Category::Whip,
        Category::Innings,
    ];

    /// Returns a batter's figure, if this is a batting category and he has one.
    pub fn of_batter(self, line: BattingLine) -> Option<f64> {
        match self {
            Category::Average => ratio(line.hits, line.at_bats),
            Category::HomeRuns => Some(line.home_runs.into()),
            Category::RunsBattedIn => Some(line.runs_batted_in.into()),
            Category::OnBasePlusSlugging => {
                let free_passes = line.walks + line.hit_by_pitch;
                let chances = line.at_bats + free_passes + line.sacrifice_flies;
                let bases = line.hits + line.doubles + 2 * line.triples + 3 * line.home_runs;
                Some(ratio(line.hits + free_passes, chances)? + ratio(bases, line.at_bats)?)
            }
            Category::Hits => Some(line.hits.into()),
            Category::Steals => Some(line.steals.into()),
            _ => None,
        }
    }

    /// Returns a pitcher's figure, if this is a pitching category and he has one.
    pub fn of_pitcher(self, pitcher: &PitcherTotals) -> Option<f64> {
        let line = pitcher.line;
        match self {
            Category::Era => ratio(27 * line.earned_runs, line.outs),
            Category::Wins => Some(pitcher.wins.into()),
            Category::Strikeouts => Some(line.strikeouts.into()),
            Category::Saves => Some(pitcher.saves.into()),
            Category::Whip => ratio(3 * (line.walks + line.hits), line.outs),
            Category::Innings => Some(line.outs.into()),
            _ => None,
        }
    }

    pub fn is_rate(self) -> bool {
        self.is_best_when_low() || matches!(self, Category::Average | Category::OnBasePlusSlugging)
    }

    fn is_best_when_low(self) -> bool {
        matches!(self, Category::Era | Category::Whip)
    }
}

fn ratio(part: u32, whole: u32) -> Option<f64> {
    (whole > 0).then(|| f64::from(part) / f64::from(whole))
}

impl Season {
    /// Returns the players of `teams` who count in `category`, with the best first.
    ///
    /// A rate needs 3.1 turns at bat or one inning pitched for each of the team's games, or less
    /// in proportion if the games are short. A count needs to be above zero.
    pub fn leaders(&self, category: Category, teams: &[TeamId]) -> Vec<Leader> {
        const TURNS_A_GAME: f64 = 3.1;
        const OUTS_A_GAME: f64 = 3.0;
        let standings = self.standings();
        let innings = self.setup().format.innings.get();
        let mut leaders = Vec::new();
        for &team in teams {
            let games = f64::from(standings.record(team).games() * u32::from(innings)) / 9.0;
            let mut add = |player, figure: Option<f64>, has_played_enough: bool| {
                let Some(figure) = figure else { return };
                let counts = if category.is_rate() {
                    has_played_enough
                } else {
                    figure > 0.0
                };
                if counts {
                    leaders.push(Leader {
                        team,
                        player,
                        figure,
                    });
                }
            };
            let totals = self.totals(team);
            for batter in &totals.batters {
                let has_enough = f64::from(batter.line.turns) >= (TURNS_A_GAME * games).round();
                add(batter.player, category.of_batter(batter.line), has_enough);
            }
            for pitcher in &totals.pitchers {
                let has_enough = f64::from(pitcher.line.outs) >= OUTS_A_GAME * games;
                add(pitcher.player, category.of_pitcher(pitcher), has_enough);
            }
        }
        let sign = if category.is_best_when_low() {
            1.0
        } else {
            -1.0
        };
        leaders.sort_by(|a, b| f64::total_cmp(&(sign * a.figure), &(sign * b.figure)));
        leaders
    }
}
