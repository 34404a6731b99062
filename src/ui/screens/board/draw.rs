//! Drawing the board into its layout.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::forecast::TurningPoint;
use super::layout::{BoardLayout, FieldPane, Middle, Page, TeamPanes};
use crate::analysis::Chances;
use crate::game::Side;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::chances::{self, WinChart};
use crate::ui::widgets::line_score::LineScoreWidget;
use crate::ui::widgets::lineup::{self, Lineup};
use crate::ui::widgets::log::LogPane;
use crate::ui::widgets::pixels::{LARGE, SMALL};
use crate::ui::widgets::real_board::{self, BoxPage};
use crate::ui::widgets::{lamps, plate};
use crate::view::{Basis, BoardView, GameResult, Playback, TeamScore, TeamView, Teams};
use crate::words::text;

/// All that one frame of the board is drawn from.
pub struct BoardFrame<'a> {
    pub board: BoardView,
    pub playback: &'a Playback,
    pub log_pane: &'a LogPane,
    pub page: Page,
    /// A real game's box score, while that is the page.
    pub box_page: Option<BoxPage<'a>>,
    pub inning_in_view: u8,
    /// The win chance up to the current pitch. Empty while it is off or not worked out.
    pub chances: &'a [Chances],
    pub basis: Basis,
    pub turning_points: &'a [TurningPoint],
    /// The line for the top right of the frame.
    pub status: Line<'static>,
}

impl BoardFrame<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, layout: &BoardLayout) {
        canvas.frame(area, "DUGOUT", self.status.clone());
        canvas.dividers(&layout.dividers);
        let line_score = LineScoreWidget {
            score: &self.board.line_score,
            inks: Ink::SIDES,
            inning_in_view: self.inning_in_view,
        };
        line_score.draw(canvas, layout.line_score);

        match &layout.middle {
            Middle::Field { field, teams } => {
                if let Some(teams) = teams {
                    self.draw_teams(canvas, teams);
                }
                self.draw_field(canvas, field);
            }
            Middle::FieldAndCards { field, cards } => {
                self.draw_field(canvas, field);
                if let Teams::Real(teams) = &self.board.teams {
                    real_board::draw_match_up(canvas, *cards, teams);
                }
            }
            Middle::BoxScore(teams) => self.draw_teams(canvas, teams),
            Middle::BoxPage(area) => {
                if let Some(page) = &self.box_page {
                    page.draw(canvas, *area, &self.board);
                }
            }
            Middle::Chart { chart, bar } => {
                self.draw_chart(canvas, *chart);
                self.draw_win_bar(canvas, *bar);
            }
        }
        self.draw_log(canvas, layout);
        if let Some(chart) = layout.side_chart {
            self.draw_chart(canvas, chart);
        }
    }

    /// Draws only the score and the count, for a window that has room for nothing else.
    pub fn draw_bare(&self, canvas: &mut Canvas, area: Rect) {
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

    fn draw_teams(&self, canvas: &mut Canvas, panes: &TeamPanes) {
        const ROUND_A_TITLE: u16 = 4;
        let room = panes.areas[Side::Away].width.saturating_sub(ROUND_A_TITLE);
        let names = self.board.line_score.names_within(room.into());
        for side in Side::BOTH {
            let area = panes.areas[side];
            canvas.pane_title(area, &names[side], Ink::SIDES[side]);
            match &self.board.teams {
                Teams::Classic(teams) => {
                    draw_classic_team(canvas, area, &teams[side], panes.detail)
                }
                Teams::Real(teams) => real_board::draw_team(canvas, area, teams, side),
            }
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, pane: &FieldPane) {
        const LEAST_HEIGHT_FOR_RESULT: u16 = 11;
        self.draw_win_bar(canvas, pane.win_bar);
        if let Teams::Real(teams) = &self.board.teams {
            return real_board::draw_field(canvas, pane.plate, &self.board, teams);
        }
        match &self.board.result {
            Some(result) if pane.plate.height >= LEAST_HEIGHT_FOR_RESULT => {
                self.draw_result(canvas, pane.plate, result)
            }
            _ => plate::draw(canvas, pane.plate, self.board.field, self.board.idle_call),
        }
    }

    /// Draws the result in the place of the last call.
    fn draw_result(&self, canvas: &mut Canvas, area: Rect, result: &GameResult) {
        const LETTERS_HEIGHT: u16 = 5;
        const CAPTION_HEIGHT: u16 = 2;
        let [top, letters, caption] =
            Layout::vertical([Fill(1), Length(LETTERS_HEIGHT), Length(CAPTION_HEIGHT)]).areas(area);
        let size = if area.width >= plate::WIDE {
            plate::Size::Large
        } else {
            plate::Size::Small
        };
        plate::draw_lamps_and_bases(canvas, top, self.board.field, size);
        canvas.largest_fitting(
            letters,
            [LARGE.render("FINAL"), SMALL.render("FINAL")],
            Ink::Amber,
        );
        let sentence = result.in_words(canvas.words, area.width.into());
        canvas.centred_paragraph(caption, &sentence, result.tone().into());
    }

    fn draw_chart(&self, canvas: &mut Canvas, area: Rect) {
        canvas.pane_title(area, &self.basis.title(canvas.words), Ink::Dim);
        WinChart {
            chances: self.chances,
            steps: self.playback.seen(),
            names: self
                .board
                .line_score
                .teams
                .each_ref()
                .map(TeamScore::short_name),
        }
        .draw(canvas, area);
    }

    fn draw_win_bar(&self, canvas: &mut Canvas, area: Rect) {
        const WIDEST: u16 = 60;
        let area = area.middle(WIDEST, chances::BAR_HEIGHT);
        let Some(&now) = self.chances.last() else {
            return;
        };
        if let Teams::Classic(_) = self.board.teams {
            return chances::draw_bar(canvas, area, now);
        }
        real_board::draw_win_bar(canvas, area, now, self.basis, &self.board);
    }

    /// Draws the log. At the end of a game, the result and the turning points take its first rows.
    fn draw_log(&self, canvas: &mut Canvas, layout: &BoardLayout) {
        const HEIGHT_FOR_BOTH: u16 = 6;
        let mut rest = layout.log;
        // A box score covers the lamps, and the last out must still be seen.
        if let (Middle::BoxScore(_), Some(result)) = (&layout.middle, &self.board.result) {
            self.draw_result_row(canvas, rest.row(0), result);
            rest = rest.below(1);
        }
        // A small pane has room for the turning points or the log, and the field keeps the log.
        let has_room = self.page != Page::Field || layout.log.height >= HEIGHT_FOR_BOTH;
        if has_room && !self.turning_points.is_empty() {
            canvas.pane_title(layout.log, canvas.words.turning_points(), Ink::Dim);
            for &point in self.turning_points {
                self.draw_turning_point(canvas, rest.row(0), point);
                rest = rest.below(1);
            }
        }
        let log = self.playback.log(canvas.words);
        let remarks = log.opening().into_iter().chain(log.remarks_from(0));
        self.log_pane.draw(canvas, rest, remarks.rev());
    }

    fn draw_result_row(&self, canvas: &mut Canvas, row: Rect, result: &GameResult) {
        const WIDTH_FOR_LAMPS: u16 = 60;
        const LAMPS_WIDTH: u16 = 26;
        const WIDTH_OF_WORDS_AND_SCORE: usize = 18;
        let lamps_width = if row.width >= WIDTH_FOR_LAMPS {
            LAMPS_WIDTH
        } else {
            0
        };
        let [sentence_area, lamps_area] =
            Layout::horizontal([Fill(1), Length(lamps_width)]).areas(row.inset(1, 0));
        let name_width = usize::from(sentence_area.width).saturating_sub(WIDTH_OF_WORDS_AND_SCORE);
        let sentence = result.in_words(canvas.words, name_width);
        canvas.line(sentence_area, span(sentence, result.tone().into()).bold());
        canvas.line_right(lamps_area, lamps::in_a_row(self.board.field.lamps));
    }

    fn draw_turning_point(&self, canvas: &mut Canvas, row: Rect, point: TurningPoint) {
        const KEY_WIDTH: u16 = 4;
        let [key, description] = Layout::horizontal([Length(KEY_WIDTH), Fill(1)]).areas(row);
        let remark = point.describe(self.playback, canvas.words);
        canvas.line(key, span(format!(" {}", point.key), Ink::Amber).bold());
        canvas.truncated(description, &remark.text, remark.tone.into());
    }
}

fn draw_classic_team(canvas: &mut Canvas, area: Rect, team: &TeamView, detail: lineup::Detail) {
    const WIDEST: u16 = 64;
    const TALLEST: u16 = 15;
    const COUNTERS_HEIGHT: u16 = 2;
    let area = area.middle(WIDEST, TALLEST);
    let lineup = Lineup { team, detail };
    lineup.draw(canvas, area);

    // The first spare row goes above the counters, and the second beneath them.
    let beneath = area.below(lineup.height(area.width));
    let margin = if beneath.height >= COUNTERS_HEIGHT + 2 {
        1
    } else {
        0
    };
    let [_, counters, _] =
        Layout::vertical([Fill(1), Length(COUNTERS_HEIGHT), Length(margin)]).areas(beneath);
    lineup::draw_counters(canvas, counters, team);
}
