//! Where the ball and the runners go on one play, for a picture of the park.

use crate::game::real::{Base, Call, Contact, Play, Runner, Runners, TurnResult};
use crate::game::roster::Position;
use crate::game::{Outcome, PitchResult};

/// The paths of one play. The default is a pitch on which nobody moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayPaths {
    pub ball: Option<BallPath>,
    /// The bases that the ball is thrown to, in order.
    throws: [Option<Base>; 3],
    /// Everyone who was on base, whether he runs or not, and the batter if he runs.
    runners: [Option<RunnerPath>; 4],
    /// Whether the batter was given first base, so that there is nothing to wait for.
    pub is_award: bool,
}

/// A ball that was hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BallPath {
    pub is_in_the_air: bool,
    /// The fielder in whose direction it went. `None` if the scorer did not say.
    pub toward: Option<Position>,
    pub landing: Landing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    AtTheFielder,
    InFrontOfHim,
    AtTheFence,
    OverTheFence,
}

/// A runner's way round the bases. The batter's box is 0, first base 1, and home 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunnerPath {
    pub from: u8,
    pub to: u8,
}

impl PlayPaths {
    /// Returns the paths of `play`, which began with `on_base`.
    pub fn of_play(play: &Play, on_base: Runners) -> PlayPaths {
        let ball = BallPath::of_play(play);
        let mut paths = PlayPaths {
            ball,
            is_award: play.result.is_some_and(TurnResult::is_award),
            ..PlayPaths::default()
        };
        for runner in Runner::LEAD_FIRST {
            let from = runner as u8;
            let last_move = play.moves_of(runner).last();
            let is_running = match (runner, last_move) {
                (Runner::Batter, None) => false,
                // A strikeout is written as an out at first, but he never leaves the plate.
                (Runner::Batter, Some(step)) => ball.is_some() || step.call != Call::Out,
                _ => on_base.has(runner),
            };
            let to = last_move.map_or(from, |step| step.to.number());
            paths.runners[usize::from(from)] = is_running.then_some(RunnerPath { from, to });
        }

        let is_on_the_ground = ball.is_some_and(|ball| !ball.is_in_the_air);
        let thrown_out = play
            .outs()
            .filter(|out| out.runner != Runner::Batter || is_on_the_ground);
        for (throw, out) in paths.throws.iter_mut().zip(thrown_out) {
            *throw = Some(out.to);
        }
        paths
    }

    /// Returns the paths of a pitch under the classic rules. They do not say where a ball goes, so
    /// the pitch's `number` in its game picks a fielder.
    pub fn of_pitch(pitch: PitchResult, number: usize) -> PlayPaths {
        use Position::*;
        const OUTFIELD: [Position; 3] = [LeftField, RightField, CentreField];
        const OUTS: [Position; 7] = [
            Shortstop,
            CentreField,
            SecondBase,
            LeftField,
            ThirdBase,
            RightField,
            FirstBase,
        ];

        let outfielder = OUTFIELD[number % OUTFIELD.len()];
        let (fielder, landing, bases) = match pitch.outcome {
            Outcome::Hit => (Some(outfielder), Landing::InFrontOfHim, 1),
            Outcome::HomeRun => (Some(outfielder), Landing::OverTheFence, 4),
            Outcome::Walk => (None, Landing::AtTheFielder, 1),
            Outcome::Out => (Some(OUTS[number % OUTS.len()]), Landing::AtTheFielder, 0),
            Outcome::Strike | Outcome::Ball | Outcome::Strikeout => return PlayPaths::default(),
        };
        let mut paths = PlayPaths {
            ball: fielder.map(|fielder| BallPath {
                is_in_the_air: fielder.is_outfield(),
                toward: Some(fielder),
                landing,
            }),
            is_award: pitch.outcome == Outcome::Walk,
            ..PlayPaths::default()
        };
        if fielder.is_some_and(|fielder| !fielder.is_outfield()) {
            paths.throws[0] = Some(Base::First);
        }
        // The bases fill from first, so those who were on them follow from those who are now.
        let on_base_before = pitch.after.runners() + pitch.runs as u8 - bases.min(1);
        for from in 0..=on_base_before.min(3) {
            let distance = if from == 0 { bases.max(1) } else { bases };
            let to = (from + distance).min(Base::Home.number());
            paths.runners[usize::from(from)] = Some(RunnerPath { from, to });
        }
        paths
    }

    pub fn throws(self) -> impl Iterator<Item = Base> {
        self.throws.into_iter().flatten()
    }

    pub fn runners(self) -> impl Iterator<Item = RunnerPath> {
        self.runners.into_iter().flatten()
    }

    pub fn has_movement(self) -> bool {
        let is_anyone_running = self.runners().any(|runner| runner.from != runner.to);
        self.ball.is_some() || is_anyone_running || self.throws().next().is_some()
    }

    pub fn is_home_run(self) -> bool {
        self.ball
            .is_some_and(|ball| ball.landing == Landing::OverTheFence)
    }
}

impl BallPath {
    fn of_play(play: &Play) -> Option<BallPath> {
        let result = play.result?;
        if result.is_award() || result == TurnResult::Strikeout {
            return None;
        }
        let toward = play.fielders.first().or(play.errors.first()).copied();
        let is_to_the_outfield = toward.is_none_or(Position::is_outfield);
        let landing = match result {
            TurnResult::HomeRun => Landing::OverTheFence,
            TurnResult::Double | TurnResult::Triple if is_to_the_outfield => Landing::AtTheFence,
            TurnResult::Single => Landing::InFrontOfHim,
            _ => Landing::AtTheFielder,
        };
        let is_in_the_air = match play.contact {
            Some(Contact::GroundBall | Contact::Bunt) => false,
            Some(Contact::Fly | Contact::LineDrive | Contact::PopUp) => true,
            None => is_to_the_outfield,
        };
        Some(BallPath {
            is_in_the_air,
            toward,
            landing,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::real::{Move, Place};
    use crate::game::{HalfInning, Pitch};

    fn ways(paths: PlayPaths) -> Vec<(u8, u8)> {
        paths.runners().map(|path| (path.from, path.to)).collect()
    }

    #[test]
    fn a_double_play_goes_to_its_fielder_and_then_to_both_bases() {
        let play = Play {
            result: Some(TurnResult::Out),
            contact: Some(Contact::GroundBall),
            moves: vec![
                Move::out(Runner::OnFirst, Base::Second),
                Move::out(Runner::Batter, Base::First),
            ],
            fielders: vec![
                Position::Shortstop,
                Position::SecondBase,
                Position::FirstBase,
            ],
            ..Play::default()
        };
        let on_base = Runners::default()
            .with(Base::First, Place(0))
            .with(Base::Third, Place(1));
        let paths = PlayPaths::of_play(&play, on_base);
        let ball = paths.ball.unwrap();
        assert_eq!(
            (ball.toward, ball.is_in_the_air),
            (Some(Position::Shortstop), false)
        );
        assert_eq!(Vec::from_iter(paths.throws()), [Base::Second, Base::First]);
        assert_eq!(ways(paths), [(0, 1), (1, 2), (3, 3)]);
    }

    #[test]
    fn nobody_moves_on_a_strikeout() {
        let play = Play {
            result: Some(TurnResult::Strikeout),
            moves: vec![Move::out(Runner::Batter, Base::First)],
            ..Play::default()
        };
        let on_base = Runners::default().with(Base::Second, Place(0));
        assert!(!PlayPaths::of_play(&play, on_base).has_movement());
    }

    #[test]
    fn a_classic_hit_moves_everyone_one_base_and_an_out_only_the_batter() {
        let mut half = HalfInning::default();
        let mut throw = |pitch| ways(PlayPaths::of_pitch(half.apply(pitch), 0));
        assert_eq!(throw(Pitch::Hit), [(0, 1)]);
        assert_eq!(throw(Pitch::Out), [(0, 1), (1, 1)]);
        assert_eq!(throw(Pitch::Strike), []);
        throw(Pitch::Hit);
        throw(Pitch::Hit);
        assert_eq!(throw(Pitch::Hit), [(0, 1), (1, 2), (2, 3), (3, 4)]);
    }
}
