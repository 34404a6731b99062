//! Refusing a header that does not fit its rows, as when a heading is missing or out of place.

use super::column_kind::Figure;
use super::header::Header;
use super::sample::{Column, is_most};
use super::split::RawRow;
use super::{cells, innings, numbers};
use crate::formats::{Misfit, TableError};
use crate::game::roster::BattingCount::{
    AtBats, Games, Hits, HomeRuns, PlateAppearances, Runs, RunsBattedIn, Strikeouts, Walks,
};
use crate::game::roster::PitchingCount;

/// The counts that are never below 1 for most players, even in a projection.
const LARGE_COUNTS: [Figure; 13] = [
    Figure::Batting(AtBats),
    Figure::Batting(PlateAppearances),
    Figure::Batting(Hits),
    Figure::Batting(Games),
    Figure::Batting(Runs),
    Figure::Batting(HomeRuns),
    Figure::Batting(RunsBattedIn),
    Figure::Batting(Walks),
    Figure::Batting(Strikeouts),
    Figure::Pitching(PitchingCount::Games),
    Figure::Pitching(PitchingCount::BattersFaced),
    Figure::Pitching(PitchingCount::Hits),
    Figure::Pitching(PitchingCount::Strikeouts),
];

/// Checks that most rows beneath `header` hold what its headings promise.
pub fn check(header: &Header) -> Result<(), TableError> {
    let Some((column, misfit)) = first_misfit(header) else {
        return Ok(());
    };
    let example = Column::of(&header.beneath, column).filled().next();
    Err(TableError::HeaderDoesNotFit {
        heading: cells::kept(header.row.cell(column).trim()),
        example: cells::kept(example.unwrap_or_default()),
        misfit,
    })
}

fn first_misfit(header: &Header) -> Option<(usize, Misfit)> {
    let columns = &header.columns;
    let cells_in = |column| Column::of(&header.beneath, column);

    for column in LARGE_COUNTS
        .into_iter()
        .filter_map(|count| columns.of(count))
    {
        if cells_in(column).is_mostly(|cell| numbers::is_rate(cell) || cells::is_word(cell)) {
            return Some((column, Misfit::NotCounts));
        }
    }
    for &column in columns.name_parts.iter().chain(&columns.teams) {
        if cells_in(column).is_mostly(numbers::has_decimals) {
            return Some((column, Misfit::NotNames));
        }
    }
    if let Some(column) = columns.of(Figure::Innings)
        && cells_in(column).is_mostly(|cell| innings::outs(cell).is_none())
    {
        return Some((column, Misfit::NotInnings));
    }
    misfit_among_hits(header)
}

/// Compares the hits, the at-bats and the averages with each other.
fn misfit_among_hits(header: &Header) -> Option<(usize, Misfit)> {
    let columns = &header.columns;
    let hits_column = columns.of(Figure::HITS)?;
    let record = |row: &RawRow| {
        let hits = numbers::count(row.cell(hits_column))?;
        let at_bats = numbers::count(columns.cell(row, Figure::AT_BATS))?;
        (at_bats > 0).then_some((hits, at_bats))
    };
    let records = header.beneath.iter().filter_map(record);
    if is_most(records.map(|(hits, at_bats)| hits > at_bats)) {
        return Some((hits_column, Misfit::HitsOverAtBats));
    }

    // A stated average is of use even so, and then only the counts are dropped.
    let has_too_many_long_hits = header.beneath.iter().filter_map(|row| {
        let (hits, _) = record(row)?;
        let count = |figure| numbers::count(columns.cell(row, figure));
        let long_hits = Figure::EXTRA_BASE_HITS.into_iter().filter_map(count);
        Some(long_hits.fold(0, u32::saturating_add) > hits)
    });
    if columns.averages.is_empty() && is_most(has_too_many_long_hits) {
        return Some((hits_column, Misfit::FewerThanExtraBaseHits));
    }

    // An average may rightly differ from the counts beside it, as in a box score. It is a fault only
    // with a second sign: it has no decimals, or its row ends before the header does.
    let average_column = columns.of(Figure::Average)?;
    let last_heading = header.row.cells().enumerate();
    let (last_heading, _) = last_heading
        .filter(|(_, heading)| !cells::is_blank(heading))
        .last()?;
    let is_shifted = header.beneath.iter().filter_map(|row| {
        let (hits, at_bats) = record(row)?;
        let cell = row.cell(average_column);
        let is_suspect = numbers::count(cell).is_some() || row.get(last_heading).is_none();
        let agrees = numbers::share(cell).is_some_and(|share| numbers::agree(share, hits, at_bats));
        Some(is_suspect && !agrees && !cells::is_blank(cell))
    });
    is_most(is_shifted).then_some((average_column, Misfit::NotHitsOverAtBats))
}
