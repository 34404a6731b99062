//! What several rows with one name mean: a player's games, a copy, or two players.

use std::collections::HashMap;

use super::player_row::PlayerRow;
use crate::formats::{ImportNote, LocatedError, TableError};
use crate::game::roster::{BattingCount, BattingStats, PitchingCount, ShirtNumber};
use crate::game::{AverageError, Team};

/// Nine batters and a pitcher.
pub const ROWS_IN_A_ROSTER: usize = Team::BATTERS + 1;
/// If two tables share more names than this, they are of the same players.
const MOST_NAMESAKES: usize = 2;

/// What a whole table shows about its repeated names.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    /// It has a column such as "Date", whose purpose is to tell one player's rows apart.
    pub has_game_column: bool,
    /// Some row has more at-bats or outs than anyone has in one game.
    pub has_long_rows: bool,
    /// How many players' rows it has.
    pub rows: usize,
    /// How many of those repeat a name.
    pub repeats: usize,
}

impl Signs {
    /// Takes one more row into account.
    pub fn count(&mut self, row: &PlayerRow) {
        self.rows += 1;
        self.has_long_rows |= row.is_longer_than_a_game();
    }

    /// Returns whether there are more repeats than namesakes could explain.
    fn has_many_repeats(&self) -> bool {
        // Just a lineup's worth of seasons is meant as a lineup, even if it has only family names.
        if self.has_long_rows && (Team::BATTERS..=ROWS_IN_A_ROSTER).contains(&self.rows) {
            return 2 * self.repeats > self.rows;
        }
        3 * self.repeats >= self.rows
    }
}

/// What is done with a row that has the same name as an earlier one.
enum Repeat {
    /// It is another game or stint of the same player.
    Add,
    /// It is the same line again, perhaps with other columns.
    Merge,
    /// It is the same player, but there is nothing to add.
    Skip,
    /// One of the two rows is a total that the other is part of.
    Subtotal,
    /// It is in a later table, which begins on this line. That may be a part of the first, as the
    /// games of a conference are, so adding it could count a game twice.
    InLaterTable(usize),
    Namesake,
}

/// Returns a row for each player, in the place of his first.
pub fn combine(
    rows: Vec<PlayerRow>,
    signs: &mut Signs,
    notes: &mut Vec<ImportNote>,
) -> Result<Vec<PlayerRow>, LocatedError> {
    let first_rows = first_row_of_each(&rows);
    let repeats = first_rows
        .iter()
        .enumerate()
        .filter(|&(index, &first)| first != index);
    signs.repeats += repeats.count();

    let mut namesakes = 0;
    let mut players: Vec<PlayerRow> = Vec::with_capacity(rows.len());
    // For each row so far, where in `players` it went.
    let mut places: Vec<usize> = Vec::with_capacity(rows.len());
    for (row, first_row) in rows.into_iter().zip(first_rows) {
        let Some(&place) = places.get(first_row) else {
            places.push(players.len());
            players.push(row);
            continue;
        };
        places.push(place);
        let earlier = &mut players[place];
        match judge(earlier, &row, signs)? {
            Repeat::Add => add(earlier, row, signs),
            Repeat::Merge => {
                merge(earlier, &row);
                ImportNote::RepeatsMerged.add_to(notes);
            }
            Repeat::Skip => ImportNote::FirstRowsOnly.add_to(notes),
            Repeat::Subtotal => ImportNote::SubtotalsSkipped.add_to(notes),
            Repeat::InLaterTable(line) => {
                let is_noted = |note: &ImportNote| matches!(note, ImportNote::LaterTableSkipped(_));
                if !notes.iter().any(is_noted) {
                    notes.push(ImportNote::LaterTableSkipped(line));
                }
            }
            Repeat::Namesake => {
                namesakes += 1;
                players.push(row);
            }
        }
    }
    // Namesakes stay apart, so they would be counted again with the rows that are yet to come.
    signs.repeats -= namesakes;
    Ok(players)
}

/// Returns, for each row, the index of the first row that has the same player.
fn first_row_of_each(rows: &[PlayerRow]) -> Vec<usize> {
    let mut first_rows: HashMap<(&str, Option<ShirtNumber>), usize> = HashMap::new();
    let mut found = Vec::with_capacity(rows.len());
    for (index, row) in rows.iter().enumerate() {
        let player = match (row.id.as_str(), row.name.as_str()) {
            ("", "") => {
                found.push(index);
                continue;
            }
            ("", name) => (name, row.number),
            (id, _) => (id, None),
        };
        found.push(*first_rows.entry(player).or_insert(index));
    }
    found
}

fn judge(earlier: &PlayerRow, row: &PlayerRow, signs: &Signs) -> Result<Repeat, LocatedError> {
    let is_a_whole_roster = signs.rows <= ROWS_IN_A_ROSTER;
    if !has_counts(earlier) && !has_counts(row) {
        if signs.has_game_column && signs.has_many_repeats() {
            return Err(TableError::GamesWithoutCounts(row.name.clone()).on_line(row.line));
        }
        // Someone may well type the same name nine times.
        return Ok(
            if is_a_whole_roster || earlier.is_pitcher != row.is_pitcher {
                Repeat::Namesake
            } else if say_the_same(earlier, row) {
                Repeat::Merge
            } else if signs.has_many_repeats() {
                Repeat::Skip
            } else {
                Repeat::Namesake
            },
        );
    }

    if earlier.is_subtotal || row.is_subtotal || is_sum_of(earlier, row) {
        return Ok(Repeat::Subtotal);
    }
    if !signs.has_game_column && signs.has_long_rows {
        // Two games may well go the same way, but two seasons do not.
        if say_the_same(earlier, row) {
            return Ok(Repeat::Merge);
        }
        if let Some(line) = row.later_table
            && earlier.later_table != row.later_table
            && signs.repeats > MOST_NAMESAKES
        {
            return Ok(Repeat::InLaterTable(line));
        }
    }
    // An all-time lineup may have two seasons of one player, each with its average.
    let is_stint = !row.id.is_empty() && (row.average.is_err() || !is_a_whole_roster);
    // Beside whole seasons, a date may only be the day on which someone joined.
    let is_game = signs.has_game_column && !row.is_longer_than_a_game();
    Ok(if is_game || signs.has_many_repeats() || is_stint {
        Repeat::Add
    } else {
        Repeat::Namesake
    })
}

/// Returns whether `row` has just the hits and at-bats that a player's `games` add up to.
fn is_sum_of(games: &PlayerRow, row: &PlayerRow) -> bool {
    let has_same_record = row.record().is_some() && row.record() == games.record();
    games.rows > 1 && row.is_longer_than_a_game() && has_same_record
}

fn has_counts(row: &PlayerRow) -> bool {
    (row.stats.hits.is_some() && row.stats.at_bats.is_some()) || row.pitching.outs.is_some()
}

/// Returns whether two rows agree in every figure that both have.
fn say_the_same(first: &PlayerRow, second: &PlayerRow) -> bool {
    let agree =
        |one: Option<u32>, other: Option<u32>| one.is_none() || other.is_none() || one == other;
    let mut batting = BattingCount::ALL
        .into_iter()
        .filter(|count| ![BattingCount::Walks, BattingCount::HitByPitch].contains(count));
    let mut pitching = PitchingCount::ALL.into_iter();
    let either_lacks_an_average = [first, second]
        .iter()
        .any(|row| row.average == Err(AverageError::Empty));
    (either_lacks_an_average || first.average == second.average)
        && have_the_same_walks(&first.stats, &second.stats)
        && batting.all(|count| agree(first.stats.count(count), second.stats.count(count)))
        && pitching.all(|count| agree(first.pitching.count(count), second.pitching.count(count)))
}

/// Compares walks together with times hit by a pitch, since one page may count these among those.
fn have_the_same_walks(first: &BattingStats, second: &BattingStats) -> bool {
    /// Walks that are worked out from plate appearances include any catcher's interference.
    const MOST_INTERFERENCE: u32 = 3;
    let together = |stats: &BattingStats| {
        let hit_by_pitch = stats.hit_by_pitch.unwrap_or(0);
        stats.walks.map(|walks| walks.saturating_add(hit_by_pitch))
    };
    match together(first).zip(together(second)) {
        Some((one, other)) => {
            first.walks == second.walks || one.abs_diff(other) <= MOST_INTERFERENCE
        }
        None => true,
    }
}

/// Gives `player` whatever only `row` knows.
fn merge(player: &mut PlayerRow, row: &PlayerRow) {
    if row.stats.hit_by_pitch > player.stats.hit_by_pitch && row.stats.walks.is_some() {
        player.stats.walks = row.stats.walks;
        player.stats.hit_by_pitch = row.stats.hit_by_pitch;
    }
    for count in BattingCount::ALL {
        *player.stats.count_mut(count) = player.stats.count(count).or(row.stats.count(count));
    }
    for count in PitchingCount::ALL {
        let known = player.pitching.count(count).or(row.pitching.count(count));
        *player.pitching.count_mut(count) = known;
    }
    player.position = player.position.or(row.position);
}

/// Adds the counts of `row` to `player`. His average must then be worked out afresh.
fn add(player: &mut PlayerRow, row: PlayerRow, signs: &Signs) {
    player.stats.add(&row.stats);
    player.pitching.add(&row.pitching);
    player.rows += row.rows;
    player.position = player.position.or(row.position);
    player.is_pitcher &= row.is_pitcher;
    player.average = Err(AverageError::Empty);
    player.average_text.clear();

    // In a log of games, "G" is the game's number, if it is there at all.
    let games = u32::try_from(player.rows).ok();
    if !signs.has_long_rows && player.stats.games.is_some() && row.id.is_empty() {
        player.stats.games = games;
    }
    if !signs.has_long_rows && player.pitching.outs.is_some() && row.id.is_empty() {
        player.pitching.games = games;
    }
}
