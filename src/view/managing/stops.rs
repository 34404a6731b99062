//! Where a game waits for its manager, and what it tells him there.

use super::{DugoutView, points};
use crate::analysis::real::advice::{Adviser, Stop, StopFinder};
use crate::game::real::{Game, Order};
use crate::view::Playback;
use crate::words::Words;

/// Whether the manager wants to be told what his options are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advising {
    On,
    /// Then a stop for a good option would be advice too, so there is none.
    Off,
}

impl Advising {
    pub fn if_wanted(is_wanted: bool) -> Advising {
        if is_wanted {
            Advising::On
        } else {
            Advising::Off
        }
    }
}

/// Returns each step of `game` after this one, with its stop if it has one. Each is worked out only
/// when it is asked for.
pub fn stops_after<'a>(
    game: &Game,
    step: usize,
    adviser: &'a Adviser,
    advising: Advising,
) -> impl Iterator<Item = (usize, Option<Stop>)> + use<'a> {
    let mut points = game.decision_points().unwrap_or_default();
    points.retain(|point| point.step >= step && point.order.is_none());
    let mut finder = StopFinder::default();
    // The finder sees the first point too, so that it does not offer the same player at the next.
    let stops = points.into_iter().map(move |point| match advising {
        Advising::On => (point.step, finder.stop_at(&point, adviser)),
        Advising::Off => (
            point.step,
            Stop::for_the_pitcher(&point, adviser.managers()),
        ),
    });
    stops.skip(1)
}

/// Returns why the game has stopped where `playback` is.
pub fn stop_in_words(stop: Stop, playback: &Playback, words: Words) -> Option<String> {
    let game = playback.managed_game()?;
    let state = &playback.decision_point()?.state;
    let view = DugoutView { game, state, words };
    Some(match stop {
        Stop::PitcherIsDueOut { reliever } => {
            let fielding = !state.situation().half().batting;
            words.is_due_out(
                view.name(fielding, state.pitcher()),
                view.name(fielding, reliever),
            )
        }
        Stop::WorthAPoint(priced) => {
            words.worth_a_look(&view.order(priced.order), &points(priced.gain).text)
        }
    })
}

/// Returns the game as it is to be shown while the manager can still leave his pitcher in.
///
/// The game itself already has the change, since that is what happens unless he says otherwise.
pub fn before_the_change(playback: &Playback) -> Option<Playback> {
    let mut shown = playback.clone();
    shown.give(Order::LeaveHimIn).ok()?;
    Some(Playback::resume(shown.game().clone(), &playback.bookmark()))
}
