//! The page with the box score, under either set of rules.

use ratatui::layout::Rect;

use crate::game::AnyGame;
use crate::ui::canvas::Canvas;
use crate::ui::widgets::real_board::BoxPage;
use crate::ui::widgets::tables::{Scrolled, Tables, View};
use crate::view::real::box_score::BoxScoreView;
use crate::view::table::Table;
use crate::view::{BoardView, Playback, Teams, classic_box_score};
use crate::words::Words;

pub enum BoxScorePage<'a> {
    Classic(Vec<Table>, &'a Scrolled),
    Real(Box<BoxPage<'a>>),
}

impl<'a> BoxScorePage<'a> {
    pub fn new(
        playback: &Playback,
        board: &BoardView,
        scroll: &'a Scrolled,
        words: Words,
    ) -> Option<BoxScorePage<'a>> {
        match (playback.game(), &board.teams) {
            (AnyGame::Real(game), _) => {
                let view = BoxScoreView::new(game, playback.position(), words);
                Some(BoxScorePage::Real(Box::new(BoxPage { view, scroll })))
            }
            (_, Teams::Classic(teams)) => Some(BoxScorePage::Classic(
                classic_box_score(teams, words),
                scroll,
            )),
            (_, Teams::Real(_)) => None,
        }
    }

    /// Returns the rows that the whole page takes at this width.
    pub fn height(&self, width: u16, board: &BoardView, words: Words) -> u16 {
        match self {
            BoxScorePage::Classic(tables, scroll) => {
                side_by_side(tables, scroll, width).height(width)
            }
            BoxScorePage::Real(page) => page.height(width, board, words),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, board: &BoardView) {
        match self {
            BoxScorePage::Classic(tables, scroll) => {
                side_by_side(tables, scroll, area.width).draw(canvas, area)
            }
            BoxScorePage::Real(page) => page.draw(canvas, area, board),
        }
    }
}

/// One team goes beneath the other if a name would be cut otherwise.
fn side_by_side<'a>(tables: &'a [Table], scroll: &'a Scrolled, width: u16) -> Tables<'a> {
    let half = usize::from(width / 2).saturating_sub(Tables::MARGINS);
    let names_fit = tables.iter().all(|table| table.has_whole_names(half));
    Tables {
        tables,
        most_abreast: if names_fit { 2 } else { 1 },
        view: View::Scrolled(scroll),
    }
}
