//! The rules of real baseball, and a model that plays it with dice.
//!
//! A game is a list of [`Event`]s, which can say anything that happens on a field. The rules check
//! and apply them, in three steps that each know more than the last. A [`HalfInning`] knows the
//! outs, the count and the bases. The [`Situation`] adds the score and who is due up. The
//! [`Scorebook`] adds the players, and keeps the list. A [`BoxScore`] adds the list up.
//!
//! A [`Game`] is a scorebook with its players' names. Its events come from the [`model`], from a
//! person who fills in a [`scoresheet`], or from an event file.

mod bases;
mod box_score;
mod count;
mod decision_points;
mod event;
mod format;
mod game;
mod half_inning;
mod illegal;
mod instructions;
mod lineup;
pub mod model;
mod order;
mod play;
mod scorebook;
pub mod scoresheet;
mod situation;
mod source;
mod squad;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use bases::{Base, Place, Runner, Runners};
pub use box_score::*;
pub use count::{Count, Ending, Pitch};
pub use decision_points::DecisionPoint;
pub use event::{Adjustment, Event, Substitution};
pub use format::{Extras, Format, Lead, RunLimit};
pub use game::{Game, ImpossibleGame};
pub use half_inning::{HalfInning, PlayResult};
pub use illegal::IllegalEvent;
pub use instructions::Instructions;
pub use lineup::{Lineup, LineupRow};
pub use order::{GivenOrder, Managers, Order};
pub use play::{Call, Cause, Contact, Move, Play, Ruling, TurnResult};
pub use scorebook::{Decided, Decision, Entry, Scorebook};
pub use situation::Situation;
pub use source::{EventFileGame, Origin, Source};
pub use squad::{Member, Squad};
