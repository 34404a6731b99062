//! Drawing the digits battle's board: each player's guesses, and what they leave possible.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::layout::DigitsLayout;
use crate::game::battle::digits::Secret;
use crate::game::{Pair, Seat};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::lamps::{self, LampGroup};
use crate::view::battle_playback::{GuessView, GuesserView, NumberDisplay};
use crate::words::text;

/// The digits of a number, each of which has a window of the display.
const PLACES: u8 = 3;
const LARGE_DISPLAY_HEIGHT: u16 = 9;
const SMALL_DISPLAY_HEIGHT: u16 = 6;
/// The heights of a player's half from which the display is large, or has block digits at all.
const HEIGHT_FOR_LARGE_DISPLAY: u16 = 24;
const HEIGHT_FOR_SMALL_DISPLAY: u16 = 12;
/// The widths of a window, with the gap after it.
const LARGE_WINDOW_WIDTH: u16 = 13;
const SMALL_WINDOW_WIDTH: u16 = 8;

/// The width of the map of the 720 numbers that gives each first digit a row of pixels.
const WIDE_MAP: u16 = 72;
const NARROW_MAP: u16 = WIDE_MAP / 2;
/// The least height beneath the display at which there is a map.
const HEIGHT_FOR_MAP: u16 = 14;
/// The rows that the map must leave for the guesses.
const ROWS_BENEATH_MAP: u16 = 6;
const GUESSES_WIDTH: u16 = 31;

/// The parts of one player's half, from the top down.
struct GuesserLayout {
    heading: Rect,
    windows: [Rect; PLACES as usize],
    /// The strikes and the balls of the last guess.
    clue: Rect,
    possible_count: Rect,
    map: Option<Rect>,
    guesses: Rect,
}

impl GuesserLayout {
    fn new(area: Rect, theme: Theme) -> GuesserLayout {
        let display_height = match area.height {
            HEIGHT_FOR_LARGE_DISPLAY.. => LARGE_DISPLAY_HEIGHT,
            HEIGHT_FOR_SMALL_DISPLAY.. => SMALL_DISPLAY_HEIGHT,
            _ => 1,
        };
        let display = area.below(1).first_rows(display_height);
        let beneath_display = area.below(1 + display_height);

        let mut rest = beneath_display.below(1);
        let map = map_area(rest, theme);
        if let Some(map) = map {
            rest = rest.below(map.height + 1);
        }
        let [first, second, third, clue] = windows(display);
        GuesserLayout {
            heading: area.row(0),
            windows: [first, second, third],
            clue,
            possible_count: beneath_display.row(0),
            map,
            guesses: rest,
        }
    }
}

/// Returns a window of `display` for each digit and one for the clue, without the gaps after them.
fn windows(display: Rect) -> [Rect; PLACES as usize + 1] {
    let width = if display.height >= LARGE_DISPLAY_HEIGHT {
        LARGE_WINDOW_WIDTH
    } else {
        SMALL_WINDOW_WIDTH
    };
    let all = display.middle((u16::from(PLACES) + 1) * width, display.height);
    std::array::from_fn(|place| all.after(place as u16 * width).first_columns(width - 1))
}

/// Returns the top of `area` for the map, if it can be painted and leaves room for the guesses.
fn map_area(area: Rect, theme: Theme) -> Option<Rect> {
    const PIXELS_IN_A_CELL: u16 = 2;
    let width = match area.width {
        WIDE_MAP.. => WIDE_MAP,
        NARROW_MAP.. => NARROW_MAP,
        _ => return None,
    };
    let height = Secret::ALL.len() as u16 / width / PIXELS_IN_A_CELL;
    let has_room = area.height >= HEIGHT_FOR_MAP.max(height + ROWS_BENEATH_MAP);
    if !has_room || !theme.paints_pixels() {
        return None;
    }
    Some(area.first_rows(height).middle(width, height))
}

/// Draws the board.
pub fn draw(canvas: &mut Canvas, layout: &DigitsLayout, guessers: &Pair<GuesserView>) {
    canvas.dividers(&layout.dividers);
    for seat in Seat::BOTH {
        let half = GuesserLayout::new(layout.halves[seat], canvas.theme);
        draw_guesser(canvas, &half, &guessers[seat]);
    }
}

fn draw_guesser(canvas: &mut Canvas, layout: &GuesserLayout, guesser: &GuesserView) {
    draw_heading(canvas, layout.heading, guesser);
    for (place, &window) in layout.windows.iter().enumerate() {
        draw_window(canvas, window, &guesser.display, place);
    }
    let possible_count = canvas.words.still_possible(guesser.possible.len());
    canvas.centred(layout.possible_count, &possible_count, Ink::Dim);
    if let Some(map) = layout.map {
        draw_map(canvas, map, guesser);
    }
    if !guesser.display.is_being_typed
        && let Some(last) = guesser.guesses.last()
    {
        draw_clue(canvas, layout.clue, last);
    }
    draw_guesses(canvas, layout.guesses, &guesser.guesses);
}

fn draw_clue(canvas: &mut Canvas, area: Rect, guess: &GuessView) {
    let half = area.height / 2;
    let rows = [area.first_rows(half), area.below(area.height - half)];
    for (row, group) in rows.into_iter().zip(lamps_of(guess)) {
        let ink = if group.lit > 0 { group.ink } else { Ink::Faint };
        canvas.big_text(row, &format!("{}{}", group.lit, group.letter), ink);
    }
}

/// Draws the guesses in block digits if there is room for a whole round of them.
fn draw_guesses(canvas: &mut Canvas, area: Rect, guesses: &[GuessView]) {
    const USUAL_GUESSES: usize = 6;
    const BIG_ROW_HEIGHT: u16 = 3;
    const BIG_ROW_WIDTH: u16 = 84;
    const NUMBER_WIDTH: u16 = 14;
    const POSSIBLE_WIDTH: u16 = 6;
    let big_rows = usize::from(area.height / BIG_ROW_HEIGHT);
    if big_rows < guesses.len().max(USUAL_GUESSES)
        || area.width < BIG_ROW_WIDTH
        || !canvas.theme.paints_pixels()
    {
        // If they do not all fit, the latest are shown.
        let hidden = guesses.len().saturating_sub(area.height.into());
        let shown = (1..).zip(guesses).skip(hidden);
        let rows = shown.map(|(turn, guess)| guess_row(turn, guess));
        return canvas.lines(area.middle(GUESSES_WIDTH, area.height), rows);
    }
    let area = area.middle(BIG_ROW_WIDTH, area.height);
    for (index, guess) in (0..).zip(guesses) {
        let row = area
            .below(index * BIG_ROW_HEIGHT)
            .first_rows(BIG_ROW_HEIGHT);
        let [number, marks, possible] =
            Layout::horizontal([Length(NUMBER_WIDTH), Fill(1), Length(POSSIBLE_WIDTH)]).areas(row);
        canvas.big_text(number, &guess.guess.to_string(), Ink::Figure);
        lamps::draw_round(canvas, marks, &lamps_of(guess));
        canvas.line_right(possible.row(1), span(guess.possible.to_string(), Ink::Dim));
    }
}

fn lamps_of(guess: &GuessView) -> [LampGroup; 2] {
    let group = |letter, lit, ink| LampGroup {
        letter,
        lit,
        usual: PLACES,
        ink,
    };
    [
        group("S", guess.strikes, Ink::Yellow),
        group("B", guess.balls, Ink::Green),
    ]
}

/// Draws the player's name and secret.
fn draw_heading(canvas: &mut Canvas, area: Rect, guesser: &GuesserView) {
    let digits = match guesser.secret {
        Some(secret) => secret.to_string(),
        None => "???".into(),
    };
    let secret = line([
        span(format!(" {} ", canvas.words.secret()), Ink::Dim),
        span(digits, Ink::Text).bold(),
    ]);
    let name_width = usize::from(area.width).saturating_sub(secret.width());
    let name = text::cut(guesser.name.as_str(), name_width);
    canvas.line(area, span(name, Ink::SIDES[guesser.seat]).bold());
    canvas.line_right(area, secret);
}

/// Draws the digit in one `place` of the display, as large as it fits.
fn draw_window(canvas: &mut Canvas, area: Rect, display: &NumberDisplay, place: usize) {
    let is_next_to_type = display.is_being_typed && place == display.digits.len();
    if is_next_to_type {
        canvas.shade(area, Ink::Selected);
    } else {
        canvas.shade(area, Ink::Well);
    }
    let ink = if display.is_being_typed {
        Ink::Text
    } else {
        Ink::Figure
    };
    let digit = display.digits.get(place..=place).unwrap_or_default();
    if !canvas.big_text(area.inset(1, area.height / 6), digit, ink) {
        let character = if digit.is_empty() { "·" } else { digit };
        canvas.centred(area.middle(area.width, 1), character, ink);
    }
}

/// Draws a pixel for each number, which is lit if the number is still possible.
fn draw_map(canvas: &mut Canvas, area: Rect, guesser: &GuesserView) {
    canvas.pixels(area, |x, y| {
        let index = y * i32::from(area.width) + x;
        let secret = Secret::ALL.get(index as usize)?;
        if guesser.possible.binary_search(secret).is_ok() {
            Some(Ink::SIDES[guesser.seat])
        } else {
            Some(Ink::Well)
        }
    });
}

/// Returns the turn's number, the guess, its strikes and balls, and how many numbers it left.
fn guess_row(turn: usize, guess: &GuessView) -> Line<'static> {
    const POSSIBLE_WIDTH: usize = 5;
    let mut row = line([
        span(format!("{turn:>2}  "), Ink::Faint),
        span(format!("{} ", guess.guess), Ink::Amber).bold(),
    ]);
    for group in lamps_of(guess) {
        row.push_span(span(format!(" {} ", group.letter), group.ink));
        row.extend(group.spans());
    }
    row.push_span(span(text::right(guess.possible, POSSIBLE_WIDTH), Ink::Dim));
    row
}
