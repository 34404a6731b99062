//! A game as a person writes it down.
//!
//! A [`Scoresheet`] holds whatever was entered, even what the rules would refuse, so that correcting
//! one play loses no other. A [`Reading`] puts it through the rules. It changes only by [`Edit`]s,
//! which a [`SheetHistory`] keeps for undo. A [`Proposal`] is a play that is still being entered.

mod edit;
mod history;
mod outline;
mod proposal;
mod reading;
mod sheet;
mod stops;
#[cfg(test)]
mod tests;
mod to_play;

pub use edit::{Change, Edit, EditError};
pub use history::SheetHistory;
pub use outline::Stop;
pub use proposal::Proposal;
pub use reading::{Misfit, Reading};
pub use sheet::{Scoresheet, SheetPlayer, SheetTeam, Written};
