//! The league that a team's counts were made in.

use super::{BattingStats, Era};
use crate::game::Name;

/// A league's totals for one season. A player is only good or bad beside these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct League {
    /// What it is called, such as `1927 AL`.
    pub name: Option<Name>,
    /// The sum of all its batters' counts.
    pub batting: BattingStats,
    /// The errors that all its fielders made.
    pub errors: Option<u32>,
    pub era: Option<Era>,
    pub ninth_batter: NinthBatter,
}

/// Who bats beside the eight fielders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NinthBatter {
    DesignatedHitter,
    Pitcher,
}
