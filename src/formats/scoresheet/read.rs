//! Reading a scoresheet, with all that can be undone and redone in it.

use serde::de::IgnoredAny;

use super::json::{ChangeJson, LineJson, TermsJson, written_of};
use crate::formats::error::quoted;
use crate::formats::json::Object;
use crate::formats::record_kind;
use crate::formats::team_file::{TeamFile, Version};
use crate::formats::{LocatedError, RecordError};
use crate::game::Pair;
use crate::game::real::scoresheet::{Edit, EditError, Scoresheet, SheetHistory};
use crate::game::roster::Roster;

/// Returns whether `bytes` begin as a scoresheet does.
pub fn is_scoresheet(bytes: &[u8]) -> bool {
    const MARK: &[u8] = b"\"kind\":\"scored\"";
    const BYTES_SEARCHED: usize = 200;
    let mut start = bytes[..bytes.len().min(BYTES_SEARCHED)].to_vec();
    start.retain(|byte| !byte.is_ascii_whitespace());
    start.windows(MARK.len()).any(|window| window == MARK)
}

/// Returns how many of a scoresheet's `bytes` to read. A power cut can leave its last line half
/// written, and that entry never reached the disk.
pub fn whole_lines(bytes: &[u8]) -> usize {
    let before_last = bytes
        .strip_suffix(b"\n")
        .unwrap_or(bytes)
        .iter()
        .rposition(|&byte| byte == b'\n');
    let Some(start) = before_last.map(|index| index + 1) else {
        return bytes.len();
    };
    let last = &bytes[start..];
    // A file system may fill what it lost with zeros.
    let is_torn = last.contains(&0)
        || (!last.ends_with(b"\n")
            && serde_json::from_slice::<IgnoredAny>(last).is_err_and(|it| it.is_eof()));
    if is_torn { start } else { bytes.len() }
}

pub fn parse(text: &str) -> Result<SheetHistory, LocatedError> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    // If the first value is damaged, reading all the text as one says how and where.
    let length = if let Some(Ok(_)) = values.next() {
        values.byte_offset()
    } else {
        text.len()
    };
    let (first, rest) = text.split_at(length);
    let (_, object) = record_kind::open(first)?;
    let start = read_sheet(&object)?;

    let mut edits: Vec<Edit> = Vec::new();
    let mut lines_of_edits = Vec::new();
    let mut applied: usize = 0;
    for (number, line) in (first.lines().count()..).zip(rest.lines()) {
        if line.trim().is_empty() {
            continue;
        }
        let damaged = || RecordError::DamagedEntry.on_line(number);
        match serde_json::from_str(line).map_err(|_| damaged())? {
            LineJson::Undo => applied = applied.saturating_sub(1),
            LineJson::Redo => applied = edits.len().min(applied + 1),
            LineJson::Edit(changes) => {
                let edit: Option<Edit> = changes.into_iter().map(ChangeJson::into_change).collect();
                edits.truncate(applied);
                lines_of_edits.truncate(applied);
                edits.push(edit.filter(|edit| !edit.is_empty()).ok_or_else(damaged)?);
                lines_of_edits.push(number);
                applied += 1;
                if applied > SheetHistory::MOST_CHANGES {
                    return Err(record_error(EditError::Full).on_line(number));
                }
            }
        }
    }
    SheetHistory::new(start, edits, applied).map_err(|(index, error)| {
        record_error(error).on_line(index.map_or(1, |index| lines_of_edits[index]))
    })
}

fn read_sheet(object: &Object) -> Result<Scoresheet, LocatedError> {
    let (date, terms, events) = (
        object.required("date")?,
        object.required("terms")?,
        object.required("events")?,
    );
    if events.value::<Vec<IgnoredAny>>()?.len() > Scoresheet::MOST_EVENTS {
        return Err(record_error(EditError::Full).on_line(events.line()));
    }
    let mut written = Vec::new();
    for node in events.array()? {
        let text: String = node.value()?;
        let unknown = || RecordError::UnknownEvent(quoted(&text)).on_line(node.line());
        written.push(written_of(&text).ok_or_else(unknown)?);
    }
    Ok(Scoresheet {
        date: date.scalar()?.parse().map_err(|_| date.wrong_value())?,
        format: terms
            .value::<TermsJson>()?
            .to_format()
            .ok_or_else(|| terms.wrong_value())?,
        teams: Pair::new(object.value("away")?, object.value("home")?),
        rosters: Pair::new(
            read_roster(object, "away_roster")?,
            read_roster(object, "home_roster")?,
        ),
        written,
    })
}

fn read_roster(object: &Object, field: &'static str) -> Result<Option<Roster>, LocatedError> {
    let Some(node) = object.optional(field)? else {
        return Ok(None);
    };
    Ok(Some(
        TeamFile::from_node(node, Version::Two)?.roster().clone(),
    ))
}

fn record_error(error: EditError) -> RecordError {
    match error {
        EditError::NoSuchEvent => RecordError::DamagedEntry,
        EditError::Full => RecordError::TooManyEvents {
            limit: Scoresheet::MOST_EVENTS,
        },
        EditError::Lineup(why) => RecordError::IllegalLineup(why),
    }
}
