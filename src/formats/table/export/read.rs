//! Reading an exported team back, even after a spreadsheet has saved it in its own way.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::layout::{Field, NO, Role, YES};
use crate::formats::table::split::{RawRow, RowSplitter, Separator};
use crate::formats::table::{cells, names, numbers, pitching_line, positions, sample};
use crate::formats::{
    CountError, CountOwner, ImportNote, LocatedError, PartialTeam, TableError, TeamError,
    possible_counts,
};
use crate::game::roster::{
    BattingCount, BattingStats, Hitter, League, NinthBatter, Pitcher, PitchingCount, PitchingStats,
    Rgb, Roster, ShirtNumber, TeamColours,
};
use crate::game::{Average, Name, Team};

/// Each field under its heading, as `cells::folded` spells it.
static FIELDS: LazyLock<HashMap<String, Field>> = LazyLock::new(|| {
    let with_heading = |field: Field| (cells::folded(&field.heading()), field);
    Field::all().into_iter().map(with_heading).collect()
});

/// Returns the team in a text, or `None` if it lacks the header of a whole exported team.
pub fn from_csv(text: &str) -> Option<Result<PartialTeam, LocatedError>> {
    for separator in Separator::ALL {
        for row in sample::top_rows(text, separator) {
            if let Some(header) = Header::of(&row, separator) {
                return Some(read_rows(text.trim_end(), &header));
            }
        }
    }
    None
}

/// Where each field stands. A column that a person has deleted is not among them.
struct Header {
    separator: Separator,
    line: usize,
    columns: Vec<(Field, usize)>,
    /// The headings of the columns that a person has added or renamed.
    unused: Vec<String>,
}

impl Header {
    fn of(row: &RawRow, separator: Separator) -> Option<Header> {
        // No other table has all of these.
        const TELLING: [Field; 4] = [
            Field::Name,
            Field::Role,
            Field::Average,
            Field::Pitching(PitchingCount::Outs),
        ];
        let mut header = Header {
            separator,
            line: row.line,
            columns: Vec::new(),
            unused: Vec::new(),
        };
        for (column, heading) in row.cells().enumerate() {
            let heading = cells::start_of(heading.trim());
            if let Some(&field) = FIELDS.get(&cells::folded(heading))
                && header.column(field).is_none()
            {
                header.columns.push((field, column));
            } else if cells::has_letter(heading) {
                header.unused.push(heading.to_owned());
            }
        }
        let is_there = |field| header.column(field).is_some();
        TELLING.into_iter().all(is_there).then_some(header)
    }

    fn column(&self, wanted: Field) -> Option<usize> {
        let found = self.columns.iter().find(|(field, _)| *field == wanted);
        found.map(|&(_, column)| column)
    }
}

fn read_rows(text: &str, header: &Header) -> Result<PartialTeam, LocatedError> {
    let mut parts = Parts::default();
    let mut splitter = RowSplitter::new(text, header.separator);
    while let Some(row) = splitter.next_row()? {
        if row.line > header.line && !row.cells().all(cells::is_blank) {
            parts.add(&Row { row, header })?;
        }
    }
    let mut team = parts.into_team()?;
    if !header.unused.is_empty() {
        team.notes
            .push(ImportNote::UnusedColumns(header.unused.clone()));
    }
    Ok(team)
}

/// What the rows so far say of the team.
#[derive(Default)]
struct Parts {
    name: Option<Name>,
    /// Each batter with his place in the order.
    batters: Vec<(Option<u32>, Hitter)>,
    bench: Vec<Hitter>,
    pitchers: Vec<Pitcher>,
    pitchers_batting: BattingStats,
    league: Option<League>,
    colours: Option<TeamColours>,
}

impl Parts {
    fn add(&mut self, row: &Row) -> Result<(), LocatedError> {
        if self.name.is_none() {
            self.name = row.optional_name(Field::Team)?;
        }
        let role_of = |word: &str| {
            let mut roles = Role::ALL.into_iter();
            roles.find(|role| role.word().eq_ignore_ascii_case(word))
        };
        match row.required(Field::Role, role_of)? {
            Role::Batter => {
                let place = row.optional(Field::Order, numbers::count)?;
                self.batters.push((place, row.hitter()?));
            }
            Role::Bench => self.bench.push(row.hitter()?),
            Role::Pitcher => self.pitchers.push(row.pitcher()?),
            Role::PitchersBatting => self.pitchers_batting = row.batting(CountOwner::Pitchers)?,
            Role::League => self.league = Some(row.league()?),
            Role::Colours => {
                self.colours = Some(TeamColours {
                    primary: row.required(Field::Colour, Rgb::parse)?,
                    secondary: row.optional(Field::SecondColour, Rgb::parse)?,
                });
            }
        }
        self.check_sizes()
            .map_err(|error| error.on_line(row.row.line))
    }

    fn check_sizes(&self) -> Result<(), TeamError> {
        if self.batters.len() > Team::BATTERS {
            return Err(TeamError::BatterCount(self.batters.len()));
        }
        if self.bench.len() > Roster::MOST_ON_BENCH {
            return Err(TeamError::BenchCount(self.bench.len()));
        }
        if self.pitchers.len() > Roster::MOST_PITCHERS {
            return Err(TeamError::PitcherCount(self.pitchers.len()));
        }
        Ok(())
    }

    fn into_team(mut self) -> Result<PartialTeam, LocatedError> {
        self.batters
            .sort_by_key(|(place, _)| place.unwrap_or(u32::MAX));
        let count = self.batters.len();
        let batters: Vec<Hitter> = self.batters.into_iter().map(|(_, hitter)| hitter).collect();
        let batters = batters
            .try_into()
            .map_err(|_| TeamError::BatterCount(count))?;
        let mut pitchers = self.pitchers.into_iter();
        Ok(PartialTeam {
            name: self.name,
            bench: self.bench,
            starter: pitchers.next(),
            other_pitchers: pitchers.collect(),
            pitchers_batting: self.pitchers_batting,
            league: self.league,
            colours: self.colours,
            ..PartialTeam::new(batters)
        })
    }
}

struct Row<'a> {
    row: &'a RawRow,
    header: &'a Header,
}

impl Row<'_> {
    fn cell(&self, field: Field) -> &str {
        self.row.optional_cell(self.header.column(field)).trim()
    }

    fn required<T>(
        &self,
        field: Field,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, LocatedError> {
        parse(self.cell(field)).ok_or_else(|| {
            let heading = field.heading();
            let text = cells::kept(self.cell(field));
            TableError::WrongCell { heading, text }.on_line(self.row.line)
        })
    }

    fn optional<T>(
        &self,
        field: Field,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, LocatedError> {
        if self.cell(field).is_empty() {
            return Ok(None);
        }
        self.required(field, parse).map(Some)
    }

    fn name(&self, field: Field) -> Result<Name, LocatedError> {
        Name::new(names::team_or_year(self.cell(field)))
            .map_err(|error| TeamError::Name(error).on_line(self.row.line))
    }

    fn optional_name(&self, field: Field) -> Result<Option<Name>, LocatedError> {
        if self.cell(field).is_empty() {
            return Ok(None);
        }
        self.name(field).map(Some)
    }

    fn number(&self) -> Result<Option<ShirtNumber>, LocatedError> {
        self.optional(Field::Number, |cell| {
            ShirtNumber::parse(&cells::bare_number(cell))
        })
    }

    fn impossible(&self, owner: CountOwner, error: CountError) -> LocatedError {
        TeamError::Count { owner, error }.on_line(self.row.line)
    }

    fn batting(&self, owner: CountOwner) -> Result<BattingStats, LocatedError> {
        let mut stats = BattingStats::default();
        for count in BattingCount::ALL {
            *stats.count_mut(count) = self.optional(Field::Batting(count), numbers::count)?;
        }
        let checked = match owner {
            CountOwner::League => possible_counts::check_league(&stats),
            CountOwner::Player(_) | CountOwner::Pitchers => possible_counts::check_batter(&stats),
        };
        checked.map_err(|error| self.impossible(owner, error))?;
        Ok(stats)
    }

    fn hitter(&self) -> Result<Hitter, LocatedError> {
        let name = self.name(Field::Name)?;
        let stats = self.batting(CountOwner::Player(name.clone()))?;
        let text = self.cell(Field::Average);
        let average = match (
            numbers::average_without_notes(text),
            stats.hits,
            stats.at_bats,
        ) {
            (Ok(average), ..) => average,
            (Err(_), Some(hits), Some(at_bats)) => Average::nearest(hits, at_bats),
            (Err(error), ..) => {
                let (batter, text) = (name.to_string(), cells::kept(text));
                let error = TeamError::Average {
                    batter,
                    text,
                    error,
                };
                return Err(error.on_line(self.row.line));
            }
        };
        Ok(Hitter {
            name,
            average,
            position: self.optional(Field::Position, positions::position)?,
            number: self.number()?,
            stats,
        })
    }

    fn pitcher(&self) -> Result<Pitcher, LocatedError> {
        let name = self.name(Field::Name)?;
        let mut stats = PitchingStats::default();
        for count in PitchingCount::ALL {
            *stats.count_mut(count) = self.optional(Field::Pitching(count), numbers::count)?;
        }
        stats.stated_era = self.optional(Field::Era, pitching_line::era)?;
        possible_counts::check_pitcher(&stats)
            .map_err(|error| self.impossible(CountOwner::Player(name.clone()), error))?;
        Ok(Pitcher {
            name,
            number: self.number()?,
            stats,
        })
    }

    fn league(&self) -> Result<League, LocatedError> {
        let errors = |cell: &str| {
            numbers::count(cell).filter(|&errors| errors <= possible_counts::MOST_OF_A_LEAGUE)
        };
        let ninth_batter = |cell: &str| match cell.to_lowercase().as_str() {
            "" | YES => Some(NinthBatter::DesignatedHitter),
            NO => Some(NinthBatter::Pitcher),
            _ => None,
        };
        Ok(League {
            name: self.optional_name(Field::Name)?,
            batting: self.batting(CountOwner::League)?,
            errors: self.optional(Field::Errors, errors)?,
            era: self.optional(Field::Era, pitching_line::era)?,
            ninth_batter: self.required(Field::DesignatedHitter, ninth_batter)?,
        })
    }
}
