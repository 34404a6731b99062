//! The tables of pitches and of runners.

use crate::game::real::model::TurnChances;
use crate::game::real::model::walk_off::stop_at_winning_run;
use crate::game::real::model::{
    BattedBall, Line, MatchUp, Stealing, fielders, moves_between_pitches, plays_on,
};
use crate::game::real::{
    Base, Count, Ending, HalfInning, Pitch, Place, Play, Runner, Runners, TurnResult,
};
use crate::game::{Dice, Seed};

const BATTER: Place = Place(0);
/// A table is rounded to whole faces, of which there are about two million.
const ROUNDING: f64 = 5e-6;

fn state(outs: u8, bases: &[Base]) -> HalfInning {
    let mut runners = Runners::default();
    for &base in bases {
        runners = runners.with(base, Place(base.number()));
    }
    HalfInning {
        outs,
        runners,
        count: Count::default(),
    }
}

fn every_state() -> Vec<HalfInning> {
    let mut states = Vec::new();
    for outs in 0..3 {
        for taken in 0..8 {
            let mut bases = vec![Base::First, Base::Second, Base::Third];
            bases.retain(|&base| taken & (1 << base as u8) != 0);
            states.push(state(outs, &bases));
        }
    }
    states
}

/// Returns the chance that a turn has this `ending`, by following its pitches for a long time.
fn chance_of(match_up: &MatchUp, ending: Ending) -> f64 {
    let mut from = [0.0; Count::STATES];
    for _ in 0..100 {
        for count in Count::all() {
            let mut chance_here = 0.0;
            for (&pitch, chance) in match_up.pitches(count).chances() {
                chance_here += match count.after(pitch) {
                    (_, Some(ended)) => chance * f64::from(ended == ending),
                    (next, None) => chance * from[next.index()],
                };
            }
            from[count.index()] = chance_here;
        }
    }
    from[0]
}

#[test]
fn the_pitches_end_a_turn_at_exactly_the_match_ups_rates() {
    let slugger = Line([0.13, 0.20, 0.004, 0.12, 0.04, 0.012, 0.087, 0.407]);
    let match_up = MatchUp::new(&TurnChances::new(slugger, 0.02));
    assert!((chance_of(&match_up, Ending::Strikeout) - 0.13).abs() < ROUNDING);
    assert!((chance_of(&match_up, Ending::Walk) - 0.20).abs() < ROUNDING);
    assert!((chance_of(&match_up, Ending::HitByPitch) - 0.004).abs() < ROUNDING);

    let in_play = chance_of(&match_up, Ending::InPlay);
    let balls: Vec<(&BattedBall, f64)> = match_up.batted_balls().chances().collect();
    assert!(balls.iter().map(|row| *row.0).eq(BattedBall::ALL));
    let chance = |ball: BattedBall| in_play * balls[ball as usize].1;
    assert!((chance(BattedBall::HomeRun) - 0.087).abs() < ROUNDING);
    assert!((chance(BattedBall::Error) - 0.407 * 0.02).abs() < ROUNDING);
    assert!((chance(BattedBall::Fly) - 0.407 * 0.98 * 0.294).abs() < ROUNDING);
}

#[test]
fn nobody_is_sure_to_reach_base_or_sure_not_to() {
    let walks = |weight: f64| {
        let weights = Line([1.0, weight, 1e-12, 1e-12, 0.0, 0.0, 0.0, 1.0]);
        chance_of(&MatchUp::new(&TurnChances::new(weights, 0.0)), Ending::Walk)
    };
    assert!((walks(1e6) - 0.75).abs() < ROUNDING);
    assert!((walks(1e-6) - 0.02).abs() < ROUNDING);
}

#[test]
fn every_row_is_a_legal_play_and_loses_no_runner() {
    let mut dice = Dice::new(Seed::new(1));
    for before in every_state() {
        let mut plays = Vec::new();
        for ball in BattedBall::ALL {
            for (play, _) in plays_on(ball, before).chances() {
                for runs_needed in 1..=5 {
                    let mut play = play.clone();
                    stop_at_winning_run(&mut play, runs_needed);
                    fielders::field_batted_ball(&mut play, ball, &mut dice);
                    plays.push(play);
                }
            }
        }
        let on_first = before.runners.on(Base::First).map(|_| Stealing::USUAL);
        for (moves, _) in moves_between_pitches(before.runners, on_first).chances() {
            plays.push(Play {
                moves: moves.clone(),
                ..Play::of_pitch(Pitch::Ball)
            });
        }

        let players =
            |state: HalfInning| u32::from(state.outs) + state.runners.on_base().count() as u32;
        for play in plays {
            let result = before.apply(BATTER, &play).unwrap();
            assert_eq!(
                players(result.after) + result.runs(),
                players(before) + u32::from(result.ends_turn),
                "{before:?} {play:?}"
            );
        }
    }
}

/// Returns the mean runs and outs of `ball`.
fn runs_and_outs(ball: BattedBall, before: HalfInning) -> [f64; 2] {
    let mut means = [0.0; 2];
    for (play, chance) in plays_on(ball, before).chances() {
        let result = before.apply(BATTER, play).unwrap();
        means[0] += chance * f64::from(result.runs());
        means[1] += chance * f64::from(result.after.outs - before.outs);
    }
    means
}

#[test]
fn runners_advance_at_the_measured_rates() {
    use Base::{First, Second, Third};
    use BattedBall::{Double, Fly, GroundBall, LineDrive, Single};
    let cases = [
        (Single, state(2, &[Second]), [0.789, 0.029]),
        (
            Single,
            state(0, &[First, Second]),
            [0.404, 0.009 + 0.404 * 0.008],
        ),
        (Double, state(1, &[First, Third]), [1.329, 0.022]),
        (
            GroundBall,
            state(0, &[First, Second, Third]),
            [0.673, 1.438],
        ),
        (
            GroundBall,
            state(1, &[First, Third]),
            [0.521 * 0.754, 1.479],
        ),
        (GroundBall, state(1, &[Third]), [0.469, 1.0]),
        (GroundBall, state(2, &[First, Third]), [0.0, 1.0]),
        (Fly, state(1, &[Third]), [0.739, 1.017]),
        (LineDrive, state(0, &[Second]), [0.0, 1.075]),
    ];
    for (ball, before, expected) in cases {
        let means = runs_and_outs(ball, before);
        for (mean, wanted) in means.into_iter().zip(expected) {
            assert!(
                (mean - wanted).abs() < ROUNDING,
                "{ball:?} {before:?} {means:?}"
            );
        }
    }
}

#[test]
fn a_walk_off_hit_is_worth_only_the_bases_that_the_winner_ran() {
    let loaded = state(1, &[Base::First, Base::Second, Base::Third]);
    let walk_off = |ball: BattedBall, runs_needed: u32| {
        let table = plays_on(ball, loaded);
        let mut play = table.chances().next().unwrap().0.clone();
        stop_at_winning_run(&mut play, runs_needed);
        let scorers = loaded.apply(BATTER, &play).unwrap().scorers;
        (play.result.unwrap(), *scorers.last().unwrap())
    };
    assert_eq!(
        walk_off(BattedBall::Triple, 1),
        (TurnResult::Single, Runner::OnThird)
    );
    assert_eq!(
        walk_off(BattedBall::Triple, 2),
        (TurnResult::Double, Runner::OnSecond)
    );
    assert_eq!(
        walk_off(BattedBall::Triple, 3),
        (TurnResult::Triple, Runner::OnFirst)
    );
    assert_eq!(
        walk_off(BattedBall::HomeRun, 1),
        (TurnResult::HomeRun, Runner::Batter)
    );
}
