//! Sending a script's warnings, without saying the same thing at every turn.

use std::cell::{Cell, RefCell};
use std::mem::discriminant;

use super::output;
use crate::battle::event::{BattleEvent, ScriptWarning};
use crate::battle::hook::Hook;
use crate::game::Seat;

/// The different warnings of one kind that a script gets in one game.
const MOST_OF_A_KIND: usize = 3;

/// What one script is doing, and what it has been warned of. Its runtime's functions share it.
pub struct Warnings {
    seat: Seat,
    pub running_hook: Cell<Hook>,
    sent: RefCell<Vec<ScriptWarning>>,
}

impl Warnings {
    pub fn new(seat: Seat) -> Warnings {
        Warnings {
            seat,
            running_hook: Cell::new(Hook::Load),
            sent: RefCell::default(),
        }
    }

    /// Warns of something in the running hook, unless that has been said enough.
    pub fn send(&self, warning: ScriptWarning) {
        let mut sent = self.sent.borrow_mut();
        let is_alike = |earlier: &&ScriptWarning| discriminant(*earlier) == discriminant(&warning);
        if sent.contains(&warning) || sent.iter().filter(is_alike).count() == MOST_OF_A_KIND {
            return;
        }
        sent.push(warning.clone());
        output::send_event(BattleEvent::Warning(
            self.seat,
            self.running_hook.get(),
            warning,
        ));
    }
}
