//! What a key does with the chosen team.

use std::cell::Cell;
use std::rc::Rc;

use crate::formats::almanac::Entry;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::screen::Effect;

/// Where the almanac leaves a team for the screen beneath it.
pub type PickedTeam = Rc<Cell<Option<&'static Entry>>>;

type TeamAction = Box<dyn Fn(&'static Entry, &mut Context) -> Effect>;

/// A key that acts on the chosen team. It is not a letter, since letters go to the search field.
pub struct Command {
    pub(super) key: Key,
    pub(super) label: &'static str,
    pub(super) action: TeamAction,
}

impl Command {
    pub fn new(
        key: Key,
        label: &'static str,
        action: impl Fn(&'static Entry, &mut Context) -> Effect + 'static,
    ) -> Command {
        Command {
            key,
            label,
            action: Box::new(action),
        }
    }

    /// Returns the command by which Enter leaves the team in `picked`, and closes the almanac.
    pub fn pick(picked: &PickedTeam, label: &'static str) -> Command {
        let picked = Rc::clone(picked);
        Command::new(Key::Enter, label, move |team, _| {
            picked.set(Some(team));
            Effect::Back
        })
    }
}
