//! Where a game stands: the half, the score, and who is due up.

use super::{
    Adjustment, Base, Count, Format, HalfInning, IllegalEvent, Lead, Place, Play, PlayResult,
    Runner,
};
use crate::game::{Half, Pair, Side, Team};

/// All that decides how a game goes on, apart from who is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    format: Format,
    /// The length of each [`Side`]'s batting order.
    batters: Pair<u8>,
    half: Half,
    half_inning: HalfInning,
    runs: Pair<u32>,
    /// The runs of this half, or `None` until its first play.
    runs_in_half: Option<u32>,
    turns: Pair<u32>,
    due_up: Pair<Place>,
    is_over: bool,
}

impl Situation {
    /// Returns the situation before the first pitch, for orders of so many `batters`.
    pub(super) fn new(format: Format, batters: Pair<u8>) -> Situation {
        Situation {
            format,
            batters,
            half: Half::FIRST,
            half_inning: HalfInning::default(),
            runs: Pair::new(0, 0),
            runs_in_half: None,
            turns: Pair::new(0, 0),
            due_up: Pair::default(),
            is_over: false,
        }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Returns the half of the next pitch, or of the last one if the game is over.
    pub fn half(&self) -> Half {
        self.half
    }

    pub fn half_inning(&self) -> HalfInning {
        self.half_inning
    }

    /// Returns the score, by [`Side`].
    pub fn runs(&self) -> Pair<u32> {
        self.runs
    }

    pub fn lead(&self) -> Lead {
        Lead::of_score(self.runs)
    }

    /// Returns how many turns at bat `side` has finished.
    pub fn turns(&self, side: Side) -> u32 {
        self.turns[side]
    }

    /// Returns who gets `side`'s next pitch. A batter whose turn is cut short by the third out on
    /// the bases is still due up.
    pub fn due_up(&self, side: Side) -> Place {
        self.due_up[side]
    }

    /// Returns the base that `side`'s batter in `place` is on, if he is on one.
    pub fn base_of(&self, side: Side, place: Place) -> Option<Base> {
        let runners = self.half_inning.runners;
        let mut bases = runners.on_base().filter_map(Runner::base);
        bases.find(|&base| self.half.batting == side && runners.on(base) == Some(place))
    }

    /// Returns the place before the one that is due up.
    pub fn last_to_bat(&self, side: Side) -> Place {
        // Going nearly all the way round the order is going back one.
        self.place_after(side, self.batters[side] - 1)
    }

    /// Returns whether the half inning has had a play.
    pub fn half_has_begun(&self) -> bool {
        self.runs_in_half.is_some()
    }

    /// Returns the same situation as if each team had nine batters who had all batted in turn,
    /// which is what the odds are worked out for.
    pub fn with_nine_batters(mut self) -> Situation {
        for side in Side::BOTH {
            self.batters[side] = Team::BATTERS as u8;
            self.due_up[side].0 %= self.batters[side];
            self.turns[side] = self.due_up[side].0.into();
        }
        self
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Checks `play` and moves on past it. A play that is refused changes nothing.
    pub fn apply(&mut self, play: &Play) -> Result<PlayResult, IllegalEvent> {
        if self.is_over {
            return Err(IllegalEvent::GameIsOver);
        }
        let Situation { format, half, .. } = *self;
        let batting = half.batting;
        let mut result = self.half_inning.apply(self.due_up(batting), play)?;
        let mut runs = result.runs();
        if play.rulings.is_empty() {
            runs = format.runs_that_count(half, self.lead(), runs, play.result);
        }
        let earlier_runs = self.runs_in_half.unwrap_or(0);
        let limit = format.most_runs_in(half).unwrap_or(u32::MAX);
        runs = runs.min(limit - earlier_runs);
        result.scorers.truncate(runs as usize);

        self.half_inning = result.after;
        self.runs[batting] += runs;
        self.runs_in_half = Some(earlier_runs + runs);
        if result.ends_turn {
            self.turns[batting] += 1;
            self.due_up[batting] = self.place_after(batting, 1);
        }
        if format.runs_to_walk_off(half, self.lead()) == Some(0) {
            self.end_game();
        } else if result.after.is_over() || earlier_runs + runs == limit {
            self.end_half();
        }
        Ok(result)
    }

    /// Checks `adjustment` and makes it. One that is refused changes nothing.
    pub(super) fn adjust(&mut self, adjustment: Adjustment) -> Result<(), IllegalEvent> {
        let batting = self.half.batting;
        match adjustment {
            Adjustment::DueUp(place) | Adjustment::PlacedRunner(_, place)
                if place.0 >= self.batters[batting] =>
            {
                return Err(IllegalEvent::NoSuchPlace);
            }
            Adjustment::DueUp(place) => self.due_up[batting] = place,
            Adjustment::PlacedRunner(base, place) => {
                if self.half_has_begun() || base == Base::Home {
                    return Err(IllegalEvent::LatePlacedRunner);
                }
                self.half_inning.runners = self.half_inning.runners.with(base, place);
            }
            Adjustment::Count(count) => self.half_inning.count = count,
            Adjustment::ChargedTo(base, _) => {
                if self.half_inning.runners.on(base).is_none() {
                    let runner = Runner::on(base).unwrap_or(Runner::Batter);
                    return Err(IllegalEvent::NoSuchRunner(runner));
                }
            }
        }
        Ok(())
    }

    /// Notes that `side` now has so many `batters`, which is no fewer than before.
    pub(super) fn set_order_length(&mut self, side: Side, batters: u8) {
        // Someone who is added just as the order turns over has not missed his turn.
        if batters > self.batters[side] && self.due_up[side] == Place(0) && self.turns[side] > 0 {
            let is_mid_turn =
                self.half.batting == side && self.half_inning.count != Count::default();
            if !is_mid_turn {
                self.due_up[side] = Place(self.batters[side]);
            }
        }
        self.batters[side] = batters;
    }

    /// Changes sides, or ends the game if that half was its last.
    pub(super) fn end_half(&mut self) {
        if self.format.ends_after(self.half, self.lead()) {
            self.end_game();
            return;
        }
        self.half = self.half.next();
        self.half_inning = HalfInning::default();
        self.runs_in_half = None;
        if self.format.starts_with_runner(self.half) {
            let batting = self.half.batting;
            let runner = self.last_to_bat(batting);
            self.half_inning.runners = self.half_inning.runners.with(Base::Second, runner);
        }
    }

    pub(super) fn end_game(&mut self) {
        self.is_over = true;
    }

    /// Returns who bats so many `turns` after the one who is due up.
    fn place_after(&self, side: Side, turns: u8) -> Place {
        Place((self.due_up[side].0 + turns) % self.batters[side])
    }
}
