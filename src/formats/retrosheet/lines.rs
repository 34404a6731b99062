//! Dividing a file into games, and a line into fields.

use std::borrow::Cow;
use std::ops::Range;

use crate::formats::{EventFileError, LocatedError, encoding};

/// The old files end with this, as DOS had it.
const END_OF_FILE: char = '\u{1a}';

/// The lines of one game. Nothing in them has been checked.
#[derive(Clone, Debug)]
pub struct GameText<'a> {
    /// Empty if the game has lost its `id` line.
    pub id: String,
    /// The number in the file of its first line, from 1.
    pub first_line: usize,
    text: &'a str,
}

/// One line that is not blank.
pub struct Line<'a> {
    pub number: usize,
    /// What kind of line it is, such as `play`.
    pub kind: &'a str,
    rest: &'a str,
}

/// Returns whether `text` is an event file, as against a record or anything else.
pub fn is_event_file(text: &str) -> bool {
    let is_json = text.trim_start().starts_with('{');
    let is_of_a_game = |line: Line| match line.kind {
        "id" => {
            !line.rest.trim_end_matches(',').contains(',') && line.rest.contains(char::is_numeric)
        }
        "info" | "start" | "play" => line.rest.contains(','),
        _ => false,
    };
    !is_json && numbered(text, 1).any(is_of_a_game)
}

/// Refuses an event file of more games than real ones could fit in it. Any other text passes.
pub fn check_game_count(text: &str) -> Result<(), LocatedError> {
    const MOST_GAMES: usize = 100_000;
    if !is_event_file(text) {
        return Ok(());
    }
    // A game begins at either of these lines.
    for kind in ["id", "version"] {
        let mut starts = numbered(text, 1).filter(|line| line.kind == kind);
        if let Some(line) = starts.nth(MOST_GAMES) {
            return Err(EventFileError::TooManyGames { limit: MOST_GAMES }.on_line(line.number));
        }
    }
    Ok(())
}

/// Returns the text of an event file that cannot be decoded as it stands, with a mark for each byte
/// that makes no sense. Such a byte then spoils its own game at most. It is `None` for any other file.
pub fn text_despite_damage(bytes: &[u8]) -> Option<String> {
    let is_sound = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    if bytes.trim_ascii_start().starts_with(b"{") || bytes.iter().all(is_sound) {
        return None;
    }
    if encoding::decode(bytes.to_vec()).is_ok_and(|text| is_event_file(&text.content)) {
        return None;
    }
    let text = encoding::with_unix_line_ends(String::from_utf8_lossy(bytes).into_owned());
    is_event_file(&text).then_some(text)
}

/// Returns the games of a file, in order. Each is read apart from the others, so that one fault
/// costs one game.
pub fn games(text: &str) -> Vec<GameText<'_>> {
    let mut starts: Vec<(Range<usize>, usize, String)> = Vec::new();
    let mut has_had_plays = false;
    let mut offset = 0;
    for (index, raw) in text.split_inclusive('\n').enumerate() {
        if let Some(line) = Line::new(raw, index + 1) {
            // If its `id` line is damaged, a game still begins with the `version` that follows.
            let has_lost_its_id = match line.kind {
                "version" => has_had_plays || starts.is_empty(),
                "info" | "start" | "play" => starts.is_empty(),
                _ => false,
            };
            if line.kind == "id" || has_lost_its_id {
                let id = if has_lost_its_id {
                    ""
                } else {
                    line.rest.trim_matches(['"', ',', ' '])
                };
                if let Some((earlier, ..)) = starts.last_mut() {
                    earlier.end = offset;
                }
                starts.push((offset..text.len(), line.number, id.to_owned()));
                has_had_plays = false;
            }
            has_had_plays |= line.kind == "play";
        }
        offset += raw.len();
    }
    let game_of = |(range, first_line, id): (Range<usize>, usize, String)| GameText {
        id,
        first_line,
        text: &text[range],
    };
    starts.into_iter().map(game_of).collect()
}

impl<'a> GameText<'a> {
    pub(super) fn lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        numbered(self.text, self.first_line)
    }
}

fn numbered(text: &str, first: usize) -> impl Iterator<Item = Line<'_>> {
    let lines = (first..).zip(text.lines());
    lines.filter_map(|(number, line)| Line::new(line, number))
}

impl<'a> Line<'a> {
    fn new(raw: &'a str, number: usize) -> Option<Line<'a>> {
        let text = raw.trim().trim_end_matches(END_OF_FILE);
        let (kind, rest) = text.split_once(',').unwrap_or((text, ""));
        let kind = kind.trim().trim_matches('"');
        (!kind.is_empty()).then_some(Line { number, kind, rest })
    }

    /// Returns the first `N` fields after the kind, without their quotes. Missing ones are empty.
    pub fn fields<const N: usize>(&self) -> [Cow<'a, str>; N] {
        let mut rest = self.rest;
        std::array::from_fn(|_| take_field(&mut rest))
    }
}

/// Takes one field from the front of `rest`. The `csv` crate is not used here, since it would carry
/// one stray quote on through every later line and game.
fn take_field<'a>(rest: &mut &'a str) -> Cow<'a, str> {
    let mut is_quoted = false;
    let ends_field = |character: char| {
        is_quoted ^= character == '"';
        character == ',' && !is_quoted
    };
    let (field, after) = rest.split_once(ends_field).unwrap_or((rest, ""));
    *rest = after;
    let field = field.trim();
    match field.strip_prefix('"') {
        Some(inside) => inside
            .strip_suffix('"')
            .unwrap_or(inside)
            .replace("\"\"", "\"")
            .into(),
        None => field.into(),
    }
}
