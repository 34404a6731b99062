//! What the classic game never shows: extra innings, and errors.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{LineScoreArea, LineScoreWidget};
use crate::game::Pair;
use crate::store::Language;
use crate::testing::{NIGHT, ten_innings_with_errors};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Dividers;
use crate::ui::theme::Ink;
use crate::words::Words;

/// Returns the words on one row of `buffer`, with one space between them.
fn words_on_row(buffer: &Buffer, y: u16) -> String {
    let row: String = (0..buffer.area.width)
        .map(|x| buffer[(x, y)].symbol())
        .collect();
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
    };

    widget.draw(&mut canvas, place);

    assert_eq!(words_on_row(&buffer, 0), "1 2 3 4 5 6 7 8 9 10 R H E");
    assert_eq!(words_on_row(&buffer, 1), "Ants 0 0 0 0 0 0 0 0 0 2 2 7 1");
    assert_eq!(words_on_row(&buffer, 2), "Bees 0 0 0 0 0 0 0 0 0 0 0 4 3");
}
