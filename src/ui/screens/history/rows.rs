//! The rows of the list of games.

use jiff::tz::TimeZone;
use ratatui::text::Line;

use crate::game::{Half, Name, Side};
use crate::store::{GameStatus, GameSummary, UnreadableFile};
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::short_team_name;
use crate::words::{Words, text};

const DATE_WIDTH: usize = 12;
/// The width of ` 123:123 `.
const SCORE_WIDTH: usize = 9;
const WIDEST_NAME: usize = 30;

/// One row of the list of games.
#[derive(Clone, Copy)]
pub enum GameRow<'a> {
    Game(&'a GameSummary),
    Unreadable(&'a UnreadableFile),
}

impl GameRow<'_> {
    /// Returns the row as a line of at most `width` columns.
    pub fn line(self, width: usize, words: Words) -> Line<'static> {
        match self {
            GameRow::Game(game) => game_line(game, width, words),
            GameRow::Unreadable(file) => {
                let label = format!("{}  {}", words.unreadable(), file.location.file_name());
                span(text::cut(&label, width), Ink::Red).into()
            }
        }
    }
}

/// Returns the day and time at which a game began.
pub fn date_of(game: &GameSummary) -> String {
    match game.began {
        Some(time) => time
            .to_zoned(TimeZone::system())
            .strftime("%m-%d %H:%M")
            .to_string(),
        None => String::new(),
    }
}

/// Returns a game's row: its date, the teams and the score, and for an unfinished one its inning.
fn game_line(game: &GameSummary, width: usize, words: Words) -> Line<'static> {
    let is_finished = game.status == GameStatus::Finished;
    let names_width = width.saturating_sub(DATE_WIDTH + SCORE_WIDTH);
    let home_width = (names_width / 2).min(WIDEST_NAME);
    let mut away_width = (names_width - home_width).min(WIDEST_NAME);

    let mut row = Line::from(span(text::fit(&date_of(game), DATE_WIDTH), Ink::Faint));
    if !is_finished {
        // The inning takes its room from the away team, so that the scores stay in one column.
        let room = away_width.saturating_sub(text::width(game.names[Side::Away].as_str()));
        let half = half_label(game.half, room, words);
        away_width = away_width.saturating_sub(text::width(&half));
        row.push_span(span(half, Ink::Green));
    }

    let ink_of = |side| {
        let has_won = is_finished && Side::ahead(game.runs) == Some(side);
        if has_won { Ink::Text } else { Ink::Dim }
    };
    let away = name_within(&game.names[Side::Away], away_width);
    let home = name_within(&game.names[Side::Home], home_width);
    let score = format!(
        " {:>3}:{:<3} ",
        game.runs[Side::Away],
        game.runs[Side::Home]
    );
    row.push_span(span(text::right(away, away_width), ink_of(Side::Away)));
    row.push_span(span(score, Ink::Amber));
    row.push_span(span(home, ink_of(Side::Home)));
    row
}

/// Returns a team's name in at most `width` columns. A built-in team gives up its place first.
pub fn name_within(name: &Name, width: usize) -> String {
    if text::width(name.as_str()) <= width {
        return name.to_string();
    }
    text::cut(&short_team_name(name), width)
}

/// Returns `Bottom 3` and a space if that fits in `room`, or else `▼3` as scoreboards have it.
fn half_label(half: Half, room: usize, words: Words) -> String {
    let in_words = words.half(half) + " ";
    if text::width(&in_words) <= room {
        return in_words;
    }
    match half.batting {
        Side::Away => format!("▲{} ", half.inning),
        Side::Home => format!("▼{} ", half.inning),
    }
}
