//! How often a runner tries to steal second, and how often he makes it.

use super::{Line, TurnKind};
use crate::game::roster::BattingStats;

/// A runner's habits on first base.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stealing {
    /// His tries for each time on first.
    pub tries: f64,
    /// The share of his tries on which he is safe.
    pub safe: f64,
}

impl Stealing {
    /// The habits of a runner in a league of which nothing is known.
    pub const USUAL: Stealing = Stealing {
        tries: 0.083,
        safe: 0.75,
    };
    const MOST_TRIES: f64 = 0.6;

    /// Returns the habits that `stats` show, whose line is `counts`. The `league` fills any gap.
    pub(super) fn new(stats: &BattingStats, counts: Line, league: Stealing) -> Stealing {
        let times_on_first =
            counts.sum_of(&[TurnKind::Single, TurnKind::Walk, TurnKind::HitByPitch]);
        let Some(steals) = stats.steals.map(f64::from) else {
            return league;
        };
        let caught = match stats.caught_stealing {
            Some(caught) => f64::from(caught),
            None => steals * (1.0 - league.safe) / league.safe,
        };
        let tries = steals + caught;
        Stealing {
            tries: (tries / times_on_first.max(1.0)).min(Stealing::MOST_TRIES),
            // Two usual tries are added, so that one lucky steal does not make him sure.
            safe: (steals + 1.5) / (tries + 2.0),
        }
    }

    /// Returns the chance that he is safe when he is sent, and cannot pick his own moment.
    pub(super) fn safe_when_sent(self) -> f64 {
        const WITH_NO_TRIES: f64 = 0.55;
        const COST_OF_BEING_SENT: f64 = 0.10;
        if self.tries == 0.0 {
            return WITH_NO_TRIES;
        }
        (self.safe - COST_OF_BEING_SENT).max(0.0)
    }

    /// Returns the chance that he goes on any one pitch that lets him.
    pub(super) fn chance_on_a_pitch(self) -> f64 {
        0.41 * self.tries / (1.0 - self.tries)
    }
}
