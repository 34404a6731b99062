//! From any roster file to a team, with a note for everything that was decided on the way.
//!
//! An import has three steps, so that the caller can open one file at a time and say which of them
//! is at fault: [`Batters::read`], then [`read_staff`] if there is a table of pitchers, and [`team`].

mod batters;
mod file_kind;
mod options;
mod pitchers;
mod sheets;
#[cfg(test)]
mod tests;

pub use batters::Batters;
pub use options::{ImportOptions, PitchingTable};
pub use pitchers::{pitching_sheets, read_staff};

use self::batters::Contents;
use crate::formats::table::Staff;
use crate::formats::team_file::TeamFile;
use crate::formats::{ImportNote, LocatedError, PartialTeam, TeamError};
use crate::game::roster::{Hitter, Pitcher};
use crate::game::{Name, NameError};

/// A team that has been read from a file, and is yet to be saved.
#[derive(Debug)]
pub struct Imported {
    /// The file that the team is saved in.
    pub contents: TeamFile,
    pub notes: Vec<ImportNote>,
}

impl Imported {
    /// Returns whether the encoding of either table had to be guessed.
    pub fn has_guessed_encoding(&self) -> bool {
        self.notes.iter().any(ImportNote::is_of_encoding)
    }
}

/// Returns the team of `batters` and `staff`. It is called `file_name` if nothing else names it.
pub fn team(
    batters: Batters,
    staff: Option<Staff>,
    file_name: &str,
    options: &ImportOptions,
) -> Result<Imported, LocatedError> {
    let mut notes = batters.notes;
    let mut partial = put_together(batters.contents, staff.or(batters.staff))?;
    notes.append(&mut partial.notes);

    let name = match options.name.clone().or(partial.name.take()) {
        Some(name) => name,
        None => Name::new(file_name).map_err(TeamError::FileName)?,
    };
    if let Some(pitcher) = &options.pitcher {
        partial.make_room_for_starter(pitcher);
        // The note names the starter whom the import would have chosen.
        notes.retain(|note| !matches!(note, ImportNote::Staff { .. }));
    }
    let asked_pitcher = options.pitcher.clone().map(Pitcher::named);
    let starter = match partial.starter.take().or(asked_pitcher) {
        Some(starter) => starter,
        None => {
            let placeholder = placeholder_pitcher(&partial.batters).map_err(TeamError::Name)?;
            notes.insert(0, ImportNote::NoPitcher(placeholder.clone()));
            Pitcher::named(placeholder)
        }
    };

    let mut contents = TeamFile::completed(partial, name, starter);
    if let Some(pitcher) = &options.pitcher {
        contents = contents.with_starter(pitcher.clone());
    }
    Ok(Imported { contents, notes })
}

fn put_together(contents: Contents, staff: Option<Staff>) -> Result<PartialTeam, LocatedError> {
    match contents {
        Contents::Table(table) => table.choose_team_with(staff),
        Contents::Team(mut team) => {
            if let Some(staff) = staff {
                team.set_staff(staff.pitchers, staff.notes);
            }
            Ok(*team)
        }
    }
}

/// Returns the name for a pitcher whom nobody has named.
///
/// It is stored with the team, so it follows the roster's language, not the screen's.
fn placeholder_pitcher(batters: &[Hitter]) -> Result<Name, NameError> {
    let is_korean = batters.iter().any(|batter| batter.name.has_hangul());
    Name::new(if is_korean { "미정" } else { "TBD" })
}
