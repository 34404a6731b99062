//! The processor time that a script has used.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::hook::Hook;

/// The time of each hook that has been called, in the order of their first calls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HookTimes(pub Vec<HookTime>);

/// The time of all the calls of one hook.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HookTime {
    pub hook: Hook,
    pub calls: u32,
    pub total: Duration,
    /// The time limit is for each call, so this is the figure that must stay under it.
    pub longest: Duration,
}

impl HookTimes {
    /// Counts one call of `hook`.
    pub fn add_call(&mut self, hook: Hook, time: Duration) {
        self.add(HookTime {
            hook,
            calls: 1,
            total: time,
            longest: time,
        });
    }

    /// Counts the calls of another game too.
    pub fn add_game(&mut self, other: &HookTimes) {
        for &time in &other.0 {
            self.add(time);
        }
    }

    fn add(&mut self, more: HookTime) {
        let Some(time) = self.0.iter_mut().find(|time| time.hook == more.hook) else {
            return self.0.push(more);
        };
        time.calls = time.calls.saturating_add(more.calls);
        time.total += more.total;
        time.longest = time.longest.max(more.longest);
    }
}
