//! The outs, the count and the bases, and what a play does to them.

use super::{
    Base, Call, Cause, Count, IllegalEvent, Move, Place, Play, Runner, Runners, TurnResult,
};

/// The state within a half inning. The default is its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HalfInning {
    pub outs: u8,
    pub count: Count,
    pub runners: Runners,
}

/// What a play came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayResult {
    /// The count with this pitch in it, so it may hold a third strike or a fourth ball.
    pub count: Count,
    /// Who scored, in order.
    pub scorers: Vec<Runner>,
    pub ends_turn: bool,
    /// The half inning afterwards. After the third out, its runners are those left on base.
    pub after: HalfInning,
}

impl PlayResult {
    pub fn runs(&self) -> u32 {
        self.scorers.len() as u32
    }
}

/// Where a runner is, partway through a play or at its end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    AtThePlate,
    On(Base),
    Out,
}

impl HalfInning {
    /// The outs that end a half inning.
    pub const OUTS: u8 = 3;

    pub fn is_over(self) -> bool {
        self.outs >= HalfInning::OUTS
    }

    /// Checks `play`, with `batter` at the plate, and returns what it comes to.
    pub fn apply(self, batter: Place, play: &Play) -> Result<PlayResult, IllegalEvent> {
        let count = self.count_after(play)?;
        check_batter(play)?;
        if let Some(stray) = play
            .moves
            .iter()
            .find(|step| !self.runners.has(step.runner))
        {
            return Err(IllegalEvent::NoSuchRunner(stray.runner));
        }
        let outs = usize::from(self.outs) + play.outs().count();
        if outs > HalfInning::OUTS.into() {
            return Err(IllegalEvent::TooManyOuts);
        }

        let ends_turn = play.result.is_some();
        let mut result = PlayResult {
            count,
            scorers: Vec::new(),
            ends_turn,
            after: HalfInning {
                outs: outs as u8,
                count: if ends_turn { Count::default() } else { count },
                runners: Runners::default(),
            },
        };
        self.move_runners(batter, play, &mut result)?;
        if !play.rulings.is_empty() {
            let is_ruled_on = |&runner: &Runner| play.ruling_on(runner).is_some();
            result.scorers = result.scorers.into_iter().take_while(is_ruled_on).collect();
        } else if result.after.is_over() && result.runs() > 0 && self.is_lone_force_out(play) {
            return Err(IllegalEvent::RunAfterThirdOut);
        }
        Ok(result)
    }

    fn count_after(self, play: &Play) -> Result<Count, IllegalEvent> {
        let Some(pitch) = play.pitch else {
            if play.result.is_none() && play.moves.is_empty() && play.errors.is_empty() {
                return Err(IllegalEvent::EmptyPlay);
            }
            return Ok(self.count);
        };
        let (count, ending) = self.count.after(pitch);
        let fits = match play.result {
            Some(result) => result.can_follow(ending),
            None => ending.is_none(),
        };
        if !fits {
            return Err(IllegalEvent::ResultDoesNotFitPitch);
        }
        Ok(count)
    }

    /// Puts each runner on his base in `result`, or among its scorers.
    fn move_runners(
        self,
        batter: Place,
        play: &Play,
        result: &mut PlayResult,
    ) -> Result<(), IllegalEvent> {
        let mut base_ahead = Base::Home;
        for runner in Runner::LEAD_FIRST {
            let place = match runner.base() {
                Some(base) => self.runners.on(base),
                None => Some(batter),
            };
            let (Some(place), Progress::On(base)) = (place, follow(runner, &play.moves)?) else {
                continue;
            };
            if base == Base::Home && base_ahead == Base::Home {
                result.scorers.push(runner);
            } else if base < base_ahead {
                result.after.runners = result.after.runners.with(base, place);
                base_ahead = base;
            } else if result.after.is_over() && base != Base::Home {
                // Scorers do not say where the other runners got to on the third out.
            } else if base == base_ahead {
                return Err(IllegalEvent::TwoOnBase(base));
            } else {
                return Err(IllegalEvent::PassesRunner(runner));
            }
        }
        Ok(())
    }

    /// Returns whether the play's only out is a force, or the batter short of first. With two outs
    /// on a play, their order decides whether a run counts, and only the scorer knows that.
    fn is_lone_force_out(self, play: &Play) -> bool {
        let mut outs = play.outs();
        let (Some(out), None) = (outs.next(), outs.next()) else {
            return false;
        };
        let batter_hit_the_ball = matches!(
            play.result,
            Some(TurnResult::Out | TurnResult::FieldersChoice)
        );
        let had_to_run = out.runner == Runner::Batter
            || (batter_hit_the_ball && self.runners.is_forced(out.runner));
        let was_safe_first = |step: &Move| step.runner == out.runner && step.call != Call::Out;
        had_to_run && out.to == out.runner.base_after(1) && !play.moves.iter().any(was_safe_first)
    }
}

/// Checks that the batter runs just when his turn ends, and gets as far as his result says.
fn check_batter(play: &Play) -> Result<(), IllegalEvent> {
    let first_move = play.moves.iter().find(|step| step.runner == Runner::Batter);
    let fits = match (play.result, first_move) {
        (None, None) => true,
        (Some(TurnResult::Out), Some(step)) => step.call == Call::Out,
        (Some(result), Some(step)) => match result.base_earned() {
            Some(base) => step.to == base && step.call != Call::Out,
            None => true,
        },
        (None, Some(_)) | (Some(_), None) => false,
    };
    if !fits {
        return Err(IllegalEvent::ResultDoesNotFitBatter);
    }
    Ok(())
}

/// Returns where `runner` is after those of `moves` that are his.
fn follow(runner: Runner, moves: &[Move]) -> Result<Progress, IllegalEvent> {
    let mut progress = runner.base().map_or(Progress::AtThePlate, Progress::On);
    for step in moves.iter().filter(|step| step.runner == runner) {
        let is_possible = match progress {
            Progress::AtThePlate => true,
            Progress::On(Base::Home) | Progress::Out => false,
            // Once or twice in a century, someone has wandered back a base while nobody played on him.
            Progress::On(base) if step.to < base => {
                step.cause == Cause::Unopposed && step.call == Call::Safe
            }
            // A throw may come to the base that he is on, but simply staying there is no move.
            Progress::On(base) => step.to > base || step.call != Call::Safe,
        };
        if !is_possible {
            return Err(IllegalEvent::ImpossibleMove(runner));
        }
        progress = match step.call {
            Call::Out => Progress::Out,
            Call::Safe | Call::SafeOnError => Progress::On(step.to),
        };
    }
    Ok(progress)
}
