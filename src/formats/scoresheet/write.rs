//! Writing the lines of a scoresheet.

use serde::Serialize;

use super::json::{ChangeJson, LineJson, TermsJson, text_of};
use crate::formats::record_kind::RecordKind;
use crate::formats::team_file::{TeamFile, TeamJson};
use crate::game::real::scoresheet::{Edit, Scoresheet, SheetTeam};
use crate::game::{Pair, Side};

/// There is no version 1. A release that lacks this kind of file advises an upgrade only for a
/// version above 1.
const VERSION: u64 = 2;

pub const UNDO_LINE: &str = "\"undo\"\n";
pub const REDO_LINE: &str = "\"redo\"\n";

#[derive(Serialize)]
struct SheetJson<'a> {
    version: u64,
    kind: RecordKind,
    date: String,
    terms: TermsJson,
    away: &'a SheetTeam,
    home: &'a SheetTeam,
    away_roster: Option<TeamJson<'a>>,
    home_roster: Option<TeamJson<'a>>,
    events: Vec<String>,
}

/// Returns the line that holds the whole of `sheet`. By itself it is the game's record.
pub fn first_line(sheet: &Scoresheet) -> String {
    let files = sheet
        .rosters
        .clone()
        .map(|roster| roster.map(TeamFile::from));
    let Pair([away_roster, home_roster]) = files
        .each_ref()
        .map(|file| file.as_ref().map(TeamFile::to_json));
    line(&SheetJson {
        version: VERSION,
        kind: RecordKind::Scored,
        date: sheet.date.to_string(),
        terms: TermsJson::new(sheet.format),
        away: &sheet.teams[Side::Away],
        home: &sheet.teams[Side::Home],
        away_roster,
        home_roster,
        events: sheet.written.iter().map(text_of).collect(),
    })
}

pub fn line_of_edit(edit: &Edit) -> String {
    line(&LineJson::Edit(edit.iter().map(ChangeJson::new).collect()))
}

fn line(value: &impl Serialize) -> String {
    // Serialising fails only for maps whose keys are not text, and we have none.
    serde_json::to_string(value).unwrap_or_default() + "\n"
}
