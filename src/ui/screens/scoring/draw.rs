//! Drawing the scorer's board into its layout.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::chances::LiveChances;
use super::layout::{Panes, ScorerLayout};
use super::panel::{self, PanelKey};
use crate::game::Side;
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::motion::{Motion, Phase};
use crate::ui::styled::{span, status};
use crate::ui::theme::Ink;
use crate::ui::widgets::line_score::LineScoreWidget;
use crate::ui::widgets::log::LogPane;
use crate::ui::widgets::plate::{self, Plate};
use crate::ui::widgets::poster::Poster;
use crate::ui::widgets::real_board::{self, BoxPage};
use crate::ui::widgets::tables::Scrolled;
use crate::ui::widgets::tv::{self, TvLayout};
use crate::ui::widgets::win_chart::WinChart;
use crate::ui::widgets::{chances, lamps};
use crate::view::real::board::{live_board, steps};
use crate::view::real::box_score::BoxScoreView;
use crate::view::real::commentary::Broadcast;
use crate::view::scoring::{Scorer, Stage, Target};
use crate::view::{BoardView, Star, Teams};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Field,
    BoxScore,
    Tv,
}

/// The board as it was after so many steps, which stays up while the next play is under way.
pub struct Earlier {
    pub board: BoardView,
    pub steps: usize,
}

/// All that one frame of the scorer's board is drawn from.
pub struct ScorerFrame<'a> {
    pub scorer: &'a Scorer,
    pub chances: &'a LiveChances,
    pub keys: Vec<PanelKey>,
    pub page: Page,
    pub box_scroll: &'a Scrolled,
    pub motion: &'a Motion<Earlier>,
}

impl ScorerFrame<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let game = self.scorer.game();
        let mut board = live_board(game, words);
        if let Some(earlier) = self.motion.before() {
            board = earlier.board.clone().during_play(board.field);
        }
        self.motion.note_park(false);
        if self.page == Page::Tv {
            return self.draw_tv(canvas, area, &board);
        }
        let Some(mut layout) = ScorerLayout::new(area, canvas.theme) else {
            return self.draw_panel_under_count(canvas, area, &board);
        };
        let notes = [
            Some(words.scoring().to_owned()).filter(|_| !game.is_over()),
            Some(words.origin(board.origin)),
        ];
        canvas.frame(area, "DUGOUT", status(&board.heading, notes));
        let panes = (self.page == Page::Field).then(|| layout.split(self.chances.is_on()));
        canvas.dividers(&layout.dividers);
        let line_score = LineScoreWidget {
            score: &board.line_score,
            inks: Ink::SIDES,
            inning_in_view: self.scorer.now().half().inning,
            has_just_scored: board.field.has_just_scored(),
        };
        line_score.draw(canvas, layout.line_score);

        match panes {
            Some(panes) => self.draw_panes(canvas, &panes, &board),
            None => {
                let view = BoxScoreView::new(game, game.book().steps(), words);
                let scroll = self.box_scroll;
                BoxPage { view, scroll }.draw(canvas, layout.rest, &board);
            }
        }
    }

    /// Returns how many steps the frame shows.
    fn steps(&self) -> usize {
        let earlier = self.motion.before().map(|earlier| earlier.steps);
        earlier.unwrap_or(self.scorer.game().book().steps())
    }

    /// A play that is being entered takes the place of the batter and the pitcher.
    fn draw_tv(&self, canvas: &mut Canvas, area: Rect, board: &BoardView) {
        let layout = TvLayout::new(area);
        tv::draw_score(canvas, &layout, board);
        match self.scorer.preview(canvas.words) {
            Some(preview) => panel::draw_in_brief(canvas, layout.players, &preview),
            None => tv::draw_players(canvas, &layout, board),
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect, board: &BoardView) {
        if !self.motion.is_in_the_park()
            && let Some(result) = &board.result
        {
            let poster = Poster {
                board,
                result,
                star: Star::of_real_game(self.scorer.game(), board, canvas.words),
                turning_points: Vec::new(),
                phase: Phase::Still,
            };
            return poster.draw(canvas, area);
        }
        Plate::of_board(board, self.motion.phase()).draw(canvas, area);
        self.motion.note_park(plate::shows_park(area, canvas.theme));
        if self.scorer.takes_fielders() {
            self.mark_fielders(canvas, area);
        }
    }

    /// Lets a click on a fielder press his number, and shows the numbers while a play is entered.
    fn mark_fielders(&self, canvas: &mut Canvas, area: Rect) {
        let fielders = plate::fielders(area, canvas.theme);
        for &(position, cell) in &fielders {
            let reach = Rect::new(cell.x.saturating_sub(1), cell.y, 3, cell.height);
            canvas
                .targets
                .key_once(reach, Key::digit(position.number()));
        }
        // In a small park, one fielder's reach may cover the next fielder.
        for (position, cell) in fielders {
            canvas.targets.key_once(cell, Key::digit(position.number()));
            if self.scorer.stage() != &Stage::Pitch {
                canvas.line(
                    cell,
                    span(position.number().to_string(), Ink::Amber)
                        .bold()
                        .bg(Ink::Well),
                );
            }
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
            self.draw_field(canvas, panes.field, board);
            panel::draw(
                canvas,
                panes.panel,
                self.scorer.preview(words).as_ref(),
                &self.keys,
            );
        }

        let log = Broadcast::new(game, self.steps(), &[], words);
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
        let game = self.scorer.game();
        let Some((chances @ [.., now], basis)) = self.chances.up_to(self.steps()) else {
            return;
        };
        if board.result.is_none() {
            chances::draw_in_divider(canvas, panes.log.row_above(), *now, basis);
        }
        if !panes.chart.is_empty() {
            canvas.pane_title(panes.chart, &basis.title(canvas.words), Ink::Dim);
            WinChart {
                names: game.names(),
                chances,
                steps: &steps(game)[..self.steps()],
                position: self.steps(),
                marks: Vec::new(),
            }
            .draw(canvas, panes.chart);
        }
    }
}
