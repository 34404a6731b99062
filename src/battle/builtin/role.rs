//! What a zone bot keeps twice, because an opponent pitches and bats in different ways.

use crate::battle::call::ZoneView;
use crate::game::battle::zone::Role;

/// One value for the pitches that the bot throws, and one for those that it faces.
#[derive(Default)]
pub struct ByRole<T> {
    pub pitching: T,
    pub batting: T,
}

impl<T> ByRole<T> {
    /// Returns the value for the role that the bot has in `view`.
    pub fn in_view(&mut self, view: ZoneView) -> &mut T {
        match view.role {
            Role::Batting => &mut self.batting,
            Role::Pitching => &mut self.pitching,
        }
    }
}
