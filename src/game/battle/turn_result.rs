//! What a turn did, for those who show it or pass it on to a player.

use super::Round;
use super::digits::{Clue, DigitsEnding, DigitsPlay, DigitsRound};
use super::zone::{ZonePlay, ZoneRound};
use crate::game::{Pair, Seat};

/// What a turn did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnResult {
    round_number: u32,
    played: Played,
}

/// A turn's play, with the round of the same battle as the play left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Played {
    Zone {
        round: ZoneRound,
        play: ZonePlay,
    },
    Digits {
        round: DigitsRound,
        play: DigitsPlay,
    },
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundEnd {
    /// Who won the round, or `None` for a draw.
    pub winner: Option<Seat>,
    /// Why a digits round ended. A zone round has no reason but its runs.
    pub ending: Option<DigitsEnding>,
}

impl TurnResult {
    pub(super) fn new(round_number: u32, played: Played) -> TurnResult {
        TurnResult {
            round_number,
            played,
        }
    }

    /// Returns the number of the turn's round, from 1.
    pub fn round_number(&self) -> u32 {
        self.round_number
    }

    /// Returns the round as the turn left it, before the next one is set up.
    pub fn round(&self) -> Round {
        match self.played {
            Played::Zone { round, .. } => Round::Zone(round),
            Played::Digits { round, .. } => Round::Digits(round),
        }
    }

    /// Returns the pitch, if this was a turn of the zone battle.
    pub fn play(&self) -> Option<ZonePlay> {
        match self.played {
            Played::Zone { play, .. } => Some(play),
            Played::Digits { .. } => None,
        }
    }

    /// Returns both players' guesses with their marks, by [`Seat`], if this was a turn of guessing.
    pub fn clues(&self) -> Option<Pair<Clue>> {
        match self.played {
            Played::Zone { .. } => None,
            Played::Digits { play, .. } => play.clues(),
        }
    }

    /// Returns how the round ended, if this turn ended it.
    pub fn end(&self) -> Option<RoundEnd> {
        match self.played {
            Played::Zone { round, .. } if round.is_over() => Some(RoundEnd {
                winner: Seat::ahead(round.runs),
                ending: None,
            }),
            Played::Zone { .. } => None,
            Played::Digits { round, play } => {
                let ending = play.ending()?;
                Some(RoundEnd {
                    winner: round.winner(ending, play.clues()),
                    ending: Some(ending),
                })
            }
        }
    }
}
