//! One pass over a table, keeping only the rows of the roster that was asked for.

use std::collections::{BTreeMap, HashMap};

use csv::StringRecord;

use super::layout::{self, Layout};
use super::{Filter, Grouping, People, cells, loose};
use crate::formats::{ImportNote, LocatedError, TableError, encoding};
use crate::game::{Average, AverageError, Team};

/// A player's row, not yet judged.
#[derive(Debug)]
pub struct Row {
    pub line: usize,
    pub name: String,
    /// As the table has it.
    pub average_text: String,
    pub average: Result<Average, AverageError>,
    pub is_pitcher: bool,
    pub(super) at_bats: Option<u32>,
    pub(super) appearances: Option<u32>,
    pub(super) order: Option<u32>,
    hits: Option<u32>,
}

#[derive(Debug, Default)]
pub struct Table {
    pub team: Option<String>,
    /// From a column of its own, where the table has one.
    pub pitcher: Option<String>,
    pub rows: Vec<Row>,
    pub notes: Vec<ImportNote>,
}

impl Table {
    pub fn pasted(text: &str) -> Result<Table, LocatedError> {
        Table::read(
            &encoding::with_unix_line_ends(text.to_owned()),
            &Filter::default(),
            None,
        )
    }

    pub fn read(
        text: &str,
        filter: &Filter,
        people: Option<&People>,
    ) -> Result<Table, LocatedError> {
        let layout = Layout::of_roster(text)?;
        let columns = &layout.columns;
        if columns.name.is_empty() && people.is_none() {
            return Err(TableError::NeedsPeople.into());
        }
        let mut reader = Reader {
            layout: &layout,
            people,
            groups: [
                Group::new(Grouping::Team, columns.team, filter)?,
                Group::new(Grouping::Year, columns.year, filter)?,
            ],
            table: Table::default(),
            row_of_season: HashMap::new(),
        };
        if let (None, [name], [average]) =
            (&layout.header, &columns.name[..], &columns.averages[..])
        {
            reader.table.notes.push(ImportNote::Columns {
                name: name + 1,
                average: average + 1,
            });
        }
        layout::for_each_row(text, layout.separator, |line, row| reader.visit(line, row))?;
        reader.finish()
    }
}

/// The values met in the team column or the year column.
struct Group {
    by: Grouping,
    column: Option<usize>,
    asked: Option<String>,
    /// Spelling by folded spelling.
    seen: BTreeMap<String, String>,
    /// The last value, which a blank cell repeats, as merged cells do.
    current: String,
    current_is_wanted: bool,
}

impl Group {
    fn new(by: Grouping, column: Option<usize>, filter: &Filter) -> Result<Group, TableError> {
        let asked = filter.get(by).map(str::to_owned);
        if asked.is_some() && column.is_none() {
            return Err(TableError::NoColumnFor(by));
        }
        Ok(Group {
            by,
            column,
            current_is_wanted: asked.is_none(),
            asked,
            seen: BTreeMap::new(),
            current: String::new(),
        })
    }

    fn admits(&mut self, row: &StringRecord) -> bool {
        let value = cells::group_name(cell(row, self.column));
        if !value.is_empty() && value != self.current {
            let key = cells::folded(value);
            self.current_is_wanted = self
                .asked
                .as_deref()
                .is_none_or(|asked| cells::folded(asked) == key);
            self.seen.entry(key).or_insert_with(|| value.to_owned());
            value.clone_into(&mut self.current);
        }
        self.current_is_wanted
    }

    fn is_undecided(&self) -> bool {
        self.asked.is_none() && self.seen.len() > 1
    }

    /// The one value that the kept rows share.
    fn settle(self, must_be_one: bool) -> Result<Option<String>, TableError> {
        let among = || self.seen.values().cloned().collect();
        match &self.asked {
            Some(asked) => match self.seen.get(&cells::folded(asked)) {
                Some(found) => Ok(Some(found.clone())),
                None => Err(TableError::NotInTable {
                    by: self.by,
                    asked: asked.clone(),
                    among: among(),
                }),
            },
            None if self.is_undecided() && must_be_one => Err(TableError::MustChoose {
                by: self.by,
                among: among(),
            }),
            None => Ok(self
                .seen
                .values()
                .next()
                .filter(|_| self.seen.len() == 1)
                .cloned()),
        }
    }
}

fn cell(row: &StringRecord, column: Option<usize>) -> &str {
    column
        .and_then(|column| row.get(column))
        .unwrap_or_default()
}

struct Reader<'a> {
    layout: &'a Layout,
    people: Option<&'a People>,
    groups: [Group; 2],
    table: Table,
    row_of_season: HashMap<String, usize>,
}

impl Reader<'_> {
    /// Nine batters and a pitcher are a roster even if they come from ten teams.
    fn has_more_than_a_roster(&self) -> bool {
        let rows = &self.table.rows;
        rows.len()
            > Team::BATTERS
                + usize::from(
                    rows.iter()
                        .take(Team::BATTERS + 1)
                        .any(|row| row.is_pitcher),
                )
    }

    fn visit(&mut self, line: usize, row: &StringRecord) -> Result<(), LocatedError> {
        if self.is_player(line, row)
            && self.groups.iter_mut().all(|group| group.admits(row))
            // Once a choice is due, only the choices matter.
            && !(self.has_more_than_a_roster() && self.groups.iter().any(Group::is_undecided))
        {
            self.keep(line, row).map_err(|cause| cause.on_line(line))?;
        }
        Ok(())
    }

    /// Not a title, the header or a repeat of it, a blank row, or totals.
    fn is_player(&self, line: usize, row: &StringRecord) -> bool {
        let Layout {
            columns, header, ..
        } = self.layout;
        let who_column = columns.name.first().copied().or(columns.id);
        let who = cell(row, who_column).trim();
        if let Some(header) = header {
            let heading = who_column.and_then(|column| header.headings.get(column));
            if line <= header.line
                || heading.is_some_and(|heading| heading.trim().eq_ignore_ascii_case(who))
            {
                return false;
            }
        }
        match who {
            "" => {
                let figure = cell(row, columns.averages.first().copied().or(columns.at_bats));
                !figure.trim().is_empty() && !row.iter().any(cells::is_total)
            }
            // An id is never "Totals", and a league's worth of rows need not be folded to find that out.
            _ => columns.name.is_empty() || !cells::is_total(who),
        }
    }

    fn keep(&mut self, line: usize, row: &StringRecord) -> Result<(), TableError> {
        let Layout {
            columns,
            header,
            separator,
        } = self.layout;
        let width = header.as_ref().map_or(
            columns.averages.iter().max().map_or(0, |last| last + 1),
            |h| h.headings.len(),
        );
        let mut cells_of_row: Vec<String> = row.iter().map(str::to_owned).collect();
        if row.len() > width {
            layout::join_decimal_comma(&mut cells_of_row, *separator);
        }
        if header.is_some()
            && cells_of_row
                .iter()
                .skip(width)
                .any(|extra| !extra.trim().is_empty())
        {
            return Err(TableError::ExtraCells);
        }
        let row = &StringRecord::from(cells_of_row);
        let count = |column| cells::count(cell(row, column));
        let first_name = cell(row, columns.name.first().copied()).trim();
        if let Some(other) = columns
            .other_names
            .iter()
            .find(|&&other| ![first_name, ""].contains(&cell(row, Some(other)).trim()))
        {
            return Err(TableError::TwoLineups([columns.name[0] + 1, other + 1]));
        }
        let (average_text, average) = self.stated_average(row)?;
        let mut player = Row {
            line,
            name: self.name(row)?,
            average_text,
            average,
            is_pitcher: columns
                .positions
                .iter()
                .any(|&column| cells::is_pitcher(cell(row, Some(column)))),
            at_bats: count(columns.at_bats),
            appearances: count(columns.appearances),
            order: cells::count(cell(row, columns.order).trim().trim_end_matches('번')),
            hits: count(columns.hits),
        };
        if header.is_none() {
            if let Some(team) = loose::team_name(row).filter(|_| player.average.is_err()) {
                self.table.team = Some(team.to_owned());
                return Ok(());
            }
            loose::tidy(&mut player, row, self.table.rows.len() + 1);
        }
        let pitcher = cells::player_name(cell(row, columns.pitcher));
        if self.table.pitcher.is_none() && pitcher.chars().count() > 1 {
            self.table.pitcher = Some(pitcher.to_owned());
        }
        self.add(player, cell(row, columns.id).trim());
        Ok(())
    }

    fn name(&self, row: &StringRecord) -> Result<String, TableError> {
        let columns = &self.layout.columns;
        match self.people.filter(|_| columns.name.is_empty()) {
            Some(people) => {
                let id = cell(row, columns.id).trim();
                people
                    .name(id)
                    .map(str::to_owned)
                    .ok_or_else(|| TableError::NotInPeople(id.to_owned()))
            }
            None => {
                let parts = columns
                    .name
                    .iter()
                    .map(|&column| cells::player_name(cell(row, Some(column))));
                Ok(parts.collect::<Vec<_>>().join(" "))
            }
        }
    }

    fn stated_average(
        &mut self,
        row: &StringRecord,
    ) -> Result<(String, Result<Average, AverageError>), TableError> {
        let columns = &self.layout.columns.averages;
        let text = cell(row, columns.first().copied()).trim();
        let average = cells::average(text, &mut self.table.notes);
        let disagrees =
            |&&other: &&usize| cells::average(cell(row, Some(other)), &mut Vec::new()) != average;
        match columns.iter().skip(1).find(disagrees) {
            Some(other) => Err(TableError::TwoAverages([columns[0] + 1, other + 1])),
            None => Ok((text.to_owned(), average)),
        }
    }

    /// A player who left and came back in one season has a Lahman row for each stint.
    fn add(&mut self, player: Row, id: &str) {
        let rows = &mut self.table.rows;
        let adds_up = self.layout.columns.averages.is_empty() && !id.is_empty();
        let season = || [id, &self.groups[0].current, &self.groups[1].current].join("\n");
        let index = if adds_up {
            *self.row_of_season.entry(season()).or_insert(rows.len())
        } else {
            rows.len()
        };
        let sum =
            |a: Option<u32>, b: Option<u32>| a.into_iter().chain(b).reduce(u32::saturating_add);
        match rows.get_mut(index) {
            Some(earlier) => {
                (earlier.hits, earlier.at_bats) = (
                    sum(earlier.hits, player.hits),
                    sum(earlier.at_bats, player.at_bats),
                )
            }
            None => rows.push(player),
        }
    }

    fn finish(self) -> Result<Table, LocatedError> {
        let must_be_one = self.has_more_than_a_roster();
        let Reader {
            groups: [team, year],
            mut table,
            ..
        } = self;
        table.team = team.settle(must_be_one)?.or(table.team);
        year.settle(must_be_one)?;
        for row in table
            .rows
            .iter_mut()
            .filter(|row| row.average == Err(AverageError::Empty))
        {
            if let Some((hits, at_bats @ 1..)) = row.hits.zip(row.at_bats) {
                (row.average, row.average_text) = (
                    Average::from_record(hits, at_bats),
                    format!("{hits}/{at_bats}"),
                );
                ImportNote::WorkedOut.add_to(&mut table.notes);
            }
        }
        Ok(table)
    }
}
