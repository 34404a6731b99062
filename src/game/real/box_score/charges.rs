//! Which pitcher each run of a half inning is charged to, and whether it is earned.

use super::reconstruction::Reconstruction;
use super::run::Run;
use crate::game::real::{Base, Cause, Contact, Entry, Play, PlayResult, Runner, TurnResult};
use crate::game::roster::PlayerId;

/// What one play adds to the pitchers' lines.
#[derive(Default)]
pub struct RunsCharged {
    /// In the order in which they scored.
    pub runs: Vec<Run>,
    /// These may have scored earlier: a run on a passed ball is earned once a hit would have
    /// brought it in anyway.
    pub earned_runs: Vec<Run>,
}

/// Who answers for each runner in one half inning.
#[derive(Default)]
pub struct Charges {
    /// The pitcher who is charged with each runner on base, the lead runner first.
    on_base: Vec<PlayerId>,
    /// One for each pitcher of the half.
    reconstructions: Vec<Reconstruction>,
}

impl Charges {
    /// Moves on past `play`. If the batter reaches base, he is charged to `faced`.
    pub fn add(
        &mut self,
        entry: &Entry,
        play: &Play,
        result: &PlayResult,
        faced: PlayerId,
    ) -> RunsCharged {
        self.meet_pitcher(entry);
        let mut charged = RunsCharged::default();
        if play.moves.is_empty() && play.errors.is_empty() {
            return charged;
        }

        self.drop_runners_put_out(entry, play, faced);
        // Nobody passes a runner, so those who score are at the front.
        let pitchers = self.on_base.drain(..result.scorers.len());
        let earlier_runs = entry.before.runs()[entry.half().batting] as usize;
        for (&scorer, charged_to) in result.scorers.iter().zip(pitchers) {
            let run = Run {
                index: earlier_runs + charged.runs.len(),
                charged_to,
                ruled_earned: play.ruling_on(scorer).map(|ruling| ruling.is_earned),
            };
            charged.runs.push(run);
            if run.ruled_earned == Some(true) {
                charged.earned_runs.push(run);
            }
        }
        for inning in &mut self.reconstructions {
            let earned = inning.add(entry, play, result, &charged.runs);
            let lacks_a_ruling = |run: &Run| run.ruled_earned.is_none();
            charged
                .earned_runs
                .extend(earned.into_iter().filter(lacks_a_ruling));
        }
        charged
    }

    /// Makes `pitcher` answer for the runner on `base`, as the official scorer did at `entry`.
    pub fn reassign(&mut self, entry: &Entry, base: Base, pitcher: PlayerId) {
        let mut runners = entry.before.half_inning().runners.on_base();
        if let Some(index) = runners.position(|runner| runner.base() == Some(base))
            && let Some(charged) = self.on_base.get_mut(index)
        {
            *charged = pitcher;
        }
    }

    /// Begins a reconstruction for the pitcher of `entry`, if this is his first play of the half.
    fn meet_pitcher(&mut self, entry: &Entry) {
        let pitcher = entry.pitcher();
        let state = entry.before.half_inning();
        let is_his = |inning: &Reconstruction| inning.pitcher() == pitcher;
        if self.reconstructions.is_empty() {
            // The runner who is placed on second is charged to the first pitcher, but is treated as
            // if he were there by an error, so he has no part in the reconstruction.
            self.on_base = state.runners.on_base().map(|_| pitcher).collect();
            let inning = Reconstruction::new(pitcher, Default::default());
            self.reconstructions.push(inning);
        } else if !self.reconstructions.iter().any(is_his) {
            // A reliever starts from the real outs, whatever chances were missed (rule 9.16i).
            let inning = Reconstruction::new(pitcher, state);
            self.reconstructions.push(inning);
        }
    }

    /// Leaves one charge for each runner, the batter included, who is not out on `play`.
    ///
    /// A pitcher answers for the number of runners that he left, whoever they are. So when one is
    /// out on a fielder's choice, his charge passes to the runner behind him (rule 9.16g).
    fn drop_runners_put_out(&mut self, entry: &Entry, play: &Play, faced: PlayerId) {
        let mut runners: Vec<Runner> = entry.before.half_inning().runners.on_base().collect();
        if play.result.is_some() {
            runners.push(Runner::Batter);
            self.on_base.push(faced);
        }
        let mut charges_passed_back = 0;
        for (index, &runner) in runners.iter().enumerate().rev() {
            if is_out_by_choice(play, runner) {
                charges_passed_back += 1;
            } else if play.is_out(runner) {
                self.on_base.remove(index);
            }
        }
        self.on_base
            .truncate(self.on_base.len() - charges_passed_back);
    }
}

/// Returns whether `runner` was put out because the fielders played on him and not on the batter.
fn is_out_by_choice(play: &Play, runner: Runner) -> bool {
    let had_a_choice = match play.result {
        Some(TurnResult::FieldersChoice) => true,
        Some(TurnResult::Out) => play.contact == Some(Contact::GroundBall),
        _ => false,
    };
    let mut outs = play.outs();
    had_a_choice && outs.any(|out| out.runner == runner && out.cause == Cause::Batter)
}
