//! The exact odds of a game that has not begun, worked out off the screen's thread.

use crate::analysis::{Chances, Odds, real};
use crate::game::real::model::Model;
use crate::game::{Fixture, Pair, Team};
use crate::ui::jobs::{Job, Waker};

/// How many runs each side may score.
pub struct Scoring {
    /// The chance of each number of runs.
    pub chances: Pair<Vec<f64>>,
    pub expected: Pair<f64>,
}

/// What one job comes back with. Under the real rules the scoring takes several times as long as
/// the chances, so it has a job of its own.
enum Answer {
    Classic(Chances, Scoring),
    RealChances(Chances, Box<real::odds::Odds>),
    RealScoring(Scoring),
}

impl Answer {
    fn about(fixture: &Fixture) -> Answer {
        match fixture {
            Fixture::Classic(teams, innings) => {
                let odds = Odds::new(teams.each_ref().map(Team::averages), *innings);
                let scoring = Scoring {
                    chances: Pair::by_side(|side| odds.runs(side)),
                    expected: odds.expected_runs(),
                };
                Answer::Classic(odds.before_the_game(), scoring)
            }
            Fixture::Real(rosters, format) => {
                let odds = real::odds::Odds::new(&Model::new(rosters, *format));
                Answer::RealChances(odds.before_the_game(), Box::new(odds))
            }
        }
    }

    fn about_scoring(odds: &real::odds::Odds) -> Answer {
        let runs = odds.runs();
        Answer::RealScoring(Scoring {
            chances: Pair::by_side(|side| runs.chances(side).to_vec()),
            expected: runs.mean(),
        })
    }
}

/// The odds of a game that keeps changing. Only one job runs at a time, and the next takes the game
/// as it is by then, so a key that is held down piles up no work.
///
/// The old figures stay up while the new ones are worked out, so that nothing flickers.
#[derive(Default)]
pub struct Outlook {
    pub chances: Option<Chances>,
    pub scoring: Option<Scoring>,
    job: Option<Job<Answer>>,
    /// The game that was last asked about, if no job has taken it yet.
    waiting: Option<Fixture>,
}

impl Outlook {
    /// Returns whether any figure is still to come for the game that was last asked about.
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    pub fn ask(&mut self, fixture: Fixture, waker: &Waker) {
        if self.is_working() {
            self.waiting = Some(fixture);
        } else {
            self.job = Some(waker.spawn(move || Answer::about(&fixture)));
        }
    }

    /// Takes the answer of a job that has finished, and starts the next.
    pub fn wake(&mut self, waker: &Waker) {
        let Some(answer) = Job::take_finished(&mut self.job) else {
            return;
        };
        if let Some(fixture) = self.waiting.take() {
            // The answer is about a game that is no longer on the screen.
            return self.ask(fixture, waker);
        }
        match answer {
            Answer::Classic(chances, scoring) => {
                self.chances = Some(chances);
                self.scoring = Some(scoring);
            }
            Answer::RealChances(chances, odds) => {
                self.chances = Some(chances);
                self.job = Some(waker.spawn(move || Answer::about_scoring(&odds)));
            }
            Answer::RealScoring(scoring) => self.scoring = Some(scoring),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;
    use crate::game::Innings;
    use crate::testing::{gulls, otters};

    #[test]
    fn many_changes_take_two_jobs_and_end_on_the_last() {
        let fixture = |innings| {
            let teams = Box::new(Pair::new(gulls(), otters()));
            Fixture::Classic(teams, Innings::new(innings).unwrap())
        };
        let (sender, wakes) = channel();
        let waker = Waker::new(move || sender.send(()).unwrap());
        let mut outlook = Outlook::default();
        for innings in 1..=20 {
            outlook.ask(fixture(innings), &waker);
        }
        let mut jobs = 0;
        while outlook.is_working() {
            wakes.recv().unwrap();
            outlook.wake(&waker);
            jobs += 1;
        }
        assert_eq!(jobs, 2);
        let averages = Pair::new(gulls().averages(), otters().averages());
        let of_the_last = Odds::new(averages, Innings::new(20).unwrap());
        assert_eq!(outlook.chances, Some(of_the_last.before_the_game()));
    }
}
