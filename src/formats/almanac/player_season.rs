//! What one player did for one team in one season, and what kind of player that makes him.

use super::cells::Cells;
use crate::game::roster::{BattingStats, Hitter, PitchingStats, Position, RosterPosition};
use crate::game::{Average, Name, Team};

/// The places in a lineup, in the order in which the data file gives the games at each.
pub const POSITIONS: [Position; Team::BATTERS] = [
    Position::Catcher,
    Position::FirstBase,
    Position::SecondBase,
    Position::ThirdBase,
    Position::Shortstop,
    Position::LeftField,
    Position::CentreField,
    Position::RightField,
    Position::DesignatedHitter,
];

/// A pitcher is a hitter as well if he has this many games at other positions and this many turns.
const TWO_WAY_GAMES: u32 = 15;
const TWO_WAY_TURNS: u32 = 100;

/// Empty turns that are added under each rate, so that a hot week does not outrank a good year.
const EXTRA_TURNS: u32 = 50;

pub struct PlayerSeason {
    pub name: Name,
    pub batting: BattingStats,
    /// His games at each of [`POSITIONS`].
    pub games_at: [u32; POSITIONS.len()],
    pub pitching: Option<PitchingStats>,
}

impl PlayerSeason {
    pub fn from_row(row: &str) -> Option<PlayerSeason> {
        let mut cells = Cells::of(row);
        Some(PlayerSeason {
            name: Name::new(cells.text()?).ok()?,
            batting: cells.batting(),
            games_at: POSITIONS.map(|_| cells.number().unwrap_or(0)),
            pitching: cells.has_more().then(|| cells.pitching()),
        })
    }

    pub fn to_hitter(&self, position: Option<Position>) -> Hitter {
        let hits = self.batting.hits.unwrap_or(0);
        let at_bats = self.batting.at_bats.unwrap_or(0);
        Hitter {
            name: self.name.clone(),
            average: Average::nearest(hits, at_bats),
            position: position.map(RosterPosition::At),
            number: None,
            stats: self.batting,
        }
    }

    /// Returns where he played most, or `None` if he was only a pinch hitter.
    pub fn usual_position(&self) -> Option<Position> {
        let positions = POSITIONS.into_iter().zip(self.games_at);
        let (position, games) = positions.max_by_key(|&(_, games)| games)?;
        (games > 0).then_some(position)
    }

    /// Returns whether he belongs in the lineup or on the bench. He may be a pitcher as well.
    pub fn is_hitter(&self) -> bool {
        let is_two_way = self.games_in_lineup() >= TWO_WAY_GAMES && self.turns() >= TWO_WAY_TURNS;
        self.turns() > 0 && (is_two_way || !self.mostly_pitched())
    }

    pub fn mostly_pitched(&self) -> bool {
        let games_pitched = self.pitching.and_then(|pitching| pitching.games);
        games_pitched.unwrap_or(0) > self.games_in_lineup()
    }

    fn games_in_lineup(&self) -> u32 {
        self.games_at.iter().sum()
    }

    pub fn turns(&self) -> u32 {
        let stats = &self.batting;
        let endings = [
            stats.at_bats,
            stats.walks,
            stats.hit_by_pitch,
            stats.sacrifice_flies,
            stats.sacrifice_bunts,
        ];
        endings.into_iter().flatten().sum()
    }

    /// Returns one of his counts for each turn, marked down if he had few turns.
    pub fn rate(&self, count: Option<u32>) -> f64 {
        f64::from(count.unwrap_or(0)) / f64::from(self.turns() + EXTRA_TURNS)
    }

    pub fn on_base(&self) -> f64 {
        let stats = &self.batting;
        self.rate(stats.hits) + self.rate(stats.walks) + self.rate(stats.hit_by_pitch)
    }

    /// Returns his on-base rate plus his slugging, both marked down if he had few turns.
    pub fn on_base_plus_slugging(&self) -> f64 {
        let stats = &self.batting;
        let count = |count: Option<u32>| count.unwrap_or(0);
        let total_bases = count(stats.hits)
            + count(stats.doubles)
            + 2 * count(stats.triples)
            + 3 * count(stats.home_runs);
        self.on_base() + f64::from(total_bases) / f64::from(count(stats.at_bats) + EXTRA_TURNS)
    }
}
