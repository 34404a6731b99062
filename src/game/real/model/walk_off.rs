//! Stopping a play when the winning run scores.

use crate::game::real::{Call, Move, Play, TurnResult};

/// Cuts `play` short if it brings in the `runs_needed` to win. Nobody then runs further than the
/// winning runner did, so a hit is worth no more bases than that. A home run counts in full.
pub fn stop_at_winning_run(play: &mut Play, runs_needed: u32) {
    let Some(result) = play.result else { return };
    let can_be_long = result.bases_of_hit().is_some() || result == TurnResult::Error;
    if !can_be_long || result == TurnResult::HomeRun {
        return;
    }
    // The model lists the lead runner first, which is the order in which they score.
    let mut scorers = play.moves.iter().filter(|step| step.scores());
    let Some(&winner) = scorers.nth(runs_needed.saturating_sub(1) as usize) else {
        return;
    };
    let bases = winner.runner.distance_to(winner.to);

    let mut moves: Vec<Move> = Vec::new();
    for mut step in play.moves.iter().copied() {
        step.to = step.to.min(step.runner.base_after(bases));
        if step.call == Call::Out {
            step.call = Call::Safe;
        }
        // A second move that has been cut back to the end of the first is no move.
        if !moves
            .iter()
            .any(|kept| (kept.runner, kept.to) == (step.runner, step.to))
        {
            moves.push(step);
        }
    }
    play.moves = moves;
    if let Some(bases_of_hit) = result.bases_of_hit() {
        play.result = Some(TurnResult::HITS[usize::from(bases_of_hit.min(bases)) - 1]);
    }
}
