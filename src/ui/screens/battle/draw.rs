//! Drawing a battle: the frame, the board, and beneath it the tally, the log and the news.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::layout::{BottomLayout, DigitsLayout, ZoneLayout};
use super::{digits, zone};
use crate::game::Seat;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span, status};
use crate::ui::theme::Ink;
use crate::ui::widgets::log::LogPane;
use crate::view::battle_playback::{BattleLog, BattleView, RoundLamp, RoundTally, RoundView};
use crate::words::{Words, text};

/// All that one frame of a battle is drawn from.
pub struct BattleFrame<'a> {
    pub view: BattleView,
    pub log: BattleLog<'a>,
    pub log_pane: &'a LogPane,
    /// The time on a person's clock, if one is running.
    pub time_left: Option<Duration>,
    pub autoplay_status: Option<String>,
    pub is_replay: bool,
    /// Why the game could not be played. It is shown in place of the board.
    pub failure: Option<&'a str>,
}

impl BattleFrame<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.frame(area, self.view.title, self.status(canvas.words));
        let inside = area.inside_frame();
        if let Some(failure) = self.failure {
            canvas.paragraph(inside.inset(2, 1), failure, Ink::Red);
            return;
        }
        match &self.view.round {
            RoundView::Zone(round) => {
                let layout = ZoneLayout::new(inside, canvas.theme);
                zone::draw(canvas, &layout, round);
                self.draw_bottom(canvas, &layout.bottom);
            }
            RoundView::Digits(guessers) => {
                let layout = DigitsLayout::new(inside);
                digits::draw(canvas, &layout, guessers);
                self.draw_bottom(canvas, &layout.bottom);
            }
        }
    }

    /// Returns the line for the top right of the frame.
    fn status(&self, words: Words) -> Line<'static> {
        let pace = match self.time_left {
            Some(time_left) => Some(words.seconds_left(time_left.as_secs())),
            None => self.autoplay_status.clone(),
        };
        let replay = self.is_replay.then(|| words.replay().to_owned());
        let seed = Some(words.seed(self.view.seed));
        status(&self.view.heading, [pace, replay, seed])
    }

    fn draw_bottom(&self, canvas: &mut Canvas, layout: &BottomLayout) {
        draw_tally(canvas, layout.tally, &self.view.tally);
        self.log_pane
            .draw(canvas, layout.log, self.log.remarks().rev());
        let news = &self.view.news;
        let fitting = text::cut(&news.text, layout.news.width.into());
        canvas.line(layout.news, span(fitting, news.tone.into()).bold());
    }
}

/// Draws the score in rounds, and as many lamps as fit. The round on the board is always in view.
fn draw_tally(canvas: &mut Canvas, area: Rect, tally: &RoundTally) {
    const NAME_WIDTH: usize = 14;
    const LAMP_WIDTH: usize = 2;
    let name = |seat: Seat| {
        let name = text::cut(tally.names[seat].as_str(), NAME_WIDTH);
        span(format!(" {name} "), Ink::SIDES[seat])
    };
    let score = format!("{} : {}", tally.wins[Seat::First], tally.wins[Seat::Second]);
    let mut row = line([
        name(Seat::First),
        span(score, Ink::Amber).bold(),
        name(Seat::Second),
        Span::from(" "),
    ]);
    let lamps_that_fit = usize::from(area.width).saturating_sub(row.width()) / LAMP_WIDTH;
    let first_shown = tally.round_number.saturating_sub(lamps_that_fit);
    for &lamp in tally.lamps.iter().skip(first_shown).take(lamps_that_fit) {
        row.push_span(lamp_span(lamp));
    }
    canvas.line(area, row);
}

/// Returns a lamp. The players' lamps differ in shape too, for terminals without colour.
fn lamp_span(lamp: RoundLamp) -> Span<'static> {
    match lamp {
        RoundLamp::WonBy(Seat::First) => span("● ", Ink::SIDES[Seat::First]),
        RoundLamp::WonBy(Seat::Second) => span("◆ ", Ink::SIDES[Seat::Second]),
        RoundLamp::Drawn => span("- ", Ink::Dim),
        RoundLamp::Undecided => span("○ ", Ink::Faint),
    }
}
