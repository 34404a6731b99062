//! Extra innings, errors, and innings of two digits.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::grid::Grid;
use super::{LineScoreArea, LineScoreWidget};
use crate::game::{Half, Name, Pair};
use crate::store::Language;
use crate::testing::{NIGHT, ten_innings_with_errors};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Dividers;
use crate::ui::theme::Ink;
use crate::view::{InningScore, LineScore};
use crate::words::Words;

/// Returns the words on one row of `buffer`, with one space between them and no block digits.
fn words_on_row(buffer: &Buffer, y: u16) -> String {
    let row: String = (0..buffer.area.width)
        .map(|x| buffer[(x, y)].symbol())
        .collect();
    let row = row.replace(['▀', '▄', '█'], " ");
    row.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn an_extra_inning_and_the_errors_get_columns() {
    let area = Rect::new(0, 0, 78, 10);
    let (place, _) = LineScoreArea::split_off(&mut Dividers::default(), area, 0, NIGHT);
    let mut buffer = Buffer::empty(area);
    let mut canvas = Canvas::new(&mut buffer, Words(Language::En), NIGHT, Instant::now());
    let widget = LineScoreWidget {
        score: &ten_innings_with_errors(),
        inks: Pair::new(Ink::Amber, Ink::Amber),
        inning_in_view: 10,
        has_just_scored: false,
    };

    widget.draw(&mut canvas, place);

    assert_eq!(words_on_row(&buffer, 0), "1 2 3 4 5 6 7 8 9 10 R H E");
    assert_eq!(words_on_row(&buffer, 1), "Ants 0 0 0 0 0 0 0 0 0 2 2 7 1");
    assert_eq!(words_on_row(&buffer, 2), "Bees 0 0 0 0 0 0 0 0 0 0 0 4 3");
}

#[test]
fn two_innings_of_two_digits_stand_apart_and_all_nine_fit() {
    let names = Pair::new("Harbor Gulls", "River Otters").map(|name| Name::new(name).unwrap());
    let mut score = LineScore::new(names, 9);
    score.set_score_in(Half::bottom(1), InningScore::Runs(13));
    score.set_score_in(Half::bottom(2), InningScore::Runs(17));
    let area = Rect::new(0, 0, 118, 33);
    let (place, _) = LineScoreArea::split_off(&mut Dividers::default(), area, 0, NIGHT);

    let innings = Grid::new(&score, place, 1).innings;

    // Two digits are seven columns, and a tile adds one at each side and a gap.
    assert_eq!([innings[0].1.width, innings[1].1.width], [10, 10]);
    assert_eq!(innings.len(), 9);
}
