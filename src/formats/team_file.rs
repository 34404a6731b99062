//! A team as JSON: written one way, and read in the ways that people type it.

use serde::Serialize;

use super::json::{self, FileFormat, Node, Object, UnknownFields};
use super::{ImportNote, LocatedError, Roster, TeamError, UnknownTeamFields, table};
use crate::game::{Batter, Name, Team};

pub const FORMAT: FileFormat = FileFormat { latest_version: 1 };

/// All that a team's file holds.
#[derive(Clone, Debug)]
pub struct TeamFile {
    pub team: Team,
    pub unknown: UnknownTeamFields,
}

impl TeamFile {
    /// Returns the file of a team that has no other fields.
    pub fn new(team: Team) -> TeamFile {
        TeamFile {
            team,
            unknown: UnknownTeamFields::default(),
        }
    }

    /// Reads the text of a team's file.
    pub fn parse(text: &str) -> Result<TeamFile, LocatedError> {
        TeamFile::from_object(&json::open(text, FORMAT)?)
    }

    /// Reads a team that has every part given.
    pub fn from_object(object: &Object) -> Result<TeamFile, LocatedError> {
        let roster = roster(object)?;
        let name = roster.name.ok_or_else(|| object.missing("name"))?;
        let pitcher = roster.pitcher.ok_or_else(|| object.missing("pitcher"))?;
        Ok(TeamFile {
            team: Team::new(name, roster.batters, pitcher),
            unknown: roster.unknown,
        })
    }

    /// Returns the file after an edit of its team. A batter's unknown fields move with the batter.
    pub fn edited(&self, team: Team) -> TeamFile {
        let mut unknown = self.unknown.clone();
        let earlier_places = earlier_places(&self.team, &team);
        unknown.batters = earlier_places.map(|place| self.unknown.batters[place].clone());
        TeamFile { team, unknown }
    }

    /// Returns the text of the file.
    pub fn to_text(&self) -> String {
        json::to_text(1, &self.to_json())
    }

    /// Returns the fields of the file without its version, for use inside other JSON.
    pub fn to_json(&self) -> TeamJson<'_> {
        let batters = self.team.batters.iter().zip(&self.unknown.batters);
        let batters = batters.map(|(batter, unknown)| BatterJson {
            name: &batter.name,
            average: f64::from(batter.average.thousandths()) / 1000.0,
            unknown,
        });
        TeamJson {
            name: &self.team.name,
            batters: batters.collect(),
            pitcher: PitcherJson {
                name: &self.team.pitcher,
                unknown: &self.unknown.pitcher,
            },
            unknown: &self.unknown.team,
        }
    }
}

/// A team as it is written.
#[derive(Serialize)]
pub struct TeamJson<'a> {
    name: &'a Name,
    batters: Vec<BatterJson<'a>>,
    pitcher: PitcherJson<'a>,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

#[derive(Serialize)]
struct BatterJson<'a> {
    name: &'a Name,
    average: f64,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

#[derive(Serialize)]
struct PitcherJson<'a> {
    name: &'a Name,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

/// Returns, for each batter of `after`, the place that the same player had in `before`.
fn earlier_places(before: &Team, after: &Team) -> [usize; Team::BATTERS] {
    // Players have no ids, so the surest sign is tried first. The last test matches anyone, so
    // every batter gets a place.
    let tests: [&dyn Fn(usize, usize) -> bool; 5] = [
        &|old, new| old == new && before.batters[old] == after.batters[new],
        &|old, new| before.batters[old] == after.batters[new],
        &|old, new| before.batters[old].name == after.batters[new].name,
        &|old, new| old == new,
        &|_, _| true,
    ];
    let mut places = [None; Team::BATTERS];
    for is_same_player in tests {
        for new in 0..Team::BATTERS {
            if places[new].is_none() {
                let mut unclaimed = (0..Team::BATTERS).filter(|old| !places.contains(&Some(*old)));
                places[new] = unclaimed.find(|&old| is_same_player(old, new));
            }
        }
    }
    places.map(Option::unwrap_or_default)
}

/// Reads a team whose name and pitcher may be left out.
pub fn roster(object: &Object) -> Result<Roster, LocatedError> {
    let Some(list) = object.find("batters", &["lineup", "타자"])? else {
        return Err(object.missing("batters"));
    };
    let mut notes = Vec::new();
    let mut unknown = UnknownTeamFields::default();
    let mut batters = Vec::new();
    for (place, node) in list.array()?.into_iter().enumerate() {
        let fields = node.object()?;
        batters.push(read_batter(&fields, &mut notes)?);
        if place < Team::BATTERS {
            unknown.batters[place] = fields.unknown_fields();
        }
    }
    let name = object
        .find("name", &["team", "이름", "팀명"])?
        .map(read_name)
        .transpose()?;
    let count = batters.len();
    let Ok(batters) = batters.try_into() else {
        return Err(TeamError::BatterCount(count).on_line(list.line()));
    };
    let pitcher = match object.find("pitcher", &["투수"])? {
        Some(node) if node.is_object() => {
            let fields = node.object()?;
            let name = read_name_field(&fields)?;
            unknown.pitcher = fields.unknown_fields();
            Some(name)
        }
        Some(node) => Some(read_name(node)?),
        None => None,
    };
    unknown.team = object.unknown_fields();
    Ok(Roster {
        name,
        batters,
        pitcher,
        notes,
        unknown,
    })
}

fn read_batter(object: &Object, notes: &mut Vec<ImportNote>) -> Result<Batter, LocatedError> {
    let name = read_name_field(object)?;
    let Some(node) = object.find("average", &["avg", "ba", "타율"])? else {
        return Err(object.missing("average"));
    };
    let text = node.scalar()?;
    match table::average(&text, notes) {
        Ok(average) => Ok(Batter { name, average }),
        Err(error) => {
            let batter = name.to_string();
            Err(TeamError::Average {
                batter,
                text,
                error,
            }
            .on_line(node.line()))
        }
    }
}

fn read_name_field(object: &Object) -> Result<Name, LocatedError> {
    match object.find("name", &["이름"])? {
        Some(node) => read_name(node),
        None => Err(object.missing("name")),
    }
}

fn read_name(node: Node) -> Result<Name, LocatedError> {
    Name::new(&node.scalar()?).map_err(|error| TeamError::Name(error).on_line(node.line()))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::testing::gulls;

    #[test]
    fn unknown_fields_stay_with_their_owner_through_a_move_and_a_renaming() {
        let mut written: Value = serde_json::from_str(&TeamFile::new(gulls()).to_text()).unwrap();
        written["bullpen"] = json!(["Reed"]);
        written["pitcher"]["era"] = json!(3.5);
        written["batters"][0]["hr"] = json!(24);
        written["batters"][4]["hr"] = json!(7);
        let file = TeamFile::parse(&written.to_string()).unwrap();

        let mut team = gulls();
        team.batters.swap(0, 8);
        team.batters[4].name = Name::new("Renamed").unwrap();
        let saved: Value = serde_json::from_str(&file.edited(team).to_text()).unwrap();

        written["batters"].as_array_mut().unwrap().swap(0, 8);
        written["batters"][4]["name"] = json!("Renamed");
        assert_eq!(saved, written);
    }
}
