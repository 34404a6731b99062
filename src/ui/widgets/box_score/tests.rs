use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::BoxScoreWidget;
use crate::formats::record;
use crate::game::AnyGame;
use crate::store::Language;
use crate::testing::NIGHT;
use crate::ui::canvas::Canvas;
use crate::view::real::box_score::BoxScoreView;
use crate::words::{Words, text};

const ENGLISH: Words = Words(Language::En);
const KOREAN: Words = Words(Language::Ko);

/// Returns the box score of a stored game, which no change to the dice can alter.
fn view(words: Words) -> BoxScoreView {
    let text = include_str!("../../../../tests/fixtures/v2/real-game.json");
    let AnyGame::Real(game) = record::parse(text).unwrap() else {
        panic!("the stored game is not of the real rules");
    };
    BoxScoreView::new(&game, usize::MAX, words)
}

fn drawn(view: &BoxScoreView, scroll: usize, width: u16, height: u16) -> String {
    let area = Rect::new(0, 0, width, height);
    let mut buffer = Buffer::empty(area);
    let mut canvas = Canvas::new(&mut buffer, ENGLISH, NIGHT, Instant::now());
    BoxScoreWidget { view, scroll }.draw(&mut canvas, area);
    let mut rows = Vec::new();
    for y in 0..height {
        let mut row = String::new();
        // A wide character covers two cells, so the row's width says which cell is next.
        while let Some(cell) = buffer.cell((text::width(&row) as u16, y)) {
            row += cell.symbol();
        }
        rows.push(row.trim_end().to_owned());
    }
    rows.join("\n")
}

#[test]
fn it_looks_right_at_each_width_in_both_languages() {
    for (language, words) in [("english", ENGLISH), ("korean", KOREAN)] {
        let view = view(words);
        let mut pictures = Vec::new();
        for width in [40, 78, 118, 158] {
            let height = BoxScoreWidget {
                view: &view,
                scroll: 0,
            }
            .height(width);
            pictures.push(format!(
                "{width} columns\n{}",
                drawn(&view, 0, width, height as u16)
            ));
        }
        insta::assert_snapshot!(language, pictures.join("\n\n"));
    }
}

#[test]
fn both_whole_batting_orders_show_in_the_room_of_a_small_board() {
    for words in [ENGLISH, KOREAN] {
        let picture = drawn(&view(words), 0, 78, 13);
        assert_eq!(picture.matches(words.box_totals()).count(), 2, "{picture}");
    }
}

#[test]
fn a_mark_shows_each_way_that_has_more() {
    let view = view(ENGLISH);
    let marks = |scroll, height| {
        let picture = drawn(&view, scroll, 78, height);
        (picture.contains('↑'), picture.contains('↓'))
    };
    assert_eq!(marks(0, 13), (false, true));
    assert_eq!(marks(1, 13), (true, true));
    assert_eq!(marks(usize::MAX, 13), (true, false));
    assert_eq!(marks(5, 60), (false, false));
}

#[test]
fn it_draws_at_any_size_and_the_end_can_always_be_reached() {
    for words in [ENGLISH, KOREAN] {
        let view = view(words);
        for width in 0..170 {
            for height in [0, 1, 2, 13] {
                let picture = drawn(&view, usize::MAX, width, height);
                assert!(!picture.contains('↓'), "{width}x{height}");
            }
        }
    }
}

#[test]
fn a_heading_that_runs_down_is_shown_whole_or_not_at_all() {
    let view = view(KOREAN);
    let mut whole_headings = 0;
    for scroll in 0..30 {
        let picture = drawn(&view, scroll, 78, 8);
        // These are the first and the last syllables of the heading for strikeouts thrown.
        let has_top = picture.contains('탈');
        let has_bottom = picture
            .lines()
            .any(|row| row.contains("투수") && row.contains('진'));
        assert_eq!(has_top, has_bottom, "{picture}");
        whole_headings += usize::from(has_top);
    }
    assert!(whole_headings > 0);
}
