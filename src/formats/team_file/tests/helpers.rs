//! What the tests of a team's file share.

use serde_json::Value;

use crate::formats::team_file::TeamFile;

pub fn json_of(file: &TeamFile) -> Value {
    serde_json::from_str(&file.to_text()).unwrap()
}

#[track_caller]
pub fn file_of(team: &Value) -> TeamFile {
    TeamFile::parse(&team.to_string()).unwrap()
}

pub fn remove(object: &mut Value, key: &str) {
    object.as_object_mut().unwrap().shift_remove(key).unwrap();
}

/// Returns the names of the pitchers, with the starter's first.
pub fn staff(file: &TeamFile) -> Vec<&str> {
    let pitchers = file.roster().pitchers();
    pitchers.map(|(_, pitcher)| pitcher.name.as_str()).collect()
}
