//! The corrections to the chances of the scores, kept where they are quick to find.

use std::ops::Range;

use super::series::Series;
use crate::game::real::Lead;
use crate::game::{Pair, Side};

/// The corrections by away's runs, for each of some leads and each pair of cases of the turns.
#[derive(Default)]
pub struct Corrections {
    leads: Range<i32>,
    cases: Pair<Range<u32>>,
    /// A lead has a series for each pair of cases, or none at all until it is first corrected.
    by_lead: Vec<Vec<Series>>,
}

impl Corrections {
    /// Returns room for these `leads` and `cases`, with nothing corrected yet.
    pub fn new(leads: Range<i32>, cases: Pair<Range<u32>>) -> Corrections {
        Corrections {
            by_lead: vec![Vec::new(); leads.len()],
            leads,
            cases,
        }
    }

    /// Returns the correction for this `lead` and these cases of `turns`, if there is one.
    pub fn get(&self, Lead(lead): Lead, turns: Pair<u32>) -> Option<&Series> {
        let row = usize::try_from(lead - self.leads.start).ok()?;
        self.by_lead.get(row)?.get(self.index(turns))
    }

    /// Returns a correction to add to. There must be room for its `lead` and its `turns`.
    #[inline]
    pub fn get_mut(&mut self, Lead(lead): Lead, turns: Pair<u32>) -> &mut Series {
        let index = self.index(turns);
        let row = &mut self.by_lead[(lead - self.leads.start) as usize];
        if row.is_empty() {
            let pairs = self.cases[Side::Away].len() * self.cases[Side::Home].len();
            row.resize(pairs, Series::default());
        }
        &mut row[index]
    }

    /// Returns each correction that has figures, with its lead and its cases.
    pub fn all(&self) -> Vec<(Lead, Pair<u32>, &Series)> {
        let mut all = Vec::new();
        for (lead, row) in self.leads.clone().zip(&self.by_lead) {
            let mut row = row.iter();
            for away in self.cases[Side::Away].clone() {
                for (home, series) in self.cases[Side::Home].clone().zip(&mut row) {
                    if !series.values.is_empty() {
                        all.push((Lead(lead), Pair::new(away, home), series));
                    }
                }
            }
        }
        all
    }

    /// Returns the leads that have any correction.
    pub fn leads(&self) -> impl Iterator<Item = Lead> {
        let rows = self.leads.clone().zip(&self.by_lead);
        rows.filter_map(|(lead, row)| (!row.is_empty()).then_some(Lead(lead)))
    }

    /// Drops the figures at either end of a series that are within `margin` of 0.
    pub fn trim(&mut self, margin: f64) {
        for row in &mut self.by_lead {
            for series in row.iter_mut() {
                series.trim(0.0, margin);
            }
            if row.iter().all(|series| series.values.is_empty()) {
                *row = Vec::new();
            }
        }
    }

    fn index(&self, turns: Pair<u32>) -> usize {
        let Pair([away, home]) = &self.cases;
        let away_index = (turns[Side::Away] - away.start) as usize;
        away_index * home.len() + (turns[Side::Home] - home.start) as usize
    }
}
