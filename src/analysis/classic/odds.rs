//! The exact chance of each result, from any pitch of a scoreboard game.
//!
//! Neither team's batting depends on the other's, and a last bottom half that is not played would not
//! have changed the winner. So the chances follow from two distributions: each team's runs still to come.

use super::{Averages, at_bat};
use crate::game::{Game, HalfInning, Innings, Pair, Side, Situation, Slot, Team};

const BATTERS: usize = Team::BATTERS;
const OUTS: usize = HalfInning::OUTS as usize;
const LOADED: usize = HalfInning::BASES as usize;
/// A distribution ends where its tail is below this, which is below what an `f64` sum can see.
const NEGLIGIBLE: f64 = 1e-18;

/// The chances of the three results. They add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chances {
    /// For each side.
    pub win: Pair<f64>,
    /// A tie stands.
    pub tie: f64,
}

impl Chances {
    /// The chance that `side` wins, with a tie counted as half.
    pub fn share(self, side: Side) -> f64 {
        self.win[side] + self.tie / 2.0
    }
}

/// By number of runs, the chance of scoring just that many, for each batter who may lead off.
type RunsByLeadoff = Vec<[f64; BATTERS]>;
/// The same for each batter coming up with any outs and runners: `[runs][outs][runners][batter]`.
type RunsByState = Vec<[[[f64; BATTERS]; LOADED + 1]; OUTS + 1]>;

struct Offence {
    averages: Averages,
    /// Indexed by the number of whole innings left.
    innings_left: Vec<RunsByLeadoff>,
}

impl Offence {
    fn new(averages: Averages, innings: Innings) -> Offence {
        let mut offence = Offence {
            averages,
            innings_left: vec![vec![[1.0; BATTERS]]],
        };
        for later in 0..innings.get() {
            let table = offence.solve_inning(later);
            offence
                .innings_left
                .push(table.iter().map(|by_outs| by_outs[0][0]).collect());
        }
        offence
    }

    /// The runs to come from within an inning that has `later` innings after it.
    fn solve_inning(&self, later: u8) -> RunsByState {
        let reach = at_bat::each_reaches_base(self.averages);
        let later = &self.innings_left[usize::from(later)];
        let mut table = RunsByState::with_capacity(later.len() + 256);
        loop {
            let mut row = [[[0.0; BATTERS]; LOADED + 1]; OUTS + 1];
            row[OUTS] = [later.get(table.len()).copied().unwrap_or_default(); LOADED + 1];
            for outs in (0..OUTS).rev() {
                for runners in (0..=LOADED).rev() {
                    // With the bases loaded a hit scores, which leaves one run fewer to come.
                    let on_base = row[outs]
                        .get(runners + 1)
                        .or(table.last().map(|fewer| &fewer[outs][LOADED]));
                    let (on_base, out) =
                        (on_base.copied().unwrap_or_default(), row[outs + 1][runners]);
                    row[outs][runners] = Slot::ALL.map(|slot| {
                        let (reach, next) = (reach[slot.index()], slot.next().index());
                        reach * on_base[next] + (1.0 - reach) * out[next]
                    });
                }
            }
            if table.len() >= later.len()
                && row[0][LOADED].iter().all(|&chance| chance < NEGLIGIBLE)
            {
                return table;
            }
            table.push(row);
        }
    }

    fn after_innings(&self, left: u8, leadoff: Slot) -> Vec<f64> {
        self.innings_left[usize::from(left)]
            .iter()
            .map(|row| row[leadoff.index()])
            .collect()
    }

    /// In mid-inning, with `batter` up.
    fn now_batting(&self, table: &RunsByState, state: HalfInning, batter: Slot) -> Vec<f64> {
        let reach = at_bat::reaches_base(self.averages[batter.index()], state.count());
        let (outs, runners, next) = (
            usize::from(state.outs()),
            usize::from(state.runners()),
            batter.next().index(),
        );
        let mut runs = vec![0.0; table.len() + 1];
        for (count, row) in table.iter().enumerate() {
            runs[count] += (1.0 - reach) * row[outs + 1][runners][next];
            runs[count + usize::from(runners == LOADED)] +=
                reach * row[outs][LOADED.min(runners + 1)][next];
        }
        runs
    }
}

/// The odds of one pairing. Making it does nearly all the work.
pub struct Odds {
    offences: Pair<Offence>,
    innings: Innings,
}

impl Odds {
    /// For away and home.
    pub fn new(averages: Pair<Averages>, innings: Innings) -> Odds {
        Odds {
            offences: averages.map(|averages| Offence::new(averages, innings)),
            innings,
        }
    }

    /// The chance of each total of runs, from 0, if `side` bats in every inning.
    pub fn runs(&self, side: Side) -> Vec<f64> {
        self.offences[side].after_innings(self.innings.get(), Slot::default())
    }

    /// With both sides batting in every inning.
    pub fn expected_runs(&self) -> Pair<f64> {
        Pair::by_side(|side| {
            self.runs(side)
                .iter()
                .enumerate()
                .map(|(runs, chance)| runs as f64 * chance)
                .sum()
        })
    }

    /// Before the first pitch.
    pub fn before_the_game(&self) -> Chances {
        self.at(&Situation::new(self.innings))
    }

    /// From `situation`, taken to be in a game of this length.
    pub fn at(&self, situation: &Situation) -> Chances {
        self.with_table(situation, &self.table_for(situation))
    }

    /// Before the first pitch of `game`, and after each one.
    pub fn through(game: &Game) -> Vec<Chances> {
        let odds = Odds::new(game.teams().each_ref().map(Team::averages), game.innings());
        let situations: Vec<Situation> = (0..=game.plays().len())
            .map(|pitches| game.situation(pitches))
            .collect();
        let of_half = |half: &[Situation]| {
            let table = odds.table_for(&half[0]);
            half.iter()
                .map(|situation| odds.with_table(situation, &table))
                .collect::<Vec<_>>()
        };
        situations
            .chunk_by(|a, b| a.half() == b.half())
            .flat_map(of_half)
            .collect()
    }

    fn innings_after(&self, situation: &Situation) -> u8 {
        self.innings.get().saturating_sub(situation.half().inning)
    }

    fn table_for(&self, situation: &Situation) -> RunsByState {
        self.offences[situation.half().batting].solve_inning(self.innings_after(situation))
    }

    fn with_table(&self, situation: &Situation, table: &RunsByState) -> Chances {
        let to_come = Pair::by_side(
            |side| match (&self.offences[side], situation.due_up(side)) {
                _ if situation.is_over() => vec![1.0],
                (offence, batter) if side == situation.half().batting => {
                    offence.now_batting(table, situation.half_inning(), batter)
                }
                // In the top half, home has this inning still to come.
                (offence, leadoff) => offence.after_innings(
                    self.innings_after(situation) + u8::from(side == Side::Home),
                    leadoff,
                ),
            },
        );
        compare(&to_come, situation.runs())
    }
}

fn compare(to_come: &Pair<Vec<f64>>, scored: Pair<u32>) -> Chances {
    let chance_of = |side: Side, total: usize| {
        total
            .checked_sub(scored[side] as usize)
            .and_then(|more| to_come[side].get(more))
            .copied()
            .unwrap_or(0.0)
    };
    let most = Side::BOTH.map(|side| scored[side] as usize + to_come[side].len());
    let (mut chances, mut fewer) = (
        Chances {
            win: Pair::default(),
            tie: 0.0,
        },
        Pair::<f64>::default(),
    );
    for total in 0..most[0].max(most[1]) {
        let just = Pair::by_side(|side| chance_of(side, total));
        chances.tie += just[Side::Away] * just[Side::Home];
        Side::BOTH
            .into_iter()
            .for_each(|side| chances.win[side] += just[side] * fewer[!side]);
        Side::BOTH
            .into_iter()
            .for_each(|side| fewer[side] += just[side]);
    }
    // Rounding leaves the sum a hair off 1, and a decided game should say exactly 1.
    let sum = chances.win.0.iter().sum::<f64>() + chances.tie;
    Chances {
        win: chances.win.map(|chance| chance / sum),
        tie: chances.tie / sum,
    }
}
