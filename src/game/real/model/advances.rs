//! How far the runners get on each kind of batted ball. Moves are listed with the lead runner first.

use crate::game::real::Base::{First, Home, Second, Third};
use crate::game::real::Runner::{Batter, OnFirst, OnSecond, OnThird};
use crate::game::real::{Call, Cause, HalfInning, Move, Runner, Runners};

/// Every way that a play can go, each with its chance.
pub type Branches = Vec<(Vec<Move>, f64)>;

/// A chance with none out, one out and two out.
type ByOuts = [f64; 3];
/// A chance with none out and one out. With two out, the batter's out ends the half.
type BeforeTwoOuts = [f64; 2];

const SECOND_SCORES_ON_SINGLE: ByOuts = [0.404, 0.540, 0.789];
const SECOND_IS_OUT_ON_SINGLE: ByOuts = [0.009, 0.013, 0.029];
const FIRST_TAKES_THIRD_ON_SINGLE: ByOuts = [0.285, 0.322, 0.428];
const FIRST_IS_OUT_ON_SINGLE: ByOuts = [0.008, 0.011, 0.017];
const FIRST_SCORES_ON_DOUBLE: ByOuts = [0.283, 0.329, 0.528];
const FIRST_IS_OUT_ON_DOUBLE: ByOuts = [0.015, 0.022, 0.032];
const TWO_BASE_ERROR: ByOuts = [0.114, 0.130, 0.161];

const DOUBLE_PLAY: BeforeTwoOuts = [0.438, 0.479];
const FORCE_OUT: BeforeTwoOuts = [0.311, 0.307];
const THIRD_SCORES_WITH_BASES_FULL: BeforeTwoOuts = [0.673, 0.779];
const THIRD_SCORES_WITH_FIRST_AND_THIRD: BeforeTwoOuts = [0.741, 0.754];
const THIRD_SCORES_WITH_FIRST_EMPTY: BeforeTwoOuts = [0.421, 0.469];
const THIRD_IS_OUT_WITH_FIRST_EMPTY: BeforeTwoOuts = [0.059, 0.225];
const SECOND_TAKES_THIRD_WITH_FIRST_EMPTY: BeforeTwoOuts = [0.659, 0.654];

/// What the runners do after a catch. Each figure is a share of all such catches.
pub struct TagUps {
    lead_runner_is_doubled_off: BeforeTwoOuts,
    third_scores: BeforeTwoOuts,
    second_takes_third: BeforeTwoOuts,
}

pub const FLY: TagUps = TagUps {
    lead_runner_is_doubled_off: [0.012, 0.017],
    third_scores: [0.723, 0.739],
    second_takes_third: [0.446, 0.340],
};

pub const LINE_DRIVE: TagUps = TagUps {
    lead_runner_is_doubled_off: [0.075, 0.097],
    third_scores: [0.607, 0.644],
    second_takes_third: [0.271, 0.159],
};

pub fn only_the_batter_is_out() -> Branches {
    certain(Move::out(Batter, First))
}

/// Returns the one branch in which the batter and every runner take so many `bases`.
pub fn everyone_runs(runners: Runners, bases: u8) -> Branches {
    let everyone = runners.on_base().chain([Batter]);
    let moves = everyone.map(|runner| Move::safe(runner, runner.base_after(bases)));
    vec![(moves.collect(), 1.0)]
}

pub fn on_single(state: HalfInning) -> Branches {
    let outs = usize::from(state.outs);
    runner_by_runner(state.runners, |runner, ahead| match runner {
        OnSecond => tries_for_an_extra_base(
            runner,
            1,
            SECOND_SCORES_ON_SINGLE[outs],
            SECOND_IS_OUT_ON_SINGLE[outs],
        ),
        OnFirst if ahead.iter().all(|step| step.scores()) => tries_for_an_extra_base(
            runner,
            1,
            FIRST_TAKES_THIRD_ON_SINGLE[outs],
            FIRST_IS_OUT_ON_SINGLE[outs],
        ),
        _ => certain(Move::safe(runner, runner.base_after(1))),
    })
}

pub fn on_double(state: HalfInning) -> Branches {
    let outs = usize::from(state.outs);
    runner_by_runner(state.runners, |runner, _| match runner {
        OnFirst => tries_for_an_extra_base(
            runner,
            2,
            FIRST_SCORES_ON_DOUBLE[outs],
            FIRST_IS_OUT_ON_DOUBLE[outs],
        ),
        _ => certain(Move::safe(runner, runner.base_after(2))),
    })
}

pub fn on_error(state: HalfInning) -> Branches {
    let two_bases = TWO_BASE_ERROR[usize::from(state.outs)];
    let mut branches = Vec::new();
    for (bases, chance) in [(1, 1.0 - two_bases), (2, two_bases)] {
        let mut moves = Vec::new();
        for runner in state.runners.on_base() {
            moves.push(Move::safe(runner, runner.base_after(bases)).because_of(Cause::Error));
        }
        moves.push(Move {
            call: Call::SafeOnError,
            ..Move::safe(Batter, First)
        });
        if bases == 2 {
            moves.push(Move::safe(Batter, Second).because_of(Cause::Error));
        }
        branches.push((moves, chance));
    }
    branches
}

pub fn on_ground_ball(state: HalfInning) -> Branches {
    if state.outs == 2 {
        only_the_batter_is_out()
    } else if state.runners.has(OnFirst) {
        on_ground_ball_with_a_force(state)
    } else {
        on_ground_ball_with_first_empty(state)
    }
}

fn on_ground_ball_with_a_force(state: HalfInning) -> Branches {
    let outs = usize::from(state.outs);
    let (forced_out, moves_up) = (Move::out(OnFirst, Second), Move::safe(OnFirst, Second));
    let (batter_out, batter_safe) = (Move::out(Batter, First), Move::safe(Batter, First));
    let double_play = DOUBLE_PLAY[outs];
    let force_out = FORCE_OUT[outs];
    // Each row is the usual play, what the same two do if the throw goes home, and its chance.
    let plays = [
        (
            [forced_out, batter_out],
            [moves_up, batter_out],
            double_play,
        ),
        (
            [forced_out, batter_safe],
            [moves_up, batter_safe],
            force_out,
        ),
        (
            [moves_up, batter_out],
            [moves_up, batter_safe],
            1.0 - double_play - force_out,
        ),
    ];

    let (scores, out_at_home) = ([Move::safe(OnThird, Home)], [Move::out(OnThird, Home)]);
    let mut second = Vec::new();
    if state.runners.has(OnSecond) {
        second.push(Move::safe(OnSecond, Third));
    }
    let mut branches = Vec::new();
    for (usual, after_throw_home, chance) in plays {
        let mut add = |third: &[Move], rest: [Move; 2], share: f64| {
            branches.push(([third, &second, &rest].concat(), chance * share));
        };
        if outs == 1 && usual == [forced_out, batter_out] {
            // The half is over, so no run scores and nobody else's move matters.
            branches.push((usual.into(), chance));
        } else if !state.runners.has(OnThird) {
            add(&[], usual, 1.0);
        } else if state.runners.has(OnSecond) {
            let third_scores = THIRD_SCORES_WITH_BASES_FULL[outs];
            add(&scores, usual, third_scores);
            add(&out_at_home, after_throw_home, 1.0 - third_scores);
        } else {
            let third_scores = THIRD_SCORES_WITH_FIRST_AND_THIRD[outs];
            add(&scores, usual, third_scores);
            add(&[], usual, 1.0 - third_scores);
        }
    }
    branches
}

fn on_ground_ball_with_first_empty(state: HalfInning) -> Branches {
    let outs = usize::from(state.outs);
    runner_by_runner(state.runners, |runner, ahead| match runner {
        OnThird => {
            let scores = THIRD_SCORES_WITH_FIRST_EMPTY[outs];
            let is_out = THIRD_IS_OUT_WITH_FIRST_EMPTY[outs];
            vec![
                (vec![Move::safe(OnThird, Home)], scores),
                (vec![Move::out(OnThird, Home)], is_out),
                (Vec::new(), 1.0 - scores - is_out),
            ]
        }
        OnSecond if third_is_free(state.runners, ahead) => {
            perhaps_moves_up(runner, SECOND_TAKES_THIRD_WITH_FIRST_EMPTY[outs])
        }
        OnSecond | OnFirst => holds(),
        Batter if ahead.contains(&Move::out(OnThird, Home)) => certain(Move::safe(Batter, First)),
        Batter => only_the_batter_is_out(),
    })
}

pub fn on_catch(state: HalfInning, tag_ups: &TagUps) -> Branches {
    let outs = usize::from(state.outs);
    let lead_runner = state.runners.on_base().next();
    let (Some(lead_runner), 0 | 1) = (lead_runner, outs) else {
        return only_the_batter_is_out();
    };
    let nobody_is_doubled_off = 1.0 - tag_ups.lead_runner_is_doubled_off[outs];
    let mut branches = runner_by_runner(state.runners, |runner, ahead| match runner {
        OnThird => perhaps_moves_up(runner, tag_ups.third_scores[outs] / nobody_is_doubled_off),
        OnSecond if third_is_free(state.runners, ahead) => perhaps_moves_up(
            runner,
            tag_ups.second_takes_third[outs] / nobody_is_doubled_off,
        ),
        OnSecond | OnFirst => holds(),
        Batter => only_the_batter_is_out(),
    });

    for (_, chance) in &mut branches {
        *chance *= nobody_is_doubled_off;
    }
    let his_base = lead_runner.base_after(0);
    let both_out = vec![Move::out(lead_runner, his_base), Move::out(Batter, First)];
    branches.push((both_out, 1.0 - nobody_is_doubled_off));
    branches
}

/// Returns every way for the runners and then the batter to move, from the lead runner back.
/// `options` gives one runner's branches, once it is known what those ahead of him do.
fn runner_by_runner(runners: Runners, options: impl Fn(Runner, &[Move]) -> Branches) -> Branches {
    let mut branches = holds();
    for runner in runners.on_base().chain([Batter]) {
        let mut longer = Vec::new();
        for (ahead, chance) in branches {
            for (own, share) in options(runner, &ahead) {
                longer.push(([ahead.as_slice(), &own].concat(), chance * share));
            }
        }
        branches = longer;
    }
    branches
}

fn third_is_free(runners: Runners, ahead: &[Move]) -> bool {
    !runners.has(OnThird) || ahead.iter().any(|step| step.runner == OnThird)
}

fn certain(step: Move) -> Branches {
    vec![(vec![step], 1.0)]
}

fn holds() -> Branches {
    vec![(Vec::new(), 1.0)]
}

fn perhaps_moves_up(runner: Runner, chance: f64) -> Branches {
    let moves_up = Move::safe(runner, runner.base_after(1));
    vec![(vec![moves_up], chance), (Vec::new(), 1.0 - chance)]
}

/// Returns the branches of a runner who is sure of so many `bases`, and may try for one more.
fn tries_for_an_extra_base(runner: Runner, bases: u8, is_safe: f64, is_out: f64) -> Branches {
    let extra_base = runner.base_after(bases + 1);
    let stops = Move::safe(runner, runner.base_after(bases));
    vec![
        (vec![Move::safe(runner, extra_base)], is_safe),
        (vec![Move::out(runner, extra_base)], is_out),
        (vec![stops], 1.0 - is_safe - is_out),
    ]
}
