//! Reading a table, and keeping only the rows of the roster that was asked for.

use std::borrow::Cow;

use super::groups::Groups;
use super::header::Header;
use super::league_line::LeagueLine;
use super::player_list::PlayerList;
use super::player_row::PlayerRow;
use super::shape::TableShape;
use super::split::RawRow;
use super::{Filter, PeopleTable, TableKind, cells, loose, names, rows, sample, spaces};
use crate::formats::document::Document;
use crate::formats::{ImportNote, LocatedError, TableError};
use crate::game::roster::ShirtNumber;

/// In a column headed "Pitcher", anything shorter is a mark such as `x` or `-`, and not a name.
const SHORTEST_PITCHER_NAME: usize = 2;

/// What a table says of the batters or the pitchers of one team.
#[derive(Debug)]
pub struct RosterTable {
    /// The team's name, if the table gives exactly one.
    pub team: Option<String>,
    /// The pitcher's name, if the table has a column for it.
    pub pitcher: Option<String>,
    /// The players, in the table's order.
    pub rows: Vec<PlayerRow>,
    /// The team, the year and the league that all the rows share.
    pub shared: Filter,
    pub(super) league: Option<LeagueLine>,
    pub notes: Vec<ImportNote>,
}

impl RosterTable {
    /// Reads all the players of this `kind` in a pasted text, which may be a page of several tables.
    pub fn from_paste(text: &str, kind: TableKind) -> Result<RosterTable, LocatedError> {
        let sheets = Document::from_text(text)?.sheets;
        let mut texts = sheets.iter().map(|sheet| sheet.text.as_str());
        let of_kind = texts
            .clone()
            .find(|text| RosterTable::has_header(text, kind));
        let text = of_kind.or_else(|| texts.next()).unwrap_or_default();
        RosterTable::read(text, kind, &Filter::default(), None)
    }

    /// Returns whether a text has the header of a table of this `kind`, judging by its top alone.
    pub fn has_header(text: &str, kind: TableKind) -> bool {
        let text = with_separators(sample::top(text));
        let has_figures = |header: &Header| {
            header.is_complete() || (header.is_partial() && header.columns.main_figure().is_some())
        };
        Header::find(&text, kind, has_figures).is_some()
    }

    /// Reads the rows that `filter` asks for. `people` gives the names if the table has only ids.
    pub fn read(
        text: &str,
        kind: TableKind,
        filter: &Filter,
        people: Option<&PeopleTable>,
    ) -> Result<RosterTable, LocatedError> {
        let mut notes = Vec::new();
        let text = with_separators(text);
        if let Cow::Owned(_) = text {
            notes.push(ImportNote::SpacedColumns);
        }
        let shape = TableShape::detect(&text, kind, &mut notes)?;
        let people = match people {
            _ if shape.columns.has_names() => None,
            Some(people) => Some(people),
            None => return Err(TableError::NeedsPeople.into()),
        };

        let mut reader = TableReader::new(&shape, filter, notes)?;
        let unknown_table =
            rows::for_each(&text, &shape, |shape, row| reader.read_row(shape, row))?;
        let mut table = reader.finish()?;
        table
            .notes
            .extend(unknown_table.map(ImportNote::UnknownTable));
        if let Some(people) = people {
            people.name(&mut table.rows)?;
        }
        // Without a filter, a table of several teams would not have come this far.
        if filter.team.is_some()
            && let Some(league) = LeagueLine::of_all_teams(&text, &shape, &table.shared)?
        {
            table.league = Some(league);
        }
        Ok(table)
    }
}

/// Returns the text with tabs between its columns, if only spaces set them apart.
fn with_separators(text: &str) -> Cow<'_, str> {
    let has_header = |kind| Header::find(text, kind, Header::is_complete).is_some();
    if has_header(TableKind::Batting) || has_header(TableKind::Pitching) {
        return Cow::Borrowed(text);
    }
    spaces::to_tabs(text).map_or(Cow::Borrowed(text), Cow::Owned)
}

/// Takes the rows of a text from the top down, and builds a [`RosterTable`] of them.
struct TableReader {
    groups: Groups,
    players: PlayerList,
    /// The name from a line such as `Team: Gulls`.
    labelled_team: Option<String>,
    /// The first name in the column headed "Pitcher".
    pitcher: Option<String>,
    /// The name and the number that a row without a name belongs to, in a log of games.
    last_named: Option<(String, Option<ShirtNumber>)>,
    /// The row that is labelled as the league's average.
    league: Option<LeagueLine>,
    notes: Vec<ImportNote>,
}

impl TableReader {
    fn new(
        shape: &TableShape,
        filter: &Filter,
        notes: Vec<ImportNote>,
    ) -> Result<TableReader, TableError> {
        Ok(TableReader {
            groups: Groups::new(filter, &shape.columns)?,
            players: PlayerList::new(&shape.columns),
            labelled_team: None,
            pitcher: None,
            last_named: None,
            league: None,
            notes,
        })
    }

    /// Keeps a row if it is wanted. Nearly all rows of a league-wide table are not, so whatever
    /// takes time belongs in `keep_row`.
    fn read_row(&mut self, shape: &TableShape, row: &RawRow) -> Result<(), LocatedError> {
        if !shape.is_player_row(row) {
            self.league = self.league.or_else(|| LeagueLine::in_row(row, shape));
            return Ok(());
        }
        // Once a choice is due, only the teams and years to choose from matter.
        if !self.groups.advance_to(row, &shape.columns) || self.needs_choice() {
            return Ok(());
        }
        self.keep_row(shape, row)
    }

    /// Returns whether the person must choose a team, a year or a league.
    ///
    /// Nine batters and a pitcher are a roster even if they come from ten teams.
    fn needs_choice(&self) -> bool {
        self.groups.is_undecided() && self.players.is_more_than_a_roster()
    }

    fn keep_row(&mut self, shape: &TableShape, row: &RawRow) -> Result<(), LocatedError> {
        let on_this_line = |error: TableError| error.on_line(row.line);
        let row = shape.fit_row(row).map_err(on_this_line)?;
        let mut player = PlayerRow::read(&row, shape, &mut self.notes).map_err(on_this_line)?;
        if shape.header.is_some() {
            let pitcher = names::player_name(row.optional_cell(shape.columns.pitcher));
            if self.pitcher.is_none() && pitcher.chars().count() >= SHORTEST_PITCHER_NAME {
                self.pitcher = Some(cells::kept(pitcher));
            }
            if shape.columns.has_merged_names() {
                self.take_name_from_above(&mut player);
            }
            return self.players.add(player, &mut self.notes);
        }

        // A line of a table with no header may name the team, and not a player.
        if player.average.is_err()
            && let Some(team) = loose::team_name(&row)
        {
            self.labelled_team = Some(cells::kept(team));
            return Ok(());
        }
        loose::remove_numbering(&mut player, self.players.count() + 1);
        loose::recognise_pitcher(&mut player, &row);
        self.players.add(player, &mut self.notes)
    }

    fn take_name_from_above(&mut self, player: &mut PlayerRow) {
        if !player.name.is_empty() {
            self.last_named = Some((player.name.clone(), player.number));
        } else if let Some((name, number)) = &self.last_named {
            player.name.clone_from(name);
            player.number = *number;
        }
    }

    /// Returns the table, or an error if the filter matched nothing or left too much.
    fn finish(mut self) -> Result<RosterTable, LocatedError> {
        self.groups.check_found()?;
        if self.players.is_more_than_a_roster() {
            self.groups.check_decided()?;
        }
        if self.groups.rows_without_team > 0 {
            let rows = self.groups.rows_without_team;
            self.notes.push(ImportNote::WithoutTeam(rows));
        }
        let shared = self.groups.shared();
        let rows = self.players.finish(&mut self.notes)?;
        if shared.team.is_none()
            && let Some(line) = rows.iter().find_map(|row| row.later_table)
        {
            self.notes.push(ImportNote::TablesJoined(line));
        }
        Ok(RosterTable {
            rows,
            team: shared.team.clone().or(self.labelled_team),
            pitcher: self.pitcher,
            shared,
            league: self.league,
            notes: self.notes,
        })
    }
}
