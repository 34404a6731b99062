//! What a file says of a team, before the gaps in it are filled.

use super::ImportNote;
use super::json::UnknownFields;
use crate::game::{Batter, Name, Team};

/// Nine batters, and whatever else a file says of their team.
#[derive(Debug)]
pub struct Roster {
    pub name: Option<Name>,
    pub batters: [Batter; Team::BATTERS],
    pub pitcher: Option<Name>,
    pub notes: Vec<ImportNote>,
    pub unknown: UnknownTeamFields,
}

/// The fields of a team's file that this release does not know, by whom they belong to.
#[derive(Clone, Debug, Default)]
pub struct UnknownTeamFields {
    pub(super) team: UnknownFields,
    pub(super) batters: [UnknownFields; Team::BATTERS],
    pub(super) pitcher: UnknownFields,
}
