//! A fault in one of many games, with all that it takes to play that game again.

use super::bulk::ScheduledGame;
use super::fault::PlayerFault;

/// A fault, and the game that it happened in.
pub struct FaultReport<'a> {
    /// What the player is called in the table that the fault stands beneath.
    pub name: String,
    pub fault: &'a PlayerFault,
    /// The game's number from 1, among those of its two players.
    pub number: u64,
    pub game: ScheduledGame<'a>,
}
