//! The runs that the order in the form can expect, under the rules in use.

use crate::analysis::{self, real};
use crate::game::roster::Roster;
use crate::game::{Rules, Slot};
use crate::store::RosterFields;
use crate::ui::jobs::{Job, Waker};
use crate::words::Words;

/// The figure under the fields. That of the real rules is too slow to work out for every frame.
#[derive(Default)]
pub struct ExpectedRuns {
    rules: Rules,
    /// The roster that the figure is for, or is being worked out for.
    roster: Option<Roster>,
    job: Option<Job<f64>>,
    /// It stays while the next is worked out, so that the line does not flicker.
    runs: Option<f64>,
}

impl ExpectedRuns {
    /// Takes any figure that has come, and starts on another if the roster or the rules have changed.
    pub fn refresh(&mut self, rules: Rules, fields: &RosterFields, waker: &Waker) {
        if let Some(runs) = Job::take_finished(&mut self.job) {
            self.runs = Some(runs);
        }
        let roster = fields.roster_so_far();
        if rules != self.rules || roster.is_none() {
            *self = ExpectedRuns {
                rules,
                ..ExpectedRuns::default()
            };
        }
        let Some(roster) = roster.filter(|roster| self.roster.as_ref() != Some(roster)) else {
            return;
        };
        self.roster = Some(roster.clone());
        let innings = rules.usual_innings();
        match rules {
            Rules::Classic => {
                let averages = roster.to_team().averages();
                self.runs = Some(analysis::expected_runs(averages, innings));
            }
            Rules::Real => {
                let work = move || real::orders::expected_runs(&roster, &Slot::ALL, innings);
                self.job = Some(waker.spawn(work));
            }
        }
    }

    /// Returns the line to show, or `None` while there is no figure.
    pub fn sentence(&self, words: Words) -> Option<String> {
        let runs = self.runs?;
        let innings = self.rules.usual_innings();
        let batters = &self.roster.as_ref()?.batters;
        let has_counts = batters.iter().any(|batter| batter.stats.at_bats.is_some());
        // The classic rules go unsaid, unless a team's counts could make one expect the real ones.
        if self.rules == Rules::Classic && !has_counts {
            return Some(words.expected_in(runs, innings));
        }
        Some(words.expected_under(runs, innings, words.rules(self.rules)))
    }
}
