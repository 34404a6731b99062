//! A batter's line, from whatever is known of him.

use super::{Line, TurnKind};
use crate::game::roster::{BattingStats, Hitter};

/// The shares of all turns that are not at-bats, for a batter of whom only the average is known.
const WALKS: f64 = 0.086;
const HIT_BY_PITCH: f64 = 0.011;
const SACRIFICES: f64 = 0.009;
const AT_BATS: f64 = 1.0 - WALKS - HIT_BY_PITCH - SACRIFICES;
/// The turns that a bare average stands for, where players' counts are added together.
const TURNS_IN_A_SEASON: f64 = 500.0;

/// Returns a hitter's rates in a league that has the rates `league`. The turns that are added to his
/// counts are at the rates of his `peers`.
pub fn rates(hitter: &Hitter, league: Line, peers: Line) -> Line {
    match counts(&with_hits_and_at_bats(hitter), league) {
        Some(counts) => counts.rates_in(peers),
        // A bare average has no zeros to mend, so it is taken as it stands.
        None => typical_of(hitter),
    }
}

/// Returns the rates of these `hitters` together, as far as they have counts.
pub fn pooled_rates(hitters: &[Hitter], league: Line) -> Line {
    let mut pooled = Line::default();
    for hitter in hitters {
        pooled = pooled + counts(&with_hits_and_at_bats(hitter), league).unwrap_or_default();
    }
    pooled.rates_in(league)
}

/// Returns a hitter's counts, or a season's worth at his average if he has none.
pub fn counts_or_a_season(hitter: &Hitter, league: Line) -> Line {
    counts(&with_hits_and_at_bats(hitter), league)
        .unwrap_or_else(|| typical_of(hitter) * TURNS_IN_A_SEASON)
}

/// Returns a hitter's counts. At-bats and hits that they lack are judged by his plate appearances
/// and his average, so that his home runs and his walks still count.
fn with_hits_and_at_bats(hitter: &Hitter) -> BattingStats {
    let mut stats = hitter.stats;
    if let (None, Some(turns)) = (stats.at_bats, stats.plate_appearances) {
        let turns = f64::from(turns);
        let walks = stats.walks.map_or(WALKS * turns, f64::from);
        let at_bats = turns * (1.0 - HIT_BY_PITCH - SACRIFICES) - walks;
        stats.at_bats = Some(at_bats.round() as u32);
        // They are spent, or the walks would be worked out from an estimate.
        stats.plate_appearances = None;
    }
    if let (None, Some(at_bats)) = (stats.hits, stats.at_bats) {
        let hits = f64::from(at_bats) * f64::from(hitter.average.thousandths()) / 1000.0;
        stats.hits = Some(hits.round() as u32);
    }
    stats
}

/// Returns the line of `stats`, with each missing column filled from the `league`'s rates. It is
/// `None` without hits and at-bats, or if there was no turn.
pub fn counts(stats: &BattingStats, league: Line) -> Option<Line> {
    let at_bats = f64::from(stats.at_bats?);
    let hits = f64::from(stats.hits?).min(at_bats);
    let other_columns = [
        stats.doubles,
        stats.triples,
        stats.home_runs,
        stats.walks,
        stats.strikeouts,
        stats.plate_appearances,
    ];
    if other_columns.iter().all(Option::is_none) {
        return (at_bats > 0.0).then(|| typical(hits / at_bats) * (at_bats / AT_BATS));
    }

    let [walks, hit_by_pitch, sacrifices] = turns_without_an_at_bat(stats, at_bats, league);
    let [singles, doubles, triples, home_runs] = kinds_of_hit(stats, hits, league);
    let outs = at_bats - hits + sacrifices;
    let league_outs = league.sum_of(&[TurnKind::Strikeout, TurnKind::Other]);
    let strikeouts = match stats.strikeouts {
        Some(strikeouts) => f64::from(strikeouts).min(outs),
        None => outs * league[TurnKind::Strikeout] / league_outs,
    };
    let line = Line([
        strikeouts,
        walks,
        hit_by_pitch,
        singles,
        doubles,
        triples,
        home_runs,
        outs - strikeouts,
    ]);
    (line.total() > 0.0).then_some(line)
}

/// Returns the walks, the times hit by a pitch, and the sacrifices.
fn turns_without_an_at_bat(stats: &BattingStats, at_bats: f64, league: Line) -> [f64; 3] {
    // Old seasons have one column for both kinds of sacrifice, so either will do.
    let sacrifices = match (stats.sacrifice_flies, stats.sacrifice_bunts) {
        (None, None) => None,
        (flies, bunts) => Some(flies.unwrap_or(0).saturating_add(bunts.unwrap_or(0))),
    };
    let columns = [
        (stats.walks, league[TurnKind::Walk]),
        (stats.hit_by_pitch, league[TurnKind::HitByPitch]),
        (sacrifices, SACRIFICES),
    ];
    let by_rate = fill_by_rate(at_bats, columns);
    let (None, Some(turns)) = (stats.walks, stats.plate_appearances) else {
        return by_rate;
    };

    // The plate appearances tell how many turns the missing columns share.
    let mut missing_turns = f64::from(turns) - at_bats;
    let mut missing_rate = 0.0;
    for (count, rate) in columns {
        match count {
            Some(count) => missing_turns -= f64::from(count),
            None => missing_rate += rate,
        }
    }
    let turns_per_rate = missing_turns.max(0.0) / missing_rate;
    columns.map(|(count, rate)| count.map_or(turns_per_rate * rate, f64::from))
}

/// Returns each column's count. A missing one gets its rate of all the turns, which are `others`
/// and the columns together.
pub fn fill_by_rate<const N: usize>(others: f64, columns: [(Option<u32>, f64); N]) -> [f64; N] {
    // Only an absurd league could leave less than this share for the known turns.
    const LEAST_KNOWN_SHARE: f64 = 0.1;
    let mut known_turns = others;
    let mut known_share = 1.0;
    for (count, rate) in columns {
        match count {
            Some(count) => known_turns += f64::from(count),
            None => known_share -= rate,
        }
    }
    let turns = known_turns / f64::max(known_share, LEAST_KNOWN_SHARE);
    columns.map(|(count, rate)| count.map_or(turns * rate, f64::from))
}

/// Returns the singles, doubles, triples and home runs. The hits that no column accounts for are
/// split as the league's are.
fn kinds_of_hit(stats: &BattingStats, hits: f64, league: Line) -> [f64; 4] {
    let columns = [
        (None, league[TurnKind::Single]),
        (stats.doubles, league[TurnKind::Double]),
        (stats.triples, league[TurnKind::Triple]),
        (stats.home_runs, league[TurnKind::HomeRun]),
    ];
    let mut unknown_hits = hits;
    let mut unknown_rate = 0.0;
    for (count, rate) in columns {
        match count {
            Some(count) => unknown_hits -= f64::from(count),
            None => unknown_rate += rate,
        }
    }
    let hits_per_rate = unknown_hits.max(0.0) / unknown_rate;
    columns.map(|(count, rate)| count.map_or(hits_per_rate * rate, f64::from))
}

fn typical_of(hitter: &Hitter) -> Line {
    typical(f64::from(hitter.average.thousandths()) / 1000.0)
}

/// Returns the rates that batters with this `average` tend to have.
fn typical(average: f64) -> Line {
    const DOUBLES: f64 = 0.200;
    const TRIPLES: f64 = 0.018;
    const LEAST_SHARE: f64 = 0.01;
    let above_usual = average - 0.250;
    let strikeout_share = (0.324 - above_usual).max(LEAST_SHARE);
    let home_run_share = (0.148 - 0.34 * above_usual).max(LEAST_SHARE);

    let hits = AT_BATS * average;
    let hitless = AT_BATS - hits;
    Line([
        hitless * strikeout_share,
        WALKS,
        HIT_BY_PITCH,
        hits * (1.0 - DOUBLES - TRIPLES - home_run_share),
        hits * DOUBLES,
        hits * TRIPLES,
        hits * home_run_share,
        hitless * (1.0 - strikeout_share) + SACRIFICES,
    ])
}
