//! The runs that each side ends with, in the game as it is really played.
//!
//! The [`Scores`] are carried forwards a half at a time. At each bottom half that can end the game,
//! the games that do end are counted, and the ties go on.

use super::offence::Offence;
use super::scores::Scores;
use super::series::Series;
use super::turns::Turns;
use crate::analysis::distribution::mean_runs;
use crate::game::real::model::Model;
use crate::game::real::{Lead, TurnResult};
use crate::game::{Half, Pair, Side};

/// The chance of each total of runs for each side. A last half that home does not need adds
/// nothing, a walk-off stops at the winning run unless it is a home run, and extra innings count.
#[derive(Clone, Debug, PartialEq)]
pub struct Runs(Pair<Vec<f64>>);

impl Runs {
    pub(super) fn new(model: &Model, offences: &Pair<Offence>) -> Runs {
        let mut totals = Pair::by_side(|_| Series::single(0, 0.0));
        let mut scores = Scores::before_the_game();
        let mut half = Half::FIRST;
        while !scores.is_empty() {
            let offence = &offences[half.batting];
            scores = match model.format().runs_to_walk_off(half, Lead::TIED) {
                None => scores.after(model, offence, half),
                Some(_) => LastHalf {
                    model,
                    offence,
                    half,
                }
                .play(&scores, &mut totals),
            };
            half = half.next();
        }
        // A correction can leave a chance a hair below zero.
        Runs(totals.map(|totals| totals.values.iter().map(|chance| chance.max(0.0)).collect()))
    }

    /// Returns the chance of each of `side`'s totals, from 0.
    pub fn chances(&self, side: Side) -> &[f64] {
        &self.0[side]
    }

    /// Returns the runs that each [`Side`] can expect.
    pub fn mean(&self) -> Pair<f64> {
        Pair::by_side(|side| mean_runs(self.chances(side)))
    }
}

/// A bottom half that is the last of the game, unless it leaves a tie.
struct LastHalf<'a> {
    model: &'a Model,
    offence: &'a Offence,
    half: Half,
}

/// What such a half comes to, from one lead and with one batter due up.
#[derive(Default)]
struct Finish {
    /// The chance that the game ends, by the runs that count in this half.
    game_ends: Series,
    /// The chance that it goes on tied, with home's turns by then.
    ties: Vec<(u32, f64)>,
}

impl LastHalf<'_> {
    /// Adds the games that end to `totals`, and returns the scores of those that go on.
    fn play(&self, scores: &Scores, totals: &mut Pair<Series>) -> Scores {
        let cases_before = Pair::by_side(|side| Turns::after(self.model, self.top(), side).cases());
        let home_after = Turns::after(self.model, self.half, Side::Home);
        let mut ties = Scores::blank(self.model, self.half, Lead::TIED.0..Lead::TIED.0 + 1);
        for lead in scores.leads().map(Lead) {
            for home_turns in cases_before[Side::Home].clone() {
                let finish = self.finish(lead, home_turns);
                let mut by_away_runs = Series::default();
                for away_turns in cases_before[Side::Away].clone() {
                    let chances = scores.chances(lead, Pair::new(away_turns, home_turns));
                    by_away_runs.add(&chances, 0, 1.0);
                    for &(home_turns, chance) in &finish.ties {
                        let turns = Pair::new(away_turns, home_after.case_of(home_turns));
                        ties.add(Lead::TIED, turns, &chances, 0, chance);
                    }
                }
                let game_ends = &finish.game_ends;
                totals[Side::Away].add(&by_away_runs, 0, game_ends.values.iter().sum());
                for (runs, &chance) in game_ends.span().zip(&game_ends.values) {
                    totals[Side::Home].add(&by_away_runs, lead.0 + runs, chance);
                }
            }
        }
        ties.trim();
        ties
    }

    fn finish(&self, lead: Lead, turns: u32) -> Finish {
        let (format, half) = (self.model.format(), self.half);
        let mut finish = Finish::default();
        if format.ends_after(self.top(), lead) {
            finish.game_ends.add_one(0, 1.0);
            return finish;
        }

        let pitcher = self.model.pitcher_for(half, lead, turns);
        for end in self.offence.whole_half(half, pitcher, turns) {
            if format.ends_after(half, end.lead_after(lead, Side::Home)) {
                let runs = format.runs_that_count(half, lead, end.runs, None);
                finish.game_ends.add_one(runs as i32, end.chance);
            } else {
                finish.ties.push((turns + end.turns, end.chance));
            }
        }

        // So far every walk-off has stopped at the winning run. Those on a home run now get the rest.
        for home_run in self.offence.home_runs(half, pitcher, turns) {
            let lead = Lead(lead.0 + home_run.runs_before as i32);
            let [cut_short, in_full] = [None, Some(TurnResult::HomeRun)].map(|result| {
                home_run.runs_before + format.runs_that_count(half, lead, home_run.runs, result)
            });
            let is_already_won = format.runs_to_walk_off(half, lead) == Some(0);
            if cut_short < in_full && !is_already_won {
                finish.game_ends.add_one(cut_short as i32, -home_run.chance);
                finish.game_ends.add_one(in_full as i32, home_run.chance);
            }
        }
        finish
    }

    fn top(&self) -> Half {
        Half {
            batting: Side::Away,
            ..self.half
        }
    }
}
