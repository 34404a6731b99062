//! The runs that the order in the form can expect, under the rules in use.

use crate::analysis::{self, real};
use crate::game::roster::Roster;
use crate::game::{Rules, Slot};
use crate::store::TeamEditor;
use crate::ui::jobs::{Job, Waker};
use crate::words::Words;

/// The figure under the fields. That of the real rules is too slow to work out for every frame.
#[derive(Default)]
pub struct ExpectedRuns {
    rules: Rules,
    /// The roster that was last given to a job.
    roster: Option<Roster>,
    job: Option<Job<f64>>,
    /// It stays while the next is worked out, so that the line does not flicker.
    real_runs: Option<f64>,
}

impl ExpectedRuns {
    /// Takes any figure that has come, and starts on another if the roster has changed.
    pub fn refresh(&mut self, rules: Rules, editor: &TeamEditor, waker: &Waker) {
        self.rules = rules;
        let roster = match rules {
            Rules::Classic => None,
            Rules::Real => editor.roster(),
        };
        if roster.is_none() {
            self.job = None;
            self.real_runs = None;
        }
        if let Some(runs) = Job::take_finished(&mut self.job) {
            self.real_runs = Some(runs);
        }
        if roster != self.roster {
            if let Some(roster) = roster.clone() {
                let innings = rules.usual_innings();
                let work = move || real::orders::expected_runs(&roster, &Slot::ALL, innings);
                self.job = Some(waker.spawn(work));
            }
            self.roster = roster;
        }
    }

    /// Returns the line to show, or `None` while there is no figure.
    pub fn sentence(&self, editor: &TeamEditor, words: Words) -> Option<String> {
        let innings = self.rules.usual_innings();
        let runs = match self.rules {
            Rules::Classic => analysis::expected_runs(editor.fields().averages()?, innings),
            Rules::Real => self.real_runs?,
        };
        // The classic rules go unsaid, unless a team's counts could make one expect the real ones.
        if self.rules == Rules::Classic && !editor.has_counts() {
            return Some(words.expected_in(runs, innings));
        }
        Some(words.expected_under(runs, innings, words.rules(self.rules)))
    }
}
