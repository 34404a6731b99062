//! Names the players, so that no two on one team have the same name.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use crate::error::Error;
use crate::source::{Player, Team};
use crate::table::for_each_row;

pub struct Person {
    id: String,
    first_name: String,
    last_name: String,
    /// His first and middle names in full, such as `George Herman`.
    given_names: String,
    birth_year: Option<u32>,
}

/// The ways to write a name, plainest first. One gives `None` if it needs what is not known.
const SPELLINGS: [fn(&Person) -> Option<String>; 5] = [
    |person| Some(person.plain_name()),
    Person::name_with_middle_initial,
    |person| Some(person.name_with(&person.birth_year?.to_string())),
    |person| Some(person.name_with(&person.given_names)),
    |person| Some(person.name_with(&person.id)),
];

impl Person {
    fn plain_name(&self) -> String {
        let name = format!("{} {}", self.first_name, self.last_name);
        name.trim().to_owned()
    }

    fn name_with_middle_initial(&self) -> Option<String> {
        let middle_name = self.given_names.split_whitespace().nth(1)?;
        let initial = middle_name.chars().next()?;
        Some(format!("{} {initial}. {}", self.first_name, self.last_name))
    }

    fn name_with(&self, note: &str) -> String {
        format!("{} ({note})", self.plain_name())
    }
}

/// Returns everyone in the database, by id.
pub fn read_people(folder: &Path) -> Result<HashMap<String, Person>, Error> {
    let mut people = HashMap::new();
    for_each_row(folder, "People.csv", |row| {
        let person = Person {
            id: row.text("playerID")?.to_owned(),
            first_name: row.text("nameFirst")?.to_owned(),
            last_name: row.text("nameLast")?.to_owned(),
            given_names: row.text("nameGiven")?.to_owned(),
            birth_year: row.count("birthYear")?,
        };
        people.insert(person.id.clone(), person);
        Ok(())
    })?;
    Ok(people)
}

pub fn name_players(team: &mut Team, people: &HashMap<String, Person>) -> Result<(), Error> {
    let mut by_name: BTreeMap<String, Vec<(&Person, &mut Player)>> = BTreeMap::new();
    for (id, player) in &mut team.players {
        let person = people.get(id).ok_or_else(|| Error::NoPerson {
            player: id.clone(),
            team: team.code.clone(),
            year: team.year,
        })?;
        let namesakes = by_name.entry(person.plain_name().to_lowercase());
        namesakes.or_default().push((person, player));
    }

    for namesakes in by_name.into_values() {
        let (persons, players): (Vec<_>, Vec<_>) = namesakes.into_iter().unzip();
        for (player, name) in players.into_iter().zip(distinct_names(&persons)) {
            player.name = name;
        }
    }
    Ok(())
}

/// Returns the names in the plainest spelling that tells all these people apart.
fn distinct_names(namesakes: &[&Person]) -> Vec<String> {
    let mut names = Vec::new();
    for spelling in SPELLINGS {
        names = namesakes.iter().copied().filter_map(spelling).collect();
        let distinct: HashSet<String> = names.iter().map(|name| name.to_lowercase()).collect();
        if distinct.len() == namesakes.len() {
            break;
        }
    }
    names
}
