//! The chances from one point of a game, worked out forwards.
//!
//! An outlook answers for every score of every half, and is good only for one pair of cards. To
//! price a substitution takes new cards and only one point, which is some twenty times less work
//! forwards. Until the score can change a pitcher or end the game, each side's runs are followed on
//! their own. From there on they are followed together, as a lead.

use std::collections::BTreeMap;

use super::half::HalfEnd;
use super::series::Series;
use super::turns::{self, Turns};
use super::whole_halves::{WholeHalves, likeliest_first};
use crate::analysis::Chances;
use crate::game::real::model::Model;
use crate::game::real::{Lead, Situation};
use crate::game::{Half, Pair, Side};

/// A way for the game to go that is less likely than this is left out. Together they change a
/// result by less than a hundred-thousandth.
const TOO_UNLIKELY: f64 = 3e-10;

/// For one side, the chances of what its runs add to the lead, by the case of its turns.
type OneSide = BTreeMap<u32, Series>;

/// Returns the chances in `situation`, whose half has these `ends`. The `model` and each side's
/// `halves` are those of the halves after it.
pub fn chances(
    model: &Model,
    halves: &Pair<WholeHalves>,
    situation: &Situation,
    ends: &[HalfEnd],
) -> Chances {
    let mut half = situation.half();
    let mut sides = Pair::by_side(|side| {
        let lead = if side == Side::Home {
            situation.lead()
        } else {
            Lead::TIED
        };
        OneSide::from([(situation.turns(side), Series::single(lead.0, 1.0))])
    });
    let ends = likeliest_first(ends);
    sides[half.batting] = after_half(model, half, &sides[half.batting], |_| &ends);
    while is_the_same_at_any_score(model, half.next()) {
        half = half.next();
        let ends_after = |turns| {
            let pitcher = model.pitcher_for(half, Lead::TIED, turns);
            halves[half.batting].ends(half, pitcher, turns)
        };
        sides[half.batting] = after_half(model, half, &sides[half.batting], ends_after);
    }

    let mut games = OpenGames::of_sides(model, half, &sides);
    let mut results = Results::default();
    while !games.is_empty() {
        games = games.after_next_half(model, halves, &mut results);
    }
    results.to_chances()
}

fn is_the_same_at_any_score(model: &Model, half: Half) -> bool {
    half.inning < model.format().innings.get()
        && !model
            .card(!half.batting)
            .bullpen
            .depends_on_the_score(half.inning)
}

/// Returns `side` once it has batted in `half`, which has these ends after so many turns.
fn after_half<'a>(
    model: &Model,
    half: Half,
    side: &OneSide,
    ends_after: impl Fn(u32) -> &'a [HalfEnd],
) -> OneSide {
    let cases = Turns::after(model, half, half.batting);
    let mut after = OneSide::new();
    for (&turns, leads) in side {
        for end in likely_ends(ends_after(turns), leads) {
            let row = after.entry(cases.case_of(turns + end.turns)).or_default();
            row.add(
                leads,
                end.lead_after(Lead::TIED, half.batting).0,
                end.chance,
            );
        }
    }
    for row in after.values_mut() {
        row.trim(0.0, TOO_UNLIKELY);
    }
    after
}

/// Returns those of `ends`, which have the likeliest first, that matter after these `leads`.
fn likely_ends<'a>(ends: &'a [HalfEnd], leads: &Series) -> &'a [HalfEnd] {
    let least = TOO_UNLIKELY / leads.largest();
    &ends[..ends.partition_point(|end| end.chance > least)]
}

/// The chances of the games that have ended.
#[derive(Default)]
struct Results {
    win: Pair<f64>,
    tie: f64,
}

impl Results {
    fn add(&mut self, leads: &Series) {
        for (lead, chance) in leads.span().zip(&leads.values) {
            match Side::ahead(Pair::new(0, lead)) {
                Some(winner) => self.win[winner] += chance,
                None => self.tie += chance,
            }
        }
    }

    fn to_chances(&self) -> Chances {
        let total = self.win[Side::Away] + self.win[Side::Home] + self.tie;
        Chances {
            win: self.win.map(|chance| chance / total),
            tie: self.tie / total,
        }
    }
}

/// The chances of the leads when a half has ended, for each pair of cases of the turns.
struct OpenGames {
    half: Half,
    turns: Pair<Turns>,
    rows: Vec<Series>,
}

impl OpenGames {
    fn none(model: &Model, half: Half) -> OpenGames {
        let turns = Pair::by_side(|side| Turns::after(model, half, side));
        OpenGames {
            half,
            turns,
            rows: vec![Series::default(); turns::rows(turns)],
        }
    }

    fn of_sides(model: &Model, half: Half, sides: &Pair<OneSide>) -> OpenGames {
        let mut games = OpenGames::none(model, half);
        for (&away_turns, away) in &sides[Side::Away] {
            for (&home_turns, home) in &sides[Side::Home] {
                let row = games.row_mut(Pair::new(away_turns, home_turns));
                for (lead, &chance) in away.span().zip(&away.values) {
                    row.add(home, lead, chance);
                }
            }
        }
        games
    }

    fn is_empty(&self) -> bool {
        self.rows.iter().all(|row| row.values.is_empty())
    }

    fn row_mut(&mut self, turns: Pair<u32>) -> &mut Series {
        &mut self.rows[turns::row_of(self.turns, turns)]
    }

    /// Adds the games that are over to `results`, and plays the next half of the others.
    fn after_next_half(
        mut self,
        model: &Model,
        halves: &Pair<WholeHalves>,
        results: &mut Results,
    ) -> OpenGames {
        let (half, next) = (self.half, self.half.next());
        let mut after = OpenGames::none(model, next);
        for away_turns in self.turns[Side::Away].cases() {
            for home_turns in self.turns[Side::Home].cases() {
                let turns = Pair::new(away_turns, home_turns);
                let row = self.row_mut(turns);
                if row.values.is_empty() {
                    continue;
                }
                row.trim(0.0, TOO_UNLIKELY);
                let pitcher_at =
                    |lead: i32| model.pitcher_after(half, Lead(lead), turns[next.batting]);
                for (pitcher, leads) in row.split_by(pitcher_at) {
                    match pitcher {
                        Some(pitcher) => {
                            let ends =
                                halves[next.batting].ends(next, pitcher, turns[next.batting]);
                            after.add_half(turns, &leads, ends);
                        }
                        None => results.add(&leads),
                    }
                }
            }
        }
        after
    }

    /// Adds the games that began this half with these `turns` and `leads`.
    fn add_half(&mut self, turns: Pair<u32>, leads: &Series, ends: &[HalfEnd]) {
        let batting = self.half.batting;
        let fielding_offset = turns::offset(self.turns, !batting, turns[!batting]);
        for end in likely_ends(ends, leads) {
            let row =
                fielding_offset + turns::offset(self.turns, batting, turns[batting] + end.turns);
            self.rows[row].add(leads, end.lead_after(Lead::TIED, batting).0, end.chance);
        }
    }
}
