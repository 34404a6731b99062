//! A half inning as it would have gone without errors and passed balls (rule 9.16).
//!
//! A run is earned if its runner scores here too, before the third out. Where there is a doubt
//! about how far a runner would have got, the pitcher has the benefit of it.

use super::credit::is_batted_in;
use super::run::Run;
use crate::game::real::{
    Base, Call, Cause, Entry, HalfInning, Move, Play, PlayResult, Runner, TurnResult,
};
use crate::game::roster::PlayerId;

/// The half inning without its misplays, from where one pitcher came in.
pub struct Reconstruction {
    pitcher: PlayerId,
    outs: usize,
    /// The lead runner comes first.
    runners: Vec<Imagined>,
    /// Whether a foul fly was dropped in this turn, so that the rest of it would not have happened.
    batter_is_out: bool,
}

/// A runner in the reconstruction.
#[derive(Clone, Copy)]
struct Imagined {
    would_be: Runner,
    really: Really,
}

/// What has become of a runner in the real game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Really {
    Running(Runner),
    Scored(Run),
}

impl Imagined {
    fn where_he_is(runner: Runner) -> Imagined {
        Imagined {
            would_be: runner,
            really: Really::Running(runner),
        }
    }
}

impl Reconstruction {
    pub fn new(pitcher: PlayerId, start: HalfInning) -> Reconstruction {
        Reconstruction {
            pitcher,
            outs: start.outs.into(),
            runners: start.runners.on_base().map(Imagined::where_he_is).collect(),
            batter_is_out: false,
        }
    }

    pub fn pitcher(&self) -> PlayerId {
        self.pitcher
    }

    /// Moves on past `play`, and returns those of this pitcher's runs that it shows to be earned.
    /// `runs` are those that really scored on it.
    pub fn add(
        &mut self,
        entry: &Entry,
        play: &Play,
        result: &PlayResult,
        runs: &[Run],
    ) -> Vec<Run> {
        if self.is_over() {
            return Vec::new();
        }
        let turn_counts = !self.batter_is_out && play.result != Some(TurnResult::Interference);
        if play.result.is_some() && turn_counts {
            self.add_batter(play);
        }
        let first_gap = self.first_gap();
        self.take_outs(play, turn_counts);

        // A run beats the third out only on a hit, or if that is just what really happened.
        let is_hit = play.result.and_then(TurnResult::bases_of_hit).is_some();
        let is_as_it_was = self.outs == usize::from(result.after.outs) && play.errors.is_empty();
        if self.is_over() && !is_hit && !is_as_it_was {
            return Vec::new();
        }

        let mut earned = Vec::new();
        let mut base_behind = None;
        for index in (0..self.runners.len()).rev() {
            let runner = self.runners[index];
            let is_forced = first_gap.is_none_or(|gap| runner.would_be < gap);
            let bases = if play.result.is_some() && !turn_counts {
                0
            } else {
                bases_gained(runner, is_forced, self.outs, entry, play)
            };
            let mut base = runner.would_be.base_after(bases);
            if let Some(pusher) = base_behind.filter(|&behind| behind >= base) {
                base = Runner::on(pusher).map_or(Base::Home, |pusher| pusher.base_after(1));
            }
            base_behind = Some(base);

            let really = what_became_of(runner.really, play, result, runs);
            if let (Some(would_be), Some(really)) = (Runner::on(base), really) {
                self.runners[index] = Imagined { would_be, really };
            } else {
                if let Some(Really::Scored(run)) = really
                    && run.charged_to == self.pitcher
                {
                    earned.push(run);
                }
                self.runners.remove(index);
            }
        }
        earned
    }

    fn is_over(&self) -> bool {
        self.outs >= HalfInning::OUTS.into()
    }

    /// Returns the first runner who is missing, going round the bases. Those behind him are forced.
    fn first_gap(&self) -> Option<Runner> {
        let is_missing = |&gap: &Runner| self.runners.iter().all(|runner| runner.would_be != gap);
        Runner::LEAD_FIRST.into_iter().rfind(is_missing)
    }

    /// Adds the batter to the runners, unless he would have been out in the place of one of them.
    fn add_batter(&mut self, play: &Play) {
        let would_be_on_base = |out: &Move| {
            let mut runners = self.runners.iter();
            runners.any(|runner| runner.really == Really::Running(out.runner))
        };
        let is_choice = play.result == Some(TurnResult::FieldersChoice);
        if is_choice && play.outs().next().is_some() && !play.outs().any(would_be_on_base) {
            self.outs += 1;
        } else {
            self.runners.push(Imagined::where_he_is(Runner::Batter));
        }
    }

    /// Counts the outs that were made on `play` and those that should have been.
    fn take_outs(&mut self, play: &Play, turn_counts: bool) {
        let before = self.runners.len();
        self.runners.retain(|runner| match runner.really {
            Really::Running(runner) => !would_be_out(play, runner),
            Really::Scored(_) => true,
        });
        self.outs += before - self.runners.len();

        // An error on which nobody moves has only kept the batter at the plate.
        let is_dropped_foul = play.moves.is_empty() && !play.errors.is_empty();
        if is_dropped_foul && turn_counts {
            self.outs += 1;
            self.batter_is_out = true;
        } else if play.result.is_some() {
            self.batter_is_out = false;
        }
    }
}

fn is_misplay(step: &Move) -> bool {
    matches!(step.cause, Cause::Error | Cause::PassedBall)
}

fn would_be_out(play: &Play, runner: Runner) -> bool {
    let mut moves = play.moves_of(runner).peekable();
    let reached_on_misplay =
        play.result == Some(TurnResult::Error) || moves.peek().copied().is_some_and(is_misplay);
    (runner == Runner::Batter && reached_on_misplay)
        || moves.any(|step| step.call != Call::Safe)
        || out_lost_by_error(play) == Some(runner)
}

/// Returns who should have been out when the fielders had a choice of outs, made an error and got
/// nobody. Scorers seldom say who it was, so we take the usual play.
fn out_lost_by_error(play: &Play) -> Option<Runner> {
    let everyone_is_safe = play.moves.iter().all(|step| step.call == Call::Safe);
    if play.errors.is_empty() || !everyone_is_safe {
        return None;
    }
    let first_ran = play.moves_of(Runner::OnFirst).next().is_some();
    match play.result? {
        TurnResult::FieldersChoice if first_ran => Some(Runner::OnFirst),
        TurnResult::FieldersChoice | TurnResult::SacrificeBunt => Some(Runner::Batter),
        _ => None,
    }
}

/// Returns how many bases `runner` would have gained on `play`, unless he is forced further.
fn bases_gained(runner: Imagined, is_forced: bool, outs: usize, entry: &Entry, play: &Play) -> u8 {
    let Really::Running(real) = runner.really else {
        return bases_for_anyone(runner.would_be, outs, play);
    };
    if play.result == Some(TurnResult::Error) && is_batted_in(entry, play, real) {
        return 1;
    }

    let mut bases = 0;
    for step in play.moves_of(real).take_while(|step| !is_misplay(step)) {
        bases = real.distance_to(step.to);
    }
    // A walk that really forced him on is worth nothing if he would have had a free base behind him.
    let was_forced = entry.before.half_inning().runners.is_forced(real);
    if was_forced && !is_forced && play.result.is_some_and(TurnResult::is_award) {
        bases = bases.saturating_sub(1);
    }
    // A runner who really scored had no more bases to take, but would have from further back.
    if runner.would_be < real && play.base_reached(real) == Some(Base::Home) {
        bases = bases.max(bases_for_anyone(runner.would_be, outs, play));
    }
    bases
}

/// Returns how many bases `play` is sure to be worth to a `runner` who was not really there.
fn bases_for_anyone(runner: Runner, outs: usize, play: &Play) -> u8 {
    // With two out he runs as soon as the ball is hit, and scorers take it that he comes home.
    if runner == Runner::OnSecond && outs == 2 && play.result == Some(TurnResult::Single) {
        return 2;
    }
    if let Some(bases) = play.result.and_then(TurnResult::bases_of_hit) {
        return bases;
    }
    let moves_everyone = |step: &Move| match step.cause {
        Cause::WildPitch | Cause::Balk => true,
        Cause::Batter => step.runner != Runner::Batter && play.is_out(Runner::Batter),
        _ => false,
    };
    let mut safe_moves = play.moves.iter().filter(|step| step.call == Call::Safe);
    let is_sacrifice_fly = play.result == Some(TurnResult::SacrificeFly);
    let tags_up = !is_sacrifice_fly || runner == Runner::OnThird;
    u8::from(tags_up && safe_moves.any(moves_everyone))
}

/// Returns where a runner really is after `play`, or `None` if the game ended before he scored.
fn what_became_of(
    before: Really,
    play: &Play,
    result: &PlayResult,
    runs: &[Run],
) -> Option<Really> {
    let Really::Running(runner) = before else {
        return Some(before);
    };
    match result.scorers.iter().position(|&scorer| scorer == runner) {
        Some(index) => Some(Really::Scored(runs[index])),
        None => Runner::on(play.base_reached(runner)?).map(Really::Running),
    }
}
