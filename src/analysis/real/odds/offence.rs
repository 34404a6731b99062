//! One side's half innings, against each pitcher whom the other side's plan may call on.

use super::half::{Batting, HalfEnd, Start};
use crate::analysis::real::field::Field;
use crate::analysis::real::running::Running;
use crate::game::real::model::Model;
use crate::game::real::{Count, Format, Place, Situation};
use crate::game::roster::PlayerId;
use crate::game::{Half, Side, Team};

/// One side's batting.
pub struct Offence {
    side: Side,
    format: Format,
    /// What the runners do with each of the order on first.
    running: Vec<Running>,
    /// The starter comes first.
    opponents: Vec<Opponent>,
    most_runs: u32,
}

/// The halves against one pitcher.
struct Opponent {
    pitcher: PlayerId,
    batting: Batting,
    /// How a whole half ends, by who leads off.
    from_empty_bases: Vec<Vec<HalfEnd>>,
    /// The same with a placed runner. This is empty if the game has none.
    from_placed_runner: Vec<Vec<HalfEnd>>,
}

impl Offence {
    pub fn new(model: &Model, side: Side) -> Offence {
        let format = model.format();
        let places = || (0..Team::BATTERS as u8).map(Place);
        let running_of = |place| Running::new(model.card(side).batter(place).stealing);
        let running: Vec<Running> = places().map(running_of).collect();

        let mut opponents = Vec::new();
        let mut most_runs = 0;
        for pitcher in model.card(!side).bullpen.pitchers() {
            let batting = Batting::new(model, side, pitcher, &running);
            let mut by_leadoff = |field: Field| {
                let ends_of = |batter| batting.ends(start_of_turn(batter, field), &running);
                let halves: Vec<Vec<HalfEnd>> = places().map(ends_of).collect();
                for end in halves.iter().flatten() {
                    most_runs = most_runs.max(end.runs);
                }
                halves
            };
            let from_empty_bases = by_leadoff(Field::EMPTY);
            let mut from_placed_runner = Vec::new();
            if format.starts_with_runner(Half::bottom(format.last_possible_inning())) {
                from_placed_runner = by_leadoff(Field::WITH_PLACED_RUNNER);
            }
            opponents.push(Opponent {
                pitcher,
                batting,
                from_empty_bases,
                from_placed_runner,
            });
        }
        Offence {
            side,
            format,
            running,
            opponents,
            most_runs,
        }
    }

    /// Returns the most runs that any whole half has more than a negligible chance of.
    pub fn most_runs(&self) -> u32 {
        self.most_runs
    }

    /// Returns how all of `half` can end, against a `pitcher` of the plan and after so many `turns`.
    pub fn whole_half(&self, half: Half, pitcher: PlayerId, turns: u32) -> &[HalfEnd] {
        let opponent = self.opponent(pitcher).unwrap_or(&self.opponents[0]);
        if self.format.starts_with_runner(half) {
            &opponent.from_placed_runner[leadoff(turns).index()]
        } else {
            &opponent.from_empty_bases[leadoff(turns).index()]
        }
    }

    /// Returns how the half that `situation` is in can end, if any `pitcher` finishes it.
    pub fn rest_of_half(
        &self,
        model: &Model,
        situation: &Situation,
        pitcher: PlayerId,
    ) -> Vec<HalfEnd> {
        let batter = situation.due_up(self.side);
        let start = Start {
            batter,
            count: situation.half_inning().count,
            field: Field::new(situation.half_inning(), batter),
        };
        let running = &self.running;
        match self.opponent(pitcher) {
            Some(opponent) => opponent.batting.ends(start, running),
            None => Batting::new(model, self.side, pitcher, running).ends(start, running),
        }
    }

    fn opponent(&self, pitcher: PlayerId) -> Option<&Opponent> {
        let mut opponents = self.opponents.iter();
        opponents.find(|opponent| opponent.pitcher == pitcher)
    }
}

fn leadoff(turns: u32) -> Place {
    Place((turns % Team::BATTERS as u32) as u8)
}

fn start_of_turn(batter: Place, field: Field) -> Start {
    Start {
        batter,
        count: Count::default(),
        field,
    }
}
