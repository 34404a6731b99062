//! A batter's counts: those in his row, and those that follow from them.

use super::column_kind::Figure;
use super::figures::Figures;
use super::{cells, numbers};
use crate::formats::ImportNote;
use crate::game::roster::{BattingCount, BattingStats};

/// Reads the counts of a batter.
pub fn read(figures: &mut Figures) -> BattingStats {
    let mut stats = BattingStats::default();
    for count in BattingCount::ALL {
        *stats.count_mut(count) = figures.count(Figure::Batting(count));
    }
    read_pairs(&mut stats, figures);
    work_out_from_shares(&mut stats, figures);
    add_up_hits(&mut stats, figures);
    work_out_hits(&mut stats, figures);
    work_out_walks(&mut stats, figures);
    stats
}

fn read_pairs(stats: &mut BattingStats, figures: &mut Figures) {
    if let Some((games, _)) = figures.read(Figure::GamesAndStarts, numbers::pair) {
        stats.games.get_or_insert(games);
    }
    if let Some((steals, attempts)) = figures.read(Figure::StealsAndAttempts, numbers::pair) {
        stats.steals.get_or_insert(steals);
        stats.caught_stealing = stats.caught_stealing.or(attempts.checked_sub(steals));
    }
    if stats.at_bats.is_none()
        && let Some((hits, at_bats)) = numbers::hits_and_at_bats(figures.cell(Figure::Average))
    {
        stats.hits = Some(hits);
        stats.at_bats = Some(at_bats);
    }
}

fn work_out_from_shares(stats: &mut BattingStats, figures: &mut Figures) {
    let Some(turns) = stats.plate_appearances else {
        return;
    };
    for count in [BattingCount::Walks, BattingCount::Strikeouts] {
        if stats.count(count).is_none()
            && let Some(share) = figures.read(Figure::ShareOfTurns(count), percentage)
        {
            *stats.count_mut(count) = Some((share * f64::from(turns)).round() as u32);
            figures.note(ImportNote::CountsFromRates);
        }
    }
}

/// Reads `8.5%`, `8.5` or `0.085` as a share.
fn percentage(cell: &str) -> Option<f64> {
    let text = cells::bare_number(cell);
    let number = numbers::decimal(text.trim_end_matches('%'))?;
    if text.ends_with('%') || number >= 1.0 {
        return (number <= 100.0).then_some(number / 100.0);
    }
    Some(number)
}

fn add_up_hits(stats: &mut BattingStats, figures: &mut Figures) {
    let columns = &figures.shape.columns;
    let has_only_kinds_of_hit =
        columns.of(Figure::HITS).is_none() && columns.singles_beside_other_hits().is_some();
    if !has_only_kinds_of_hit || stats.hits.is_some() {
        return;
    }
    let singles = figures.count(Figure::Singles);
    let kinds = [singles, stats.doubles, stats.triples, stats.home_runs];
    stats.hits = kinds.into_iter().flatten().reduce(u32::saturating_add);
    figures.note(ImportNote::HitsAddedUp);
}

fn work_out_hits(stats: &mut BattingStats, figures: &mut Figures) {
    // In a log of games, the average is that of the season so far.
    if stats.hits.is_some() || figures.shape.columns.game.is_some() {
        return;
    }
    let Some(at_bats @ 1..) = stats.at_bats else {
        return;
    };
    if let Some(average) = numbers::share(figures.cell(Figure::Average)) {
        stats.hits = Some((average * f64::from(at_bats)).round() as u32);
        figures.note(ImportNote::HitsWorkedOut);
    }
}

fn work_out_walks(stats: &mut BattingStats, figures: &mut Figures) {
    let mut sum = figures.count(Figure::WalksAndHitByPitch);
    if sum.is_none() && stats.walks.is_none() {
        sum = turns_left_over(stats);
        if sum.is_some() {
            figures.note(ImportNote::WalksWorkedOut);
        }
    }
    if let Some(sum) = sum {
        figures.split_walks(sum, &mut stats.walks, &mut stats.hit_by_pitch);
    }
}

/// Returns the plate appearances that were neither at-bats nor sacrifices.
fn turns_left_over(stats: &BattingStats) -> Option<u32> {
    stats
        .plate_appearances?
        .checked_sub(stats.at_bats?)?
        .checked_sub(stats.sacrifice_bunts?)?
        .checked_sub(stats.sacrifice_flies?)
}
