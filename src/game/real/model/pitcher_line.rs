//! A pitcher's line, from whatever is known of him.

use super::batter_line::fill_by_rate;
use super::{Line, TurnKind};
use crate::game::roster::{Era, PitchingStats};

/// Returns a pitcher's rates in a league that has the rates `league` and the ERA `league_era`.
pub fn rates(stats: &PitchingStats, league: Line, league_era: Era) -> Line {
    let columns = [stats.hits, stats.walks, stats.strikeouts, stats.home_runs];
    if columns.iter().any(Option::is_some)
        && let Some(counts) = counts(stats, league)
    {
        return counts.rates_in(league);
    }
    match stats.era() {
        Some(era) => from_era(era, league, league_era),
        None => league,
    }
}

/// Returns how many batters he faced, if that or his outs are known.
pub fn batters_faced(stats: &PitchingStats, league: Line) -> Option<f64> {
    if let Some(batters) = stats.batters_faced {
        return Some(batters.into());
    }
    let retired = stats.batters_retired()?;
    let league_hits = league.sum_of(&TurnKind::LESSER_HITS) + league[TurnKind::HomeRun];
    let columns = [
        (stats.hits, league_hits),
        (stats.walks, league[TurnKind::Walk]),
        (stats.hit_by_pitch, league[TurnKind::HitByPitch]),
    ];
    Some(retired + fill_by_rate(retired, columns).iter().sum::<f64>())
}

fn counts(stats: &PitchingStats, league: Line) -> Option<Line> {
    let batters = batters_faced(stats, league)?;
    let count_or_rate =
        |count: Option<u32>, kind: TurnKind| count.map_or(batters * league[kind], f64::from);
    let strikeouts = count_or_rate(stats.strikeouts, TurnKind::Strikeout);
    let walks = count_or_rate(stats.walks, TurnKind::Walk);
    let hit_by_pitch = count_or_rate(stats.hit_by_pitch, TurnKind::HitByPitch);
    let mut home_runs = count_or_rate(stats.home_runs, TurnKind::HomeRun);

    let league_lesser_hits = league.sum_of(&TurnKind::LESSER_HITS);
    let mut lesser_hits = batters * league_lesser_hits;
    if let Some(hits) = stats.hits {
        home_runs = home_runs.min(hits.into());
        lesser_hits = f64::from(hits) - home_runs;
    }
    let other = batters - strikeouts - walks - hit_by_pitch - home_runs - lesser_hits;
    Some(Line::from_fn(|kind| match kind {
        TurnKind::Strikeout => strikeouts,
        TurnKind::Walk => walks,
        TurnKind::HitByPitch => hit_by_pitch,
        TurnKind::HomeRun => home_runs,
        TurnKind::Other => other.max(0.0),
        TurnKind::Single | TurnKind::Double | TurnKind::Triple => {
            lesser_hits * league[kind] / league_lesser_hits
        }
    }))
}

/// Returns the rates that pitchers with this `era` tend to have.
fn from_era(era: Era, league: Line, league_era: Era) -> Line {
    const POWERS: Line = Line([-0.64, 0.20, 0.15, 0.34, 0.34, 0.34, 0.86, 0.0]);
    let ratio = f64::from(era.hundredths) / f64::from(league_era.hundredths.max(1));
    let ratio = ratio.clamp(0.25, 2.5);
    // The standard library's `powf` comes from the system, and its last bit differs among them.
    Line::from_fn(|kind| league[kind] * libm::pow(ratio, POWERS[kind])).rates()
}
