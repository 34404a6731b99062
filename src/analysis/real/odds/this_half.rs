//! How the half that is going on can end, once the orders that have been given are carried out.

use super::half::HalfEnd;
use super::offence::Offence;
use crate::game::real::Situation;
use crate::game::real::model::GameState;

/// Returns the ends of the half that `state` is in, counted from there. An `offence` that is given
/// is the batting side's under [`GameState::later_model`], and saves most of the work.
pub fn ends(state: &GameState, offence: Option<&Offence>) -> Vec<HalfEnd> {
    let mut state = state.clone();
    state.take_the_field();
    let start = *state.situation();
    let (model, batting, pitcher) = (state.model(), start.half().batting, state.pitcher());
    let own_offence;
    let offence = match offence {
        Some(offence) if !state.is_unlike_later_halves() => offence,
        _ => {
            own_offence = Offence::facing(model, batting, &[pitcher]);
            &own_offence
        }
    };

    let mut situations = Vec::new();
    follow_called_plays(&state, 1.0, &mut situations);
    let mut ends = Vec::new();
    for (situation, chance) in situations {
        let so_far = HalfEnd {
            runs: situation.runs()[batting] - start.runs()[batting],
            turns: situation.turns(batting) - start.turns(batting),
            chance,
        };
        if situation.is_over() || situation.half() != start.half() {
            ends.push(so_far);
            continue;
        }
        for end in offence.rest_of_half(model, &situation, pitcher) {
            ends.push(HalfEnd {
                runs: so_far.runs + end.runs,
                turns: so_far.turns + end.turns,
                chance: chance * end.chance,
            });
        }
    }
    ends
}

/// Adds to `situations` each one in which `state`, which has this `chance`, has no play called.
fn follow_called_plays(state: &GameState, chance: f64, situations: &mut Vec<(Situation, f64)>) {
    let Some(plays) = state.called_plays() else {
        let situation = *state.situation();
        match situations.iter_mut().find(|(known, _)| *known == situation) {
            Some((_, sum)) => *sum += chance,
            None => situations.push((situation, chance)),
        }
        return;
    };
    for (play, share) in plays.chances() {
        let mut after = state.clone();
        if after.apply(play).is_ok() {
            follow_called_plays(&after, chance * share, situations);
        }
    }
}
