//! How the details of a player, the team or the league are set out in rows.

use crate::game::roster::{BattingCount as Batter, PitchingCount as Pitcher};
use crate::store::Detail::{self, Batting, Pitching};
use crate::store::{Owner, RosterField};

/// The most fields in a row.
pub const COLUMNS: u16 = 6;

const HITTER: &[&[Detail]] = &[
    &[
        Detail::Number,
        Detail::Position,
        Detail::AT_BATS,
        Detail::HITS,
        Batting(Batter::Doubles),
        Batting(Batter::Triples),
    ],
    &[
        Batting(Batter::HomeRuns),
        Batting(Batter::Walks),
        Batting(Batter::HitByPitch),
        Batting(Batter::Strikeouts),
        Batting(Batter::Steals),
        Batting(Batter::CaughtStealing),
    ],
    LESSER_BATTING_COUNTS,
];

const LESSER_BATTING_COUNTS: &[Detail] = &[
    Batting(Batter::SacrificeFlies),
    Batting(Batter::SacrificeBunts),
    Batting(Batter::Games),
    Batting(Batter::PlateAppearances),
    Batting(Batter::Runs),
    Batting(Batter::RunsBattedIn),
];

const PITCHER: &[&[Detail]] = &[
    &[
        Detail::Number,
        Pitching(Pitcher::Games),
        Pitching(Pitcher::Starts),
        Detail::INNINGS,
        Pitching(Pitcher::Hits),
        Pitching(Pitcher::EarnedRuns),
    ],
    &[
        Pitching(Pitcher::HomeRuns),
        Pitching(Pitcher::Walks),
        Pitching(Pitcher::HitByPitch),
        Pitching(Pitcher::Strikeouts),
        Pitching(Pitcher::BattersFaced),
        Detail::Era,
    ],
    &[
        Pitching(Pitcher::Wins),
        Pitching(Pitcher::Losses),
        Pitching(Pitcher::Saves),
    ],
];

const LEAGUE: &[&[Detail]] = &[
    &[Detail::Name, Detail::NinthBatter],
    &[
        Detail::AT_BATS,
        Detail::HITS,
        Batting(Batter::Doubles),
        Batting(Batter::Triples),
        Batting(Batter::HomeRuns),
        Batting(Batter::Walks),
    ],
    &[
        Batting(Batter::HitByPitch),
        Batting(Batter::Strikeouts),
        Batting(Batter::Steals),
        Batting(Batter::CaughtStealing),
        Detail::Errors,
        Detail::Era,
    ],
    LESSER_BATTING_COUNTS,
];

const TEAM: &[&[Detail]] = &[&[Detail::PrimaryColour, Detail::SecondaryColour]];

/// Returns the fields of `owner` that no list of players has, row by row.
pub fn of(owner: Owner) -> Vec<Vec<RosterField>> {
    let rows = match owner {
        Owner::Team => TEAM,
        Owner::League => LEAGUE,
        Owner::Batter(_) | Owner::Bench(_) => HITTER,
        Owner::Pitcher(_) => PITCHER,
    };
    let fields_of = |row: &&[Detail]| row.iter().map(|&detail| owner.field(detail)).collect();
    rows.iter().map(fields_of).collect()
}

/// Returns how many of the [`COLUMNS`] a field takes.
pub fn columns_for(detail: Detail) -> u16 {
    match detail {
        Detail::Name => 4,
        Detail::NinthBatter | Detail::PrimaryColour | Detail::SecondaryColour => 2,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_detail_can_be_reached_exactly_once() {
        for owner in [Owner::Team, Owner::League, Owner::Bench(0), Owner::STARTER] {
            let fields = of(owner).concat();
            for detail in owner.details() {
                let is_in_a_list = detail.is_name_or_average() && owner != Owner::League;
                let times = fields.iter().filter(|field| field.detail == detail).count();
                assert_eq!(times, usize::from(!is_in_a_list), "{owner:?} {detail:?}");
            }
        }
    }
}
