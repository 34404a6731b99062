//! What a box score holds.

use serde::{Deserialize, Serialize};

use crate::game::real::{Decision, Place};
use crate::game::roster::{PlayerId, Position};
use crate::game::{Cell, Pair};

/// The figures of a game, up to some step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoxScore {
    /// Each team's figures, by [`Side`](crate::game::Side).
    pub teams: Pair<TeamBox>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fielder {
    Player(PlayerId),
    /// Nobody is known to play this position.
    At(Position),
}

/// One team's half of the box score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TeamBox {
    /// The runs of each inning. Both teams have a cell for every inning that is scheduled or begun.
    pub cells: Vec<Cell>,
    /// Everyone who has been in the order, once each: by place, and then as they came in.
    pub batters: Vec<BatterBox>,
    /// Everyone who has pitched, once each, as they came in.
    pub pitchers: Vec<PitcherBox>,
    /// The sum of the batters' lines.
    pub batting: BattingLine,
    /// The sum of the pitchers' lines.
    pub pitching: PitchingLine,
    /// Who made each of this team's errors.
    pub errors: Vec<Fielder>,
    /// The double plays that this team's fielders turned.
    pub double_plays: u32,
    pub left_on_base: u32,
    /// Whether each of this team's runs was earned, in the order in which they scored.
    pub runs_were_earned: Vec<bool>,
}

impl TeamBox {
    /// Returns the row of `player`, if he has been in the order.
    pub fn batter(&self, player: PlayerId) -> Option<&BatterBox> {
        self.batters.iter().find(|row| row.player == player)
    }

    /// Returns the row of `player`, if he has been on the mound.
    pub fn pitcher(&self, player: PlayerId) -> Option<&PitcherBox> {
        self.pitchers.iter().find(|row| row.player == player)
    }

    /// Returns the row of the pitcher who got `decision`, if he is on this team.
    pub fn pitcher_with(&self, decision: Decision) -> Option<&PitcherBox> {
        self.pitchers
            .iter()
            .find(|row| row.decision == Some(decision))
    }
}

/// A batter's row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BatterBox {
    pub player: PlayerId,
    pub place: Place,
    /// The position at which he came in.
    pub position: Option<Position>,
    pub line: BattingLine,
}

/// A pitcher's row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PitcherBox {
    pub player: PlayerId,
    pub line: PitchingLine,
    /// `None` for everyone until the game is over.
    pub decision: Option<Decision>,
}

/// What a batter, or a whole team, has done at the plate and on the bases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BattingLine {
    pub turns: u32,
    pub at_bats: u32,
    pub runs: u32,
    pub hits: u32,
    pub doubles: u32,
    pub triples: u32,
    pub home_runs: u32,
    pub runs_batted_in: u32,
    pub walks: u32,
    pub hit_by_pitch: u32,
    pub strikeouts: u32,
    pub steals: u32,
    pub caught_stealing: u32,
    pub sacrifice_flies: u32,
    pub sacrifice_bunts: u32,
    pub grounded_into_double_plays: u32,
}

/// What a pitcher, or a whole staff, has thrown and allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PitchingLine {
    pub outs: u32,
    pub batters_faced: u32,
    pub hits: u32,
    pub runs: u32,
    pub earned_runs: u32,
    pub walks: u32,
    pub hit_by_pitch: u32,
    pub strikeouts: u32,
    pub home_runs: u32,
    pub wild_pitches: u32,
    pub pitches: u32,
}

impl BattingLine {
    /// Adds another line to this one.
    pub fn add(&mut self, other: BattingLine) {
        self.turns += other.turns;
        self.at_bats += other.at_bats;
        self.runs += other.runs;
        self.hits += other.hits;
        self.doubles += other.doubles;
        self.triples += other.triples;
        self.home_runs += other.home_runs;
        self.runs_batted_in += other.runs_batted_in;
        self.walks += other.walks;
        self.hit_by_pitch += other.hit_by_pitch;
        self.strikeouts += other.strikeouts;
        self.steals += other.steals;
        self.caught_stealing += other.caught_stealing;
        self.sacrifice_flies += other.sacrifice_flies;
        self.sacrifice_bunts += other.sacrifice_bunts;
        self.grounded_into_double_plays += other.grounded_into_double_plays;
    }
}

impl PitchingLine {
    /// Adds another line to this one.
    pub fn add(&mut self, other: PitchingLine) {
        self.outs += other.outs;
        self.batters_faced += other.batters_faced;
        self.hits += other.hits;
        self.runs += other.runs;
        self.earned_runs += other.earned_runs;
        self.walks += other.walks;
        self.hit_by_pitch += other.hit_by_pitch;
        self.strikeouts += other.strikeouts;
        self.home_runs += other.home_runs;
        self.wild_pitches += other.wild_pitches;
        self.pitches += other.pitches;
    }
}
