//! A bot's wins, draws and losses in JSON output.

use serde::Serialize;

use crate::game::Seat;
use crate::game::battle::Wins;

/// The three fields of a record, to be flattened into the object of the bot that it belongs to.
#[derive(Serialize)]
pub struct WinsDrawsLosses {
    wins: u64,
    draws: u64,
    losses: u64,
}

impl WinsDrawsLosses {
    /// Returns the record of player 1.
    pub fn of(record: Wins) -> WinsDrawsLosses {
        WinsDrawsLosses {
            wins: record.wins[Seat::First],
            draws: record.draws,
            losses: record.wins[Seat::Second],
        }
    }
}
