//! A roster as it is typed: a text for each field, valid or not.
//!
//! Each field also remembers its last *accepted* text. The team that is saved is
//! made of those, so one wrong field holds back no other. [`RosterFields`] is the place to start.

mod colour_names;
mod error;
mod field;
mod fields;
mod group;
mod moves;
mod review;
mod team_file;
#[cfg(test)]
mod tests;
mod texts;
mod typed_average;
mod values;

pub use colour_names::{NAMED_COLOURS, NamedColour};
pub use error::FieldError;
pub use field::{Detail, Owner, RosterField};
pub use fields::RosterFields;
pub(super) use group::FieldGroup;
pub use moves::{Destination, PlayerMove};
pub(super) use texts::Texts;
