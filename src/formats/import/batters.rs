//! The first step of an import: reading the file that has the batters.

use super::file_kind::FileKind;
use super::sheets::{self, NamedSheet};
use super::{ImportOptions, pitchers};
use crate::formats::document::Document;
use crate::formats::table::{self, Filter, Grouping, PeopleTable, RosterTable, Staff, TableKind};
use crate::formats::{
    ErrorKind, ImportNote, LocatedError, PartialTeam, SizeLimit, TableError, TextError, team_file,
};

/// What the first file of an import holds.
pub struct Batters {
    pub(super) contents: Contents,
    /// The pitchers who stand beside or beneath the batters, in the same table.
    pub(super) staff: Option<Staff>,
    /// The team, the year and the league that the batters share.
    pub shared: Filter,
    pub(super) notes: Vec<ImportNote>,
}

pub(super) enum Contents {
    /// A file of our own, in which nothing is left to choose.
    Team(Box<PartialTeam>),
    Table(Box<RosterTable>),
}

impl Batters {
    /// Reads the batters in `document`. `people` gives their names if it has only ids.
    pub fn read(
        document: &Document,
        options: &ImportOptions,
        people: Option<&PeopleTable>,
    ) -> Result<Batters, LocatedError> {
        let mut notes = Vec::from_iter(document.inferred_encoding.map(ImportNote::Encoding));
        let (asked, team) = (options.sheet.as_deref(), options.filter.team.as_deref());
        let sheet = sheets::choose(document, TableKind::Batting, asked, team, &mut notes)?;
        let contents = read_sheet(&sheet, options, people).map_err(|error| sheet.locate(error))?;

        let mut batters = Batters {
            staff: None,
            shared: Filter::default(),
            contents,
            notes,
        };
        if let Contents::Table(table) = &batters.contents {
            batters.shared = table.shared.clone();
            if options.pitching.is_none() {
                batters.look_for_pitchers(document, &sheet, options, people);
            }
        }
        Ok(batters)
    }

    /// Takes the pitchers in the batters' own sheet, or else tells of a sheet that has some.
    fn look_for_pitchers(
        &mut self,
        document: &Document,
        sheet: &NamedSheet,
        options: &ImportOptions,
        people: Option<&PeopleTable>,
    ) {
        if !RosterTable::has_header(sheet.text, TableKind::Pitching) {
            let others = sheets::of_kind(document, TableKind::Pitching).into_iter();
            let first = others
                .map(|other| ImportNote::PitchingSheet(other.name))
                .next();
            self.notes.extend(first);
            return;
        }
        match pitchers::read_table(sheet.text, &options.filter, &self.shared, people) {
            Ok(staff) => self.staff = Some(staff),
            // The batters are what was asked for, so no fault among the pitchers refuses them.
            Err(error) => {
                if !matches!(error.kind, ErrorKind::Table(TableError::NoPitchers)) {
                    self.notes.push(ImportNote::PitchersNotRead);
                }
            }
        }
    }
}

/// Reads a sheet with the reader for its kind of text.
fn read_sheet(
    sheet: &NamedSheet,
    options: &ImportOptions,
    people: Option<&PeopleTable>,
) -> Result<Contents, LocatedError> {
    let team = match FileKind::of(sheet.text) {
        FileKind::Empty => return Err(TextError::Empty.into()),
        FileKind::Json => read_json(sheet.text, options)?,
        FileKind::Table => match table::from_csv(sheet.text) {
            Some(exported) => check_is_asked_team(exported?, &options.filter)?,
            None => {
                return Ok(Contents::Table(Box::new(read_table(
                    sheet, options, people,
                )?)));
            }
        },
    };
    Ok(Contents::Team(Box::new(team)))
}

/// Reads a team's JSON, which has no teams or years for a filter to choose among.
fn read_json(text: &str, options: &ImportOptions) -> Result<PartialTeam, LocatedError> {
    SizeLimit::SMALL.check(text.len() as u64)?;
    if let Some(grouping) = options.filter.groupings().next()
        && options.pitching.is_none()
    {
        return Err(TableError::NoColumnFor(grouping).into());
    }
    team_file::parse_partial(text)
}

fn check_is_asked_team(team: PartialTeam, filter: &Filter) -> Result<PartialTeam, TableError> {
    if let (Some(asked), Some(name)) = (&filter.team, &team.name)
        && !table::is_same_name(asked, name.as_str())
    {
        return Err(TableError::NotInTable {
            by: Grouping::Team,
            asked: asked.clone(),
            among: vec![name.to_string()],
        });
    }
    Ok(team)
}

fn read_table(
    sheet: &NamedSheet,
    options: &ImportOptions,
    people: Option<&PeopleTable>,
) -> Result<RosterTable, LocatedError> {
    let asked_team = options.filter.team.as_deref();
    let is_teams_sheet = asked_team.is_some_and(|team| table::is_same_name(team, &sheet.name));
    let mut filter = options.filter.clone();
    loop {
        let result = RosterTable::read(sheet.text, TableKind::Batting, &filter, people);
        let missing = match result.as_ref().map_err(|error| &error.kind) {
            Err(ErrorKind::Table(TableError::NoColumnFor(grouping))) => *grouping,
            Ok(_) if is_teams_sheet => {
                return result.map(|mut table| {
                    table.team.get_or_insert_with(|| sheet.name.clone());
                    table
                });
            }
            _ => return result,
        };
        // The filter may have chosen the sheet, or be meant for the table of pitchers.
        let has_served = is_teams_sheet && missing == Grouping::Team;
        if !has_served && options.pitching.is_none() {
            return result;
        }
        filter.set(missing, None);
    }
}
