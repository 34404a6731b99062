//! The zone battle: nine innings of aiming and swinging at a 3x3 strike zone.

mod cell;
mod contact;
mod role;
mod round;

pub use cell::{CHOICES, Choice, ZoneCell, index_of};
pub use contact::Contact;
pub use role::Role;
pub use round::{ZonePlay, ZoneRound};
