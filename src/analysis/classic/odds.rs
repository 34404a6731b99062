//! The exact chance of each result, from any pitch of a scoreboard game.
//!
//! Neither team's batting depends on the other's, and a last bottom half that is not played would
//! not have changed the winner. So the chances follow from two distributions: the runs that each
//! team has still to score if it bats in every inning.

use super::Averages;
use super::offence::{Distribution, Offence, RunsByState};
use crate::analysis::Chances;
use crate::analysis::distribution::mean_runs;
use crate::game::{Game, Innings, Pair, Side, Situation, Slot, Team};

/// The exact odds of a game between two teams.
///
/// [`Odds::new`] does nearly all the work, so keep one to ask about many situations.
///
/// ```
/// use dugout::analysis::Odds;
/// use dugout::game::{Average, Innings, Pair, Pitch, Side, Situation};
///
/// let team = [Average::new(300)?; 9];
/// let odds = Odds::new(Pair::new(team, team), Innings::STANDARD);
///
/// let mut situation = Situation::new(Innings::STANDARD);
/// situation.apply(Pitch::Hit);
/// assert!(odds.at(&situation).win[Side::Away] > odds.before_the_game().win[Side::Away]);
/// # Ok::<(), dugout::game::AverageError>(())
/// ```
pub struct Odds {
    /// Each team's batting, by [`Side`].
    offences: Pair<Offence>,
    innings: Innings,
}

impl Odds {
    /// Works out the odds of a game of this length, given both teams' averages by [`Side`].
    pub fn new(averages: Pair<Averages>, innings: Innings) -> Odds {
        Odds {
            offences: averages.map(|averages| Offence::new(averages, innings)),
            innings,
        }
    }

    /// Returns the chance of each total of runs, from 0, if `side` bats in every inning.
    pub fn runs(&self, side: Side) -> Vec<f64> {
        self.offences[side].between_innings(self.innings.get(), Slot::default())
    }

    /// Returns the runs that each [`Side`] can expect if it bats in every inning.
    pub fn expected_runs(&self) -> Pair<f64> {
        Pair::by_side(|side| mean_runs(&self.runs(side)))
    }

    /// Returns the chances before the first pitch.
    pub fn before_the_game(&self) -> Chances {
        self.at(&Situation::new(self.innings))
    }

    /// Returns the chances in `situation`, which is taken to be in a game of these odds' length.
    pub fn at(&self, situation: &Situation) -> Chances {
        self.chances(situation, &self.solve_half(situation))
    }

    /// Returns the chances before the first pitch of `game`, and after each of its pitches.
    pub fn through(game: &Game) -> Vec<Chances> {
        let odds = Odds::new(game.teams().each_ref().map(Team::averages), game.innings());
        let situations: Vec<Situation> = (0..=game.plays().len())
            .map(|pitches| game.situation(pitches))
            .collect();

        let mut chances = Vec::with_capacity(situations.len());
        // Solving a half is the costly step, so all its situations share one table.
        for half in situations.chunk_by(|a, b| a.half() == b.half()) {
            let table = odds.solve_half(&half[0]);
            for situation in half {
                chances.push(odds.chances(situation, &table));
            }
        }
        chances
    }

    /// Returns how many innings follow the one that `situation` is in.
    fn later_innings(&self, situation: &Situation) -> u8 {
        self.innings.get().saturating_sub(situation.half().inning)
    }

    /// Returns the batting team's table for the half that `situation` is in.
    fn solve_half(&self, situation: &Situation) -> RunsByState {
        let offence = &self.offences[situation.half().batting];
        offence.solve_inning(self.later_innings(situation))
    }

    /// Returns the chances in `situation`, given the table of its half.
    fn chances(&self, situation: &Situation, table: &RunsByState) -> Chances {
        let to_come = Pair::by_side(|side| self.runs_to_come(side, situation, table));
        Chances::from_runs(situation.runs(), &to_come)
    }

    fn runs_to_come(&self, side: Side, situation: &Situation, table: &RunsByState) -> Distribution {
        if situation.is_over() {
            // It is certain that no more runs come.
            return vec![1.0];
        }
        let offence = &self.offences[side];
        let batter = situation.due_up(side);
        if side == situation.half().batting {
            return offence.while_batting(table, situation.half_inning(), batter);
        }

        // While in the field, away has had its turn in this inning, and home has not.
        let innings_left = match side {
            Side::Away => self.later_innings(situation),
            Side::Home => self.later_innings(situation) + 1,
        };
        offence.between_innings(innings_left, batter)
    }
}
