//! The ways in which a scoresheet changes.

use super::{Scoresheet, SheetTeam, Written};
use crate::game::Side;
use crate::game::real::{Event, Format, IllegalEvent};
use crate::game::roster::PlayerId;

/// All that one key of the scorer's does, and so all that one undo takes back.
pub type Edit = Vec<Change>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Takes out `removed` events from the index `at` on, and puts `added` in their place.
    Events {
        at: usize,
        removed: usize,
        added: Vec<Written>,
    },
    Team(Side, SheetTeam),
    /// Two players have turned out to be one man, as when the pitcher is also the third batter.
    Merge {
        side: Side,
        from: PlayerId,
        into: PlayerId,
    },
    Format(Format),
}

/// Why a sheet cannot take a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditError {
    NoSuchEvent,
    /// The sheet has as many events, or as many edits, as it may.
    Full,
    Lineup(IllegalEvent),
}

impl Scoresheet {
    /// Checks what even a sheet that is full of mistakes must get right.
    pub fn check(&self) -> Result<(), EditError> {
        if self.written.len() > Scoresheet::MOST_EVENTS {
            return Err(EditError::Full);
        }
        self.teams
            .iter()
            .try_for_each(SheetTeam::check)
            .map_err(EditError::Lineup)
    }

    /// Makes each change of `edit`. After an error the sheet is partly changed, and is not to be used.
    pub(super) fn apply(&mut self, edit: &Edit) -> Result<(), EditError> {
        for change in edit {
            match change {
                Change::Events { at, removed, added } => {
                    let end = at
                        .checked_add(*removed)
                        .filter(|&end| end <= self.written.len());
                    let range = *at..end.ok_or(EditError::NoSuchEvent)?;
                    self.written.splice(range, added.iter().cloned());
                }
                Change::Team(side, team) => self.teams[*side] = team.clone(),
                &Change::Merge { side, from, into } => self.merge(side, from, into),
                Change::Format(format) => self.format = *format,
            }
            self.check()?;
        }
        Ok(())
    }

    fn merge(&mut self, side: Side, from: PlayerId, into: PlayerId) {
        let starters = &mut self.teams[side].starters;
        let mut mentions = vec![&mut starters.pitcher];
        mentions.extend(starters.order.iter_mut().map(|row| &mut row.player));
        for written in &mut self.written {
            if let Event::Substitution(change) = &mut written.event
                && change.side == side
            {
                mentions.push(&mut change.player);
            }
        }
        for player in mentions.into_iter().filter(|player| **player == from) {
            *player = into;
        }
    }
}
