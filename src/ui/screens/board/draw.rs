//! The board at each size: a larger window gets more, and a smaller one drops detail in steps.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::forecast::{self, Forecast};
use super::{Board, SaveState, View};
use crate::analysis::Chances;
use crate::game::{Name, Pair, PitchResult, Scorecard, Side};
use crate::ui::screen::Canvas;
use crate::ui::theme::Ink;
use crate::ui::widgets::lamps::Lamps;
use crate::ui::widgets::line_score::LineScore;
use crate::ui::widgets::lineup::{self, Detail, Lineup};
use crate::ui::widgets::paint::{Cut, line, span, status};
use crate::ui::widgets::pixels::{LARGE, SMALL};
use crate::ui::widgets::{chances, plate};
use crate::view::commentary;
use crate::view::playback::Playback;
use crate::words::text;

/// A lineup and its counters.
const SIDE_HEIGHT: u16 = 12;
const SIDE_WIDTH: u16 = 26;

pub struct Scene<'a> {
    board: &'a Board,
    playback: &'a Playback,
    card: Scorecard,
    names: Pair<&'a Name>,
    shown: Option<PitchResult>,
    chances: &'a [Chances],
}

impl<'a> Scene<'a> {
    pub fn new(board: &'a Board) -> Scene<'a> {
        let playback = &board.playback;
        let names = playback.game().teams().each_ref().map(|team| &team.name);
        Scene {
            board,
            playback,
            card: playback.scorecard(),
            names,
            shown: playback.shown().map(|play| play.fact),
            chances: board.forecast.seen(playback),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if area.width < 36 || area.height < 9 {
            return self.bare(canvas, area);
        }
        let words = canvas.words;
        let replay =
            matches!(self.board.save_state, SaveState::Replay).then(|| words.replay().into());
        let notes = [
            self.board.autoplay.status(words),
            replay,
            Some(words.seed(self.playback.game().seed())),
        ];
        let inside = canvas.frame(area, "DUGOUT", status(&self.playback.heading(words), notes));

        let score = LineScore::of(
            &self.card,
            self.names,
            self.playback.half(),
            self.playback.is_over(),
        );
        let score = LineScore {
            in_view: self.board.inning_in_view(),
            ..score
        };
        let rest = score.draw_above(canvas, inside, SIDE_HEIGHT + 7);

        let has_sides = rest.width >= 2 * SIDE_WIDTH + 24 && rest.height >= SIDE_HEIGHT + 2;
        let middle_height = match rest.height {
            height if has_sides && height >= 20 => (height * 3 / 5 + 3).min(height - 7).min(27),
            height if has_sides || (self.board.view != View::Field && height >= SIDE_HEIGHT) => {
                SIDE_HEIGHT
            }
            height => height.min(8),
        };
        let (middle, bottom) = canvas.divide_rows(rest, middle_height);
        let has_day_lines =
            middle.width >= 2 * Lineup::DAY_WIDTH + 42 && middle.height > SIDE_HEIGHT;
        // With the day's lines beside it, the final board is a box score already.
        let hides_plate = self.board.view == View::BoxScore
            && middle.height >= 11
            && !(has_day_lines && self.playback.is_over());
        match self.board.view {
            _ if hides_plate => self.box_score(canvas, middle),
            View::Chart => {
                let (chart, bar) = middle.cut_bottom(2);
                self.chart(canvas, chart);
                self.bar(canvas, bar);
            }
            _ if has_sides => self.field(canvas, middle, has_day_lines),
            _ => self.centre(canvas, middle),
        }
        if self.board.forecast.is_on()
            && self.board.view != View::Chart
            && bottom.width >= 108
            && bottom.height >= 6
        {
            let (log, chart) = canvas.divide_columns(bottom, bottom.width / 2);
            self.log(canvas, log, hides_plate);
            self.chart(canvas, chart);
        } else {
            self.log(canvas, bottom, hides_plate);
        }
    }

    fn chart(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rule_title(area, canvas.words.win_chance(), Ink::Dim);
        chances::chart(canvas, area, self.chances, self.playback.seen(), self.names);
    }

    fn bar(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(&now) = self.chances.last() {
            chances::bar(canvas, area.middle(60, 2), now);
        }
    }

    /// The score and the count, and nothing round them.
    fn bare(&self, canvas: &mut Canvas, area: Rect) {
        let score = |side: Side| {
            let name = text::fit(
                self.names[side].as_str(),
                usize::from(area.width).saturating_sub(5).min(20),
            );
            line([
                span(name, Ink::SIDES[side]),
                span(text::right(self.card.runs()[side], 4), Ink::Amber).bold(),
            ])
        };
        let call = self.shown.map(|fact| {
            span(
                format!(" {}", plate::in_words(fact, canvas.words)),
                Ink::of(fact.outcome),
            )
        });
        let heading = [span(self.playback.heading(canvas.words), Ink::Amber)]
            .into_iter()
            .chain(call)
            .collect();
        canvas.lines(
            area,
            [
                score(Side::Away),
                score(Side::Home),
                Lamps::of(self.shown).in_a_row(),
                heading,
            ],
        );
    }

    fn field(&self, canvas: &mut Canvas, area: Rect, has_day_lines: bool) {
        let side_width = match has_day_lines {
            true => ((area.width - 42) / 2)
                .min(area.width * 3 / 10)
                .clamp(Lineup::DAY_WIDTH, 56),
            false => (area.width * 3 / 10).max(SIDE_WIDTH),
        };
        let (away, rest) = canvas.divide_columns(area, side_width);
        let (centre, home) = canvas.divide_columns(rest, rest.width - side_width - 1);
        for (side, area) in Side::BOTH.into_iter().zip([away, home]) {
            self.side(canvas, area, side, has_day_lines);
        }
        self.centre(canvas, centre);
    }

    fn box_score(&self, canvas: &mut Canvas, area: Rect) {
        let halves: [Rect; 2] = canvas.divide_columns(area, area.width / 2).into();
        for (side, area) in Side::BOTH.into_iter().zip(halves) {
            self.side(canvas, area, side, true);
        }
    }

    fn side(&self, canvas: &mut Canvas, area: Rect, side: Side, with_day: bool) {
        let (own, other) = (self.card.line(side), self.card.line(!side));
        let is_over = self.playback.is_over();
        let is_batting = self.playback.half().batting == side && !is_over;
        let lineup = Lineup {
            team: &self.playback.game().teams()[side],
            detail: if with_day {
                Detail::Day {
                    own,
                    other,
                    is_box_score: self.board.view == View::BoxScore,
                }
            } else {
                Detail::None
            },
            at_bat: is_batting.then(|| self.playback.batter()),
            next_up: (!is_over).then(|| self.playback.situation().due_up(side)),
        };
        canvas.rule_title(area, self.names[side].as_str(), Ink::SIDES[side]);
        let area = area.middle(64, 15);
        let beneath = lineup.draw(canvas, area);
        lineup::counters(
            canvas,
            beneath.cut_bottom(if beneath.height > 3 { 3 } else { 2 }).1,
            own,
        );
    }

    fn centre(&self, canvas: &mut Canvas, area: Rect) {
        let (area, bar) = area.cut_bottom(
            if self.board.forecast.is_on() && area.height >= SIDE_HEIGHT {
                2
            } else {
                0
            },
        );
        self.bar(canvas, bar);
        let area = area.middle(area.width, if area.width >= 40 { 22 } else { 9 });
        if !self.playback.is_over() || area.height < 11 {
            return plate::draw(
                canvas,
                area,
                self.shown,
                if self.playback.seen().is_empty() {
                    canvas.words.play_ball_call()
                } else {
                    canvas.words.sides_change()
                },
            );
        }
        let (top, bottom) = area.cut_bottom(7);
        plate::count_and_bases(canvas, top, self.shown, area.width >= 40);
        let (letters, caption) = bottom.cut_bottom(2);
        canvas.largest_fitting(
            letters,
            [LARGE.render("FINAL"), SMALL.render("FINAL")],
            Ink::Amber,
        );
        canvas.centred_paragraph(
            caption,
            &canvas
                .words
                .final_result(self.playback.game(), area.width.into()),
            self.winner_ink(),
        );
    }

    fn winner_ink(&self) -> Ink {
        self.playback
            .game()
            .winner()
            .map_or(Ink::Amber, |side| Ink::SIDES[side])
    }

    fn log(&self, canvas: &mut Canvas, whole: Rect, hides_plate: bool) {
        let mut area = whole;
        if self.playback.is_over() && hides_plate {
            // The box score has covered the lamps, and the last out must still be seen.
            let (result, lamps) =
                area.row(0)
                    .inset(1, 0)
                    .cut_right(if area.width >= 60 { 26 } else { 0 });
            let sentence = canvas.words.final_result(
                self.playback.game(),
                usize::from(result.width).saturating_sub(18),
            );
            canvas.line(result, Line::from(span(sentence, self.winner_ink()).bold()));
            canvas.line_right(lamps, Lamps::of(self.shown).in_a_row());
            area = area.below(1);
        }
        // A small pane has room for these or the log, and the plain board keeps the log.
        let mut turning_points = self.board.forecast.turning_points(self.playback);
        turning_points.retain(|_| self.board.view != View::Field || whole.height > 5);
        if !turning_points.is_empty() {
            canvas.rule_title(whole, canvas.words.turning_points(), Ink::Dim);
        }
        for (key, point) in Forecast::KEYS.into_iter().zip(turning_points) {
            let remark = forecast::describe(point, self.playback, canvas.words);
            canvas.line(area, span(format!(" {key}"), Ink::Amber).bold());
            canvas.truncated(area.cut_left(4).1, &remark.text, remark.ink);
            area = area.below(1);
        }
        let opening = commentary::opening(self.playback.game(), canvas.words);
        let remarks =
            opening
                .into_iter()
                .chain(commentary::of_game(self.playback, 0, canvas.words));
        self.board.log.draw(canvas, area, remarks.rev());
    }
}
