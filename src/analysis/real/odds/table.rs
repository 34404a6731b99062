//! The chance of one result of the game, for every way that things can stand when a half ends.
//!
//! Between halves, all that matters is the lead and each side's [`Turns`]. A table is worked out
//! from that of the next half. If home bats in it:
//!
//! ```text
//! chance(lead, away, home) = Σ P(runs, turns) × next(lead + runs, away, home + turns)
//! ```
//!
//! Each pair of cases has a row of chances by the lead. A row holds only the leads that can come
//! about in those turns and that leave the result in doubt, which is what keeps it short.

use std::ops::Range;

use super::offence::Offence;
use super::series::{Series, within};
use super::turns::{self, Turns};
use crate::analysis::real::NEGLIGIBLE;
use crate::game::real::Lead;
use crate::game::real::model::Model;
use crate::game::{Half, Pair, Side};

/// The result that a table gives the chance of. An away win is what these two leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    HomeWins,
    Tie,
}

impl Question {
    /// Returns the chance when the game has ended with this `lead`.
    pub fn at_the_end(self, lead: Lead) -> f64 {
        f64::from(match self {
            Question::HomeWins => lead > Lead::TIED,
            Question::Tie => lead == Lead::TIED,
        })
    }

    /// Returns the chance when home is too far ahead to be caught. When away is, it is 0.
    fn with_home_far_ahead(self) -> f64 {
        self.at_the_end(Lead(i32::MAX))
    }
}

/// The chances of one result at the end of one half.
pub struct Table {
    question: Question,
    turns: Pair<Turns>,
    /// The chances by the lead, for each of away's cases and within that each of home's.
    rows: Vec<Series>,
}

/// One way that the next half can end, in the terms of its table.
struct Step {
    /// What the batting side's case then adds to the number of a row.
    row: usize,
    change_of_lead: i32,
    chance: f64,
}

/// Some leads after which the same thing happens.
struct Stretch {
    leads: Range<i32>,
    /// How the next half can end, or `None` if the game is over.
    steps: Option<Vec<Step>>,
}

impl Table {
    /// Returns the table for the last half that a game can have.
    pub fn last(model: &Model, half: Half, question: Question) -> Table {
        let mut table = Table::blank(model, half, question);
        for row in &mut table.rows {
            *row = Series::single(Lead::TIED.0, question.at_the_end(Lead::TIED));
        }
        table
    }

    /// Returns the table for the end of `half`, given that this one is for the half after it, in
    /// which `offence` bats.
    pub fn earlier(&self, model: &Model, offence: &Offence, half: Half) -> Table {
        let batting = !half.batting;
        let in_doubt = self.leads_in_doubt_before(offence, batting);
        let mut table = Table::blank(model, half, self.question);
        let mut turns = Pair::new(0, 0);
        for batting_turns in table.turns[batting].cases() {
            turns[batting] = batting_turns;
            let stretches = self.stretches(model, offence, half, batting_turns, &in_doubt);
            for fielding_turns in table.turns[!batting].cases() {
                turns[!batting] = fielding_turns;
                let leads = within(&in_doubt, &table.possible_leads(turns));
                let row = self.earlier_row(
                    leads,
                    &stretches,
                    turns::offset(self.turns, !batting, fielding_turns),
                );
                let index = turns::row_of(table.turns, turns);
                table.rows[index] = row;
            }
        }
        table
    }

    /// Returns the chance when the half ends with this `lead`, and each side has had these `turns`.
    pub fn chance(&self, lead: Lead, turns: Pair<u32>) -> f64 {
        self.chance_in(&self.rows[turns::row_of(self.turns, turns)], lead.0)
    }

    /// Returns how many chances it holds.
    pub fn size(&self) -> usize {
        self.rows.iter().map(|row| row.values.len()).sum()
    }

    /// Returns whether no chance differs from that of `other`, which has the same cases.
    pub fn is_like(&self, other: &Table) -> bool {
        self.rows.iter().zip(&other.rows).all(|(own, others)| {
            let mut leads = own.span().chain(others.span());
            leads.all(|lead| {
                (self.chance_in(own, lead) - self.chance_in(others, lead)).abs() < NEGLIGIBLE
            })
        })
    }

    fn blank(model: &Model, half: Half, question: Question) -> Table {
        let turns = Pair::by_side(|side| Turns::after(model, half, side));
        Table {
            question,
            turns,
            rows: vec![Series::default(); turns::rows(turns)],
        }
    }

    fn chance_in(&self, row: &Series, lead: i32) -> f64 {
        let Ok(index) = usize::try_from(lead - row.first) else {
            return 0.0;
        };
        let chance = row.values.get(index).copied();
        chance.unwrap_or(self.question.with_home_far_ahead())
    }

    fn possible_leads(&self, turns: Pair<u32>) -> Range<i32> {
        let Pair([(away_fewest, away_most), (home_fewest, home_most)]) =
            Pair::by_side(|side| self.turns[side].runs(turns[side]));
        home_fewest - away_most..home_most - away_fewest + 1
    }

    /// Returns the leads from which the `batting` side can get to one that is in doubt here.
    fn leads_in_doubt_before(&self, offence: &Offence, batting: Side) -> Range<i32> {
        let mut leads = 0..1;
        for row in &self.rows {
            leads = leads.start.min(row.span().start)..leads.end.max(row.span().end);
        }
        let most_runs = offence.most_runs() as i32;
        match batting {
            Side::Away => leads.start..leads.end + most_runs,
            Side::Home => leads.start - most_runs..leads.end,
        }
    }

    /// Divides `leads` by who pitches after `half`, to a side that has had so many `turns`.
    fn stretches(
        &self,
        model: &Model,
        offence: &Offence,
        half: Half,
        turns: u32,
        leads: &Range<i32>,
    ) -> Vec<Stretch> {
        let next = half.next();
        let pitcher_at = |lead: Lead| model.pitcher_after(half, lead, turns);
        let steps_against = |pitcher| {
            let ends = offence.whole_half(next, pitcher, turns).iter();
            let steps = ends.map(|end| Step {
                row: turns::offset(self.turns, next.batting, turns + end.turns),
                change_of_lead: end.lead_after(Lead::TIED, next.batting).0,
                chance: end.chance,
            });
            steps.collect()
        };

        let pitchers: Vec<_> = leads.clone().map(Lead).map(pitcher_at).collect();
        let mut stretches = Vec::new();
        let mut first = leads.start;
        for same in pitchers.chunk_by(|one, next| one == next) {
            let end = first + same.len() as i32;
            stretches.push(Stretch {
                leads: first..end,
                steps: same[0].map(steps_against),
            });
            first = end;
        }
        stretches
    }

    /// Returns a row of the earlier table. The fielding side's case adds `offset` to a row here.
    fn earlier_row(&self, leads: Range<i32>, stretches: &[Stretch], offset: usize) -> Series {
        let mut row = Series {
            first: leads.start,
            values: vec![0.0; leads.len()],
        };
        for stretch in stretches {
            let leads = within(&stretch.leads, &leads);
            match &stretch.steps {
                _ if leads.is_empty() => {}
                Some(steps) => self.add_steps(&mut row, leads, steps, offset),
                None => {
                    for lead in leads {
                        row.add_one(lead, self.question.at_the_end(Lead(lead)));
                    }
                }
            }
        }
        row.trim(self.question.with_home_far_ahead(), NEGLIGIBLE);
        row
    }

    fn add_steps(&self, row: &mut Series, leads: Range<i32>, steps: &[Step], offset: usize) {
        // A step that leaves home far ahead from one lead does so from every greater one. Its chance
        // is noted at the first of them, and a running sum then spreads it over the rest.
        let mut far_ahead = vec![0.0; leads.len() + 1];
        for step in steps {
            let later = &self.rows[offset + step.row];
            let change = step.change_of_lead;
            let span = later.span();
            let Range { start, end } = within(&(span.start - change..span.end - change), &leads);
            if start < end {
                row.add_within(start, later.part(start + change..end + change), step.chance);
            }
            far_ahead[(end - leads.start) as usize] += step.chance;
        }
        for index in 1..leads.len() {
            far_ahead[index] += far_ahead[index - 1];
        }
        let chance = self.question.with_home_far_ahead();
        row.add_within(leads.start, &far_ahead[..leads.len()], chance);
    }
}
