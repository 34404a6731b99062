//! Making a batter's counts agree with a new average.

use crate::game::roster::BattingStats;

/// Returns the hits that make an average of `thousandths` in `at_bats`.
pub fn hits_for(thousandths: u32, at_bats: u32) -> u32 {
    scaled(at_bats, thousandths, 1000).min(at_bats)
}

/// Gives a batter the hits that make an average of `thousandths` in his at-bats, with the same
/// share of each kind.
pub fn rescale(stats: &mut BattingStats, thousandths: u32) {
    let (Some(at_bats), Some(old_hits)) = (stats.at_bats, stats.hits) else {
        return;
    };
    let hits = hits_for(thousandths, at_bats);
    stats.hits = Some(hits);

    // Each kind is rounded on its own, so together they could come to more than the hits.
    let mut hits_left = hits;
    let kinds = [&mut stats.home_runs, &mut stats.triples, &mut stats.doubles];
    for count in kinds.into_iter().flatten() {
        *count = scaled(*count, hits, old_hits).min(hits_left);
        hits_left -= *count;
    }
    if let Some(strikeouts) = &mut stats.strikeouts {
        *strikeouts = (*strikeouts).min(at_bats - hits);
    }
}

/// Returns `count` × `numerator` / `denominator`, rounded halves up, or 0 if the denominator is.
fn scaled(count: u32, numerator: u32, denominator: u32) -> u32 {
    let product = u64::from(count) * u64::from(numerator);
    let denominator = u64::from(denominator);
    let rounded = (product + denominator / 2).checked_div(denominator);
    rounded.unwrap_or(0).try_into().unwrap_or(u32::MAX)
}
