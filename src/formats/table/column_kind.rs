//! The things that a column can hold.

use crate::game::roster::{BattingCount, PitchingCount};

/// A cell with more at-bats than this is of several games.
pub const MOST_AT_BATS_IN_A_GAME: u32 = 10;

/// A column that tells who a player is, or where he belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Name,
    /// A heading such as "Batter", which names the player unless a plainer column does.
    Player,
    GivenName,
    FamilyName,
    /// A family name that is said before the given name, as in Korea and Japan.
    LeadingFamilyName,
    PlayerId,
    Number,
    Position,
    BattingOrder,
    /// The name of the team's pitcher beside the batters, or of each pitcher in their own table.
    Pitcher,
    TeamName,
    /// A team's name or its code.
    Team,
    TeamCode,
    Year,
    League,
    /// A date, an opponent or a stint: whatever tells apart the rows of one player.
    Game,
}

/// A column that tells how a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Batting(BattingCount),
    Average,
    Singles,
    /// A count as a percentage of plate appearances, such as `BB%`.
    ShareOfTurns(BattingCount),
    /// Steals and attempts in one cell: `12-15`.
    StealsAndAttempts,

    Pitching(PitchingCount),
    Innings,
    Era,
    /// A count for each nine innings, such as `K/9`.
    PerNineInnings(PitchingCount),
    /// Walks and hits for each inning.
    Whip,
    /// The average on balls in play.
    Babip,
    /// Wins and losses in one cell: `10-4`.
    WinsAndLosses,

    /// Games and starts in one cell: `31-30`.
    GamesAndStarts,
    /// Walks and times hit by a pitch, counted together as in Korea and Japan.
    WalksAndHitByPitch,
}

impl Figure {
    pub const AT_BATS: Figure = Figure::Batting(BattingCount::AtBats);
    pub const HITS: Figure = Figure::Batting(BattingCount::Hits);
    pub const EXTRA_BASE_HITS: [Figure; 3] = [
        Figure::Batting(BattingCount::Doubles),
        Figure::Batting(BattingCount::Triples),
        Figure::Batting(BattingCount::HomeRuns),
    ];
    pub const OUTS: Figure = Figure::Pitching(PitchingCount::Outs);
}
