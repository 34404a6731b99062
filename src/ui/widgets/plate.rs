//! The middle of the board: the park, the lamps, and the last call in big letters.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::park::{self, Plan, Shirts};
use super::picture::Picture;
use super::{diamond, lamps};
use crate::game::roster;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::motion::Phase;
use crate::ui::styled::span;
use crate::ui::theme::{Ink, Theme};
use crate::view::{Base, BoardView, FieldView, Teams, UmpireCall};
use crate::words::text;

/// All that the middle of the board shows.
pub struct Plate<'a> {
    pub field: FieldView,
    /// What is said while there is no call.
    pub idle_call: &'a str,
    pub shirts: Shirts,
    /// The name of the runner on each [`Base`], where that is known.
    pub runners: [Option<&'a str>; 3],
    pub phase: Phase,
}

struct PlateLayout {
    park: Rect,
    lamps: Rect,
    call: Rect,
}

impl PlateLayout {
    fn new(area: Rect, theme: Theme) -> PlateLayout {
        const WIDTH_FOR_ROUND_LAMPS: u16 = 66;
        // The call has a row for its caption, beneath letters that are 5, 7, 11 or 14 pixels tall.
        let call_height = match area.height {
            ..10 => 1,
            12.. if theme.ascii => 6,
            10..15 => 4,
            15..24 => 5,
            24..28 => 7,
            28.. => 9,
        };
        let has_round_lamps = area.height >= 22 && area.width >= WIDTH_FOR_ROUND_LAMPS;
        let lamps_height = if has_round_lamps { 3 } else { 1 };
        let [park, lamps, call] =
            Layout::vertical([Fill(1), Length(lamps_height), Length(call_height)]).areas(area);
        PlateLayout { park, lamps, call }
    }
}

/// Returns whether a plate in `area` shows the park, in which a play can be seen to move.
pub fn shows_park(area: Rect, theme: Theme) -> bool {
    theme.paints_pixels() && park::fits(PlateLayout::new(area, theme).park)
}

/// Returns the cells round each fielder of the park in `area`.
pub fn fielders(area: Rect, theme: Theme) -> Vec<(roster::Position, Rect)> {
    if !shows_park(area, theme) {
        return Vec::new();
    }
    let picture = Picture::of(PlateLayout::new(area, theme).park);
    let plan = Plan::fitting(&picture);
    let cell_of = |position| (position, picture.cell_of(plan.pixel_of_fielder(position)));
    roster::Position::FIELDERS.map(cell_of).into()
}

impl<'a> Plate<'a> {
    pub fn of_board(board: &'a BoardView, phase: Phase) -> Plate<'a> {
        let runners = match &board.teams {
            Teams::Real(teams) => Base::ALL.map(|base| teams.runner_on(base)),
            Teams::Classic(_) => [None; 3],
        };
        Plate {
            field: board.field,
            idle_call: board.idle_call,
            shirts: Shirts::with_at_bat(board.batting()),
            runners,
            phase,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let layout = PlateLayout::new(area, canvas.theme);
        let bases = if shows_park(area, canvas.theme) {
            Some(self.draw_park(canvas, layout.park))
        } else {
            diamond::draw_marks(canvas, layout.park, self.field.bases, self.shirts.batting)
        };
        if let Some(bases) = bases
            && !matches!(self.phase, Phase::Play(_))
        {
            self.draw_runners_names(canvas, layout.park, bases);
        }
        lamps::draw(canvas, layout.lamps, self.field.lamps);
        draw_call(canvas, layout.call, self.field.call, self.idle_call);
    }

    /// Returns the cell of each [`Base`].
    fn draw_park(&self, canvas: &mut Canvas, area: Rect) -> [Position; 3] {
        let mut picture = Picture::of(area);
        let plan = Plan::fitting(&picture);
        park::paint(&mut picture, &plan, self.field, self.shirts, self.phase);
        picture.draw(canvas);
        [1, 2, 3].map(|base| picture.cell_of(plan.pixel_of_base(base)).as_position())
    }

    /// Draws the names beside first and third, and above second if there is a row for that.
    fn draw_runners_names(
        &self,
        canvas: &mut Canvas,
        room: Rect,
        [first, second, third]: [Position; 3],
    ) {
        const CLEAR_OF_THE_RUNNER: u16 = 2;
        let row_of = |base: Position| room.row(base.y.saturating_sub(room.y));
        let right_of = |base: Position| {
            row_of(base).after(base.x.saturating_sub(room.x) + CLEAR_OF_THE_RUNNER)
        };
        let left_of_third =
            row_of(third).first_columns((third.x + 1).saturating_sub(room.x + CLEAR_OF_THE_RUNNER));
        let rows_above = 2 + room.height / 14;
        let at_second = match second.y.checked_sub(room.y + rows_above) {
            Some(row) => (room.row(row), Alignment::Center),
            None => (right_of(second), Alignment::Left),
        };
        let places = [
            (right_of(first), Alignment::Left),
            at_second,
            (left_of_third, Alignment::Right),
        ];
        for (name, (place, alignment)) in self.runners.into_iter().zip(places) {
            if let Some(name) = name {
                let name = span(text::cut(name, place.width.into()), Ink::Text)
                    .bold()
                    .bg(Ink::Well);
                canvas.line(place, Line::from(name).alignment(alignment));
            }
        }
    }
}

/// Draws the call in the largest letters that fit, over anything more that there is to say.
pub fn draw_call(canvas: &mut Canvas, area: Rect, call: Option<UmpireCall>, idle_call: &str) {
    let words = canvas.words;
    let Some(call) = call else {
        let idle = Line::from(span(idle_call, Ink::Amber).bold());
        return canvas.line(area.middle(area.width, 1), idle.centered());
    };
    let ink = Ink::from(call.tone);
    let [letters, caption] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let shown = if words.is_korean() && canvas.big_text(letters, call.name, ink) {
        call.name
    } else if canvas.big_text(letters, call.banner, ink) {
        call.banner
    } else {
        let banner = span(format!("  {}  ", call.caption().to_uppercase()), ink);
        let banner = Line::from(banner.bold().reversed());
        return canvas.line(area.middle(area.width, 1), banner.centered());
    };
    let caption_text = span(call.caption_beneath(shown, words), ink).bold();
    canvas.line(caption, Line::from(caption_text).centered());
}
