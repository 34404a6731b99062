//! Which colour things have, which the snapshots do not show.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::Driver;
use crate::game::Pitch::{Ball, Hit, Out, Strike};
use crate::game::{Game, Innings, Pair, Pitch, Seed};
use crate::store::{Colours, Language};
use crate::testing::{NIGHT, gulls, otters};
use crate::ui::screens::Board;
use crate::ui::theme::Theme;

const YELLOW: Color = Color::from_u32(0xffe14d);
const GREEN: Color = Color::from_u32(0x45dc7c);
const RED: Color = Color::from_u32(0xff5a52);
const AMBER: Color = Color::from_u32(0xffb022);
const UNLIT: Color = Color::from_u32(0x556274);
const DARK_WELL: Color = Color::from_u32(0x05070a);

/// Returns a board on which `pitches` have been thrown.
fn after(pitches: &[Pitch], theme: Theme) -> Driver {
    let with_outs = |outs| {
        let all = pitches
            .iter()
            .copied()
            .chain(std::iter::repeat_n(Out, outs));
        let teams = Pair::new(gulls(), otters());
        Game::from_pitches(teams, Innings::STANDARD, Seed::new(1), all).ok()
    };
    let game = (0..=36).find_map(with_outs).unwrap();
    let mut app = Driver::with(Board::replay(game), Language::En, theme);
    app.keys(&" ".repeat(pitches.len()));
    app
}

/// Returns the column and the row at which `text` starts.
fn find(buffer: &Buffer, text: &str) -> (u16, u16) {
    let starts_at = |x: u16, y: u16| {
        (x..).zip(text.chars()).all(|(x, character)| {
            buffer
                .cell((x, y))
                .is_some_and(|cell| cell.symbol().starts_with(character))
        })
    };
    let found = buffer
        .area
        .positions()
        .find(|place| starts_at(place.x, place.y));
    found.unwrap_or_else(|| panic!("no {text:?}")).into()
}

/// Returns the colours of the lamps in a row such as `S  ● ○`.
fn small_lamps(buffer: &Buffer, row: &str) -> Vec<Color> {
    let (x, y) = find(buffer, row);
    let lamps = (x..)
        .zip(row.chars())
        .filter(|(_, symbol)| "●○".contains(*symbol));
    lamps.map(|(x, _)| buffer[(x, y)].fg).collect()
}

#[test]
fn strikes_are_yellow_balls_green_and_outs_red() {
    let buffer = after(&[Out, Strike, Ball, Ball], NIGHT).buffer(80, 24);
    assert_eq!(small_lamps(&buffer, "S  ● ○"), [YELLOW, UNLIT]);
    assert_eq!(small_lamps(&buffer, "B  ● ● ○"), [GREEN, GREEN, UNLIT]);
    assert_eq!(small_lamps(&buffer, "O  ● ○"), [RED, UNLIT]);
}

#[test]
fn the_big_lamps_have_the_same_colours() {
    let buffer = after(&[Out, Strike, Ball, Ball], NIGHT).buffer(132, 40);
    let first_three = |letter: &str| {
        let (x, y) = find(&buffer, &format!("{letter} ███"));
        [0, 1, 2].map(|lamp| buffer[(x + 2 + 4 * lamp, y)].fg)
    };
    assert_eq!(first_three("S")[..2], [YELLOW, DARK_WELL]);
    assert_eq!(first_three("B"), [GREEN, GREEN, DARK_WELL]);
    assert_eq!(first_three("O")[..2], [RED, DARK_WELL]);
}

#[test]
fn the_lamps_keep_their_colours_by_day_and_in_a_tiny_window() {
    let day = Theme {
        colours: Colours::Day,
        ..NIGHT
    };
    let buffer = after(&[Out, Strike, Ball], day).buffer(30, 6);
    let lit = ["S ●", "B ●", "O ●"].map(|row| small_lamps(&buffer, row)[0]);
    assert_eq!(lit, [0x9a7700, 0x14793a, 0xc2231b].map(Color::from_u32));
}

#[test]
fn a_call_has_the_colour_of_its_lamp_and_a_hit_is_amber() {
    for (pitch, caption, colour) in [
        (Strike, "Strike", YELLOW),
        (Ball, "Ball", GREEN),
        (Out, "Out", RED),
        (Hit, "Hit!", AMBER),
    ] {
        let buffer = after(&[pitch], NIGHT).buffer(80, 24);
        assert_eq!(buffer[find(&buffer, caption)].fg, colour, "{caption}");
    }
}
