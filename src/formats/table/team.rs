//! Putting a team together from its table of batters, and its staff if it has one.

use super::player_row::PlayerRow;
use super::select::{Candidate, Selection, leave_out};
use super::{RosterTable, Staff, hitters};
use crate::formats::{
    ImportNote, LeftOutReason, LocatedError, PartialTeam, TableError, TeamError, possible_counts,
};
use crate::game::roster::{BattingStats, Era, League, NinthBatter, Pitcher, Roster};
use crate::game::{Name, Team};

impl RosterTable {
    /// Chooses nine batters, a bench and the pitchers whom the table names.
    pub fn choose_team(self) -> Result<PartialTeam, LocatedError> {
        self.choose_team_with(None)
    }

    /// Chooses nine batters and a bench, to play with `staff`.
    pub fn choose_team_with(mut self, staff: Option<Staff>) -> Result<PartialTeam, LocatedError> {
        let mut notes = std::mem::take(&mut self.notes);
        let league_era = staff.as_ref().and_then(|staff| staff.league_era);
        let (counted, staff_notes) = match staff {
            Some(staff) => (staff.pitchers, staff.notes),
            None => Default::default(),
        };
        let pitchers = self.with_named_pitchers(counted)?;

        let mut selection = Selection::new(&self.rows, &mut notes);
        // A pitcher is on the team even without batting.
        let is_on_staff = |name: &str| find(&pitchers, name).is_some();
        let cannot_bat = &mut selection.left_out;
        cannot_bat.retain(|player| !is_on_staff(&player.name));
        let pitchers_batting = take_pitchers_off_the_bench(&mut selection, &pitchers);
        fill_the_bench(&mut selection);

        let Selection {
            regulars: mut chosen,
            reserves,
            left_out,
            chosen_by,
        } = selection;
        let usable = chosen.len();
        chosen.extend(reserves);
        let mut batters = hitters::of(&chosen, &mut notes);
        let bench = batters.split_off(usable);
        let Ok(batters) = <[_; Team::BATTERS]>::try_from(batters) else {
            notes.retain(ImportNote::tells_of_fewer_players);
            let error = TableError::TooFewBatters {
                usable,
                causes: notes,
                left_out,
            };
            return Err(error.into());
        };

        if !bench.is_empty() {
            let size = bench.len();
            notes.push(ImportNote::Bench { size, chosen_by });
        }
        let mut team = PartialTeam {
            name: self.team.as_deref().and_then(|name| Name::new(name).ok()),
            bench,
            ..PartialTeam::new(batters)
        };
        if pitchers_batting != BattingStats::default() {
            team.pitchers_batting = pitchers_batting;
            notes.push(ImportNote::PitchersBatting);
        }
        team.league = self.league_of(&team, league_era, &mut notes);
        if !left_out.is_empty() {
            notes.push(ImportNote::LeftOut(left_out));
        }
        team.notes = notes;
        team.set_staff(pitchers, staff_notes);
        Ok(team)
    }

    /// Returns the `counted` pitchers, together with those whom the table of batters marks as
    /// pitchers. If it marks only one, he starts.
    fn with_named_pitchers(&self, counted: Vec<Pitcher>) -> Result<Vec<Pitcher>, LocatedError> {
        let rows = self.rows.iter().filter(|row| row.is_pitcher);
        let mut named: Vec<Pitcher> = Vec::new();
        for row in rows.take(Roster::MOST_PITCHERS) {
            match Name::new(&row.name) {
                Ok(name) => named.push(Pitcher {
                    number: row.number,
                    ..Pitcher::named(name)
                }),
                Err(error) if named.is_empty() => {
                    return Err(TeamError::Name(error).on_line(row.line));
                }
                // He is listed among those who were left out.
                Err(_) => {}
            }
        }
        if named.is_empty() {
            let in_column = self
                .pitcher
                .as_deref()
                .and_then(|name| Name::new(name).ok());
            named.extend(in_column.map(Pitcher::named));
        }

        let mut pitchers = counted;
        let is_only_one = named.len() == 1;
        for pitcher in named {
            let Some(place) = find(&pitchers, pitcher.name.as_str()) else {
                pitchers.push(pitcher);
                continue;
            };
            pitchers[place].number = pitchers[place].number.or(pitcher.number);
            if is_only_one {
                pitchers[..=place].rotate_right(1);
            }
        }
        pitchers.truncate(Roster::MOST_PITCHERS);
        Ok(pitchers)
    }

    /// Returns the league of `team`, if the table shows how it batted.
    fn league_of(
        &self,
        team: &PartialTeam,
        era: Option<Era>,
        notes: &mut Vec<ImportNote>,
    ) -> Option<League> {
        /// Pitchers who bat in their own place have about one at-bat in sixteen.
        const MOST_AT_BATS_FOR_ONE_OF_A_PITCHER: u64 = 30;

        let line = self.league?;
        let batting = line.batting()?;
        notes.push(ImportNote::League(line.source));

        let at_bats = |stats: &BattingStats| u64::from(stats.at_bats.unwrap_or(0));
        let hitters = team.batters.iter().chain(&team.bench);
        let of_hitters: u64 = hitters.map(|hitter| at_bats(&hitter.stats)).sum();
        let mut ninth_batter = NinthBatter::DesignatedHitter;
        if MOST_AT_BATS_FOR_ONE_OF_A_PITCHER * at_bats(&team.pitchers_batting) > of_hitters {
            ninth_batter = NinthBatter::Pitcher;
            notes.push(ImportNote::NoDesignatedHitter);
        }
        let year = self.shared.year.as_deref().unwrap_or_default();
        let league = self.shared.league.as_deref().unwrap_or_default();
        Some(League {
            name: Name::new(&format!("{year} {league}")).ok(),
            batting,
            errors: None,
            era,
            ninth_batter,
        })
    }
}

/// Returns the place of the pitcher who is called `name`.
fn find(pitchers: &[Pitcher], name: &str) -> Option<usize> {
    let name = Name::new(name).ok()?;
    pitchers.iter().position(|pitcher| pitcher.name == name)
}

/// Removes the reserves who only batted because they pitched, and returns the sum of their counts.
/// In a club, pitchers bat as much as anyone, and those stay.
fn take_pitchers_off_the_bench(selection: &mut Selection, pitchers: &[Pitcher]) -> BattingStats {
    let turns = |row: &PlayerRow| u64::from(row.playing_time().unwrap_or(0));
    let regulars = selection.regulars.iter();
    let of_regulars: u64 = regulars.map(|regular| turns(regular.row)).sum();

    let mut sum = BattingStats::default();
    selection.reserves.retain(|Candidate { row, .. }| {
        let Some(place) = find(pitchers, &row.name) else {
            return true;
        };
        let outs = u64::from(pitchers[place].stats.outs.unwrap_or(0));
        let mostly_pitched = row.is_pitcher || outs > turns(row);
        // He batted less than a third as much as the average regular, or it is not known how much.
        let seldom_batted = 3 * Team::BATTERS as u64 * turns(row) <= of_regulars;
        let mut with_his = sum;
        with_his.add(&row.stats);
        let goes =
            mostly_pitched && seldom_batted && possible_counts::check_batter(&with_his).is_ok();
        if goes {
            sum = with_his;
        }
        !goes
    });
    sum
}

/// Keeps as many reserves as a bench holds, and puts them in the table's order.
fn fill_the_bench(selection: &mut Selection) {
    let size = selection.reserves.len().min(Roster::MOST_ON_BENCH);
    for reserve in selection.reserves.split_off(size) {
        let player = leave_out(reserve.row, LeftOutReason::NoRoom);
        selection.left_out.push(player);
    }
    selection.reserves.sort_by_key(|reserve| reserve.row.line);
    selection.left_out.sort_by_key(|player| player.line);
}
