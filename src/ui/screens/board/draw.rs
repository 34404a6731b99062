//! Drawing the board into its layout.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::box_score::BoxScorePage;
use super::forecast::Forecast;
use super::layout::{BesideField, BoardLayout, Contents, Middle, Page};
use super::showing::Showing;
use crate::game::{Pair, Side};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::classic_team::ClassicTeam;
use crate::ui::widgets::line_score::LineScoreWidget;
use crate::ui::widgets::plate::{self, Plate};
use crate::ui::widgets::poster::{self, Poster};
use crate::ui::widgets::tv::{self, TvLayout};
use crate::ui::widgets::win_chart::WinChart;
use crate::ui::widgets::{chances, lamps, lineup, real_board};
use crate::view::{Basis, BoardView, Playback, Remark, Star, TeamScore, Teams};
use crate::words::{Words, text};

/// All that one frame of the board is drawn from.
pub struct BoardFrame<'a> {
    pub board: BoardView,
    /// The game as far as `board` has it.
    pub playback: &'a Playback,
    pub showing: &'a Showing,
    pub forecast: &'a Forecast,
    /// The line for the top right of the frame.
    pub status: Line<'static>,
}

impl BoardFrame<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let page = self.showing.page();
        self.showing.motion.note_park(false);
        if page == Page::Tv {
            let layout = TvLayout::new(area);
            tv::draw_score(canvas, &layout, &self.board);
            return tv::draw_players(canvas, &layout, &self.board);
        }
        let box_score = match page {
            Page::BoxScore => {
                BoxScorePage::new(self.playback, &self.board, &self.showing.box_scroll, words)
            }
            _ => None,
        };
        let width = area.inside_frame().width;
        let contents = Contents {
            rules: self.playback.game().rules(),
            page,
            box_score_height: box_score
                .as_ref()
                .map_or(0, |page| page.height(width, &self.board, words)),
            shows_win_chance: self.forecast.is_on(),
            theme: canvas.theme,
        };
        match BoardLayout::new(area, contents) {
            Some(layout) => {
                canvas.frame(area, "DUGOUT", self.status.clone());
                self.draw_panes(canvas, &layout, box_score);
            }
            None => self.draw_bare(canvas, area),
        }
    }

    fn draw_panes(
        &self,
        canvas: &mut Canvas,
        layout: &BoardLayout,
        box_score: Option<BoxScorePage>,
    ) {
        canvas.dividers(&layout.dividers);
        let line_score = LineScoreWidget {
            score: &self.board.line_score,
            inks: Ink::SIDES,
            inning_in_view: self.showing.inning_in_view(self.playback),
            has_just_scored: self.board.field.has_just_scored(),
        };
        line_score.draw(canvas, layout.line_score);

        match &layout.middle {
            Middle::Field(field, beside) => self.draw_field(canvas, *field, beside),
            Middle::BoxScore(area) => {
                if let Some(page) = box_score {
                    page.draw(canvas, *area, &self.board);
                }
            }
            Middle::Chart(area) => {
                self.draw_chart(canvas, *area);
                self.draw_win_bar(canvas, area.after(area.width / 2));
            }
            Middle::Poster(area) => self.draw_poster(canvas, *area),
        }
        self.draw_log(canvas, layout.log);
        match (layout.side_chart, &layout.middle, self.forecast.basis()) {
            (Some(chart), ..) => self.draw_chart(canvas, chart),
            // A narrow bar cannot say whom its chances are for.
            (None, Middle::Field(..), basis) if basis != Basis::Exact => {
                canvas.pane_title(layout.log, &basis.title(canvas.words), Ink::Dim)
            }
            (None, ..) => {}
        }
    }

    /// Draws only the score and the count, for a window that has room for nothing else.
    fn draw_bare(&self, canvas: &mut Canvas, area: Rect) {
        const RUNS_WIDTH: usize = 4;
        const WIDEST_NAME: usize = 20;
        let name_width = usize::from(area.width)
            .saturating_sub(RUNS_WIDTH + 1)
            .min(WIDEST_NAME);
        let score = |side| {
            let team: &TeamScore = &self.board.line_score.teams[side];
            line([
                span(text::fit(&team.short_name(), name_width), Ink::SIDES[side]),
                span(text::right(team.runs, RUNS_WIDTH), Ink::Amber).bold(),
            ])
        };
        let mut heading = Line::from(span(&self.board.heading, Ink::Amber));
        if let Some(call) = self.board.field.call {
            heading.push_span(span(format!(" {}", call.caption()), call.tone.into()));
        }
        let count = lamps::in_a_row(self.board.field.lamps);
        canvas.lines(area, [score(Side::Away), score(Side::Home), count, heading]);
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect, beside: &BesideField) {
        match (beside, &self.board.teams) {
            (BesideField::Teams(panes, detail), _) => self.draw_teams(canvas, *panes, *detail),
            (BesideField::Cards(cards), Teams::Real(teams)) => {
                real_board::draw_match_up(canvas, *cards, teams)
            }
            _ => {}
        }
        self.draw_win_bar(canvas, area);
        Plate::of_board(&self.board, self.showing.motion.phase()).draw(canvas, area);
        self.showing
            .motion
            .note_park(plate::shows_park(area, canvas.theme));
    }

    fn draw_teams(&self, canvas: &mut Canvas, panes: Pair<Rect>, detail: lineup::Detail) {
        const ROUND_A_TITLE: u16 = 4;
        let room = panes[Side::Away].width.saturating_sub(ROUND_A_TITLE);
        let names = self.board.line_score.names_within(room.into());
        for side in Side::BOTH {
            canvas.pane_title(panes[side], &names[side], Ink::SIDES[side]);
            match &self.board.teams {
                Teams::Classic(teams) => {
                    let team = ClassicTeam {
                        board: &self.board,
                        team: &teams[side],
                        side,
                        detail,
                    };
                    team.draw(canvas, panes[side]);
                }
                Teams::Real(teams) => real_board::draw_team(canvas, panes[side], teams, side),
            }
        }
    }

    fn draw_poster(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(result) = &self.board.result {
            let poster = Poster {
                board: &self.board,
                result,
                star: Star::of(self.playback.game(), &self.board, canvas.words),
                turning_points: self.turning_points(canvas.words),
                phase: self.showing.motion.phase(),
            };
            poster.draw(canvas, area);
        }
    }

    fn draw_chart(&self, canvas: &mut Canvas, area: Rect) {
        let charted = self.showing.charted(self.playback);
        let marks = self.forecast.turning_points(charted).iter();
        canvas.pane_title(area, &self.forecast.basis().title(canvas.words), Ink::Dim);
        let chart = WinChart {
            names: charted.game().names(),
            chances: self.forecast.chances_so_far(charted),
            steps: charted.seen(),
            position: self.playback.position(),
            marks: marks.map(|point| (point.key, point.position)).collect(),
        };
        chart.draw(canvas, area);
    }

    /// Draws the bar into the divider above `pane`.
    fn draw_win_bar(&self, canvas: &mut Canvas, pane: Rect) {
        if let Some(&now) = self.forecast.chances_so_far(self.playback).last()
            && self.board.result.is_none()
        {
            chances::draw_in_divider(canvas, pane.row_above(), now, self.forecast.basis());
        }
    }

    /// Draws the log. Beneath the box score or the chart, any turning points take its first rows.
    fn draw_log(&self, canvas: &mut Canvas, area: Rect) {
        let mut rest = area;
        if self.showing.page() != Page::Field {
            let points = self.turning_points(canvas.words);
            if !points.is_empty() {
                canvas.pane_title(area, canvas.words.turning_points(), Ink::Dim);
            }
            poster::draw_turning_points(canvas, area.inset(1, 0), &points);
            rest = area.below(points.len() as u16);
        }
        let log = self.playback.log(canvas.words);
        self.showing.log_pane.draw(canvas, rest, log.newest_first());
    }

    fn turning_points(&self, words: Words) -> Vec<(char, Remark)> {
        let charted = self.showing.charted(self.playback);
        let points = self.forecast.turning_points(charted).iter();
        points
            .map(|point| (point.key, point.describe(charted, words)))
            .collect()
    }
}
