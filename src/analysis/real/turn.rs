//! Every way that one turn at bat can come out, from any count.
//!
//! The pitches of a match-up give the chance that the turn has so many openings for the runners and
//! then ends in a given way. [`Running`] says where that many openings leave the runners, and
//! [`Endings`] what the last pitch does from there. Multiplying the three leaves no count to track.

use super::endings::Endings;
use super::field::{Change, Field};
use super::running::{ByOpenings, MOST_OPENINGS, Running, Standing};
use crate::game::real::model::{BattedBall, MatchUp, lets_runners_go};
use crate::game::real::{Count, Ending};

/// The chance of each [`Ending`], and of each number of openings before it.
type ByEnding = [ByOpenings; 4];

/// One way that a turn can come out.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    /// The field that the next batter finds, or `None` if the half is over.
    pub field: Option<Field>,
    pub runs: u8,
    /// How many of those runs came in on a home run.
    pub runs_on_home_run: u8,
    /// This is false if a runner made the third out first, so that the batter leads off next.
    pub is_finished: bool,
    pub chance: f64,
}

/// One batter's turn against one pitcher.
pub struct Turn {
    from_count: [ByEnding; Count::STATES],
    batted_balls: [f64; BattedBall::ALL.len()],
}

impl Turn {
    pub fn new(match_up: &MatchUp) -> Turn {
        let mut from_count = [ByEnding::default(); Count::STATES];
        for count in Count::all().into_iter().rev() {
            from_count[count.index()] = endings_from(count, match_up, &from_count);
        }
        let mut batted_balls = [0.0; BattedBall::ALL.len()];
        for (&ball, chance) in match_up.batted_balls().chances() {
            batted_balls[ball as usize] = chance;
        }
        Turn {
            from_count,
            batted_balls,
        }
    }

    /// Returns, for each [`Ending`] of a whole turn, its chance after each number of openings.
    pub fn openings_by_ending(&self) -> [ByOpenings; 4] {
        self.from_count[Count::default().index()]
    }

    /// Returns the outcomes from `count` and `field`. The `running` is that of the man on first.
    pub fn outcomes(&self, count: Count, field: Field, running: &Running) -> Vec<Outcome> {
        let mut outcomes = Outcomes::new();
        for standing in running.standings(field) {
            let by_ending = self.from_count[count.index()].map(|by_openings| {
                let both = by_openings.iter().zip(standing.chances);
                both.map(|(pitches, runners)| pitches * runners).sum()
            });
            self.add_last_pitch(standing, by_ending, &mut outcomes);
        }
        outcomes.list
    }

    /// Adds what follows from `standing`, given the chance of it together with each [`Ending`].
    fn add_last_pitch(&self, standing: &Standing, by_ending: [f64; 4], outcomes: &mut Outcomes) {
        let Some(field) = standing.field else {
            outcomes.add(Outcome {
                field: None,
                runs: standing.runs,
                runs_on_home_run: 0,
                is_finished: false,
                chance: by_ending.iter().sum(),
            });
            return;
        };
        let mut add = |change: Change, chance: f64| {
            outcomes.add(Outcome {
                field: change.field,
                runs: standing.runs + change.runs,
                runs_on_home_run: if change.is_home_run { change.runs } else { 0 },
                is_finished: true,
                chance,
            });
        };
        let endings = Endings::of(field);
        for &(ending, change) in &endings.without_contact {
            add(change, by_ending[ending as usize]);
        }
        for (changes, ball) in endings.in_play.iter().zip(self.batted_balls) {
            for &(change, chance) in changes {
                add(change, by_ending[Ending::InPlay as usize] * ball * chance);
            }
        }
    }
}

/// Returns how the turn ends from `count`, given how it ends from each of the `later` counts.
fn endings_from(count: Count, match_up: &MatchUp, later: &[ByEnding]) -> ByEnding {
    let mut endings = ByEnding::default();
    let mut count_changes = 1.0;
    for (&pitch, chance) in match_up.pitches(count).chances() {
        match count.after(pitch) {
            (_, Some(ending)) => endings[ending as usize][0] += chance,
            // A foul with two strikes only puts off the pitch that matters.
            (next, None) if next == count => count_changes -= chance,
            (next, None) => {
                let opening = usize::from(lets_runners_go(pitch));
                for (now, later) in endings.iter_mut().zip(later[next.index()]) {
                    for openings in opening..=MOST_OPENINGS {
                        now[openings] += chance * later[openings - opening];
                    }
                }
            }
        }
    }
    endings.map(|by_openings| by_openings.map(|chance| chance / count_changes))
}

/// A list of outcomes in which those that are alike are added together.
struct Outcomes {
    list: Vec<Outcome>,
    /// Where each is in the list, by its field, its runs and its runs on a home run. The last two
    /// fields stand for a half that is over, with the turn cut short or finished.
    places: [[[Option<u8>; 5]; 5]; Field::SLOTS + 2],
}

impl Outcomes {
    fn new() -> Outcomes {
        Outcomes {
            list: Vec::with_capacity(32),
            places: [[[None; 5]; 5]; Field::SLOTS + 2],
        }
    }

    #[inline]
    fn add(&mut self, outcome: Outcome) {
        let half_is_over = Field::SLOTS + usize::from(outcome.is_finished);
        let by_runs = &mut self.places[outcome.field.map_or(half_is_over, Field::index)];
        let place = &mut by_runs[usize::from(outcome.runs)][usize::from(outcome.runs_on_home_run)];
        match *place {
            Some(place) => self.list[usize::from(place)].chance += outcome.chance,
            None if outcome.chance > 0.0 => {
                *place = Some(self.list.len() as u8);
                self.list.push(outcome);
            }
            None => {}
        }
    }
}
