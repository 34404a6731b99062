//! One side's half innings, against each pitcher whom the other side's plan may call on.

use std::sync::OnceLock;

use super::half::{Batting, HalfEnd, HomeRun, Start};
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
    most_runs: OnceLock<u32>,
}

/// The halves against one pitcher.
struct Opponent {
    pitcher: PlayerId,
    batting: Batting,
    /// The whole halves, by who leads off.
    from_empty_bases: Vec<WholeHalf>,
    /// The same with a placed runner. This is empty if the game has none.
    from_placed_runner: Vec<WholeHalf>,
}

/// A half from its first pitch.
struct WholeHalf {
    start: Start,
    /// Not every question needs these two, so each waits until it is asked for.
    ends: OnceLock<Vec<HalfEnd>>,
    home_runs: OnceLock<Vec<HomeRun>>,
}

impl Opponent {
    fn new(model: &Model, side: Side, pitcher: PlayerId, running: &[Running]) -> Opponent {
        let batting = Batting::new(model, side, pitcher, running);
        let whole_half = |batter: Place, field: Field| {
            let start = Start {
                batter,
                count: Count::default(),
                field,
            };
            WholeHalf {
                start,
                ends: OnceLock::new(),
                home_runs: OnceLock::new(),
            }
        };
        let by_leadoff = |field| places().map(|batter| whole_half(batter, field)).collect();

        let from_empty_bases = by_leadoff(Field::EMPTY);
        let mut from_placed_runner = Vec::new();
        let format = model.format();
        if format.starts_with_runner(Half::bottom(format.last_possible_inning())) {
            from_placed_runner = by_leadoff(Field::WITH_PLACED_RUNNER);
        }
        Opponent {
            pitcher,
            batting,
            from_empty_bases,
            from_placed_runner,
        }
    }
}

impl Offence {
    pub fn new(model: &Model, side: Side) -> Offence {
        Offence::facing(model, side, &model.card(!side).bullpen.pitchers())
    }

    /// Returns the same against only these `pitchers`.
    pub fn facing(model: &Model, side: Side, pitchers: &[PlayerId]) -> Offence {
        let running_of = |place| Running::new(model.card(side).batter(place).stealing);
        let running: Vec<Running> = places().map(running_of).collect();
        let mut opponents = Vec::new();
        for &pitcher in pitchers {
            opponents.push(Opponent::new(model, side, pitcher, &running));
        }
        Offence {
            side,
            format: model.format(),
            most_runs: OnceLock::new(),
            running,
            opponents,
        }
    }

    /// Returns the most runs that any whole half has more than a negligible chance of.
    pub fn most_runs(&self) -> u32 {
        *self.most_runs.get_or_init(|| {
            let mut most = 0;
            for opponent in &self.opponents {
                for whole in opponent
                    .from_empty_bases
                    .iter()
                    .chain(&opponent.from_placed_runner)
                {
                    let ends = self.ends(&opponent.batting, whole).iter();
                    most = ends.map(|end| end.runs).fold(most, u32::max);
                }
            }
            most
        })
    }

    /// Returns how all of `half` can end, against a `pitcher` of the plan and after so many `turns`.
    pub fn whole_half(&self, half: Half, pitcher: PlayerId, turns: u32) -> &[HalfEnd] {
        let (batting, whole) = self.find(half, pitcher, turns);
        self.ends(batting, whole)
    }

    /// Returns the home runs that the same half may have.
    pub fn home_runs(&self, half: Half, pitcher: PlayerId, turns: u32) -> &[HomeRun] {
        let (batting, whole) = self.find(half, pitcher, turns);
        let work_out = || batting.home_runs(whole.start, &self.running);
        whole.home_runs.get_or_init(work_out)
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

    fn ends<'a>(&self, batting: &Batting, whole: &'a WholeHalf) -> &'a [HalfEnd] {
        whole
            .ends
            .get_or_init(|| batting.ends(whole.start, &self.running))
    }

    fn opponent(&self, pitcher: PlayerId) -> Option<&Opponent> {
        let mut opponents = self.opponents.iter();
        opponents.find(|opponent| opponent.pitcher == pitcher)
    }

    fn find(&self, half: Half, pitcher: PlayerId, turns: u32) -> (&Batting, &WholeHalf) {
        let opponent = self.opponent(pitcher).unwrap_or(&self.opponents[0]);
        let by_leadoff = if self.format.starts_with_runner(half) {
            &opponent.from_placed_runner
        } else {
            &opponent.from_empty_bases
        };
        (
            &opponent.batting,
            &by_leadoff[turns as usize % Team::BATTERS],
        )
    }
}

fn places() -> impl Iterator<Item = Place> {
    (0..Team::BATTERS as u8).map(Place)
}
