//! A pitcher's counts: those in his row, and those that follow from his rates.

use super::column_kind::Figure;
use super::figures::Figures;
use super::{innings, numbers};
use crate::formats::ImportNote;
use crate::formats::possible_counts::HIGHEST_ERA;
use crate::game::roster::{Era, PitchingCount, PitchingStats};

/// Reads the counts of a pitcher.
pub fn read(figures: &mut Figures) -> PitchingStats {
    let mut stats = PitchingStats::default();
    for count in PitchingCount::ALL {
        *stats.count_mut(count) = figures.count(Figure::Pitching(count));
    }
    if stats.outs.is_none() {
        stats.outs = read_innings(figures);
    }
    read_pairs(&mut stats, figures);
    work_out_from_rates(&mut stats, figures);
    if stats.era().is_none() {
        stats.stated_era = figures.read(Figure::Era, era);
    }
    forget_empty_columns(&mut stats);
    stats
}

fn read_innings(figures: &mut Figures) -> Option<u32> {
    let thirds = figures
        .row
        .optional_cell(figures.shape.columns.thirds)
        .trim();
    // A spreadsheet puts a zero before `.1`.
    let thirds = thirds.strip_prefix('0').unwrap_or(thirds);
    figures.read(Figure::Innings, |whole| {
        let together = innings::outs(&format!("{} {thirds}", whole.trim()));
        let is_a_fraction = numbers::count(thirds).is_none();
        together.filter(|_| is_a_fraction).or(innings::outs(whole))
    })
}

/// Reads an ERA, to the nearest hundredth.
pub fn era(cell: &str) -> Option<Era> {
    let era = numbers::decimal(cell).filter(|&era| era <= f64::from(HIGHEST_ERA))?;
    let hundredths = (era * 100.0).round() as u32;
    Some(Era { hundredths })
}

fn read_pairs(stats: &mut PitchingStats, figures: &mut Figures) {
    if let Some((games, starts)) = figures.read(Figure::GamesAndStarts, numbers::pair) {
        stats.games.get_or_insert(games);
        stats.starts.get_or_insert(starts);
    }
    if let Some((wins, losses)) = figures.read(Figure::WinsAndLosses, numbers::pair) {
        stats.wins.get_or_insert(wins);
        stats.losses.get_or_insert(losses);
    }
    if let Some(sum) = figures.count(Figure::WalksAndHitByPitch) {
        figures.split_walks(sum, &mut stats.walks, &mut stats.hit_by_pitch);
    }
}

fn work_out_from_rates(stats: &mut PitchingStats, figures: &mut Figures) {
    let Some(outs) = stats.outs else {
        return;
    };
    let innings = f64::from(outs) / 3.0;
    let as_given = *stats;
    for count in PitchingCount::ALL {
        if stats.count(count).is_none()
            && let Some(rate) = figures.read(Figure::PerNineInnings(count), numbers::decimal)
        {
            *stats.count_mut(count) = Some((rate * innings / 9.0).round() as u32);
        }
    }
    if stats.hits.is_none() {
        let hits = hits_by_whip(stats, innings, figures).or_else(|| hits_by_babip(stats, figures));
        stats.hits = hits.map(|hits| hits.round() as u32);
    }
    if *stats != as_given {
        figures.note(ImportNote::CountsFromRates);
    }
}

fn hits_by_whip(stats: &PitchingStats, innings: f64, figures: &mut Figures) -> Option<f64> {
    Some(figures.read(Figure::Whip, numbers::decimal)? * innings - f64::from(stats.walks?))
}

fn hits_by_babip(stats: &PitchingStats, figures: &mut Figures) -> Option<f64> {
    let babip = figures
        .read(Figure::Babip, numbers::share)
        .filter(|&babip| babip < 1.0)?;
    let outs_in_play = (stats.batters_retired()? - f64::from(stats.strikeouts?)).max(0.0);
    Some(outs_in_play * babip / (1.0 - babip) + f64::from(stats.home_runs?))
}

/// Scoring apps write a zero in a column that nobody kept. Whoever got an out was in a game, and
/// faced a batter.
fn forget_empty_columns(stats: &mut PitchingStats) {
    if stats.outs.is_some_and(|outs| outs > 0) {
        stats.games.take_if(|games| *games == 0);
        stats.batters_faced.take_if(|batters| *batters == 0);
    }
}
