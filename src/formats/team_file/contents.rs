//! All that a team's file holds.

use super::version::FORMAT;
use super::{TeamJson, Version, read};
use crate::formats::json::{self, Node, Object};
use crate::formats::{LocatedError, PartialTeam, UnknownTeamFields};
use crate::game::roster::{Pitcher, Roster};
use crate::game::{Name, Team};

/// A roster, and whatever else its file says.
#[derive(Clone, Debug)]
pub struct TeamFile {
    roster: Roster,
    /// The roster as the classic rules know it.
    team: Team,
    /// It has an entry for each player of the roster.
    unknown: UnknownTeamFields,
}

impl From<Roster> for TeamFile {
    fn from(roster: Roster) -> TeamFile {
        TeamFile::with_unknown_fields(roster, UnknownTeamFields::default())
    }
}

impl TeamFile {
    /// Returns the file of a team that has no other fields.
    pub fn new(team: Team) -> TeamFile {
        TeamFile::from(Roster::from(team))
    }

    /// Returns the file of a team whose name and starter have been settled.
    pub fn completed(partial: PartialTeam, name: Name, starter: Pitcher) -> TeamFile {
        let roster = Roster {
            name,
            batters: partial.batters,
            bench: partial.bench,
            starter,
            other_pitchers: partial.other_pitchers,
            pitchers_batting: partial.pitchers_batting,
            league: partial.league,
            colours: partial.colours,
        };
        TeamFile::with_unknown_fields(roster, partial.unknown)
    }

    pub(super) fn with_unknown_fields(roster: Roster, mut unknown: UnknownTeamFields) -> TeamFile {
        let pitchers = roster.pitchers().count();
        unknown.staff.resize_with(pitchers, Default::default);
        unknown
            .bench
            .resize_with(roster.bench.len(), Default::default);
        if TeamJson::new(&roster, &unknown).version() == Version::Two {
            rename_fields_of_version_1(&mut unknown);
        }
        TeamFile {
            team: roster.to_team(),
            roster,
            unknown,
        }
    }

    /// Reads the text of a team's file.
    pub fn parse(text: &str) -> Result<TeamFile, LocatedError> {
        TeamFile::whole(read::parse_partial(text)?, &json::open(text, FORMAT)?)
    }

    /// Reads a team that [`TeamFile::to_json`] wrote inside another document. That document's own
    /// kind and version say which `version` its teams have.
    pub fn from_node(node: Node, version: Version) -> Result<TeamFile, LocatedError> {
        let object = node.object()?;
        TeamFile::whole(read::partial_team(&object, version)?, &object)
    }

    /// Returns the team that was read from `object`, if no part of it was left out.
    fn whole(partial: PartialTeam, object: &Object) -> Result<TeamFile, LocatedError> {
        let Some(name) = partial.name.clone() else {
            return Err(object.missing("name"));
        };
        let Some(starter) = partial.starter.clone() else {
            return Err(object.missing("pitcher"));
        };
        Ok(TeamFile::completed(partial, name, starter))
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Returns the team as the classic rules know it.
    pub fn team(&self) -> &Team {
        &self.team
    }

    pub(super) fn unknown(&self) -> &UnknownTeamFields {
        &self.unknown
    }

    /// Returns the lowest version that holds the team.
    pub fn version(&self) -> Version {
        self.to_json().version()
    }

    /// Returns the text of the file.
    pub fn to_text(&self) -> String {
        let fields = self.to_json();
        json::to_text(fields.version() as u64, &fields)
    }

    /// Returns the fields of the file without its version, for use inside other JSON.
    pub fn to_json(&self) -> TeamJson<'_> {
        TeamJson::new(&self.roster, &self.unknown)
    }
}

/// Renames what a person kept in a version 1 file under a key to which version 2 gives a meaning.
/// Left as it is, it would be misread or refused once the team is saved as version 2.
fn rename_fields_of_version_1(unknown: &mut UnknownTeamFields) {
    const SUFFIX: &str = "_v1";
    const OF_A_HITTER: [&str; 3] = ["position", "number", "stats"];
    const OF_A_TEAM: [&str; 6] = [
        "bench",
        "pitchers",
        "pitchers_batting",
        "league",
        "colours",
        "colors",
    ];
    unknown.team.rename(&OF_A_TEAM, SUFFIX);
    for hitter in unknown.batters.iter_mut().chain(&mut unknown.bench) {
        hitter.own.rename(&OF_A_HITTER, SUFFIX);
    }
}
