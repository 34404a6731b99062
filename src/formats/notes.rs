//! What an import decided on the way, to be told to the user. The wording is in `words`.

use super::CountError;
use super::table::Grouping;
use crate::game::{AverageError, Name, NameError};

/// Something that an import guessed, changed or left out. Lines and columns count from 1.
#[derive(Debug, PartialEq, Eq)]
pub enum ImportNote {
    /// The file was taken to be in the legacy encoding of this name.
    Encoding(&'static str),
    /// Of several sheets, this one was read.
    Sheet(String),
    /// This sheet holds pitchers, who were not asked for.
    PitchingSheet(String),
    /// A team's file states no version, and what is on this line is not valid in version 2.
    ReadAsVersion1 {
        line: usize,
    },

    /// There was no header, so the names and averages were taken from these columns.
    Columns {
        name: usize,
        average: usize,
    },
    /// No heading of names was known, so they were taken from this column.
    NameColumn(usize),
    /// Only spaces set the columns apart.
    SpacedColumns,
    /// The column with this heading was taken for the season's averages.
    SeasonAverages(String),
    /// The cells of teams were taken to hold a year, a team and a position.
    TeamCodes,
    /// A blank cell of this grouping was taken to repeat the one above.
    BlankMeansAbove(Grouping),
    /// A row without a name was taken for another game of the player above.
    BlankNameMeansAbove,
    /// The figure in brackets after each name was taken for the player's number.
    NumbersInNames,
    /// Of several groups of columns, the one that is the total of the others was read.
    TotalColumns,
    /// This many games have columns of their own, and were added up.
    GamesAcross(usize),
    /// Nothing was read from the columns with these headings.
    UnusedColumns(Vec<String>),
    /// Another table begins on this line, and has neither batters nor pitchers.
    UnknownTable(usize),
    /// Another table begins on this line, and its players were taken for the same team.
    TablesJoined(usize),
    /// Another table begins on this line, and its rows for the players above were not added.
    LaterTableSkipped(usize),

    /// This many rows have no team, and were taken to be on none.
    WithoutTeam(usize),
    /// The row on this line is the sum of the others.
    TotalsRow(usize),
    /// Players' own totals were not added to their games.
    SubtotalsSkipped,
    /// These rows were added up, and belong to this many players.
    AddedUp {
        rows: usize,
        players: usize,
    },
    /// Rows that say the same of one player were taken once.
    RepeatsMerged,
    /// Players have several rows and no counts to add up, so each one's first was taken.
    FirstRowsOnly,
    /// Each of these names was taken to belong to several players.
    Namesakes(Vec<Name>),
    /// There are this many rows, which is too many to list everyone who is left out.
    TooManyRows(usize),

    /// Some averages were rounded to three decimals.
    Rounded,
    /// Some counts had decimals, and were rounded.
    RoundedCounts,
    /// Some averages were worked out from hits and at-bats.
    WorkedOut,
    /// Hits were worked out from averages and at-bats.
    HitsWorkedOut,
    /// Hits were added up from singles, doubles, triples and home runs.
    HitsAddedUp,
    /// Walks were worked out from plate appearances, at-bats and sacrifices.
    WalksWorkedOut,
    /// Batters who were hit by a pitch are counted among the walks.
    WalksIncludeHitByPitch,
    /// Counts were worked out from rates, such as `K/9`.
    CountsFromRates,
    /// A cell holds no figure, so that figure is not known.
    UnreadCell {
        line: usize,
        heading: String,
        text: String,
    },
    /// A player's counts cannot be true, so he has none.
    ImpossibleCounts {
        name: Name,
        line: usize,
        error: CountError,
    },
    /// The counts are one game's, beside a season's averages, and were not kept.
    CountsOfOneGame,
    /// The averages of these players are not their hits over their at-bats.
    AveragesDisagree(Vec<Name>),
    /// These batters are better or worse than the classic rules allow.
    Held(Vec<HeldAverage>),

    /// The batters were put in the order that a column gives, which is not that of the rows.
    Reordered,
    /// There were more than nine batters, and this many are on the bench.
    Bench {
        size: usize,
        chosen_by: ChosenBy,
    },
    /// This pitcher has batted more than a regular, and is not in the lineup.
    PitcherDoesNotStart(Name),
    /// The pitchers' own batting was added up into one line.
    PitchersBatting,
    League(LeagueSource),
    /// The pitchers batted so much that the league was taken to have no designated hitter.
    NoDesignatedHitter,
    /// These players are in the table, but not on the team.
    LeftOut(Vec<LeftOut>),

    /// The file names no pitcher, so the team has this placeholder.
    NoPitcher(Name),
    /// The team has this many pitchers, and this one starts.
    Staff {
        size: usize,
        starter: Name,
    },
    /// The table has no starts, so they were judged by the innings in a game.
    StartsEstimated,
    /// The table of pitchers calls its team or year this, and that of the batters does not.
    OtherGroup {
        by: Grouping,
        value: String,
    },
    /// The table of batters has pitching too, which could not be read.
    PitchersNotRead,
    /// These notes are about the table of pitchers.
    OfPitchers(Vec<ImportNote>),
}

impl ImportNote {
    /// Returns whether it tells how the team was made up, and not how the table was read.
    pub fn is_of_who_plays(&self) -> bool {
        matches!(
            self,
            ImportNote::Bench { .. }
                | ImportNote::PitcherDoesNotStart(_)
                | ImportNote::PitchersBatting
                | ImportNote::League(_)
                | ImportNote::NoDesignatedHitter
                | ImportNote::LeftOut(_)
                | ImportNote::Staff { .. }
        )
    }

    /// Returns whether it tells why a table has fewer players than rows.
    pub(super) fn tells_of_fewer_players(&self) -> bool {
        matches!(
            self,
            ImportNote::WithoutTeam(_)
                | ImportNote::TotalsRow(_)
                | ImportNote::AddedUp { .. }
                | ImportNote::RepeatsMerged
                | ImportNote::FirstRowsOnly
                | ImportNote::LaterTableSkipped(_)
                | ImportNote::UnknownTable(_)
        )
    }

    pub(super) fn is_of_encoding(&self) -> bool {
        match self {
            ImportNote::Encoding(_) => true,
            ImportNote::OfPitchers(notes) => notes.iter().any(ImportNote::is_of_encoding),
            _ => false,
        }
    }

    /// Adds this note to `notes`, unless it is there already.
    pub fn add_to(self, notes: &mut Vec<ImportNote>) {
        if !notes.contains(&self) {
            notes.push(self);
        }
    }
}

/// A batter whose classic average is held within the range, and his true counts.
#[derive(Debug, PartialEq, Eq)]
pub struct HeldAverage {
    pub name: Name,
    pub hits: u32,
    pub at_bats: u32,
}

/// What made nine of a table's batters the regulars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChosenBy {
    AtBats,
    PlateAppearances,
    /// The table does not say how much anyone played, so they are the first nine.
    Place,
}

/// Where in a table a league's line was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeagueSource {
    /// It is the sum of this many teams.
    AllTeams { teams: usize },
    /// A row is labelled as the league's average.
    Row { line: usize },
}

/// A player who is in the table, but not on the team.
#[derive(Debug, PartialEq, Eq)]
pub struct LeftOut {
    /// The line of the player's row, counted from 1.
    pub line: usize,
    pub name: String,
    pub reason: LeftOutReason,
}

/// Why a player was left out.
#[derive(Debug, PartialEq, Eq)]
pub enum LeftOutReason {
    /// The name is not valid.
    Name(NameError),
    /// The average, which the table writes as `text`, is missing or not valid.
    Average {
        text: String,
        error: AverageError,
    },
    NoAtBats,
    /// No average can be had from the counts.
    Counts(CountError),
    /// The bench or the staff is full of players who played more.
    NoRoom,
}
