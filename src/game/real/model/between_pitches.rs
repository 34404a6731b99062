//! Steals, pickoffs and wild pitches.

use super::{Stealing, Table};
use crate::game::real::{Base, Cause, Move, Pitch, Runner, Runners};

const WILD_PITCH: f64 = 0.0121;
const PICKOFF: f64 = 0.0014;

/// Returns whether runners may move on `pitch`, provided that it does not end the turn.
pub fn lets_runners_go(pitch: Pitch) -> bool {
    matches!(
        pitch,
        Pitch::Ball | Pitch::CalledStrike | Pitch::SwingingStrike
    )
}

/// Returns the table of what `runners` do on such a pitch. `on_first` is the habits of the runner
/// there, if there is one. In the last row nobody moves.
pub fn moves_between_pitches(runners: Runners, on_first: Option<Stealing>) -> Table<Vec<Move>> {
    let mut rows = Vec::new();
    if let Some(trailing) = runners.on_base().next_back()
        && let Some(his_base) = trailing.base()
    {
        let move_up =
            |runner: Runner| Move::safe(runner, runner.base_after(1)).because_of(Cause::WildPitch);
        rows.push((runners.on_base().map(move_up).collect(), WILD_PITCH));
        let picked_off = Move::out(trailing, his_base).because_of(Cause::Pickoff);
        rows.push((vec![picked_off], PICKOFF));
    }
    if let Some(stealing) = on_first
        && !runners.has(Runner::OnSecond)
    {
        let goes = stealing.chance_on_a_pitch();
        let safe = Move::safe(Runner::OnFirst, Base::Second).because_of(Cause::Steal);
        let caught = Move::out(Runner::OnFirst, Base::Second).because_of(Cause::Steal);
        rows.push((vec![safe], goes * stealing.safe));
        rows.push((vec![caught], goes * (1.0 - stealing.safe)));
    }
    let anything: f64 = rows.iter().map(|(_, chance)| chance).sum();
    rows.push((Vec::new(), 1.0 - anything));
    Table::new(rows)
}
