//! Which colour things have, which the snapshots do not show.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::Driver;
use crate::formats::team_file::TeamFile;
use crate::game::Pitch::{Ball, Hit, Out, Strike};
use crate::game::roster::{Rgb, Roster, TeamColours};
use crate::game::{Pair, Pitch};
use crate::store::{Colours, Language, Overwrite};
use crate::testing::{NIGHT, game_of_pitches, gulls};
use crate::ui::canvas::Canvas;
use crate::ui::screens::Board;
use crate::ui::theme::Theme;
use crate::words::Words;

const YELLOW: Color = Color::from_u32(0xffe14d);
const GREEN: Color = Color::from_u32(0x45dc7c);
const RED: Color = Color::from_u32(0xff5a52);
const AMBER: Color = Color::from_u32(0xffb022);
const UNLIT: Color = Color::from_u32(0x66758a);

/// Returns a board on which `pitches` have been thrown.
fn after(pitches: &[Pitch], theme: Theme) -> Driver {
    let game = game_of_pitches(pitches, 6);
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

/// Returns the colours of the lamps in a row such as `S ● ○`.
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
    assert_eq!(small_lamps(&buffer, "S ● ○"), [YELLOW, UNLIT]);
    assert_eq!(small_lamps(&buffer, "B ● ● ○"), [GREEN, GREEN, UNLIT]);
    assert_eq!(small_lamps(&buffer, "O ● ○"), [RED, UNLIT]);
}

/// Returns how many pixels and characters of `buffer` have this colour.
fn count_of(buffer: &Buffer, colour: Color) -> usize {
    let halves = buffer.content.iter().map(|cell| match cell.symbol() {
        " " => [cell.bg, cell.bg],
        _ => [cell.fg, cell.bg],
    });
    halves.flatten().filter(|&half| half == colour).count()
}

#[test]
fn each_big_lamp_is_a_disc_of_its_colour() {
    let on_tv = |pitches: &[Pitch]| after(pitches, NIGHT).keys("j").buffer(80, 24);
    for (pitch, colour) in [(Strike, YELLOW), (Ball, GREEN), (Out, RED)] {
        let buffer = on_tv(&[pitch]);
        let corners = buffer.content.iter().filter(|cell| cell.symbol() == "▟");
        let lit: Vec<Color> = corners
            .map(|cell| cell.fg)
            .filter(|ink| [YELLOW, GREEN, RED].contains(ink))
            .collect();
        assert_eq!(lit, [colour]);
    }
}

#[test]
fn a_run_lights_its_tile_until_the_next_pitch() {
    let tile_after = |pitches: &[Pitch]| {
        let buffer = after(pitches, NIGHT).buffer(80, 24);
        let (x, y) = find(&buffer, "1    2");
        buffer[(x, y + 1)].bg
    };
    assert_ne!(tile_after(&[Hit, Hit, Hit]), AMBER);
    assert_eq!(tile_after(&[Hit, Hit, Hit, Hit]), AMBER);
    assert_ne!(tile_after(&[Hit, Hit, Hit, Hit, Ball]), AMBER);
}

#[test]
fn a_team_and_its_runners_wear_its_own_colour() {
    let colours = TeamColours {
        primary: Rgb::of_number(0xff9900),
        secondary: None,
    };
    let orange = Color::from_u32(0xff9900);
    let home = Driver::home();
    let mut roster = Roster::from(gulls());
    roster.colours = Some(colours);
    home.store
        .add_team(TeamFile::from(roster), Overwrite::Never)
        .unwrap();

    let mut app = home.second_window(Board::replay(game_of_pitches(&[Hit], 1)));
    let buffer = app.shows("%").buffer(80, 24);
    assert_eq!(buffer[find(&buffer, "Harbor Gulls")].fg, orange);
    // The park is beneath the win chance, and a runner in it is three pixels by two.
    let in_the_park = |mut buffer: Buffer| {
        buffer.content.drain(..5 * 80);
        count_of(&buffer, orange)
    };
    assert_eq!(
        in_the_park(app.keys(" ").buffer(80, 24)),
        in_the_park(buffer) + 6
    );
}

#[test]
fn the_lamps_keep_their_colours_by_day_and_in_a_tiny_window() {
    let day = Theme {
        colours: Colours::Day,
        ..NIGHT
    };
    let buffer = after(&[Out, Strike, Ball], day).buffer(30, 6);
    let lit = ["S ●", "B ●", "O ●"].map(|row| small_lamps(&buffer, row)[0]);
    assert_eq!(lit, [0xfff06a, 0x7df59b, 0xff8072].map(Color::from_u32));
}

#[test]
fn a_call_has_the_colour_of_its_lamp_and_a_hit_is_amber() {
    for (pitch, colour) in [(Strike, YELLOW), (Ball, GREEN), (Out, RED), (Hit, AMBER)] {
        let buffer = after(&[pitch], NIGHT).buffer(80, 24);
        let mut letters = (27..53)
            .map(|x| &buffer[(x, 14)])
            .filter(|cell| cell.symbol() != " ");
        assert!(
            letters.clone().count() > 0 && letters.all(|cell| cell.fg == colour),
            "{pitch:?}"
        );
    }
}

#[test]
fn a_wide_character_that_moves_by_a_column_leaves_no_hole_in_the_background() {
    let frame = |text: &'static str| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 4, 1));
        let mut canvas = Canvas::new(&mut buffer, Words(Language::Ko), NIGHT, Instant::now());
        canvas.line(canvas.buffer.area, text);
        NIGHT.apply(canvas.buffer, Pair::default());
        canvas.mark_covered_cells();
        buffer
    };
    let (before, after) = (frame(" 한"), frame("한"));
    let painted: Vec<u16> = before.diff(&after).iter().map(|&(x, ..)| x).collect();
    assert_eq!(painted, [0, 2]);
}
