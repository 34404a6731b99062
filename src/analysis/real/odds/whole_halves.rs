//! The ends of whole halves, kept for every batting order and pitcher that has been asked about.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::half::HalfEnd;
use super::offence::Offence;
use crate::game::real::model::Model;
use crate::game::real::{Format, Place};
use crate::game::roster::PlayerId;
use crate::game::{Half, Side, Team};

/// How a half can end, the likeliest way first, for each batter who may lead it off.
type ByLeadoff = [Vec<HalfEnd>; Team::BATTERS];

/// One batting order against one pitcher.
struct AgainstPitcher {
    from_empty_bases: ByLeadoff,
    /// In a game that has no placed runners, this is the same.
    in_extra_innings: ByLeadoff,
}

/// One side's halves against each pitcher whom it may face. Unlike an [`Offence`], it cannot take
/// up a half in the middle, and so it is small enough for a hundred of them to be kept.
pub struct WholeHalves {
    format: Format,
    by_pitcher: HashMap<PlayerId, Arc<AgainstPitcher>>,
}

impl WholeHalves {
    /// Returns how all of `half` can end, against a `pitcher` of the plan and after so many `turns`.
    pub fn ends(&self, half: Half, pitcher: PlayerId, turns: u32) -> &[HalfEnd] {
        let against = &self.by_pitcher[&pitcher];
        let by_leadoff = if self.format.starts_with_runner(half) {
            &against.in_extra_innings
        } else {
            &against.from_empty_bases
        };
        &by_leadoff[turns as usize % Team::BATTERS]
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    side: Side,
    /// `None` stands for any pitcher, since they all bat alike.
    order: [Option<PlayerId>; Team::BATTERS],
    pitcher: PlayerId,
}

/// The halves that have been worked out for one game. Several threads may ask at once.
#[derive(Default)]
pub struct KnownHalves(Mutex<HashMap<Key, Arc<AgainstPitcher>>>);

impl KnownHalves {
    /// Returns the halves of `side` under `model`, and works out those that are not known yet.
    pub fn of(&self, model: &Model, side: Side) -> WholeHalves {
        let lineup = &model.card(side).lineup;
        let order = std::array::from_fn(|index| {
            let batter = lineup.batter(Place(index as u8));
            (batter != lineup.pitcher).then_some(batter)
        });
        let key = |pitcher| Key {
            side,
            order,
            pitcher,
        };
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);

        let mut by_pitcher = HashMap::new();
        let mut unknown = Vec::new();
        for pitcher in model.card(!side).bullpen.pitchers() {
            if let Some(against) = known().get(&key(pitcher)) {
                by_pitcher.insert(pitcher, Arc::clone(against));
            } else {
                unknown.push(pitcher);
            }
        }
        let format = model.format();
        if !unknown.is_empty() {
            let offence = Offence::facing(model, side, &unknown);
            for pitcher in unknown {
                let by_leadoff = |half: Half| {
                    std::array::from_fn(|turns| {
                        likeliest_first(offence.whole_half(half, pitcher, turns as u32))
                    })
                };
                let against = Arc::new(AgainstPitcher {
                    from_empty_bases: by_leadoff(Half::FIRST),
                    in_extra_innings: by_leadoff(Half::bottom(format.last_possible_inning())),
                });
                known().insert(key(pitcher), Arc::clone(&against));
                by_pitcher.insert(pitcher, against);
            }
        }
        WholeHalves { format, by_pitcher }
    }
}

pub fn likeliest_first(ends: &[HalfEnd]) -> Vec<HalfEnd> {
    let mut ends = ends.to_vec();
    ends.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    ends
}
