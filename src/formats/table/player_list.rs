//! The players gathered from a table, in a bounded amount of memory.

use std::cmp::Reverse;

use super::columns::Columns;
use super::player_row::PlayerRow;
use super::repeats::{self, ROWS_IN_A_ROSTER, Signs};
use crate::formats::{ImportNote, LocatedError};

/// How many players are kept of a table that has more. A team has room for far fewer.
const MOST_PLAYERS: usize = 8_000;

/// The players read so far, in the table's order.
pub struct PlayerList {
    players: Vec<PlayerRow>,
    signs: Signs,
    /// Whether some players were let go, because there were too many.
    is_cut: bool,
}

impl PlayerList {
    /// Returns an empty list for a table that has these `columns`.
    pub fn new(columns: &Columns) -> PlayerList {
        PlayerList {
            players: Vec::new(),
            signs: Signs {
                has_game_column: columns.game.is_some(),
                ..Signs::default()
            },
            is_cut: false,
        }
    }

    /// Returns how many rows have been added.
    pub fn count(&self) -> usize {
        self.signs.rows
    }

    /// Returns whether there are more rows than those of nine batters and a pitcher.
    pub fn is_more_than_a_roster(&self) -> bool {
        if self.count() == ROWS_IN_A_ROSTER {
            return !self.players.iter().any(|player| player.is_pitcher);
        }
        self.count() > ROWS_IN_A_ROSTER
    }

    pub fn add(
        &mut self,
        player: PlayerRow,
        notes: &mut Vec<ImportNote>,
    ) -> Result<(), LocatedError> {
        // Excel calls a row of subtotals after the player above it.
        let totalled = player.name.strip_suffix(" Total");
        if self
            .players
            .last()
            .is_some_and(|above| totalled == Some(&above.name))
        {
            ImportNote::SubtotalsSkipped.add_to(notes);
            return Ok(());
        }
        self.signs.count(&player);
        self.players.push(player);
        if self.players.len() >= 2 * MOST_PLAYERS {
            self.combine_repeats(notes)?;
            self.keep_those_who_played_most();
        }
        Ok(())
    }

    fn combine_repeats(&mut self, notes: &mut Vec<ImportNote>) -> Result<(), LocatedError> {
        let rows = std::mem::take(&mut self.players);
        self.players = repeats::combine(rows, &mut self.signs, notes)?;
        Ok(())
    }

    fn keep_those_who_played_most(&mut self) {
        if self.players.len() <= MOST_PLAYERS {
            return;
        }
        let rank = |player: &PlayerRow| {
            let can_bat = player.average.is_ok() || player.record().is_some();
            (Reverse((can_bat, player.playing_time())), player.line)
        };
        let mut ranks: Vec<_> = self.players.iter().map(rank).collect();
        let (_, &mut first_to_go, _) = ranks.select_nth_unstable(MOST_PLAYERS);
        // The first pitcher is the team's, however little he batted.
        let first_pitcher = self.players.iter().find(|player| player.is_pitcher);
        let pitchers_line = first_pitcher.map(|pitcher| pitcher.line);
        self.players
            .retain(|player| rank(player) < first_to_go || Some(player.line) == pitchers_line);
        self.is_cut = true;
    }

    /// Returns a row for each player, with averages worked out for those who have only counts.
    pub fn finish(mut self, notes: &mut Vec<ImportNote>) -> Result<Vec<PlayerRow>, LocatedError> {
        self.combine_repeats(notes)?;
        self.remove_unlabelled_totals(notes);
        self.forget_guessed_walks(notes);
        if self.is_cut {
            notes.push(ImportNote::TooManyRows(self.signs.rows));
        }
        let added_up = self.players.iter().filter(|player| player.rows > 1);
        if added_up.clone().next().is_some() {
            notes.push(ImportNote::AddedUp {
                rows: added_up.clone().map(|player| player.rows).sum(),
                players: added_up.count(),
            });
        }
        for player in &mut self.players {
            player.work_out_average(notes);
        }
        Ok(self.players)
    }

    /// Takes back the notes on walks that were guessed from one page, if another has stated them.
    fn forget_guessed_walks(&self, notes: &mut Vec<ImportNote>) {
        let guesses = [
            ImportNote::WalksWorkedOut,
            ImportNote::WalksIncludeHitByPitch,
        ];
        let was_hit = |player: &PlayerRow| player.stats.hit_by_pitch > Some(0);
        if notes.contains(&ImportNote::WalksIncludeHitByPitch) && self.players.iter().any(was_hit) {
            notes.retain(|note| !guesses.contains(note));
        }
    }

    /// Removes a row whose at-bats or outs are those of all the others together, as the team's
    /// totals are when they stand under its name.
    fn remove_unlabelled_totals(&mut self, notes: &mut Vec<ImportNote>) {
        /// Among fewer, one player may have played as much as the rest by chance.
        const FEWEST_OTHERS: usize = 4;

        let sum_of = |count: fn(&PlayerRow) -> Option<u32>| -> u64 {
            self.players.iter().filter_map(count).map(u64::from).sum()
        };
        let hits = |player: &PlayerRow| player.stats.hits.or(player.pitching.hits);
        let (all_time, all_hits) = (sum_of(PlayerRow::playing_time), sum_of(hits));
        let is_half = |count: Option<u32>, sum| 2 * u64::from(count.unwrap_or(0)) == sum;
        let is_totals = |player: &PlayerRow| {
            is_half(player.playing_time(), all_time) && is_half(hits(player), all_hits)
        };
        let played = |player: &&PlayerRow| player.playing_time() > Some(0);
        if self.players.iter().filter(played).count() > FEWEST_OTHERS
            && let Some(index) = self.players.iter().position(is_totals)
        {
            notes.push(ImportNote::TotalsRow(self.players.remove(index).line));
        }
    }
}
