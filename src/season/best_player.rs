//! The best player of a series or of a game.

use super::{BatterTotals, PitcherTotals, Season, Stage, TeamId, TeamTotals};
use crate::game::real::{BattingLine, BoxScore, PitchingLine, TeamBox};
use crate::game::roster::PlayerId;

/// A player, with what he did in the series or the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BestPlayer {
    Batter(BatterTotals),
    Pitcher(PitcherTotals),
}

impl BestPlayer {
    /// Returns a team's best player in one game.
    pub fn of_game(team: &TeamBox) -> Option<BestPlayer> {
        let mut totals = TeamTotals::default();
        totals.add(team);
        BestPlayer::among(totals)
    }

    fn among(totals: TeamTotals) -> Option<BestPlayer> {
        let batters = totals.batters.into_iter().map(BestPlayer::Batter);
        let players = batters.chain(totals.pitchers.into_iter().map(BestPlayer::Pitcher));
        players.max_by(|a, b| a.runs_above_average().total_cmp(&b.runs_above_average()))
    }

    pub fn player(&self) -> PlayerId {
        match self {
            BestPlayer::Batter(batter) => batter.player,
            BestPlayer::Pitcher(pitcher) => pitcher.player,
        }
    }

    /// Returns the runs that he made or saved, beyond what an ordinary player would have.
    pub fn runs_above_average(&self) -> f64 {
        match self {
            BestPlayer::Batter(batter) => runs_made(batter.line),
            BestPlayer::Pitcher(pitcher) => runs_saved(pitcher.line),
        }
    }
}

fn runs_made(line: BattingLine) -> f64 {
    let runs_for_each = [
        (line.hits, 0.47),
        (line.doubles, 0.31),
        (line.triples, 0.62),
        (line.home_runs, 0.93),
        (line.walks + line.hit_by_pitch, 0.33),
        (line.steals, 0.2),
        (line.caught_stealing, -0.4),
        (line.at_bats - line.hits, -0.27),
    ];
    runs_for_each
        .iter()
        .map(|&(count, runs)| f64::from(count) * runs)
        .sum()
}

fn runs_saved(line: PitchingLine) -> f64 {
    const RUNS_FOR_AN_OUT: f64 = 4.5 / 27.0;
    RUNS_FOR_AN_OUT * f64::from(line.outs) - f64::from(line.runs)
}

impl Season {
    /// Returns the champion's best player in the last series, once there is a champion.
    pub fn best_player(&self) -> Option<(TeamId, BestPlayer)> {
        let champion = self.champion()?;
        let last_round = self.playoff_rounds().len().checked_sub(1)?;
        let mut totals = TeamTotals::default();
        for scheduled in self.games() {
            if matches!(scheduled.stage, Stage::Playoff { round, .. } if round == last_round) {
                let game = self.game(scheduled.id)?;
                let side = champion.side_in(scheduled.teams);
                totals.add(&BoxScore::new(game.book(), game.book().steps()).teams[side]);
            }
        }
        Some((champion, BestPlayer::among(totals)?))
    }
}
