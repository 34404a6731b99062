//! One pass over a table, keeping only the rows of the roster that was asked for.

use super::columns::column_number;
use super::grouping_column::GroupingColumn;
use super::player_list::{PlayerList, PlayerSeason};
use super::player_row::PlayerRow;
use super::shape::TableShape;
use super::split::{RawRow, RowSplitter};
use super::{Filter, Grouping, PeopleTable, loose, names, select};
use crate::formats::{ImportNote, LocatedError, PartialTeam, TableError, TeamError, encoding};
use crate::game::Name;
use crate::game::roster::{Hitter, Pitcher};

/// In a column headed "Pitcher", anything shorter is a mark such as `x` or `-`, and not a name.
const SHORTEST_PITCHER_NAME: usize = 2;

/// What a table says of one team, before nine batters are chosen from it.
#[derive(Debug)]
pub struct RosterTable {
    /// The team's name, if the table gives exactly one.
    pub team: Option<String>,
    /// The pitcher's name, if the table has a column for it.
    pub pitcher: Option<String>,
    /// The players, in the table's order.
    pub rows: Vec<PlayerRow>,
    pub notes: Vec<ImportNote>,
}

impl RosterTable {
    /// Reads all of a pasted text, whichever line ends it has.
    pub fn from_paste(text: &str) -> Result<RosterTable, LocatedError> {
        let text = encoding::with_unix_line_ends(text.to_owned());
        RosterTable::read(&text, &Filter::default(), None)
    }

    /// Reads the rows that `filter` asks for. `people` gives the names if the table has only ids.
    pub fn read(
        text: &str,
        filter: &Filter,
        people: Option<&PeopleTable>,
    ) -> Result<RosterTable, LocatedError> {
        let shape = TableShape::detect(text)?;
        let mut splitter = RowSplitter::new(text, shape.separator);
        let mut reader = TableReader::new(shape, filter, people)?;
        while let Some(row) = splitter.next_row()? {
            reader
                .read_row(row)
                .map_err(|error| error.on_line(row.line))?;
        }
        Ok(reader.finish()?)
    }

    /// Chooses nine batters and a pitcher.
    pub fn choose_team(mut self) -> Result<PartialTeam, LocatedError> {
        let batters = select::lineup(&self.rows, &mut self.notes)?;
        Ok(PartialTeam {
            name: name_if_valid(self.team.as_deref()),
            starter: self.pitcher_name()?.map(Pitcher::named),
            notes: self.notes,
            ..PartialTeam::new(batters.map(Hitter::from))
        })
    }

    /// Returns the name of the pitcher who has a row, or else the one in the pitcher's column.
    fn pitcher_name(&self) -> Result<Option<Name>, LocatedError> {
        let Some(row) = select::pitcher(&self.rows) else {
            return Ok(name_if_valid(self.pitcher.as_deref()));
        };
        match Name::new(&row.name) {
            Ok(name) => Ok(Some(name)),
            Err(error) => Err(TeamError::Name(error).on_line(row.line)),
        }
    }
}

/// Returns a text as a name. One that cannot be a name is treated as not given.
fn name_if_valid(text: Option<&str>) -> Option<Name> {
    Name::new(text?).ok()
}

/// Takes the rows of a text from the top down, and builds a [`RosterTable`] of them.
struct TableReader<'a> {
    shape: TableShape,
    people: Option<&'a PeopleTable>,
    teams: GroupingColumn,
    years: GroupingColumn,
    players: PlayerList,
    /// The name from a line such as `Team: Gulls`.
    labelled_team: Option<String>,
    /// The first name in the column headed "Pitcher".
    pitcher: Option<String>,
    notes: Vec<ImportNote>,
}

impl<'a> TableReader<'a> {
    fn new(
        shape: TableShape,
        filter: &Filter,
        people: Option<&'a PeopleTable>,
    ) -> Result<TableReader<'a>, TableError> {
        let columns = &shape.columns;
        if !columns.has_names() && people.is_none() {
            return Err(TableError::NeedsPeople);
        }

        let mut notes = Vec::new();
        if shape.header.is_none()
            && let Some(name) = columns.player()
            && let Some(average) = columns.average()
        {
            notes.push(ImportNote::Columns {
                name: column_number(name),
                average: column_number(average),
            });
        }

        Ok(TableReader {
            teams: GroupingColumn::new(Grouping::Team, columns.team, filter)?,
            years: GroupingColumn::new(Grouping::Year, columns.year, filter)?,
            shape,
            people,
            players: PlayerList::default(),
            labelled_team: None,
            pitcher: None,
            notes,
        })
    }

    /// Keeps a row if it is wanted. Nearly all rows of a league-wide table are not, so whatever
    /// takes time belongs in `keep_row`.
    fn read_row(&mut self, row: &RawRow) -> Result<(), TableError> {
        if !self.shape.is_player_row(row) {
            return Ok(());
        }

        // The team comes first, so that the years on offer are those of the wanted team.
        self.teams.advance_to(row);
        if !self.teams.current_is_wanted() {
            return Ok(());
        }
        self.years.advance_to(row);
        if !self.years.current_is_wanted() {
            return Ok(());
        }

        // Once a choice is due, only the teams and years to choose from matter.
        if self.needs_choice(&self.teams) || self.needs_choice(&self.years) {
            return Ok(());
        }
        self.keep_row(row)
    }

    /// Returns whether the person must choose one of the values of `column`.
    ///
    /// Nine batters and a pitcher are a roster even if they come from ten teams.
    fn needs_choice(&self, column: &GroupingColumn) -> bool {
        column.is_undecided() && self.players.is_more_than_a_roster()
    }

    fn keep_row(&mut self, row: &RawRow) -> Result<(), TableError> {
        let row = self.shape.fit_row(row)?;
        let player = PlayerRow::read(&row, &self.shape.columns, self.people, &mut self.notes)?;
        if self.shape.header.is_some() {
            self.keep_row_under_header(player, &row);
        } else {
            self.keep_loose_line(player, &row);
        }
        Ok(())
    }

    fn keep_row_under_header(&mut self, player: PlayerRow, row: &RawRow) {
        let columns = &self.shape.columns;
        let pitcher = names::player_name(row.optional_cell(columns.pitcher));
        if self.pitcher.is_none() && pitcher.chars().count() >= SHORTEST_PITCHER_NAME {
            self.pitcher = Some(pitcher.to_owned());
        }

        // Counts can be added up, but stated averages cannot.
        let player_id = row.optional_cell(columns.player_id).trim();
        if player_id.is_empty() || columns.average().is_some() {
            self.players.add(player);
            return;
        }
        let season = PlayerSeason {
            player_id: player_id.to_owned(),
            team: self.teams.current().to_owned(),
            year: self.years.current().to_owned(),
        };
        self.players.add_stint(season, player);
    }

    /// Keeps a line of a table with no header, which may name the team and not a player.
    fn keep_loose_line(&mut self, mut player: PlayerRow, row: &RawRow) {
        if player.average.is_err()
            && let Some(team) = loose::team_name(row)
        {
            self.labelled_team = Some(team.to_owned());
            return;
        }
        loose::remove_numbering(&mut player, self.players.count() + 1);
        loose::recognise_pitcher(&mut player, row);
        self.players.add(player);
    }

    /// Returns the table, or an error if the filter matched nothing or left too much.
    fn finish(mut self) -> Result<RosterTable, TableError> {
        let team = self.settle(&self.teams)?;
        self.settle(&self.years)?;
        let rows = self.players.finish(&mut self.notes);
        Ok(RosterTable {
            team: team.or(self.labelled_team),
            pitcher: self.pitcher,
            rows,
            notes: self.notes,
        })
    }

    /// Returns the team or year that the kept rows share, or an error if one is yet to be chosen.
    fn settle(&self, column: &GroupingColumn) -> Result<Option<String>, TableError> {
        if self.needs_choice(column) {
            return Err(column.must_choose());
        }
        column.shared_value()
    }
}
