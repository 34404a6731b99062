//! One run, as the pitchers' lines need to know it.

use crate::game::roster::PlayerId;

/// A run that has scored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Run {
    /// How many its team had scored before it.
    pub index: usize,
    pub charged_to: PlayerId,
    /// Whether the official scorer called it earned, if his ruling is known.
    pub ruled_earned: Option<bool>,
}
