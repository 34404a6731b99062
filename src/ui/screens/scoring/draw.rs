//! Drawing the scorer's board into its layout.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::chances::LiveChances;
use super::layout::{Panes, ScorerLayout};
use super::panel::{self, PanelKey};
use crate::game::Side;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{span, status};
use crate::ui::theme::Ink;
use crate::ui::widgets::chances::WinChart;
use crate::ui::widgets::lamps;
use crate::ui::widgets::line_score::LineScoreWidget;
use crate::ui::widgets::log::LogPane;
use crate::ui::widgets::real_board::{self, BoxPage, BoxScroll};
use crate::view::real::board::{live_board, steps};
use crate::view::real::box_score::BoxScoreView;
use crate::view::real::commentary::Broadcast;
use crate::view::scoring::{Scorer, Target};
use crate::view::{BoardView, TeamScore, Teams};

/// All that one frame of the scorer's board is drawn from.
pub struct ScorerFrame<'a> {
    pub scorer: &'a Scorer,
    pub chances: &'a LiveChances,
    pub keys: Vec<PanelKey>,
    /// How far the box score is scrolled, while that is the page.
    pub box_scroll: Option<&'a BoxScroll>,
}

impl ScorerFrame<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let game = self.scorer.game();
        let board = live_board(game, words);
        let Some(mut layout) = ScorerLayout::new(area, canvas.theme) else {
            return self.draw_panel_under_count(canvas, area, &board);
        };
        let notes = [
            Some(words.scoring().to_owned()).filter(|_| !game.is_over()),
            Some(words.origin(board.origin)),
        ];
        canvas.frame(area, "DUGOUT", status(&board.heading, notes));
        let panes = self
            .box_scroll
            .is_none()
            .then(|| layout.split(self.chances.is_on()));
        canvas.dividers(&layout.dividers);
        let line_score = LineScoreWidget {
            score: &board.line_score,
            inks: Ink::SIDES,
            inning_in_view: self.scorer.now().half().inning,
        };
        line_score.draw(canvas, layout.line_score);

        if let Some(scroll) = self.box_scroll {
            let view = BoxScoreView::new(game, game.book().steps(), words);
            BoxPage { view, scroll }.draw(canvas, layout.rest, &board);
        }
        if let Some(panes) = panes {
            self.draw_panes(canvas, &panes, &board);
        }
    }

    fn draw_panes(&self, canvas: &mut Canvas, panes: &Panes, board: &BoardView) {
        let (words, game) = (canvas.words, self.scorer.game());
        let Teams::Real(teams) = &board.teams else {
            return;
        };
        if !panes.order.is_empty() {
            let batting = self.scorer.batting();
            canvas.pane_title(
                panes.order,
                &board.line_score.teams[batting].short_name(),
                Ink::SIDES[batting],
            );
            real_board::draw_order(canvas, panes.order, &teams.sides[batting].order);
        }
        if !panes.cards.is_empty() {
            real_board::draw_match_up(canvas, panes.cards, teams);
        }
        self.draw_panel_title(canvas, panes.panel);
        if panes.field.is_empty() {
            self.draw_panel_under_count(canvas, panes.panel, board);
        } else {
            real_board::draw_field(canvas, panes.field, board, teams);
            panel::draw(
                canvas,
                panes.panel,
                self.scorer.preview(words).as_ref(),
                &self.keys,
            );
        }

        let log = Broadcast::new(game, game.book().steps(), &[], words);
        let remarks = log.opening().into_iter().chain(log.remarks_from(0));
        LogPane::default().draw(canvas, panes.log, remarks.rev());
        self.draw_chances(canvas, panes, board);
    }

    fn draw_panel_title(&self, canvas: &mut Canvas, panel: Rect) {
        let words = canvas.words;
        let troubles = self.scorer.saved().reading().troubles.len();
        match self.scorer.target() {
            Target::Replace(_) => canvas.pane_title(panel, words.correcting(), Ink::Yellow),
            Target::Insert(_) => canvas.pane_title(panel, words.inserting(), Ink::Yellow),
            Target::End if troubles > 0 => {
                canvas.pane_title(panel, &words.plays_need_a_look(troubles), Ink::Red)
            }
            Target::End => {}
        }
    }

    /// Draws the panel under one row that stands in for the field and the line score.
    fn draw_panel_under_count(&self, canvas: &mut Canvas, area: Rect, board: &BoardView) {
        let runs = board.line_score.teams.each_ref().map(|team| team.runs);
        let mut row = Line::from(span(
            format!(
                " {}:{} {} ",
                runs[Side::Away],
                runs[Side::Home],
                board.heading
            ),
            Ink::Amber,
        ));
        row.extend(lamps::in_a_row(board.field.lamps));
        canvas.line(area, row);
        panel::draw(
            canvas,
            area.below(1),
            self.scorer.preview(canvas.words).as_ref(),
            &self.keys,
        );
    }

    fn draw_chances(&self, canvas: &mut Canvas, panes: &Panes, board: &BoardView) {
        const WIDEST_BAR: u16 = 60;
        let game = self.scorer.game();
        let Some((chances @ [.., now], basis)) = self.chances.up_to(game.book().steps()) else {
            return;
        };
        if !panes.win_bar.is_empty() {
            let bar = panes.win_bar.middle(WIDEST_BAR, panes.win_bar.height);
            real_board::draw_win_bar(canvas, bar, *now, basis, board);
        }
        if !panes.chart.is_empty() {
            canvas.pane_title(panes.chart, &basis.title(canvas.words), Ink::Dim);
            let names = board.line_score.teams.each_ref().map(TeamScore::short_name);
            WinChart {
                chances,
                steps: &steps(game),
                names,
            }
            .draw(canvas, panes.chart);
        }
    }
}
